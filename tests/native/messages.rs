//! The Fluent files against the code. The compiler has already checked each key and argument in Rust.

use std::{fs, path::Path};

use crate::common::{driver::english, *};
use dawsons_kayles::{
    engine::{Board, Ending, Game, Outcome, Rules, analyze},
    model::{
        question::{Answer, Judgement, Kind, Question, Terms, kinds::*},
        settings::*,
        text::Message,
    },
};

fn text_under(path: &Path) -> String {
    if !path.is_dir() {
        return String::from_utf8_lossy(&fs::read(path).unwrap()).into();
    }
    fs::read_dir(path).unwrap().map(|entry| text_under(&entry.unwrap().path())).collect()
}

fn keys() -> Vec<String> {
    let text = text_under(Path::new("locales/en"));
    let starts = text.lines().filter(|line| line.starts_with(char::is_lowercase));
    starts.map(|line| line.split_once(" =").unwrap().0.to_owned()).collect()
}

#[test]
fn every_message_is_used() {
    let code: String = ["src", "static", "scripts/build", "index.html"]
        .map(|path| text_under(Path::new(path)))
        .concat();
    let words: Vec<&str> = code.split(|c: char| !c.is_alphanumeric() && c != '_').collect();
    let unused: Vec<_> = keys().into_iter().filter(|key| !words.contains(&key.as_str())).collect();
    assert_eq!(unused, [""; 0]);
}

#[test]
fn every_key_in_the_scripts_is_a_message() {
    let (scripts, startup) =
        (text_under(Path::new("static")), text_under(Path::new("locales/en/startup.ftl")));
    let calls = ["say(\"", "Failure(\""].into_iter().flat_map(|call| scripts.split(call).skip(1));
    let asked: Vec<&str> = calls.map(|rest| rest.split_once('"').unwrap().0).collect();
    assert!(asked.len() > 5);
    for key in asked {
        assert!(startup.contains(&format!("\n{key} = ")), "{key}");
    }
}

/// A choice that a Fluent file lacks would get the label of the default.
#[test]
fn every_choice_has_a_label_of_its_own() {
    fn check<T: Choice>() {
        let labels = brute::sorted(T::VARIANTS.iter().map(|choice| english(&choice.label())));
        assert!(labels.windows(2).all(|pair| pair[0] != pair[1]), "{labels:?}");
    }
    let checks = [
        check::<Chart>,
        check::<Control>,
        check::<Difficulty>,
        check::<Ending>,
        check::<First>,
        check::<GraphMarks>,
        check::<Layout>,
        check::<Lesson>,
        check::<Opponent>,
        check::<Pace>,
        check::<ReadyTask>,
        check::<Reveal>,
        check::<SetKind>,
        check::<Sound>,
        check::<Theme>,
        check::<View>,
    ];
    checks.iter().for_each(|check| check());
    let names = brute::sorted(famous_games().map(|game| english(&game_name(game))));
    assert!(names.windows(2).all(|pair| pair[0] != pair[1]), "{names:?}");
}

#[test]
fn rust_programs_and_screens_get_the_same_english_for_an_error() {
    fn same(error: impl ToString + Into<Message>) {
        assert_eq!(error.to_string(), english(&error.into()));
    }
    for text in
        ["?", "ring", "ring-x", "ring-5-3", "1", "99999999999", "rows-5-0", "deal-4", "deal-9"]
    {
        same(text.parse::<Board>().unwrap_err());
    }
    for (rules, text) in
        all_rules().flat_map(|rules| ["?", "99", "7", "1-5"].map(|text| (rules, text)))
    {
        same(board("rows-6-4").read_move(text, rules).unwrap_err());
    }
    same(board("rows-6-4").read_move("6-7", Rules::default()).unwrap_err());
    same(analyze(&board("121"), misere(Game::DawsonsChess)).unwrap_err());
}

/// A form that a Fluent file lacks would get the sentence of the default, which is about several rows.
#[test]
fn every_shape_of_board_has_its_own_form_in_each_kind_of_feedback() {
    let kinds: [&'static dyn Kind; 5] =
        [&WhoWins, &WinningMove, &ChooseSide, &LabelOutcome(&[]), &Worth];
    let all_terms = [Terms::Plain, Terms::Letters, Terms::Values];
    for (rules, picture) in all_rules().flat_map(|rules| pictures(7).map(move |it| (rules, it))) {
        let (board, is_misere) = (board(&picture), rules.ending == Ending::Misere);
        let others = [
            Answer::Outcome(Outcome::P),
            Answer::Side(First::You),
            Answer::Number(0),
            Answer::Number(1),
        ];
        let moves = board.moves(rules).into_iter().map(Answer::Move);
        let answers: Vec<_> = others.into_iter().chain(moves).collect();
        for (kind, terms) in kinds.into_iter().flat_map(|kind| all_terms.map(|terms| (kind, terms)))
        {
            if is_misere && (terms == Terms::Values || kind.name() == "value") {
                continue;
            }
            let searches = &crate::common::searches();
            let question = Question { kind, board, rules, terms, searches };
            let reasons =
                answers.iter().filter_map(|&answer| match kind.judge(&question, answer, &[])? {
                    Judgement::Right(reason)
                    | Judgement::Noted(reason)
                    | Judgement::Wrong(reason) => Some(reason),
                    Judgement::ToBeProved(_) => None,
                });
            for said in reasons.chain([kind.key(&question)]).map(|it| english(&it)) {
                for rest in said.split("rows of ").skip(1) {
                    let after_first =
                        rest.trim_start_matches(char::is_numeric).trim_start_matches(',');
                    let has_second = after_first.starts_with(" and ")
                        || after_first.trim_start().starts_with(char::is_numeric);
                    assert!(has_second, "{rules:?} {picture}: {said}");
                }
            }
        }
    }
}
