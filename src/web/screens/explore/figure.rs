//! A chart as a still figure.

use yew::prelude::*;

use super::{grid::Contents, octal::FirstValues};
use crate::{
    model::{
        activity::explore::{ChartScreen, OctalResult},
        text::message,
    },
    web::components::{Card, Dots, PlotFigure},
};

#[derive(Properties, PartialEq)]
pub struct ChartFigureProps {
    pub chart: ChartScreen,
}

#[component]
pub fn ChartFigure(ChartFigureProps { chart }: &ChartFigureProps) -> Html {
    match chart.clone() {
        ChartScreen::Values(table) => html! {
            <Card title={table.title}>
                <ol class="grid" ~style={format!("--columns:{}", table.width)}>
                    for cell in table.cells {
                        if let Some(cell) = cell {
                            <li class={cell.outcome.letter()} aria-current={cell.is_chosen.then_some("true")}>
                                <Contents cell={cell.clone()} />
                            </li>
                        } else {
                            <li aria-hidden="true" />
                        }
                    }
                </ol>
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
        ChartScreen::Octal(game) => html! {
            <Card title={message!(octal_figure_title, code = game.code)}>
                <p class="verdict">{game.verdict}</p>
                if let OctalResult::Found { first_values, plot, .. } = game.result {
                    <FirstValues values={first_values} />
                    <PlotFigure plot={*plot} />
                }
            </Card>
        },
    }
}
