//! Which game comes next.

use super::Start;
use crate::{
    engine::{
        Board, BoardError, BoardSpec, Rules, SMALLEST_DEAL, Searches,
        notation::text::{excerpt, tidy},
        try_deal,
    },
    model::{
        activity::{Outbox, Seeds},
        board::resized,
        game::{GameRecord, playable, usual_board},
        settings::{First, PlayRoute, Problem, Seed, Setting},
        text::{Message, message},
    },
};

/// Makes the games that may need a new seed.
#[derive(Clone, Debug)]
pub struct Dealer(pub Seeds);

impl Dealer {
    /// The game that a route gives. What cannot be played is left out, and named among the problems.
    pub fn opening(
        &mut self,
        route: &PlayRoute,
        rules: Rules,
        searches: &Searches,
        outbox: &mut Outbox,
    ) -> GameRecord {
        let seed = route.seed.clone().map_or_else(|| self.0.draw(), |Seed(seed)| seed);
        let usual = GameRecord::new(usual_board(rules), rules, &seed, route.first);
        let mut record = match GameRecord::written(
            route.board.unwrap_or(usual.source),
            rules,
            &seed,
            route.first,
            searches,
        ) {
            Ok(record) => record,
            Err(cause) => {
                outbox.add_problem(Problem::naming(Setting::Board, cause));
                return usual;
            }
        };
        // A link pins a deal as its picture. Knowing it again lets New game deal after a reload.
        if let (BoardSpec::Picture(board), Some(_)) = (record.source, &route.seed)
            && try_deal(board.size(), &seed, rules, searches) == Some(board)
        {
            record.source = BoardSpec::Deal(board.size());
        }
        if let Err(cause) = record.replay(&route.moves) {
            outbox.add_problem(Problem::naming(Setting::Moves, cause));
        }
        record
    }

    /// The game that follows `now`, or `None` if that stays.
    pub fn next(
        &mut self,
        start: &Start,
        now: &GameRecord,
        is_setting_up: bool,
        searches: &Searches,
    ) -> Result<Option<GameRecord>, Message> {
        let size = now.board().size();
        // You are first on any new board, because that leaves you the choice of who starts.
        let on_board =
            |source| GameRecord::written(source, now.rules, &now.seed, First::You, searches);
        let mut fresh =
            |source| GameRecord::written(source, now.rules, &self.0.draw(), First::You, searches);
        let next = match start {
            Start::Restart | Start::Rematch(_) => Ok(now.rewound(0)),
            Start::SwapSides => Ok(now.started_by(now.first.swapped())),
            Start::NewGame => fresh(now.source),
            Start::NewRing => {
                fresh(playable(BoardSpec::Ring(Board::nearest_ring(size)), now.rules))
            }
            Start::NewDeal => fresh(BoardSpec::Deal(size.max(SMALLEST_DEAL))),
            Start::Resize { larger } => match resized_by_one(now, *larger, is_setting_up) {
                Some(source) => on_board(source),
                None => return Ok(None),
            },
            Start::TypedSize(text) => match typed_size(text, is_lone_row(now, is_setting_up))? {
                typed if typed == size => return Ok(None),
                typed => on_board(same_kind(now, typed, is_setting_up)?),
            },
            Start::TypedBoard(text) => on_board(text.parse()?),
            Start::OnBoard(source) => on_board(*source),
        };
        next.map(Some)
    }
}

/// The same board under other rules.
pub fn with_rules(
    rules: Rules,
    GameRecord { source, seed, .. }: &GameRecord,
    searches: &Searches,
) -> Result<GameRecord, Message> {
    rules
        .allows(source.size())
        .map_err(|cause| Message::from(cause).then(message!(error_choose_smaller)))?;
    // A deal that the new rules cannot make is no reason to refuse them.
    let begun =
        |source| GameRecord::written(playable(source, rules), rules, seed, First::You, searches);
    begun(*source).or_else(|_| begun(BoardSpec::shortest(usual_board(rules))))
}

/// The board with one place more or fewer, if there can be one.
pub fn resized_by_one(now: &GameRecord, larger: bool, is_setting_up: bool) -> Option<BoardSpec> {
    let size = now.board().size();
    let source = same_kind(now, if larger { size + 1 } else { size - 1 }, is_setting_up).ok()?;
    now.rules.allows(source.size()).is_ok().then_some(source)
}

/// It began as one row and the empty place after it, and so grows and shrinks as a row.
pub fn is_lone_row(now: &GameRecord, is_setting_up: bool) -> bool {
    !is_setting_up && matches!(now.source, BoardSpec::Rows(board) if board.rows().len() == 1)
}

/// A ring for a ring, a row for a row, and a deal for any other board.
fn same_kind(now: &GameRecord, size: usize, is_setting_up: bool) -> Result<BoardSpec, BoardError> {
    let (start, was_dealt) = (now.start(), matches!(now.source, BoardSpec::Deal(_)));
    if is_setting_up {
        resized(start, size).map(BoardSpec::of)
    } else if is_lone_row(now, is_setting_up) {
        Board::of_rows(&[size - 1]).map(BoardSpec::Rows)
    } else if !was_dealt && start.rows().len() == 1 && !Board::ring(size)?.has_move(now.rules) {
        // Where a ring has no move, one row takes its place.
        Board::of_rows(&[size - 1]).map(BoardSpec::Rows)
    } else if was_dealt || (!start.is_ring() && size >= SMALLEST_DEAL) {
        BoardSpec::deal(size)
    } else {
        Board::ring(size).map(BoardSpec::Ring)
    }
}

/// In places.
fn typed_size(text: &str, is_of_a_row: bool) -> Result<usize, Message> {
    match text.parse() {
        _ if is_of_a_row && tidy(text) == "1" => Ok(Board::MIN_PLACES),
        Ok(BoardSpec::Ring(ring)) => Ok(ring.size() + usize::from(is_of_a_row)),
        Ok(BoardSpec::Rows(board)) if board.rows().len() > 1 => {
            Err(message!(error_several_numbers, text = excerpt(text)))
        }
        Err(size @ BoardError::Size(_)) => Err(size.into()),
        _ => Err(BoardError::NotANumber(excerpt(text.trim())).into()),
    }
}
