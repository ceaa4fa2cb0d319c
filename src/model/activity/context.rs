use time::Date;

use super::Receipt;
use crate::{
    engine::Searches,
    model::{
        question::{QuestionScreen, Run},
        settings::{Feature, Presentation},
        store::Memory,
        text::{Message, NameOrder},
    },
};

/// All that an activity may know of the rest of the app.
#[derive(Clone, Debug)]
pub struct Context<'a> {
    pub presentation: &'a Presentation,
    pub stored: &'a Memory,
    pub searches: &'a Searches,
    pub today: Option<Date>,
    pub name_order: NameOrder,
    /// The address that links lead to, if there is one.
    pub public_page: Option<&'a str>,
    /// The slides are in the same folder as this page.
    pub has_site: bool,
    /// A course system is taking the scores.
    pub is_graded: bool,
    pub receipt: Receipt,
    /// Whether a person could be looking at the board.
    pub is_in_view: bool,
    /// How many positions a long search has looked at.
    pub positions_searched: Option<u64>,
    /// How much budget it spends in a second, while it is going on.
    pub search_speed: Option<f64>,
    pub is_search_stopped: bool,
}

impl Context<'_> {
    pub fn allows(&self, feature: Feature) -> bool {
        self.presentation.allows(feature)
    }

    /// The run's question as it is drawn, under a title and the words for how far it has got.
    pub fn question_screen(&self, run: &Run, titles: [Message; 2]) -> Option<QuestionScreen> {
        QuestionScreen::new(run, titles, self.presentation, self.searches, self.positions_searched)
    }
}
