//! A teacher's records: the tasks that were set, the hand-ins that came back, and their marks.

mod backup;
mod filing;
mod index;
mod intake;
mod marker;
mod migration;
mod results;
mod sheet;
mod stored;
mod tab;
mod whose_computer;

pub use backup::{Backup, BackupFault, MOST_BACKUP_BYTES};
pub use filing::{FiledCode, Page, PageKey, PageSubject, with_class};
pub use index::Book;
pub use intake::{Intake, PasteReport};
pub use marker::Marker;
pub use migration::migrate;
pub use results::{Hardest, Pupil, Results};
pub use sheet::{Cell, csv, sheet};
pub use stored::{RecordKind, StoredTask, tasks};
pub use tab::{ChosenClass, Editing, Projecting};
pub use whose_computer::WhoseComputer;
