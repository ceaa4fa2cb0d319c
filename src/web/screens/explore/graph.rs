//! The game graph of any small board.

use crate::{
    model::activity::{
        Command,
        explore::{ExploreAction, GraphAction, GraphChart},
    },
    web::components::*,
};

#[component]
pub fn AnyGraph(Part { shown, send }: &Part<Box<GraphChart>, ExploreAction>) -> Html {
    let on_choose = use_reform(send, |node| ExploreAction::Graph(GraphAction::Choose(node)));
    let GraphChart { title, board, marks, graph, chosen, words, legend, offers, searched } =
        *shown.clone();
    let is_enlarged = use_state(|| false);
    let toggle = {
        let is_enlarged = is_enlarged.clone();
        Callback::from(move |()| is_enlarged.set(!*is_enlarged))
    };
    html! {
        <Card {title} class="graph-chart">
            <div class="buttons small graph-choices">
                <Field label={message!(set_up_notation)} value={board} onchange={send.typing(Setting::GraphBoard)} />
                <Select menu={marks} onchange={send.choosing()} />
                <Button label={message!(graph_enlarge)} pressed={*is_enlarged} onclick={toggle} />
                <Button label={message!(worksheet_print)} onclick={send.sending(Request::Host(Command::Print))} />
            </div>
            <div class="buttons small graph-bar">
                <p role="status">{words}</p>
                for (Offer { label, action }, enabled) in offers {
                    <Button {label} {enabled} onclick={send.sending(ExploreAction::Graph(action))} />
                }
            </div>
            {match graph {
                Ok(graph) => html! { <div class={classes!("cloth", "any-graph", is_enlarged.then_some("enlarged"))}><GameGraph {graph} {chosen} {on_choose} /></div> },
                Err(cause) => html! { <p role="alert">{cause}</p> },
            }}
            if let Some(searched) = searched { <Progress words={message!(search_progress, thousands = searched / 1000)} /> }
            <p class="note">{legend}</p>
        </Card>
    }
}
