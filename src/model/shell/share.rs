//! The Share dialog.

use super::{Builder, Sharing, snippet};
use crate::model::{
    activity::Subject,
    question::Picture,
    settings::{Feature, Query, Setting},
    text::Message,
};

#[derive(Clone, Debug, PartialEq)]
pub struct ShareDialog {
    pub subject: SharedThing,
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
pub enum SharedThing {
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

impl ShareDialog {
    pub fn new(sharing: &Sharing, picture: Option<Picture>) -> Self {
        let (query, may_copy) = (sharing.link(), sharing.presentation.allows(Feature::Copying));
        Self {
            attributes: may_copy.then(|| snippet::attributes(&query)),
            offers_package: may_copy && matches!(sharing.subject, Subject::Work(_)),
            subject: match &sharing.subject {
                Subject::Game(..) => SharedThing::Game { with_moves: sharing.choices.with_moves },
                Subject::Work(words) | Subject::Page(words) => SharedThing::Other(words.clone()),
            },
            lock: sharing.may_lock().then_some(sharing.choices.locks),
            fixes_language: sharing.route.looks.language.is_some(),
            is_local: sharing.page.is_some_and(is_loopback),
            way: match sharing.page {
                _ if sharing.shows_builder() => {
                    WayToShare::Embed(Box::new(Builder::new(sharing, picture.is_some())))
                }
                Some(page) => WayToShare::Link(query.link(page)),
                None => WayToShare::Notation(notation(&query, sharing.game().is_some())),
            },
            // The builder has a picture of its own.
            picture: picture.filter(|_| !sharing.shows_builder()),
        }
    }
}

/// Every setting that says what is shared, for a person to read.
fn notation(query: &Query, is_a_game: bool) -> String {
    // A game's board is written out, so its seed says nothing.
    let seed: &[Setting] = if is_a_game { &[Setting::Seed] } else { &[] };
    let settings = query.clone().without(&[Setting::Lang, Setting::Layout]).without(seed);
    let pairs = settings.iter().map(|(setting, text)| format!("{}={text}", setting.name()));
    pairs.collect::<Vec<_>>().join(" ")
}

fn is_loopback(page: &str) -> bool {
    let host = page.split_once("://").map_or(page, |(_, rest)| rest);
    let rests = ["localhost", "127.0.0.1", "[::1]"].map(|name| host.strip_prefix(name));
    rests.into_iter().flatten().any(|rest| rest.is_empty() || rest.starts_with([':', '/']))
}
