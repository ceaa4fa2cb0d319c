use crate::{
    model::{
        board::Lanes,
        figure::{Frame, Lineup, Slot},
    },
    web::components::{board::Wood, prelude::*},
};

/// In the units that a skittle is drawn in.
const PITCH: usize = 560;

#[autoprops]
#[component]
pub fn SmallSkittles(
    lineup: &Lineup,
    /// Where it goes, inside another SVG.
    #[prop_or_default]
    frame: &Option<Frame>,
) -> Html {
    let [x, y, width, height] = [
        |it: Frame| it.centre.x - it.width / 2.0,
        |it: Frame| it.centre.y - it.height / 2.0,
        |it: Frame| it.width,
        |it: Frame| it.height,
    ]
    .map(|measure| frame.map(|frame| measure(frame).to_string()));
    let drawn = |slot| match slot {
        Slot::Standing => html! { <@{"use"} href="#skittle" /> },
        Slot::Lone => html! { <@{"use"} href="#skittle" class="dim" /> },
        Slot::Falling => html! { <@{"use"} href="#skittle" class="falling" /> },
        Slot::Taken => {
            html! { <><@{"use"} href="#skittle" class="dim" /><path class="cross" d="M-200-200l400 500m0-500l-400 500" /></> }
        }
        Slot::Empty => Html::default(),
    };
    let lane = |(first, length): (usize, usize)| {
        format!("M{} 350h{}", first * PITCH + PITCH / 2, (length - 1) * PITCH)
    };
    let lanes = Lanes {
        path: lineup.rows().into_iter().map(lane).collect(),
        width: 540.0,
        has_round_ends: true,
    };
    html! {
        <svg class="lineup" {x} {y} {width} {height} viewBox={format!("0 -520 {} 1140", lineup.0.len() * PITCH)} aria-hidden="true">
            <Wood {lanes} />
            for (index, &slot) in lineup.0.iter().enumerate() {
                <g transform={format!("translate({})", index * PITCH + PITCH / 2)}>{drawn(slot)}</g>
            }
        </svg>
    }
}
