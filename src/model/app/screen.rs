use crate::model::{
    activity::{
        explore::{ChartScreen, ExploreScreen},
        learn::LearnScreen,
        marks::MarksScreen,
        play::PlayScreen,
        practice::PracticeScreen,
        puzzles::PuzzlesScreen,
        teach::TeachScreen,
    },
    homework::Worksheet,
    question::Picture,
    shell::{Appearance, Header, InventorDialog, SettingsDialog, ShareDialog},
    text::Message,
};

/// All that is drawn.
#[derive(Clone, Debug, PartialEq)]
pub struct Screen {
    pub appearance: Appearance,
    pub header: Header,
    pub problems: Vec<Message>,
    pub notice: Option<Message>,
    pub content: Content,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Content {
    Play(PlayScreen),
    Puzzles(PuzzlesScreen),
    Learn(LearnScreen),
    Practice(PracticeScreen),
    Explore(ExploreScreen),
    Teach(TeachScreen),
    Marks(MarksScreen),
    Worksheet(Worksheet),
    About,
    Rule(Box<InventorDialog>),
    Settings(SettingsDialog),
    Share(Box<ShareDialog>),
}

impl Content {
    /// Its board or its graph, with nothing to press.
    pub(super) fn into_picture(self) -> Option<Picture> {
        let board = match self {
            Self::Play(PlayScreen::Game(game)) => game.board,
            Self::Puzzles(PuzzlesScreen::Puzzle(puzzle)) => puzzle.board,
            Self::Play(PlayScreen::Retry(question, _))
            | Self::Learn(LearnScreen::Step { question, .. })
            | Self::Practice(PracticeScreen::Asking { question, .. }) => match question.picture {
                Picture::Board(board, _) | Picture::Boxes(board, _) => *board,
                Picture::Graph(graph) => return Some(Picture::Graph(graph)),
                Picture::Pieces(_) => return None,
            },
            Self::Explore(ExploreScreen::Tabbed(_, ChartScreen::Graph(chart))) => {
                return chart.graph.ok().map(Picture::Graph);
            }
            _ => return None,
        };
        Some(Picture::Board(Box::new(board.stilled()), None))
    }
}
