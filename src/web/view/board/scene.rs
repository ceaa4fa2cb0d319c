use crate::{
    engine::{Analysis, Board, Move, Row, Rules},
    model::{
        aim::{Spot, Target, targets},
        choices::{Layout, Reveal},
        insight::{MarkedRow, lone_skittles, marked_rows},
        play::Play,
        record::{Player, Record},
    },
};

/// All that is drawn on a board, apart from what is being pointed at.
#[derive(Clone, PartialEq)]
pub struct Scene {
    pub board: Board,
    /// The board whose rows are drawn straight. It is an earlier one, so that nothing slides about.
    pub frame: Option<Board>,
    /// Empty when it is not a person's turn.
    pub targets: Vec<Target>,
    /// Targets stand and remove skittles, and are not moves.
    pub is_editing: bool,
    pub last_move: Option<(Move, Player)>,
    pub lit_reply: Option<Move>,
    /// Whether one gap pulses, to show a newcomer where to click.
    pub pulses: bool,
    pub rows: Vec<MarkedRow>,
    pub dimmed: Vec<usize>,
    pub hinted_row: Option<Row>,
    /// Where to click for a winning move.
    pub stars: Vec<Spot>,
    /// Whether the stars are those of `analysis=on`, which scripts may read.
    pub tells_scripts: bool,
}

impl Scene {
    /// A board to look at.
    pub fn still(board: Board, layout: Layout) -> Self {
        Self {
            board,
            frame: (layout == Layout::Line && !board.is_ring()).then_some(board),
            targets: Vec::new(),
            is_editing: false,
            last_move: None,
            lit_reply: None,
            pulses: false,
            rows: Vec::new(),
            dimmed: Vec::new(),
            hinted_row: None,
            stars: Vec::new(),
            tells_scripts: false,
        }
    }

    pub fn of_record(record: &Record, layout: Layout) -> Self {
        let first_broken = record.board_after(usize::from(record.start().is_ring()));
        Self { board: record.board(), ..Self::still(first_broken, layout) }
    }

    pub fn of(play: &Play, layout: Layout) -> Self {
        Self {
            targets: if play.awaits_person() {
                targets(&play.board(), play.record().rules)
            } else {
                Vec::new()
            },
            last_move: play.last_move(),
            lit_reply: play.lit_reply(),
            ..Self::of_record(play.record(), layout)
        }
    }

    pub fn star(&mut self, moves: &[Move], rules: Rules) {
        let winning = targets(&self.board, rules).into_iter().filter(|(_, mv)| moves.contains(mv));
        self.stars.extend(winning.map(|(spot, _)| spot));
    }

    /// Whether skittles and the gaps between them both play moves, so each has half the room.
    pub fn is_dense(&self) -> bool {
        let has = |wanted: bool| {
            self.targets.iter().any(|(spot, _)| matches!(spot, Spot::Gap(_)) == wanted)
        };
        has(true) && has(false)
    }

    pub fn mark(&mut self, analysis: &Analysis, rules: Rules, reveal: Reveal) {
        let game = rules.game;
        if reveal.shows(Reveal::Values) {
            self.rows = marked_rows(analysis, game);
        }
        if reveal.shows(Reveal::Outcome) {
            self.dimmed = lone_skittles(analysis, game);
        }
        if reveal.shows(Reveal::On) {
            self.star(&analysis.winning_moves, rules);
            self.tells_scripts = true;
        }
    }
}
