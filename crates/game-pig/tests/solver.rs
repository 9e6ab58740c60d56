//! The solver, against reference values, the textbook method and closed forms.

mod textbook;

use game_pig::race::{Racer, Races};
use game_pig::solver::{Solution, Solver};
use game_pig::{Action, Coin, Error, Game, HoldAt, Optimal, Rules, Strategy, View};

#[track_caller]
fn assert_close(found: f64, expected: f64) {
    assert!((found - expected).abs() < 1e-9, "{found} is not {expected}");
}

fn rules(goal: u32, sides: u32) -> Rules {
    Rules::default().with_goal(goal).unwrap().with_sides(sides).unwrap()
}

/// Every position that a game can reach.
fn views(rules: Rules) -> impl Iterator<Item = View> {
    let goal = rules.goal();
    (0..2 * goal.pow(3)).filter_map(move |n| {
        let scores = [n / 2 % goal, n / 2 / goal % goal];
        Game::at(rules, &scores, n as usize % 2, n / 2 / goal / goal).ok().map(|game| game.view())
    })
}

/// A strategy from a chance of holding, as the textbook solver takes it.
struct Mixed(fn(usize, usize, usize) -> f64);

impl Strategy for Mixed {
    fn hold_chance(&self, view: View) -> f64 {
        self.0(view.score as usize, view.opponent_score as usize, view.turn_total as usize)
    }
}

#[test]
fn whole_games_match_the_reference_values() {
    let new = || Solver::new(Rules::default());
    let optimal = Optimal::new(Rules::default()).unwrap();
    for (solver, expected) in [
        (new(), 0.530592725274),
        (new().seat(0, optimal.clone()).seat(1, optimal.clone()), 0.530592725274),
        (new().seat(1, HoldAt(20)), 0.587367621237),
        (new().seat(0, HoldAt(20)), 0.477618027609),
        (new().seat(0, optimal.clone()).seat(1, HoldAt(20)), 0.571498430277),
        (new().seat(0, HoldAt(20)).seat(1, HoldAt(20)), 0.534698326165),
        (new().seat(1, Coin), 0.935702466809),
        (new().seat(0, optimal).seat(1, Coin), 0.901134167935),
        (new().seat(0, HoldAt(20)).seat(1, Coin), 0.916091036207),
        (new().seat(0, Coin).seat(1, Coin), 0.530629313900),
    ] {
        assert_close(solver.solve().unwrap().start(), expected);
    }
}

#[test]
fn moves_match_the_reference_values() {
    let rules = Rules::default();
    let perfect = Solution::optimal(rules).unwrap();
    let boxed: Box<dyn Strategy + Send + Sync> = Box::new(Coin);
    let against_coin = Solver::new(rules).seat(1, boxed).solve().unwrap();
    for (solution, scores, turn_total, roll, hold) in [
        (&perfect, [0, 0], 20, 0.619877669951, 0.619256850863),
        (&perfect, [0, 0], 21, 0.626246006017, 0.626938636145),
        (&perfect, [41, 49], 22, 0.601274253011, 0.602304702145),
        (&perfect, [41, 49], 27, 0.655581994072, 0.655364955579),
        (&against_coin, [30, 80], 25, 0.409566756445, 0.405888065739),
    ] {
        let view = Game::at(rules, &scores, 0, turn_total).unwrap().view();
        let moves = solution.moves(view).unwrap();
        assert_close(moves[0].1, roll);
        assert_close(moves[1].1, hold);
        assert_eq!(solution.best(view) == Ok(Action::Hold), hold > roll);
        assert_eq!(solution.holds(view).unwrap().contains(&turn_total), hold > roll);
    }
}

#[test]
fn agrees_with_the_textbook_in_every_position() {
    let coin: textbook::Policy = Some(|_, _, _| 0.5);
    let early: textbook::Policy = Some(|_, _, k| f64::from(k >= 4));
    let erratic: textbook::Policy = Some(|i, j, k| ((i + 2 * j + 3 * k) % 5) as f64 / 4.0);
    for (goal, sides) in [(1, 6), (2, 2), (13, 2), (30, 3), (34, 4), (28, 6), (24, 10), (12, 100)] {
        for policies in [[None, None], [None, coin], [erratic, None], [early, erratic]] {
            let sweep = if goal < 15 { textbook::Sweep::Up } else { textbook::Sweep::Down };
            let expected = textbook::solve(goal as usize, sides as usize, &policies, sweep);
            let mut solver = Solver::new(rules(goal, sides));
            for (seat, policy) in policies.into_iter().enumerate() {
                if let Some(chance) = policy {
                    solver = solver.seat(seat, Mixed(chance));
                }
            }
            let solution = solver.solve().unwrap();
            for view in views(rules(goal, sides)) {
                let [i, j, k] =
                    [view.score, view.opponent_score, view.turn_total].map(|n| n as usize);
                assert_close(solution.value(view).unwrap(), expected(view.seat, i, j, k));
            }
        }
    }
}

/// A solve takes short cuts from one pair of scores to the next. `moves` takes none.
#[test]
fn short_cuts_change_no_value() {
    let moody = || Mixed(|i, j, k| f64::from(k >= 2 + (i + 7 * j) % 40));
    for rules in [rules(120, 2), rules(120, 3), rules(150, 6), rules(150, 10)] {
        let new = || Solver::new(rules);
        for solver in [new(), new().seat(1, moody()), new().seat(0, HoldAt(60))] {
            let solution = solver.solve().unwrap();
            for n in 0..2 * rules.goal().pow(2) {
                let scores = [n / 2 % rules.goal(), n / 2 / rules.goal()];
                let Ok(game) = Game::at(rules, &scores, n as usize % 2, 0) else { continue };
                let afresh = solution.moves(game.view()).unwrap()[0].1;
                assert!((solution.value(game.view()).unwrap() - afresh).abs() <= 1e-12 * afresh);
            }
        }
    }
}

#[test]
fn optimal_makes_the_best_move_everywhere() {
    for rules in [rules(60, 6), rules(30, 2), rules(40, 3)] {
        let optimal = Optimal::new(rules).unwrap();
        for view in views(rules).filter(|view| view.turn_total > 0) {
            let holds = optimal.solution().best(view) == Ok(Action::Hold);
            assert_eq!(optimal.hold_chance(view), f64::from(holds), "{view:?}");
        }
    }
}

#[test]
fn a_goal_of_1_is_a_race_to_the_first_safe_roll() {
    for sides in [2, 6, 100] {
        let expected = f64::from(sides) / f64::from(sides + 1);
        assert_close(Solver::new(rules(1, sides)).solve().unwrap().start(), expected);
    }
}

#[test]
fn seats_that_almost_never_score_are_solved_exactly() {
    // Each turn succeeds once in 2^100, so going first is worth nothing.
    let never = || Solver::new(rules(200, 2)).seat(1, HoldAt(200));
    assert_close(never().seat(0, HoldAt(200)).solve().unwrap().start(), 0.5);
    // Banking 100 twice needs 2^51 turns or so: a certain win against that.
    assert_close(never().seat(0, HoldAt(100)).solve().unwrap().start(), 1.0);

    // Every move rounds to a certain win, and the best reply still knows to bank.
    let reply = never().solve().unwrap();
    let view = Game::at(rules(200, 2), &[0, 0], 0, 10).unwrap().view();
    assert_eq!(reply.moves(view).unwrap(), [(Action::Roll, 1.0), (Action::Hold, 1.0)]);
    assert_eq!(reply.best(view), Ok(Action::Hold));
}

#[test]
fn a_goal_of_1000_satisfies_the_equations_of_best_play() {
    let rules = rules(1000, 6);
    let mut reports = Vec::new();
    let solution = Solver::new(rules).solve_with_progress(|done| reports.push(done)).unwrap();
    assert!(reports.is_sorted() && reports.last() == Some(&1.0));
    let value = |solution: &Solution, i, j, k| match Game::at(rules, &[i, j], 0, k) {
        Ok(game) => solution.value(game.view()).unwrap(),
        Err(_) => 1.0,
    };
    for (i, j, k) in [(0, 0, 0), (0, 0, 20), (500, 480, 19), (900, 990, 60), (997, 2, 2)] {
        let safe: f64 = (2..=6).map(|face| value(&solution, i, j, k + face)).sum();
        let roll = (safe + 1.0 - value(&solution, j, i, 0)) / 6.0;
        let hold = 1.0 - value(&solution, j, i + k, 0);
        assert_close(value(&solution, i, j, k), roll.max(hold));
    }
    // So far ahead that losing rounds to nothing, it still does not gamble.
    let view = Game::at(rules, &[900, 0], 0, 40).unwrap().view();
    assert_eq!(solution.best(view), Ok(Action::Hold));
}

#[test]
fn mistakes_add_up_to_what_a_strategy_loses() {
    for rules in [rules(100, 6), rules(30, 2), rules(40, 20), rules(1, 6)] {
        let optimal = Optimal::new(rules).unwrap();
        let chances: [fn(usize, usize, usize) -> f64; 3] = [
            |_, _, k| f64::from(k >= 20),
            |_, _, _| 0.5,
            |i, j, k| ((i + 2 * j + 3 * k) % 5) as f64 / 4.0,
        ];
        for chance in chances {
            let mut all = Vec::new();
            optimal.each_mistake(&Mixed(chance), |mistake| all.push(mistake)).unwrap();
            let own =
                Solver::new(rules).seat(0, Mixed(chance)).seat(1, optimal.clone()).solve().unwrap();
            assert_close(
                all.iter().map(|mistake| mistake.cost).sum(),
                optimal.solution().start() - own.start(),
            );
            assert!(
                all.iter()
                    .take(50)
                    .all(|mistake| optimal.solution().best(mistake.view) == Ok(mistake.best))
            );
        }
        optimal.each_mistake(&optimal, |mistake| panic!("{mistake:?}")).unwrap();
    }
}

#[test]
fn a_turn_is_cut_short_only_where_it_makes_no_difference() {
    let rules = rules(500, 6);
    let solved = Solver::new(rules).seat(0, Coin).seat(1, HoldAt(4)).solve().unwrap().start();
    let exact = Races::new(rules).chances(&[Racer::Coin, Racer::HoldAt(4)]).unwrap().unwrap()[0];
    assert!((solved / exact - 1.0).abs() < 1e-11, "{solved} is not {exact}");
}

#[test]
fn bad_requests_are_errors() {
    let small = rules(10, 6);
    assert_eq!(Optimal::new(small.with_seats(3).unwrap()).unwrap_err(), Error::NotTwoSeats(3));
    assert_eq!(Solver::new(small).seat(2, Coin).solve().unwrap_err(), Error::NoSuchSeat(2));
    for wrong in [Mixed(|_, _, _| f64::NAN), Mixed(|_, _, _| 1.5)] {
        assert!(matches!(Solver::new(small).seat(0, wrong).solve(), Err(Error::HoldChance(_))));
    }
    let solution = Solver::new(small).solve().unwrap();
    assert_eq!(solution.value(Game::new(Rules::default()).view()), Err(Error::OtherRules));
    let mut view = Game::new(small).view();
    view.turn_total = u32::MAX;
    assert_eq!(solution.best(view), Err(Error::GameOver));
}
