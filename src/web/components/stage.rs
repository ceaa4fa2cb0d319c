use yew::prelude::*;

use super::Board;
use crate::model::board::{BoardScreen, Gesture};

#[derive(Properties, PartialEq)]
pub struct StageProps {
    pub board: BoardScreen,
    pub on_gesture: Callback<Gesture>,
    #[prop_or_default]
    pub class: Classes,
    /// Keeps a square for a board that may change from round to straight.
    pub is_square: bool,
    /// There may be more to say than one sentence.
    pub is_roomy: bool,
    /// An invented rule needs more room than the usual sentence, and keeps it all game.
    #[prop_or_default]
    pub extra_lines: usize,
    /// What goes with the board, the most pressing first. A narrow screen has the first above it.
    pub lead: Html,
    pub middle: Html,
    pub bar: Html,
    /// The panels that have been asked for.
    #[prop_or_default]
    pub children: Html,
}

/// A board to play on. It and its bar have places of their own, which nothing else can move.
#[component]
pub fn Stage(props: &StageProps) -> Html {
    let is_round = props.board.scene.straightened.is_none();
    html! {
        <div class={classes!("arena", props.is_roomy.then_some("roomy"))}>
            <div class={classes!("game", props.class.clone(), (is_round && props.extra_lines == 0).then_some("circular"))} ~style={format!("--extra-lines:{}", props.extra_lines)}>
                <div class={classes!("hero", (props.is_square || is_round).then_some("square"))}>
                    <Board shown={props.board.clone()} on_gesture={&props.on_gesture}>{props.middle.clone()}</Board>
                </div>
                <div class="bar">{props.bar.clone()}</div>
                <div class="words">
                    <div class="lead" role="status">{props.lead.clone()}</div>
                    {props.children.clone()}
                </div>
            </div>
        </div>
    }
}
