//! From an author's choices to an embed that is sure to open.

use super::{Embed, Sharing, recording::Recording, share_choices::EmbedKind};
use crate::{
    engine::Budget,
    model::{
        game::GameRecord,
        homework::{Posed, Task},
        question::kinds::OF_TASKS,
        settings::{Controls, Looks, Marks, Opponent, Problem, Query, Reveal, Route, Setting},
    },
};

impl Sharing<'_> {
    /// `None` for what is no game.
    pub(super) fn embed_kind(&self) -> Option<EmbedKind> {
        self.game().map(|_| self.choices.embed_kind)
    }

    pub(super) fn recording(&self) -> Option<&Recording> {
        self.choices.recording.as_ref().filter(|_| self.embed_kind() == Some(EmbedKind::Replay))
    }

    /// The questions about this board that have an answer. Who wins always has one.
    pub(super) fn questions(&self, record: &GameRecord) -> Vec<Posed> {
        let has_answer = |&(index, posed): &(usize, Posed)| {
            let answer = posed.answer(record.rules, self.searches, &mut { Budget::GLANCE });
            index == 0 || matches!(answer, Ok(Ok(_)))
        };
        let all = OF_TASKS.iter().map(|&kind| Posed { kind, board: record.board() });
        all.enumerate().filter(has_answer).map(|(_, posed)| posed).collect()
    }

    pub(super) fn question(&self) -> Option<Posed> {
        let (record, _) = self.game().filter(|_| self.embed_kind() == Some(EmbedKind::Question))?;
        let questions = self.questions(record);
        let chosen = questions.iter().find(|it| Some(it.kind) == self.choices.asks);
        chosen.or(questions.first()).copied()
    }

    /// A mark that is off the board is left out of the embed, and this says so.
    pub(super) fn mark_problem(&self) -> Option<Problem> {
        let cause = self.choices.embed.marks.check(self.game()?.0.board().size()).err()?;
        Some(Problem::naming(Setting::Mark, cause))
    }

    pub(super) fn embed(&self) -> Embed {
        let (choices, kind) = (self.choices, self.embed_kind());
        let recording = self.recording();
        let mut route = match (self.game(), self.question(), recording) {
            (Some((record, _)), Some(posed), _) => {
                Task { rules: record.rules, questions: vec![posed], ..Task::default() }.route()
            }
            (_, _, Some(recording)) => recording.record().route(Opponent::Perfect),
            _ => self.route.clone(),
        };
        // Nobody is playing yet.
        if matches!(kind, Some(EmbedKind::Replay | EmbedKind::Figure)) {
            for setting in [Setting::First, Setting::Opponent, Setting::Seed] {
                route.copy(setting, &Route::default());
            }
        }
        route.looks = Looks { language: self.route.looks.language, ..choices.embed.clone() };
        route.looks.controls = Some(self.embed_controls());
        if self.is_locked() {
            route.looks.analysis = Reveal::Locked;
        }
        if kind.is_none() || self.mark_problem().is_some() {
            route.looks.marks = Marks::default();
        }
        // Such as a seed that would be taken for a mangled link.
        for Problem { setting, .. } in Route::read(&route.write()).1 {
            route.copy(setting, &Route::default());
        }
        Embed {
            route,
            captions: recording.map(|it| it.captions()).unwrap_or_default(),
            page: self.page.map(Into::into),
            language: self.presentation.language(),
            colours: choices.colours.clone(),
        }
    }

    /// The settings of the embed, if the host has yet to say how tall that is.
    pub fn unmeasured(&self) -> Option<Query> {
        let settings = self.shows_builder().then(|| self.embed().framed_settings())?;
        // More values take longer, and no more room.
        let settings = settings.without(&[Setting::Count]);
        (settings != self.choices.measurement.settings).then_some(settings)
    }

    /// What there may be around something that is no game. Work is there to be done.
    pub(super) fn control_choices(&self) -> &'static [Controls] {
        const ALL: &[Controls] = &[Controls::Full, Controls::Minimal, Controls::None];
        if self.is_work() { &ALL[..2] } else { ALL }
    }

    fn embed_controls(&self) -> Controls {
        let chosen = self.choices.embed.controls;
        match self.embed_kind() {
            Some(EmbedKind::Game) => chosen.filter(|&it| it != Controls::None),
            Some(EmbedKind::Question) => None,
            Some(EmbedKind::Replay) => Some(Controls::Replay),
            Some(EmbedKind::Figure) => Some(Controls::None),
            None => chosen.filter(|it| self.control_choices().contains(it)),
        }
        .unwrap_or(Controls::Minimal)
    }
}
