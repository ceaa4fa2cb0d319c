use std::rc::Rc;

use super::{
    art::{Art, Numbers},
    celebration::Confetti,
    fallen::Fallen,
    lanes::Wood,
    layer::{Glow, Layer},
    middle::InTheMiddle,
    moves::{MoveButtons, walk},
    pointer::{Corners, use_pointer},
};
use crate::{
    model::board::{Band, BoardScreen, Drawing, Geometry, Gesture, Light, Numbering, WIDTH},
    web::components::prelude::*,
};

/// Pointing changes only the lights, which have a thin layer to themselves.
#[autoprops]
#[component]
pub fn Board(
    shown: &BoardScreen,
    #[prop_or_default] on_gesture: &Callback<Gesture>,
    /// A button for the middle.
    #[prop_or_default]
    children: &Html,
) -> Html {
    let BoardScreen { name, scene, lights, middle, .. } = shown;
    let (language, node) = (use_language(), use_node_ref());
    let scene = Rc::new(scene.clone());
    let placed = use_memo(scene.clone(), |scene| (scene.clone(), Geometry::of(scene)));
    let drawing: Rc<Drawing> = use_memo(scene.clone(), |scene| Drawing::of(scene, &placed.1));
    let pointer = use_pointer(&node, placed.clone(), on_gesture);
    let (send, is_choosing, drawn) = (on_gesture.clone(), shown.is_choosing(), drawing.clone());
    let onkeydown = move |event: KeyboardEvent| {
        if is_choosing && event.key() == "Escape" {
            event.prevent_default();
            send.emit(Gesture::Cancel);
        } else {
            walk(&event, &drawn);
        }
    };
    let description = shown.description();
    let name = match middle {
        Some(_) => name.clone(),
        None => message!(board_figure_name, name = name.clone(), description = description.clone()),
    };
    html! {
        <div
            ref={node}
            class={classes!("board", if scene.is_straight() { "line" } else { "round" })}
            ~style={format!("--tall:{}", placed.1.sizes.height / WIDTH)}
            role={if middle.is_some() { "group" } else { "img" }}
            aria-label={language.say(&name)}
            tabindex={middle.is_some().then_some("-1")}
            {onkeydown}
            onpointerdown={&pointer.listener}
            onpointermove={&pointer.listener}
            onpointerup={&pointer.listener}
            onpointercancel={&pointer.listener}
            onpointerleave={&pointer.listener}
        >
            <p class="unseen">{description}</p>
            <div class={classes!("felt", (!scene.targets.is_empty()).then_some("live"))} />
            <Corners height={placed.1.sizes.height} />
            <Layer class="floor">
                <Wood lanes={drawing.lanes.clone()} />
                for &mv in &scene.pointed { {pointed(&Band::around(mv, &placed.1))} }
            </Layer>
            <Layer class="light">
                for &(light, mv) in lights {
                    <Glow class={classes!("lit", light_class(light))} band={Band::under(mv, &placed.1)} />
                }
            </Layer>
            <Fallen drawing={&drawing} />
            <Art drawing={&drawing} />
            <Numbers numbering={Numbering::of(shown, &placed.1)} />
            <MoveButtons {drawing} on_click={pointer.on_click} {on_gesture} />
            <Confetti is_won={middle.as_ref().is_some_and(|it| it.celebrates)} />
            <div class={classes!("middle", (!scene.rows.is_empty() || !scene.groups.is_empty()).then_some("marked"))}>
                if let Some(middle) = middle.clone() {
                    <InTheMiddle {middle} counts={shown.count_buttons()} {on_gesture}>{children.clone()}</InTheMiddle>
                }
            </div>
        </div>
    }
}

/// A dark edge shows on any lane, and on paper.
fn pointed(band: &Band) -> Html {
    html! {
        <g class="pointed" data-places={band.under.to_string()}>
            for (class, width) in [("pointed-edge", band.width + 40.0), ("pointed-face", band.width - 70.0)] {
                <path {class} d={band.path.clone()} stroke-width={width.round().to_string()} />
            }
        </g>
    }
}

fn light_class(light: Light) -> &'static str {
    match light {
        Light::Hinted => "hinted",
        Light::Tapped => "tapped",
        Light::Partner => "partner",
        Light::Chosen => "pair",
        Light::Reply => "reply",
    }
}
