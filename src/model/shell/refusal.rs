use crate::model::text::{Message, message};

/// Something that the browser would not do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    Save,
    Print,
    PerhapsDownload,
}

impl Refusal {
    pub fn message(self) -> Message {
        match self {
            Self::Save => message!(refused_save),
            Self::Print => message!(refused_print),
            Self::PerhapsDownload => message!(refused_download),
        }
    }
}
