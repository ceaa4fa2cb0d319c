//! One question of a lesson, a set or a review: its words, one picture, and the feedback.

use std::cmp::Ordering;

use super::{
    Board, Button, Heading, ValueStrip,
    figure::{GameGraph, MexBoxes, PiecesTable},
    prelude::*,
};
use crate::model::question::{Input, Picture, QuestionScreen, RowValues, RunAction, Verdict};

#[autoprops]
#[component]
pub fn Question(
    shown: &Box<QuestionScreen>,
    send: &Callback<RunAction>,
    /// The buttons that lead on from the feedback.
    onward: &Html,
    /// It takes the place of the words that say how far the run has got.
    #[prop_or_default]
    aside: &Option<Html>,
    /// A button at the end of the head.
    #[prop_or_default]
    tool: &Html,
    /// What comes below it all.
    #[prop_or_default]
    children: &Html,
) -> Html {
    let on_answer = use_reform(send, |answer| RunAction::Input(Input::Answer(answer)));
    // Keyed, so that no control keeps the focus under a new meaning.
    html! {
        <div key={shown.identity.clone()} class="course">
            <div class={classes!("question", shown.is_compact.then_some("compact"), (shown.choice_lines > 0).then_some("choosing"), (shown.choice_lines > 1).then_some("many"))} ~style={format!("--choice-lines:{}", shown.choice_lines.max(1))}>
                <div class="posed">
                    if !shown.title.is_empty() { {head(shown, aside, tool, send)} }
                    <p class="say">{&shown.say}</p>
                    <OnePicture shown={shown.picture.clone()} {send} />
                    if let Some(shown) = shown.row_values.clone() { <ValuesOfRows {shown} {send} /> }
                </div>
                <div class="response">
                    <div role="status" class="notices">{feedback(shown)}</div>
                    <div class="buttons answers">
                        for choice in &shown.choices {
                            <Button label={&choice.label} answer={choice.action.name()} onclick={on_answer.sending(choice.action)} />
                        }
                    </div>
                    <div class="buttons onward">{onward.clone()}</div>
                </div>
            </div>
            {children.clone()}
        </div>
    }
}

fn head(
    shown: &QuestionScreen,
    aside: &Option<Html>,
    tool: &Html,
    send: &Callback<RunAction>,
) -> Html {
    let pip = |number: usize| match number.cmp(&shown.number) {
        Ordering::Less => Some("done"),
        Ordering::Equal => Some("now"),
        Ordering::Greater => None,
    };
    html! {
        <div class="course-head">
            if shown.can_go_back {
                <Button label={Message::verbatim('‹')} name={message!(question_back)} onclick={send.sending(RunAction::Back)} />
            }
            <Heading title={&shown.title} />
            {aside.clone().unwrap_or_else(|| html! { <p class="note">{&shown.progress}</p> })}
            {tool.clone()}
            // Large enough for a teacher who is walking past.
            if !shown.is_compact && shown.length > 1 {
                <div class="pips" aria-hidden="true">for number in 1..=shown.length { <i data-pip={pip(number)} /> }</div>
            }
        </div>
    }
}

#[component]
fn OnePicture(Part { shown, send }: &Part<Picture, RunAction>) -> Html {
    let on_gesture = use_reform(send, |gesture| RunAction::Input(Input::Board(gesture)));
    let on_answer = use_reform(send, |answer| RunAction::Input(Input::Answer(answer)));
    let (class, drawn) = match shown.clone() {
        Picture::Graph(graph) => ("cloth", html! { <GameGraph {graph} /> }),
        Picture::Pieces(shown) => ("cloth", html! { <PiecesTable {shown} send={on_answer} /> }),
        Picture::Boxes(board, boxes) => (
            "cloth with-boxes",
            html! { <><div class="hero"><Board shown={*board} {on_gesture} /></div><MexBoxes shown={boxes} send={on_answer} /></> },
        ),
        Picture::Board(board, offer) => (
            if board.scene.is_straight() { "cloth" } else { "bare" },
            html! {
                <div class="hero">
                    <Board shown={*board} {on_gesture}>
                        if let Some(offer) = offer {
                            <Button
                                key={format!("{:?}", offer.action)}
                                label={offer.label}
                                class={classes!((offer.action != Input::PutBack).then_some("confirm"))}
                                onclick={send.sending(RunAction::Input(offer.action))}
                            />
                        }
                    </Board>
                </div>
            },
        ),
    };
    html! { <div class={classes!("picture", class)}>{drawn}</div> }
}

/// Each response is a new element, so that it is announced even if its words are the same.
fn feedback(shown: &QuestionScreen) -> Html {
    let Some(feedback) = &shown.feedback else {
        return html! { if let Some(note) = &shown.note { <p class="remark">{note}</p> } };
    };
    let (class, verdict) = match feedback.verdict {
        Verdict::Right => ("right", message!(question_right)),
        Verdict::Wrong => ("wrong", message!(question_wrong)),
    };
    html! {
        <p key={shown.responses} class={classes!("feedback", class)}><b>{verdict}</b>{message!(sentence_separator)}{&feedback.reason}</p>
    }
}

#[component]
fn ValuesOfRows(Part { shown, send }: &Part<RowValues, RunAction>) -> Html {
    if let RowValues::Shown(values) = shown.clone() {
        return html! { <ValueStrip {values} /> };
    }
    html! {
        <div class="crib small">
            if let RowValues::Open(values) = shown.clone() { <ValueStrip {values} /> }
            <Button label={message!(question_crib)} expanded={*shown != RowValues::Closed} onclick={send.sending(RunAction::ToggleRowValues)} />
        </div>
    }
}
