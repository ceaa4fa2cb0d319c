use crate::{
    engine::Board,
    model::{game::LiveGame, settings::Reveal},
};

/// What a person has opened beside the game.
#[derive(Clone, Debug, Default)]
pub struct Panels {
    /// The board that "Why?" was asked about. The answer goes away with that board.
    pub asked_why: Option<Board>,
    /// Hints and reasons are given in Grundy values.
    pub shows_numbers: bool,
    pub shows_row_values: bool,
    pub shows_moves: bool,
    /// The last analysis that was shown, which the Analysis button brings back.
    pub last_layer: Option<Reveal>,
}

impl Panels {
    pub fn shows_why(&self, game: &LiveGame) -> bool {
        self.asked_why == Some(game.board()) && game.last_move().is_some()
    }
}
