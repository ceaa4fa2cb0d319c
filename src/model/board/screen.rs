//! A board as a screen shows it.

use super::{Aim, Scene, describe, every_place, moves_at};
use crate::{
    engine::{Board, Move},
    model::{
        settings::Layout,
        text::{Message, message},
    },
};

#[derive(Clone, Debug, PartialEq)]
pub struct BoardScreen {
    /// For screen readers.
    pub name: Message,
    pub scene: Scene,
    /// Each under the places of its move. They are all that pointing changes on the board.
    pub lights: Vec<(Light, Move)>,
    /// Straight rows show the numbers of only these places. `None` shows them all.
    pub cited: Option<Vec<usize>>,
    /// A board with nothing in the middle is a still figure.
    pub middle: Option<Middle>,
}

/// Why some places are lit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Light {
    /// The row that a hint points to.
    Hinted,
    /// A skittle that was tapped, and the neighbours that could fall with it.
    Tapped,
    Partner,
    /// The move that is pointed at or held.
    Chosen,
    /// The computer's move, just before it is played.
    Reply,
}

/// The words and buttons in the middle of a board.
#[derive(Clone, Debug, PartialEq)]
pub struct Middle {
    pub status: Status,
    /// While there is one, it takes the place of any other button in the middle.
    pub stepper: Option<Stepper>,
    /// So do these: the moves that share the spot which was tapped.
    pub sharing: Vec<Move>,
    /// A person has just won.
    pub celebrates: bool,
    /// How many positions a long search has looked at.
    pub searched: Option<u64>,
}

/// Whose move it is and what just happened. Screen readers announce each change.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Status {
    pub headline: Message,
    pub detail: Message,
    /// For screen readers alone.
    pub unseen: Message,
}

/// Large buttons that finish a move which a finger has only selected.
#[derive(Clone, Debug, PartialEq)]
pub struct Stepper {
    pub confirm: Message,
    pub has_arrows: bool,
}

/// One of the moves that share the spot which was tapped.
#[derive(Clone, Debug, PartialEq)]
pub struct CountButton {
    pub mv: Move,
    pub label: Message,
    /// For screen readers.
    pub name: Message,
}

impl BoardScreen {
    /// A board that is being set up, where any place can be pressed.
    pub fn editing(name: Message, board: Board, aim: &Aim) -> Self {
        let still = Scene::still(board, Layout::Circle);
        let scene = Scene { targets: every_place(&board), is_editing: true, ..still };
        let status = Status { headline: message!(set_up_headline), ..Status::default() };
        Self::new(name, scene, aim, status)
    }

    pub fn figure(name: Message, scene: Scene) -> Self {
        let scene = Scene { targets: Vec::new(), ..scene };
        Self { name, scene, lights: Vec::new(), cited: None, middle: None }
    }

    /// The same picture, with nothing to press.
    pub fn stilled(self) -> Self {
        Self { lights: self.lights, cited: self.cited, ..Self::figure(self.name, self.scene) }
    }

    /// A figure too small for its numbers.
    pub fn thumbnail(name: Message, scene: Scene) -> Self {
        Self { cited: Some(Vec::new()), ..Self::figure(name, scene) }
    }

    pub fn new(name: Message, scene: Scene, aim: &Aim, status: Status) -> Self {
        let stepper = aim.held.map(|held| Stepper {
            confirm: match scene.is_editing {
                true => message!(board_change_place, place = held.first()),
                false => message!(board_move, places = held),
            },
            has_arrows: aim.is_rough,
        });
        let sharing = aim.shared.map(|spot| moves_at(spot, &scene.targets)).unwrap_or_default();
        let lights = lights(aim, &scene, &sharing);
        let middle = Some(Middle { status, stepper, sharing, celebrates: false, searched: None });
        Self { name, lights, scene, cited: None, middle }
    }

    /// Call with all the sentences beside the board. Those in its middle are counted too.
    pub fn cite<'a>(&mut self, beside: impl IntoIterator<Item = &'a Message>) {
        let middle = self.middle.iter();
        let own = middle
            .flat_map(|it| [Some(&it.status.detail), it.stepper.as_ref().map(|it| &it.confirm)])
            .flatten();
        let mut places: Vec<usize> = own.flat_map(Message::places).collect();
        places.extend(beside.into_iter().flat_map(Message::places));
        places.extend(self.scene.pointed.iter().flat_map(|mv| [mv.first(), mv.last()]));
        self.cited = self.scene.straightened.map(|_| places);
    }

    /// For those who cannot see it.
    pub fn description(&self) -> Message {
        let pointed = self.scene.pointed.iter().map(|&places| message!(board_pointed, places));
        describe(&self.scene.board).then(pointed.collect::<Message>())
    }

    pub fn count_buttons(&self) -> Vec<CountButton> {
        let button = |&mv: &Move| {
            let (count, places) = (mv.count(), mv);
            let (label, name) = match self.scene.has_star(mv) {
                true => (format!("{count}★"), message!(board_how_many_winning, count, places)),
                false => (count.to_string(), message!(board_how_many, count, places)),
            };
            CountButton { mv, label: Message::verbatim(label), name }
        };
        self.middle.iter().flat_map(|middle| &middle.sharing).map(button).collect()
    }

    /// Whether a move is half chosen, so that there is something to cancel.
    pub fn is_choosing(&self) -> bool {
        self.middle
            .as_ref()
            .is_some_and(|middle| middle.stepper.is_some() || !middle.sharing.is_empty())
            || self.lights.iter().any(|(light, _)| *light == Light::Tapped)
    }

    pub fn searching(mut self, searched: Option<u64>) -> Self {
        self.middle = self.middle.map(|middle| Middle { searched, ..middle });
        self
    }
}

fn lights(aim: &Aim, scene: &Scene, sharing: &[Move]) -> Vec<(Light, Move)> {
    let partners = aim.partners(&scene.targets).into_iter().map(|place| (Light::Partner, place));
    partners
        .chain(aim.skittle.map(|place| (Light::Tapped, place)))
        .map(|(light, place)| (light, scene.board.span(place, 1)))
        .chain(sharing.iter().map(|&mv| (Light::Partner, mv)))
        .chain(aim.lit().map(|mv| (Light::Chosen, mv)))
        .collect()
}
