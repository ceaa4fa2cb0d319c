//! Drawing a question's board.

use super::Edit;
use crate::{
    engine::Board,
    model::{
        board::{Aim, BoardScreen, Gesture, edited, resized},
        homework::Posed,
        text::{Message, message},
    },
};

const FIRST_SIZE: usize = 12;

#[derive(Clone, Debug)]
pub struct BoardEditor {
    board: Board,
    aim: Aim,
    /// The question whose board it replaces.
    index: Option<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum DrawingAction {
    Board(Gesture),
    Resize { larger: bool },
}

#[derive(Clone, Debug, PartialEq)]
pub struct DrawingScreen {
    pub board: BoardScreen,
    pub size: Message,
    pub can_shrink: bool,
    pub can_grow: bool,
    pub done: Message,
}

impl Default for BoardEditor {
    fn default() -> Self {
        Self { board: Board::nearest_ring(FIRST_SIZE), aim: Aim::default(), index: None }
    }
}

impl BoardEditor {
    /// A new board begins as the last one that was drawn.
    pub fn begin(&mut self, index: Option<usize>, questions: &[Posed]) {
        let board = index.and_then(|index| questions.get(index)).map_or(self.board, |it| it.board);
        *self = Self { board, aim: Aim::default(), index };
    }

    pub fn update(&mut self, action: DrawingAction) {
        let size = self.board.size();
        let changed = match action {
            DrawingAction::Board(gesture) => edited(self.board, &mut self.aim, gesture),
            DrawingAction::Resize { larger } => {
                resized(self.board, if larger { size + 1 } else { size - 1 }).ok()
            }
        };
        if let Some(board) = changed {
            (self.board, self.aim) = (board, Aim::default());
        }
    }

    pub fn finish(&self) -> Edit {
        self.index.map_or(Edit::Add(self.board), |index| Edit::Redraw(index, self.board))
    }

    pub fn screen(&self) -> DrawingScreen {
        let size = self.board.size();
        DrawingScreen {
            board: BoardScreen::editing(message!(board_name), self.board, &self.aim),
            size: message!(teach_places, size),
            can_shrink: size > Board::MIN_PLACES,
            can_grow: size < Board::MAX_PLACES,
            done: if self.index.is_some() {
                message!(teach_change_board)
            } else {
                message!(teach_add_board)
            },
        }
    }
}
