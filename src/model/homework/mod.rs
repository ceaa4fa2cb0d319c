//! Sets and tasks: their questions, their worksheets, and the codes that bring answers back.

mod assignment;
mod code;
mod finder;
mod marking;
mod posing;
mod results;
mod set;
mod solutions;
mod spreadsheet;
mod task;
mod worksheet;

pub use assignment::Assignment;
pub use code::{Fault, HandIn, Work};
pub use finder::{Found, MOST_PASTED_BYTES};
pub use marking::{Mark, Mistake};
pub use posing::solution;
pub use results::{Hardest, Pupil, Results};
pub use set::Set;
pub use solutions::Solutions;
pub use spreadsheet::spreadsheet;
pub use task::{Task, TaskId, WrittenTask, checksum};
pub use worksheet::{Sheet, SheetContent, Worksheet};
