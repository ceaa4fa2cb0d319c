//! From messages to words, by Fluent.

use std::cell::OnceCell;

use super::{
    Argument, Message, Sentence,
    catalogue::{Catalogue, Filling},
    message,
};

/// The code and the Fluent text of each folder in `locales/`. WebAssembly holds only each language's
/// name and its ways with lists, and the English errors that programs get. The rest is loaded.
const LOCALES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/locales.rs"));

const DIRECTION_MARKS: [char; 4] = ['\u{200f}', '\u{2066}', '\u{2068}', '\u{2069}'];

thread_local! {
    static CATALOGUES: [Catalogues; LOCALES.len()] = std::array::from_fn(|_| Catalogues::default());
}

/// Each is parsed when it is first spoken, since a tag loads every language.
#[derive(Default)]
struct Catalogues {
    compiled: OnceCell<Catalogue>,
    loaded: OnceCell<(&'static str, OnceCell<Catalogue>)>,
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

    /// Takes all its Fluent text, which is then kept for as long as the page is open.
    pub fn load(self, text: String) {
        CATALOGUES.with(|all| {
            all[self.index].loaded.get_or_init(|| (text.leak(), OnceCell::new()));
        });
    }

    pub fn is_loaded(self) -> bool {
        CATALOGUES.with(|all| all[self.index].loaded.get().is_some())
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
        let filling = |argument: &Argument| match *argument {
            Argument::Number(number) => Filling::Number(number),
            Argument::Place(place) => Filling::Number(place as u64),
            _ => Filling::Words(self.words(argument)),
        };
        let arguments: Vec<_> = arguments.iter().map(|(name, it)| (*name, filling(it))).collect();
        self.with_catalogue(|catalogue| catalogue.say(key, &arguments))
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
                let isolated = |item: &String| self.with_catalogue(|it| it.isolated(item.clone()));
                let most: Vec<String> = most.iter().map(isolated).collect();
                self.say(&ending(most.join(&self.say(&message!(list_separator))), last))
            }
            _ => items.concat(),
        }
    }

    fn with_catalogue<T>(self, read: impl FnOnce(&Catalogue) -> T) -> T {
        let (code, compiled_text) = LOCALES[self.index];
        CATALOGUES.with(|all| {
            let Catalogues { compiled, loaded } = &all[self.index];
            let (text, parsed) =
                loaded.get().map_or((compiled_text, compiled), |(text, parsed)| (text, parsed));
            read(parsed.get_or_init(|| Catalogue::new(code, text)))
        })
    }
}
