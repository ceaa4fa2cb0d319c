//! What the table of values says about itself.

use super::{WORKING, list_of};
use crate::{
    engine::{
        Game, Outcome, Pending, Rules,
        octal::{Code, Period, Sequence},
        period,
    },
    model::{choices::Chart, table::Cell},
};

pub fn noun(chart: Chart) -> &'static str {
    if chart == Chart::Rings { "ring" } else { "row" }
}

pub fn cell_name(cell: &Cell, noun: &str, misere: Option<&str>) -> String {
    let misere = misere.map(|letter| format!(". Misère: {letter}")).unwrap_or_default();
    let exception = if cell.is_exception { ", an exception" } else { "" };
    format!(
        "{noun} of {}: worth {}, {}{exception}{misere}",
        cell.n,
        cell.value,
        cell.outcome.position()
    )
}

pub fn legend(exceptions: usize, rules: Rules) -> String {
    let misere = if rules.is_misere() {
        " The letter below is the outcome when the last move loses, which the values do not decide."
    } else {
        ""
    };
    let stars = if exceptions > 0 {
        format!(
            " A * marks a length worth something different from the one {} longer.",
            period(rules.game).length
        )
    } else {
        String::new()
    };
    format!(
        "The small number is the length. A filled circle is a P-position, worth 0.{stars}{misere}"
    )
}

pub fn pattern(chart: Chart, game: Game, exceptions: &[u64]) -> String {
    let (noun, length) = (noun(chart), period(game).length);
    let except = if exceptions.is_empty() {
        String::new()
    } else {
        format!(", except at {}", list_of(exceptions))
    };
    format!("Each {noun} is worth the same as the one {length} longer{except}.")
}

pub fn proof(game: Game) -> String {
    let (Period { start, length }, most) = (period(game), game.digits().len());
    let last = 2 * start + length + most - 1;
    format!(
        "This page checked that each row from {start} to {last} is worth the same as the row {length} longer. \
         Now take the next row, n, and the row n + {length}. Any move in the longer one leaves a piece of at least {}. \
         Shorten that piece by {length} and you have a move in n, with the same value, because shorter rows repeat. \
         It works the other way too. So both rows can move to the same values, and have the same mex. \
         That carries the pattern one row further, and so on for ever. Guy and Smith proved this in 1956.",
        start + length
    )
}

/// For a length too large to draw.
pub fn by_period(n: u64, chart: Chart, game: Game) -> String {
    let Period { start, length } = period(game);
    // A ring is one move away from rows, so rings settle a little later than rows do.
    let settled = (start + if chart == Chart::Rings { game.digits().len() } else { 0 }) as u64;
    let like = settled + n.saturating_sub(settled) % length as u64;
    format!(
        "That is too long to draw. The values repeat every {length}, so it is worth the same as a {} of {like}.",
        noun(chart)
    )
}

pub fn misere_outcome(outcome: Option<Result<Outcome, Pending>>, rules: Rules) -> String {
    match outcome {
        Some(Ok(outcome)) => format!("When the last move loses, it is {}.", outcome.position()),
        Some(Err(Pending)) => WORKING.into(),
        None => {
            format!("Misère outcomes are given for boards of up to {} places.", rules.most_places())
        }
    }
}

/// One sentence for each number of skittles that a move may take.
pub fn octal_rules(code: &Code) -> Vec<String> {
    const PLACES: [&str; 8] = [
        "",
        "only if that is the whole row",
        "from an end of a longer row",
        "from an end of a row, even if that is all of it",
        "from the middle of a row, leaving two rows",
        "as a whole row, or from the middle, leaving two rows",
        "from anywhere in a longer row",
        "from anywhere in a row",
    ];
    let mut rules = Vec::new();
    for (index, &digit) in code.digits.iter().enumerate().filter(|&(_, &digit)| digit > 0) {
        let taken =
            if index == 0 { "1 skittle".into() } else { format!("{} neighbours", index + 1) };
        rules.push(format!("You may take {taken} {}.", PLACES[usize::from(digit % 8)]));
    }
    rules.push(
        if rules.is_empty() { "There is never a move." } else { "The last move wins." }.into(),
    );
    rules
}

pub fn octal_period(sequence: &Sequence) -> String {
    match sequence.period() {
        Some(Period { start, length }) => {
            format!("Period {length} from n = {start}, proved by Guy and Smith’s check.")
        }
        None => format!("Period: none proved within {} values.", sequence.values().len()),
    }
}
