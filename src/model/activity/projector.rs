//! One question at a time in front of a class, with its answer held back.

use super::{Context, Effect, Outbox};
use crate::{
    engine::{Budget, MayWait},
    model::{
        board::{BoardScreen, Gesture},
        book::Projecting,
        game::{GameRecord, LiveGame, how_to_play},
        question::{Step, Terms, trying_status},
        settings::{First, Opponent, Reveal},
        text::{Message, message},
    },
};

/// It adds to the stored `Projecting` only what a reload may lose.
#[derive(Clone, Debug, Default)]
pub struct Projector {
    is_revealed: bool,
    /// The moves that the class has tried, for both players.
    game: Option<LiveGame>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ProjectorAction {
    Previous,
    Next,
    ToggleAnswer,
    Board(Gesture),
    PutBack,
}

#[derive(Clone, Debug, PartialEq)]
pub struct ProjectorScreen {
    pub title: Message,
    pub progress: Message,
    pub say: Message,
    pub board: BoardScreen,
    /// What stands in the answer's place until that is asked for.
    pub note: Message,
    pub answer: Option<Message>,
    pub can_put_back: bool,
    pub has_previous: bool,
    pub has_next: bool,
}

impl ProjectorAction {
    /// A clicker's third button sends `.` or `b`.
    pub fn of_clicker(key: &str) -> Option<Self> {
        match key {
            "PageUp" => Some(Self::Previous),
            "PageDown" => Some(Self::Next),
            "." | "b" | "B" => Some(Self::ToggleAnswer),
            _ => None,
        }
    }
}

impl Projector {
    /// Its name as a sub-page.
    pub const PAGE: &str = "projector";

    pub fn show(&mut self, projecting: &Projecting, outbox: &mut Outbox) {
        *self = Self::default();
        outbox.change_records(vec![projecting.put()]);
    }

    pub fn update(&mut self, action: ProjectorAction, context: &Context, outbox: &mut Outbox) {
        let Some((now, step)) = showing(context) else { return };
        match action {
            ProjectorAction::Previous if now.at > 0 => {
                self.show(&Projecting { at: now.at - 1, ..now }, outbox)
            }
            ProjectorAction::Next if now.at + 1 < now.numbers.len() => {
                self.show(&Projecting { at: now.at + 1, ..now }, outbox)
            }
            ProjectorAction::Previous | ProjectorAction::Next => {}
            // The answer is about the board as it was set.
            ProjectorAction::ToggleAnswer => {
                *self = Self { is_revealed: !self.is_revealed, game: None }
            }
            ProjectorAction::PutBack => self.game = None,
            ProjectorAction::Board(gesture) => {
                let game = self.game.get_or_insert_with(|| untouched(&step));
                if let Some(mv) = game.choose(gesture, false) {
                    game.play(mv);
                    outbox.effects.push(Effect::Sound("knock"));
                }
            }
        }
    }

    /// After a reload it may have nothing, if the browser would not keep its record.
    pub fn has_question(context: &Context) -> bool {
        showing(context).is_some()
    }

    /// Searches for the answer, and for the winning moves of the board as it now is.
    pub fn think(&self, context: &Context, budget: &mut Budget) -> MayWait {
        let Some((_, step)) = showing(context) else { return Ok(()) };
        let played = self.game.as_ref().filter(|_| self.is_revealed).map(LiveGame::board);
        for board in [step.board].into_iter().chain(played) {
            context.searches.analysis(&board, step.rules, budget)?;
        }
        Ok(())
    }

    pub fn screen(&self, context: &Context) -> Option<ProjectorScreen> {
        let (Projecting { task, numbers, right, at }, step) = showing(context)?;
        let (Step { kind, rules, terms, .. }, searches) = (step.clone(), context.searches);
        let (number, length) = (numbers[at], numbers.len());
        let game = self.game.clone().unwrap_or_else(|| untouched(&step));
        let mut scene = game.scene(step.layout_under(context.presentation.looks.layout));
        scene.is_large = true;
        if self.is_revealed
            && let Some(analysis) = searches.analysis_now(&game.board(), rules)
        {
            let reveal = if terms == Terms::Values { Reveal::On } else { Reveal::Moves };
            scene.mark(&analysis, rules, reveal);
        }
        let mut board = game.screen(message!(worksheet_board, number), scene, trying_status(&game));
        // Moves that are only tried out win nothing.
        board.middle.iter_mut().for_each(|middle| middle.celebrates = false);
        let key = || match searches.analysis_now(&step.board, rules) {
            Some(_) => kind.key(&step.question(searches)),
            None => message!(search_working),
        };
        Some(ProjectorScreen {
            title: task.heading(),
            progress: match right.get(at) {
                Some(&percent) => {
                    message!(projector_hardest, number, percent, place = at + 1, length)
                }
                None => message!(practice_title, number, length),
            },
            say: kind.for_a_class(),
            board,
            note: how_to_play(rules),
            answer: self.is_revealed.then(key),
            can_put_back: game.last_move().is_some(),
            has_previous: at > 0,
            has_next: at + 1 < length,
        })
    }
}

fn showing(context: &Context) -> Option<(Projecting, Step)> {
    let projecting = Projecting::read(context.stored.records())?;
    let index = projecting.numbers.get(projecting.at)?.checked_sub(1)?;
    let step = projecting.task.steps().into_iter().nth(index)?;
    step.rules.allows(step.board.size()).is_ok().then_some((projecting, step))
}

fn untouched(step: &Step) -> LiveGame {
    LiveGame::new(&GameRecord::new(step.board, step.rules, "", First::You), Opponent::Human)
}
