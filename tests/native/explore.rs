//! Explore: the graph of any board, long sequences, and misère tables.

use crate::common::{brute::Brute, driver::*, *};
use dawsons_kayles::{
    engine::{Budget, Outcome},
    model::{
        activity::{Command, Download, explore::*},
        app::{Action, App, Content},
        figure::{Graph, NodeMark},
    },
};

fn chart(app: &mut App) -> ChartScreen {
    Budget::unlimited(|budget| app.think(budget));
    match app.screen().content {
        Content::Explore(ExploreScreen::Tabbed(_, chart) | ExploreScreen::Figure(chart)) => chart,
        other => panic!("not a chart: {other:?}"),
    }
}

fn graph(app: &mut App) -> Result<Graph, String> {
    let ChartScreen::Graph(chart) = chart(app) else { panic!("not a graph") };
    chart.graph.map_err(|cause| english(&cause))
}

fn sequences(app: &mut App) -> OctalScreen {
    let ChartScreen::Octal(screen) = chart(app) else { panic!("not a sequence") };
    *screen
}

fn found(app: &mut App) -> FoundValues {
    let OctalResult::Values(found) = sequences(app).result else { panic!("no values") };
    *found
}

fn on_graph(app: &mut App, action: GraphAction) {
    app.update(Action::Explore(ExploreAction::Graph(action)));
}

#[test]
fn a_graph_has_the_outcomes_and_the_winning_arrows_of_the_brute_force() {
    for game in ["dawsons-kayles", "kayles", "dawsons-chess", "0.707", "0.6", "0.4", "{1,3,4}"] {
        for (ending, start) in ["normal", "misere"]
            .into_iter()
            .flat_map(|it| ["ring-6", "row-7", "rows-3-4"].map(|start| (it, start)))
        {
            let query =
                format!("table=graph&graph-marks=moves&game={game}&ending={ending}&board={start}");
            let graph = graph(&mut open(&query)).unwrap();
            for node in &graph.nodes {
                let picture = node.board().map_or("xx".into(), |board| board.to_string());
                let wins = Brute::new(picture.len(), game, ending).mover_wins(&picture);
                assert_eq!(
                    node.mark,
                    NodeMark::Outcome(if wins { Outcome::N } else { Outcome::P }),
                    "{query}"
                );
            }
            for arrow in &graph.arrows {
                assert_eq!(
                    arrow.is_lit,
                    graph.nodes[arrow.to].mark == NodeMark::Outcome(Outcome::P),
                    "{query}"
                );
            }
        }
    }
}

#[test]
fn each_value_in_a_graph_is_the_mex_of_its_arrows() {
    let graph = graph(&mut open("table=graph&graph-marks=values&board=row-8")).unwrap();
    assert!(graph.nodes.len() > 5);
    for (index, node) in graph.nodes.iter().enumerate() {
        let arrows = graph.arrows.iter().filter(|arrow| arrow.from == index);
        let reached: Vec<NodeMark> = arrows.map(|arrow| graph.nodes[arrow.to].mark).collect();
        let mut values = (0..).map(|value| NodeMark::Value(dawsons_kayles::engine::Nimber(value)));
        assert_eq!(Some(node.mark), values.find(|value| !reached.contains(value)));
    }
}

#[test]
fn a_large_graph_opens_a_position_at_a_time_and_can_be_played_from() {
    let mut app = open("table=graph&board=row-20");
    let first = graph(&mut app).unwrap();
    assert_eq!(first.nodes.len(), 11);
    on_graph(&mut app, GraphAction::Choose(4));
    on_graph(&mut app, GraphAction::ToggleMoves);
    assert!(graph(&mut app).unwrap().nodes.len() > 11);
    on_graph(&mut app, GraphAction::ToggleMoves);
    assert_eq!(graph(&mut app).unwrap().nodes, first.nodes);
    on_graph(&mut app, GraphAction::Play);
    assert_eq!((game_screen(&app).board.scene.board, moves(&app)), (board("rows-3-15"), vec![]));
}

#[test]
fn a_graph_past_its_limit_says_so() {
    assert!(
        graph(&mut open("table=graph&game=0.77777777&board=row-199"))
            .unwrap_err()
            .contains("more than 250")
    );
    let searched = graph(&mut open("graph-board=row-50&game=0.777&ending=misere"));
    assert!(searched.unwrap_err().contains("up to 40 places"));
}

#[test]
fn a_blank_graph_is_marked_and_kept_over_a_reload() {
    let (mut app, mut browser) =
        (open("table=graph&board=row-4&graph-marks=blank"), Browser::default());
    assert!(graph(&mut app).unwrap().nodes.iter().all(|node| node.mark == NodeMark::Blank));
    [0, 1, 1].into_iter().for_each(|node| on_graph(&mut app, GraphAction::Choose(node)));
    let mut app = browser.reload(&mut app);
    on_graph(&mut app, GraphAction::Check);
    let marks: Vec<NodeMark> =
        graph(&mut app).unwrap().nodes.iter().map(|node| node.mark).collect();
    assert_eq!(
        marks,
        [NodeMark::Mistaken(Outcome::P), NodeMark::Outcome(Outcome::N), NodeMark::Blank]
    );
}

#[test]
fn a_typed_code_has_misere_outcomes_and_no_normal_marks() {
    let OctalResult::Outcomes(cells) = sequences(&mut open("code=0.707&ending=misere")).result
    else {
        panic!("no outcomes")
    };
    assert_eq!(cells.len(), 40);
    for cell in cells.iter().flatten().skip(1).take(12) {
        let row = "o".repeat(cell.n as usize) + "x";
        assert_eq!(
            cell.outcome == Some(Outcome::N),
            Brute::new(row.len(), "0.707", "misere").mover_wins(&row)
        );
    }
    let ChartScreen::Values(table) = chart(&mut open("view=table&ending=misere")) else {
        panic!("no table")
    };
    let is_bare = |cell: &Cell| {
        !cell.is_exception
            && Some(english(&cell.written)) == cell.outcome.map(|it| format!("{it:?}"))
    };
    assert!(table.pattern.is_none() && table.cells.iter().flatten().all(is_bare));
}

#[test]
fn a_stopped_sequence_keeps_its_values_and_goes_on_from_them() {
    let mut app = open("code=0.007&count=5000");
    app.think(&mut Budget(2000)).unwrap_err();
    app.update(Action::ToggleSearch);
    let done = found(&mut app).count;
    assert!((500..5000).contains(&done), "{done}");
    app.update(Action::Explore(ExploreAction::Download(ValuesFile::BFile)));
    assert!(
        matches!(&app.take_commands()[..], [Command::Download(Download::Values { values, .. })] if values.len() == done)
    );
    app.update(Action::ToggleSearch);
    assert_eq!(found(&mut app).count, 5000);
}

#[test]
fn the_plot_zooms_to_the_period() {
    let mut app = open("code=0.127&count=100000");
    assert!(english(&sequences(&mut app).verdict).contains("46578"));
    assert_eq!(english(&found(&mut app).largest), "The largest value is 56, first at 24734.");
    app.update(Action::Explore(ExploreAction::Zoom(ZoomAction::ToPeriod)));
    let found = found(&mut app);
    assert!(
        found.shown.contains(&46578) && found.shown.len() < 100 && !found.plot.repeats.is_empty()
    );
}

#[test]
fn a_count_past_a_million_is_refused() {
    assert_eq!(found(&mut open("code=0.07&count=1,000,000")).count, 1_000_000);
    assert!(problems(&open("code=0.07&count=1000001")).concat().contains("1000000"));
}
