//! How small and how large a board may be.

pub const MIN_PLACES: usize = 2;
pub const MAX_PLACES: usize = 200;
/// Below this, no board with an empty place gives the starter a choice worth making.
pub const SMALLEST_DEAL: usize = 5;
/// The largest misère board that is searched. Each twenty places more take about six times as long.
pub const MOST_SEARCHED: usize = 120;
/// The largest board whose every position may be searched, under any rule.
pub const MOST_EXHAUSTED: usize = 40;
/// The same for Dawson's Kayles, which has far fewer positions.
pub const MOST_EXHAUSTED_OF_PAIRS: usize = 60;
