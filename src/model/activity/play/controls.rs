//! The controls of a game, and which of them can be used now.

use super::{
    Play, PlayAction, Start,
    dealer::{is_lone_row, resized_by_one},
};
use crate::{
    engine::{Board, BoardSpec},
    model::{
        activity::{Context, Dialog, Request},
        game::Hint,
        settings::{Choice, Control, Controls, Feature, Menu, Opponent, Reveal, Setting},
        text::{Message, Offer, message},
    },
};

/// The one row of controls under the board.
#[derive(Clone, Debug, PartialEq)]
pub struct Bar {
    pub items: Vec<BarItem>,
    /// There is a menu too, so a narrow bar may leave some out.
    pub is_full: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub enum BarItem {
    Size(SizeControl),
    Menu(Control, Menu),
    Button(Control, MenuItem),
    /// An opponent that cannot be changed.
    LockedOpponent(Message),
    EndSetUp,
}

#[derive(Clone, Debug, PartialEq)]
pub struct SizeControl {
    pub size: usize,
    /// It counts the skittles of a ring or a lone row, and otherwise places.
    pub unit: Message,
    pub range: (usize, usize),
    pub can_shrink: bool,
    pub can_grow: bool,
}

/// A button, in the bar or in the menu.
#[derive(Clone, Debug, PartialEq)]
pub struct MenuItem {
    pub offer: Offer<PlayAction>,
    pub is_enabled: bool,
    /// Given for one that shows and hides something.
    pub is_on: Option<bool>,
}

impl MenuItem {
    fn new(label: Message, action: impl Into<PlayAction>, is_enabled: bool) -> Self {
        Self { offer: Offer::new(label, action.into()), is_enabled, is_on: None }
    }

    fn switch(label: Message, action: impl Into<PlayAction>, is_on: bool) -> Self {
        Self { is_on: Some(is_on), ..Self::new(label, action, true) }
    }
}

pub fn bar(play: &Play, hint: Option<&Hint>, context: &Context) -> Bar {
    let (controls, is_setting_up) =
        (context.presentation.controls(), play.stage(context).is_setting_up());
    let list = match controls {
        _ if is_setting_up => vec![Control::Size, Control::Undo],
        Controls::Minimal if is_a_deal(play) => [controls.list(), vec![Control::New]].concat(),
        _ => controls.list(),
    };
    let items = list.into_iter().filter_map(|control| item(control, play, hint, context));
    Bar {
        items: items.chain(is_setting_up.then_some(BarItem::EndSetUp)).collect(),
        is_full: controls == Controls::Full,
    }
}

fn item(control: Control, play: &Play, hint: Option<&Hint>, context: &Context) -> Option<BarItem> {
    let (game, opponent) = (&play.game, play.game.chosen_opponent());
    if control.is_an_aid() && !context.allows(Feature::Aids) {
        return (control == Control::Opponent).then(|| BarItem::LockedOpponent(opponent.label()));
    }
    let button = |label, action, is_enabled| {
        BarItem::Button(control, MenuItem::new(label, action, is_enabled))
    };
    Some(match control {
        Control::Size => BarItem::Size(size_control(play, context)),
        Control::Opponent => BarItem::Menu(control, Menu::of(Setting::Opponent, opponent)),
        // Two players settle that themselves.
        Control::First if opponent == Opponent::Human => return None,
        Control::First => BarItem::Menu(control, Menu::of(Setting::First, game.record().first)),
        Control::Undo => button(message!(play_undo), PlayAction::Undo, game.can_undo()),
        Control::Restart => {
            button(message!(play_restart), Start::Restart.into(), game.last_move().is_some())
        }
        Control::Hint => {
            let can_hint = game.awaits_person() && hint.is_none_or(|hint| hint.has_more);
            button(message!(hint_title), PlayAction::Hint, can_hint)
        }
        Control::Analysis => BarItem::Button(control, analysis_switch(play, context)),
        Control::New if context.allows(Feature::Tools) => {
            button(message!(play_new_game), PlayAction::OpenNewGame, true)
        }
        Control::New if is_a_deal(play) => {
            button(message!(play_deal_again), Start::NewGame.into(), true)
        }
        Control::New => button(message!(play_new_game), Start::NewGame.into(), true),
    })
}

fn is_a_deal(play: &Play) -> bool {
    matches!(play.game.record().source, BoardSpec::Deal(_))
}

fn analysis_switch(play: &Play, context: &Context) -> MenuItem {
    let is_on = context.presentation.looks.analysis.needs_analysis();
    let other = if is_on { Reveal::Off } else { play.panels.last_layer.unwrap_or(Reveal::Outcome) };
    MenuItem::switch(message!(play_analysis), Request::set(Setting::Analysis, other), is_on)
}

/// Analysis is here too, since a narrow bar has no room for it.
pub fn menu(play: &Play, context: &Context) -> Vec<MenuItem> {
    let panels = &play.panels;
    let values = MenuItem::switch(
        message!(question_crib),
        PlayAction::ToggleRowValues,
        panels.shows_row_values,
    );
    let moves = MenuItem::switch(message!(play_moves), PlayAction::ToggleMoves, panels.shows_moves);
    let items = [
        Some(MenuItem::new(message!(play_redo), PlayAction::Redo, play.game.can_redo())),
        context.allows(Feature::Advice).then(|| analysis_switch(play, context)),
        may_show_row_values(play, context).then_some(values),
        Some(MenuItem { is_enabled: play.game.last_move().is_some(), ..moves }),
        Some(MenuItem::new(message!(rule_title), Request::Open(Dialog::Rule), true)),
    ];
    items.into_iter().flatten().collect()
}

pub fn may_show_row_values(play: &Play, context: &Context) -> bool {
    context.allows(Feature::Advice) && !play.game.rules().is_misere()
}

fn size_control(play: &Play, context: &Context) -> SizeControl {
    let (record, is_setting_up) = (play.game.record(), play.stage(context).is_setting_up());
    // The empty place after a lone row is not counted.
    let uncounted = usize::from(is_lone_row(record, is_setting_up));
    let size = record.board().size() - uncounted;
    SizeControl {
        size,
        unit: match record.start().skittles() == size {
            true => message!(play_skittles, size),
            false => message!(play_places, size),
        },
        range: (Board::MIN_PLACES - uncounted, record.rules.most_places() - uncounted),
        can_shrink: resized_by_one(record, false, is_setting_up).is_some(),
        can_grow: resized_by_one(record, true, is_setting_up).is_some(),
    }
}
