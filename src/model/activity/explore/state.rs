use strum::VariantArray;

use super::{
    BlankAction, BlankChart, GraphAction, GraphChart, OctalScreen, ValuesFile, ValuesTable,
    ZoomAction,
    blank::Guesses,
    graph::{GameGraph, GraphSubject},
    octal::{OctalGame, OctalSubject},
    series::Series,
};
use crate::{
    engine::{BoardSpec, Budget, Pending},
    model::{
        activity::{Activity, Context, Outbox, Request},
        settings::{Chart, ExploreRoute, Feature, Length, Route, Setting, View},
        text::Message,
    },
};

#[derive(Clone, Debug, Default)]
pub struct Explore {
    route: ExploreRoute,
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
    pub fn open(&mut self, route: &ExploreRoute) {
        self.route = route.clone();
    }

    fn graph_subject(&self, context: &Context) -> GraphSubject {
        let start = self.route.graph_board.unwrap_or(context.start);
        GraphSubject { start, rules: context.rules, marks: self.route.graph_marks }
    }

    fn octal_subject(&self, context: &Context) -> OctalSubject {
        let code = self.route.code.unwrap_or(context.rules.game.code());
        OctalSubject { code, count: self.route.count, rules: context.rules }
    }

    pub fn update(&mut self, action: ExploreAction, context: &Context, outbox: &mut Outbox) {
        match action {
            ExploreAction::ByPeriod(by_period) => self.by_period = by_period,
            ExploreAction::Blank(action) => outbox
                .requests
                .push(Request::Remember(Guesses::read(self.route.chart, context).after(action))),
            ExploreAction::Graph(action) => {
                let subject = self.graph_subject(context);
                // The graph stays as it is, whatever Play goes on to.
                if action == GraphAction::Play {
                    self.route.graph_board = Some(subject.start);
                }
                self.graph.update(action, subject, context, outbox);
            }
            ExploreAction::Zoom(action) => self.octal.zoom(action),
            ExploreAction::Download(file) => outbox
                .requests
                .extend(self.octal.file(file, self.octal_subject(context)).map(Request::Host)),
            ExploreAction::Ask(request) => outbox.requests.push(request),
        }
    }

    pub fn screen(&self, context: &Context) -> ExploreScreen {
        let chart = match self.route.chart {
            Chart::Rows | Chart::Rings => {
                let table = ValuesTable::new(
                    self.series(context),
                    self.route.length,
                    self.by_period,
                    context,
                );
                ChartScreen::Values(Box::new(table))
            }
            Chart::Blank | Chart::BlankValues => {
                ChartScreen::Blank(Guesses::read(self.route.chart, context).screen())
            }
            Chart::Graph => ChartScreen::Graph(Box::new(
                self.graph.screen(self.graph_subject(context), context),
            )),
            Chart::Octal => ChartScreen::Octal(Box::new(
                self.octal.screen(self.octal_subject(context), context),
            )),
        };
        if !context.allows(Feature::Playing) {
            return ExploreScreen::Figure(chart);
        }
        ExploreScreen::Tabbed(
            Chart::VARIANTS.iter().map(|&tab| (tab, tab == self.route.chart)).collect(),
            chart,
        )
    }

    fn series(&self, context: &Context) -> Series {
        Series { of_rings: self.route.chart == Chart::Rings, rules: context.rules }
    }
}

impl Activity for Explore {
    fn choose(
        &mut self,
        setting: Setting,
        text: &str,
        _: &Context,
        _: &mut Outbox,
    ) -> Result<(), Message> {
        self.route.set(setting, text)
    }

    /// The graph's settings are written only while it is showing.
    fn write_route(&self, route: &mut Route, _: &Context) {
        let ExploreRoute { graph_board, graph_marks, .. } = match self.route.chart {
            Chart::Graph => self.route.clone(),
            _ => ExploreRoute::default(),
        };
        route.explore = ExploreRoute { graph_board, graph_marks, ..self.route };
    }

    fn shared_route(&self, context: &Context) -> Route {
        let mut route = Route::of(View::Explore, context.rules);
        self.write_route(&mut route, context);
        if self.route.chart == Chart::Graph {
            let board = route.explore.graph_board.take().unwrap_or(context.start);
            route.play.board = Some(BoardSpec::shortest(board));
        }
        route
    }

    fn think(
        &mut self,
        context: &Context,
        _: &mut Outbox,
        budget: &mut Budget,
    ) -> Result<(), Pending> {
        match self.route.chart {
            Chart::Graph => self.graph.think(self.graph_subject(context), budget),
            Chart::Octal => self.octal.think(self.octal_subject(context), budget),
            Chart::Rows | Chart::Rings if context.rules.needs_search() => {
                let series = self.series(context);
                let chosen = self.route.length.and_then(|Length(n)| series.judged_board(n));
                chosen.map(|board| board.analysis(series.rules, budget)).transpose()?;
                series.search(series.shown(false), budget)
            }
            _ => Ok(()),
        }
    }
}
