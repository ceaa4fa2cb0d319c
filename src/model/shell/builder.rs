//! The Embed section of Send: choose settings, see the result, and take it away.

use super::{Embed, Sharing, snippet};
use crate::{
    engine::{Budget, Searches},
    model::{
        activity::Subject,
        game::GameRecord,
        homework::{Posed, Task, kind_menu},
        question::Kind,
        settings::{Choice, Controls, Looks, Menu, Opponent, Reveal, Route, Setting},
        text::{Message, Offer, message},
    },
};

#[derive(Clone, Debug, PartialEq)]
pub struct Builder {
    pub menus: Vec<Menu>,
    pub embed: Embed,
    pub problem: Option<Message>,

    /// For the single file.
    pub attributes: String,

    pub has_picture: bool,
    pub who_wins: Option<Message>,
}

impl Builder {
    pub(super) fn new(sharing: &Sharing, has_picture: bool) -> Self {
        let (choices, game) = (sharing.choices, sharing.game());
        let mut looks = Looks { language: sharing.route.looks.language, ..choices.embed.clone() };
        looks.controls.get_or_insert(Controls::Minimal);
        if sharing.is_locked() {
            looks.analysis = Reveal::Locked;
        }
        let question = choices.asks.zip(game).map(|(kind, (record, _))| Task {
            rules: record.rules,
            questions: vec![Posed { kind, board: record.board() }],
            ..Task::default()
        });
        let route = Route { looks, ..question.as_ref().map_or(sharing.route.clone(), Task::route) };
        let embed = Embed {
            route: route.clone(),
            game: game.map(|(record, _)| record.clone()),
            page: sharing.page.map(Into::into),
            language: sharing.presentation.language(),
            colours: choices.colours.clone(),
        };
        Self {
            menus: menus(sharing, &route),

            problem: choices.embed_problem.clone().map(|problem| problem.message),

            attributes: snippet::attributes(&embed.settings()),
            has_picture: has_picture || route.has_task(),
            embed,
            who_wins: game.map(|(record, opponent)| {
                let said = match question.iter().flat_map(|task| &task.questions).next() {
                    Some(posed) => posed
                        .answer(record.rules, sharing.searches, &mut { Budget::GLANCE })
                        .ok()
                        .map(|it| it.unwrap_or_else(|cause| cause)),
                    None => who_wins(record, opponent, sharing.searches),
                };
                said.unwrap_or(message!(search_working))
            }),
        }
    }
}

fn menus(sharing: &Sharing, route: &Route) -> Vec<Menu> {
    let Looks { analysis, layout, theme, pace, controls, .. } = route.looks;
    let mut asks = kind_menu(message!(embed_asks), sharing.choices.asks.map_or("", Kind::name));
    asks.choices.insert(0, Offer::new(message!(embed_asks_nothing), String::new()));
    let mut controls = Menu::of(Setting::Controls, controls.unwrap_or(Controls::Minimal));
    // A question is there to be answered.
    if route.has_task() || matches!(sharing.subject, Subject::Work(_)) {
        controls
            .choices
            .retain(|it| it.action != Controls::None.name() || it.action == controls.chosen);
    }
    let looks = [
        Menu::of(Setting::Layout, layout),
        Menu::of(Setting::Theme, theme),
        Menu::of(Setting::Pace, pace),
    ];
    let analysis = (!sharing.is_locked()).then(|| Menu::of_analysis(analysis));
    let asks = sharing.game().map(|_| asks);
    [asks, Some(controls), analysis].into_iter().flatten().chain(looks).collect()
}

fn who_wins(record: &GameRecord, opponent: Opponent, searches: &Searches) -> Option<Message> {
    let leader = record.leader(searches.outcome_now(&record.board(), record.rules)?, opponent);
    Some(message!(embed_who_wins, player = leader.name()))
}
