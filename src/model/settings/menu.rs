use super::{Choice, Reveal, Setting, Value, famous_games, game_name};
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
        let offer = |choice: &T| Offer::new(choice.label(), choice.name().into());
        Self {
            setting,
            label: message!(menu_label, setting = setting.name()),
            choices: T::VARIANTS.iter().map(offer).collect(),
            chosen: chosen.name().into(),
        }
    }

    /// The famous rules, and the chosen one.
    pub fn of_games(chosen: Game) -> Self {
        let mut games: Vec<Game> = famous_games().collect();
        games.extend((!games.contains(&chosen)).then_some(chosen));
        Self {
            setting: Setting::Game,
            label: message!(menu_label, setting = Setting::Game.name()),
            choices: games.iter().map(|game| Offer::new(game_name(*game), game.write())).collect(),
            chosen: chosen.write(),
        }
    }

    /// Each is named in its own words.
    pub fn of_languages(chosen: Language) -> Self {
        let offer = |it: Language| Offer::new(Message::verbatim(it.name()), it.write());
        Self {
            setting: Setting::Lang,
            label: message!(menu_label, setting = Setting::Lang.name()),
            choices: Language::all().map(offer).collect(),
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
