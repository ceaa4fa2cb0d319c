use super::Shell;
use crate::model::{
    settings::{Controls, Home, Looks, Pace, Theme},
    text::Language,
};

/// What the styles and the words of every screen depend on.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Appearance {
    /// It is the page, or a package, and not a tag.
    pub fills_document: bool,
    pub theme: Theme,
    pub controls: Controls,
    pub pace: Pace,

    pub language: Language,
    /// A person has stopped the search.
    pub is_stopped: bool,
}

impl Appearance {
    pub fn new(shell: &Shell) -> Self {
        let Looks { theme, pace, .. } = shell.presentation.looks;
        Self {
            fills_document: shell.presentation.home != Home::Tag,
            theme,
            controls: shell.presentation.controls(),
            pace,
            language: shell.presentation.language(),
            is_stopped: shell.stopped_at.is_some(),
        }
    }
}
