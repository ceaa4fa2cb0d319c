//! Trying again the moves that threw away a win.

use super::review::{is_slip, leaders};
use crate::{
    engine::Move,
    model::{
        activity::Context,
        game::{GameRecord, LiveGame},
        question::{Run, RunMode, Step, Terms, kinds::WinningMove},
        settings::Reveal,
        text::message,
    },
};

/// One question for each move that threw away a win. The last comes first: it decided the game.
pub fn second_tries(game: &LiveGame, context: &Context) -> Option<Run> {
    let (record, rules, leaders) = (game.record(), game.rules(), leaders(game, context.searches)?);
    let knows_values =
        context.presentation.looks.analysis.shows(Reveal::Values) && !rules.is_misere();
    let terms = if knows_values { Terms::Values } else { Terms::Plain };
    let step = |(number, &places): (usize, &Move)| {
        let (board, player) =
            (record.board_after(number - 1), record.mover(number - 1, game.opponent()));
        Step {
            say: message!(retry_say, number, player = player.name(), places)
                .then(message!(retry_task)),
            // The board looks as it did in the game.
            layout: Some(context.presentation.looks.layout),
            ..Step::new(&WinningMove, board, rules, terms)
        }
    };
    let slips = (1..).zip(record.moves()).filter(|&(number, _)| is_slip(&leaders, number));
    let mut steps: Vec<Step> = slips.map(step).collect();
    steps.reverse();
    (!steps.is_empty()).then(|| Run::new(steps, &record.seed, RunMode::MayGoOn))
}

/// The move that was found at a second try, and how many of the game's moves come before it.
pub fn found_move(run: &Run, record: &GameRecord) -> Option<(Move, usize)> {
    let attempt = run.attempt().filter(|attempt| attempt.is_solved())?;
    let is_asked = |&moves: &usize| record.board_after(moves) == attempt.step.board;
    attempt.game().last_move().map(|(mv, _)| mv).zip((0..record.moves().len()).find(is_asked))
}
