//! A win, wherever it happens.

use crate::web::components::prelude::*;

const PIECES: u32 = 36;
/// In degrees. Pieces that are this far apart never line up.
const GOLDEN_ANGLE: u32 = 137;

/// It bursts from the middle of the board as the win comes. A board that opens already won has none.
#[autoprops]
#[component]
pub fn Confetti(is_won: bool) -> Html {
    let was_undecided = use_mut_ref(|| false);
    *was_undecided.borrow_mut() |= !is_won;
    let bursts = is_won && *was_undecided.borrow();
    html! {
        if bursts {
            <div class="confetti" aria-hidden="true">
                for piece in 0..PIECES {
                    <i ~style={format!("--angle:{}deg;--reach:{}", piece * GOLDEN_ANGLE, 22 + piece * 7 % 22)} />
                }
            </div>
        }
    }
}

#[autoprops]
#[component]
pub fn Stars(earned: usize, most: usize) -> Html {
    html! {
        <div class="earned" aria-hidden="true">
            for star in 1..=most {
                <span class={classes!((star > earned).then_some("missed"))}>{if star > earned { '☆' } else { '★' }}</span>
            }
        </div>
    }
}
