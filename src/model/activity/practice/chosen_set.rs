//! Which set of ten questions a route leads to.

use crate::{
    engine::Rules,
    model::{
        activity::{Context, Seeds},
        homework::Set,
        question::Progress,
        settings::{Seed, SetRoute},
    },
};

/// With no seed, it is the latest unfinished set that agrees with the route, or else a new one.
pub fn choose_set(route: &SetRoute, rules: Rules, seeds: &mut Seeds, context: &Context) -> Set {
    if let Some(unfinished) =
        route.seed.is_none().then(|| unfinished(route, rules, context)).flatten()
    {
        return unfinished;
    }
    let set = Set::new(route, route.seed.clone().unwrap_or_else(|| Seed(seeds.draw())), rules);
    // A set that was begun with repeats goes on with them.
    let with_repeats = set.with_repeats();
    if route.repeats.is_none() && is_begun(&with_repeats, context) { with_repeats } else { set }
}

pub fn is_begun(set: &Set, context: &Context) -> bool {
    context.stored.work().get(&set.key(&context.presentation.class)).is_some()
}

fn unfinished(route: &SetRoute, rules: Rules, context: &Context) -> Option<Set> {
    let stored = context.stored.work().of_kind(Set::KIND);
    let unfinished =
        stored.filter(|(_, progress)| Progress::read(progress).marks.len() < Set::LENGTH);
    unfinished.filter_map(|(name, _)| Set::named(name, &context.presentation.class)).find(|set| {
        set.rules == rules
            && route.level.is_none_or(|it| it == set.level)
            && route.kind.is_none_or(|it| it == set.kind)
            && route.number.is_none_or(|it| it == set.number)
    })
}
