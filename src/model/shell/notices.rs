use crate::model::text::{Message, message};

/// Something that the browser or a course system would not do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    Save,
    /// The course system is missing, or would not take a score.
    Course,
    /// The course system gives no credit for this visit.
    Credit,
    /// The course system has a mark, but not the answers that earned it.
    Answers,
    Print,
    /// The file could not be made.
    Download,
    /// A language could not be loaded.
    Language,
}

impl Refusal {
    pub fn message(self) -> Message {
        match self {
            Self::Save => message!(refused_save),
            Self::Course => message!(refused_course),
            Self::Credit => message!(course_no_credit),
            Self::Answers => message!(course_no_answers),
            Self::Print => message!(refused_print),
            Self::Download => message!(refused_download),
            Self::Language => message!(refused_language),
        }
    }
}

/// What is said over the view, besides the problems with settings.
#[derive(Clone, Debug, Default)]
pub struct Notices {
    pub refusal: Option<Refusal>,
    /// Something that has just been done, and cannot be seen on this screen.
    pub news: Option<Message>,
    /// The course system has refused once, which is said only once.
    pub has_lost_course: bool,
}

impl Notices {
    pub fn refuse(&mut self, refusal: Refusal) {
        if refusal != Refusal::Course || !self.has_lost_course {
            self.refusal = Some(refusal);
        }
        self.has_lost_course |= refusal == Refusal::Course;
    }

    pub fn dismiss(&mut self) {
        (self.refusal, self.news) = (None, None);
    }
}
