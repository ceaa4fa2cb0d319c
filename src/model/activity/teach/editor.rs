//! The draft as Teach shows it.

use super::{Edit, Teach, library};
use crate::{
    engine::{Board, Budget, Pending},
    model::{
        activity::Context,
        board::{BoardScreen, Scene, Shape},
        book::with_class,
        homework::{Posed, Task, kind_menu},
        settings::{Layout, Menu, Setting, Value},
        text::{Message, Offer, message},
    },
};

#[derive(Clone, Debug, PartialEq)]
pub struct EditorScreen {
    pub title: String,
    pub class: String,
    pub rules: [Menu; 2],
    pub rows: Vec<QuestionRow>,
    /// Why the last edit was refused.
    pub refusal: Option<Message>,
    pub can_undo: bool,
    /// Some question has an answer.
    pub can_share: bool,
    /// An empty task, and the teacher's earlier ones.
    pub earlier: Vec<Offer<Edit>>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct QuestionRow {
    /// As pupils will see it. One with no answer has none.
    pub number: Option<usize>,
    pub picture: BoardScreen,
    pub board: Message,
    pub asks: Menu,
    pub answer: Message,
}

impl EditorScreen {
    pub(super) fn new(teach: &Teach, context: &Context) -> Self {
        let task = &teach.draft.task;
        let offer = |other: Task| {
            let label = message!(
                teach_offer,
                title = with_class(other.heading(), &other.class.write()),
                count = other.questions.len()
            );
            Offer::new(label, Edit::Replace(other))
        };
        let empty = (!task.questions.is_empty())
            .then(|| Offer::new(message!(teach_new), Edit::Replace(Task::default())));
        let earlier = library::earlier(context).into_iter().filter(|other| other != task);
        Self {
            title: task.title.write(),
            class: task.class.write(),
            rules: [Menu::of_games(task.rules.game), Menu::of(Setting::Ending, task.rules.ending)],
            rows: QuestionRow::of_task(task, context),
            refusal: teach.refusal.clone(),
            can_undo: teach.draft.can_undo(),
            can_share: teach.answerable(context).is_some(),
            earlier: empty.into_iter().chain(earlier.map(offer)).collect(),
        }
    }
}

impl QuestionRow {
    fn of_task(task: &Task, context: &Context) -> Vec<Self> {
        let mut numbers = 1..;
        let row = |&posed: &Posed| {
            let (number, answer) =
                match posed.answer(task.rules, context.searches, &mut { Budget::GLANCE }) {
                    Ok(Ok(answer)) => (numbers.next(), answer),
                    Ok(Err(cause)) => (None, cause.then(message!(teach_left_out))),
                    Err(Pending) => (numbers.next(), message!(search_working)),
                };
            Self::new(posed, number, answer)
        };
        task.questions.iter().map(row).collect()
    }

    fn new(Posed { kind, board }: Posed, number: Option<usize>, answer: Message) -> Self {
        let words = board_words(&board);
        Self {
            number,
            picture: BoardScreen::thumbnail(words.clone(), Scene::still(board, Layout::Circle)),
            asks: kind_menu(message!(teach_asks, board = words.clone()), kind.name()),
            board: words,
            answer,
        }
    }
}

pub(super) fn board_words(board: &Board) -> Message {
    let Shape { form, lengths } = match board.is_ring() {
        true => Shape { form: "ring", lengths: vec![board.size()] },
        false => Shape::of_rows(board.rows().iter().map(|row| row.length).collect()),
    };
    message!(teach_board, form, lengths)
}
