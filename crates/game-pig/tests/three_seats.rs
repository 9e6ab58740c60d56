//! The best reply at a table of three, against reference values and against its definition.

use game_pig::solver::ReplyToTwo;
use game_pig::{Action, Coin, Error, Game, HoldAt, Optimal, Rules, Scripted, Strategy, View};

fn three(goal: u32, sides: u32) -> Result<Rules, Error> {
    Rules::default().with_goal(goal)?.with_sides(sides)?.with_seats(3)
}

#[test]
fn it_matches_values_that_were_computed_apart() -> Result<(), Error> {
    let rules = three(100, 6)?;
    let check = |reply: &ReplyToTwo, scores: [u32; 3], turn_total, expected: [f64; 2]| {
        // The same position, with the mover in each seat.
        for seat in 0..3 {
            let mut scores = scores;
            scores.rotate_right(seat);
            let game = Game::at(rules, &scores, seat, turn_total).unwrap();
            for ((_, found), expected) in reply.moves(&game, seat).unwrap().iter().zip(expected) {
                assert!((found - expected).abs() < 1e-9, "{scores:?}: {found} is not {expected}");
            }
        }
    };
    let optimal = Optimal::new(Rules::default())?;
    let people = ReplyToTwo::new(rules, optimal.clone(), optimal)?;
    check(&people, [0, 0, 0], 6, [0.390327633707, 0.349128271723]);
    check(&people, [60, 60, 60], 20, [0.567661244570, 0.489283840342]);
    check(&people, [47, 74, 72], 31, [0.399693411873, 0.276340319002]);
    let holders = ReplyToTwo::new(rules, HoldAt(20), HoldAt(20))?;
    check(&holders, [0, 0, 0], 6, [0.467285984713, 0.421285078070]);
    let mixed = ReplyToTwo::new(rules, Coin, HoldAt(20))?;
    check(&mixed, [0, 0, 0], 6, [0.599306203773, 0.560237231619]);
    let coins = ReplyToTwo::new(rules, Coin, Coin)?;
    check(&coins, [60, 60, 60], 20, [0.916314368275, 0.928121062751]);
    assert_eq!(coins.best(&Game::at(rules, &[60; 3], 0, 20)?)?, Action::Hold);
    Ok(())
}

/// It holds more readily when it leads, and leaves some moves to chance.
struct Wary;

impl Strategy for Wary {
    fn hold_chance(&self, view: View) -> f64 {
        if view.score > view.opponent_score { 0.75 } else { f64::from(view.turn_total > 4) }
    }
}

#[test]
fn each_value_follows_from_those_that_the_rules_lead_to() -> Result<(), Error> {
    for (goal, sides) in [(1, 6), (11, 2), (12, 3), (11, 6), (7, 20)] {
        let rules = three(goal, sides)?;
        let reply = ReplyToTwo::new(rules, Wary, HoldAt(100))?;
        let after = |mut game: Game, action, face| {
            game.play(action, &mut Scripted::new([face])).unwrap();
            game.winner()
                .map_or_else(|| reply.value(&game, 0).unwrap(), |seat| f64::from(seat == 0))
        };
        let games = (0..3 * goal.pow(4)).filter_map(|n| {
            let [a, b, c, total, seat] = [0, 1, 2, 3, 4].map(|digit| n / goal.pow(digit));
            Game::at(rules, &[a % goal, b % goal, c % goal], seat as usize, total % goal).ok()
        });
        for game in games {
            let rolls: f64 = (1..=sides).map(|face| after(game, Action::Roll, face)).sum();
            let roll = rolls / f64::from(sides);
            let hold = || after(game, Action::Hold, 1);
            let expected = match game.view() {
                View { turn_total: 0, .. } | View { seat: 2, .. } => roll,
                View { seat: 0, .. } => roll.max(hold()),
                view => roll + Wary.hold_chance(view) * (hold() - roll),
            };
            assert!((reply.value(&game, 0)? - expected).abs() < 1e-12, "{game:?}");
        }
    }
    Ok(())
}

#[test]
fn it_refuses_what_it_cannot_answer() -> Result<(), Error> {
    let solve = |rules| ReplyToTwo::new(rules, Coin, Coin);
    assert_eq!(solve(Rules::default()).err(), Some(Error::NotThreeSeats(2)));
    assert_eq!(solve(three(201, 6)?).err(), Some(Error::GoalForThree(201)));
    let (reply, mut game) = (solve(three(2, 6)?)?, Game::new(three(2, 6)?));
    assert_eq!(reply.value(&game, 3), Err(Error::NoSuchSeat(3)));
    assert_eq!(reply.value(&Game::new(three(3, 6)?), 0), Err(Error::OtherRules));
    game.play(Action::Roll, &mut Scripted::new([6]))?;
    assert_eq!(reply.best(&game), Err(Error::GameOver));
    Ok(())
}
