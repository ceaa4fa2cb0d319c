//! The game graph of any small board.

use super::graph_guesses::Guesses;
use crate::{
    engine::{Board, BoardSpec, Budget, Outcome, Pending},
    model::{
        activity::{Context, Outbox, Request},
        figure::{Graph, Mark, Node},
        game::outcome_now,
        settings::{Feature, GraphBoard, GraphMarks, Menu, Query, Value},
        store::Entry,
        text::{Message, Offer, message},
    },
};

/// A graph with more positions than this is drawn only as far as the reader opens it.
const MOST_IN_A_WHOLE: usize = 16;
const MOST_POSITIONS: usize = 250;

#[derive(Clone, Debug, Default)]
pub struct GameGraph {
    /// Without one, it is the board that the game in Play began on.
    pub board: Option<GraphBoard>,
    pub marks: GraphMarks,
    /// Each by its key.
    opened: Vec<String>,
    chosen: Option<String>,
    is_checked: bool,
    /// The last position that was opened had too many moves to draw.
    is_full: bool,
    /// What Clear took away, and from the graph with which key. The next guess forgets it.
    cleared: Option<(String, Guesses)>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum GraphAction {
    /// In a blank graph this also moves the position on to its next guess.
    Choose(usize),
    ToggleMoves,
    Play,
    Check,
    Clear,
    UndoClear,
}

#[derive(Clone, Debug, PartialEq)]
pub struct GraphChart {
    pub title: Message,
    pub board: String,
    pub marks: Menu,
    /// Or why it cannot be drawn.
    pub graph: Result<Graph, Message>,
    pub chosen: Option<usize>,
    pub words: Message,
    /// The same for a figure, where nothing can be pressed.
    pub legend: Message,
    /// With whether each can be pressed now.
    pub offers: Vec<(Offer<GraphAction>, bool)>,
    pub searched: Option<u64>,
}

impl GameGraph {
    pub fn start(&self, context: &Context) -> Board {
        self.board.map_or(context.start, |GraphBoard(board)| board)
    }

    pub fn update(&mut self, action: GraphAction, context: &Context, outbox: &mut Outbox) {
        let Ok(graph) = self.unmarked(context) else { return };
        let mut guesses = self.guesses(context);
        self.is_checked = action == GraphAction::Check;
        match (action, self.chosen(&graph).map(|index| &graph.nodes[index])) {
            (GraphAction::Choose(index), _) => {
                self.chosen = graph.nodes.get(index).map(Node::key);
                if let Some(key) = self.chosen.as_ref().filter(|_| self.marks == GraphMarks::Blank)
                {
                    guesses.cycle(key);
                    self.cleared = None;
                }
            }
            (GraphAction::ToggleMoves, Some(node)) if node.has_more => self.opened.push(node.key()),
            (GraphAction::ToggleMoves, Some(node)) => self.opened.retain(|key| *key != node.key()),
            (GraphAction::Play, Some(node)) => {
                // The graph stays as it is, whatever Play goes on to.
                self.board = Some(GraphBoard(self.start(context)));
                outbox
                    .requests
                    .extend(node.board().map(BoardSpec::shortest).map(Request::PlayBoard));
            }
            (GraphAction::Clear, _) if guesses != Guesses::default() => {
                self.cleared = Some((self.key(context), std::mem::take(&mut guesses)));
            }
            (GraphAction::UndoClear, _) if self.can_undo(context) => {
                guesses = self.cleared.take().unwrap_or_default().1;
            }
            _ => {}
        }
        self.is_full = self.unmarked(context).is_err();
        if self.is_full {
            self.opened.pop();
        }
        if guesses != self.guesses(context) {
            outbox.requests.push(Request::Remember(Entry::Work(
                self.key(context),
                guesses.fields().to_string(),
            )));
        }
    }

    pub fn think(&self, context: &Context, budget: &mut Budget) -> Result<(), Pending> {
        let graph = context.rules.needs_search().then(|| self.unmarked(context).ok()).flatten();
        let mut boards = graph.iter().flat_map(|graph| &graph.nodes).filter_map(Node::board);
        boards.try_for_each(|board| board.outcome(context.rules, budget).map(drop))
    }

    pub fn screen(&self, context: &Context) -> GraphChart {
        let (start, graph) = (self.start(context), self.marked(context));
        let chosen = graph.as_ref().ok().and_then(|graph| self.chosen(graph));
        let mut marks = Menu::of(self.marks(context));
        marks
            .choices
            .retain(|it| !context.rules.is_misere() || it.action != GraphMarks::Values.write());
        let legend = message!(graph_legend, marks = self.marks(context).write());
        GraphChart {
            title: message!(
                graph_title,
                board = Graph::first_moves(&start, context.rules).nodes[0].name()
            ),
            board: GraphBoard(start).write(),
            marks,
            words: graph.as_ref().map_or(Message::default(), |graph| self.words(graph, context)),
            legend,
            offers: graph.as_ref().map_or(Vec::new(), |graph| self.offers(graph, context)),
            chosen,
            graph,
            searched: context.searched,
        }
    }

    /// Misère positions have no values.
    fn marks(&self, context: &Context) -> GraphMarks {
        match self.marks {
            GraphMarks::Values if context.rules.is_misere() => GraphMarks::Outcomes,
            marks => marks,
        }
    }

    fn chosen(&self, graph: &Graph) -> Option<usize> {
        graph.nodes.iter().position(|node| Some(node.key()) == self.chosen)
    }

    fn unmarked(&self, context: &Context) -> Result<Graph, Message> {
        let (start, rules) = (self.start(context), context.rules);
        rules.allows(start.size())?;
        if Graph::opened(&start, rules, MOST_IN_A_WHOLE, |_| true).nodes.len() <= MOST_IN_A_WHOLE {
            return Ok(Graph::whole(&start, rules));
        }
        // A ring's first move is often the only one, and says little.
        let first = Graph::first_moves(&start, rules);
        let only = if let [_, only] = &first.nodes[..] { Some(only.key()) } else { None };
        let is_open = |node: &Node| self.opened.iter().chain(&only).any(|key| *key == node.key());
        Some(Graph::opened(&start, rules, MOST_POSITIONS, is_open))
            .filter(|graph| graph.nodes.len() <= MOST_POSITIONS)
            .ok_or(message!(graph_too_large, most = MOST_POSITIONS))
    }

    fn marked(&self, context: &Context) -> Result<Graph, Message> {
        let (mut graph, marks, guesses) =
            (self.unmarked(context)?, self.marks(context), self.guesses(context));
        if graph
            .nodes
            .iter()
            .filter_map(Node::board)
            .any(|it| outcome_now(&it, context.rules).is_none())
        {
            return Err(message!(search_working));
        }
        for node in 0..graph.nodes.len() {
            graph.nodes[node].mark = match (marks, guesses.of(&graph.nodes[node].key())) {
                (GraphMarks::Values, _) => Mark::Value(graph.value(node)),
                (GraphMarks::Blank, None) => Mark::Blank,
                (GraphMarks::Blank, Some(guess))
                    if self.is_checked && guess != graph.outcome(node) =>
                {
                    Mark::Mistaken(guess)
                }
                (GraphMarks::Blank, Some(guess)) => Mark::Outcome(guess),
                _ => Mark::Outcome(graph.outcome(node)),
            };
            if marks == GraphMarks::Moves {
                graph.light(node, |graph, to| graph.outcome(to) == Outcome::P);
            }
        }
        if let Some(chosen) = self.chosen(&graph).filter(|_| marks != GraphMarks::Moves) {
            graph.light(chosen, |_, _| true);
        }
        Ok(graph)
    }

    fn words(&self, graph: &Graph, context: &Context) -> Message {
        let count = |is_counted: fn(Mark) -> bool| {
            graph.nodes.iter().filter(|it| is_counted(it.mark)).count()
        };
        match self.marks(context) {
            _ if self.is_full => message!(graph_too_large, most = MOST_POSITIONS),
            GraphMarks::Blank if self.is_checked => {
                let (wrong, blank) =
                    (count(|it| matches!(it, Mark::Mistaken(_))), count(|it| it == Mark::Blank));
                message!(blank_score, right = graph.nodes.len() - wrong - blank, wrong, blank)
            }
            GraphMarks::Blank => message!(graph_fill_in),
            _ if graph.is_shallow => message!(graph_partial),
            _ => message!(graph_choose),
        }
    }

    fn offers(&self, graph: &Graph, context: &Context) -> Vec<(Offer<GraphAction>, bool)> {
        let chosen = self.chosen(graph).map(|index| &graph.nodes[index]);
        let is_open = chosen.is_some_and(|node| self.opened.contains(&node.key()));
        let toggle = if is_open { message!(graph_close) } else { message!(graph_open) };
        let is_blank = self.marks == GraphMarks::Blank;
        let offers = [
            (
                graph.is_shallow,
                toggle,
                GraphAction::ToggleMoves,
                is_open || chosen.is_some_and(|it| it.has_more),
            ),
            (is_blank, message!(blank_check), GraphAction::Check, true),
            (is_blank, message!(blank_clear), GraphAction::Clear, true),
            (is_blank, message!(marks_undo), GraphAction::UndoClear, self.can_undo(context)),
            (
                context.allows(Feature::Tools),
                message!(set_up_done),
                GraphAction::Play,
                chosen.and_then(Node::board).is_some(),
            ),
        ];
        let offers = offers.into_iter().filter(|(is_offered, ..)| *is_offered);
        offers
            .map(|(_, label, action, is_enabled)| (Offer::new(label, action), is_enabled))
            .collect()
    }

    fn can_undo(&self, context: &Context) -> bool {
        self.cleared.as_ref().is_some_and(|(key, _)| *key == self.key(context))
    }

    fn key(&self, context: &Context) -> String {
        let rules = Query::default().pinning(&context.rules.game).pinning(&context.rules.ending);
        rules.pinning(&GraphBoard(self.start(context))).key("chart")
    }

    fn guesses(&self, context: &Context) -> Guesses {
        Guesses::read(context.stored.work().get(&self.key(context)).unwrap_or_default())
    }
}
