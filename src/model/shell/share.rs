//! The Share dialog.

use super::{Builder, Shared, Shell, snippet};
use crate::model::{
    question::Picture,
    settings::{Feature, Query, Setting, View},
    text::{Message, message},
};

#[derive(Clone, Debug, PartialEq)]
pub struct ShareDialog {
    pub subject: Subject,
    /// Whether the link is to be locked, where there is a choice.
    pub lock: Option<bool>,
    pub fixes_language: bool,
    /// The address is one that no other computer can open.
    pub is_local: bool,
    pub way: WayToShare,
    /// For the single file, where that and the builder are offered.
    pub attributes: Option<String>,
    /// What is shared has a score, and so can go to a course system.
    pub offers_package: bool,
    pub picture: Option<Picture>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Subject {
    Game { with_moves: bool },
    Other(Message),
}

#[derive(Clone, Debug, PartialEq)]
pub enum WayToShare {
    Link(String),
    /// There is no public page to link to.
    Notation(String),
    Embed(Box<Builder>),
}

impl Shell {
    pub fn share_dialog(&self, shared: &Shared, picture: Option<Picture>) -> ShareDialog {
        let query = self.link_query(shared);
        let is_task = query.has(Setting::Task);
        let may_copy = self.presentation.allows(Feature::Copying);
        let shows_builder = may_copy && self.share.shows_builder;
        ShareDialog {
            attributes: may_copy.then(|| snippet::attributes(&query)),
            offers_package: may_copy
                && (is_task || self.view() == View::Practice || query.has(Setting::Lesson)),
            subject: match self.view() {
                _ if is_task => Subject::Other(message!(share_task)),
                View::Teach | View::Marks => Subject::Other(message!(share_teach)),
                View::Play => Subject::Game { with_moves: self.share.with_moves },
                View::Puzzles => Subject::Other(message!(share_puzzle)),
                View::Learn => Subject::Other(message!(share_lesson)),
                View::Practice => Subject::Other(message!(share_practice)),
                View::Explore => Subject::Other(message!(share_table)),
            },
            lock: self.may_lock(shared).then_some(self.share.locks),
            fixes_language: self.shared_language().is_some(),
            is_local: self.public_page().is_some_and(is_loopback),
            way: match self.public_page() {
                _ if shows_builder => {
                    WayToShare::Embed(Box::new(self.builder(shared, picture.is_some())))
                }
                Some(page) => WayToShare::Link(query.link(page)),
                None => WayToShare::Notation(notation(&query, self.view())),
            },
            // The builder has a picture of its own.
            picture: picture.filter(|_| !shows_builder),
        }
    }
}

/// Every setting that says what is shared, for a person to read.
fn notation(query: &Query, view: View) -> String {
    // A game's board is written out, so its seed says nothing.
    let seed: &[Setting] = if view == View::Play { &[Setting::Seed] } else { &[] };
    let settings = query.clone().without(&[Setting::Lang, Setting::Layout]).without(seed);
    let pairs = settings.iter().map(|(setting, text)| format!("{}={text}", setting.name()));
    pairs.collect::<Vec<_>>().join(" ")
}

fn is_loopback(page: &str) -> bool {
    let host = page.split_once("://").map_or(page, |(_, rest)| rest);
    let rests = ["localhost", "127.0.0.1", "[::1]"].map(|name| host.strip_prefix(name));
    rests.into_iter().flatten().any(|rest| rest.is_empty() || rest.starts_with([':', '/']))
}
