//! What Teach shows.

use super::{
    DrawingScreen, EditorScreen, HomeScreen, PictureCard, Teach, TeachPage, editor::board_words,
};
use crate::model::{
    activity::{ActivityScreen, Context, ProjectorScreen},
    board::{BoardScreen, Scene, question_layout},
    homework::{Posed, Worksheet},
    settings::{Layout, TeachChoice, Value},
    text::Message,
};

#[derive(Clone, Debug, PartialEq)]
pub enum TeachScreen {
    Home(Box<HomeScreen>),
    Ready(Box<ReadyScreen>),
    Builder(Box<EditorScreen>),
    Drawing(Box<DrawingScreen>),
    Projector(Box<ProjectorScreen>),
    Worksheet(Worksheet),
}

/// A ready task, to be looked through and given out.
#[derive(Clone, Debug, PartialEq)]
pub struct ReadyScreen {
    pub card: PictureCard,
    pub class: String,
    /// Each board as pupils see it, and what is asked.
    pub questions: Vec<(BoardScreen, Message)>,
    /// Why what was typed as the class is refused.
    pub refusal: Option<Message>,
}

impl ActivityScreen for TeachScreen {
    type Of = Teach;

    fn new(teach: &Teach, context: &Context) -> Self {
        let sub_page = teach.sub_page.and_then(|page| {
            Some(match page {
                TeachPage::Drawing => Self::Drawing(Box::new(teach.drawing.screen())),
                TeachPage::Projector => Self::Projector(Box::new(teach.projector.screen(context)?)),
                TeachPage::Worksheet => Self::Worksheet(Worksheet::of_task(
                    &teach.answerable(context)?,
                    teach.sheet_length,
                    context.presentation,
                    context.searches,
                )),
            })
        });
        sub_page.unwrap_or_else(|| match teach.choice {
            None => Self::Home(Box::new(HomeScreen::new(&teach.draft.task, &teach.book, context))),
            Some(TeachChoice::Builder) => {
                Self::Builder(Box::new(EditorScreen::new(teach, context)))
            }
            Some(TeachChoice::Ready(name)) => {
                let task = teach.task(context);
                let (card, class) = (PictureCard::of(name), task.class.write());
                let questions = task.questions.iter().map(as_asked).collect();
                let refusal = teach.refusal.clone();
                Self::Ready(Box::new(ReadyScreen { card, class, questions, refusal }))
            }
        })
    }
}

fn as_asked(Posed { kind, board }: &Posed) -> (BoardScreen, Message) {
    let scene = Scene::still(*board, question_layout(Layout::Auto, board));
    (BoardScreen::thumbnail(board_words(board), scene), kind.prompt())
}
