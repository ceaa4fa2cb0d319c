//! What a link means. Whatever one of its settings implies about another is decided here.

use strum::VariantArray;

use super::{
    Chart, Problem, Query, Route, Seed, Setting, TaskRoute, View, link::holds_settings,
    values::items,
};
use crate::{
    engine::{Rules, notation::text::excerpt},
    model::text::message,
};

impl Route {
    /// A bad value is left out, and named among the problems.
    pub fn read(query: &Query) -> (Self, Vec<Problem>) {
        let (mut route, mut problems) = (Self::default(), Vec::new());
        route.common.view = implied_view(query).unwrap_or(route.common.view);
        route.explore.chart = implied_chart(query).unwrap_or(route.explore.chart);
        for (setting, text) in query.given() {
            if let Err(cause) = route.set(setting, text) {
                problems.push(Problem::naming(setting, cause));
                if Setting::LISTS.contains(&setting) {
                    let mut items = items(text).unwrap_or_default();
                    items.retain(|item| Self::default().set(setting, item).is_ok());
                    route.set(setting, &items.join(",")).ok();
                }
            }
        }
        if route.marks.code.is_some() {
            route.common.view = View::Marks;
        }
        if let Some(Seed(text)) = route.play.seed.as_ref().filter(|it| holds_settings(&it.0)) {
            let message = message!(error_seed_holds_settings, text = excerpt(text));
            problems.push(Problem { setting: Setting::Seed, message });
        }
        route.set.seed = route.set.seed.or(route.play.seed.clone());
        route.learn.seed = route.learn.seed.or(route.play.seed.clone());
        route.task.game.get_or_insert(route.common.game);
        route.task.ending.get_or_insert(route.common.ending);
        (route, problems)
    }

    /// The inverse of [`Self::read`]. Defaults are left out, and so are seeds and rules that are Play's.
    pub fn write(&self) -> Query {
        let mut short = self.clone();
        short.set.seed.take_if(|seed| Some(&*seed) == self.play.seed.as_ref());
        short.learn.seed.take_if(|seed| Some(&*seed) == self.play.seed.as_ref());
        short.task.game.take_if(|game| *game == self.common.game);
        short.task.ending.take_if(|ending| *ending == self.common.ending);
        let query =
            short.texts(Setting::VARIANTS.iter().copied().filter(|&it| !short.is_default(it)));
        let view = implied_view(&query).map(|_| Setting::View);
        let chart = implied_chart(&query).map(|_| Setting::Table);
        query.and(self.texts(view.into_iter().chain(chart)))
    }

    /// These settings, even where they are at their defaults.
    pub fn texts(&self, settings: impl IntoIterator<Item = Setting>) -> Query {
        settings.into_iter().map(|setting| (setting, self.text(setting))).collect()
    }

    /// It says nothing but its view and its rules.
    pub fn of(view: View, rules: Rules) -> Self {
        let mut route = Self::default();
        (route.common.view, route.common.game, route.common.ending) =
            (view, rules.game, rules.ending);
        route
    }

    pub fn rules(&self) -> Rules {
        Rules::new(self.common.game, self.common.ending)
    }

    pub fn has_task(&self) -> bool {
        self.task.questions.is_some()
    }
}

/// Of two views that its settings belong to, a link opens the first.
fn implied_view(query: &Query) -> Option<View> {
    query.given().find_map(|(setting, _)| setting.view())
}

fn implied_chart(query: &Query) -> Option<Chart> {
    query.given().find_map(|(setting, _)| match setting {
        Setting::GraphBoard | Setting::GraphMarks | Setting::GraphOpen => Some(Chart::Graph),
        Setting::Code => Some(Chart::Octal),
        _ => None,
    })
}

/// The settings to take again from a tag's `attributes`, when some of them have changed. All others
/// stay as a person has left them on screen.
pub fn affected_by(changed: &[Setting], attributes: &Query) -> Vec<Setting> {
    use Setting::*;
    let touches = |settings: &[Setting]| settings.iter().any(|it| changed.contains(it));
    let news = attributes.clone().only(changed);
    // Without a seed, only a new board draws a new one, so that setting `moves` does not deal again.
    let has_seed = attributes.given().any(|(setting, _)| setting == Seed);
    let is_afresh = touches(&Setting::OF_THE_GAME);
    let is_affected = |setting: &Setting| match setting {
        Seed => touches(&[Board]) || (is_afresh && has_seed),
        PracticeSeed | LessonSeed => touches(&[Seed]),
        Step => is_afresh,
        // Whether these fit depends on the others.
        Mark => is_afresh || touches(&[Task]),
        Range => touches(&[Game, Ending, Table, Code, Count]),
        // A task that is taken away must not leave a practice set in its place.
        View => implied_view(&news).is_some() || touches(&[Task]),
        Table => implied_chart(&news).is_some(),
        _ if Setting::OF_THE_GAME.contains(setting) => is_afresh,
        // The view and the lock decide whether a task is answered or edited.
        _ if TaskRoute::SETTINGS.contains(setting) => {
            touches(TaskRoute::SETTINGS) || touches(&[Game, Ending, View, Analysis, HandIn])
        }
        _ => false,
    };
    Setting::VARIANTS.iter().copied().filter(|it| changed.contains(it) || is_affected(it)).collect()
}

/// An address counts for more than what is baked into a file. With a board of its own, it takes
/// neither the baked moves nor anything of the baked view. The mark book takes nothing.
pub fn over_baked(address: Query, baked: Query) -> Query {
    let is_for_marks = Route::read(&address).0.common.view == View::Marks;
    let is_kept = |&setting: &Setting| match setting {
        _ if is_for_marks => matches!(setting, Setting::Lang | Setting::ShareUrl),
        _ if !address.has(Setting::Board) => true,
        Setting::Moves | Setting::Step | Setting::Mark | Setting::View => false,
        _ => setting.view().is_none() && !TaskRoute::SETTINGS.contains(&setting),
    };
    let kept: Vec<Setting> = Setting::VARIANTS.iter().copied().filter(is_kept).collect();
    baked.only(&kept).and(address)
}
