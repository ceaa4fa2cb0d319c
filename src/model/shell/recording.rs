//! A replay that an author makes in the builder, by playing both sides.

use crate::model::{
    board::{BoardScreen, Gesture},
    game::{GameRecord, LiveGame, status},
    settings::{Layout, Opponent},
    text::{message, one_line},
};

#[derive(Clone, Debug)]
pub struct Recording {
    /// The game in Play that it began from.
    pub source: GameRecord,
    game: LiveGame,
    /// As typed, for the start and for each move.
    captions: Vec<String>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum RecordingAction {
    Board(Gesture),
    Undo,
    Caption(usize, String),
}

#[derive(Clone, Debug, PartialEq)]
pub struct RecordingScreen {
    pub board: BoardScreen,
    pub can_undo: bool,
    pub captions: Vec<String>,
}

impl Recording {
    pub fn new(source: &GameRecord) -> Self {
        let game = LiveGame::new(source, Opponent::Human);
        Self {
            source: source.clone(),
            game,
            captions: vec![String::new(); source.moves().len() + 1],
        }
    }

    pub fn record(&self) -> &GameRecord {
        self.game.record()
    }

    /// Each with its step.
    pub fn captions(&self) -> Vec<(usize, String)> {
        let captions = self.captions.iter().map(|text| one_line(text)).enumerate();
        captions.filter(|(_, text)| !text.is_empty()).collect()
    }

    pub fn update(&mut self, action: RecordingAction) {
        match action {
            RecordingAction::Board(gesture) => {
                if let Some(mv) = self.game.choose(gesture, false) {
                    self.game.play(mv);
                }
            }
            RecordingAction::Undo => self.game.undo(),
            RecordingAction::Caption(step, text) => {
                if let Some(caption) = self.captions.get_mut(step) {
                    *caption = text;
                }
            }
        }
        self.captions.resize(self.record().moves().len() + 1, String::new());
    }

    pub fn screen(&self, layout: Layout) -> RecordingScreen {
        let game = &self.game;
        RecordingScreen {
            board: game.screen(message!(embed_recording), game.scene(layout), status(game)),
            can_undo: game.can_undo(),
            captions: self.captions.clone(),
        }
    }
}
