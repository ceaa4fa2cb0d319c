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
    Full(FullHeader),
}

#[derive(Clone, Debug, PartialEq)]
pub struct FullHeader {
    pub title: Message,
    /// Only a page has landmarks and a first-level heading of its own.
    pub fills_document: bool,
    pub tabs: Vec<Tab>,
    /// The choice of languages, while the menu is open.
    pub menu: Option<Menu>,
    pub dialog: Option<Dialog>,
    pub offers_share: bool,
    pub offers_full_screen: bool,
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
        let tabs = [shown.other_tab(), Some(shell.view())].into_iter().flatten();
        let current = tabs.chain([shell.view().parent()]).find(|it| views.contains(it));
        let is_covered = shell.dialog().is_some() || shown.sub_page().is_some();
        let tab = |view| Tab {
            view,
            label: if view == View::Practice { message!(task_untitled) } else { view.label() },
            request: match (Some(view) == current, is_covered) {
                (false, _) => Request::Show(view),
                (true, true) if shown.other_tab().is_none() => Request::Show(shell.view()),
                (true, _) => Request::ShowList(view),
            },
            is_open: Some(view) == current && shell.dialog().is_none(),
        };
        Self::Full(FullHeader {
            title,
            fills_document,
            tabs: views.into_iter().map(tab).collect(),
            menu: shell.overlay.shows_menu.then(|| Menu::of_languages(presentation.language())),
            dialog: shell.dialog(),
            offers_share: has_other_views && shown.shareable(context).is_some(),
            offers_full_screen: shell.around.allows_full_screen && theme == Theme::Projector,
        })
    }
}
