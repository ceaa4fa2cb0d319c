use super::{Context, Outbox, Standing};
use crate::{
    engine::{Budget, Pending, Rules},
    model::{
        game::Ticket,
        question::Report,
        settings::{Changes, Query},
        text::Message,
    },
};

/// What the app asks of every activity. Each also has an `update` and a `screen` of its own types.
pub trait Activity {
    /// Takes those of the settings that are its own.
    fn configure(&mut self, changes: &Changes, context: &Context, outbox: &mut Outbox);

    /// The settings that open it as it is now.
    fn link(&self, context: &Context) -> Query;

    /// The same for other people, where that differs.
    fn shared_link(&self, context: &Context) -> Query {
        self.link(context)
    }

    /// What is on its screen is about to go to other people.
    fn on_share(&self, _: &Context, _: &mut Outbox) {}

    /// Those of its settings that make it another location, which Back can leave.
    fn location(&self) -> Query {
        Query::default()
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

    /// The question on its screen.
    fn question(&self, _: &Context) -> Option<Report> {
        None
    }
}
