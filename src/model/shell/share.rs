//! The Share dialog.

use super::{Builder, Shared, Shell, snippet};
use crate::model::{
    settings::{Setting, View},
    text::{Message, message},
};

#[derive(Clone, Debug, PartialEq)]
pub struct ShareDialog {
    pub subject: Subject,
    /// Whether the link is to be locked, where there is a choice.
    pub lock: Option<bool>,
    pub way: WayToShare,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Subject {
    Game { with_moves: bool },
    Other(Message),
}

#[derive(Clone, Debug, PartialEq)]
pub enum WayToShare {
    Link(String),
    /// There is no public page to link to. The attributes are for the single file.
    Notation {
        notation: String,
        attributes: String,
    },
    Embed(Box<Builder>),
}

impl Shell {
    pub fn share_dialog(&self, shared: &Shared) -> ShareDialog {
        let query = self.locked_if_asked(self.shared_query(shared).with(&self.presentation.layout));
        ShareDialog {
            subject: match self.view() {
                View::Play => Subject::Game { with_moves: self.share.with_moves },
                View::Puzzles => Subject::Other(message!(share_puzzle)),
                View::Learn => Subject::Other(message!(share_lesson)),
                View::Practice => Subject::Other(message!(share_practice)),
                View::Explore => Subject::Other(message!(share_table)),
            },
            lock: self.may_lock().then_some(self.share.locks),
            way: match self.public_page() {
                _ if self.share.shows_builder => WayToShare::Embed(Box::new(self.builder(shared))),
                Some(page) => WayToShare::Link(query.link(page)),
                None => {
                    let game = query.clone().only(&[Setting::Board, Setting::Moves]);
                    let pairs =
                        game.iter().map(|(setting, text)| format!("{}={text}", setting.name()));
                    let notation = pairs.collect::<Vec<_>>().join(" ");
                    WayToShare::Notation { notation, attributes: snippet::attributes(&query) }
                }
            },
        }
    }
}
