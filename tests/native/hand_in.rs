//! Hand-in codes: writing them, finding them and marking them.

use crate::common::{class::*, driver::*, *};
use dawsons_kayles::{
    engine::random::Random,
    model::{
        activity::{
            learn::{LearnAction, LearnScreen},
            practice::PracticeAction,
        },
        app::{Action, App, Content},
        homework::{Find, Finder, HandIn},
        question::FirstTry,
        settings::Value,
    },
};

const TASK: &str = "task=outcome:row-5,value:rows-6-3,move:rows-6-4,side:ring-7,win:rows-8-5";

fn teacher() -> App {
    open(&format!("view=marks&{TASK}"))
}

/// The name in each code that is found, and `?` for each damaged one.
fn found(text: &str) -> Vec<String> {
    let name = |find| match find {
        Find::Code(hand_in) => hand_in.name,
        Find::Damaged(_) => "?".into(),
    };
    Finder::all(text).map(name).collect()
}

fn decoded(code: &str) -> HandIn {
    HandIn::of_short_code(&code.replace('-', "")).unwrap()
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
                "view=marks".into(),
            ),
            _ => (format!("{rules}&task={task}"), format!("view=marks&{rules}&task={task}")),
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
    let recorded =
        [include_str!("../release/codes.tsv"), include_str!("../release/e6c2836/codes.tsv")];
    for line in recorded.iter().flat_map(|table| table.lines()) {
        let [link, code, row] = line.split('\t').collect::<Vec<_>>()[..] else { panic!("{line}") };
        assert_eq!(rows(&paste(&mut open(&format!("view=marks&{link}")), code)), [row]);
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
        code.replace('-', "\\-"),
        code.replace("KLS2", "KLSZ"),
        code.replace("KLS2-", ""),
        format!("**{code}**"),
        format!("https://example.org/#hand-in={}", code.replace('-', "")),
    ];
    for gap in ["\n", "\r\n> > ", "=\r\n", "\n\n\t"] {
        texts.extend(
            (1..code.len()).map(|at| format!("Hi\n{}{gap}{}\nBye", &code[..at], &code[at..])),
        );
    }
    for text in texts {
        assert_eq!(found(&text), ["Ана 安娜"], "{text}");
    }
}

#[test]
fn a_code_from_paper_is_read_despite_look_alikes() {
    let good = "KLS1 BQANJ HRVAN NG6ZI BAIAQ GCFEY Y";
    let marked =
        |text: &str| rows(&paste(&mut open("view=marks&task=outcome:row-5,outcome:row-4"), text));
    assert_eq!(marked(good).len(), 1);
    for typed in [
        good.replace("NG6ZI", "NG62I"),
        good.replace("NG6ZI", "NG6Z1"),
        good.replace(' ', "-").replace("KLS1", "KLSI"),
        good.replace(' ', "-").replace("KLS1", "KLSl"),
        good.replace(' ', "\\-"),
    ] {
        assert_eq!(marked(&typed), marked(good), "{typed}");
    }
}

#[test]
fn after_any_one_slip_of_the_finger_a_code_is_read_rightly_or_listed() {
    let (code, other) = (hand_in(TASK, "Ana", &[]), hand_in(TASK, "Ben", &[1]));
    for code in [code.clone(), code.replace('-', " ")] {
        for (at, letter) in code.char_indices().filter(|(_, letter)| letter.is_alphanumeric()) {
            let changed = "AKZ27!".chars().filter(|&it| it != letter).map(String::from);
            for typed in changed.chain([String::new(), format!("{letter}{letter}")]) {
                let text = format!("{}{typed}{}\n{other}", &code[..at], &code[at + 1..]);
                let finds: Vec<Find> = Finder::all(&text).collect();
                let [first, Find::Code(second)] = &finds[..] else { panic!("{text}: {finds:?}") };
                assert_eq!(*second, decoded(&other));
                if let Find::Code(first) = first {
                    assert_eq!(*first, decoded(&code.replace(' ', "-")), "{text}");
                }
            }
        }
    }
}

#[test]
fn a_damaged_code_is_listed_with_the_words_before_it() {
    let code = hand_in(TASK, "Ana", &[]);
    let text = format!(
        "[18:02] Di: {}\nCy wrote\n{}\n{code}",
        &code[..28],
        code[..40].replace("KLS2", "KLS3")
    );
    let book = paste(&mut teacher(), &text);
    assert_eq!(report(&book), "Added 1. Damaged, so ask again: 2.");
    let [cut, newer] = &book.report.damaged.iter().map(english).collect::<Vec<_>>()[..] else {
        panic!()
    };
    assert!(cut.starts_with("“KLS2-") && cut.ends_with("after “[18:02] Di:”."), "{cut}");
    assert!(newer.contains("after “Cy wrote”. It is from a newer version"), "{newer}");
}

#[test]
fn ordinary_words_are_no_damaged_codes() {
    for text in [
        "https://example.org/maths-group-seven-notes-today?x=1",
        "https://example.org/kls1-maths-group/seven-sheet-three-notes",
        "https://example.org/?task=outcome:row-5&task-title=first-class-maths-sheet",
        "kls1-maths-class@example.org",
        "Their words about these tasks might sound quite plain.",
        "Codes begin with KLS2 and come in groups.",
        "12345-67890-12345-67890",
        "Pickles is a cat. Walk slowly.",
    ] {
        assert_eq!(found(text), [""; 0], "{text}");
    }
}

#[test]
fn repeats_count_once_and_attempts_stand_apart() {
    let mut ana = open(TASK);
    finish(&mut ana, |number| number == 3);
    let first = sign(&mut ana, " Ana ");
    ana.update(Action::Practice(PracticeAction::StartAgain));
    finish(&mut ana, |_| false);
    let codes = [hand_in(TASK, "Ben", &[1, 3]), sign(&mut ana, "Ana"), first.clone(), first];
    let book = paste(&mut teacher(), &codes.join(" "));
    assert_eq!(rows(&book), ["Ana 1 11011", "Ana 2 11111", "Ben 1 01011"]);
    assert_eq!(report(&book), "Added 3. Already here: 1.");
    let table = book.table.unwrap();
    let percents: Vec<_> = table.columns.iter().filter_map(|it| it.percent_right).collect();
    let hardest = table.hardest.clone().unwrap();
    assert_eq!((percents, hardest.index), (vec![50, 100, 0, 100, 100], 2));
    assert_eq!(english(&hardest.mistake.unwrap().0), "2 pupils took 2 and 3.");
}

#[test]
fn two_pupils_of_one_name_with_the_same_answers_are_two_rows() {
    let two_rows = ["Sam 1 11111", "Sam (2) 1 11111"];
    let codes = ["phone", "tablet"].map(|device| hand_in_from(device, TASK, "Sam", &[]));
    assert_eq!(rows(&paste(&mut teacher(), &codes.join("\n"))), two_rows);

    let mut shared = open(TASK);
    let codes = [(); 2].map(|()| {
        finish(&mut shared, |_| false);
        let code = sign(&mut shared, "Sam");
        shared.update(Action::Practice(PracticeAction::ClearForNextPupil));
        code
    });
    assert_eq!(rows(&paste(&mut teacher(), &codes.join("\n"))), two_rows);
}

#[test]
fn a_code_whose_answers_do_not_fit_is_named_and_not_marked() {
    let good = hand_in(TASK, "Ana", &[]);
    let mut forged = HandIn { name: "Eve".into(), ..decoded(&good) };
    forged.tries[2] = FirstTry(vec![99]);
    let book = paste(&mut teacher(), &format!("{good} {}", forged.code()));
    assert_eq!(rows(&book), ["Ana 1 11111"]);
    assert!(english(&book.table.unwrap().notes[0]).ends_with("do not fit the questions: Eve."));
}

#[test]
fn a_name_must_be_seen_and_cannot_turn_its_neighbours_round() {
    let mut pupil = open(TASK);
    finish(&mut pupil, |_| false);
    for (typed, cause) in [
        ("я".repeat(41), "It has 41 characters, and the most is 40."),
        (
            "\u{200b}\u{3164} \u{2800}\u{202e}".into(),
            "Your code appears here when you have typed your name.",
        ),
    ] {
        pupil.update(Action::Practice(PracticeAction::Sign(typed)));
        assert_eq!(english(&score(&pupil).hand_in.unwrap().code.unwrap_err()), cause);
    }
    let code = sign(&mut pupil, "An\u{202e}a");
    let forged = HandIn { name: "\u{202e}Be\u{2067}n".into(), ..decoded(&code) };
    assert_eq!(found(&format!("{code} {}", forged.code())), ["Ana", "Ben"]);
}

#[test]
fn a_pupils_link_holds_the_code_and_not_the_task_and_opens_in_the_book() {
    let mut pupil = open(&format!("{TASK}&share-url=https://example.org/"));
    finish(&mut pupil, |number| number == 2);
    let code = sign(&mut pupil, "Ana").replace('-', "");
    let link = score(&pupil).hand_in.unwrap().link.unwrap();
    assert_eq!(link, format!("https://example.org/#hand-in={code}"));

    let (mut browser, mut app) = (Browser::default(), teacher());
    settle(&mut app);
    browser.save(&mut app);
    let mut app = browser.open(&link);
    assert_eq!(rows(&book(&mut app)), ["Ana 1 10111"]);
    assert!(!app.address().to_string().contains("KLS"));
}

#[test]
fn a_set_and_a_lesson_are_filed_under_their_class() {
    let mut pupil = open("lesson=sums&task-class=7B");
    pass(&mut pupil, 3);
    pupil.update(Action::Learn(LearnAction::Sign("Ana".into())));
    pupil.update(Action::Learn(LearnAction::Show(
        dawsons_kayles::model::activity::learn::LearnPage::HandIn,
    )));
    let Content::Learn(LearnScreen::HandIn(lesson)) = pupil.screen().content else { panic!() };
    let set = hand_in("level=1&seed=q&kind=outcome&task-class=8C", "Ben", &[1]);
    let mut app = open("view=marks");
    paste(&mut app, &format!("{} {set}", lesson.hand_in.code.unwrap()));
    assert_eq!(
        pages(&mut app),
        ["Level 1, set 1, seed q · 8C: Ben 1 0111111111", "Two rows at once · 7B: Ana 1 111"]
    );
}

#[test]
fn a_state_is_restored_only_for_its_own_work_and_only_before_the_pupil_begins() {
    let begun = |link: &str, steps| {
        let mut app = open(link);
        assert_eq!(app.take_report(), None);
        pass(&mut app, steps);
        (app.take_report().map(|grade| grade.state()), app)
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
fn a_tasks_link_is_understood_as_it_arrives() {
    let questions =
        "task=outcome:row-5,value:rows-6-3,move:rows-6-4,side:ring-7,win:rows-8-5,outcome:row-9";
    let link = format!(
        "https://example.org/kayles/?task-title=Week%201&{questions}&game=kayles&view=practice"
    );
    let code = hand_in(&link, "Ana", &[2]);
    let filtered = |link: &str| {
        let url: String = form_urlencoded::byte_serialize(link.as_bytes()).collect();
        format!("https://filter.example.com/?url={url}&data=05%7C02&reserved=0")
    };
    let folded = |link: &str, gap: &str| {
        link.as_bytes().chunks(76).map(String::from_utf8_lossy).collect::<Vec<_>>().join(gap)
    };
    for arrived in [
        format!("Homework: {link}."),
        format!("[Homework]({link})"),
        format!("<{}>", link.replace('&', "&amp;")),
        filtered(&link),
        filtered(&filtered(&link)),
        folded(&link, "\r\n"),
        format!("> {}", folded(&link, "\n> ")),
        folded(&filtered(&link), "\n"),
        folded(&link.replace('=', "=3D"), "=\r\n"),
        link.replace("&game=", "&game=dawsons-chess&task-game="),
        link.replace("side:", "move:rows-3-3,side:"),
        link.replace("side:", "move:row-x,side:"),
    ] {
        let mut app = open("view=marks");
        let waiting = paste(&mut app, &code).table.unwrap();
        assert!(english(&waiting.notes[0]).contains("Paste its link"));
        paste(&mut app, &format!("Dear all\n{arrived}\nThanks"));
        assert_eq!(pages(&mut app), ["Week 1: Ana 1 101111"], "{arrived}");
    }
}
