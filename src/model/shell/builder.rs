//! The Embed section of Share: choose settings, see the result, and take it away.

use super::{Colours, Shell, height::height, shared::Shared, snippet};
use crate::{
    engine::{Budget, Pending},
    model::{
        activity::Dialog,
        game::{LiveGame, Record, outcome_now},
        homework::{Solutions, Task},
        settings::{
            Choice, Controls, Feature, Menu, Opponent, Posed, Query, Reveal, Route, Setting, Value,
            View,
        },
        text::{Message, Offer, message},
    },
};

#[derive(Clone, Debug, PartialEq)]
pub struct Builder {
    pub menus: Vec<Menu>,
    pub label: String,
    pub colours: Colours,
    pub problem: Option<Message>,
    pub takeaways: Vec<Takeaway>,
    /// For the single file.
    pub attributes: String,
    pub preview: Query,
    pub has_picture: bool,
    pub who_wins: Option<Message>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Takeaway {
    Tag(String),
    Iframe(String),
    Address(String),
}

impl Shell {
    pub(super) fn builder(&self, shared: &Shared, has_picture: bool) -> Builder {
        let mut embed = self.share.embed.clone();
        embed.language = self.shared_language();
        let analysis = (!self.shares_locked(shared)).then(|| Menu::of_analysis(embed.analysis));
        if self.shares_locked(shared) {
            embed.analysis = Reveal::Locked;
        }
        let record = self.shared_record(shared.game);
        let question = self.question(&record);
        let controls = *embed.controls.get_or_insert(Controls::Minimal);
        let subject = question.as_ref().map_or_else(|| self.shared_route(shared), Task::route);
        let route = Route { looks: embed.clone(), ..subject };
        // A task opens its own view.
        let query = route.write().without(if route.has_task() { &[Setting::View] } else { &[] });
        let height = height(&route, &record);
        let (page, language) = (self.public_page(), self.presentation.language());
        let colours = self.share.colours.clone();
        let tag = Takeaway::Tag(snippet::tag(page, &query, height, &colours.style(), language));
        // A frame cannot see the language of the article around it.
        let framed = query.clone().with(Setting::Lang, &language);
        let on_a_page = page.into_iter().flat_map(|page| {
            [
                Takeaway::Iframe(snippet::iframe(page, &framed, height.total(), language)),
                Takeaway::Address(query.link(page)),
            ]
        });
        let looks = [
            Menu::of(Setting::Layout, embed.layout),
            Menu::of(Setting::Theme, embed.theme),
            Menu::of(Setting::Pace, embed.pace),
        ];
        let is_still = controls == Controls::None;
        let mut controls = Menu::of(Setting::Controls, controls);
        // A question is there to be answered.
        let is_asked =
            query.has(Setting::Task) || matches!(self.view(), View::Learn | View::Practice);
        if is_asked && !is_still {
            controls.choices.retain(|choice| choice.action != Controls::None.name());
        }
        Builder {
            colours,
            menus: self
                .question_menu()
                .into_iter()
                .chain([controls])
                .chain(analysis)
                .chain(looks)
                .collect(),
            label: embed.label.write(),
            problem: self.share.embed_problem.as_ref().map(|problem| problem.message.clone()),
            takeaways: [tag].into_iter().chain(on_a_page).collect(),
            attributes: snippet::attributes(&query),
            has_picture: has_picture || query.has(Setting::Task),
            preview: query,
            who_wins: self.says_who_wins().then(|| match &question {
                Some(task) => answer(task),
                None => who_wins(&record, shared.game.opponent()),
            }),
        }
    }

    fn question(&self, record: &Record) -> Option<Task> {
        let asks = self.share.asks.filter(|_| self.says_who_wins())?;
        Some(Task {
            title: None,
            class: None,
            rules: record.rules,
            questions: vec![Posed { asks, board: record.board() }],
        })
    }

    fn question_menu(&self) -> Option<Menu> {
        let mut menu =
            Menu::of_asks(message!(embed_asks), self.share.asks.map_or("", |it| it.name()));
        menu.choices.insert(0, Offer::new(message!(embed_asks_nothing), String::new()));
        self.says_who_wins().then_some(menu)
    }

    /// Searches for what the builder says about the game.
    pub fn think(&self, game: &LiveGame, budget: &mut Budget) -> Result<(), Pending> {
        if self.dialog() == Some(Dialog::Share) && self.share.shows_builder && self.says_who_wins()
        {
            self.shared_record(game).board().analysis(game.rules(), budget)?;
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

fn answer(task: &Task) -> Message {
    let answers = task.questions.iter().map(|&posed| task.answer(posed, &Solutions::default()));
    answers
        .map(|it| {
            it.map_or(message!(search_working), |answer| answer.unwrap_or_else(|cause| cause))
        })
        .collect()
}
