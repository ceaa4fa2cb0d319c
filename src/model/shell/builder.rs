//! The Embed section of Send: choose what to make, see the result, and take it away.

use strum::VariantArray;

use super::{Embed, EmbedCode, EmbedKind, RecordingScreen, Sharing, snippet};
use crate::{
    engine::Budget,
    model::{
        board::Thumbnail,
        homework::kind_menu,
        settings::{Choice, Control, Controls, Looks, Menu, Reveal, Setting, Value},
        text::{Message, Offer, message},
    },
};

#[derive(Clone, Debug, PartialEq)]
pub struct Builder {
    /// What is being made of a game, and its board for the four pictures.
    pub kind: Option<(EmbedKind, Thumbnail)>,
    pub recording: Option<RecordingScreen>,
    pub switches: Vec<ControlSwitch>,
    pub menus: Vec<Menu>,
    /// The text of `mark`, where there is a board to point at.
    pub marks: Option<String>,
    pub embed: Embed,
    pub codes: Vec<EmbedCode>,
    pub problem: Option<Message>,
    /// For the single file.
    pub attributes: String,
    pub has_picture: bool,
    pub who_wins: Option<Message>,
}

/// Shows or hides one of a game's controls.
#[derive(Clone, Debug, PartialEq)]
pub struct ControlSwitch {
    /// Of the `controls` that it sets.
    pub offer: Offer<String>,
    pub is_on: bool,
}

impl Builder {
    pub(super) fn new(sharing: &Sharing) -> Self {
        let (choices, kind, embed) = (sharing.choices, sharing.embed_kind(), sharing.embed());
        let looks = &embed.route.looks;
        Self {
            kind: kind.zip(sharing.game().map(|(record, _)| Thumbnail::of(record.board()))),
            recording: sharing.recording().map(|it| it.screen(looks.layout)),
            switches: if kind == Some(EmbedKind::Game) { switches(looks) } else { Vec::new() },
            menus: menus(sharing, looks),
            marks: kind.map(|_| choices.embed.marks.write()),
            codes: embed.codes(choices.measurement.room()),
            problem: choices.embed_problem.clone().or(sharing.mark_problem()).map(|it| it.message),
            attributes: snippet::attributes(&embed.settings()),
            has_picture: choices.measurement.has_picture,
            who_wins: who_wins(sharing),
            embed,
        }
    }
}

fn switches(looks: &Looks) -> Vec<ControlSwitch> {
    let chosen = looks.controls.unwrap_or(Controls::Minimal);
    let (is_full, list) = (chosen == Controls::Full, chosen.list());
    let switch = |label, next: Controls, is_on| ControlSwitch {
        offer: Offer::new(label, next.write()),
        is_on,
    };
    let one = |&control: &Control| {
        let is_on = !is_full && list.contains(&control);
        let others = list.iter().copied().filter(|&it| !is_full && it != control);
        let next = Controls::listing(others.chain((!is_on).then_some(control)));
        let is_minimal = next.list() == Controls::Minimal.list();
        switch(control.label(), if is_minimal { Controls::Minimal } else { next }, is_on)
    };
    let offered = |control: &&Control| looks.analysis != Reveal::Locked || !control.is_an_aid();
    let everything = if is_full { Controls::Minimal } else { Controls::Full };
    let each = Control::VARIANTS.iter().filter(offered).map(one);
    each.chain([switch(Controls::Full.label(), everything, is_full)]).collect()
}

fn menus(sharing: &Sharing, looks: &Looks) -> Vec<Menu> {
    let Looks { analysis, layout, theme, pace, controls, .. } = *looks;
    let kind = sharing.embed_kind();
    let asks = sharing.question().zip(sharing.game()).map(|(posed, (record, _))| {
        let mut menu = kind_menu(message!(embed_asks), posed.kind.name());
        let answerable = sharing.questions(record);
        menu.choices.retain(|choice| answerable.iter().any(|it| it.kind.name() == choice.action));
        menu
    });
    let controls = controls.filter(|_| kind.is_none());
    let has_analysis = !sharing.is_locked() && kind != Some(EmbedKind::Question);
    let menus = [
        asks,
        controls.map(|chosen| Menu::of_controls(chosen, sharing.control_choices())),
        has_analysis.then(|| Menu::of_analysis(analysis)),
        Some(Menu::of(Setting::Layout, layout)),
        Some(Menu::of(Setting::Theme, theme)),
        (kind != Some(EmbedKind::Figure)).then(|| Menu::of(Setting::Pace, pace)),
    ];
    menus.into_iter().flatten().collect()
}

/// The answer to the question, or who can win the game.
fn who_wins(sharing: &Sharing) -> Option<Message> {
    let (record, opponent) = sharing.game()?;
    let said = match (sharing.embed_kind()?, sharing.question()) {
        (_, Some(posed)) => posed
            .answer(record.rules, sharing.searches, &mut { Budget::GLANCE })
            .ok()
            .and_then(Result::ok),
        (EmbedKind::Game, _) => {
            let outcome = sharing.searches.outcome_now(&record.board(), record.rules);
            outcome.map(|it| message!(embed_who_wins, player = record.leader(it, opponent).name()))
        }
        _ => return None,
    };
    Some(said.unwrap_or(message!(search_working)))
}
