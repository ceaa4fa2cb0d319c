//! The title, the views and the menu.

use super::Shell;
use crate::model::{
    activity::{Dialog, Request},
    settings::{Feature, Home, Lesson, PuzzleName, Query, Theme, View},
    text::Message,
};

/// Practice is reached from Learn.
const TABS: [View; 4] = [View::Play, View::Puzzles, View::Learn, View::Explore];

#[derive(Clone, Debug, PartialEq)]
pub enum Header {
    None,
    /// A page with no tools still has a title for screen readers.
    Unseen(Message),
    Full {
        title: Message,
        /// Only a page has landmarks and a first-level heading of its own.
        is_page: bool,
        tabs: Vec<Tab>,
        shows_menu: bool,
        dialog: Option<Dialog>,
        offers_full_screen: bool,
    },
}

#[derive(Clone, Debug, PartialEq)]
pub struct Tab {
    pub view: View,
    pub request: Request,
    pub is_open: bool,
}

impl Shell {
    pub fn header(&self, title: Message) -> Header {
        let is_page = self.presentation.home == Home::Page;
        if !self.presentation.allows(Feature::Tools) {
            return if is_page { Header::Unseen(title) } else { Header::None };
        }
        let current = if self.view() == View::Practice { View::Learn } else { self.view() };
        let tab = |view| {
            let is_open = view == current && self.dialog().is_none();
            // The tab that is open leads back to its list.
            let list = Query::default().pinning(&view);
            let request = match view {
                View::Learn if is_open => Request::Visit(list.pinning(&None::<Lesson>)),
                View::Puzzles if is_open => Request::Visit(list.pinning(&None::<PuzzleName>)),
                _ if view == current => Request::CloseDialog,
                _ => Request::Visit(list),
            };
            Tab { view, request, is_open }
        };
        Header::Full {
            title,
            is_page,
            tabs: TABS.into_iter().filter(|&view| self.offers(view)).map(tab).collect(),
            shows_menu: self.shows_menu,
            dialog: self.dialog(),
            offers_full_screen: self.allows_full_screen
                && self.presentation.theme == Theme::Projector,
        }
    }
}
