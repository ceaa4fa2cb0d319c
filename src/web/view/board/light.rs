//! The light under the skittles that are being chosen. It is all that pointing redraws.

use yew::prelude::*;

use super::{
    Drawn,
    art::{glow, svg},
};
use crate::model::aim::Aim;

pub fn view(drawn: &Drawn, aim: &Aim) -> Html {
    let (scene, geometry) = drawn.parts();
    let single = |place| scene.board.span(place, 1);
    let mut lights = Vec::new();
    lights.extend(
        scene
            .hinted_row
            .map(|row| glow("lit hinted", scene.board.span(row.start, row.length), geometry)),
    );
    lights.extend(
        aim.partners(&scene.board)
            .into_iter()
            .map(|place| glow("lit partner", single(place), geometry)),
    );
    lights.extend(aim.skittle.map(|place| glow("lit tapped", single(place), geometry)));
    lights.extend(aim.lit().map(|mv| glow("lit pair", mv, geometry)));
    lights.extend(scene.lit_reply.map(|mv| glow("lit reply", mv, geometry)));
    svg("light", lights)
}
