//! Prints a chat log with the hand-in codes of 1,000 made-up pupils, for the benchmark.

use dawsons_kayles::{
    engine::{Rules, random::Random},
    model::{
        homework::{HandIn, Set, Work},
        question::FirstTry,
        settings::{Asks, Difficulty, Posed, Repeats, Seed, SetKind, SetNumber},
    },
};

/// Any answer. A pupil who goes first makes one move, and one who goes second makes one reply.
fn guess(Posed { asks, board }: Posed, random: &mut Random) -> FirstTry {
    let moves = board.moves(Rules::default()).len();
    FirstTry(match asks {
        Asks::Move | Asks::Win => vec![random.below(moves)],
        Asks::Side if random.below(2) == 0 => vec![0, random.below(moves)],
        Asks::Side => vec![1, 0, 0],
        Asks::Outcome | Asks::Value => vec![random.below(2)],
    })
}

fn main() {
    let (seed, rules, number) = (Seed("bench".into()), Rules::default(), SetNumber::default());
    let set = Set {
        seed,
        rules,
        level: Difficulty::Three,
        kind: SetKind::All,
        number,
        repeats: Repeats::None,
    };
    let (questions, mut random) = (set.questions(), Random::new("class", ""));
    for pupil in 1..=1000 {
        let tries = questions.iter().map(|&posed| guess(posed, &mut random)).collect();
        let code =
            HandIn { work: Work::of_set(&set), name: format!("Pupil {pupil}"), attempt: 1, tries }
                .code();
        println!("[18:02] Pupil {pupil}: here is my code {code}");
    }
}
