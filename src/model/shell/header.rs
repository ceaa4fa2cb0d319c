//! The title, the views and the menu.

use super::Shell;
use crate::model::{
    activity::{Activity, Dialog, Request},
    game::game_title,
    settings::{Choice, Feature, Home, Menu, Theme, View},
    text::{Message, message},
};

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

impl Header {
    /// `shown` is the activity that is showing, and `theme` the one that it is shown in.
    pub fn new(shell: &Shell, shown: &dyn Activity, theme: Theme) -> Self {
        let (presentation, context) = (&shell.presentation, &shell.context());
        let (title, fills_document) =
            (game_title(shown.rules(context)), presentation.home != Home::Tag);
        if !presentation.allows(Feature::Tools) {
            return if fills_document { Self::Unseen(title) } else { Self::None };
        }
        let has_other_views = presentation.allows(Feature::OtherViews);
        let has_tab = |&view: &View| {
            has_other_views
                && presentation.offers(view)
                && (view != View::Practice || presentation.has_task)
        };
        let views: Vec<View> = View::TABS.iter().copied().filter(has_tab).collect();
        let current =
            if views.contains(&shell.view()) { shell.view() } else { shell.view().parent() };
        let is_covered = shell.dialog().is_some() || shown.sub_page().is_some();
        let tab = |view| Tab {
            view,
            label: if view == View::Practice { message!(task_untitled) } else { view.label() },
            request: match (view == current, is_covered) {
                (false, _) => Request::Show(view),
                (true, true) => Request::Show(shell.view()),
                (true, false) => Request::ShowList(view),
            },
            is_open: view == current && shell.dialog().is_none(),
        };
        Self::Full {
            title,
            fills_document,
            tabs: views.into_iter().map(tab).collect(),
            menu: match shell.overlay.shows_menu {
                true => MainMenu::Open { languages: Menu::of_languages(presentation.language()) },
                false => MainMenu::Closed,
            },
            dialog: shell.dialog(),
            offers_share: has_other_views && shown.shareable(context).is_some(),
            offers_full_screen: shell.allows_full_screen && theme == Theme::Projector,
        }
    }
}
