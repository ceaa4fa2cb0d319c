//! The device's date, in its own time zone.

use gloo::{events::EventListener, timers::callback::Timeout};
use time::Date;
use yew::Callback;

use crate::model::{app::Action, settings::date, shell::ShellAction};

/// Timers stand still while a computer sleeps, so one long wait could end hours after midnight.
const LONGEST_WAIT_MS: f64 = 60_000.0;

pub fn today() -> Option<Date> {
    let now = js_sys::Date::new_0();
    date(now.get_full_year() as usize, now.get_month() as usize + 1, now.get_date() as usize)
}

/// Sends the date when it may next have changed, and when the tab wakes. Dropping it stops that.
pub struct DayWatch {
    _timer: Timeout,
    _waking: EventListener,
}

impl DayWatch {
    pub fn start(send: &Callback<Action>) -> Option<Self> {
        let tell = send.reform(|()| Action::Shell(ShellAction::Today(today())));
        let (document, on_waking) = (web_sys::window()?.document()?, tell.clone());
        Some(Self {
            _timer: Timeout::new(ms_to_midnight().min(LONGEST_WAIT_MS) as u32, move || {
                tell.emit(())
            }),
            _waking: EventListener::new(&document, "visibilitychange", move |_| on_waking.emit(())),
        })
    }
}

fn ms_to_midnight() -> f64 {
    let now = js_sys::Date::new_0();
    let (month, tomorrow) = (now.get_month() as i32, now.get_date() as i32 + 1);
    let midnight = js_sys::Date::new_with_year_month_day(now.get_full_year(), month, tomorrow);
    midnight.get_time() - now.get_time()
}
