use qrcodegen::QrCodeEcc;

use super::prelude::*;

/// The white border that scanners need, in modules.
const QUIET_ZONE: i32 = 4;

#[autoprops]
#[component]
pub fn QrCode(link: &AttrValue) -> Html {
    let name = use_language().say(&message!(share_qr));
    let Ok(code) = qrcodegen::QrCode::encode_binary(link.as_bytes(), QrCodeEcc::Low) else {
        return html! { <p class="note">{message!(share_qr_too_long)}</p> };
    };
    let modules = (0..code.size()).flat_map(|y| (0..code.size()).map(move |x| (x, y)));
    let dark = modules.filter(|&(x, y)| code.get_module(x, y));
    let path: String = dark.map(|(x, y)| format!("M{x} {y}h1v1h-1z")).collect();
    let side = code.size() + 2 * QUIET_ZONE;
    html! {
        <svg class="qr" viewBox={format!("-{QUIET_ZONE} -{QUIET_ZONE} {side} {side}")} role="img" aria-label={name}>
            <path d={path} />
        </svg>
    }
}
