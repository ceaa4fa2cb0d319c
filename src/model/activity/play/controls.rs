//! The controls of a game, and which of them can be used now.

use super::{Play, PlayAction, dealer::resized_by_one};
use crate::{
    engine::{Board, BoardSpec},
    model::{
        activity::{Context, Dialog, Request},
        game::Hint,
        settings::{Choice, Feature, Menu, Reveal, Setting},
        text::{Message, Offer, message},
    },
};

/// The one row of controls under the board.
#[derive(Clone, Debug, PartialEq)]
pub enum Bar {
    Minimal { can_undo: bool, can_restart: bool, can_deal: bool },
    Full { size: SizeControl, can_undo: bool, help: Help },
    SetUp { size: SizeControl, can_undo: bool },
}

#[derive(Clone, Debug, PartialEq)]
pub struct SizeControl {
    pub size: usize,
    /// It counts skittles on a ring, and places where some are empty.
    pub unit: Message,
    pub range: (usize, usize),
    pub can_shrink: bool,
    pub can_grow: bool,
}

/// The part of the bar with the opponent, Hint and Analysis.
#[derive(Clone, Debug, PartialEq)]
pub enum Help {
    /// There is none, and this names the opponent.
    Locked(Message),
    Open {
        opponent: Menu,
        can_hint: bool,
        shows_analysis: bool,
        /// What the Analysis button sets.
        toggled: Reveal,
    },
}

/// One of the things that wait in the menu.
#[derive(Clone, Debug, PartialEq)]
pub struct MenuItem {
    pub offer: Offer<PlayAction>,
    pub is_enabled: bool,
    /// Given for one that shows and hides something.
    pub is_on: Option<bool>,
}

pub fn bar(play: &Play, hint: Option<&Hint>, context: &Context) -> Bar {
    let (game, can_undo) = (&play.game, play.game.can_undo());
    if !context.allows(Feature::Tools) {
        let can_deal = matches!(game.record().source, BoardSpec::Deal(_));
        return Bar::Minimal { can_undo, can_restart: game.last_move().is_some(), can_deal };
    }
    let (size, opponent) = (size_control(play, context), game.chosen_opponent());
    if play.stage(context).is_setting_up() {
        return Bar::SetUp { size, can_undo };
    }
    let shows_analysis = context.presentation.looks.analysis.needs_analysis();
    let help = match context.allows(Feature::Advice) {
        true => Help::Open {
            opponent: Menu::of(Setting::Opponent, opponent),
            can_hint: game.awaits_person() && hint.is_none_or(|hint| hint.has_more),
            shows_analysis,
            toggled: toggled_analysis(play, context),
        },
        false => Help::Locked(opponent.label()),
    };
    Bar::Full { size, can_undo, help }
}

/// The analysis that the Analysis button sets.
fn toggled_analysis(play: &Play, context: &Context) -> Reveal {
    match context.presentation.looks.analysis.needs_analysis() {
        true => Reveal::Off,
        false => play.panels.last_layer.unwrap_or(Reveal::Outcome),
    }
}

/// Analysis is here too, since a narrow bar has no room for it.
pub fn menu(play: &Play, context: &Context) -> Vec<MenuItem> {
    let item = |label, action| MenuItem {
        offer: Offer::new(label, action),
        is_enabled: true,
        is_on: None,
    };
    let switch = |label, action, is_on| MenuItem { is_on: Some(is_on), ..item(label, action) };
    let analysis = switch(
        message!(play_analysis),
        Request::set(Setting::Analysis, toggled_analysis(play, context)).into(),
        context.presentation.looks.analysis.needs_analysis(),
    );
    let values =
        switch(message!(question_crib), PlayAction::ToggleRowValues, play.panels.shows_row_values);
    let moves = switch(message!(play_moves), PlayAction::ToggleMoves, play.panels.shows_moves);
    let items = [
        Some(MenuItem {
            is_enabled: play.game.can_redo(),
            ..item(message!(play_redo), PlayAction::Redo)
        }),
        context.allows(Feature::Advice).then_some(analysis),
        may_show_row_values(play, context).then_some(values),
        Some(MenuItem { is_enabled: play.game.last_move().is_some(), ..moves }),
        Some(item(message!(rule_title), Request::Open(Dialog::Rule).into())),
    ];
    items.into_iter().flatten().collect()
}

pub fn may_show_row_values(play: &Play, context: &Context) -> bool {
    context.allows(Feature::Advice) && !play.game.rules().is_misere()
}

fn size_control(play: &Play, context: &Context) -> SizeControl {
    let size = play.game.board().size();
    let can_resize = |larger| {
        resized_by_one(play.game.record(), larger, play.stage(context).is_setting_up()).is_some()
    };
    SizeControl {
        size,
        unit: match play.game.record().start().is_ring() {
            true => message!(play_skittles, size),
            false => message!(play_places, size),
        },
        range: (Board::MIN_PLACES, play.game.rules().most_places()),
        can_shrink: can_resize(false),
        can_grow: can_resize(true),
    }
}
