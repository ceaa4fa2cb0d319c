//! Every lesson is walked with a wrong answer at each step. Each sentence of feedback is then held
//! against the board beside it, by the brute force and the published values.

use crate::common::{brute::Brute, driver::*, *};
use dawsons_kayles::model::{
    activity::learn::{LearnAction, LearnScreen, steps},
    app::{Action, App, Content},
    question::Verdict,
    settings::{Choice, Lesson},
    text::{Argument, Sentence},
};
use strum::VariantArray;

/// A board as a picture, which is all that is taken from the engine.
#[derive(Clone)]
struct Position {
    picture: String,
    ending: &'static str,
}

impl Position {
    fn rows(&self) -> Vec<usize> {
        let cut = self.picture.find('x').unwrap_or(0);
        let turned = format!("{}{}", &self.picture[cut..], &self.picture[..cut]);
        let mut rows: Vec<usize> = turned.split('x').map(str::len).filter(|&it| it > 1).collect();
        rows.sort();
        rows
    }

    /// In the order of their letters.
    fn row_values(&self) -> Vec<usize> {
        let rows = self.picture.split('x').map(str::len).filter(|&length| length > 1);
        rows.map(|length| published_values()[length] as usize).collect()
    }

    fn value(&self) -> usize {
        self.rows().iter().fold(0, |sum, &length| sum ^ published_values()[length] as usize)
    }

    fn after(&self, places: &[usize]) -> Self {
        assert!(places.iter().all(|place| self.picture[place - 1..].starts_with('o')));
        let left = (1..)
            .zip(self.picture.chars())
            .map(|(place, c)| if places.contains(&place) { 'x' } else { c });
        Self { picture: left.collect(), ..*self }
    }

    fn options(&self) -> Vec<Self> {
        let moves = Brute::new(self.picture.len(), "dawsons-kayles", self.ending)
            .legal_moves(&self.picture);
        let places = |mv: &str| mv.split('-').map(|it| it.parse().unwrap()).collect::<Vec<_>>();
        moves.iter().map(|mv| self.after(&places(mv))).collect()
    }

    fn outcome(&self) -> &'static str {
        let is_won = match self.picture.len() {
            size @ ..=18 => {
                Brute::new(size, "dawsons-kayles", self.ending).mover_wins(&self.picture)
            }
            _ => self.value() != 0,
        };
        if is_won { "N" } else { "P" }
    }

    fn reaches(&self, value: usize) -> bool {
        self.options().iter().any(|option| option.value() == value)
    }
}

struct Said<'a>(&'a Sentence);

impl Said<'_> {
    fn argument(&self, name: &str) -> &Argument {
        &self.0.arguments.iter().find(|(other, _)| *other == name).unwrap().1
    }

    fn text(&self, name: &str) -> &str {
        let Argument::Text(text) = self.argument(name) else { panic!("{name} is no text") };
        text
    }

    fn numbers(&self, name: &str) -> Vec<usize> {
        let number = |argument: &Argument| match argument {
            Argument::Number(number) => *number as usize,
            Argument::Place(place) => *place,
            other => panic!("{other:?} is no number"),
        };
        match self.argument(name) {
            Argument::List(items) => items.iter().map(number).collect(),
            one => vec![number(one)],
        }
    }

    fn number(&self, name: &str) -> usize {
        self.numbers(name)[0]
    }

    fn row(&self) -> usize {
        usize::from(self.text("letter").as_bytes()[0] - b'A')
    }

    /// Whether its rows, and any letter or value that it gives them, are those of `position`.
    fn describes(&self, position: &Position) -> bool {
        let mut rows = self.numbers("lengths");
        rows.retain(|&length| length > 1);
        rows.sort();
        let total = self.text("sum").rsplit(char::is_whitespace).next().unwrap();
        rows == position.rows()
            && total == position.value().to_string()
            && match self.text("form").split_once('-').map(|(_, detail)| detail) {
                Some("P" | "trap") => position.outcome() == "P",
                Some("N" | "misere") => position.outcome() == "N",
                _ => true,
            }
    }
}

/// `moved` is the board after the move that the sentence before this one spoke of.
fn is_true(said: &Said, board: &Position, moved: &mut Position) -> bool {
    let options = board.options();
    let kinds = || {
        brute::sorted(options.iter().map(|it| format!("{:?}", it.rows())))
            .chunk_by(|a, b| a == b)
            .count()
    };
    let is_missing = |given| !board.reaches(given) && given > board.value();
    let holds_piece = || board.row_values()[said.row()] & said.number("piece") != 0;
    let largest_piece = || 1 << board.value().ilog2();
    match said.0.key {
        "explain_leaves" => {
            *moved = board.after(&said.numbers("places"));
            said.describes(moved)
        }
        "explain_winning_move" => {
            let left = board.after(&said.numbers("places"));
            said.describes(&left) && left.outcome() == "P"
        }
        "explain_reply" => moved.after(&said.numbers("places")).outcome() == "P",
        "win_thrown_away" => moved.outcome() == "N" && !moved.options().is_empty(),
        "explain_refuted" => {
            board.after(&said.numbers("places")).after(&said.numbers("reply")).outcome() == "P"
        }
        "explain_every_move" => options.iter().all(|option| said.describes(option)),
        "explain_worth_zero" => said.describes(board) && board.value() == 0,
        "explain_worth_more" => said.describes(board) && board.value() != 0,
        "boxes_leaves" => {
            let has_rows = |option: &Position| {
                let (mut left, rows) = (option.rows(), said.numbers("lengths"));
                rows.iter().filter(|&&it| it > 1).all(|row| {
                    left.iter().position(|it| it == row).map(|at| left.remove(at)).is_some()
                })
            };
            let sum =
                said.numbers("lengths").iter().fold(0, |sum, &it| sum ^ published_values()[it]);
            options.iter().any(has_rows) && said.text("sum").ends_with(&sum.to_string())
        }
        "explain_no_move" => options.is_empty(),
        "explain_all_alike" => kinds() == 1,
        "explain_others_alike" => kinds() < options.len(),
        "explain_no_other" => kinds() == options.len(),
        "explain_every_move_loses" => board.outcome() == "P",
        "explain_so_it_is" | "explain_so_the_mover" => said.text("outcome") == board.outcome(),
        "graph_why" => said.text("outcome") == board.outcome() && !options.is_empty(),
        "graph_why_end" => said.text("outcome") == board.outcome() && options.is_empty(),
        "side_go" => (said.text("side") == "first") == (board.outcome() == "N"),
        "count_more" => said.number("last") == board.picture.len() && !options.is_empty(),
        "graph_reaches" | "boxes_not_empty" => board.reaches(said.number("given")),
        "value_smaller_is_missing" | "boxes_not_first" => is_missing(said.number("given")),
        "boxes_worth" => {
            board.rows() == [said.number("length")] && said.number("value") == board.value()
        }
        "value_pieces_left" => said.number("value") == board.value(),
        "stage_row_holds" => holds_piece() && said.number("piece") == largest_piece(),
        "stage_row_lacks" => !holds_piece() && said.number("piece") == largest_piece(),
        "stage_target_right" => {
            said.number("target") == board.row_values()[said.row()] ^ board.value()
        }
        "stage_target_wrong" | "stage_split_wrong" => {
            let covered =
                board.row_values().into_iter().find(|it| it & largest_piece() != 0).unwrap();
            let is_wrong_one = said.0.key == "stage_target_wrong";
            let number = said.number(if is_wrong_one { "given" } else { "target" });
            (number == covered ^ board.value()) != is_wrong_one
        }
        // These state nothing of the board.
        "pieces_only_left" | "win_won" => true,
        other => panic!("{other} has no check"),
    }
}

/// `own_board` is the one that the step's own words were written for. `lessons.rs` checks those.
fn check(app: &App, picture: &str, own_board: &str) -> usize {
    let question = app.question().unwrap();
    let board = Position { picture: picture.into(), ending: question.ending };
    let (reason, mut moved) = (question_screen(app).feedback.unwrap().reason, board.clone());
    for sentence in &reason.0 {
        let holds = match sentence.key.starts_with("lesson_") {
            true => question.board == own_board,
            false => is_true(&Said(sentence), &board, &mut moved),
        };
        assert!(holds, "{} on {picture}: {}", sentence.key, english(&reason));
    }
    reason.0.len()
}

/// Plays on until a wrong answer can be given. Returns the board that it was given on.
fn go_wrong(app: &mut App) -> Option<String> {
    while app.question()?.verdict != Some(Verdict::Right) {
        wait(app);
        let before = app.question()?.current;
        if slip(app) {
            return Some(before);
        }
        step(app);
    }
    None
}

/// Goes to the fresh board that follows a wrong answer, if there is one.
fn try_another(app: &mut App) -> bool {
    let Content::Learn(LearnScreen::Step { onward, .. }) = app.screen().content else { panic!() };
    let another = onward.filter(|offer| offer.action != LearnAction::StartAgain);
    another.map(|offer| app.update(Action::Learn(offer.action))).is_some()
}

#[test]
fn every_explanation_is_true_of_the_board_beside_it() {
    let (mut sentences, mut fresh_boards) = (0, 0);
    for &lesson in Lesson::VARIANTS {
        let mut app = open(&format!("lesson={}", lesson.name()));
        for _ in steps(lesson, "", &crate::common::searches()).unwrap() {
            let (mut erring, own_board) = (app.clone(), app.question().unwrap().board);
            // More than any step has fresh boards.
            for _ in 0..10 {
                let (mut solving, asked) = (erring.clone(), erring.question().unwrap().board);
                solve(&mut solving);
                sentences += check(&solving, &asked, &own_board);
                let Some(picture) = go_wrong(&mut erring) else { break };
                sentences += check(&erring, &picture, &own_board);
                if !try_another(&mut erring) {
                    break;
                }
                fresh_boards += 1;
            }
            pass(&mut app, 1);
        }
    }
    assert!(sentences > 600 && fresh_boards > 150, "{sentences} {fresh_boards}");
}
