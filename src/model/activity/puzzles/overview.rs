//! Where Puzzles opens: the puzzle to go on with, this week's, and the ladder.

use strum::VariantArray;
use time::Date;

use super::Puzzle;
use crate::model::{
    activity::Context,
    board::{BoardScreen, Scene, Thumbnail},
    settings::{Chapter, Layout, PuzzleName, Rung},
    store::Item,
    text::{Message, message},
};

const DAYS: usize = 7;
pub const MOST_STARS: usize = 3;

#[derive(Clone, Debug, PartialEq)]
pub struct Overview {
    /// There is none once the whole ladder is won.
    pub go_on: Option<GoOn>,
    /// It ends with today.
    pub week: Vec<ListedDay>,
    pub chapters: Vec<ListedChapter>,
    /// A person has come here from a puzzle of the ladder.
    pub is_resumed: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct GoOn {
    pub rung: Rung,
    pub picture: BoardScreen,
    pub label: Message,
}

#[derive(Clone, Debug, PartialEq)]
pub struct ListedDay {
    pub name: PuzzleName,
    pub label: Message,
    /// For screen readers.
    pub spoken: Message,
    pub is_won: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct ListedChapter {
    pub title: Message,
    pub earned: usize,
    pub most: usize,
    pub puzzles: Vec<ListedPuzzle>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct ListedPuzzle {
    pub rung: Rung,
    pub picture: Thumbnail,
    pub stars: usize,
    pub is_current: bool,
}

impl Overview {
    /// `left` is the puzzle of the ladder that was open last.
    pub(super) fn new(left: Option<Rung>, context: &Context) -> Self {
        let stored = context.stored.lasting();
        let next = next_rung(left, stored);
        let listed = |rung| {
            Some(ListedPuzzle {
                rung,
                picture: Thumbnail::of(Puzzle::Rung(rung).step()?.board),
                stars: stored.stars(PuzzleName::Rung(rung)),
                is_current: next.or(left) == Some(rung),
            })
        };
        let chapter = |(number, chapter): (usize, &Chapter)| {
            let puzzles: Vec<_> = chapter.rungs().filter_map(listed).collect();
            ListedChapter {
                title: message!(puzzle_chapter_heading, number, title = chapter.title()),
                earned: puzzles.iter().map(|puzzle| puzzle.stars).sum(),
                most: MOST_STARS * puzzles.len(),
                puzzles,
            }
        };
        Self {
            go_on: next.and_then(go_on),
            week: context.today.map(|today| week(today, stored)).unwrap_or_default(),
            chapters: (1..).zip(Chapter::VARIANTS).map(chapter).collect(),
            is_resumed: left.is_some(),
        }
    }
}

/// The first that has not been won, from where the player was last, and then from the start.
fn next_rung(left: Option<Rung>, stored: &Item) -> Option<Rung> {
    let from =
        left.or_else(|| stored.won_puzzles().find_map(PuzzleName::rung)).map_or(1, Rung::number);
    let mut rungs = (from..=Rung::LAST).chain(1..from).filter_map(Rung::new);
    rungs.find(|&rung| stored.stars(PuzzleName::Rung(rung)) == 0)
}

fn go_on(rung: Rung) -> Option<GoOn> {
    let board = Puzzle::Rung(rung).step()?.board;
    let scene = Scene { is_large: true, ..Scene::still(board, Layout::Line) };
    Some(GoOn {
        rung,
        picture: BoardScreen::thumbnail(message!(board_name), scene),
        label: message!(puzzle_go_on, number = rung.number()),
    })
}

fn week(today: Date, stored: &Item) -> Vec<ListedDay> {
    let listed = |date: Date| {
        let stars = stored.stars(PuzzleName::Day(date));
        let day = if date == today { 0 } else { usize::from(date.weekday().number_from_monday()) };
        let (name, title) = match date == today {
            true => (PuzzleName::Today, message!(puzzle_today)),
            false => (PuzzleName::Day(date), Puzzle::Day(date).title()),
        };
        let label = message!(puzzle_weekday, day);
        let spoken =
            label.clone().then(title).then((stars > 0).then(|| message!(puzzle_stars, stars)));
        ListedDay { name, label, spoken, is_won: stars > 0 }
    };
    let days: Vec<_> =
        std::iter::successors(Some(today), |date| date.previous_day()).take(DAYS).collect();
    days.into_iter().rev().map(listed).collect()
}
