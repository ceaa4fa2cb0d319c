//! Any task is read or refused, and any state that a parent sends leaves a working question.
#![no_main]

use dawsons_kayles::model::{
    activity::Effect,
    app::{Action, App},
    homework::QuestionList,
    settings::Query,
    shell::Surroundings,
};

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Ok(list) = QuestionList::read(text) {
        let readable: Vec<_> = list.0.iter().flatten().copied().collect();
        assert_eq!(QuestionList::read(&list.write()), Ok(QuestionList::of(&readable)));
    }
    let mut app = App::new(Query::parse("lesson=ring"), Surroundings::default());
    app.update(Action::Restore(format!("version=1&work=lesson:ring&{text}")));
    assert!(!app.take_effects().iter().any(|it| matches!(it, Effect::Report(_))));
    assert!(app.question().is_some());
    assert!(app.screen().problems.is_empty());
});
