//! Which set of ten questions is to be practised.

use crate::model::{
    activity::Context,
    homework::Set,
    question::Progress,
    settings::{
        Changes, Difficulty, Origin, PracticeSeed, Problems, Query, Repeats, Seed, SetKind,
        SetNumber, Setting, View,
    },
};

#[derive(Clone, Debug, Default)]
pub struct ChosenSet {
    /// The seed that Play had when the settings gave one. New game in Play leaves it alone.
    seed: Seed,
    level: Difficulty,
    kind: SetKind,
    number: SetNumber,
    repeats: Repeats,
}

impl ChosenSet {
    pub fn set(&self, context: &Context) -> Set {
        let Self { level, kind, number, repeats, .. } = *self;
        Set { seed: self.seed.clone(), rules: context.rules, level, kind, number, repeats }
    }

    pub fn go_to_next(&mut self, context: &Context) {
        self.number = self.number.next();
        self.avoid_repeats(context);
    }

    pub fn configure(&mut self, changes: &Changes, context: &Context, problems: &mut Problems) {
        let before = (self.level, self.kind);
        changes.update(&mut self.level, problems);
        changes.update(&mut self.kind, problems);
        changes.update(&mut self.number, problems);
        if changes.origin == Origin::Screen && before != (self.level, self.kind) {
            self.number = SetNumber::default();
            self.avoid_repeats(context);
        }
        if changes.touches(&[Setting::Seed, Setting::PracticeSeed]) {
            let own: Option<PracticeSeed> = changes.read(problems).flatten();
            self.seed = own.map_or_else(|| context.seed.clone(), |PracticeSeed(seed)| seed);
        }
        if changes.origin == Origin::Link
            && changes.touches(&[
                Setting::Seed,
                Setting::PracticeSeed,
                Setting::Repeats,
                Setting::View,
            ])
        {
            self.take_repeats(changes, context, problems);
        }
        if changes.touches(&[Setting::Seed, Setting::PracticeSeed]) && !gives_seed(changes) {
            self.resume_unfinished(changes, context);
        }
    }

    pub fn link(&self, context: &Context) -> Query {
        let own_seed = (self.seed != context.seed).then(|| PracticeSeed(self.seed.clone()));
        Query::default()
            .with(&own_seed)
            .with(&self.level)
            .with(&self.kind)
            .with(&self.number)
            .with(&self.repeats)
    }

    pub fn is_under_way(&self, context: &Context) -> bool {
        context.stored.work().get(&self.set(context).key(&context.presentation.class)).is_some()
    }

    /// A link that names a set by its seed alone keeps the questions that it has always had.
    fn take_repeats(&mut self, link: &Changes, context: &Context, problems: &mut Problems) {
        self.repeats = link.read(problems).unwrap_or_default();
        let is_named =
            link.gives(Setting::Repeats) || (gives_seed(link) && link.opens(View::Practice));
        if !is_named {
            self.avoid_repeats(context);
        }
    }

    /// A set that was begun with its repeats goes on with them.
    fn avoid_repeats(&mut self, context: &Context) {
        self.repeats = Repeats::Allowed;
        if !self.is_under_way(context) {
            self.repeats = Repeats::None;
        }
    }

    /// Goes back to the latest set that was left unfinished, and that agrees with the link.
    fn resume_unfinished(&mut self, link: &Changes, context: &Context) {
        let agrees = |set: &Set| {
            set.rules == context.rules
                && (set.level == self.level || !link.gives(Setting::Level))
                && (set.kind == self.kind || !link.gives(Setting::Kind))
                && (set.number == self.number || !link.gives(Setting::Set))
        };
        let stored = context.stored.work().of_kind(Set::KIND);
        let unfinished =
            stored.filter(|(_, progress)| Progress::read(progress).marks.len() < Set::LENGTH);
        let class = &context.presentation.class;
        let of_class =
            unfinished.filter(|(name, _)| Query::of_key(name).read().as_ref() == Ok(class));
        if let Some(set) = of_class.filter_map(|(name, _)| Set::named(name)).find(agrees) {
            (self.seed, self.level, self.kind, self.number, self.repeats) =
                (set.seed, set.level, set.kind, set.number, set.repeats);
        }
    }
}

fn gives_seed(link: &Changes) -> bool {
    link.gives(Setting::Seed) || link.gives(Setting::PracticeSeed)
}
