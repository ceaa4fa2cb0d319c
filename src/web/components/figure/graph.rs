use super::SmallSkittles;
use crate::engine::sorting::sort_by_key;
use crate::{
    engine::Outcome,
    model::{
        board::Point,
        figure::{Frame, Graph, GraphLayout, MARK_WIDTH, Node, NodeMark},
    },
    web::components::prelude::*,
};

/// How far a node's mark is from its right edge.
const MARK_INSET: f64 = 62.0;

#[autoprops]
#[component]
pub fn GameGraph(
    graph: &Graph,
    /// With this, each position is a button.
    #[prop_or_default]
    on_choose: &Option<Callback<usize>>,
    #[prop_or_default] chosen: &Option<usize>,
) -> Html {
    let (language, GraphLayout { size, frames, lines }) = (use_language(), GraphLayout::of(graph));
    let mut arrows: Vec<_> = graph.arrows.iter().zip(lines).collect();
    // The lit ones go on top.
    sort_by_key(&mut arrows, |(arrow, _)| arrow.is_lit);
    let position = |(index, (node, &frame)): (usize, (&Node, &Frame))| {
        let drawn = html! { <Position node={node.clone()} {frame} /> };
        let Some(choose) = on_choose.clone() else { return drawn };
        let onclick = choose.reform(move |_| index);
        let onkeydown = move |event: KeyboardEvent| {
            if matches!(event.key().as_str(), "Enter" | " ") {
                event.prevent_default();
                choose.emit(index);
            }
        };
        let (name, is_chosen) = (language.say(&graph.describe(index)), *chosen == Some(index));
        html! {
            <g key={node.key()} role="button" tabindex="0" aria-label={name} aria-pressed={is_chosen.to_string()} {onclick} {onkeydown}>{drawn}</g>
        }
    };
    let (name, is_still) = (language.say(&message!(graph_name)), on_choose.is_none());
    html! {
        <>
            <svg
                class="graph"
                viewBox={format!("0 0 {size}")}
                ~style={format!("--wide:{}", size.x / 100.0)}
                role="group"
                aria-label={name.clone()}
                aria-hidden={is_still.then_some("true")}
            >
                for (arrow, line) in arrows { <Line {line} is_lit={arrow.is_lit} /> }
                <g>{for graph.nodes.iter().zip(&frames).enumerate().map(position)}</g>
            </svg>
            if is_still {
                <ol class="unseen" aria-label={name}>for node in graph.upward() { <li>{graph.describe(node)}</li> }</ol>
            }
        </>
    }
}

#[autoprops]
#[component]
fn Line(line: &Vec<Point>, is_lit: &bool) -> Html {
    let [.., from, to] = line[..] else { return Html::default() };
    let points: Vec<String> = line.iter().map(Point::to_string).collect();
    html! {
        <g class={classes!("arrow", is_lit.then_some("decides"))}>
            <path d={format!("M{}", points.join("L"))} fill="none" stroke-linejoin="round" />
            <path d="M0 0l-30-13v26z" transform={format!("translate({to})rotate({})", (to.y - from.y).atan2(to.x - from.x).to_degrees())} />
        </g>
    }
}

#[autoprops]
#[component]
fn Position(node: &Node, frame: &Frame) -> Html {
    let (language, &Frame { centre, width, height }) = (use_language(), frame);
    let (class, mark) = match node.mark {
        NodeMark::Blank => ("unlabelled", Message::default()),
        NodeMark::Asked => ("asked-now", message!(question_unknown)),
        NodeMark::Refused(value) => ("refused", Message::verbatim(value)),
        NodeMark::Mistaken(outcome) => ("refused", Message::verbatim(outcome.letter())),
        NodeMark::Outcome(outcome) => (outcome.letter(), Message::verbatim(outcome.letter())),
        NodeMark::Value(value) => (Outcome::of(value).letter(), Message::verbatim(value)),
    };
    // A P-position has round ends, so that colour is not all that tells it.
    let corners = if class == Outcome::P.letter() { height / 2.0 } else { 18.0 };
    let inside = Frame {
        centre: Point { x: -MARK_WIDTH / 4.0, y: 0.0 },
        width: width - MARK_WIDTH,
        height: 104.0,
    };
    let (mark, caption) = (language.say(&mark), node.caption().map(|it| language.say(&it)));
    html! {
        <g class={classes!("position", class)} transform={format!("translate({centre})")}>
            <rect x={(-width / 2.0).to_string()} y={(-height / 2.0).to_string()} width={width.to_string()} height={height.to_string()} rx={corners.to_string()} />
            if let Some(caption) = caption {
                <text class="ended" x={inside.centre.x.to_string()}>{caption}</text>
            } else {
                <SmallSkittles lineup={node.lineup.clone()} frame={inside} />
            }
            <g><text key={mark.clone()} x={(width / 2.0 - MARK_INSET).to_string()}>{mark}</text></g>
        </g>
    }
}
