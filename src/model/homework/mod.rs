//! Sets and tasks: their questions, their worksheets, and the codes that bring answers back.

mod assignment;
mod code;
mod finder;
mod letters;
mod links;
mod posed;
mod ready;
mod set;
mod task;
mod worksheet;

pub use assignment::Assignment;
pub use code::{Envelope, HandIn, WorkId};
pub use finder::{Damaged, Find, Finder, MOST_PASTED_BYTES};
pub use links::LinkFinder;
pub use posed::{Posed, QuestionList, kind_label, kind_menu, kind_named};
pub use ready::Ready;
pub use set::Set;
pub use task::{Checksum, Task, TaskId, WrittenTask, checksum};
pub use worksheet::{Sheet, SheetContent, Worksheet};
