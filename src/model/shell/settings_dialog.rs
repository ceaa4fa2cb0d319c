//! The choices that most people never need.

use super::Shell;
use crate::{
    engine::Rules,
    model::{
        settings::{Feature, Home, Looks, Menu, Setting, View},
        text::{Message, message},
    },
};

#[derive(Clone, Debug, PartialEq)]
pub struct SettingsDialog {
    pub menus: Vec<Menu>,
    pub offers_inventor: bool,
    pub offers_set_up: bool,
    pub offers_full_screen: bool,
    /// What the browser keeps. A tag keeps nothing.
    pub kept: Option<Message>,
    pub asks_to_forget: bool,
}

impl Shell {
    pub fn settings_dialog(&self, rules: Rules) -> SettingsDialog {
        let Looks { theme, layout, pace, sound, analysis, .. } = self.presentation.looks;
        let has_other_views = self.presentation.allows(Feature::OtherViews);
        // Puzzles, lessons and tasks have rules of their own. From there a choice would only
        // restart the game in Play, out of sight.
        let has_own_rules = match self.view() {
            View::Play | View::Explore => false,
            View::Practice => self.presentation.has_task,
            View::Puzzles | View::Learn | View::Teach | View::Marks => true,
        };
        let mut menus = if has_own_rules {
            vec![]
        } else {
            vec![Menu::of_games(rules.game), Menu::of(Setting::Ending, rules.ending)]
        };
        menus.extend([
            Menu::of(Setting::Theme, theme),
            Menu::of(Setting::Layout, layout),
            Menu::of(Setting::Pace, pace),
            Menu::of(Setting::Sound, sound),
        ]);
        let has_aids = has_other_views && self.presentation.allows(Feature::Aids);
        menus.extend(has_aids.then(|| Menu::of_analysis(analysis)));
        SettingsDialog {
            menus,
            offers_inventor: has_other_views,
            asks_to_forget: self.asks_to_forget,
            offers_set_up: has_other_views && self.presentation.allows(Feature::SetUp),
            offers_full_screen: self.allows_full_screen,
            kept: (self.presentation.home == Home::Page).then(|| {
                match self.memory.is_unreadable() {
                    true => message!(settings_kept_unreadable),
                    false => message!(settings_kept),
                }
            }),
        }
    }
}
