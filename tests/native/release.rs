//! Recordings from a release. A failure here is a broken promise, not a value to update.

#[path = "../release/engine_program.rs"]
mod engine_program;

use crate::common::{class::*, driver::*};
use dawsons_kayles::{
    engine::{Board, BoardSpec},
    model::store::Item,
};

fn recorded(table: &str) -> Vec<(&str, &str)> {
    table.lines().map(|line| line.split_once('\t').unwrap()).collect()
}

#[test]
fn a_program_on_the_engine_prints_the_same() {
    assert_eq!(engine_program::report().unwrap(), include_str!("../release/engine_program.txt"));
}

#[test]
fn seeds_give_the_same_deals() {
    for (query, picture) in recorded(include_str!("../release/deals.tsv")) {
        assert_eq!(open(query).game().board().to_string(), picture, "{query}");
    }
}

#[test]
fn seeds_give_the_same_questions() {
    for (query, questions) in recorded(include_str!("../release/sets.tsv")) {
        // With the changelog's upgrade step.
        let mut app = open(&format!("view=practice&repeats=allowed&{query}"));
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

/// Both items as release e6c2836 left them.
fn first_teachers_browser() -> Browser {
    let items = [
        include_str!("../release/e6c2836/stored.txt"),
        include_str!("../release/e6c2836/work.txt"),
    ];
    Browser::with_items(items.map(|text| Item::read(Some(text)).unwrap()))
}

/// Each line has a link, and the number, length, board and verdict of the question that it showed.
#[test]
fn a_pupils_stored_work_opens_where_it_was_left() {
    let mut browser = first_teachers_browser();
    for (link, shown) in recorded(include_str!("../release/e6c2836/questions.tsv")) {
        let mut app = browser.open(link);
        for app in [browser.reload(&mut app), app] {
            let Some(it) = app.question() else {
                assert_eq!(shown.trim(), "", "{link}");
                continue;
            };
            let verdict = it.verdict.map(|it| format!("{it:?}").to_lowercase()).unwrap_or_default();
            assert_eq!(
                format!("{}\t{}\t{}\t{verdict}", it.number, it.out_of, it.current),
                shown,
                "{link}"
            );
        }
    }
    assert_eq!(browser.items[0], first_teachers_browser().items[0]);
}

#[test]
fn a_teachers_stored_tasks_and_pasted_codes_move_to_the_mark_book_whole() {
    let mut browser = first_teachers_browser();
    browser.is_full = true;
    browser.save(&mut browser.open(""));
    assert_eq!(browser.items, first_teachers_browser().items, "nothing goes before it is saved");

    browser.is_full = false;
    browser.save(&mut browser.open(""));
    assert!(!format!("{browser:?}").contains("dentist"));
    assert_eq!(
        pages(&mut browser.open("view=marks")),
        [
            "Damaged codes: ",
            "From a colleague: Ben 1 11",
            "Kayles: Ірина 1 10",
            "Level 1, set 1, seed exit: Cy 1 1101111111",
            "Two rows at once: Di 1 101",
            "Week 1: Ana 1 10111, Álvaro 1 01110"
        ]
    );
    let desk = desk(&browser.open("teach=builder"));
    assert_eq!((desk.title.as_str(), desk.rows.len()), ("Next week", 2));
    let earlier: Vec<String> =
        desk.earlier[1..].iter().map(|offer| english(&offer.label)).collect();
    assert_eq!(
        earlier,
        ["Kayles (2 questions)", "Week 1 (5 questions)", "From a colleague (2 questions)"]
    );
}
