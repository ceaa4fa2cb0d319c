//! Saving and opening a backup, from Settings or the mark book.

use super::Shell;
use crate::model::{
    activity::Command,
    book::{Backup, BackupFault, Keeping, Kind},
    store::Area,
    text::message,
};

impl Shell {
    pub fn save_backup(&mut self) -> Command {
        let text = Backup::of(&self.memory).text();
        if Backup::is_due(self.memory.records()) {
            self.memory.change_records(vec![Backup::note(self.memory.records())], Vec::new());
        }
        let day = self.today.map(|day| format!("-{day}")).unwrap_or_default();
        Command::DownloadText { name: format!("dawsons-kayles-backup{day}.txt"), text }
    }

    /// `None` is a file that was too large to read.
    pub fn open_backup(&mut self, text: Option<&str>) {
        let backup = text.map_or(Err(BackupFault::TooLarge), Backup::read);
        let (entries, changes) = match backup {
            Ok(backup) => backup.merging(&self.memory),
            Err(fault) => return self.notice = Some(fault.message()),
        };
        let has_marks_for_tab = Keeping::of(self.memory.records()) == Keeping::Unasked
            && changes.iter().any(|it| it.area == Area::Tab && Kind::of(&it.name).is_some());
        entries.into_iter().for_each(|entry| self.memory.remember(entry));
        self.memory.change_records(changes, Vec::new());
        let warning = has_marks_for_tab.then(|| message!(backup_marks_wait));
        self.notice = Some(message!(backup_opened).then(warning));
    }
}
