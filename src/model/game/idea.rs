//! Why a board is lost for the player to move, in ideas that need no numbers.

use strum::IntoStaticStr;

use crate::{
    engine::{Board, Game, Nimber, Row, Rules},
    model::{
        board::RowGroup,
        text::{Message, message},
    },
};

/// More groups than this are marked, but not told one by one.
const MOST_TOLD: usize = 2;

/// Why some rows, taken together, change nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Reason {
    /// Two rows are equal.
    Copy,
    /// One row lasts exactly two moves, however it is played.
    TwoMoves,
    /// One row has an answer to every move.
    Idle,
    /// Two different rows last one move each.
    OneEach,
    /// Two different rows are worth the same.
    Cancel,
    /// Three or more rows cancel only all together.
    Several,
}

/// Why a P-position is lost: its rows that have a move, in groups that each change nothing.
#[derive(Clone, Debug, PartialEq)]
pub struct Idea(pub Vec<(Reason, Vec<Row>)>);

impl Idea {
    /// `None` for a ring, for an N-position, and under misère, where rows do not cancel.
    pub fn of(board: &Board, rules: Rules) -> Option<Self> {
        let game = rules.game;
        if rules.is_misere() || board.is_ring() || board.value(game) != Nimber::ZERO {
            return None;
        }
        let value = |row: &Row| game.row_value(row.length);
        let mut rows: Vec<Row> = board.live_rows(game).collect();
        let twins = pair_off(&mut rows, |one, other| one.length == other.length);
        let (idle, mut rest): (Vec<_>, Vec<_>) =
            rows.into_iter().partition(|row| value(row) == Nimber::ZERO);
        let pairs = pair_off(&mut rest, |one, other| value(one) == value(other));

        let lasting =
            |rows: &[Row], moves| rows.iter().all(|row| always_lasts(row.length, moves, game));
        let twins = twins.into_iter().map(|pair| (Reason::Copy, pair));
        let idle = idle.into_iter().map(|row| {
            (if lasting(&[row], 2) { Reason::TwoMoves } else { Reason::Idle }, vec![row])
        });
        let pairs = pairs
            .into_iter()
            .map(|pair| (if lasting(&pair, 1) { Reason::OneEach } else { Reason::Cancel }, pair));
        let rest = (!rest.is_empty()).then_some((Reason::Several, rest));
        Some(Self(twins.chain(idle).chain(pairs).chain(rest).collect()))
    }

    /// The reason that is hardest to see, which is the one to learn. `None` if no move is left.
    pub fn hardest(&self) -> Option<Reason> {
        self.0.last().map(|(reason, _)| *reason)
    }

    /// What to draw: the rows of each group share a letter.
    pub fn marks(&self) -> Vec<RowGroup> {
        let groups = self.0.iter().enumerate();
        groups
            .flat_map(|(group, (_, rows))| rows.iter().map(move |&row| RowGroup { row, group }))
            .collect()
    }

    pub fn words(&self) -> Message {
        if self.0.len() > MOST_TOLD {
            return message!(idea_many);
        }
        let told = self.0.iter().enumerate().map(|(group, &(reason, _))| {
            message!(idea_group, reason = <&str>::from(reason), letter = RowGroup::letter(group))
        });
        told.collect()
    }

    /// Only the group that holds this row.
    pub fn around(mut self, row: Row) -> Self {
        self.0.retain(|(_, rows)| rows.contains(&row));
        self
    }

    /// Where to answer, once the computer has moved in the first group and so spoilt it.
    pub fn words_once_spoilt(&self) -> Option<Message> {
        let form = match self.0.first()? {
            (Reason::Copy, _) => "copy",
            (_, rows) if rows.len() == 1 => "row",
            _ => "rows",
        };
        Some(message!(idea_spoilt, form, letter = RowGroup::letter(0)))
    }
}

/// Takes out of `rows` every pair that is alike.
fn pair_off(rows: &mut Vec<Row>, are_alike: impl Fn(&Row, &Row) -> bool) -> Vec<Vec<Row>> {
    let (mut pairs, mut single) = (Vec::new(), Vec::<Row>::new());
    for row in rows.drain(..) {
        match single.iter().position(|other| are_alike(other, &row)) {
            Some(index) => pairs.push(vec![single.remove(index), row]),
            None => single.push(row),
        }
    }
    *rows = single;
    pairs
}

/// Whether every way of playing a row takes exactly this many moves.
fn always_lasts(length: usize, moves: usize, game: Game) -> bool {
    let Some(rest) = moves.checked_sub(1) else { return !game.is_live(length) };
    let shared = |left, right| {
        (0..=rest)
            .any(|some| always_lasts(left, some, game) && always_lasts(right, rest - some, game))
    };
    game.is_live(length) && game.cuts(length).all(|cut| shared(cut.left, cut.right))
}
