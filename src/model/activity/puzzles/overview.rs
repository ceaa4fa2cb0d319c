//! The ladder, as a screen shows it.

use strum::VariantArray;

use super::Puzzle;
use crate::model::{
    activity::Context,
    board::{Dots, thumbnail},
    settings::{Chapter, PuzzleName},
    text::{Message, Offer, message},
};

#[derive(Clone, Debug, PartialEq)]
pub struct Overview {
    pub today: Option<ListedPuzzle>,
    /// The first puzzle that has not been won.
    pub go_on: Option<Offer<PuzzleName>>,
    pub chapters: Vec<ListedChapter>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct ListedChapter {
    pub title: Message,
    pub stars: Message,
    pub puzzles: Vec<ListedPuzzle>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct ListedPuzzle {
    pub name: PuzzleName,
    pub picture: Dots,
    pub stars: usize,
    pub is_next: bool,
}

impl Overview {
    pub(super) fn new(context: &Context) -> Self {
        let stars = |name| context.stored.lasting().stars(name);
        let mut rungs = Chapter::VARIANTS.iter().flat_map(|chapter| chapter.rungs());
        let next = rungs.find(|&rung| stars(PuzzleName::Rung(rung)) == 0);
        let listed = |puzzle: Puzzle| {
            let (name, picture) = (puzzle.name(), thumbnail(puzzle.step()?.board));
            Some(ListedPuzzle {
                name,
                picture,
                stars: stars(name),
                is_next: next.map(Puzzle::Rung) == Some(puzzle),
            })
        };
        let chapter = |(number, chapter): (usize, &Chapter)| {
            let puzzles: Vec<_> = chapter.rungs().map(Puzzle::Rung).filter_map(listed).collect();
            let earned: usize = puzzles.iter().map(|puzzle| puzzle.stars).sum();
            ListedChapter {
                title: message!(puzzle_chapter_heading, number, title = chapter.title()),
                stars: message!(puzzle_chapter_stars, earned, most = 3 * puzzles.len()),
                puzzles,
            }
        };
        let today = context.today.map(Puzzle::Day).and_then(listed);
        Self {
            today: today.map(|day| ListedPuzzle { name: PuzzleName::Today, ..day }),
            go_on: next.map(|rung| {
                Offer::new(message!(puzzle_go_on, number = rung.number()), PuzzleName::Rung(rung))
            }),
            chapters: (1..).zip(Chapter::VARIANTS).map(chapter).collect(),
        }
    }
}
