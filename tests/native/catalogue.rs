//! Our filling in of messages against Fluent's own library, and languages that arrive late.

use std::{collections::BTreeSet, fs};

use crate::common::driver::*;
use dawsons_kayles::model::{
    activity::Effect,
    app::{Action, App},
    settings::{Home, Query, Setting},
    shell::{ShellAction, Surroundings},
    text::{Argument, Language, Message, Sentence},
};
use fluent_bundle::{FluentArgs, FluentBundle, FluentResource};

/// Each piece of `text` that follows `mark`, up to the end of its name.
fn names(text: &'static str, mark: char) -> BTreeSet<&'static str> {
    let is_end = |c: char| !c.is_ascii_alphanumeric() && !"_-".contains(c);
    text.split(mark).skip(1).filter_map(|rest| rest.split(is_end).next()).collect()
}

#[test]
fn every_form_of_every_message_is_as_fluent_says_it() {
    let mut compared = 0;
    for language in Language::all() {
        let files = fs::read_dir(format!("locales/{}", language.code())).unwrap();
        let text: String =
            files.map(|it| fs::read_to_string(it.unwrap().path()).unwrap()).collect();
        let mut fluent = FluentBundle::new(vec![language.code().parse().unwrap()]);
        fluent.add_resource(FluentResource::try_new(text.clone()).unwrap()).unwrap();
        fluent.set_use_isolating(language.direction() == "rtl");
        let sources = text.replace("\n ", " ").leak().lines();
        for source in sources.filter(|line| line.starts_with(char::is_lowercase)) {
            let key = source.split_once(" =").unwrap().0;
            let pattern = fluent.get_message(key).unwrap().value().unwrap();
            // Fluent's own rule for Arabic stops at 99.
            let numbers = [0, 1, 2, 3, 5, 11, 21, 99, 100].map(Argument::Number);
            let words = names(source, '[').into_iter().map(|it| Argument::Text(it.into()));
            let values: Vec<Argument> = numbers.into_iter().chain(words).collect();
            let variables = names(source, '$');
            for (one, rest) in values.iter().flat_map(|one| values.iter().map(move |it| (one, it)))
            {
                for special in variables.iter().map(Some).chain([None]) {
                    let value = |name| if Some(name) == special { one } else { rest }.clone();
                    let arguments: Vec<_> =
                        variables.iter().map(|name| (*name, value(name))).collect();
                    let mut theirs = FluentArgs::new();
                    for (name, argument) in arguments.clone() {
                        match argument {
                            Argument::Number(number) => theirs.set(name, number),
                            Argument::Text(text) => theirs.set(name, text),
                            _ => unreachable!(),
                        }
                    }
                    let expected = fluent.format_pattern(pattern, Some(&theirs), &mut Vec::new());
                    assert_eq!(
                        language.say(&Message(vec![Sentence { key, arguments }])),
                        expected,
                        "{key}"
                    );
                    compared += 1;
                }
            }
        }
    }
    assert!(compared > 500_000, "{compared}");
}

fn spoken_and_asked(app: &mut App) -> (&'static str, Option<&'static str>) {
    let asked = app.take_effects().into_iter().find_map(|effect| match effect {
        Effect::LoadLanguage(language) => Some(language.code()),
        _ => None,
    });
    (app.screen().appearance.language.code(), asked)
}

#[test]
fn the_last_language_goes_on_until_the_next_has_come() {
    let language = Language::find("es").unwrap();
    let missing_languages = Language::all().filter(|&it| it != language).collect();
    let around =
        Surroundings { home: Home::Page, language, missing_languages, ..Default::default() };
    let mut app = App::new(Query::default(), around);
    assert_eq!(spoken_and_asked(&mut app), ("es", None));
    choose(&mut app, Setting::Lang, "uk");
    assert_eq!(spoken_and_asked(&mut app), ("es", Some("uk")));
    app.update(Action::Shell(ShellAction::LanguageFailed(Language::find("uk").unwrap())));
    assert_eq!((spoken_and_asked(&mut app), problems(&app).len()), (("es", None), 1));
    choose(&mut app, Setting::Lang, "uk");
    assert_eq!(spoken_and_asked(&mut app), ("es", Some("uk")));
    app.update(Action::Shell(ShellAction::LanguageLoaded(Language::find("uk").unwrap())));
    assert_eq!((spoken_and_asked(&mut app), problems(&app).len()), (("uk", None), 0));
    choose(&mut app, Setting::Lang, "de");
    assert_eq!(spoken_and_asked(&mut app), ("uk", Some("de")));
    choose(&mut app, Setting::Lang, "fr");
    app.update(Action::Shell(ShellAction::LanguageFailed(Language::find("de").unwrap())));
    assert_eq!((spoken_and_asked(&mut app), problems(&app).len()), (("uk", Some("fr")), 0));
}
