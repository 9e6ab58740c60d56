//! The rules, their invariants, and the stock strategies.

use game_pig::{Action, Coin, Error, Event, Game, HoldAt, Rules, Scripted, Seeded, Strategy, View};
use proptest::test_runner::{Config, RngSeed};
use proptest::{collection::vec, prop_assert, prop_assert_eq, proptest};

fn at(scores: &[u32], turn_total: u32) -> Result<Game, Error> {
    Game::at(Rules::default(), scores, 0, turn_total)
}

#[test]
fn reaching_the_goal_wins_at_once() {
    let (mut game, mut dice) = (at(&[98, 0], 0).unwrap(), Scripted::new([2, 2]));
    assert_eq!(game.play(Action::Roll, &mut dice), Ok(Event::Won { face: 2 }));
    assert_eq!((game.winner(), game.scores()), (Some(0), &[100, 0][..]));
    assert_eq!(game.play(Action::Roll, &mut dice), Err(Error::GameOver));
    assert_eq!(game.play(Action::Hold, &mut dice), Err(Error::GameOver));
}

#[test]
fn a_1_loses_only_the_turn() {
    let (mut game, mut dice) = (at(&[10, 0], 0).unwrap(), Scripted::new([6, 1]));
    assert_eq!(game.play(Action::Hold, &mut dice), Err(Error::MustRoll));
    assert_eq!(game.play(Action::Roll, &mut dice), Ok(Event::Rolled { face: 6 }));
    assert_eq!(game.play(Action::Roll, &mut dice), Ok(Event::Busted { lost: 6 }));
    assert_eq!((game.view().seat, game.scores()), (1, &[10, 0][..]));
}

#[test]
fn impossible_rules_and_positions_cannot_be_built() {
    let rules = Rules::default();
    assert_eq!(rules.with_goal(0), Err(Error::Goal(0)));
    assert_eq!(rules.with_goal(1001), Err(Error::Goal(1001)));
    assert_eq!(rules.with_sides(1), Err(Error::Sides(1)));
    assert_eq!(rules.with_seats(9), Err(Error::Seats(9)));
    assert_eq!(at(&[0, 1], 0), Err(Error::Unreachable(1)));
    assert_eq!(at(&[0, 0], 1), Err(Error::Unreachable(1)));
    assert_eq!(at(&[90, 0], 10), Err(Error::GameOver));
    assert_eq!(at(&[2, 0], u32::MAX), Err(Error::GameOver));
    assert_eq!(at(&[0], 0), Err(Error::OtherRules));
    assert_eq!(Game::at(rules, &[0, 0], 2, 0), Err(Error::NoSuchSeat(2)));
    assert_eq!(Game::at(rules.with_sides(2).unwrap(), &[4, 7], 0, 0), Err(Error::Unreachable(7)));
}

#[test]
fn a_view_shows_the_leading_opponent() {
    let view = Game::at(Rules::default().with_seats(3).unwrap(), &[5, 30, 9], 1, 4).unwrap().view();
    assert_eq!((view.seat, view.score, view.opponent_score, view.turn_total), (1, 30, 9, 4));
}

#[test]
fn strategies_use_the_coin_only_when_they_need_it() {
    let view = |turn_total| at(&[0, 0], turn_total).unwrap().view();
    let mut coin = Scripted::new([1, 2]);
    assert_eq!(Coin.choose(view(0), &mut coin), Ok(Action::Roll));
    assert_eq!(HoldAt(0).choose(view(0), &mut coin), Ok(Action::Roll));
    assert_eq!(HoldAt(20).choose(view(19), &mut coin), Ok(Action::Roll));
    assert_eq!(HoldAt(20).choose(view(20), &mut coin), Ok(Action::Hold));
    assert_eq!(Coin.choose(view(5), &mut coin), Ok(Action::Hold));
    assert_eq!(Coin.choose(view(5), &mut coin), Ok(Action::Roll));
}

#[test]
fn a_mixed_strategy_holds_as_often_as_it_says() {
    struct Quarter;
    impl Strategy for Quarter {
        fn hold_chance(&self, _: View) -> f64 {
            0.25
        }
    }
    let (view, mut coin) = (at(&[0, 0], 5).unwrap().view(), Seeded::new(1));
    let holds = (0..10_000).filter(|_| Quarter.choose(view, &mut coin) == Ok(Action::Hold)).count();
    assert!((2330..2670).contains(&holds), "{holds} is over four standard errors from 2,500");
}

#[test]
fn moves_and_strategies_go_by_their_names() {
    for (action, name) in [(Action::Roll, "roll"), (Action::Hold, "hold")] {
        assert_eq!(action.to_string(), name);
        assert_eq!(format!(" {}\r\n", name.to_uppercase()).parse(), Ok(action));
    }
    assert_eq!("7".parse::<Action>(), Err(Error::UnknownAction));
    assert_eq!(format!("{Coin:5}|{}", HoldAt(20)), "coin |hold-at-20");
}

proptest! {
    #![proptest_config(Config { rng_seed: RngSeed::Fixed(1), ..Default::default() })]

    #[test]
    fn moves_keep_the_invariants(
        (goal, sides, seats) in (1..40_u32, 2..8_u32, 2..=8_usize),
        // Faces that the die lacks make moves fail.
        moves in vec((proptest::bool::weighted(0.7), 0..8_u32), 0..150),
    ) {
        let mut game = Game::new(Rules::default().with_goal(goal)?.with_sides(sides)?.with_seats(seats)?);
        for (rolls, face) in moves {
            let before = game;
            let action = if rolls { Action::Roll } else { Action::Hold };
            let result = game.play(action, &mut Scripted::new([face]));
            let legal = matches!(result, Ok(_) | Err(Error::Roll(_)));
            prop_assert_eq!(before.actions().any(|listed| listed == action), legal);
            prop_assert_eq!(before.is_over(), result == Err(Error::GameOver));
            prop_assert!(game.scores().iter().zip(before.scores()).all(|(is, was)| is >= was));
            let view = game.view();
            match result {
                Err(_) => prop_assert_eq!(game, before),
                Ok(Event::Won { .. }) => prop_assert_eq!(game.winner(), Some(before.view().seat)),
                Ok(Event::Rolled { .. }) => prop_assert_eq!(Game::at(view.rules, game.scores(), view.seat, view.turn_total), Ok(game)),
                Ok(_) => prop_assert_eq!((view.seat, view.turn_total), ((before.view().seat + 1) % seats, 0)),
            }
        }
    }
}

#[test]
fn a_strategy_is_found_by_its_name_and_refuses_other_rules() {
    use game_pig::{Seeded, Strategy, strategy};
    let rules = Rules::default();
    let view = Game::at(rules, &[0, 0], 0, 22).unwrap().view();
    let chance = |name| strategy(name, rules).map(|found| found.hold_chance(view));
    let chances = [" Coin", "HOLD-AT-25", "optimal", "hold-at-"].map(chance);
    assert_eq!(chances, [Ok(0.5), Ok(0.0), Ok(1.0), Err(Error::UnknownStrategy)]);

    let optimal = strategy("optimal", rules).unwrap();
    let borrowed: &dyn Strategy = &optimal;
    for other in [rules.with_goal(200), rules.with_sides(8)] {
        let view = Game::at(other.unwrap(), &[0, 90], 0, 2).unwrap().view();
        assert_eq!(Strategy::choose(&borrowed, view, &mut Seeded::new(1)), Err(Error::OtherRules));
    }
}
