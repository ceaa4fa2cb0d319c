use super::SmallSkittles;
use crate::{
    model::{
        figure::{BoxStage, Boxes, MexBox},
        question::Answer,
    },
    web::components::prelude::*,
};

#[component]
pub fn MexBoxes(Part { shown, send }: &Part<Boxes, Answer>) -> Html {
    let language = use_language();
    let drawn = |one: &MexBox| {
        let (answer, name) = (Answer::Number(one.value.0), language.say(&one.name));
        let class =
            classes!("box", one.is_right.map(|is_right| if is_right { "found" } else { "missed" }));
        let contents = html! {
            <>
                <span class="inside">
                    if let Some(is_right) = one.is_right { <b>{if is_right { message!(boxes_empty) } else { message!(boxes_wrong) }}</b> }
                    for tried in &one.tried {
                        <span class="tried">
                            if let Some(lineup) = tried.lineup.clone() { <SmallSkittles {lineup} /> }
                            {&tried.caption}
                        </span>
                    }
                </span>
                <b>{Message::verbatim(one.value)}</b>
            </>
        };
        let offered = (shown.stage == BoxStage::Choosing).then(|| answer.name());
        html! {
            if shown.stage == BoxStage::Worked {
                <div {class} role="img" aria-label={name}>{contents}</div>
            } else {
                <button type="button" {class} aria-label={name} data-answer={offered} onclick={send.sending(answer).reform(|_| ())}>{contents}</button>
            }
        }
    };
    html! { <div class="boxes">{for shown.boxes.iter().map(drawn)}</div> }
}
