use yew::prelude::*;

use super::SmallSkittles;
use crate::{
    engine::Outcome,
    model::{
        board::Point,
        figure::{Frame, Graph, GraphLayout, MARK_WIDTH, Mark, Node},
        text::{Message, message},
    },
    web::components::text::use_language,
};

/// How far a node's mark is from its right edge.
const MARK_INSET: f64 = 62.0;

#[derive(Properties, PartialEq)]
pub struct GameGraphProps {
    pub graph: Graph,
}

#[component]
pub fn GameGraph(GameGraphProps { graph }: &GameGraphProps) -> Html {
    let (language, GraphLayout { size, frames, lines }) = (use_language(), GraphLayout::of(graph));
    let mut arrows: Vec<_> = graph.arrows.iter().zip(lines).collect();
    // The lit ones go on top.
    arrows.sort_by_key(|(arrow, _)| arrow.is_lit);
    html! {
        <>
            <svg class="graph" viewBox={format!("0 0 {size}")} aria-hidden="true">
                for (arrow, [from, to]) in arrows {
                    <g class={classes!("arrow", arrow.is_lit.then_some("decides"))}>
                        <path d={format!("M{from}L{to}")} />
                        <path d="M0 0l-30-13v26z" transform={format!("translate({to})rotate({})", (to.y - from.y).atan2(to.x - from.x).to_degrees())} />
                    </g>
                }
                for (node, &frame) in graph.nodes.iter().zip(&frames) { <Position node={node.clone()} {frame} /> }
            </svg>
            <ol class="unseen" aria-label={language.say(&message!(graph_name))}>
                for node in graph.upward() { <li>{graph.describe(node)}</li> }
            </ol>
        </>
    }
}

#[derive(Properties, PartialEq)]
struct PositionProps {
    node: Node,
    frame: Frame,
}

#[component]
fn Position(PositionProps { node, frame }: &PositionProps) -> Html {
    let (language, &Frame { centre, width, height }) = (use_language(), frame);
    let (class, mark) = match node.mark {
        Mark::Blank => ("unlabelled", Message::default()),
        Mark::Asked => ("asked-now", message!(question_unknown)),
        Mark::Refused(value) => ("refused", Message::verbatim(value)),
        Mark::Outcome(outcome) => (outcome.letter(), Message::verbatim(outcome.letter())),
        Mark::Value(value) => (Outcome::of(value).letter(), Message::verbatim(value)),
    };
    // A P-position has round ends, so that colour is not all that tells it.
    let corners = if class == Outcome::P.letter() { height / 2.0 } else { 18.0 };
    let inside = Frame {
        centre: Point { x: -MARK_WIDTH / 4.0, y: 0.0 },
        width: width - MARK_WIDTH,
        height: 104.0,
    };
    let (mark, ended) = (language.say(&mark), language.say(&message!(graph_end)));
    html! {
        <g class={classes!("position", class)} transform={format!("translate({centre})")}>
            <rect x={(-width / 2.0).to_string()} y={(-height / 2.0).to_string()} width={width.to_string()} height={height.to_string()} rx={corners.to_string()} />
            if node.lengths.is_empty() {
                <text class="ended" x={inside.centre.x.to_string()}>{ended}</text>
            } else {
                <SmallSkittles lineup={node.lineup.clone()} frame={inside} />
            }
            <g><text key={mark.clone()} x={(width / 2.0 - MARK_INSET).to_string()}>{mark}</text></g>
        </g>
    }
}
