//! One question at a time in front of a class, with its answer held back.

use super::Context;
use crate::model::{
    board::{BoardScreen, Scene},
    game::how_to_play,
    homework::Assignment,
    question::{Step, Terms},
    settings::Reveal,
    text::{Message, message},
};

#[derive(Clone, Debug, Default)]
pub struct Projector {
    /// With none, it shows the draft.
    pub assignment: Option<Assignment>,
    pub index: usize,
    pub is_revealed: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ProjectorAction {
    GoTo(usize),
    ToggleAnswer,
}

#[derive(Clone, Debug, PartialEq)]
pub struct ProjectorScreen {
    pub title: Message,
    pub progress: Message,
    pub say: Message,
    pub board: BoardScreen,
    pub rules: Message,
    pub answer: Option<Message>,
    pub previous: Option<usize>,
    pub next: Option<usize>,
}

impl Projector {
    /// Its name as a sub-page.
    pub const PAGE: &str = "projector";

    pub fn update(&mut self, action: ProjectorAction) {
        match action {
            ProjectorAction::GoTo(index) => (self.index, self.is_revealed) = (index, false),
            ProjectorAction::ToggleAnswer => self.is_revealed = !self.is_revealed,
        }
    }

    pub fn screen(&self, draft: Option<Assignment>, context: &Context) -> Option<ProjectorScreen> {
        let assignment = self.assignment.clone().or(draft)?;
        let steps = assignment.steps(context.searches);
        let (step, number, length) = (steps.get(self.index)?, self.index + 1, steps.len());
        let Step { kind, board, rules, terms, .. } = *step;
        let layout = step.layout_under(context.presentation.looks.layout);
        let mut scene = Scene { is_large: true, ..Scene::still(board, layout) };
        if let Some(analysis) =
            self.is_revealed.then(|| context.searches.analysis_now(&board, rules)).flatten()
        {
            scene.mark(
                &analysis,
                rules,
                if terms == Terms::Values { Reveal::On } else { Reveal::Moves },
            );
        }
        Some(ProjectorScreen {
            title: assignment.heading(),
            progress: message!(practice_title, number, length),
            say: step.say.clone(),
            board: BoardScreen::figure(message!(worksheet_board, number), scene),
            rules: how_to_play(rules),
            answer: self.is_revealed.then(|| kind.key(&step.question(context.searches))),
            previous: self.index.checked_sub(1),
            next: (number < length).then_some(number),
        })
    }
}
