use super::{Chart, Choice, Controls, Reveal, Setting, Value, famous_games, game_name};
use crate::{
    engine::Game,
    model::text::{Language, Message, Offer, message},
};

/// A setting as a drop-down menu.
#[derive(Clone, Debug, PartialEq)]
pub struct Menu {
    pub setting: Setting,
    pub label: Message,
    /// Each with its name in links.
    pub choices: Vec<Offer<String>>,
    pub chosen: String,
}

impl Menu {
    pub fn of<T: Choice>(setting: Setting, chosen: T) -> Self {
        Self::among(setting, chosen, T::VARIANTS.iter().copied(), T::label)
    }

    /// The famous rules, and the chosen one.
    pub fn of_games(chosen: Game) -> Self {
        let own = Some(chosen).filter(|_| famous_games().all(|game| game != chosen));
        Self::among(Setting::Game, chosen, famous_games().chain(own), game_name)
    }

    pub fn of_charts(chosen: Chart, charts: &[Chart]) -> Self {
        Self::among(Setting::Table, chosen, charts.iter().copied(), Chart::label)
    }

    pub fn of_controls(chosen: Controls, offered: &[Controls]) -> Self {
        Self::among(Setting::Controls, chosen, offered.iter().copied(), Controls::label)
    }

    /// Each is named in its own words.
    pub fn of_languages(chosen: Language) -> Self {
        Self::among(Setting::Lang, chosen, Language::all(), |it| Message::verbatim(it.name()))
    }

    fn among<T: Value + Copy>(
        setting: Setting,
        chosen: T,
        all: impl Iterator<Item = T>,
        label: fn(T) -> Message,
    ) -> Self {
        let choices = all.map(|choice| Offer::new(label(choice), choice.write())).collect();
        Self {
            setting,
            label: message!(menu_label, setting = setting.name()),
            choices,
            chosen: chosen.write(),
        }
    }

    /// Locking is done by a link. From a menu it would lock out whoever chose it.
    pub fn of_analysis(chosen: Reveal) -> Self {
        let mut menu = Self::of(Setting::Analysis, chosen);
        menu.choices.retain(|choice| choice.action != Reveal::Locked.name());
        menu
    }
}
