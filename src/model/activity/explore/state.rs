use strum::VariantArray;

use super::{
    BlankAction, BlankChart, GraphAction, GraphChart, OctalScreen, ValuesFile, ValuesTable,
    ZoomAction, blank::Guesses, graph::GameGraph, octal::OctalGame, series::Series,
};
use crate::{
    engine::{BoardSpec, Budget, Pending},
    model::{
        activity::{Activity, Context, Outbox, Request},
        settings::{Changes, Chart, Feature, Length, Query, Setting},
    },
};

#[derive(Clone, Debug, Default)]
pub struct Explore {
    chart: Chart,
    chosen: Option<Length>,
    /// One period to a line, and not ten.
    by_period: bool,
    octal: OctalGame,
    graph: GameGraph,
}

#[derive(Clone, Debug, PartialEq)]
pub enum ExploreAction {
    ByPeriod(bool),
    Blank(BlankAction),
    Graph(GraphAction),
    Zoom(ZoomAction),
    Download(ValuesFile),
    Ask(Request),
}

impl From<Request> for ExploreAction {
    fn from(request: Request) -> Self {
        Self::Ask(request)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum ExploreScreen {
    /// With each chart that can be chosen, and whether it is the one that is showing.
    Tabbed(Vec<(Chart, bool)>, ChartScreen),
    /// The chart alone, with nothing to press.
    Figure(ChartScreen),
}

#[derive(Clone, Debug, PartialEq)]
pub enum ChartScreen {
    Values(Box<ValuesTable>),
    Blank(BlankChart),
    Graph(Box<GraphChart>),
    Octal(Box<OctalScreen>),
}

impl Explore {
    pub fn update(&mut self, action: ExploreAction, context: &Context, outbox: &mut Outbox) {
        match action {
            ExploreAction::ByPeriod(by_period) => self.by_period = by_period,
            ExploreAction::Blank(action) => outbox
                .requests
                .push(Request::Remember(Guesses::read(self.chart, context).after(action))),
            ExploreAction::Graph(action) => self.graph.update(action, context, outbox),
            ExploreAction::Zoom(action) => self.octal.zoom(action),
            ExploreAction::Download(file) => {
                outbox.requests.extend(self.octal.file(file, context.rules).map(Request::Host))
            }
            ExploreAction::Ask(request) => outbox.requests.push(request),
        }
    }

    pub fn screen(&self, context: &Context) -> ExploreScreen {
        let chart = match self.chart {
            Chart::Rows | Chart::Rings => {
                let table =
                    ValuesTable::new(self.series(context), self.chosen, self.by_period, context);
                ChartScreen::Values(Box::new(table))
            }
            Chart::Blank | Chart::BlankValues => {
                ChartScreen::Blank(Guesses::read(self.chart, context).screen())
            }
            Chart::Graph => ChartScreen::Graph(Box::new(self.graph.screen(context))),
            Chart::Octal => ChartScreen::Octal(Box::new(self.octal.screen(context))),
        };
        if !context.allows(Feature::Playing) {
            return ExploreScreen::Figure(chart);
        }
        ExploreScreen::Tabbed(
            Chart::VARIANTS.iter().map(|&tab| (tab, tab == self.chart)).collect(),
            chart,
        )
    }

    fn series(&self, context: &Context) -> Series {
        Series { of_rings: self.chart == Chart::Rings, rules: context.rules }
    }
}

impl Activity for Explore {
    fn configure(&mut self, changes: &Changes, _: &Context, outbox: &mut Outbox) {
        changes.update(&mut self.chart, &mut outbox.problems);
        // A code means that game's values, except where the page left out `table=rows` as the default.
        let has_code = changes.touches(&[Setting::Code]) && changes.gives(Setting::Code);
        if has_code && !changes.gives(Setting::Table) && !changes.is_as_the_page_writes() {
            self.chart = Chart::Octal;
        }
        let is_of_a_graph = changes.touches(&[Setting::GraphBoard, Setting::GraphMarks])
            && (changes.gives(Setting::GraphBoard) || changes.gives(Setting::GraphMarks));
        if is_of_a_graph && !changes.gives(Setting::Table) {
            self.chart = Chart::Graph;
        }
        changes.update(&mut self.graph.board, &mut outbox.problems);
        changes.update(&mut self.graph.marks, &mut outbox.problems);
        changes.update(&mut self.chosen, &mut outbox.problems);
        changes.update(&mut self.octal.code, &mut outbox.problems);
        changes.update(&mut self.octal.count, &mut outbox.problems);
    }

    fn link(&self, _: &Context) -> Query {
        // Beside a code, a missing `table` would mean that game's values.
        let chart = Some(self.chart)
            .filter(|&chart| chart != Chart::default() || self.octal.code.is_some());
        let graph = Query::default().with(&self.graph.board).with(&self.graph.marks);
        (if self.chart == Chart::Graph { graph } else { Query::default() })
            .with(&chart)
            .with(&self.chosen)
            .with(&self.octal.code)
            .with(&self.octal.count)
    }

    fn shared_link(&self, context: &Context) -> Query {
        let link = self.link(context).without(&[Setting::GraphBoard]);
        if self.chart == Chart::Graph {
            link.pinning(&BoardSpec::shortest(self.graph.start(context)))
        } else {
            link
        }
    }

    fn think(
        &mut self,
        context: &Context,
        _: &mut Outbox,
        budget: &mut Budget,
    ) -> Result<(), Pending> {
        match self.chart {
            Chart::Graph => self.graph.think(context, budget),
            Chart::Octal => self.octal.think(context.rules, budget),
            Chart::Rows | Chart::Rings if context.rules.needs_search() => {
                let series = self.series(context);
                let chosen = self.chosen.and_then(|Length(n)| series.judged_board(n));
                chosen.map(|board| board.analysis(series.rules, budget)).transpose()?;
                series.search(series.shown(false), budget)
            }
            _ => Ok(()),
        }
    }
}
