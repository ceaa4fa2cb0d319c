//! Hand-in codes: writing them, finding them and marking them.

mod common;

use common::{class::*, driver::*, *};
use dawsons_kayles::{
    engine::random::Random,
    model::{
        activity::{
            Command, Dialog, Request,
            practice::PracticeAction,
            teach::{Edit, ResultsScreen, TeachAction},
        },
        app::{Action, App},
        homework::{Fault, Found, HandIn, Mark},
        question::FirstTry,
        settings::Value,
    },
};

const TASK: &str = "task=outcome:row-5,value:rows-6-3,move:rows-6-4,side:ring-7,win:rows-8-5";

fn teacher() -> App {
    open(&format!("view=teach&{TASK}"))
}

/// Each row as its name, its attempt and its marks.
fn rows(results: &ResultsScreen) -> Vec<String> {
    let pupils = results.table.iter().flat_map(|table| &table.pupils);
    let marks = |marks: &[Mark]| {
        marks.iter().map(|&it| if it == Mark::Right { '1' } else { '0' }).collect::<String>()
    };
    pupils
        .map(|pupil| format!("{} {} {}", pupil.name, pupil.attempt, marks(&pupil.marks)))
        .collect()
}

fn faults(results: &ResultsScreen) -> Vec<String> {
    results.faults.iter().map(english).collect()
}

#[test]
fn the_teacher_gets_the_marks_that_the_pupil_saw() {
    let mut random = Random::new("class", "");
    let (mut right, mut wrong) = (0, 0);
    for (round, rules) in all_rules().cycle().take(120).enumerate() {
        let kinds = ["outcome", "value", "move", "side", "win", "side", "win"];
        let task = kinds.map(|kind| format!("{kind}:{}", random_board(&mut random, 18))).join(",");
        let rules = format!("game={}&ending={}", rules.game.write(), rules.ending.write());
        let (link, own) = match round % 5 {
            0 => (
                format!("{rules}&seed=ü{round}&set={}&level={}", round + 1, round % 3 + 1),
                "view=teach".into(),
            ),
            _ => (format!("{rules}&task={task}"), format!("view=teach&{rules}&task={task}")),
        };
        let (mut browser, mut pupil) = (Browser::default(), open(&link));
        while pupil.question().is_some() {
            // Some slips come part-way through a game.
            (0..random.below(3)).for_each(|_| step(&mut pupil));
            pupil = browser.reload(&mut pupil);
            wait(&mut pupil);
            if random.below(2) == 0 || !slip(&mut pupil) {
                solve(&mut pupil);
            }
            go_on(&mut pupil);
        }
        let seen: String =
            score(&pupil).marks.iter().map(|&it| if it { '1' } else { '0' }).collect();
        let results = paste(&mut open(&own), &sign(&mut pupil, "Ana"));
        assert_eq!(rows(&results), [format!("Ana 1 {seen}")], "{link}");
        (right, wrong) = (right + seen.matches('1').count(), wrong + seen.matches('0').count());
    }
    assert!(right > 200 && wrong > 100, "{right} {wrong}");
}

/// Each line is a link, a code, and its row.
#[test]
fn codes_of_version_1_still_open() {
    let recorded = [include_str!("release/codes.tsv"), include_str!("release/e6c2836/codes.tsv")];
    for line in recorded.iter().flat_map(|table| table.lines()) {
        let [link, code, row] = line.split('\t').collect::<Vec<_>>()[..] else { panic!("{line}") };
        assert_eq!(rows(&paste(&mut open(&format!("view=teach&{link}")), code)), [row]);
    }
}

#[test]
fn a_code_is_found_however_it_travelled() {
    let code = hand_in(TASK, "Ана 安娜", &[2]);
    let mut texts = vec![
        format!("[26/12/2026, 18:02] Ana: here it is ({code}). Thanks!"),
        format!("\u{feff}\"Ana\";\"{code}\"\r\n"),
        format!("well-known{code}thank you"),
        code.to_lowercase(),
        code.replace('-', "–"),
        code.replace('-', " "),
        code.replace('-', ""),
        code.replace('O', "0"),
        code.replace('-', "-\u{200b}"),
    ];
    for gap in ["\n", "\r\n> > ", "=\r\n", "\n\n\t"] {
        texts.extend(
            (1..code.len()).map(|at| format!("Hi\n{}{gap}{}\nBye", &code[..at], &code[at..])),
        );
    }
    for text in texts {
        let results = paste(&mut teacher(), &text);
        assert_eq!(
            (rows(&results), faults(&results)),
            (vec!["Ана 安娜 1 10111".into()], vec![]),
            "{text}"
        );
    }
}

#[test]
fn any_one_slip_of_the_finger_is_caught_and_spoils_no_other_code() {
    let (code, other) = (hand_in(TASK, "Ana", &[]), hand_in(TASK, "Ben", &[1]));
    for (at, letter) in code.char_indices().filter(|&(_, letter)| letter != '-') {
        let changed = "AKZ27!".chars().filter(|&it| it != letter).map(String::from);
        for typed in changed.chain([String::new(), format!("{letter}{letter}")]) {
            let text = format!("{}{typed}{}\n{other}", &code[..at], &code[at + 1..]);
            let found = Found::in_text(&text);
            // A letter that is doubled at either end leaves the code itself whole.
            let is_whole = text.contains(&code);
            assert_eq!(
                (found.codes.len(), found.faults.len()),
                if is_whole { (2, 0) } else { (1, 1) },
                "{text}"
            );
            assert_eq!(found.codes.last().unwrap().1.name, "Ben");
        }
    }
    assert_eq!(Found::in_text(&code.replace("KLS1", "KLS2")).faults, [(1, Fault::NewerVersion)]);
}

#[test]
fn repeats_count_once_and_attempts_stand_apart() {
    let mut ana = open(TASK);
    finish(&mut ana, |number| number == 3);
    let first = sign(&mut ana, " Ana ");
    ana.update(Action::Practice(PracticeAction::StartAgain));
    finish(&mut ana, |_| false);
    let codes = [hand_in(TASK, "Ben", &[1, 3]), sign(&mut ana, "Ana"), first.clone(), first];
    let results = paste(&mut teacher(), &codes.join(" "));
    assert_eq!(rows(&results), ["Ana 1 11011", "Ana 2 11111", "Ben 1 01011"]);
    assert_eq!(english(&results.summary), "3 codes found. 1 more was a repeat, and counts once.");
    let table = results.table.unwrap();
    let hardest = table.hardest.clone().unwrap();
    assert_eq!((&table.right, hardest.index), (&vec![1, 2, 0, 2, 2], 2));
    assert_eq!(english(&hardest.mistake.unwrap().0), "2 pupils took 2 and 3.");
}

#[test]
fn a_code_that_is_not_in_the_table_is_listed_with_its_cause() {
    let good = hand_in(TASK, "Ana", &[]);
    let mut forged: HandIn = Found::in_text(&good).codes.remove(0).1;
    forged.tries[2] = FirstTry(vec![99]);
    let others = [
        hand_in("task=move:row-4", "Ben", &[]),
        hand_in("level=2&seed=q", "Cy", &[]),
        forged.code(),
    ];
    let mut app = teacher();
    let results = paste(&mut app, &format!("Di: {}\n{good}\n{}", &good[..30], others.join("\n")));
    assert_eq!(rows(&results), ["Ana 1 11111"]);
    let causes = [
        "Line 1, “Di: KLS1-",
        "from Ben, is for another task.",
        "“Level 2, set 1, seed q”",
        "do not fit",
    ];
    assert_eq!(faults(&results).len(), causes.len());
    for (fault, cause) in faults(&results).iter().zip(causes) {
        assert!(fault.contains(cause), "{fault}");
    }
    teach(&mut app, TeachAction::Mark(results.others[0].action.clone()));
    assert_eq!(rows(&desk(&app).1), ["Cy 1 1111111111"]);
}

#[test]
fn codes_are_marked_after_the_draft_has_changed_and_after_a_reload() {
    let (mut browser, mut app) = (Browser::default(), teacher());
    ask(&mut app, Request::Open(Dialog::Share));
    ask(&mut app, Request::CloseDialog);
    teach(&mut app, Edit::Remove(0));
    paste(&mut app, &hand_in(TASK, "Ana", &[5]));
    assert_eq!(rows(&desk(&browser.reload(&mut app)).1), ["Ana 1 11110"]);
}

#[test]
fn too_much_text_and_too_long_a_name_are_refused() {
    let mut app = teacher();
    paste(&mut app, &hand_in(TASK, "Ana", &[]));
    let results = paste(&mut app, &"x".repeat(5_000_001));
    assert!(english(&results.summary).starts_with("That is more than 5 MB"));
    assert_eq!(rows(&results).len(), 1);

    let mut pupil = open(TASK);
    finish(&mut pupil, |_| false);
    pupil.update(Action::Practice(PracticeAction::Sign("я".repeat(41))));
    assert_eq!(
        english(&score(&pupil).hand_in.unwrap().code.unwrap_err()),
        "It has 41 characters, and the most is 40."
    );
}

#[test]
fn names_stay_text_in_the_spreadsheet() {
    let link = "task=outcome:row-5,move:row-4";
    let names = ["=1+1", "@a;=b", "007", "O\"Neil, <b>", "ليلى"];
    let mut app = open(&format!("view=teach&{link}"));
    paste(
        &mut app,
        &names
            .map(|name| hand_in(link, name, if name == "007" { &[1, 2] } else { &[] }))
            .join("\n"),
    );
    teach(&mut app, TeachAction::DownloadResults);
    let [Command::DownloadText { text, .. }] = &app.take_commands()[..] else { panic!("no file") };
    let lines = [
        "\u{feff}\"Name\",\"Attempt\",\"Score\",\"Out of\",\"Question 1\",\"Question 2\",\"Wrong answer to 1\",\"Wrong answer to 2\"",
        r#""'007",1,0,2,0,0,"N","took 1 and 2""#,
        r#""'=1+1",1,2,2,1,1,"","""#,
        r#""'@a;=b",1,2,2,1,1,"","""#,
        r#""O""Neil, <b>",1,2,2,1,1,"","""#,
        r#""ليلى",1,2,2,1,1,"","""#,
    ];
    assert_eq!(*text, lines.join("\r\n") + "\r\n");
}

#[test]
fn a_state_is_restored_only_for_its_own_work_and_only_before_the_pupil_begins() {
    let begun = |link: &str, steps| {
        let mut app = open(link);
        assert_eq!(app.take_report(), None);
        pass(&mut app, steps);
        (app.take_report().map(|standing| standing.state()), app)
    };
    for link in [TASK, "seed=a&level=1", "lesson=p-and-n"] {
        let state = begun(link, 2).0.unwrap();
        let foreign = begun("task=move:row-4,move:row-6", 1).0.unwrap();
        for (state, steps, number) in [
            (state.clone(), 0, 3),
            (state.clone(), 1, 2),
            (foreign, 0, 1),
            (state.replace("version=1", "version=2"), 0, 1),
        ] {
            let mut app = begun(link, steps).1;
            app.update(Action::Restore(state));
            assert_eq!(
                (app.take_report(), app.question().unwrap().number),
                (None, number),
                "{link}"
            );
        }
    }
}

#[test]
fn a_link_pasted_with_its_codes_marks_them_on_any_computer() {
    let (mut app, code) = (open("view=teach"), hand_in(TASK, "Ana", &[2]));
    assert!(faults(&paste(&mut app, &code))[0].contains("paste that task’s link here too"));
    let chat =
        format!("Homework: https://example.org/?task-title=Week%201&{TASK}&view=practice.\n{code}");
    let results = paste(&mut app, &chat);
    assert_eq!((rows(&results), faults(&results)), (vec!["Ana 1 10111".into()], vec![]));
    assert_eq!(english(&results.table.unwrap().title), "Week 1");
}
