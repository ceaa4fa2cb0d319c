//! A replay that an author makes in the builder, by playing both sides.

use crate::model::{
    board::{BoardScreen, Gesture},
    game::{GameRecord, LiveGame, status},
    settings::{Layout, Opponent},
    text::{Message, message, one_line},
};

#[derive(Clone, Debug)]
pub struct Recording {
    /// The game in Play that it began from.
    pub source: GameRecord,
    game: LiveGame,
    /// By step. One outlasts an Undo, in case that was a slip.
    captions: Vec<String>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum RecordingAction {
    Board(Gesture),
    Undo,
    Caption(String),
}

#[derive(Clone, Debug, PartialEq)]
pub struct RecordingScreen {
    pub board: BoardScreen,
    pub can_undo: bool,
    /// The caption of the step on the board, and the label of its box.
    pub caption: (Message, String),
}

impl Recording {
    pub fn new(source: &GameRecord) -> Self {
        let game = LiveGame::new(source, Opponent::Human);
        Self { source: source.clone(), game, captions: Vec::new() }
    }

    pub fn record(&self) -> &GameRecord {
        self.game.record()
    }

    /// Each with its step.
    pub fn captions(&self) -> Vec<(usize, String)> {
        let captions = self.captions.iter().take(self.step() + 1).cloned().enumerate();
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
            RecordingAction::Caption(text) => {
                let step = self.step();
                self.captions.resize(self.captions.len().max(step + 1), String::new());
                self.captions[step] = one_line(&text);
            }
        }
    }

    pub fn screen(&self, layout: Layout) -> RecordingScreen {
        let (game, number) = (&self.game, self.step());
        let caption = self.captions.get(number).cloned().unwrap_or_default();
        RecordingScreen {
            board: game.screen(message!(embed_recording), game.scene(layout), status(game)),
            can_undo: game.can_undo(),
            caption: (message!(embed_caption, number), caption),
        }
    }

    fn step(&self) -> usize {
        self.record().moves().len()
    }
}
