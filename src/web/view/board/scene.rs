use crate::{
    engine::{Board, Move},
    model::{
        aim::{Target, targets},
        play::Play,
        record::Player,
    },
};

/// All that is drawn on a board, apart from what is being pointed at.
#[derive(Clone, PartialEq)]
pub struct Scene {
    pub board: Board,
    /// Empty when it is not a person's turn.
    pub targets: Vec<Target>,
    pub last_move: Option<(Move, Player)>,
    pub lit_reply: Option<Move>,
    /// Whether one gap pulses, to show a newcomer where to click.
    pub pulses: bool,
}

impl Scene {
    pub fn of(play: &Play) -> Self {
        let board = play.board();
        Self {
            board,
            targets: if play.awaits_person() {
                targets(&board, play.record().rules)
            } else {
                Vec::new()
            },
            last_move: play.last_move(),
            lit_reply: play.lit_reply(),
            pulses: false,
        }
    }
}
