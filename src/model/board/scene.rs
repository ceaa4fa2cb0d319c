use super::{
    RowGroup, Spot, Target, ValuedRow, dead_rows, lines::Lines, mixed_spots, targets, valued_rows,
};
use crate::{
    engine::{Analysis, Board, BoardSpec, Move, Rules},
    model::settings::{Layout, Reveal},
};

/// All that is on a board, apart from the lights of a move that is being chosen.
#[derive(Clone, Debug, PartialEq)]
pub struct Scene {
    pub board: Board,
    /// The board whose rows are drawn straight. It is an earlier one, so that nothing slides about.
    pub straightened: Option<Board>,
    /// Short straight rows are drawn as large as they can be.
    pub is_large: bool,
    pub has_mirror: bool,
    /// Empty when it is not a person's turn.
    pub targets: Vec<Target>,
    /// Targets stand and remove skittles, and are not moves.
    pub is_editing: bool,
    /// The board that the game began on, and the moves since. Their skittles lie where they fell.
    pub start: Board,
    pub moves: Vec<Move>,
    /// The computer or the second player made the last of them.
    pub last_is_theirs: bool,
    /// Whether one gap pulses, to show a newcomer where to click.
    pub pulses: bool,
    pub rows: Vec<ValuedRow>,
    /// They are drawn where the rows have no values to show.
    pub groups: Vec<RowGroup>,
    pub dimmed: Vec<usize>,
    /// The places and moves that an author points at.
    pub pointed: Vec<Move>,
    /// Where to click for a winning move.
    pub stars: Vec<Target>,
    /// The starred spots that also play a move with no star. Their stars say how many to take.
    pub counted_stars: Vec<Spot>,
    /// Whether the stars are those that `analysis` asks for, which scripts may read.
    pub tells_scripts: bool,
}

/// Where `layout` is `auto`, a question on a board that is written as rows has them straight.
pub fn question_layout(layout: Layout, board: &Board) -> Layout {
    let is_rows = || matches!(BoardSpec::shortest(*board), BoardSpec::Rows(_));
    if layout == Layout::Auto && is_rows() && Lines::fits(board) { Layout::Line } else { layout }
}

impl Scene {
    /// A board to look at.
    pub fn still(board: Board, layout: Layout) -> Self {
        Self {
            board,
            straightened: (layout == Layout::Line && !board.is_ring()).then_some(board),
            is_large: false,
            has_mirror: false,
            targets: Vec::new(),
            is_editing: false,
            start: board,
            moves: Vec::new(),
            last_is_theirs: false,
            pulses: false,
            rows: Vec::new(),
            groups: Vec::new(),
            dimmed: Vec::new(),
            pointed: Vec::new(),
            stars: Vec::new(),
            counted_stars: Vec::new(),
            tells_scripts: false,
        }
    }

    pub fn star(&mut self, moves: &[Move], rules: Rules) {
        let all = targets(&self.board, rules);
        let starred: Vec<Move> =
            self.stars.iter().map(|(_, mv)| mv).chain(moves).copied().collect();
        self.counted_stars = mixed_spots(&starred, &all);
        self.stars = all.into_iter().filter(|(_, mv)| starred.contains(mv)).collect();
    }

    pub fn has_star(&self, mv: Move) -> bool {
        self.stars.iter().any(|&(_, starred)| starred == mv)
    }

    pub fn is_straight(&self) -> bool {
        self.straightened.is_some()
    }

    /// Whether skittles and the gaps between them both play moves, so each has half the room.
    pub fn is_dense(&self) -> bool {
        let is_gap = |(spot, _): &Target| matches!(spot, Spot::Gap(_));
        self.targets.iter().any(is_gap) && !self.targets.iter().all(is_gap)
    }

    pub fn mark(&mut self, analysis: &Analysis, rules: Rules, reveal: Reveal) {
        if reveal.shows(Reveal::Values) && !rules.is_misere() {
            self.rows = valued_rows(self.start, &self.moves, rules.game);
        }
        if reveal.shows(Reveal::Outcome) {
            let dead = dead_rows(analysis, rules.game).into_iter();
            self.dimmed =
                dead.flat_map(|row| self.board.span(row.start, row.length).places()).collect();
        }
        if reveal.marks_moves() {
            self.star(&analysis.winning_moves, rules);
            self.tells_scripts = true;
        }
    }
}
