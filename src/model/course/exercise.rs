//! One question being answered. The engine is the judge, so every right answer is accepted.

use super::{
    feedback,
    step::{Step, Task},
    tree::Tree,
};
use crate::{
    engine::{BoardSpec, Move, Nimber, Outcome, Rules, judge},
    model::{
        aim::Gesture,
        choices::{First, Opponent, Pace, Reveal},
        play::{Play, Ticket},
        record::{Player, Record},
        thinking::analysis_now,
    },
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Answer {
    Outcome(Outcome),
    Number(u32),
    Side(First),
    Label(usize, Outcome),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Feedback {
    pub is_right: bool,
    pub text: String,
}

#[derive(Clone, Debug)]
pub struct Exercise {
    pub step: Step,
    pub play: Play,
    pub tree: Tree,
    pub feedback: Option<Feedback>,
    pub is_solved: bool,
    pub has_slipped: bool,
    /// The computer is to start, but not before the pupil has read the board.
    pub is_waiting: bool,
    /// After a wrong answer, the right one is given, where a lesson would only nudge.
    tells_answer: bool,
    /// How many moves had been played when the game was thrown away.
    lost_after: Option<usize>,
}

impl Exercise {
    pub fn new(step: Step, rules: Rules, seed: &str, tells_answer: bool) -> Self {
        let (first, opponent) = match step.task {
            Task::Win(first) => (first, Opponent::Perfect),
            _ => (First::You, Opponent::Human),
        };
        Self {
            play: Play::new(&Record::new(BoardSpec::of(step.board), rules, seed, first), opponent),
            tree: if step.task == Task::Tree {
                Tree::grow(step.board, rules)
            } else {
                Tree::default()
            },
            is_waiting: step.task == Task::Win(First::Computer),
            step,
            feedback: None,
            is_solved: false,
            has_slipped: false,
            tells_answer,
            lost_after: None,
        }
    }

    pub fn followed_by(&self, step: Step) -> Self {
        let record = self.play.record();
        Self::new(step, record.rules, &record.seed, self.tells_answer)
    }

    pub fn rules(&self) -> Rules {
        self.play.record().rules
    }

    pub fn reveal(&self, is_locked: bool) -> Reveal {
        if is_locked { Reveal::Locked } else { self.step.reveal }
    }

    /// Whether the board takes moves now.
    pub fn is_open(&self) -> bool {
        // A second try on a large misère board has to wait for the search.
        let is_judged = self.step.task != Task::WinningMove
            || analysis_now(&self.step.board, self.rules()).is_some();
        is_judged && (!self.is_solved || self.step.is_sandbox())
    }

    pub fn can_take_back(&self) -> bool {
        self.lost_after.is_some()
            || (self.step.is_sandbox() && !self.play.record().moves().is_empty())
    }

    /// The winning moves, once practice has given them away.
    pub fn shown_moves(&self) -> Vec<Move> {
        let is_told = self.tells_answer
            && self.has_slipped
            && !self.is_solved
            && self.step.task == Task::WinningMove;
        if is_told { judge(&self.step.board, self.rules()).winning_moves } else { Vec::new() }
    }

    pub fn take_back(&mut self) {
        if self.can_take_back() {
            if self.lost_after.is_some() {
                self.feedback = None;
            }
            self.play.replace(&self.play.record().rewound(self.lost_after.take().unwrap_or(0)));
        }
    }

    pub fn answer(&mut self, answer: Answer) {
        if self.is_solved {
            return;
        }
        let (board, rules, voice) = (self.step.board, self.rules(), self.step.voice);
        let outcome = judge(&board, rules).outcome;
        let (is_right, text) = match (self.step.task, answer) {
            (Task::Outcome, Answer::Outcome(given)) => {
                (given == outcome, feedback::outcome(&board, rules, voice))
            }
            (Task::Side, Answer::Side(first))
                if (first == First::You) == (outcome == Outcome::N) =>
            {
                return self.prove_it(first);
            }
            (Task::Side, Answer::Side(first)) => {
                let better = if first == First::You { "second" } else { "first" };
                (false, format!("{} Go {better}.", feedback::outcome(&board, rules, voice)))
            }
            (Task::Worth, Answer::Number(given)) => {
                let is_right = Nimber(given) == board.value(rules.game);
                (
                    is_right,
                    feedback::worth(&board, rules, Nimber(given), is_right || self.tells_answer),
                )
            }
            (Task::CountMoves, Answer::Number(given)) => (
                given as usize == board.moves(rules).len(),
                feedback::count(&board, rules, given as usize),
            ),
            (Task::Tree, Answer::Label(node, given)) => {
                let Some(feedback) = self.tree.label(node, given) else { return };
                self.respond(feedback.is_right, feedback.text);
                self.is_solved = self.tree.is_labelled();
                return;
            }
            _ => return,
        };
        self.take_back();
        self.respond(is_right, text);
        self.is_solved = is_right;
    }

    pub fn gesture(&mut self, gesture: Gesture, is_locked: bool) {
        if !self.is_open() {
            return;
        }
        let Some(mv) = self.play.choose(gesture, self.reveal(is_locked).shows(Reveal::Sum)) else {
            return;
        };
        let (board, rules, voice) = (self.play.board(), self.rules(), self.step.voice);
        let wins = judge(&board, rules).winning_moves.contains(&mv);
        match self.step.task {
            Task::WinningMove => {
                let mut text = feedback::moved(&board, mv, rules, voice);
                if wins {
                    self.play.play(mv);
                } else {
                    self.play.aim = Default::default();
                    let help = if self.tells_answer {
                        feedback::winning_move(&board, rules, voice)
                    } else {
                        self.step.nudge.into()
                    };
                    text = format!("{text} {help}");
                }
                self.respond(wins, text);
                self.is_solved = wins;
            }
            Task::Win(_) => {
                if !wins && self.lost_after.is_none() {
                    self.lost_after = Some(self.play.record().moves().len());
                    let leaves = feedback::leaves(&board, mv, rules, voice);
                    self.respond(
                        false,
                        format!("{leaves} The computer can win from there. {}", self.step.nudge),
                    );
                } else if self.lost_after.is_none() {
                    self.feedback = None;
                }
                self.play.play(mv);
                self.notice_win();
            }
            _ => {
                self.play.play(mv);
            }
        }
    }

    pub fn advance_reply(&mut self, ticket: Ticket, pace: Pace) {
        self.play.advance_reply(ticket, pace);
        self.notice_win();
    }

    fn prove_it(&mut self, first: First) {
        let say = format!(
            "You chose to go {}. Now prove it by winning.",
            if first == First::You { "first" } else { "second" }
        );
        let step = Step { task: Task::Win(first), say, ..self.step.clone() };
        *self = Self { has_slipped: self.has_slipped, is_waiting: false, ..self.followed_by(step) };
    }

    fn notice_win(&mut self) {
        if self.play.winner() == Some(Player::You) {
            self.respond(true, "You beat the perfect computer.".into());
            self.is_solved = true;
        }
    }

    fn respond(&mut self, is_right: bool, text: String) {
        self.has_slipped |= !is_right;
        self.feedback = Some(Feedback { is_right, text: text.trim_end().into() });
    }
}
