//! The title, the views and the tools.

use strum::VariantArray;

use super::Shell;
use crate::model::{
    activity::{Dialog, Request},
    settings::{Choice, Feature, Home, Lesson, Theme, View},
    text::{Message, Offer, message},
};

#[derive(Clone, Debug, PartialEq)]
pub enum Header {
    None,
    /// A page with no tools still has a title for screen readers.
    Unseen(Message),
    Full {
        title: Message,
        /// Only a page has landmarks and a first-level heading of its own.
        is_page: bool,
        shows_menu: bool,
        views: Vec<Tab>,
        dialogs: Vec<Tab>,
        offers_full_screen: bool,
    },
}

#[derive(Clone, Debug, PartialEq)]
pub struct Tab {
    pub offer: Offer<Request>,
    pub is_open: bool,
}

impl Shell {
    pub fn header(&self, title: Message) -> Header {
        let is_page = self.presentation.home == Home::Page;
        if !self.presentation.allows(Feature::Tools) {
            return if is_page { Header::Unseen(title) } else { Header::None };
        }
        let view = |&view: &View| {
            let is_open = view == self.view() && self.dialog().is_none();
            let request = match view {
                // Pressing Learn inside a lesson goes back to the list.
                View::Learn if is_open => Request::set(None::<Lesson>),
                _ => Request::set(view),
            };
            Tab { offer: Offer::new(view.label(), request), is_open }
        };
        let dialog = |(label, dialog)| {
            let is_open = self.dialog() == Some(dialog);
            let request = if is_open { Request::CloseDialog } else { Request::Open(dialog) };
            Tab { offer: Offer::new(label, request), is_open }
        };
        let dialogs = [
            (message!(share_title), Dialog::Share),
            (message!(settings_title), Dialog::Settings),
            (message!(about_title), Dialog::About),
        ];
        Header::Full {
            title,
            is_page,
            shows_menu: self.shows_menu,
            views: View::VARIANTS.iter().filter(|&&view| self.offers(view)).map(view).collect(),
            dialogs: dialogs.map(dialog).into(),
            offers_full_screen: self.allows_full_screen
                && self.presentation.theme == Theme::Projector,
        }
    }
}
