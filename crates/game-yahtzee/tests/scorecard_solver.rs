//! The scorecard's solver and strategies, against reference values and a plain solver.

mod plain;

use std::collections::HashMap;

use game_yahtzee::scorecard::Category::{self, *};
use game_yahtzee::scorecard::solver::Solution;
use game_yahtzee::scorecard::{Action, Card, Game, Greedy, Jokers, Optimal, Rules, Strategy, View};
use game_yahtzee::{Die, Hand, Scripted, Seeded};

#[track_caller]
fn assert_close(found: f64, expected: f64) {
    assert!((found - expected).abs() < 1e-9, "{found} is not {expected}");
}

fn both_rules() -> [Rules; 2] {
    [Jokers::Forced, Jokers::Free].map(|jokers| Rules::default().with_jokers(jokers))
}

#[test]
fn matches_the_reference_values() {
    for (column, rules) in both_rules().into_iter().enumerate() {
        let solution = Solution::optimal(rules);
        assert_close(solution.start(), [254.5877287345, 254.5896094820][column]);
        let view =
            |open: &[Category], upper, had| View::new(rules, open.to_vec(), upper, had).unwrap();
        for (view, values) in [
            (view(&[Chance], 0, false), [23.3333333333; 2]),
            (view(&[Yahtzee], 0, false), [2.3014321263; 2]),
            (view(&[LargeStraight], 0, false), [10.6127422583; 2]),
            (view(&[LargeStraight], 0, true), [12.4806113090; 2]),
            (view(&[Sixes], 45, false), [25.0586388181; 2]),
            (view(&[Ones, Sixes, FullHouse, Chance], 42, true), [85.1345631378, 85.1416897594]),
        ] {
            assert_close(solution.value(view), values[column]);
        }
        let blank = view(&Category::ALL, 0, false);
        let late = view(&[Fours, FullHouse, LargeStraight], 50, true);
        for (view, faces, rolls_left, values, best, moves) in [
            (blank, [1, 1, 6, 6, 6], 2, [265.1133605904, 265.1155141618], "keep 6 6 6", [24; 2]),
            (blank, [1, 2, 3, 4, 6], 2, [251.1314230922, 251.1334174890], "keep 1 2 3 4", [44; 2]),
            (blank, [2, 3, 4, 4, 6], 0, [238.9583176207, 238.9596329385], "chance", [13; 2]),
            (late, [4; 5], 0, [182.9812177245; 2], "fours", [1, 3]),
        ] {
            let view = view.with_dice(Hand::new(faces).unwrap(), rolls_left).unwrap();
            assert_close(solution.value(view), values[column]);
            assert_eq!(solution.best(view).unwrap().to_string(), best);
            assert_eq!(solution.moves(view).len(), moves[column]);
        }
    }
}

/// One solution keeps the turns of the first rounds, and must not mix up cards that are nearly
/// alike.
#[test]
fn an_early_turn_is_worth_the_mean_of_its_first_throws() {
    let solution = Solution::optimal(Rules::default());
    let open = Category::ALL.into_iter().filter(|open| ![Sixes, Yahtzee].contains(open));
    for rules in both_rules() {
        for (upper, had_yahtzee) in [(18, false), (24, false), (24, true)] {
            let start = View::new(rules, open.clone(), upper, had_yahtzee).unwrap();
            let after = |throw: u32| {
                let faces = [1, 6, 36, 216, 1296].map(|place| throw / place % 6 + 1);
                solution.value(start.with_dice(Hand::new(faces).unwrap(), 2).unwrap())
            };
            assert_close((0..7776).map(after).sum::<f64>() / 7776.0, solution.value(start));
        }
    }
}

fn counts(faces: impl IntoIterator<Item = u32>) -> plain::Counts {
    let mut counts = [0; 6];
    faces.into_iter().for_each(|face| counts[face as usize - 1] += 1);
    counts
}

#[test]
fn agrees_with_the_plain_solver_on_random_late_positions() {
    let mut dice = Seeded::new(1);
    let mut below = |end: u32| Die::new(end, &mut dice).unwrap().value() - 1;
    for rules in both_rules() {
        let solution = Solution::optimal(rules);
        let mut plain = plain::Plain::new(rules.jokers() == Jokers::Forced);
        let mut checked = 0;
        while checked < 300 {
            let open: Vec<_> = (0..=below(4)).map(|_| Category::ALL[below(13) as usize]).collect();
            let Ok(start) = View::new(rules, open, below(75), below(2) == 1) else { continue };
            let card = plain::Card {
                open: start.open().map(|category| 1 << category as usize).sum(),
                upper: start.upper().min(63) as usize,
                had_yahtzee: start.had_yahtzee(),
            };
            assert_close(solution.value(start), plain.value(card));

            // One hand in three is five alike, where the joker rules apply.
            let faces =
                if below(3) == 0 { [below(6) + 1; 5] } else { [(); 5].map(|()| below(6) + 1) };
            let view = start.with_dice(Hand::new(faces).unwrap(), below(3)).unwrap();
            let moves = solution.moves(view);
            assert!(moves.iter().map(|valued| valued.0).eq(view.actions()));
            for category in Category::ALL {
                let found = moves.iter().find(|valued| valued.0 == Action::Score(category));
                let expected = plain.box_value(card, counts(faces), category as usize);
                assert_close(found.map_or(-1.0, |valued| valued.1), expected.unwrap_or(-1.0));
            }
            for (action, value) in moves {
                if let Action::Keep(keep) = action {
                    assert_close(
                        value,
                        plain.keep_value(card, counts(keep.faces()), view.rolls_left()),
                    );
                }
            }
            checked += 1;
        }
    }
}

#[test]
fn optimal_lands_within_four_standard_errors() {
    const GAMES: u32 = 10_000;
    let player = Optimal::new(Rules::default());
    let mut dice = Seeded::new(1);
    let (mut sum, mut squares) = (0.0, 0.0);
    for _ in 0..GAMES {
        let mut game = Game::new(Rules::default());
        while !game.is_over() {
            game.play(player.choose(game.view()), &mut dice).unwrap();
        }
        let surprise = f64::from(game.cards()[0].total()) - 254.5877287345;
        sum += surprise;
        squares += surprise * surprise;
    }
    let error = squares.sqrt() / f64::from(GAMES);
    assert!(error < 0.7 && (sum / f64::from(GAMES)).abs() < 4.0 * error, "{sum}, {error}");
}

#[test]
fn greedy_takes_the_most_points_this_turn_and_the_first_of_equals() {
    let choice = |open: &[Category], upper, faces, rolls_left| {
        let view = View::new(Rules::default(), open.to_vec(), upper, false).unwrap();
        Greedy::default()
            .choose(view.with_dice(Hand::new(faces).unwrap(), rolls_left).unwrap())
            .to_string()
    };
    assert_eq!(choice(&Category::ALL, 0, [6, 6, 6, 6, 5], 0), "three-kind");
    assert_eq!(choice(&[Ones, Chance], 61, [1, 1, 6, 6, 6], 0), "ones");
    assert_eq!(choice(&[Ones, Chance], 60, [1, 1, 6, 6, 6], 0), "chance");
    // With one roll left a fresh die is worth 3.5, and with two 4.25.
    assert_eq!(choice(&[Chance], 0, [1, 3, 4, 5, 6], 1), "keep 4 5 6");
    assert_eq!(choice(&[Chance], 0, [1, 3, 4, 5, 6], 2), "keep 5 6");
    // Rolling the spare die is as good as stopping, and boxes come first.
    assert_eq!(choice(&[SmallStraight], 0, [1, 2, 3, 4, 6], 2), "small-straight");
}

/// What `strategy` can expect from here: its points, and the cost of its mistakes.
fn points_and_costs(
    game: Game,
    strategy: &impl Strategy,
    solution: &Solution,
    known: &mut HashMap<View, [f64; 2]>,
) -> [f64; 2] {
    if let Some(&both) = known.get(&game.view()).or(game.is_over().then_some(&[0.0; 2])) {
        return both;
    }
    let action = strategy.choose(game.view());
    let thrown = match action {
        Action::Roll => 5,
        Action::Keep(keep) => 5 - keep.faces().count() as u32,
        Action::Score(_) => 0,
    };
    let throws = 6_u32.pow(thrown);
    let mut both = [0.0, solution.mistakes([(game, action)]).iter().map(|m| m.cost).sum()];
    for throw in 0..throws {
        let mut faces: Vec<u32> = (0..thrown).map(|die| throw / 6_u32.pow(die) % 6 + 1).collect();
        faces.sort_unstable();
        let mut after = game;
        after.play(action, &mut Scripted::new(faces)).unwrap();
        let [points, costs] = points_and_costs(after, strategy, solution, known);
        let scored = f64::from(after.cards()[0].total() - game.cards()[0].total());
        both[0] += (scored + points) / f64::from(throws);
        both[1] += costs / f64::from(throws);
    }
    known.insert(game.view(), both);
    both
}

#[test]
fn mistakes_add_up_to_what_a_strategy_loses() {
    let rules = Rules::default();
    let open = [Sixes, LargeStraight];
    let filled = Category::ALL.into_iter().filter(|category| !open.contains(category));
    let card = Card::new(filled.map(|category| (category, 5 * u32::from(category == Chance))), 0);
    let game = Game::at(rules, &[card.unwrap()], None).unwrap();
    let solution = Solution::optimal(rules);
    let hoards_sixes = |view: View| {
        let keeps =
            view.actions().filter(|action| !action.to_string().contains(['1', '2', '3', '4', '5']));
        keeps.last().unwrap()
    };
    let [points, costs] = points_and_costs(game, &hoards_sixes, &solution, &mut HashMap::new());
    assert!(costs > 1.0);
    assert_close(costs, solution.value(game.view()) - points);

    // The same dice in another order are the same mistake.
    let with =
        |hand: &str| Game::at(rules, game.cards(), Some((hand.parse().unwrap(), 0))).unwrap();
    let moves = ["12345", "54321"].map(|hand| (with(hand), Action::Score(Sixes)));
    let [twice] = solution.mistakes(moves)[..] else { panic!() };
    assert_eq!((twice.game, twice.best), (with("12345"), Action::Score(LargeStraight)));
    assert_close(twice.cost, 2.0 * solution.mistakes([moves[0]])[0].cost);
}
