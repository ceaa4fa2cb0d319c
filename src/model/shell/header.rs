//! The title, the views and the menu.

use super::Shell;
use crate::model::{
    activity::{Dialog, Request},
    settings::{Choice, Feature, Home, Lesson, Menu, PuzzleName, Setting, Theme, View},
    text::{Message, message},
};

/// Practice is reached from Learn, unless it holds a task. Then it takes the place of Teach.
const TABS: [View; 6] =
    [View::Play, View::Puzzles, View::Learn, View::Explore, View::Teach, View::Practice];

#[derive(Clone, Debug, PartialEq)]
pub enum Header {
    None,
    /// A page with no tools still has a title for screen readers.
    Unseen(Message),
    Full {
        title: Message,
        /// Only a page has landmarks and a first-level heading of its own.
        fills_document: bool,
        tabs: Vec<Tab>,
        menu: MainMenu,
        dialog: Option<Dialog>,
        offers_share: bool,
        offers_full_screen: bool,
    },
}

#[derive(Clone, Debug, PartialEq)]
pub enum MainMenu {
    Closed,
    Open { languages: Menu },
}

#[derive(Clone, Debug, PartialEq)]
pub struct Tab {
    pub view: View,
    pub label: Message,
    pub request: Request,
    pub is_open: bool,
}

impl Shell {
    pub fn header(&self, title: Message, theme: Theme) -> Header {
        let fills_document = self.presentation.home != Home::Tag;
        if !self.presentation.allows(Feature::Tools) {
            return if fills_document { Header::Unseen(title) } else { Header::None };
        }
        let has_tab = |view| {
            self.presentation.allows(Feature::OtherViews)
                && self.presentation.offers(view)
                && (view != View::Practice || self.presentation.has_task)
        };
        let current = match self.view() {
            View::Marks => View::Teach,
            view if !has_tab(view) => View::Learn,
            view => view,
        };
        let tab = |view| {
            let is_open = view == current && self.dialog().is_none();
            // The tab that is open leads back to its list.
            let request = match view {
                View::Learn if is_open => Request::set(Setting::Lesson, None::<Lesson>),
                View::Puzzles if is_open => Request::set(Setting::Puzzle, None::<PuzzleName>),
                View::Teach if is_open => Request::Show(view),
                _ if view == current => Request::CloseDialog,
                _ => Request::Show(view),
            };
            let label = if view == View::Practice { message!(task_untitled) } else { view.label() };
            Tab { view, label, request, is_open }
        };
        Header::Full {
            title,
            fills_document,
            tabs: TABS.into_iter().filter(|&view| has_tab(view)).map(tab).collect(),
            menu: match self.shows_menu {
                true => {
                    MainMenu::Open { languages: Menu::of_languages(self.presentation.language()) }
                }
                false => MainMenu::Closed,
            },
            dialog: self.dialog(),
            offers_share: self.presentation.allows(Feature::OtherViews)
                && self.view() != View::Marks,
            offers_full_screen: self.allows_full_screen && theme == Theme::Projector,
        }
    }
}
