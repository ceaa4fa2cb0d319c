use crate::model::text::{Message, message};

/// Something that the browser or a course system would not do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    Save,
    /// The course system is missing, or would not take a score.
    Course,
    /// The course system gives none for this visit.
    Credit,
    /// The course system has a mark, but not the answers that earned it.
    Answers,
    Print,
    PerhapsDownload,
}

impl Refusal {
    pub fn message(self) -> Message {
        match self {
            Self::Save => message!(refused_save),
            Self::Course => message!(refused_course),
            Self::Credit => message!(course_no_credit),
            Self::Answers => message!(course_no_answers),
            Self::Print => message!(refused_print),
            Self::PerhapsDownload => message!(refused_download),
        }
    }
}
