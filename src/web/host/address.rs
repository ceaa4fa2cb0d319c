//! Keeps the game in the page's address, without adding history entries.

use gloo::timers::callback::Timeout;
use wasm_bindgen::JsValue;

use crate::model::{
    link::query,
    settings::{Name, Written},
};

/// Safari refuses more than 100 writes in a short time. A burst this long is written at once…
const BURST: f64 = 60.0;
/// …and after it, one write in this many milliseconds.
const INTERVAL_MS: f64 = 1000.0;

#[derive(Default)]
pub struct Address {
    holds: Written,
    /// When every write so far will have been paid for, at one an interval.
    paid_until: f64,
    postponed: Option<Timeout>,
}

impl Address {
    /// Leaves the address as it is until the game differs from this.
    pub fn assume(&mut self, written: Written) {
        self.holds = written;
    }

    pub fn show(&mut self, written: Written) {
        if written == self.holds {
            return;
        }
        let query = query(&written);
        self.holds = written;
        let now = js_sys::Date::now();
        let debt = (self.paid_until - now).max(0.0);
        if debt < BURST * INTERVAL_MS {
            self.paid_until = now + debt + INTERVAL_MS;
            self.postponed = None;
            write(&query);
        } else {
            self.postponed = Some(Timeout::new(INTERVAL_MS as u32, move || {
                write(&query);
            }));
        }
    }
}

/// Fails in `srcdoc` and some sandboxed frames, where the game simply goes on without an address.
fn write(query: &str) -> Option<()> {
    let window = web_sys::window()?;
    let location = window.location();
    let mut address = format!("?{query}");
    for pair in location.search().ok()?.trim_start_matches('?').split('&') {
        if !pair.is_empty() && pair.split('=').next().and_then(Name::read).is_none() {
            address = format!("{address}&{pair}");
        }
    }
    address += &location.hash().ok()?;
    window.history().ok()?.replace_state_with_url(&JsValue::NULL, "", Some(&address)).ok()
}
