//! The questions of a task or a set, and how a link writes them.

use super::Ready;
use crate::{
    engine::{
        Board, BoardSpec, Budget, MayWait, Rules, Searches,
        notation::text::{excerpt, tidy},
    },
    model::{
        question::{BoardUse, Kind, Question, Step, Strip, Terms, kinds::OF_TASKS},
        settings::{Menu, ReadyTask, Setting, Value},
        text::{Message, Offer, message},
    },
};

/// A board, and what is asked about it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Posed {
    pub kind: &'static dyn Kind,
    pub board: Board,
}

impl Posed {
    fn read(name: &str, board: &str) -> Result<Self, Message> {
        let names: Vec<&str> = OF_TASKS.iter().map(|kind| kind.name()).collect();
        let kind = kind_named(name).ok_or_else(|| match name {
            "" => message!(error_no_kind, text = excerpt(board)),
            _ => message!(error_not_one_of, text = excerpt(name), names),
        })?;
        Ok(Self { kind, board: Board::read_mended(board)? })
    }

    /// The answer in a few words, or why there is none.
    pub fn answer(
        self,
        rules: Rules,
        searches: &Searches,
        budget: &mut Budget,
    ) -> MayWait<Result<Message, Message>> {
        if let Err(too_large) = rules.allows(self.board.size()) {
            return Ok(Err(too_large.into()));
        }
        searches.analysis(&self.board, rules, budget)?;
        let Self { kind, board } = self;
        Ok(kind.short_answer(&Question { kind, board, rules, terms: Terms::Plain, searches }))
    }

    pub fn step(self, rules: Rules, terms: Terms) -> Step {
        let Self { kind, board } = self;
        let longest = board.rows().iter().map(|row| row.length).max().unwrap_or(board.size());
        // The list of values stops short of a row that is itself what is asked about.
        let gives_it_away =
            kind.board_use() == BoardUse::TryingOut && board.live_rows(rules.game).count() == 1;
        let row_values = Strip::OnRequest(longest - usize::from(gives_it_away || board.is_ring()));
        let strip = (terms == Terms::Values).then_some(row_values);
        Step { strip, ..Step::new(kind, board, rules, terms) }
    }
}

pub fn kind_named(name: &str) -> Option<&'static dyn Kind> {
    OF_TASKS.iter().copied().find(|kind| kind.name() == name)
}

pub fn kind_label(kind: &dyn Kind) -> Message {
    message!(choice_kind, choice = kind.name())
}

/// What a question of a task can ask.
pub fn kind_menu(label: Message, chosen: &str) -> Menu {
    let choices = OF_TASKS.iter().map(|&kind| Offer::new(kind_label(kind), kind.name().into()));
    Menu { setting: Setting::Task, label, choices: choices.collect(), chosen: chosen.into() }
}

/// Each question of a link, or why it cannot be read. A bad one keeps its place, and so its number.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct QuestionList(pub Vec<Result<Posed, Message>>);

impl QuestionList {
    pub const MOST: usize = 40;

    pub fn of(questions: &[Posed]) -> Self {
        Self(questions.iter().copied().map(Ok).collect())
    }

    /// Questions, or the name of a ready task.
    pub fn read(text: &str) -> Result<Self, Message> {
        let text = tidy(text);
        if !text.is_empty() && !text.contains(':') && BoardSpec::read_mended(&text).is_err() {
            let name = ReadyTask::read_mended(&text);
            let name = name.map_err(|cause| cause.then(message!(error_or_questions)))?;
            return Self::read(Ready::of(name).questions);
        }
        // Each piece between two colons is a board, and then the kind of the next question.
        let (mut written, mut kind) = (Vec::new(), None);
        let mut pieces = text.split(':').map(str::trim).peekable();
        while let Some(piece) = pieces.next() {
            let is_last = pieces.peek().is_none();
            let before = if is_last { piece } else { piece.trim_end_matches(char::is_alphabetic) };
            let board = before.trim_end_matches([',', ';', '+', ' ']);
            if kind.is_some() || !board.is_empty() {
                written.push((kind.unwrap_or_default(), board));
            }
            kind = Some(&piece[before.len()..]);
        }
        if written.len() > Self::MOST {
            return Err(message!(error_long_task, count = written.len(), most = Self::MOST));
        }
        Ok(Self(written.into_iter().map(|(kind, board)| Posed::read(kind, board)).collect()))
    }

    pub fn write(&self) -> String {
        let written =
            |posed: &Posed| format!("{}:{}", posed.kind.name(), BoardSpec::shortest(posed.board));
        self.0.iter().flatten().map(written).collect::<Vec<_>>().join(",")
    }
}
