//! The Grundy values of any octal or subtraction game.

use super::Plot;
use crate::{
    engine::{
        Budget, Nimber, Outcome, Pending, Rules,
        octal::{Code, Period, Sequence},
    },
    model::{
        settings::{Choice, Count, Value},
        text::{Message, message},
    },
};

/// More values than this go in a box to copy from, and not on the page one by one.
const MOST_DRAWN: usize = 60;

#[derive(Clone, Debug, Default)]
pub struct OctalGame {
    /// Without one, it is the game that is being played.
    pub code: Option<Code>,
    pub count: Count,
    /// The values so far. They count only while their code and count are those asked for.
    latest: Option<(Sequence, Count)>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct OctalScreen {
    pub code: String,
    pub count: String,
    pub rules: Vec<Message>,
    pub verdict: Message,
    pub result: OctalResult,
}

#[derive(Clone, Debug, PartialEq)]
pub enum OctalResult {
    Pending(Message),
    Found {
        first_values: Vec<(Nimber, Outcome)>,
        plot: Box<Plot>,
        zeros_title: Message,
        zeros: String,
        values: String,
    },
}

impl OctalGame {
    pub fn compute(&mut self, rules: Rules, budget: &mut Budget) -> Result<(), Pending> {
        if self.sequence(rules).is_none() {
            self.latest = Some((Sequence::new(self.code(rules)), self.count));
        }
        self.latest.iter_mut().try_for_each(|(sequence, count)| sequence.extend_to(count.0, budget))
    }

    pub fn screen(&self, rules: Rules) -> OctalScreen {
        let (code, Count(count), sequence) = (self.code(rules), self.count, self.sequence(rules));
        let done = sequence.map_or(0, |sequence| sequence.values().len());
        let (verdict, result) = match sequence.filter(|_| done == count) {
            Some(sequence) => (period(sequence), found(sequence)),
            None => (
                message!(search_working),
                OctalResult::Pending(message!(octal_progress, done, count)),
            ),
        };
        OctalScreen {
            code: code.write(),
            count: self.count.write(),
            rules: in_words(&code),
            verdict,
            result,
        }
    }

    fn code(&self, rules: Rules) -> Code {
        self.code.clone().unwrap_or_else(|| Code { digits: rules.game.digits().into() })
    }

    fn sequence(&self, rules: Rules) -> Option<&Sequence> {
        let (sequence, count) = self.latest.as_ref()?;
        (*sequence.code() == self.code(rules) && *count == self.count).then_some(sequence)
    }
}

/// One sentence for each number of skittles that a move may take.
fn in_words(code: &Code) -> Vec<Message> {
    let digits = (1usize..).zip(&code.digits).filter(|&(_, &digit)| digit > 0);
    let mut rules: Vec<_> = digits
        .map(|(taken, &digit)| message!(octal_rule, taken, digit = usize::from(digit)))
        .collect();
    rules.push(match rules.is_empty() {
        true => message!(octal_no_move),
        false => message!(rules_ending, ending = Rules::default().ending.name()),
    });
    rules
}

fn period(sequence: &Sequence) -> Message {
    match sequence.period() {
        Some(Period { start, length }) => message!(octal_period, length, start),
        None => message!(octal_no_period, count = sequence.values().len()),
    }
}

fn found(sequence: &Sequence) -> OctalResult {
    let values = sequence.values();
    let zeros = (0..values.len()).filter(|&n| values[n] == Nimber::ZERO);
    let zeros: Vec<String> = zeros.map(|n| n.to_string()).collect();
    OctalResult::Found {
        first_values: values
            .iter()
            .take(MOST_DRAWN)
            .map(|&value| (value, Outcome::of(value)))
            .collect(),
        plot: Box::new(Plot::new(values, 0, sequence.period())),
        zeros_title: message!(octal_zeros_title, zeros = zeros.len(), count = values.len()),
        zeros: zeros.join(" "),
        values: values.iter().map(Nimber::to_string).collect::<Vec<_>>().join(" "),
    }
}
