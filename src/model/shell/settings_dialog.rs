//! The choices that most people never need.

use super::Shell;
use crate::{
    engine::Rules,
    model::{
        settings::{Feature, Home, Menu, Presentation},
        text::{Message, message},
    },
};

#[derive(Clone, Debug, PartialEq)]
pub struct SettingsDialog {
    pub menus: Vec<Menu>,
    pub offers_set_up: bool,
    pub offers_full_screen: bool,
    /// What the browser keeps. A tag keeps nothing.
    pub kept: Option<Message>,
    pub asks_to_forget: bool,
}

impl Shell {
    pub fn settings_dialog(&self, rules: Rules) -> SettingsDialog {
        let Presentation { theme, layout, pace, sound, analysis, home, .. } = self.presentation;
        let mut menus = vec![
            Menu::of_games(rules.game),
            Menu::of(rules.ending),
            Menu::of(theme),
            Menu::of(layout),
            Menu::of(pace),
            Menu::of(sound),
        ];
        menus.extend(self.presentation.allows(Feature::Aids).then(|| Menu::of_analysis(analysis)));
        SettingsDialog {
            menus,
            asks_to_forget: self.asks_to_forget,
            offers_set_up: self.presentation.allows(Feature::SetUp),
            offers_full_screen: self.allows_full_screen,
            kept: (home == Home::Page).then(|| match self.memory.is_unreadable() {
                true => message!(settings_kept_unreadable),
                false => message!(settings_kept),
            }),
        }
    }
}
