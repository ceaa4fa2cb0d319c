//! The one picture of a question: its board, or the figure that its kind draws.

use super::{AnswersSoFar, Attempt, BoardUse, Input, Mirror, Phase, Terms};
use crate::{
    engine::{Ending, Move, Rules, Searches},
    model::{
        board::{BoardScreen, Light, Status},
        figure::{Boxes, Figure, Graph, Pieces},
        game::{LiveGame, Player, picking, status},
        settings::{Presentation, Reveal},
        text::{Message, Offer, message},
    },
};

#[derive(Clone, Debug, PartialEq)]
pub enum Picture {
    /// With a button for its middle.
    Board(Box<BoardScreen>, Option<Offer<Input>>),
    Boxes(Box<BoardScreen>, Boxes),
    Graph(Graph),
    Pieces(Pieces),
}

impl Picture {
    /// A board with nothing to press.
    pub fn still(board: BoardScreen) -> Self {
        Self::Board(Box::new(board.stilled()), None)
    }

    /// The board or the graph, with nothing to press.
    pub fn stilled(self) -> Option<Self> {
        match self {
            Self::Board(board, _) | Self::Boxes(board, _) => Some(Self::still(*board)),
            Self::Graph(_) => Some(self),
            Self::Pieces(_) => None,
        }
    }
}

/// `beside` is what is said with it, whose places must have numbers.
pub(super) fn picture<'a>(
    attempt: &Attempt,
    beside: impl IntoIterator<Item = &'a Message>,
    presentation: &Presentation,
    searches: &Searches,
    searched: Option<u64>,
) -> Picture {
    let (question, so_far) = (&attempt.step.question(searches), attempt.answers_so_far());
    let drawn = |is_quiet| {
        let mut board =
            board(attempt, &so_far, is_quiet, presentation, searches).searching(searched);
        board.cite(beside);
        board.cited.take_if(|_| presentation.numbers_every_place());
        Box::new(board)
    };
    let is_a_game = matches!(attempt.board_use(), BoardUse::Game(_));
    match question.kind.figure(question, &so_far).filter(|_| !is_a_game) {
        Some(Figure::Graph(graph)) => Picture::Graph(graph),
        Some(Figure::Pieces(pieces)) => Picture::Pieces(pieces),
        Some(Figure::Boxes(boxes)) => Picture::Boxes(drawn(true), boxes),
        None => Picture::Board(drawn(false), offer(attempt)),
    }
}

/// A quiet board says nothing of whose move it is.
fn board(
    attempt: &Attempt,
    so_far: &AnswersSoFar,
    is_quiet: bool,
    presentation: &Presentation,
    searches: &Searches,
) -> BoardScreen {
    let (game, step) = (attempt.game(), &attempt.step);
    let question = &step.question(searches);
    let mut scene = game.scene(step.layout_under(presentation.looks.layout));
    (scene.is_large, scene.has_mirror) = (true, step.mirror.is_some());
    scene.pointed = presentation.looks.marks.on(&scene.board);
    let is_working = question.terms == Terms::Values
        && !is_quiet
        && (so_far.is_judged() || attempt.phase().is_lost());
    if step.shows_values || is_working {
        let normal = Rules::new(game.rules().game, Ending::Normal);
        scene.mark(&searches.solve(&game.board(), normal), normal, Reveal::Values);
    }
    if attempt.gives_moves_away() {
        scene.star(&question.analysis().winning_moves, game.rules());
    }
    if !attempt.takes_moves(searches) || (is_quiet && attempt.board_use() == BoardUse::TryingOut) {
        scene.targets.clear();
    }
    let status = match (attempt.board_use(), picking(game)) {
        (BoardUse::Game(_), _) => status(game),
        (_, Some(detail)) => Status { detail, ..Status::default() },
        _ if is_quiet || so_far.is_solved => Status::default(),
        _ if so_far.is_judged() && !question.board.has_move(question.rules) => {
            Status { headline: message!(graph_end), ..Status::default() }
        }
        (BoardUse::OneMove, None) => Status {
            headline: message!(status_turn, player = Player::You.name()),
            ..Status::default()
        },
        (BoardUse::TryingOut, None) => trying_status(game),
    };
    let mut board = game.screen(presentation.board_name(), scene, status);
    // Moves that are only tried out win nothing.
    if let Some(middle) = &mut board.middle {
        middle.celebrates &= matches!(attempt.board_use(), BoardUse::Game(_));
    }
    if game.last_move().is_none() {
        board.lights.splice(..0, question.kind.lights(question, so_far));
    }
    let shows_image = step.mirror == Some(Mirror::LineAndImage)
        || (step.mirror.is_some() && attempt.has_slipped());
    board.lights.splice(
        ..0,
        mirror_image(game, searches).filter(|_| shows_image).map(|mv| (Light::Hinted, mv)),
    );
    board
}

/// The move that copies the computer's, if all before it have been copied.
fn mirror_image(game: &LiveGame, searches: &Searches) -> Option<Move> {
    let ((mv, Player::Computer), start) = (game.last_move()?, game.record().start()) else {
        return None;
    };
    let image = match start.rows().as_slice() {
        [row] => start.span(
            start.after(row.start, row.length - 1 - start.steps(row.start, mv.last())),
            mv.count(),
        ),
        _ => start.span(start.after(mv.first(), start.size() / 2), mv.count()),
    };
    searches.solve(&game.board(), game.rules()).winning_moves.contains(&image).then_some(image)
}

/// What has happened on a board that is only for trying moves out.
pub fn trying_status(game: &LiveGame) -> Status {
    let tried = || match (game.last_move(), game.to_move(), game.winner()) {
        (None, Some(_), _) => message!(trying_invitation),
        (Some(_), Some(player), _) => message!(trying_turn, player = player.name()),
        (Some(_), _, Some(player)) => message!(trying_winner, player = player.name()),
        _ => Message::default(),
    };
    Status { detail: picking(game).unwrap_or_else(tried), ..Status::default() }
}

fn offer(attempt: &Attempt) -> Option<Offer<Input>> {
    let has_tried =
        attempt.board_use() == BoardUse::TryingOut && attempt.game().last_move().is_some();
    match attempt.phase() {
        Phase::AwaitingStart => {
            Some(Offer::new(message!(play_computer_starts), Input::LetComputerStart))
        }
        Phase::WinThrownAway(..) if !attempt.is_failed() => {
            Some(Offer::new(message!(question_take_back), Input::TakeBack))
        }
        _ => has_tried.then(|| Offer::new(message!(question_put_back), Input::PutBack)),
    }
}
