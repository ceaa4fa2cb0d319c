//! About how tall an embed is at the snippet's width, so that the article does not jump as it loads.

use crate::model::{
    board::{Geometry, WIDTH},
    game::GameRecord,
    homework::WrittenTask,
    settings::{Controls, Looks, Opponent, Reveal, View},
    shell::{Embed, Room},
};

/// The width, in pixels, that a snippet's height is worked out for.
const SNIPPET_WIDTH: usize = 448;

/// In pixels, as `tests/browser/builder.spec.js` measures them.
pub fn room(Embed { route, game, .. }: &Embed) -> Room {
    let (embed, controls) = (&route.looks, route.looks.controls.unwrap_or(Controls::Minimal));
    let header = if controls == Controls::Full { 80 } else { 0 };
    let (drawn, fixed) = match route.common.view {
        _ if controls != Controls::Full
            && WrittenTask::new(route.task.clone()).listed().len() == 1 =>
        {
            (0, 480)
        }
        _ if route.has_task() => (0, 565),
        View::Play => game.as_ref().map(|record| of_game(record, embed)).unwrap_or_default(),
        View::Puzzles if route.puzzles.puzzle.is_some() => {
            (SNIPPET_WIDTH, if controls == Controls::None { 0 } else { 157 })
        }
        View::Learn if route.learn.lesson.is_some() => (0, 565),
        View::Practice => (0, 640),
        View::Explore if controls == Controls::None => (0, 500),
        _ => (0, 900),
    };
    Room { width: SNIPPET_WIDTH, drawn, fixed: header + fixed }
}

fn of_game(record: &GameRecord, embed: &Looks) -> (usize, usize) {
    let scene = record.scene(embed.layout, Opponent::Perfect);
    let drawn = (Geometry::of(&scene).sizes.height / WIDTH * SNIPPET_WIDTH as f64) as usize;
    let is_played = embed.controls != Some(Controls::None);
    let parts = [
        (scene.is_straight(), if is_played { 115 } else { 10 }),
        (is_played, 95),
        (embed.controls == Some(Controls::Full), 80),
        (embed.analysis.shows(Reveal::Outcome), if is_played { 150 } else { 50 }),
        (
            is_played && embed.analysis.shows(Reveal::Values),
            45 + 25 * record.board().rows().len().min(9),
        ),
    ];
    (drawn, parts.iter().filter(|(is_shown, _)| *is_shown).map(|(_, pixels)| pixels).sum())
}
