//! Where a value comes from: every move from a row or ring, and the mex of what they leave.

use crate::{
    engine::{Board, Budget, Game, Move, Nimber, Outcome, Rules, Searches, sorting::sort_by_key},
    model::{
        board::Shape,
        text::{Message, message},
    },
};

/// Moves that are mirror images have one line.
#[derive(Clone, Debug, PartialEq)]
pub struct OptionsTable(pub Vec<OptionLine>);

#[derive(Clone, Debug, PartialEq)]
pub struct OptionLine {
    /// The rows on each side of the skittles that are taken.
    pub sides: [usize; 2],
    pub taken: usize,
    pub leaves: Message,
    pub value: Nimber,
    /// The two values that add up to it, if there are two.
    pub parts: Option<[Nimber; 2]>,
    /// Under misère this takes the place of its value.
    pub outcome: Option<Outcome>,
}

impl OptionLine {
    pub fn worth(&self) -> Message {
        if let Some(outcome) = self.outcome {
            return Message::verbatim(outcome.letter());
        }
        match self.parts {
            Some([left, right]) => Message::verbatim(format!("{left} ⊕ {right} = {}", self.value)),
            None => Message::verbatim(self.value),
        }
    }
}

impl OptionsTable {
    pub fn of_row(length: usize, game: Game) -> Self {
        let cuts = game.cuts(length).filter(|cut| cut.left <= cut.right);
        Self(cuts.map(|cut| line([cut.left, cut.right], cut.taken, game)).collect())
    }

    pub fn of_ring(size: usize, game: Game) -> Self {
        Self(game.ring_takes(size).map(|taken| line([0, size - taken], taken, game)).collect())
    }

    /// For moves that have been searched already.
    pub fn judge(&mut self, rules: Rules, searches: &Searches) {
        for line in &mut self.0 {
            line.outcome =
                searches.misere_outcome(&line.sides, rules.game, &mut { Budget::GLANCE }).ok();
        }
    }

    pub fn values(&self) -> Vec<Nimber> {
        self.0.iter().map(|line| line.value).collect()
    }
}

fn line(sides: [usize; 2], taken: usize, game: Game) -> OptionLine {
    let (Shape { form, lengths }, values) =
        (Shape::of_rows(sides.into()), sides.map(|length| game.row_value(length)));
    OptionLine {
        sides,
        taken,
        outcome: None,
        parts: (lengths.len() == 2).then_some(values),
        leaves: message!(options_left, form, lengths),
        value: values.into_iter().sum(),
    }
}

/// How the values that moves leave give a board its own.
pub fn mex_working(left: &[Nimber]) -> Message {
    let Some(largest) = left.iter().map(|value| value.0).max() else {
        return message!(mex_no_move);
    };
    let values: Vec<_> = (0..=largest).map(Nimber).filter(|value| left.contains(value)).collect();
    message!(mex_working, values, mex = Nimber::mex(left))
}

/// One move for each different set of rows that can be left.
pub fn distinct_moves(board: &Board, rules: Rules) -> Vec<Move> {
    first_of_each_kind(board, rules, board.moves(rules))
}

/// Of the moves that leave the same rows, only the first is kept.
pub fn first_of_each_kind(board: &Board, rules: Rules, mut moves: Vec<Move>) -> Vec<Move> {
    let mut seen = std::collections::HashSet::new();
    moves.retain(|&mv| seen.insert(sorted_lengths(&board.without(mv), rules.game)));
    moves
}

/// Of the rows that still have a move. Two boards of rows that agree in these play alike.
pub fn sorted_lengths(board: &Board, game: Game) -> Vec<usize> {
    let mut lengths = board.live_lengths(game);
    sort_by_key(&mut lengths, |&it| it);
    lengths
}
