//! A chart as a still figure.

use super::grid::StillGrid;
use crate::{
    model::activity::explore::{ChartScreen, OctalResult},
    web::components::*,
};

#[autoprops]
#[component]
pub fn ChartFigure(chart: &ChartScreen) -> Html {
    match chart.clone() {
        ChartScreen::Values(table) => html! {
            <Card title={table.title}>
                <StillGrid cells={table.cells} width={table.width} />
                <p class="note">{table.legend}</p>
            </Card>
        },
        ChartScreen::Blank(chart) => html! {
            <Card class="blank" title={chart.task}>
                <ol class="blank-rows">
                    for row in chart.rows {
                        <li><b>{row.length}</b><Dots rows={vec![row.length]} /><b>{message!(question_unknown)}</b></li>
                    }
                </ol>
            </Card>
        },
        ChartScreen::Graph(chart) => html! {
            <div class="figure">
                {match chart.graph {
                    Ok(graph) => html! { <div class="cloth any-graph still"><GameGraph {graph} /></div> },
                    Err(cause) => html! { <p>{cause}</p> },
                }}
                <p class="rules">{chart.legend}</p>
            </div>
        },
        ChartScreen::Octal(game) => html! {
            <Card title={message!(octal_figure_title, code = game.code)}>
                <p class="verdict">{game.verdict}</p>
                {match game.result {
                    OctalResult::Values(found) => html! { <><StillGrid cells={found.first} /><PlotFigure plot={found.plot} /></> },
                    OctalResult::Outcomes(cells) => html! { <StillGrid {cells} /> },
                    OctalResult::Nothing => Html::default(),
                }}
            </Card>
        },
    }
}
