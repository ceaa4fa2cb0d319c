//! Keeps the game in the page's address, without adding history entries.

use gloo::timers::callback::Timeout;
use wasm_bindgen::JsValue;

use crate::model::settings::{Query, Setting};

/// Safari refuses more than 100 writes in a short time. A burst this long is written at once…
const BURST: f64 = 60.0;
/// …and after it, one write in this many milliseconds.
const INTERVAL_MS: f64 = 1000.0;

#[derive(Default)]
pub struct Address {
    holds: Query,
    /// When every write so far will have been paid for, at one an interval.
    paid_until: f64,
    postponed: Option<Timeout>,
}

impl Address {
    /// Leaves the address as it is until the game differs from this.
    pub fn assume(&mut self, query: Query) {
        self.holds = query;
    }

    pub fn show(&mut self, query: Query) {
        if query == self.holds {
            return;
        }
        self.holds = query.clone();
        let now = js_sys::Date::now();
        let debt = (self.paid_until - now).max(0.0);
        if debt < BURST * INTERVAL_MS {
            self.paid_until = now + debt + INTERVAL_MS;
            self.postponed = None;
            write(&query);
        } else {
            self.postponed =
                Some(Timeout::new(INTERVAL_MS as u32, move || write(&query).unwrap_or(())));
        }
    }
}

/// Fails in `srcdoc` and some sandboxed frames, where the game simply goes on without an address.
fn write(query: &Query) -> Option<()> {
    let window = web_sys::window()?;
    let location = window.location();
    let mut address = format!("?{query}");
    for pair in location.search().ok()?.trim_start_matches('?').split('&') {
        if pair
            .split('=')
            .next()
            .is_some_and(|name| !name.is_empty() && name.parse::<Setting>().is_err())
        {
            address = format!("{address}&{pair}");
        }
    }
    address += &location.hash().ok()?;
    window.history().ok()?.replace_state_with_url(&JsValue::NULL, "", Some(&address)).ok()
}
