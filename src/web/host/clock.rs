use time::Date;

use crate::model::settings::date;

/// In the device's own time zone.
pub fn today() -> Option<Date> {
    let now = js_sys::Date::new_0();
    date(now.get_full_year() as usize, now.get_month() as usize + 1, now.get_date() as usize)
}
