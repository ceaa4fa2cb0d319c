use yew::prelude::*;

use crate::model::figure::{Frame, Lineup, Slot};

/// In the units that a skittle is drawn in.
const PITCH: usize = 560;

#[derive(Properties, PartialEq)]
pub struct SmallSkittlesProps {
    pub lineup: Lineup,
    /// Where it goes, inside another SVG.
    #[prop_or_default]
    pub frame: Option<Frame>,
}

#[component]
pub fn SmallSkittles(
    SmallSkittlesProps { lineup: Lineup(slots), frame }: &SmallSkittlesProps,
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
        Slot::Empty => html! { <circle cy="380" r="60" /> },
    };
    html! {
        <svg class="lineup" {x} {y} {width} {height} viewBox={format!("0 -520 {} 1080", slots.len() * PITCH)} aria-hidden="true">
            for (index, &slot) in slots.iter().enumerate() {
                <g transform={format!("translate({})", index * PITCH + PITCH / 2)}>{drawn(slot)}</g>
            }
        </svg>
    }
}
