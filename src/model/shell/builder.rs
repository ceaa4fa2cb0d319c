//! The Embed section of Share: choose settings, see the result, and take it away.

use super::{Shell, height::height, shared::Shared, snippet};
use crate::{
    engine::{Budget, Pending},
    model::{
        activity::Dialog,
        game::{LiveGame, Record, outcome_now},
        settings::{Feature, Menu, Opponent, Query, Reveal, Value, View},
        text::{Message, message},
    },
};

#[derive(Clone, Debug, PartialEq)]
pub struct Builder {
    pub menus: Vec<Menu>,
    pub label: String,
    pub problem: Option<Message>,
    pub takeaways: Vec<Takeaway>,
    /// For the single file.
    pub attributes: String,
    pub preview: Query,
    pub who_wins: Option<Message>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Takeaway {
    Tag(String),
    Iframe(String),
    Address(String),
}

impl Shell {
    pub(super) fn builder(&self, shared: &Shared) -> Builder {
        let mut embed = self.share.embed.clone();
        embed.language = self.presentation.language;
        let analysis = (!self.shares_locked()).then(|| Menu::of_analysis(embed.analysis));
        if self.shares_locked() {
            embed.analysis = Reveal::Locked;
        }
        let query = self.shared_query(shared).and(embed.query()).pinning(&embed.controls());
        let record = self.shared_record(shared.game);
        let height = height(self.view(), &query, &record, &embed);
        let (page, language) = (self.public_page(), self.presentation.language);
        let tag = Takeaway::Tag(snippet::tag(page, &query, height, language));
        let on_a_page = page.into_iter().flat_map(|page| {
            [
                Takeaway::Iframe(snippet::iframe(page, &query, height, language)),
                Takeaway::Address(query.link(page)),
            ]
        });
        let looks = [Menu::of(embed.layout), Menu::of(embed.theme), Menu::of(embed.pace)];
        Builder {
            menus: [Menu::of(embed.controls())].into_iter().chain(analysis).chain(looks).collect(),
            label: embed.label.write(),
            problem: self
                .share
                .embed_problems
                .shown()
                .first()
                .map(|problem| problem.message.clone()),
            takeaways: [tag].into_iter().chain(on_a_page).collect(),
            attributes: snippet::attributes(&query),
            preview: query,
            who_wins: self.says_who_wins().then(|| who_wins(&record, shared.game.opponent())),
        }
    }

    /// Searches for what the builder says about the game.
    pub fn think(&self, game: &LiveGame, budget: &mut Budget) -> Result<(), Pending> {
        if self.dialog() == Some(Dialog::Share) && self.share.shows_builder && self.says_who_wins()
        {
            self.shared_record(game).board().outcome(game.rules(), budget)?;
        }
        Ok(())
    }

    fn says_who_wins(&self) -> bool {
        self.view() == View::Play && self.presentation.allows(Feature::Aids)
    }
}

fn who_wins(record: &Record, opponent: Opponent) -> Message {
    match outcome_now(&record.board(), record.rules) {
        Some(outcome) => message!(embed_who_wins, player = record.leader(outcome, opponent).name()),
        None => message!(search_working),
    }
}
