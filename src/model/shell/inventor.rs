//! Making up a rule with tick boxes.

use crate::{
    engine::{
        Game,
        octal::{Code, Leaves, MOST_DIGITS},
    },
    model::{
        activity::RuleChoice,
        figure::{Lineup, Slot},
        game::rule_sentence,
        settings::{famous_games, game_name},
        store::{Entry, Fields, Item},
        text::{Message, Offer, message},
    },
};

const FEWEST_LINES: usize = 4;
/// Its key among the stored work.
const INVENTED: &str = "rule:invented";

#[derive(Clone, Debug, PartialEq)]
pub struct InventorDialog {
    pub sentence: Message,
    pub code: Message,
    pub columns: [Message; 3],
    pub lines: Vec<RuleLine>,
    /// With whether each is the rule that is ticked.
    pub famous: Vec<(Offer<Code>, bool)>,
    pub finish: Message,
    /// `None` until something is ticked.
    pub game: Option<Game>,
}

/// For one number of skittles.
#[derive(Clone, Debug, PartialEq)]
pub struct RuleLine {
    pub taken: usize,
    pub boxes: [TickBox; 3],
}

#[derive(Clone, Debug, PartialEq)]
pub struct TickBox {
    pub name: Message,
    pub picture: Lineup,
    pub is_ticked: bool,
    /// The rule that pressing it makes.
    pub toggled: Code,
}

const COLUMNS: [(Leaves, &str); 3] =
    [(Leaves::Nothing, "whole"), (Leaves::OneRow, "end"), (Leaves::TwoRows, "middle")];

/// What to store when the ticks, which began as the rule `from`, have become `code`.
pub fn entry(from: Code, code: Code) -> Entry {
    Entry::Work(
        INVENTED.into(),
        Fields::default().with("from", from).with("code", code).to_string(),
    )
}

/// The ticks as they were left, unless the rule in use has changed since.
fn invented(from: Code, work: &Item) -> Code {
    let fields = Fields::read(work.get(INVENTED).unwrap_or_default());
    // With nothing ticked there is no rule to read.
    if fields.text("from") == from.to_string() {
        fields.get("code").unwrap_or_default()
    } else {
        from
    }
}

impl InventorDialog {
    /// `from` is the rule that it was opened on, and `choice` is that of the activity behind it.
    pub fn new(from: Code, choice: RuleChoice, work: &Item) -> Self {
        let code = invented(from, work);
        // No code can say both a longer move and one from the middle, so a tick drops the longer ones.
        let ticked =
            (1..=MOST_DIGITS).fold(Code::default(), |all, it| all.with_digit(it, code.digit(it)));
        let line = |taken| RuleLine {
            taken,
            boxes: COLUMNS.map(|column| tick_box(ticked, taken, column)),
        };
        Self {
            sentence: if code == Code::default() {
                message!(rule_none_ticked)
            } else {
                rule_sentence(code)
            },
            code: message!(rule_code, code = code.to_string()),
            columns: COLUMNS.map(|(_, place)| message!(rule_column, place)),
            lines: (1..=(code.most_taken() + 1).clamp(FEWEST_LINES, MOST_DIGITS))
                .map(line)
                .collect(),
            famous: famous_games()
                .map(|game| (Offer::new(game_name(game), game.code()), game.code() == code))
                .collect(),
            finish: match choice {
                RuleChoice::Fixed | RuleChoice::OfTheGame => message!(rule_play),
                RuleChoice::FollowsTheGame | RuleChoice::Own => message!(rule_use),
            },
            game: Game::of(code).ok(),
        }
    }
}

fn tick_box(code: Code, taken: usize, (leaves, place): (Leaves, &str)) -> TickBox {
    let (left, right) = match leaves {
        Leaves::Nothing => (0, 0),
        Leaves::OneRow => (0, 2),
        Leaves::TwoRows => (1, 1),
    };
    let runs = [(Slot::Standing, left), (Slot::Taken, taken), (Slot::Standing, right)];
    TickBox {
        name: message!(rule_box, taken, place = message!(rule_column, place)),
        picture: Lineup(runs.map(|(slot, count)| vec![slot; count]).concat()),
        is_ticked: code.allows(taken, leaves),
        toggled: code.with_digit(taken, code.digit(taken) ^ leaves as u8),
    }
}
