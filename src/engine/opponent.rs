//! The computer's choice of move. It depends on the seed, rules, level and board, and nothing else.

use super::{Board, Game, Move, Rules, analyze, random::Random};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Level {
    Easy,
    Medium,
    Perfect,
}

impl Level {
    /// The chance, in percent, that it finds a win when some moves lose. Like a person, it sees
    /// through a simple ending far more often than a board with many moves.
    fn accuracy(self, moves: usize) -> usize {
        match self {
            Self::Easy => (700 / (moves * moves).max(9)).max(12),
            Self::Medium => (450 / moves.max(1)).clamp(35, 92),
            Self::Perfect => 100,
        }
    }
}

/// The computer's move, or `None` if the game is over.
pub fn reply(board: &Board, rules: Rules, level: Level, seed: &str) -> Option<Move> {
    let mut random = Random::new(seed, &format!("reply {board}"));
    let mut moves = board.moves(rules);
    random.shuffle(&mut moves);
    let winning = analyze(board, rules).winning_moves;
    if winning.is_empty() && level == Level::Perfect {
        return hardest_to_answer(board, rules, &moves);
    }
    let finds_win = random.below(100) < level.accuracy(moves.len());
    moves.iter().find(|mv| winning.contains(mv) == finds_win).or(moves.first()).copied()
}

/// The first of `moves` that leaves the smallest share of winning replies.
fn hardest_to_answer(board: &Board, rules: Rules, moves: &[Move]) -> Option<Move> {
    let shares = moves.iter().map(|&mv| (mv, winning_share(&board.without(mv), rules.game)));
    let least = shares.min_by(|(_, (wins_a, all_a)), (_, (wins_b, all_b))| {
        (wins_a * all_b).cmp(&(wins_b * all_a))
    });
    least.map(|(mv, _)| mv)
}

/// How many moves win on a board of rows, and how many there are.
fn winning_share(board: &Board, game: Game) -> (usize, usize) {
    let value = board.value(game);
    let (mut wins, mut all) = (0, 0);
    for row in board.rows() {
        let needed = value + game.row_value(row.length);
        game.cuts(row.length).for_each(|cut| {
            wins += usize::from(game.row_value(cut.left) + game.row_value(cut.right) == needed);
            all += 1;
        });
    }
    (wins, all)
}
