//! A program written against the first release. It uses every documented item of `engine`.

use std::{collections::HashSet, error::Error};

use dawsons_kayles::engine::{
    Analysis, Board, BoardError, Ending, Game, Move, MoveError, Nimber, Outcome, Row, RowValue,
    Rules, TooLarge, analyze, grundy,
};

pub fn report() -> Result<String, Box<dyn Error>> {
    let mut lines = Vec::new();
    for game in [Game::DawsonsKayles, Game::Kayles, Game::DawsonsChess] {
        for ending in [Ending::Normal, Ending::Misere] {
            let rules = Rules::new(game, ending);
            lines.push(format!("{:?} {:?} {}", rules.game, rules.ending, rules.most_places()));
            for board in [Board::ring(7)?, Board::of_rows(&[6, 3])?, "ooxoxooo".parse()?] {
                lines.push(judged(board, rules)?);
            }
        }
        lines.push(format!("{:?}", [0, 6, 86, u64::MAX].map(|length| grundy(length, game).0)));
    }
    let sum: Nimber = [Nimber(3), Nimber(5)].into_iter().sum();
    lines.push(format!("{sum} {} {}", sum + Nimber(1), Nimber::ZERO == Nimber::default()));
    lines.push(format!("{} {}", Board::MIN_PLACES, Board::MAX_PLACES));
    lines.push(format!("{}", Rules::default() == Rules::new(Game::default(), Ending::default())));
    lines.extend(["?", "rows-x", "ring-5-3", "201", "rows-0", "deal-4", "deal-9"].map(bad_board));
    lines.extend(["?", "9-10", "4-5", "1-3"].map(bad_move));
    let misere = Rules::new(Game::DawsonsKayles, Ending::Misere);
    let TooLarge { size, most, .. } = analyze(&Board::ring(121)?, misere).unwrap_err();
    lines.push(format!("{size} {most}"));
    Ok(lines.join("\n") + "\n")
}

fn judged(board: Board, rules: Rules) -> Result<String, Box<dyn Error>> {
    let Analysis { outcome, grundy, rows, winning_moves, .. } = analyze(&board, rules)?;
    let row = |&RowValue { row: Row { start, length, .. }, grundy, .. }: &RowValue| {
        (start, length, grundy.map(|Nimber(value)| value))
    };
    let first: Move = board.moves(rules)[0];
    let after = board.play(board.read_move(&first.to_string(), rules)?, rules)?;
    Ok(format!(
        "{board} {:?}: {} {grundy:?} {:?} {:?}; {:?} leaves {after}",
        (board.size(), board.is_ring(), board.stands(3), board.rows().len()),
        if outcome == Outcome::P { "P" } else { "N" },
        rows.iter().map(row).collect::<Vec<_>>(),
        winning_moves.iter().map(Move::to_string).collect::<Vec<_>>(),
        (first.first(), first.last(), HashSet::from([(board, first, rules, outcome)]).len()),
    ))
}

fn bad_board(text: &str) -> String {
    match text.parse::<Board>().unwrap_err() {
        BoardError::Unreadable(text) => format!("unreadable {text}"),
        BoardError::NotANumber(text) => format!("not a number {text}"),
        BoardError::SeveralSizes => "several sizes".into(),
        BoardError::Size(size) => format!("size {size}"),
        BoardError::EmptyRow => "empty row".into(),
        BoardError::SmallDeal(size) => format!("small deal {size}"),
        BoardError::NoSeed => "no seed".into(),
        other => other.to_string(),
    }
}

fn bad_move(text: &str) -> String {
    match Board::of_rows(&[4]).unwrap().read_move(text, Rules::default()).unwrap_err() {
        MoveError::Unreadable(text) => format!("unreadable {text}"),
        MoveError::NoSuchPlace { place, size } => format!("no place {place} of {size}"),
        MoveError::Empty(place) => format!("empty {place}"),
        MoveError::Shape(game) => format!("shape {game:?}"),
        other => other.to_string(),
    }
}
