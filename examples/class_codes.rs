//! Prints chat logs with the hand-in codes of made-up pupils, for the benchmark.
//!
//! `class_codes year` gives 10,000 hand-ins of ten answers, from 40 classes, and
//! `class_codes crowd` the same from one. `class_codes games` gives a task of 40 long games, and
//! 300 hand-ins of it.

use dawsons_kayles::{
    engine::{Board, Outcome, Rules, Searches, analyze, random::Random},
    model::{
        homework::{Envelope, HandIn, Posed, Set, Task, WorkId, checksum},
        question::{FirstTry, kinds::Win},
        settings::{Difficulty, First, Repeats, Seed, SetKind, SetNumber},
    },
};

/// Any answer. Whoever chooses the winning side goes on to win.
fn guess(Posed { kind, board }: Posed, random: &mut Random) -> FirstTry {
    let (button, rules) = (random.below(2), Rules::default());
    let can_win = analyze(&board, rules).unwrap().outcome == Outcome::N;
    FirstTry(match kind.name() {
        "move" => vec![random.below(board.moves(rules).len())],
        "side" if can_win == (button == 0) => [vec![button], win(board, random).0].concat(),
        _ => vec![button],
    })
}

/// A game in which the pupil always makes a winning move.
fn win(mut board: Board, random: &mut Random) -> FirstTry {
    let (rules, mut numbers) = (Rules::default(), Vec::new());
    while !board.moves(rules).is_empty() {
        let (moves, winning) = (board.moves(rules), analyze(&board, rules).unwrap().winning_moves);
        let mv = random.pick(&winning).or(random.pick(&moves)).unwrap();
        numbers.extend(moves.iter().position(|&it| it == mv));
        board = board.play(mv, rules).unwrap();
    }
    FirstTry(numbers)
}

fn print(pupil: usize, work: WorkId, tries: Vec<FirstTry>, envelope: Envelope) {
    let name = format!("Pupil {pupil}");
    let envelope = Envelope { pupil: checksum(name.as_bytes()), ..envelope };
    let code = HandIn { work, name, attempt: 1, tries, envelope }.code();
    println!("[18:02] Pupil {pupil}: here is my code {code}");
}

fn sets(classes: usize, random: &mut Random) {
    let set = Set {
        seed: Seed("bench".into()),
        rules: Rules::default(),
        level: Difficulty::Three,
        kind: SetKind::All,
        number: SetNumber(1),
        repeats: Repeats::None,
    };
    let questions = set.questions(&Searches::default());
    for pupil in 1..=10_000 {
        let tries = questions.iter().map(|&posed| guess(posed, random)).collect();
        let envelope =
            Envelope { class: format!("Class {}", pupil % classes), ..Envelope::default() };
        print(pupil, WorkId::of_set(&set), tries, envelope);
    }
}

fn games(random: &mut Random) {
    // An even row can always be won.
    let row =
        |half: usize| Posed { kind: &Win(First::You), board: Board::of_rows(&[2 * half]).unwrap() };
    let task = Task { questions: (60..100).map(row).collect(), ..Task::default() };
    println!("Homework: {}", task.link().link("https://example.org/"));
    for pupil in 1..=300 {
        let tries = task.questions.iter().map(|posed| win(posed.board, random)).collect();
        print(pupil, WorkId::Task(task.id()), tries, Envelope::of_task(&task));
    }
}

fn main() {
    let mut random = Random::new("class", "");
    match std::env::args().nth(1).as_deref() {
        Some("games") => games(&mut random),
        Some("crowd") => sets(1, &mut random),
        _ => sets(40, &mut random),
    }
}
