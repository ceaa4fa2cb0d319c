//! Keeps the game in the page's address. A move adds no entry to the history, but a new location does,
//! so that Back leaves a lesson, a dialog or a view.

use std::{cell::RefCell, rc::Rc};

use gloo::timers::callback::Timeout;
use serde::{Deserialize, Serialize};

use super::js;
use crate::model::{
    activity::Location,
    settings::{Link, Query},
};

/// Safari refuses more than 100 writes in a short time. A burst this long is written at once…
const BURST: f64 = 60.0;
/// …and after it, one write in this many milliseconds.
const INTERVAL_MS: f64 = 1000.0;

/// What an entry holds besides its address.
#[derive(Serialize, Deserialize)]
pub struct Entry {
    pub location: Location,
    /// That of the entry before, if we added this one.
    before: Option<Location>,
    /// The settings, where the address cannot be changed, as in a file opened on a phone.
    settings: Option<String>,
}

impl Entry {
    pub fn current() -> Option<Self> {
        serde_wasm_bindgen::from_value(web_sys::window()?.history().ok()?.state().ok()?).ok()
    }
}

pub fn link() -> Link {
    let from_address = || {
        let location = web_sys::window()?.location();
        Some(location.search().ok()? + &location.hash().ok()?)
    };
    Link::parse(
        &Entry::current()
            .and_then(|entry| entry.settings)
            .or_else(from_address)
            .unwrap_or_default(),
    )
}

pub struct History(Rc<RefCell<Writer>>);

struct Writer {
    /// A frame adds no entries to the history of the page around it.
    adds_entries: bool,
    written: (Query, Location),
    wanted: (Query, Location),
    is_going_back: bool,
    /// When every write so far will have been paid for, at one an interval.
    paid_until: f64,
    postponed: Option<Timeout>,
}

impl History {
    /// The address is left as it is until the settings differ from `assumed`.
    pub fn new(assumed: Query, location: Location, adds_entries: bool) -> Self {
        let written = (assumed, location);
        let wanted = written.clone();
        let (is_going_back, paid_until, postponed) = Default::default();
        Self(Rc::new(RefCell::new(Writer {
            adds_entries,
            written,
            wanted,
            is_going_back,
            paid_until,
            postponed,
        })))
    }

    pub fn show(&self, settings: Query, location: Location) {
        let mut writer = self.0.borrow_mut();
        writer.wanted = (settings, location);
        if writer.wanted == writer.written || writer.is_going_back {
            return;
        }
        let now = js_sys::Date::now();
        let debt = (writer.paid_until - now).max(0.0);
        if debt < BURST * INTERVAL_MS {
            (writer.paid_until, writer.postponed) = (now + debt + INTERVAL_MS, None);
            writer.write();
        } else {
            let later = Rc::downgrade(&self.0);
            let write =
                move || later.upgrade().and_then(|it| it.borrow_mut().write()).unwrap_or(());
            writer.postponed = Some(Timeout::new(INTERVAL_MS as u32, write));
        }
    }

    /// Our own step back is over, and `arrive` has not been called for it.
    pub fn has_missed_arrival(&self) -> bool {
        let writer = self.0.borrow();
        writer.is_going_back && Entry::current().is_some_and(|it| it.location != writer.written.1)
    }

    /// Call when the browser has moved to another entry. Returns the location that a person went to.
    pub fn arrive(&self) -> Option<Location> {
        let mut writer = self.0.borrow_mut();
        let (was_us, location) =
            (std::mem::take(&mut writer.is_going_back), Entry::current()?.location);
        // The entry's address holds the game as it was then, and is to be written again.
        (writer.written, writer.postponed) = ((Query::default(), location.clone()), None);
        (!was_us).then_some(location)
    }
}

impl Writer {
    /// Fails in some sandboxed frames, where the game simply goes on without an address.
    fn write(&mut self) -> Option<()> {
        let history = web_sys::window()?.history().ok()?;
        let ((settings, location), (_, left)) = (self.wanted.clone(), self.written.clone());
        let mut entry = Entry::current().unwrap_or(Entry {
            location: left.clone(),
            before: None,
            settings: None,
        });
        let has_moved = self.adds_entries && location != left;
        // A dialog that has been closed is nowhere to go back to.
        if has_moved && left.cover.is_some() && entry.before.as_ref() == Some(&location) {
            self.is_going_back = true;
            return history.back().ok();
        }
        self.written = self.wanted.clone();
        if has_moved && left.cover.is_none() {
            history.replace_state(&js::value(&entry), "").ok()?;
            history.push_state(&js::value(&entry), "").ok()?;
            entry.before = Some(left);
        }
        let address = link().rewritten(&settings);
        entry = Entry { location, settings: None, ..entry };
        history.replace_state_with_url(&js::value(&entry), "", Some(&address)).ok().or_else(|| {
            history.replace_state(&js::value(&Entry { settings: Some(address), ..entry }), "").ok()
        })
    }
}
