//! What Puzzles shows.

use super::{
    Overview, Puzzle, Puzzles,
    moral::{how_it_was_lost, moral},
    state::stars,
};
use crate::{
    engine::Rules,
    model::{
        activity::{ActivityScreen, Context},
        board::{BoardScreen, Status},
        game::{Hint, Player, how_to_play, status},
        question::{Answer, Attempt, Picture, Run},
        settings::{Feature, PuzzleName, Query, Setting, Value},
        text::{Message, Offer, message},
    },
};

/// The puzzles up to this one say how to move.
const LAST_INTRODUCED: usize = 3;

#[derive(Clone, Debug, PartialEq)]
pub enum PuzzlesScreen {
    Ladder(Box<Overview>),
    Puzzle(Box<PuzzleScreen>),
    Figure(Box<BoardScreen>),
}

#[derive(Clone, Debug, PartialEq)]
pub struct PuzzleScreen {
    pub name: PuzzleName,
    pub title: Message,
    /// The task, a hint, or what the win showed.
    pub words: Message,
    pub board: BoardScreen,
    /// The board starts round, so it keeps a square to itself.
    pub is_square: bool,
    pub centre: Centre,
    pub can_start_over: bool,
    /// Whether there is a hint to give, where hints are allowed.
    pub can_hint: Option<bool>,
}

/// What stands in the middle of the board.
#[derive(Clone, Debug, PartialEq)]
pub enum Centre {
    Nothing,
    Sides(Vec<Offer<Answer>>),
    /// The way back to where the win was lost.
    GoBack,
    Won(Win),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Win {
    pub stars: usize,
    pub next: Option<PuzzleName>,
    /// A day's result, as a line to send.
    pub result: Option<Message>,
}

impl ActivityScreen for PuzzlesScreen {
    type Of = Puzzles;

    fn new(puzzles: &Puzzles, context: &Context) -> Self {
        let open = puzzles.puzzle(context).and_then(|puzzle| {
            let next = match puzzles.yesterdays(context) {
                Some(_) => Some(PuzzleName::Today),
                None => puzzle.next().map(PuzzleName::Rung),
            };
            screen(puzzle, next, &puzzles.run.get(&puzzle, context), context)
        });
        match open {
            None => Self::Ladder(Box::new(Overview::new(puzzles.left, context))),
            Some(screen) if context.allows(Feature::Playing) => Self::Puzzle(Box::new(screen)),
            Some(screen) => {
                Self::Figure(Box::new(BoardScreen::figure(screen.board.name, screen.board.scene)))
            }
        }
    }

    fn into_picture(self) -> Option<Picture> {
        if let Self::Puzzle(puzzle) = self { Some(Picture::still(puzzle.board)) } else { None }
    }
}

fn screen(
    puzzle: Puzzle,
    next: Option<PuzzleName>,
    run: &Run,
    context: &Context,
) -> Option<PuzzleScreen> {
    let (attempt, (stars, earned)) = (run.attempt()?, award(puzzle, run, context));
    let (game, sides) = (attempt.game(), attempt.choices(context.searches));
    let hint = attempt.hint(context.searches).filter(|_| context.allows(Feature::Aids));
    // A wrong move is played out before anything is said of it, unless a hint is asked for.
    let knows_it_is_lost =
        game.winner() == Some(Player::Computer) || (attempt.phase().is_lost() && hint.is_some());
    let (words, status) = match &hint {
        _ if attempt.is_solved() => {
            (moral(game.record()), Status { detail: earned, ..status(game) })
        }
        _ if knows_it_is_lost && game.winner().is_none() => (
            how_it_was_lost(attempt),
            Status { headline: message!(puzzle_hopeless), ..Status::default() },
        ),
        _ if knows_it_is_lost => (how_it_was_lost(attempt), status(game)),
        _ if !sides.is_empty() => {
            let words =
                hint.as_ref().map_or(message!(puzzle_choose_side), |hint| hint.words.clone());
            (words, Status { headline: message!(puzzle_who_starts), ..Status::default() })
        }
        Some(Hint { words, .. }) => (words.clone(), status(game)),
        None => (task(puzzle, attempt), status(game)),
    };
    let mut scene = game.scene(context.presentation.looks.layout);
    scene.pulses = matches!(puzzle, Puzzle::Rung(rung) if rung.number() == 1);
    if !attempt.takes_moves(context.searches) {
        scene.targets.clear();
    }
    // The focus comes straight to the board, and so that names the puzzle.
    let has_label = context.presentation.looks.label.is_some();
    let name = if has_label { context.presentation.board_name() } else { puzzle.title() };
    let mut board = game.screen(name, scene, status).searching(context.positions_searched);
    if let Some(hint) = hint.as_ref().filter(|_| !knows_it_is_lost) {
        hint.draw_on(&mut board, game);
    }
    board.cite([&words]);
    let is_playing = game.awaits_person() && !attempt.is_solved();
    Some(PuzzleScreen {
        name: puzzle.name(),
        title: puzzle.title(),
        words,
        is_square: attempt.step.board.is_ring(),
        board,
        centre: match sides.is_empty() {
            _ if attempt.is_solved() => Centre::Won(win(puzzle, stars, next, context)),
            _ if knows_it_is_lost => Centre::GoBack,
            true => Centre::Nothing,
            false => Centre::Sides(sides),
        },
        can_start_over: attempt.can_start_over(),
        can_hint: context
            .allows(Feature::Aids)
            .then(|| is_playing && hint.is_none_or(|hint| hint.has_more)),
    })
}

fn task(puzzle: Puzzle, attempt: &Attempt) -> Message {
    let rules = attempt.step.rules;
    let is_new = matches!(puzzle, Puzzle::Rung(rung) if rung.number() <= LAST_INTRODUCED);
    match puzzle {
        _ if is_new || rules != Rules::default() => how_to_play(rules),
        Puzzle::Rung(rung) => message!(puzzle_task)
            .then(message!(puzzle_theme, chapter = <&str>::from(rung.chapter()))),
        Puzzle::Day(_) => message!(puzzle_task),
    }
}

/// The stars to show for a win, and what they are for. A day has one result, which is its best.
fn award(puzzle: Puzzle, run: &Run, context: &Context) -> (usize, Message) {
    let (stars, best) = (stars(puzzle, run), context.stored.lasting().stars(puzzle.name()));
    match puzzle {
        Puzzle::Day(_) if best > stars => (best, message!(puzzle_kept)),
        _ if stars == 3 && run.progress().attempt_number > 1 => {
            (stars, message!(puzzle_earned_again))
        }
        _ => (stars, message!(puzzle_earned, stars)),
    }
}

fn win(puzzle: Puzzle, stars: usize, next: Option<PuzzleName>, context: &Context) -> Win {
    let result = || {
        let link = context
            .public_page
            .map(|page| Query::default().with(Setting::Puzzle, &puzzle.name()).link(page));
        message!(puzzle_result, date = puzzle.name().write(), stars = message!(puzzle_stars, stars))
            .then(link.map(Message::verbatim))
    };
    Win { stars, next, result: matches!(puzzle, Puzzle::Day(_)).then(result) }
}
