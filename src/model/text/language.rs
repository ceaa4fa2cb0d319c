//! From messages to words, by Fluent.

use std::cell::OnceCell;

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};

use super::{Argument, Message, Sentence, message};

/// The code and the Fluent text of each folder in `locales/`.
const LOCALES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/locales.rs"));

const DIRECTION_MARKS: [char; 4] = ['\u{200f}', '\u{2066}', '\u{2068}', '\u{2069}'];

thread_local! {
    static BUNDLES: [OnceCell<FluentBundle<FluentResource>>; LOCALES.len()] =
        const { [const { OnceCell::new() }; LOCALES.len()] };
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Language {
    index: usize,
}

impl Default for Language {
    fn default() -> Self {
        Self::english()
    }
}

impl Language {
    pub fn english() -> Self {
        Self::find("en").unwrap_or(Self { index: 0 })
    }

    pub fn all() -> impl Iterator<Item = Self> {
        (0..LOCALES.len()).map(|index| Self { index })
    }

    /// Takes a tag such as `es`, `es-MX` or `ES_mx`.
    pub fn find(tag: &str) -> Option<Self> {
        let whole = tag.trim().replace('_', "-");
        let mut wanted =
            [whole.as_str()].into_iter().chain(whole.split(|c: char| !c.is_alphabetic()).next());
        let index = wanted
            .find_map(|tag| LOCALES.iter().position(|(code, _)| code.eq_ignore_ascii_case(tag)))?;
        Some(Self { index })
    }

    pub fn code(self) -> &'static str {
        LOCALES[self.index].0
    }

    /// In its own words.
    pub fn name(self) -> String {
        self.say(&message!(language_name))
    }

    /// As HTML's `dir` takes it.
    pub fn direction(self) -> String {
        self.say(&message!(language_direction))
    }

    /// For a file or a snippet, where invisible marks would be a surprise.
    pub fn say_unmarked(self, message: &Message) -> String {
        self.say(message).replace(DIRECTION_MARKS, "")
    }

    pub fn say(self, message: &Message) -> String {
        let sentences = message
            .0
            .iter()
            .map(|sentence| self.sentence(sentence).or_else(|| Self::english().sentence(sentence)));
        let separator = || self.say(&message!(sentence_separator));
        sentences.flatten().reduce(|said, next| said + &separator() + &next).unwrap_or_default()
    }

    /// `None` if this language lacks the message, or asks for an argument that it does not have.
    fn sentence(self, Sentence { key, arguments }: &Sentence) -> Option<String> {
        let arguments: FluentArgs =
            arguments.iter().map(|(name, argument)| (*name, self.value(argument))).collect();
        BUNDLES.with(|bundles| {
            let bundle = bundles[self.index].get_or_init(|| self.load());
            let mut errors = Vec::new();
            let pattern = bundle.get_message(key)?.value()?;
            let words = bundle.format_pattern(pattern, Some(&arguments), &mut errors);
            errors.is_empty().then(|| words.into_owned())
        })
    }

    fn value(self, argument: &Argument) -> FluentValue<'_> {
        match argument {
            Argument::Number(number) => number.into(),
            Argument::Place(place) => place.into(),
            Argument::Text(text) => text.into(),
            _ => self.words(argument).into(),
        }
    }

    fn words(self, argument: &Argument) -> String {
        match argument {
            Argument::Number(number) => number.to_string(),
            Argument::Place(place) => place.to_string(),
            Argument::Text(text) => text.clone(),
            Argument::Title(title) => self.say(title),
            &Argument::Span([first, last]) => self.say(&message!(list_span, first, last)),
            Argument::List(items) => {
                self.list(items, |most, last| message!(list_ending, most, last))
            }
            Argument::Either(items) => self.list(items, |most, last| match items.first() {
                Some(Argument::Title(_)) => message!(list_either_phrases, most, last),
                _ => message!(list_either, most, last),
            }),
        }
    }

    fn list(self, items: &[Argument], ending: impl Fn(String, &str) -> Message) -> String {
        let items: Vec<String> = items.iter().map(|item| self.words(item)).collect();
        match items.as_slice() {
            [most @ .., last] if !most.is_empty() => {
                let most: Vec<String> = most.iter().map(|item| self.isolated(item)).collect();
                self.say(&ending(most.join(&self.say(&message!(list_separator))), last))
            }
            _ => items.concat(),
        }
    }

    /// As Fluent isolates an argument.
    fn isolated(self, item: &str) -> String {
        if self.direction() == "rtl" { format!("\u{2068}{item}\u{2069}") } else { item.into() }
    }

    fn load(self) -> FluentBundle<FluentResource> {
        let (code, text) = LOCALES[self.index];
        let mut bundle = FluentBundle::new(vec![code.parse().unwrap_or_default()]);
        // The build has already refused any text that does not parse.
        let resource = FluentResource::try_new(text.into()).unwrap_or_else(|(parsed, _)| parsed);
        bundle.add_resource_overriding(resource);
        // It fails only for a name that is taken, and no message has a name in capitals.
        bundle.add_function("LAST_DIGITS", last_digits).ok();
        // Unless they are isolated, 3-4 and 3 ⊕ 1 turn round in a sentence that runs right to left.
        let direction = bundle.get_message("language_direction").and_then(|it| it.value());
        let is_rtl =
            direction.is_some_and(|it| bundle.format_pattern(it, None, &mut vec![]) == "rtl");
        bundle.set_use_isolating(is_rtl);
        bundle
    }
}

/// In Arabic 103 takes the plural of 3, and 111 that of 11, but Fluent's rules stop at 99. So the
/// build has each Arabic plural choose by this. 100, 101 and 102 do not go with 0, 1 and 2.
fn last_digits<'a>(arguments: &[FluentValue<'a>], _: &FluentArgs) -> FluentValue<'a> {
    match arguments {
        [FluentValue::Number(number)] if number.value % 100.0 > 2.0 => {
            (number.value % 100.0).into()
        }
        [other] => other.clone(),
        _ => FluentValue::Error,
    }
}
