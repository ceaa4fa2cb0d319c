//! The engine against figures that others have published.

mod common;

use dawsons_kayles::engine::*;

fn value(length: u64) -> u32 {
    grundy(length, Game::DawsonsKayles).0
}

#[test]
fn the_first_hundred_values() {
    let published = common::published_values();
    assert_eq!(published.len(), 100);
    assert_eq!((0..100).map(value).collect::<Vec<_>>(), published);
}

/// Guy and Smith, 1956.
#[test]
fn the_period_and_its_six_exceptions() {
    assert_eq!(period(Game::DawsonsKayles), Period { start: 53, length: 34 });
    let exceptions: Vec<_> = (0..1000).filter(|&n| value(n) != value(n + 34)).collect();
    assert_eq!(exceptions, [0, 15, 17, 32, 35, 52]);
    assert_eq!(value(u64::MAX), value(68 + u64::MAX % 34));
}

#[test]
fn values_from_the_period_still_obey_the_mex_rule() {
    for n in 2..1500 {
        let options: Vec<_> = (0..=n - 2).map(|left| value(left) ^ value(n - 2 - left)).collect();
        assert_eq!(Some(value(n)), (0..).find(|least| !options.contains(least)), "row {n}");
    }
}

/// The numbers of OEIS A274161.
#[test]
fn the_rings_that_the_starter_wins() {
    let mut lost = 0;
    for n in 2..=200 {
        let wins = [2, 3, 17, 37].contains(&n) || [7, 11, 23, 27, 31].contains(&(n % 34));
        let analysis = analyze(&Board::ring(n).unwrap(), Rules::default());
        assert_eq!(analysis.outcome == Outcome::N, wins, "ring {n}");
        assert_eq!(analysis.grundy, Nimber(wins.into()));
        lost += usize::from(!wins);
    }
    assert_eq!(lost, 166);
}
