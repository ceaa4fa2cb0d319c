//! The controls around a game, and which of them can be used now.

use super::{Hint, Play};
use crate::{
    engine::{Board, BoardSpec},
    model::{
        activity::Context,
        settings::{Choice, Feature, Menu, Reveal},
        text::{Message, message},
    },
};

#[derive(Clone, Debug, PartialEq)]
pub enum MainControls {
    Game(GameButtons),
    SetUp(SetUpControls),
}

#[derive(Clone, Debug, PartialEq)]
pub struct GameButtons {
    /// A minimal board has neither New game nor Redo.
    pub is_minimal: bool,
    pub can_undo: bool,
    pub can_redo: bool,
    pub can_restart: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct SetUpControls {
    pub notation: String,
    pub size: SizeControl,
    pub can_undo: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct SizeControl {
    pub size: usize,
    pub range: (usize, usize),
    pub can_shrink: bool,
    pub can_grow: bool,
}

/// The board, the opponent and the help.
#[derive(Clone, Debug, PartialEq)]
pub struct Choices {
    pub size: SizeControl,
    pub is_ring: bool,
    pub is_deal: bool,
    pub help: Help,
}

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

impl Play {
    pub(super) fn main_controls(&self, context: &Context) -> MainControls {
        let (game, can_undo) = (&self.game, self.game.can_undo());
        if self.is_setting_up(context) {
            let notation = game.record().pinned_start().to_string();
            return MainControls::SetUp(SetUpControls {
                notation,
                size: self.size(context),
                can_undo,
            });
        }
        MainControls::Game(GameButtons {
            is_minimal: !context.allows(Feature::Tools),
            can_undo,
            can_redo: game.can_redo(),
            can_restart: game.last_move().is_some(),
        })
    }

    pub(super) fn choices(&self, hint: Option<&Hint>, context: &Context) -> Choices {
        let (record, opponent) = (self.game.record(), self.game.chosen_opponent());
        let shows_analysis = context.presentation.analysis.shows(Reveal::Outcome);
        Choices {
            size: self.size(context),
            is_ring: record.start().is_ring(),
            is_deal: matches!(record.source, BoardSpec::Deal(_)),
            help: match context.allows(Feature::Advice) {
                true => Help::Open {
                    opponent: Menu::of(opponent),
                    can_hint: self.game.awaits_person() && hint.is_none_or(|hint| hint.has_more),
                    shows_analysis,
                    toggled: if shows_analysis { Reveal::Off } else { self.last_layer },
                },
                false => Help::Locked(message!(play_opponent_is, opponent = opponent.label())),
            },
        }
    }

    fn size(&self, context: &Context) -> SizeControl {
        SizeControl {
            size: self.game.board().size(),
            range: (Board::MIN_PLACES, self.game.rules().most_places()),
            can_shrink: self.resized(false, context).is_some(),
            can_grow: self.resized(true, context).is_some(),
        }
    }
}
