use super::{Board, prelude::*};
use crate::model::board::{BoardScreen, Gesture};

/// A board to play on. It and its bar have places of their own, which nothing else can move.
#[autoprops]
#[component]
pub fn Stage(
    board: &BoardScreen,
    on_gesture: &Callback<Gesture>,
    #[prop_or_default] class: &Classes,
    /// Keeps a square for a board that may change from round to straight.
    is_square: bool,
    /// There may be more to say than one sentence.
    is_roomy: bool,

    /// What goes with the board, the most pressing first.
    lead: &Html,
    middle: &Html,
    bar: &Html,
    /// The panels that have been asked for.
    #[prop_or_default]
    children: &Html,
) -> Html {
    let is_round = !board.scene.is_straight();
    html! {
        <div class={classes!("arena", is_roomy.then_some("roomy"))}>
            <div class={classes!("game", class.clone())}>
                <div class={classes!("hero", (is_square || is_round).then_some("square"))}>
                    <Board shown={board.clone()} on_gesture={on_gesture}>{middle.clone()}</Board>
                </div>
                <div class="bar">{bar.clone()}</div>
                <div class="words">
                    <div class="lead" role="status">{lead.clone()}</div>
                    {children.clone()}
                </div>
            </div>
        </div>
    }
}
