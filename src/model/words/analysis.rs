//! The analysis in plain words. Below the layer of values, no sentence mentions them.

use super::{WORKING, board::places, list_of, sums::working};
use crate::{
    engine::{Analysis, Board, Game, Move, Outcome, Row, Rules},
    model::{
        choices::Reveal,
        insight::{lone_skittles, marked_rows},
        play::Play,
        record::Player,
        thinking::{analysis_now, outcome_now},
    },
};

impl Outcome {
    pub(crate) fn position(self) -> &'static str {
        if self == Self::P { "a P-position" } else { "an N-position" }
    }
}

/// `sides` is the player to move, and then the other.
pub fn verdict(outcome: Outcome, sides: [Player; 2], is_over: bool) -> String {
    let winner = sides[usize::from(outcome == Outcome::P)].subject();
    format!("{winner} {}: {}", if is_over { "won" } else { "can win" }, outcome.position())
}

/// For a site author, whose readers will be "you".
pub fn who_wins(outcome: Outcome, sides: [Player; 2]) -> String {
    let winner = match sides[usize::from(outcome == Outcome::P)] {
        Player::You => "your reader",
        other => other.phrase(),
    };
    format!("With best play, {winner} wins this board.")
}

/// For a still figure, where nobody is playing.
pub fn caption(analysis: &Analysis, reveal: Reveal) -> String {
    let worth = analysis
        .grundy
        .filter(|_| reveal.shows(Reveal::Sum))
        .map(|value| format!(", worth {value}"))
        .unwrap_or_default();
    let fate = if analysis.outcome == Outcome::P { "loses" } else { "wins" };
    format!("This is {}{worth}: the player to move {fate}.", analysis.outcome.position())
}

/// What the verdict means, and anything special about this board.
pub fn notes(board: &Board, analysis: &Analysis, rules: Rules, reveal: Reveal) -> String {
    let (game, has_moves) = (rules.game, board.has_move(rules));
    let mut notes: Vec<String> = Vec::new();
    if board.is_ring() {
        notes.push(ring(board, rules, if rules.is_misere() { Reveal::Outcome } else { reveal }));
    }
    if !has_moves {
        notes.push("No move is left.".into());
    } else if !reveal.shows(Reveal::Sum) || board.is_ring() || rules.is_misere() {
        notes.push(match analysis.outcome {
            Outcome::P => "Whoever moves next loses, if the other player makes no mistake.".into(),
            Outcome::N => "Whoever moves next can win, by leaving a P-position.".into(),
        });
    } else if analysis.outcome == Outcome::P {
        notes.push("Every column is even, so the nim-sum is 0. Any move spoils that.".into());
    } else {
        notes.push("An odd column gives a 1. Some move makes the nim-sum 0.".into());
    }
    if rules.is_misere() && has_moves {
        let source = if rules.needs_search() {
            "a complete search"
        } else {
            "Sibert and Conway’s solution"
        };
        notes.push(format!("The last move loses, so this comes from {source}."));
    }
    if reveal.shows(Reveal::Values)
        && marked_rows(analysis, game).iter().any(|row| row.letter.is_none())
    {
        notes.push("Rows of equal worth cancel in pairs.".into());
    }
    match lone_skittles(analysis, game)[..] {
        _ if !reveal.shows(Reveal::Values) || !has_moves => {}
        [] => {}
        [place] => notes.push(format!("Skittle {place} stands alone and counts for nothing.")),
        _ => notes.push("Lone skittles count for nothing.".into()),
    }
    if reveal.shows(Reveal::On) && !analysis.winning_moves.is_empty() {
        notes.push("A ★ marks each winning move.".into());
    }
    notes.join(" ")
}

fn ring(board: &Board, rules: Rules, reveal: Reveal) -> String {
    let (game, size) = (rules.game, board.size());
    let left = game.ring_takes(size).map(|taken| match size - taken {
        0 => "nothing".to_string(),
        length if reveal.shows(Reveal::Values) => {
            format!("a row of {length}, worth {}", game.row_value(length))
        }
        length => format!("a row of {length}"),
    });
    let worth = if reveal.shows(Reveal::Values) {
        format!(" So the ring is worth {}.", board.value(game))
    } else {
        String::new()
    };
    format!(
        "A ring is not a row. Every move in it leaves {}.{worth}",
        left.collect::<Vec<_>>().join(", or ")
    )
}

/// "splits into 2 and 5, worth 1 and 0".
fn change(board: &Board, mv: Move, game: Game, with_values: bool) -> String {
    let split = board.split(mv);
    let parts: Vec<usize> =
        [split.left, split.right].into_iter().filter(|&length| length > 0).collect();
    let worth = match with_values {
        true => format!(", worth {}", list_of(parts.iter().map(|&length| game.row_value(length)))),
        false => String::new(),
    };
    let subject = split.row.map_or("The ring".into(), |row| format!("The row of {}", row.length));
    match parts[..] {
        [] => format!("{subject} is gone."),
        [only] => format!("{subject} becomes a row of {only}{worth}."),
        _ => format!("{subject} splits into {}{worth}.", list_of(parts)),
    }
}

/// What a move would do, as far as `reveal` allows. `other` is the player who would answer it.
pub fn preview(board: &Board, mv: Move, rules: Rules, reveal: Reveal, other: Player) -> String {
    let other = if other == Player::Computer { other.phrase() } else { "the other player" };
    let change = change(board, mv, rules.game, reveal.shows(Reveal::Values) && !rules.is_misere());
    if !reveal.shows(Reveal::Sum) {
        return change;
    }
    let after = board.without(mv);
    let Some(outcome) = outcome_now(&after, rules) else { return change };
    let result = match rules.is_misere() {
        true => format!("That leaves {}", outcome.position()),
        false => format!("The nim-sum becomes {}", working(&after, rules.game)),
    };
    match outcome {
        Outcome::P => format!("{change} {result}: a winning move."),
        Outcome::N => format!("{change} {result}, so {other} could then win."),
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Hint {
    pub text: String,
    pub row: Option<Row>,
    pub mv: Option<Move>,
    pub is_last: bool,
}

/// First whether you can win, then which row, then which move.
pub fn hint(play: &Play) -> Option<Hint> {
    let (board, steps) = (play.board(), play.hints());
    if steps == 0 || !play.awaits_person() {
        return None;
    }
    let said = |text: String, is_last| Hint { text, row: None, mv: None, is_last };
    let Some(analysis) = analysis_now(&board, play.record().rules) else {
        return Some(said(WORKING.into(), true));
    };
    let Some(&mv) = analysis.winning_moves.first() else {
        return Some(said(
            "No move wins against perfect play. Keep the board tricky, and hope for a mistake."
                .into(),
            true,
        ));
    };
    let row = board.row_at(mv.first());
    Some(match (steps, row) {
        (1, _) => said("You can win from here.".into(), false),
        (2, None) => {
            said("A ring looks the same all the way round, so start anywhere.".into(), false)
        }
        (2, Some(Row { start, length: 1 })) => {
            Hint { row, ..said(format!("Look at skittle {start}."), false) }
        }
        (2, Some(found)) => {
            let last = board.after(found.start, found.length - 1);
            Hint { row, ..said(format!("Look at the row from {} to {last}.", found.start), false) }
        }
        _ => Hint { row, mv: Some(mv), ..said(format!("Knock down {}.", places(mv)), true) },
    })
}
