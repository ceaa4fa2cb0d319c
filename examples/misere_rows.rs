//! Lists the single rows that are P-positions in misère Dawson's Kayles.
//!
//! `cargo run --release --example misere_rows -- 160`

use std::{process::ExitCode, time::Instant};

use dawsons_kayles::engine::{Outcome, misere::Solver};

const LONGEST: usize = 168;
/// Up to 512 MiB. Rows to 160 use an eighth of that.
const CACHE_BITS: u32 = 26;

fn main() -> ExitCode {
    let Ok(longest @ ..=LONGEST) = std::env::args().nth(1).map_or(Ok(160), |text| text.parse())
    else {
        eprintln!("Give the longest row as a whole number from 0 to {LONGEST}.");
        return ExitCode::FAILURE;
    };
    let (mut solver, started) = (Solver::new(CACHE_BITS), Instant::now());
    for length in 0..=longest {
        if solver.outcome(&[length]) == Ok(Outcome::P) {
            println!("{length}");
        }
    }
    let (positions, mebibytes) = (solver.positions_searched(), solver.cache_bytes() >> 20);
    eprintln!(
        "{positions} positions in {:.1?}, with a cache of {mebibytes} MiB",
        started.elapsed()
    );
    ExitCode::SUCCESS
}
