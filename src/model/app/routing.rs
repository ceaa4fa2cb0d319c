//! Hands each part of a route to its owner, and collects them again for the address.

use super::activities::Activities;
use crate::{
    engine::{Board, BoardSpec},
    model::{
        activity::{Outbox, play::ring_to_try},
        homework::WrittenTask,
        settings::{
            Chart, Controls, ExploreRoute, Feature, HandInCode, Home, LearnRoute, Problem,
            PuzzlesRoute, Query, Reveal, Route, SetRoute, Setting, TaskRoute, TeachRoute, View,
        },
        shell::Shell,
    },
};
use strum::VariantArray;

/// A route, and which of its settings are to be taken. Owners of the others are left alone.
pub struct Opening {
    route: Route,
    settings: Vec<Setting>,
    /// The link itself opens this view, whichever a person has gone to since.
    linked_view: View,
}

impl Opening {
    /// These `settings` as `link` gives them, and all others as they are `now`.
    pub fn new(link: &Query, settings: Vec<Setting>, mut now: Route, outbox: &mut Outbox) -> Self {
        let (given, faults) = Route::read(link);
        for &setting in &settings {
            now.copy(setting, &given);
            outbox.clear_problem(setting);
        }
        for fault in faults.into_iter().filter(|fault| settings.contains(&fault.setting)) {
            outbox.add_problem(fault);
        }
        Self { route: now, settings, linked_view: given.common.view }
    }

    /// Adds what is stored where the link leaves it open. One that names a game gets no stored
    /// opponent, and the whole page with none opens on the ring that its player has come to.
    pub fn prefer(&mut self, shell: &Shell, link: &Query) {
        let (stored, looks) = (shell.memory.lasting(), &self.route.looks);
        let has_opponent = looks.analysis == Reveal::Locked
            || Setting::OF_THE_GAME.into_iter().any(|setting| link.has(setting));
        let is_whole_page = shell.presentation.home == Home::Page
            && looks.controls.is_none_or(|it| it == Controls::Full);
        // A graph is of that board, and a locked link is for a class: all who open one must see the same.
        let is_for_many = self.route.explore.chart == Chart::Graph || has_opponent;
        if is_whole_page && !is_for_many && !link.has(Setting::Opponent) {
            self.route.play.board = Some(BoardSpec::Ring(Board::nearest_ring(ring_to_try(stored))));
        }
        for setting in Setting::PREFERENCES {
            let is_open = !(link.has(setting) || (setting == Setting::Opponent && has_opponent));
            if let Some(text) = stored.get(setting.name()).filter(|_| is_open) {
                // A value from a newer release is passed over.
                self.route.set(setting, text).ok();
            }
        }
    }

    pub fn hand_out(&self, shell: &mut Shell, activities: &mut Activities, outbox: &mut Outbox) {
        let takes = |settings: &[Setting]| settings.iter().any(|it| self.settings.contains(it));
        let (route, takes_task) = (&self.route, takes(TaskRoute::SETTINGS));
        shell.set_looks(route.looks.clone());
        if route.common.view != shell.wanted_view {
            shell.show(route.common.view);
        }
        let is_for_teacher =
            self.linked_view.is_for_teacher() && shell.presentation.allows(Feature::Aids);
        if takes_task {
            shell.presentation.has_task = route.has_task() && !is_for_teacher;
            shell.presentation.class = route.task.class.clone().filter(|_| !route.has_task());
        }

        let Activities { play, puzzles, learn, practice, explore, teach, marks, .. } = activities;
        let context = &shell.context();
        if takes(&Setting::OF_THE_GAME) {
            play.open(&route.play, route.rules(), context, outbox);
        } else if takes(&[Setting::Opponent]) {
            play.set_opponent(route.play.opponent, outbox);
        }

        if takes(PuzzlesRoute::SETTINGS) {
            puzzles.open(&route.puzzles, context, outbox);
        }
        if takes(LearnRoute::SETTINGS) || takes_task {
            learn.open(&route.learn, context, outbox);
        }
        if takes(SetRoute::SETTINGS) {
            practice.open_set(&route.set, route.rules(), context);
        }
        if takes(ExploreRoute::SETTINGS) {
            explore.open(&route.explore);
        }
        if takes(TeachRoute::SETTINGS) {
            teach.open(&route.teach);
        }
        if takes_task {
            let task = route.has_task().then(|| WrittenTask::new(route.task.clone()));
            match (&task, self.linked_view) {
                (Some(task), View::Teach) if is_for_teacher => {
                    teach.open_task(task, context, outbox)
                }
                (Some(task), View::Marks) if is_for_teacher => {
                    marks.paste(task.readable().0.link().link(""))
                }
                _ => {}
            }
            let for_pupil = (route.has_task() && !is_for_teacher).then_some(&route.task);
            practice.open_task(for_pupil, context, outbox);
        }
        if let Some(HandInCode(code)) =
            route.marks.code.clone().filter(|_| context.allows(Feature::Teach))
        {
            marks.paste(code);
        }
    }

    /// Names a `mark` or a `range` that asks for more than there is. What there is, is shown.
    pub fn check(&self, activities: &Activities, outbox: &mut Outbox) {
        let size = match self.route.common.view {
            View::Play => Some(activities.play.game().board().size()),
            _ => {
                let task = WrittenTask::new(self.route.task.clone());
                task.listed().iter().flatten().map(|posed| posed.board.size()).max()
            }
        };
        let marks = size.map_or(Ok(()), |size| self.route.looks.marks.check(size));
        for (setting, checked) in
            [(Setting::Mark, marks), (Setting::Range, activities.explore.check_range())]
        {
            if let Some(cause) = checked.err().filter(|_| self.settings.contains(&setting)) {
                outbox.add_problem(Problem::naming(setting, cause));
            }
        }
    }
}

/// The route that opens the app as it is now, with the parts of the activities that are wanted.
pub fn route(shell: &Shell, activities: &Activities, is_wanted: impl Fn(View) -> bool) -> Route {
    let mut route = Route { looks: shell.presentation.looks.clone(), ..Route::default() };
    route.common.view = shell.wanted_view;
    route.task.class = shell.presentation.class.clone();
    for &view in View::VARIANTS.iter().filter(|&&view| is_wanted(view)) {
        activities.get(view).write_route(&mut route);
    }
    route
}

/// It has all the game's settings, even at their defaults, and only the preferences that the link gave.
pub fn address(mut route: Route, shell: &Shell) -> Query {
    let presentation = &shell.presentation;
    route
        .looks
        .controls
        .take_if(|it| !presentation.has_task && *it == presentation.usual_controls());
    let pinned = Setting::OF_THE_GAME
        .into_iter()
        .chain([Setting::Opponent])
        .chain(shell.linked.iter().copied());
    let pinned = route.texts(pinned.filter(|&setting| !route.text(setting).is_empty()));
    route.write().without(&Setting::PREFERENCES).without(&[Setting::ShareUrl]).and(pinned)
}
