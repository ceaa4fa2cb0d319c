//! Recordings from a release. A failure here is a broken promise, not a value to update.

mod common;
#[path = "release/engine_program.rs"]
mod engine_program;

use common::driver::*;
use dawsons_kayles::engine::{Board, BoardSpec};

fn recorded(table: &str) -> Vec<(&str, &str)> {
    table.lines().map(|line| line.split_once('\t').unwrap()).collect()
}

#[test]
fn a_program_on_the_engine_prints_the_same() {
    assert_eq!(engine_program::report().unwrap(), include_str!("release/engine_program.txt"));
}

#[test]
fn seeds_give_the_same_deals() {
    for (query, picture) in recorded(include_str!("release/deals.tsv")) {
        assert_eq!(open(query).game().board().to_string(), picture, "{query}");
    }
}

#[test]
fn seeds_give_the_same_questions() {
    for (query, questions) in recorded(include_str!("release/sets.tsv")) {
        let mut app = open(&format!("view=practice&{query}"));
        let asked = std::iter::from_fn(|| {
            let question = app.question()?;
            let board: Board = question.board.parse().unwrap();
            let board =
                if board.is_ring() { BoardSpec::Ring(board) } else { BoardSpec::Rows(board) };
            slip(&mut app);
            go_on(&mut app);
            Some(format!("{}:{board}", question.kind))
        });
        assert_eq!(asked.collect::<Vec<_>>().join(","), questions, "{query}");
    }
}
