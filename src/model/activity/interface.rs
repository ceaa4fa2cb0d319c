//! What the app asks of every activity. Only routing and requests call one by name, and Play, whose
//! game goes on behind every view.

use std::borrow::Cow;

use super::{Context, Grade, Outbox, Request};
use crate::{
    engine::{Board, Budget, Game, MayWait, Rules},
    model::{
        game::{GameRecord, Ticket},
        question::{Picture, QuestionState, Run},
        settings::{Opponent, Route, Setting, View},
        text::Message,
    },
};

/// One thing that a person came to do. Each also has an `update` that takes its own actions, and
/// may have an `open` that takes its own part of a route.
pub trait Activity {
    /// Its part of the window's title, where the name of its view says too little.
    fn title(&self) -> Option<Message> {
        None
    }

    /// The rules that its screen is about.
    fn rules(&self, _: &Context) -> Rules {
        Rules::default()
    }

    fn rule_choice(&self) -> RuleChoice {
        RuleChoice::Fixed
    }

    /// A person has invented this rule.
    fn use_rule(&mut self, game: Game, _: &Context, outbox: &mut Outbox) {
        outbox.ask(Request::set(Setting::Game, game));
    }

    /// A person has changed one of its settings on screen. The route is the one that it wrote, with that change.
    fn choose(&mut self, _: Setting, _: Route, _: &Context, _: &mut Outbox) {}

    /// Called after every change to the app, whichever view is showing.
    fn after_change(&mut self, _: InPlay, _: &Context, _: &mut Outbox) {}

    /// Fills in its own part of the route that opens the app as it is now.
    fn write_route(&self, _: &mut Route) {}

    /// Whether the address must keep its part even while another view is showing.
    fn is_under_way(&self, _: &Context) -> bool {
        false
    }

    /// Those of its settings whose change is a step that Back can undo. With all of them blank, it
    /// shows its list.
    fn history_settings(&self) -> &'static [Setting] {
        &[]
    }

    /// The tab that its screen belongs under, where that is another view's.
    fn other_tab(&self) -> Option<View> {
        None
    }

    /// A person has asked for its view, and for nothing in particular there.
    fn on_arrival(&mut self) {}

    /// The name of a page of its own that covers it, such as a worksheet. Back and Escape leave that.
    fn sub_page(&self) -> Option<&'static str> {
        None
    }

    /// Goes to the sub-page of this name if it can, and otherwise leaves any that is open.
    fn show_sub_page(&mut self, _: Option<&str>) {}

    /// What Send sends from it, if anything.
    fn shareable(&self, _: &Context) -> Option<Shareable> {
        None
    }

    /// Called as Send opens, or as a package is made.
    fn on_share(&self, _: &Context, _: &mut Outbox) {}

    /// Works toward what its screen is waiting for. What is wanted follows from the state, so there
    /// is no search to cancel: one that is not asked for again has stopped.
    fn think(&mut self, _: &Context, _: &mut Outbox, _: &mut Budget) -> MayWait {
        Ok(())
    }

    /// The questions on its screen.
    fn run(&self, _: &Context) -> Option<Cow<'_, Run>> {
        None
    }

    fn question(&self, context: &Context) -> Option<QuestionState> {
        self.run(context)?.question_state()
    }

    /// What to hand to [`Self::reply`] after a pause, if the computer is to move.
    fn reply_due(&self, context: &Context) -> Option<Ticket> {
        self.run(context)?.reply_due(context.searches)
    }

    fn reply(&mut self, _: Ticket, _: &Context, _: &mut Outbox) {}

    /// The grade of the work on its screen, if that has one.
    fn grade(&self, _: &Context) -> Option<Grade> {
        None
    }

    /// Whether it has a score, or will once a search is over.
    fn has_work(&self, context: &Context) -> bool {
        self.grade(context).is_some()
    }

    /// Work with this key has come back from a course system. Returns whether it turned to that work.
    fn switch_to_work(&mut self, _key: &str, _: &Context) -> bool {
        false
    }
}

/// What an activity shows, as plain data. It holds nothing that may not be shown.
pub trait ActivityScreen: Sized {
    type Of: Activity;

    fn new(activity: &Self::Of, context: &Context) -> Self;

    /// Its board or its graph, for Send to save.
    fn into_picture(self) -> Option<Picture> {
        None
    }
}

/// How a person can change an activity's rules.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum RuleChoice {
    /// Not at all. An invented rule leads to Play.
    Fixed,
    /// In Settings, which starts the game again.
    OfTheGame,
    /// In Settings, together with those of the game.
    FollowsTheGame,
    /// On its own screen.
    Own,
}

/// The game in Play, for the activities that follow its rules or its board.
#[derive(Clone, Copy, Debug)]
pub struct InPlay {
    pub rules: Rules,
    pub start: Board,
    pub board: Board,
}

impl InPlay {
    pub fn of(record: &GameRecord) -> Self {
        Self { rules: record.rules, start: record.start(), board: record.board() }
    }
}

/// What an activity can send to other people.
pub struct Shareable {
    pub route: Route,
    pub subject: Subject,
}

/// What a shared link opens. Each message says so to the person who shares it.
pub enum Subject {
    Game(GameRecord, Opponent),
    /// Questions with a score, which a course system could take.
    Work(Message),
    Page(Message),
}
