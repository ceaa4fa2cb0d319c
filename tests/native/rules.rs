//! Any rule as a game: reading it, saying it, playing it, and being asked about it.

use crate::common::{brute::Brute, driver::*, *};
use dawsons_kayles::{
    engine::{Budget, Ending, Game, Outcome, Rules, opponent::Level, random::Random, try_deal},
    model::{
        activity::{Dialog, Request, play::PlayAction, practice::PracticeScreen},
        app::{Action, App, Content},
        board::{Gesture, Spot},
        game::how_to_play,
        question::Verdict,
        settings::{Choice, Setting, Value},
        shell::{InventorDialog, ShellAction},
    },
};

/// From the generous to those with hardly a move.
const RULES: [&str; 12] = [
    "0.777",
    "0.6",
    "0.007",
    "0.15",
    "0.4",
    "0.707",
    "0.3",
    "0.1",
    "0.02",
    "0.00000004",
    "{1,3,4}",
    "{2,30}",
];

fn invented() -> impl Iterator<Item = Rules> {
    let endings =
        |code| [Ending::Normal, Ending::Misere].map(|it| Rules::new(Game::read(code).unwrap(), it));
    RULES.into_iter().flat_map(endings)
}

fn link(rules: Rules) -> String {
    format!("game={}&ending={}", rules.game.write(), rules.ending.name())
}

fn settle(app: &mut App) {
    Budget::unlimited(|budget| app.think(budget));
}

#[test]
fn a_rule_is_read_as_people_write_it_and_a_named_game_keeps_its_name() {
    for (written, meant) in [
        ("0.07", "dawsons-kayles"),
        (".770", "kayles"),
        ("0·137", "dawsons-chess"),
        ("0,707.", "0.707"),
        ("Treblecross", "0.007"),
        ("S(4,3,1)", "{1,3,4}"),
        ("%7B1%2C3%2C4%7D", "{1,3,4}"),
        ("0.3033", "{1,3,4}"),
    ] {
        let app = open(&format!("game={written}"));
        assert_eq!(
            (app.game().rules().game.write(), problems(&app)),
            (meant.into(), vec![]),
            "{written}"
        );
    }
}

#[test]
fn what_cannot_be_played_names_its_cause() {
    for (query, cause) in [
        ("game=0.0", "has no moves"),
        ("game=4.7", "cannot be played with skittles"),
        ("game=0.78", "“8” is not one"),
        ("game=chess", "may also be a code"),
        ("game={201}", "from 1 to 200"),
        ("game={150}&board=deal-20", "no deal on 20 places"),
        ("game=0.777&ending=misere&board=41", "up to 40 places"),
        ("game=0.6&board=row-5&moves=1-2", "0.6 has no such move"),
    ] {
        let said = problems(&open(query)).concat();
        assert!(said.contains(cause), "{query}: {said}");
    }
}

#[test]
fn a_rule_is_said_in_one_sentence() {
    for (code, sentence) in [
        ("0.777", "Knock down 1, 2 or 3 neighbours from anywhere."),
        ("0.6", "Knock down 1 skittle from anywhere in a longer row."),
        ("{1,3,4}", "Knock down 1, 3 or 4 neighbours from an end of a row."),
        ("0.14", "Knock down a whole row of 1 skittle, or 2 neighbours from the middle of a row."),
    ] {
        let said = english(&how_to_play(Rules::new(Game::read(code).unwrap(), Ending::Normal)));
        assert!(said.starts_with(sentence), "{said}");
    }
}

#[test]
fn a_rule_with_no_move_on_a_ring_starts_on_a_row() {
    assert_eq!(open("game=0.777").game().board(), board("ring-17"));
    assert_eq!(open("game={1,3,4}").game().board(), board("row-17"));
    let mut app = open("board=17");
    choose(&mut app, Setting::Game, "{1,3,4}");
    assert_eq!(app.game().board(), board("row-17"));
    // A link that names the ring gets it, with its result.
    assert_eq!(open("game={1,3,4}&board=ring-9").state().winner, Some("computer"));
}

#[test]
fn ticking_boxes_makes_the_rule_that_is_then_played() {
    fn dialog(app: &App) -> InventorDialog {
        let Content::Rule(dialog) = app.screen().content else { panic!("no dialog") };
        *dialog
    }
    let mut app = open("");
    ask(&mut app, Request::Open(Dialog::Rule));
    let mut tick = |taken: usize, column: usize| {
        let toggled = dialog(&app).lines[taken - 1].boxes[column].toggled;
        app.update(Action::Shell(ShellAction::Invent(toggled)));
        dialog(&app)
    };
    let nothing = [0, 1, 2].map(|column| tick(2, column));
    assert_eq!(nothing[2].game, None);
    tick(1, 0);
    let game = tick(3, 2).game.unwrap();
    assert_eq!(game.write(), "0.104");
    ask(&mut app, Request::UseRule(game));
    assert_eq!(game_screen(&app).board.scene.targets.len(), 11);
}

#[test]
fn a_spot_with_several_moves_asks_which() {
    let mut app = open("game=0.707&board=row-7&opponent=human");
    act(&mut app, PlayAction::Board(Gesture::Tap(Spot::Skittle(4))));
    let sharing = game_screen(&app).board.middle.unwrap().sharing;
    assert_eq!((brute::sorted(&sharing), moves(&app)), (vec!["3-5".into(), "4".into()], vec![]));
    act(&mut app, PlayAction::Board(Gesture::Play(sharing[1])));
    // An end has only one.
    act(&mut app, PlayAction::Board(Gesture::Choose(Spot::Skittle(1))));
    assert_eq!(moves(&app), ["3-5", "1"]);
}

#[test]
fn the_perfect_opponent_never_misses_a_win_and_the_others_play_legally() {
    let mut random = Random::new("any rule", "");
    for rules in invented() {
        for round in 0..40 {
            let board = random_board(&mut random, 14);
            let mut brute = Brute::new(board.size(), &rules.game.write(), rules.ending.name());
            let (legal, winning) = (board.moves(rules), brute.winning_moves(&board.to_string()));
            for level in [Level::Easy, Level::Medium, Level::Perfect] {
                let reply = answer(&board, rules, level, &round.to_string());
                assert!(
                    reply.map_or(legal.is_empty(), |mv| legal.contains(&mv)),
                    "{rules:?} {board}"
                );
                let must_win = level == Level::Perfect && !winning.is_empty();
                assert!(
                    !must_win || winning.contains(&reply.unwrap().to_string()),
                    "{rules:?} {board}"
                );
            }
        }
    }
}

#[test]
fn a_deal_can_be_won_or_is_refused() {
    let mut refused = 0;
    for (rules, size) in invented().flat_map(|rules| [5, 12, 40].map(|size| (rules, size))) {
        match try_deal(size, "k", rules, &crate::common::searches()) {
            Some(board) => {
                assert_eq!((board.size(), judged(&board, rules).outcome), (size, Outcome::N))
            }
            None => refused += 1,
        }
    }
    assert!((1..12).contains(&refused), "{refused}");
}

#[test]
fn every_question_of_a_set_can_be_answered_and_printed() {
    let with_sets = invented().filter(|rules| rules.game.write() != "0.1");
    for (rules, level) in with_sets.flat_map(|rules| [1, 3].map(|level| (rules, level))) {
        let mut app = open(&format!("{}&level={level}&seed=k", link(rules)));
        while app.question().is_some() {
            settle(&mut app);
            solve(&mut app);
            go_on(&mut app);
        }
        match app.screen().content {
            Content::Practice(PracticeScreen::Finished(score, _)) => {
                assert_eq!(score.marks, [true; 10])
            }
            other => panic!("{} at level {level}: {other:?}", link(rules)),
        }
        ask(&mut app, Request::PracticeWorksheet);
        assert!(matches!(app.screen().content, Content::Practice(PracticeScreen::Worksheet(_))));
    }
}

#[test]
fn a_rule_that_fits_no_board_has_no_set() {
    for query in ["game={200}&level=3", "game=0.1&level=1"] {
        let Content::Practice(PracticeScreen::Empty(cause, _)) = open(query).screen().content
        else {
            panic!("it asked a question")
        };
        assert!(english(&cause).contains("nothing to ask"));
    }
}

#[test]
fn the_answer_buttons_reach_past_a_large_value() {
    let mut app = open("game=0.7777&task=value:row-60");
    let value = judged(&board("row-60"), Rules::new(Game::read("0.7777").unwrap(), Ending::Normal))
        .grundy
        .unwrap();
    assert!(value.0 > 7 && question_screen(&app).choices.len() > value.0 as usize + 1);
    solve(&mut app);
    assert_eq!(app.question().unwrap().verdict, Some(Verdict::Right));
}
