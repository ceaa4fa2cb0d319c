use crate::model::text::{Message, message};

/// Something that the browser or a course system would not do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    Save,
    /// The course system is missing, or would not take a score.
    Course,
    Print,
    PerhapsDownload,
}

impl Refusal {
    pub fn message(self) -> Message {
        match self {
            Self::Save => message!(refused_save),
            Self::Course => message!(refused_course),
            Self::Print => message!(refused_print),
            Self::PerhapsDownload => message!(refused_download),
        }
    }
}
