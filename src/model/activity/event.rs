//! What the page around us is told. Each serialises as docs/reference.md gives it.

use serde::Serialize;
use strum::IntoStaticStr;

use crate::{
    engine::Move,
    model::{
        game::{LiveGame, Player},
        question::QuestionState,
        settings::{Choice, Problem, Value},
        text::Language,
    },
};

/// It serialises as the event's `detail`.
#[derive(Clone, Debug, PartialEq, Serialize, IntoStaticStr)]
#[serde(untagged, rename_all_fields = "camelCase")]
pub enum Event {
    #[strum(serialize = "kayles-move")]
    Moved { r#move: String, player: &'static str, state: GameState },
    #[strum(serialize = "kayles-change")]
    Changed { state: GameState },
    #[strum(serialize = "kayles-end")]
    Ended { winner: &'static str, state: GameState },
    #[strum(serialize = "kayles-error")]
    Failed { setting: &'static str, message: String },
    #[strum(serialize = "kayles-answer")]
    Answered { question: QuestionState },
    #[strum(serialize = "kayles-score")]
    Scored {
        score: usize,
        out_of: usize,
        level: Option<usize>,
        kind: Option<&'static str>,
        set: Option<u64>,
        seed: String,
    },
}

impl Event {
    /// All that is told of the move that has just been made.
    pub fn of_move(mv: Move, player: Player, game: &LiveGame) -> impl Iterator<Item = Self> {
        let state = GameState::of(game);
        let moved =
            Self::Moved { r#move: mv.to_string(), player: player.name(), state: state.clone() };
        let ended = state.winner.map(|winner| Self::Ended { winner, state: state.clone() });
        [moved, Self::Changed { state }].into_iter().chain(ended)
    }

    pub fn name(&self) -> &'static str {
        self.into()
    }
}

/// Programs get their errors in English, whatever is on screen.
impl From<Problem> for Event {
    fn from(Problem { setting, message }: Problem) -> Self {
        Self::Failed { setting: setting.name(), message: Language::english().say(&message) }
    }
}

/// The element's `state`.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct GameState {
    pub board: String,
    pub moves: Vec<String>,
    pub first: &'static str,
    pub opponent: &'static str,
    pub seed: String,
    pub game: String,
    pub ending: &'static str,
    pub current: String,
    pub turn: Option<&'static str>,
    pub winner: Option<&'static str>,
}

impl GameState {
    pub fn of(game: &LiveGame) -> Self {
        let record = game.record();
        Self {
            board: record.pinned_start().to_string(),
            moves: record.moves().iter().map(Move::to_string).collect(),
            first: record.first.name(),
            opponent: game.opponent().name(),
            seed: record.seed.clone(),
            game: record.rules.game.write(),
            ending: record.rules.ending.name(),
            current: record.board().to_string(),
            turn: game.to_move().map(Player::name),
            winner: game.winner().map(Player::name),
        }
    }
}
