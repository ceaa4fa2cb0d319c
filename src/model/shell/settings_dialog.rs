//! The choices that most people never need.

use super::Shell;
use crate::model::{
    activity::{Activity, RuleChoice},
    settings::{Feature, Home, Looks, Menu, Setting},
    text::{Message, message},
};

#[derive(Clone, Debug, PartialEq)]
pub struct SettingsDialog {
    pub menus: Vec<Menu>,
    pub offers_inventor: bool,
    pub offers_full_screen: bool,
    /// What the browser keeps. A tag keeps nothing.
    pub kept: Option<Message>,
    pub asks_to_forget: bool,
}

impl SettingsDialog {
    /// `shown` is the activity behind it.
    pub fn new(shell: &Shell, shown: &dyn Activity) -> Self {
        let Looks { theme, layout, pace, sound, analysis, .. } = shell.presentation.looks;
        let has_other_views = shell.presentation.allows(Feature::OtherViews);
        let rules = shown.rules(&shell.context());
        let mut menus = match shown.rule_choice() {
            // A choice would only restart the game in Play, out of sight.
            RuleChoice::Fixed | RuleChoice::Own => vec![],
            _ => vec![Menu::of_games(rules.game), Menu::of(Setting::Ending, rules.ending)],
        };
        menus.extend([
            Menu::of(Setting::Theme, theme),
            Menu::of(Setting::Layout, layout),
            Menu::of(Setting::Pace, pace),
            Menu::of(Setting::Sound, sound),
        ]);
        let has_aids = has_other_views && shell.presentation.allows(Feature::Aids);
        menus.extend(has_aids.then(|| Menu::of_analysis(analysis)));
        Self {
            menus,
            offers_inventor: has_other_views,
            asks_to_forget: shell.overlay.asks_to_forget,

            offers_full_screen: shell.around.allows_full_screen,
            kept: (shell.presentation.home == Home::Page).then(|| {
                match shell.memory.is_unreadable() {
                    true => message!(settings_kept_unreadable),
                    false => message!(settings_kept),
                }
            }),
        }
    }
}
