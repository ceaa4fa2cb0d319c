//! The Send dialog.

use super::{Builder, Sharing, snippet};
use crate::model::{
    activity::Subject,
    question::Picture,
    settings::{Feature, Opponent, Query, Setting},
    text::{Message, message},
};

#[derive(Clone, Debug, PartialEq)]
pub struct ShareDialog {
    /// What the link opens.
    pub subject: Message,
    pub shows_more: bool,
    /// Whether a game is sent from its start, where that is a choice.
    pub from_start: Option<bool>,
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
pub enum WayToShare {
    Link(String),
    /// There is no public page to link to.
    Notation(String),
    Embed(Box<Builder>),
}

impl ShareDialog {
    pub fn new(sharing: &Sharing, picture: Option<Picture>) -> Self {
        let (query, may_copy) = (sharing.link(), sharing.presentation.allows(Feature::Copying));
        let is_recording = sharing.shows_builder() && sharing.recording().is_some();
        Self {
            attributes: may_copy.then(|| snippet::attributes(&query)),
            offers_package: may_copy && sharing.is_work(),
            subject: match &sharing.subject {
                Subject::Game(record, opponent) => {
                    match (record.last_move(*opponent), record.turn(*opponent)) {
                        (Some((places, _)), Some(player)) if *opponent == Opponent::Human => {
                            message!(share_turn, places, player = player.name())
                        }
                        (Some(_), _) => message!(share_as_it_stands),
                        (None, _) => message!(share_board),
                    }
                }
                Subject::Work(words) | Subject::Page(words) => words.clone(),
            },
            shows_more: sharing.choices.shows_more,
            from_start: sharing
                .game()
                .filter(|_| !is_recording)
                .map(|_| sharing.choices.from_start),
            lock: sharing.may_lock().then_some(sharing.choices.locks),
            fixes_language: sharing.route.looks.language.is_some(),
            is_local: sharing.page.is_some_and(is_loopback),
            way: match sharing.page {
                _ if sharing.shows_builder() => WayToShare::Embed(Box::new(Builder::new(sharing))),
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
