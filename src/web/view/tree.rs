//! A game tree whose boards are labelled P or N.

use yew::Html;

use super::{figures::dots, widgets::*};
use crate::{
    engine::Outcome,
    model::{
        app::Action,
        course::{CourseAction, exercise::Answer, tree::Tree},
    },
};

pub fn view(tree: &Tree, send: &Sender) -> Html {
    div("card tree", vec![tag("ul", "", vec![branch(tree, 0, send)])])
}

fn branch(tree: &Tree, index: usize, send: &Sender) -> Html {
    let Some(node) = tree.nodes.get(index) else { return Html::default() };
    let choice = |outcome: Outcome| {
        let action = Action::Course(CourseAction::Answer(Answer::Label(index, outcome)));
        send.button(outcome.letter(), action)
            .named(&format!("{}: {}", node.name, outcome.letter()))
            .landing()
            .html()
    };
    let label = match node.label {
        Some(outcome) => text("b", outcome.letter(), outcome.letter()),
        None if tree.is_ready(node) => div("joined", vec![choice(Outcome::P), choice(Outcome::N)]),
        None => text("b", "", "?"),
    };
    let name = node.name.trim_start_matches("a ");
    let this = div("node", vec![dots(&node.lengths, 1, false), text("span", "", name), label]);
    let below: Vec<Html> = node.children.iter().map(|&child| branch(tree, child, send)).collect();
    tag("li", "", vec![this, when(!below.is_empty(), tag("ul", "", below))])
}
