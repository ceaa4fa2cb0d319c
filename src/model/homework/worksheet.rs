//! A set or a task on paper: questions, blank circles for pencil play, and a key on its own page.

use super::Assignment;
use crate::{
    engine::{Board, BoardSpec, Searches},
    model::{
        board::{BoardScreen, Scene},
        game::{game_title, playable, reminder},
        question::Question,
        settings::{Feature, Layout, Menu, Presentation},
        text::{Message, message},
    },
};

const BLANK_RINGS: [usize; 6] = [7, 8, 11, 12, 15, 17];

#[derive(Clone, Debug, PartialEq)]
pub struct Worksheet {
    /// A set's level and kind. A task has none.
    pub menus: Vec<Menu>,
    pub sheets: Vec<Sheet>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Sheet {
    pub title: Message,
    /// Which set it is. Only the key says so.
    pub source: Option<Message>,
    pub content: SheetContent,
}

#[derive(Clone, Debug, PartialEq)]
pub enum SheetContent {
    Questions { reminder: Message, asked: Vec<(Message, BoardScreen)> },
    Rings(Vec<BoardScreen>),
    Key(Vec<Message>),
}

impl Worksheet {
    /// Its name as a sub-page.
    pub const PAGE: &str = "worksheet";

    pub fn new(assignment: &Assignment, presentation: &Presentation, searches: &Searches) -> Self {
        let questions: Vec<Question> =
            assignment.steps(searches).iter().map(|step| step.question(searches)).collect();
        let (rules, game) = (assignment.rules(), || game_title(assignment.rules()));
        let (menus, title) = match assignment {
            Assignment::Set(set) => (set.menus(), None),
            Assignment::Task(task) => (Vec::new(), task.title.as_ref().map(|_| task.heading())),
        };
        let sheet = |title, content| Sheet { title, source: None, content };

        let reminder = reminder(rules).then(message!(worksheet_letters));
        let ask = |(number, question): (usize, &Question)| {
            let scene = Scene::still(question.board, Layout::Line);
            let board = BoardScreen::figure(message!(worksheet_board, number), scene);
            (question.kind.on_paper(), BoardScreen { cited: numbered(&question.board), ..board })
        };
        let ring = |size| {
            let board = playable(BoardSpec::Ring(Board::nearest_ring(size)), rules)
                .board("", rules, searches);
            let scene = Scene::still(board, Layout::Circle);
            BoardScreen::figure(message!(worksheet_ring, size), scene)
        };
        let asked = (1..).zip(&questions).map(ask).collect();
        let mut sheets = vec![
            sheet(
                title.unwrap_or(message!(worksheet_questions, game = game())),
                SheetContent::Questions { reminder, asked },
            ),
            sheet(
                message!(worksheet_pencil, game = game()),
                SheetContent::Rings(BLANK_RINGS.map(ring).into()),
            ),
        ];
        if presentation.allows(Feature::AnswerKey) {
            let key = questions.iter().map(|question| question.kind.key(question)).collect();
            sheets.push(Sheet {
                source: Some(assignment.heading()),
                ..sheet(message!(worksheet_key, game = game()), SheetContent::Key(key))
            });
        }
        Self { menus, sheets }
    }
}

/// Beside a long row, numbers of two digits would run together, so only every other one is printed.
/// Beside a longer one still, the board itself prints only every fifth.
fn numbered(board: &Board) -> Option<Vec<usize>> {
    let longest = board.rows().iter().map(|row| row.length).max()?;
    (11..=20).contains(&longest).then(|| {
        (1..=board.size()).filter(|place| *place < 10 || place.is_multiple_of(2)).collect()
    })
}
