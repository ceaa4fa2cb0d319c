//! The words of SCORM 1.2, in which a package and a course system talk.

use std::time::Duration;

pub const MODE: &str = "cmi.core.lesson_mode";
pub const CREDIT: &str = "cmi.core.credit";
pub const STATUS: &str = "cmi.core.lesson_status";
pub const SCORE: &str = "cmi.core.score.raw";
pub const SCORE_MIN: &str = "cmi.core.score.min";
pub const SCORE_MAX: &str = "cmi.core.score.max";
pub const LOCATION: &str = "cmi.core.lesson_location";
pub const STATE: &str = "cmi.suspend_data";
pub const TIME: &str = "cmi.core.session_time";
pub const EXIT: &str = "cmi.core.exit";

/// All that a system promises to keep under `STATE`.
pub const LONGEST_STATE: usize = 4096;

/// A system that has agreed to begin. A call that returns `false` was refused.
pub trait CourseSystem {
    /// Empty if the system has nothing, or will not say.
    fn get(&self, name: &str) -> String;
    fn set(&self, name: &str, value: &str) -> bool;
    fn commit(&self) -> bool;
    fn finish(&self);
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Status {
    #[strum(serialize = "not attempted")]
    NotAttempted,
    Browsed,
    Incomplete,
    Completed,
    Failed,
    Passed,
}

/// As `HH:MM:SS`. The hours may have up to four digits.
pub fn timespan(time: Duration) -> String {
    let seconds = time.as_secs().min(10_000 * 3600 - 1);
    format!("{:02}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60)
}

/// Rounds down, so any higher whole number beats the score as it was written.
pub fn whole_score(text: &str) -> Option<usize> {
    text.trim().split(['.', ',']).next()?.parse().ok()
}
