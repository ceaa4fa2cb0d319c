//! Rows 0 to 12, for a class to fill in and then check.

use super::series::Series;
use crate::{
    engine::{Nimber, Outcome, Rules},
    model::{
        game::outcome_now,
        question::Verdict,
        settings::Chart,
        text::{Message, message},
    },
};

const ROWS: usize = 13;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BlankAction {
    /// Moves one row on to its next guess.
    Guess(usize),
    Check,
    Clear,
}

/// What is written in both charts: a value, or 0 for P and 1 for N.
#[derive(Clone, Debug, Default)]
pub struct Guesses {
    written: [[Option<u32>; ROWS]; 2],
    /// The marks are shown only for the chart and the rules that were checked.
    checked: Option<(Chart, Rules)>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct BlankChart {
    pub task: Message,
    pub rows: Vec<BlankRow>,
    pub score: Option<Message>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct BlankRow {
    pub length: usize,
    pub written: Message,
    pub mark: Option<Verdict>,
}

impl Guesses {
    pub fn update(&mut self, action: BlankAction, chart: Chart, rules: Rules) {
        let written = &mut self.written[usize::from(chart == Chart::BlankValues)];
        match action {
            BlankAction::Guess(row) => {
                // One value more than is needed, so that the choices do not give the largest away.
                let largest = (0..ROWS).map(|row| right_guess(row, chart, rules)).fold(0, u32::max);
                let last = if chart == Chart::BlankValues { largest + 1 } else { 1 };
                if let Some(guess) = written.get_mut(row) {
                    *guess = Some(guess.map_or(0, |guess| guess + 1)).filter(|&next| next <= last);
                }
            }
            BlankAction::Clear => *written = Default::default(),
            BlankAction::Check => {}
        }
        self.checked = (action == BlankAction::Check).then_some((chart, rules));
    }

    pub fn screen(&self, chart: Chart, rules: Rules) -> BlankChart {
        let (of_values, is_checked) =
            (chart == Chart::BlankValues, self.checked == Some((chart, rules)));
        let row = |(length, guess): (usize, &Option<u32>)| BlankRow {
            length,
            written: match guess.map(Nimber) {
                Some(value) if of_values => Message::verbatim(value),
                Some(value) => Message::verbatim(Outcome::of(value).letter()),
                None => message!(question_unknown),
            },
            mark: guess.filter(|_| is_checked).map(|guess| {
                match guess == right_guess(length, chart, rules) {
                    true => Verdict::Right,
                    false => Verdict::Wrong,
                }
            }),
        };
        let rows: Vec<_> =
            self.written[usize::from(of_values)].iter().enumerate().map(row).collect();
        let [right, wrong, blank] = [Some(Verdict::Right), Some(Verdict::Wrong), None]
            .map(|mark| rows.iter().filter(|row| row.mark == mark).count());
        BlankChart {
            task: if of_values { message!(blank_values) } else { message!(blank_outcomes) },
            rows,
            score: is_checked.then(|| message!(blank_score, right, wrong, blank)),
        }
    }
}

fn right_guess(row: usize, chart: Chart, rules: Rules) -> u32 {
    if chart == Chart::BlankValues {
        return rules.game.row_value(row).0;
    }
    let board = Series { of_rings: false, rules }.judged_board(row as u64);
    u32::from(board.and_then(|board| outcome_now(&board, rules)) == Some(Outcome::N))
}
