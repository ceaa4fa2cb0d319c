use super::{Context, Outbox, Standing};
use crate::{
    engine::{Budget, Pending, Rules},
    model::{
        game::Ticket,
        question::Report,
        settings::{Route, Setting},
        text::Message,
    },
};

/// What the app asks of every activity. Each also has an `update` and a `screen` of its own types,
/// and an `open` that takes its own part of a route.
pub trait Activity {
    /// A person has chosen a value for one of its settings on screen.
    fn choose(&mut self, _: Setting, _: &str, _: &Context, _: &mut Outbox) -> Result<(), Message> {
        Ok(())
    }

    /// Fills in its own part of the route that opens the app as it is now.
    fn write_route(&self, _: &mut Route, _: &Context) {}

    /// The route that other people are sent.
    fn shared_route(&self, context: &Context) -> Route;

    /// What is on its screen is about to go to other people.
    fn on_share(&self, _: &Context, _: &mut Outbox) {}

    /// Those of its settings whose change is a step that Back can undo.
    fn history_settings(&self) -> &'static [Setting] {
        &[]
    }

    /// Whether the address must keep its settings even while another view is showing.
    fn is_under_way(&self, _: &Context) -> bool {
        false
    }

    /// Its part of the window's title, where the name of its view says too little.
    fn title(&self) -> Option<Message> {
        None
    }

    /// The rules that its screen is about.
    fn rules(&self, context: &Context) -> Rules {
        context.rules
    }

    /// Works toward what its screen is waiting for. What is wanted follows from the state, so there
    /// is no search to cancel: one that is not asked for again has stopped.
    fn think(&mut self, _: &Context, _: &mut Outbox, _: &mut Budget) -> Result<(), Pending> {
        Ok(())
    }

    /// What to hand to [`Self::reply`] after a pause, if the computer is to move.
    fn reply_due(&self, _: &Context) -> Option<Ticket> {
        None
    }

    fn reply(&mut self, _: Ticket, _: &Context, _: &mut Outbox) {}

    /// How the work on its screen stands, if that has a score.
    fn standing(&self, _: &Context) -> Option<Standing> {
        None
    }

    /// Work with this key has come back from a course system. Returns whether it turned to that work.
    fn take_up(&mut self, _key: &str, _: &Context) -> bool {
        false
    }

    /// The question on its screen.
    fn question(&self, _: &Context) -> Option<Report> {
        None
    }
}
