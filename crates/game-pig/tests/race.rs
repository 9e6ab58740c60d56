//! Races: exact chances at any table, and batches of games.

use game_pig::race::{self, Racer, Races};
use game_pig::solver::Solver;
use game_pig::{Error, Rules, Seeded};

use Racer::{Coin, HoldAt};

fn rules(goal: u32, sides: u32, seats: usize) -> Rules {
    Rules::default().with_goal(goal).unwrap().with_sides(sides).unwrap().with_seats(seats).unwrap()
}

#[test]
fn matches_the_reference_values() {
    let mut races = Races::new(Rules::default());
    for (seats, expected) in [
        (&[Coin, Coin][..], &[0.530629313900][..]),
        (&[HoldAt(20), HoldAt(25)], &[0.520033915842]),
        (&[HoldAt(25), HoldAt(20)], &[0.543482422085]),
        (&[HoldAt(20); 3], &[0.372851367553, 0.331467997078, 0.295680635368]),
        (
            &[HoldAt(25), Coin, HoldAt(15), HoldAt(20)],
            &[0.430501758637, 0.011012309282, 0.245537140126, 0.312948791955],
        ),
    ] {
        for (found, expected) in races.chances(seats).unwrap().unwrap().iter().zip(expected) {
            assert!((found - expected).abs() < 1e-9, "{found} is not {expected}");
        }
    }
}

#[test]
fn agrees_with_the_solver_even_on_tiny_chances() {
    for (goal, sides) in [(1, 6), (2, 2), (21, 2), (50, 3), (400, 20), (30, 100)] {
        let rules = rules(goal, sides, 2);
        for seats in [
            [HoldAt(1), HoldAt(200)],
            [Coin, HoldAt(9)],
            [HoldAt(7), Coin],
            [HoldAt(1000), HoldAt(0)],
        ] {
            let found = Races::new(rules).chances(&seats).unwrap().unwrap()[0];
            let expected =
                Solver::new(rules).seat(0, seats[0]).seat(1, seats[1]).solve().unwrap().start();
            assert!(
                (found / expected - 1.0).abs() < 1e-9,
                "{seats:?} to {goal}: {found}, {expected}"
            );
        }
    }
}

#[test]
fn a_race_that_may_never_end_has_no_chances_and_cannot_be_played() {
    let (rules, seats) = (rules(100, 2, 2), [HoldAt(100); 2]);
    assert_eq!(Races::new(rules).chances(&seats), Ok(None));
    assert_eq!(race::play(rules, &seats, 1, &mut Seeded::new(1)), Err(Error::Endless));
    assert_eq!(race::play(rules, &[Coin], 1, &mut Seeded::new(1)), Err(Error::OtherRules));
}

#[test]
fn every_seat_lands_within_four_standard_errors() {
    const GAMES: f64 = 1e6;
    for (rules, seats) in [
        (rules(100, 6, 2), &[Coin, Coin][..]),
        (rules(100, 6, 4), &[HoldAt(25), Coin, HoldAt(15), HoldAt(20)]),
        (rules(300, 100, 3), &[HoldAt(200), Coin, HoldAt(90)]),
        (rules(40, 11, 8), &[Coin; 8]),
    ] {
        let by_turns = race::play(rules, seats, GAMES as u64, &mut Seeded::new(1)).unwrap();
        for (seat, chance) in
            Races::new(rules).chances(seats).unwrap().unwrap().into_iter().enumerate()
        {
            let wins: u64 = by_turns.iter().skip(seat + 1).step_by(seats.len()).sum();
            let error = (chance * (1.0 - chance) / GAMES).sqrt();
            assert!((wins as f64 / GAMES - chance).abs() < 4.0 * error, "{seats:?}: seat {seat}");
        }
    }
}
