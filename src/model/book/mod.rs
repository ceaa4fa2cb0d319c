//! A teacher's records: the tasks that were set, the hand-ins that came back, and their marks.

mod backup;
mod filing;
mod index;
mod intake;
mod keeping;
mod marker;
mod migration;
mod results;
mod sheet;
mod stored;

pub use backup::{Backup, BackupFault, MOST_BACKUP_BYTES};
pub use filing::{Filed, Page, PageKey, Subject, with_class};
pub use index::Book;
pub use intake::{Intake, Report};
pub use keeping::Keeping;
pub use marker::Marker;
pub use migration::migrate;
pub use results::{Hardest, Pupil, Results};
pub use sheet::{Cell, csv, sheet};
pub use stored::{Editing, Kind, StoredTask, tasks};
