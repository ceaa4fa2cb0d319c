//! The list of lessons, with a tick beside each finished one.

use yew::Html;

use super::widgets::*;
use crate::model::{app::App, choices::Choice, course::lessons::Lesson, settings::Name};

pub fn view(app: &App, send: &Sender) -> Html {
    let is_done = |lesson| app.stored.has_finished(lesson);
    let next = Lesson::ALL.iter().copied().find(|&lesson| !is_done(lesson));
    let item = |&lesson: &Lesson| {
        let label = format!(
            "{}. {}{}",
            lesson.index() + 1,
            lesson.label(),
            if is_done(lesson) { " ✓" } else { "" }
        );
        let class = if Some(lesson) == next { "primary" } else { "" };
        tag("li", "", vec![send.setter(&label, Name::Lesson, lesson.name()).class(class).html()])
    };
    keyed(
        "lessons".into(),
        "panel card",
        vec![
            heading("Learn to win"),
            paragraph("The computer has a secret. Find it yourself, a few minutes at a time."),
            tag("ol", "lessons", Lesson::ALL.iter().map(item).collect()),
        ],
    )
}
