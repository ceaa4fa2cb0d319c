//! The task that is being made.

use crate::{
    engine::{Board, BoardSpec, Rules, Searches},
    model::{
        activity::Seeds,
        game::admit,
        homework::{Posed, QuestionList, Set, Task, kind_named},
        question::{Terms, kinds::WhoWins},
        settings::{Difficulty, Problem, Repeats, Seed, SetKind, SetNumber, Setting, Value},
        text::{Message, message},
    },
};

const AT_RANDOM: usize = 5;

/// Each number is a question's place in the list, from 0.
#[derive(Clone, Debug, PartialEq)]
pub enum Edit {
    /// The title, the class, the game or the ending.
    Set(Setting, String),
    Asks(usize, String),
    /// Swaps a question with the next.
    Swap(usize),
    Remove(usize),
    /// A board, or questions as a link writes them.
    AddTyped(String),
    AddRandom,
    /// The board in Play. Its rules come too, if it is the first.
    AddPlayed(Board, Rules),
    Add(Board),
    Redraw(usize, Board),
    Replace(Task),
    Undo,
}

#[derive(Clone, Debug)]
pub struct Draft {
    pub task: Task,
    /// Each task that an edit left behind, and whether another took its place whole.
    earlier: Vec<(Task, bool)>,
    seeds: Seeds,
}

impl Draft {
    pub fn new(task: Task, seeds: Seeds) -> Self {
        Self { task, earlier: Vec::new(), seeds }
    }

    pub fn clear(&mut self) {
        (self.task, self.earlier) = Default::default();
    }

    pub fn can_undo(&self) -> bool {
        !self.earlier.is_empty()
    }

    /// Whether this edit would leave the task for another one.
    pub fn is_left_by(&self, edit: &Edit) -> bool {
        match edit {
            Edit::Undo => self.earlier.last().is_some_and(|&(_, was_replaced)| was_replaced),
            _ => matches!(edit, Edit::Replace(_)),
        }
    }

    /// An edit that is refused changes nothing.
    pub fn edit(&mut self, edit: Edit, searches: &Searches) -> Result<(), Message> {
        // The title and the class come letter by letter, and their boxes have an undo of their own.
        if edit == Edit::Undo {
            let Task { title, class, .. } = self.task.clone();
            match self.earlier.pop() {
                Some((task, true)) => self.task = task,
                Some((task, false)) => self.task = Task { title, class, ..task },
                None => {}
            }
            return Ok(());
        }
        let is_a_step = !matches!(edit, Edit::Set(Setting::TaskTitle | Setting::TaskClass, _));
        let is_replaced = self.is_left_by(&edit);
        let task = self.edited(edit, searches)?;
        let (count, most) = (task.questions.len(), QuestionList::MOST);
        if count > most {
            return Err(message!(error_long_task, count, most));
        }
        let before = std::mem::replace(&mut self.task, task);
        self.earlier.extend((is_a_step && before != self.task).then_some((before, is_replaced)));
        Ok(())
    }

    /// A new board asks what the last one asks.
    fn pose(&self, board: Board) -> Posed {
        Posed { kind: self.task.questions.last().map_or(&WhoWins, |last| last.kind), board }
    }

    fn edited(&mut self, edit: Edit, searches: &Searches) -> Result<Task, Message> {
        let mut task = self.task.clone();
        let count = task.questions.len();
        match edit {
            Edit::Set(setting, text) => {
                let mut route = task.route();
                route
                    .set(setting, &text)
                    .map_err(|cause| Problem::naming(setting, cause).message)?;
                (task.rules, task.title, task.class) =
                    (route.rules(), route.task.title, route.task.class);
            }
            Edit::Asks(index, name) if index < count => {
                task.questions[index].kind =
                    kind_named(&name).unwrap_or(task.questions[index].kind);
            }
            Edit::Redraw(index, board) if index < count => task.questions[index].board = board,
            Edit::Swap(index) if index + 1 < count => task.questions.swap(index, index + 1),
            Edit::Remove(index) if index < count => drop(task.questions.remove(index)),
            Edit::AddTyped(text) => task.questions.extend(self.typed(&text, searches)?),
            Edit::AddRandom => task.questions.extend(self.random(searches)?),
            Edit::AddPlayed(board, rules) => {
                task.rules = if count == 0 { rules } else { task.rules };
                task.questions.push(self.pose(board));
            }
            Edit::Add(board) => task.questions.push(self.pose(board)),
            Edit::Replace(other) => task = other,
            _ => {}
        }
        Ok(task)
    }

    fn typed(&mut self, text: &str, searches: &Searches) -> Result<Vec<Posed>, Message> {
        if text.contains(':') {
            let numbered = (1usize..).zip(QuestionList::read(text)?.0);
            return numbered
                .map(|(number, read)| {
                    read.map_err(|cause| message!(teach_bad_typed, number).then(cause))
                })
                .collect();
        }
        if text.trim().is_empty() {
            return Err(message!(teach_nothing_typed));
        }
        let (written, rules) = (BoardSpec::read(text)?, self.task.rules);
        let board = admit(written, rules, &self.seeds.draw(), searches)?;
        Ok(vec![self.pose(board)])
    }

    /// Values are asked for only if the class is known to have met them.
    fn random(&mut self, searches: &Searches) -> Result<Vec<Posed>, Message> {
        let questions = &self.task.questions;
        let has_values = questions.iter().any(|posed| posed.kind.terms() == Terms::Values);
        let (seed, rules) = (Seed(self.seeds.draw()), self.task.rules);
        let of_level = |level| {
            let (kind, number, repeats) = (SetKind::All, SetNumber(1), Repeats::None);
            Set { seed: seed.clone(), rules, level, kind, number, repeats }.questions(searches)
        };
        let mut fresh: Vec<Posed> = Vec::new();
        for posed in
            [Difficulty::One, Difficulty::Two, Difficulty::Three].into_iter().flat_map(of_level)
        {
            let is_new = questions.iter().chain(&fresh).all(|other| other.board != posed.board);
            fresh.extend(
                (is_new && (has_values || posed.kind.terms() != Terms::Values)).then_some(posed),
            );
        }
        fresh.truncate(AT_RANDOM);
        if fresh.is_empty() { Err(message!(practice_no_boards)) } else { Ok(fresh) }
    }
}
