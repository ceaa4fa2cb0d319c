//! Questions that a teacher chose.

use std::fmt;

use crc::{CRC_24_OPENPGP, Crc};
use serde::{Deserialize, Serialize};

use super::{
    Solutions,
    posing::{solution, step},
};
use crate::{
    engine::{Pending, Rules},
    model::{
        question::{Step, Voice},
        settings::{
            Asks, Changes, Posed, Problems, Query, QuestionList, TaskClass, TaskEnding, TaskGame,
            TaskTitle, Value,
        },
        text::{Message, message},
    },
};

/// Three bytes that tell one text from another.
pub type Checksum = [u8; 3];

pub fn checksum(bytes: &[u8]) -> Checksum {
    static CRC: Crc<u32> = Crc::<u32>::new(&CRC_24_OPENPGP);
    let [_, sum @ ..] = CRC.checksum(bytes).to_be_bytes();
    sum
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Task {
    pub title: Option<TaskTitle>,
    pub class: Option<TaskClass>,
    pub rules: Rules,
    pub questions: Vec<Posed>,
}

/// It follows from the rules and the questions alone, which are all that marking needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct TaskId(Checksum);

impl fmt::Display for TaskId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&data_encoding::HEXLOWER.encode(&self.0))
    }
}

/// A task as a link gives it, before the engine has looked at its questions.
#[derive(Clone, Debug, PartialEq)]
pub struct WrittenTask {
    pub title: Option<TaskTitle>,
    pub class: Option<TaskClass>,
    pub rules: Rules,
    pub questions: QuestionList,
}

impl WrittenTask {
    /// `rules` are those that the same link gave to Play.
    pub fn read(link: &Changes, rules: Rules, problems: &mut Problems) -> Self {
        let game = link.read(problems).flatten().map_or(rules.game, |TaskGame(game)| game);
        let ending = link.read(problems).flatten().map_or(rules.ending, |TaskEnding(it)| it);
        Self {
            title: link.read(problems).flatten(),
            class: link.read(problems).flatten(),
            rules: Rules::new(game, ending),
            questions: link.read(problems).unwrap_or_default(),
        }
    }

    /// `None` if its rules or its list cannot be read. A bad title or class is left out.
    pub fn of_link(link: &Query) -> Option<Self> {
        let game = link.read::<Option<TaskGame>>().ok()?.map(|TaskGame(game)| game);
        let ending = link.read::<Option<TaskEnding>>().ok()?.map(|TaskEnding(ending)| ending);
        Some(Self {
            title: link.read().unwrap_or_default(),
            class: link.read().unwrap_or_default(),
            rules: Rules::new(game.or(link.read().ok())?, ending.or(link.read().ok())?),
            questions: link.read().ok()?,
        })
    }

    /// The questions that can be read, and what is wrong with each other one.
    pub fn readable(&self) -> (Task, Message) {
        self.sorted(self.questions.0.clone())
    }

    /// The same, for those that have an answer too.
    pub fn answerable(&self, solutions: &Solutions) -> Result<(Task, Message), Pending> {
        let judged = self.questions.0.iter().map(|read| match read {
            Ok(posed) => Ok(answer(*posed, self.rules, solutions)?.map(|_| *posed)),
            Err(cause) => Ok(Err(cause.clone())),
        });
        Ok(self.sorted(judged.collect::<Result<_, _>>()?))
    }

    fn sorted(&self, questions: Vec<Result<Posed, Message>>) -> (Task, Message) {
        let named = (1usize..).zip(&questions).filter_map(|(number, read)| {
            Some(message!(error_bad_question, number).then(read.clone().err()?))
        });
        let faults = named.collect();
        let questions = questions.into_iter().flatten().collect();
        let (title, class) = (self.title.clone(), self.class.clone());
        (Task { title, class, rules: self.rules, questions }, faults)
    }
}

fn answer(
    posed: Posed,
    rules: Rules,
    solutions: &Solutions,
) -> Result<Result<Message, Message>, Pending> {
    Ok(match rules.allows(posed.board.size()) {
        Ok(()) => solution(posed, rules, &solutions.get(posed.board, rules)?),
        Err(too_large) => Err(too_large.into()),
    })
}

impl Task {
    /// With the questions that can be read.
    pub fn of_link(link: &Query) -> Option<Self> {
        Some(WrittenTask::of_link(link)?.readable().0)
    }

    pub fn link(&self) -> Query {
        let questions = QuestionList::of(&self.questions);
        Query::default()
            .with(&questions)
            .with(&self.title)
            .with(&self.class)
            .with(&self.rules.game)
            .with(&self.rules.ending)
    }

    /// Its settings, in an address whose `game` and `ending` are those of the game in Play.
    pub fn beside(&self, play: Rules) -> Query {
        let Rules { game, ending, .. } = self.rules;
        Query::default()
            .with(&QuestionList::of(&self.questions))
            .with(&self.title)
            .with(&self.class)
            .with(&(game != play.game).then_some(TaskGame(game)))
            .with(&(ending != play.ending).then_some(TaskEnding(ending)))
    }

    /// Hand-in codes depend on it, so it never changes.
    pub fn id(&self) -> TaskId {
        let questions = self.questions.iter().map(|it| format!(" {}:{}", it.asks.name(), it.board));
        let rules = format!("{} {}", self.rules.game.write(), self.rules.ending.write());
        TaskId(checksum(questions.fold(rules, |text, question| text + &question).as_bytes()))
    }

    /// Hand-in codes carry it in place of the title.
    pub fn title_checksum(&self) -> Checksum {
        checksum(self.title.write().as_bytes())
    }

    pub fn heading(&self) -> Message {
        self.title.as_ref().map_or(message!(task_untitled), |TaskTitle(it)| Message::verbatim(it))
    }

    /// The answer to one of its questions in a few words, or why there is none.
    pub fn answer(
        &self,
        posed: Posed,
        solutions: &Solutions,
    ) -> Result<Result<Message, Message>, Pending> {
        answer(posed, self.rules, solutions)
    }

    /// What pupils get: the questions that have an answer.
    pub fn answerable(&self, solutions: &Solutions) -> Result<Self, Pending> {
        let mut task = Self { questions: Vec::new(), ..self.clone() };
        for &posed in &self.questions {
            task.questions.extend(self.answer(posed, solutions)?.is_ok().then_some(posed));
        }
        Ok(task)
    }

    /// Feedback uses P and N, or values, only if the task itself asks about them.
    pub fn steps(&self) -> Vec<Step> {
        let has = |asks| self.questions.iter().any(|posed| posed.asks == asks);
        let voice = match (has(Asks::Value), has(Asks::Outcome)) {
            (true, _) => Voice::Values,
            (false, true) => Voice::Letters,
            (false, false) => Voice::Plain,
        };
        let ask = |&posed| Step { layout: None, ..step(posed, self.rules, voice) };
        self.questions.iter().map(ask).collect()
    }
}
