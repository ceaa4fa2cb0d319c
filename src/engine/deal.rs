use super::{Board, Budget, Outcome, Rules, SMALLEST_DEAL, random::Random};

/// After this many tries, up to half the places may be empty. After twice as many, the size is taken
/// to have no board with both winning and losing moves.
const CHOOSY_TRIES: usize = 1000;
/// Where a deal must be searched, its rows are kept this short, so that dealing is quick.
const LONGEST_SEARCHED_ROW: usize = 24;

/// A board with a few empty places, on which the starter can win, but not with every move.
/// Links depend on the result, so the steps here never change.
pub fn deal(size: usize, seed: &str, rules: Rules) -> Board {
    let ring = Board::nearest_ring(size.clamp(SMALLEST_DEAL, rules.most_places()));
    let size = ring.size();
    let mut random = Random::new(seed, "deal");
    let fewest_empty = 1 + (size + 10) / 20;
    let most_empty = (fewest_empty + 2).min(size / 3);
    let mut tries = 0;
    loop {
        tries += 1;
        let mut board = ring;
        let skittles = size
            - random
                .between(fewest_empty, if tries > CHOOSY_TRIES { size / 2 } else { most_empty });
        while board.skittles() > skittles {
            board.set(random.between(1, size), false);
        }
        if rules.needs_search() && board.rows().iter().any(|row| row.length > LONGEST_SEARCHED_ROW)
        {
            continue;
        }
        let moves = board.moves(rules);
        let can_leave = |outcome| {
            Budget::unlimited(|budget| board.first_leaving(outcome, &moves, rules, budget))
                .is_some()
        };
        if can_leave(Outcome::P) && (tries > 2 * CHOOSY_TRIES || can_leave(Outcome::N)) {
            return board;
        }
    }
}
