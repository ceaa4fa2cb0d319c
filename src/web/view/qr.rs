//! A link as a QR code.

use qrcodegen::{QrCode, QrCodeEcc};
use yew::prelude::*;

use super::widgets::text;

/// The white border that scanners need, in modules.
const QUIET_ZONE: i32 = 4;

pub fn view(link: &str) -> Html {
    let Ok(code) = QrCode::encode_binary(link.as_bytes(), QrCodeEcc::Low) else {
        return text("p", "note", "This link is too long for a QR code.");
    };
    let mut modules = String::new();
    for y in 0..code.size() {
        for x in (0..code.size()).filter(|&x| code.get_module(x, y)) {
            modules += &format!("M{x} {y}h1v1h-1z");
        }
    }
    let side = code.size() + 2 * QUIET_ZONE;
    html! {
        <svg class="qr" viewBox={format!("-{QUIET_ZONE} -{QUIET_ZONE} {side} {side}")} role="img" aria-label="QR code of the link">
            <path d={modules} />
        </svg>
    }
}
