use super::Context;
use crate::model::{
    homework::{Envelope, HandIn, WorkId, checksum},
    question::Progress,
    settings::Setting,
    text::{Message, message},
};

/// The end of a piece of work: a box for a name, and then the code.
#[derive(Clone, Debug, PartialEq)]
pub struct HandInScreen {
    /// To whom.
    pub heading: Message,
    pub name: String,
    /// Or why there is none yet.
    pub code: Result<String, Message>,
    /// It adds the code to the mark book of whoever opens it. There is none without a public page.
    pub link: Option<String>,
}

impl HandInScreen {
    pub fn new(work: WorkId, envelope: Envelope, progress: Progress, context: &Context) -> Self {
        let Progress { name, attempt_number, tries, pupil, .. } = progress;
        // Work that was signed with no `pupil` may have gone in as version 1, which has the default.
        let pupil = if pupil.is_empty() { Default::default() } else { checksum(pupil.as_bytes()) };
        let heading = match envelope.class.as_str() {
            "" => message!(hand_in_to),
            class => message!(hand_in_to_class, class),
        };
        let envelope = Envelope { pupil, ..envelope };
        let hand_in = HandIn::read_name(&name).and_then(|name| match name.is_empty() {
            true => Err(message!(hand_in_needs_name)),
            false => Ok(HandIn { work, name, attempt: attempt_number, tries, envelope }),
        });
        let link = context.public_page.zip(hand_in.as_ref().ok()).map(|(page, hand_in)| {
            format!("{page}#{}={}", Setting::HandIn.name(), hand_in.short_code())
        });
        Self { heading, name, code: hand_in.map(|hand_in| hand_in.code()), link }
    }
}
