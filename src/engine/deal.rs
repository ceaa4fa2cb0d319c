use super::{Board, Rules, analyze, random::Random};

/// Below this, no board with an empty place gives the starter a choice worth making.
pub const SMALLEST_DEAL: usize = 5;

/// After this many tries, the size is taken to have no board with both winning and losing moves.
const CHOOSY_TRIES: usize = 200;

/// A board with a few empty places, on which the starter can win, but not with every move.
/// Links depend on the result, so the steps here never change.
pub fn deal(size: usize, seed: &str, rules: Rules) -> Board {
    let ring = Board::nearest_ring(size.max(SMALLEST_DEAL));
    let size = ring.size();
    let mut random = Random::new(seed, "deal");
    let fewest_empty = 1 + (size + 10) / 20;
    let most_empty = (fewest_empty + 2).min(size / 3);
    let mut tries = 0;
    loop {
        tries += 1;
        let mut board = ring;
        let skittles = size - random.between(fewest_empty, most_empty);
        while board.skittles() > skittles {
            board.set(random.between(1, size), false);
        }
        let winning = analyze(&board, rules).winning_moves.len();
        if winning > 0 && (winning < board.moves(rules).len() || tries > CHOOSY_TRIES) {
            return board;
        }
    }
}
