use super::{Board, Budget, Outcome, Row, Rules, SMALLEST_DEAL, Searches, random::Random};

/// After this many tries, up to half the places may be empty. After twice as many, the size is taken
/// to have no board with both winning and losing moves. After three times as many, it gives up.
const CHOOSY_TRIES: usize = 1000;
/// Many other rules have no such board at any size, so they are given up sooner.
const CHOOSY_TRIES_OF_OTHERS: usize = 60;
/// Where a deal must be searched, its rows are kept this short, so that dealing is quick.
const LONGEST_SEARCHED_ROW: usize = 24;

/// [`try_deal`], or else one long row.
pub fn deal(size: usize, seed: &str, rules: Rules, searches: &Searches) -> Board {
    try_deal(size, seed, rules, searches).unwrap_or_else(|| {
        let mut row = Board::nearest_ring(size.min(rules.most_places()));
        row.set(row.size(), false);
        row
    })
}

/// A board with a few empty places, on which the starter can win, but not with every move.
/// Links depend on the result, so the steps here never change.
pub fn try_deal(size: usize, seed: &str, rules: Rules, searches: &Searches) -> Option<Board> {
    let ring = Board::nearest_ring(size.clamp(SMALLEST_DEAL, rules.most_places()));
    let size = ring.size();
    let mut random = Random::new(seed, "deal");
    let fewest_empty = 1 + (size + 10) / 20;
    let most_empty = (fewest_empty + 2).min(size / 3);
    let choosy = if rules.game.is_named() { CHOOSY_TRIES } else { CHOOSY_TRIES_OF_OTHERS };
    (1..=3 * choosy).find_map(|tries| {
        let empty = match tries > choosy {
            false => random.between(fewest_empty, most_empty),
            true if rules.game.is_named() => random.between(fewest_empty, size / 2),
            // A rule that takes many at once needs long rows, so half of the tries have those.
            true => random.between(1, if tries % 2 == 0 { 2 } else { size / 2 }),
        };
        let mut board = ring;
        while board.skittles() > size - empty {
            board.set(random.between(1, size), false);
        }
        let is_slow = |row: &Row| {
            rules.needs_search() && rules.game.is_named() && row.length > LONGEST_SEARCHED_ROW
        };
        let is_fit = || {
            let moves = board.moves(rules);
            let can_leave = |outcome| match rules.is_misere() {
                true => Budget::unlimited(|budget| {
                    searches.first_leaving(outcome, (&board, &moves), rules, budget)
                })
                .is_some(),
                false => {
                    searches.solve(&board, rules).winning_moves.len()
                        != if outcome == Outcome::P { 0 } else { moves.len() }
                }
            };
            can_leave(Outcome::P) && (tries > 2 * choosy || can_leave(Outcome::N))
        };
        (!board.rows().iter().any(is_slow) && is_fit()).then_some(board)
    })
}
