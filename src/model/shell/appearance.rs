use super::Shell;
use crate::model::{
    settings::{Controls, Home, Pace, Presentation, Sound, Theme},
    text::Language,
};

/// What the styles and the words of every screen depend on.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Appearance {
    pub is_page: bool,
    pub theme: Theme,
    pub controls: Controls,
    pub pace: Pace,
    pub sound: Sound,
    pub language: Language,
}

impl Shell {
    pub fn appearance(&self) -> Appearance {
        let Presentation { home, theme, pace, sound, language, .. } = self.presentation;
        Appearance {
            is_page: home != Home::Tag,
            theme,
            controls: self.presentation.controls(),
            pace,
            sound,
            language,
        }
    }
}
