use strum::VariantArray;

use super::{Asks, Choice, Reveal, Setting};
use crate::model::text::{Message, Offer, message};

/// A setting as a drop-down menu.
#[derive(Clone, Debug, PartialEq)]
pub struct Menu {
    pub setting: Setting,
    pub label: Message,
    /// Each with its name in links.
    pub choices: Vec<Offer<&'static str>>,
    pub chosen: &'static str,
}

impl Menu {
    pub fn of<T: Choice>(chosen: T) -> Self {
        let offer = |choice: &T| Offer::new(choice.label(), choice.name());
        Self {
            setting: T::SETTING,
            label: message!(menu_label, setting = T::SETTING.name()),
            choices: T::VARIANTS.iter().map(offer).collect(),
            chosen: chosen.name(),
        }
    }

    /// What a question of a task asks.
    pub fn of_asks(label: Message, chosen: &'static str) -> Self {
        let choices = Asks::VARIANTS.iter().map(|asks| Offer::new(asks.label(), asks.name()));
        Self { setting: Setting::Task, label, choices: choices.collect(), chosen }
    }

    /// Locking is done by a link. From a menu it would lock out whoever chose it.
    pub fn of_analysis(chosen: Reveal) -> Self {
        let mut menu = Self::of(chosen);
        menu.choices.retain(|choice| choice.action != Reveal::Locked.name());
        menu
    }
}
