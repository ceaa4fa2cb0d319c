//! About how tall an embed is at the snippet's width, so that the article does not jump as it loads.

use super::snippet;
use crate::model::{
    board::{Geometry, WIDTH},
    game::Record,
    settings::{Controls, Opponent, Presentation, Query, QuestionList, Reveal, Setting, View},
};

/// In pixels, as `tests/browser/builder.spec.js` measures them.
pub fn height(view: View, query: &Query, record: &Record, embed: &Presentation) -> usize {
    let controls = embed.controls();
    let header = if controls == Controls::Full { 80 } else { 0 };
    header
        + match view {
            _ if controls != Controls::Full
                && query.read().is_ok_and(|QuestionList(all)| all.len() == 1) =>
            {
                480
            }
            _ if query.has(Setting::Task) => 565,
            View::Play => of_game(record, embed),
            View::Puzzles if query.has(Setting::Puzzle) && controls == Controls::None => {
                snippet::WIDTH
            }
            View::Puzzles if query.has(Setting::Puzzle) => 605,
            View::Learn if query.has(Setting::Lesson) => 565,
            View::Practice => 640,
            View::Explore if controls == Controls::None => 500,
            View::Puzzles | View::Learn | View::Explore | View::Teach => 900,
        }
}

fn of_game(record: &Record, embed: &Presentation) -> usize {
    let scene = record.scene(embed.layout, Opponent::default());
    let drawn = (Geometry::of(&scene).sizes.height / WIDTH * snippet::WIDTH as f64) as usize;
    let is_played = embed.controls() != Controls::None;
    let parts = [
        (true, drawn),
        (scene.straightened.is_some(), if is_played { 115 } else { 10 }),
        (is_played, 95),
        (embed.controls() == Controls::Full, 80),
        (embed.analysis.shows(Reveal::Outcome), if is_played { 150 } else { 50 }),
        (
            is_played && embed.analysis.shows(Reveal::Values),
            45 + 25 * record.board().rows().len().min(9),
        ),
    ];
    parts.iter().filter(|(is_shown, _)| *is_shown).map(|(_, pixels)| pixels).sum()
}
