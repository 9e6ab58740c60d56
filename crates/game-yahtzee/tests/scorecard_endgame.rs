//! Play for a target or a win, against reference values and against play by the rules.

use std::collections::HashMap;

use game_yahtzee::scorecard::Category::{self, *};
use game_yahtzee::scorecard::solver::Solution;
use game_yahtzee::scorecard::{
    Action, Card, Error, Game, Greedy, Jokers, Optimal, Rules, Strategy, ToWin, View,
};
use game_yahtzee::{Hand, Seeded};

#[track_caller]
fn assert_close(found: f64, expected: f64) {
    assert!((found - expected).abs() < 1e-9, "{found} is not {expected}");
}

/// A card from its boxes in order, with -1 for an open one.
fn card(points: [i32; 13]) -> Card {
    let filled = Category::ALL.into_iter().zip(points);
    Card::new(filled.filter_map(|(category, points)| Some((category, points.try_into().ok()?))), 0)
        .unwrap()
}

fn view(open: &[Category], upper: u32) -> View {
    View::new(Rules::default(), open.to_vec(), upper, false).unwrap()
}

/// Games of `greedy`, stopped when the mover has `open` boxes and its first dice.
fn late_games(seats: usize, open: usize) -> impl Iterator<Item = Game> {
    let greedy = Greedy::default();
    (0..6).map(move |seed| {
        let jokers = [Jokers::Forced, Jokers::Free][seed % 2];
        let mut game = Game::new(Rules::default().with_jokers(jokers).with_seats(seats).unwrap());
        let mut dice = Seeded::new(seed as u64);
        while game.view().open().count() > open
            || game.seat() != seed % seats
            || game.hand().is_none()
        {
            game.play(greedy.choose(game.view()), &mut dice).unwrap();
        }
        game
    })
}

#[test]
fn a_target_has_the_reference_chance() {
    let solution = Solution::optimal(Rules::default());
    let three = view(&[Sixes, Yahtzee, Chance], 45);
    for (view, need, chance) in [
        (view(&[Yahtzee], 0), 50, 0.046028642526),
        (view(&[LargeStraight], 0), 40, 0.265318556458),
        (view(&[Chance], 0), 30, 0.013272056011),
        (three, 60, 0.734263062656),
        (three, 80, 0.329726619705),
        (three, 95, 0.066668599583),
    ] {
        assert_close(solution.at_least(view, need).value(view), chance);
    }
}

#[test]
fn play_for_points_has_the_reference_spread() {
    let card = card([3, 6, 9, 12, 15, -1, 0, 0, 0, 0, 0, -1, -1]);
    let totals = Solution::optimal(Rules::default()).totals(&card);
    for (need, chance) in [(0, 1.0), (60, 0.72806845), (80, 0.26588421), (95, 0.04544068)] {
        assert!((totals[45 + need..].iter().sum::<f64>() - chance).abs() < 1e-8, "{need}");
    }
}

#[test]
fn a_win_has_the_reference_chance() {
    let ann = card([2, 6, 9, 12, 15, -1, 22, 0, 25, 30, -1, 0, -1]);
    let bo = card([3, 4, -1, 12, 15, 24, 24, -1, 25, 30, 0, 0, -1]);
    let rules = Rules::default().with_seats(2).unwrap();
    let game = Game::at(rules, &[ann, bo], Some(("6 3 4 6 5".parse().unwrap(), 2))).unwrap();
    let aim = Solution::optimal(rules).to_win(&game).unwrap();
    let moves: HashMap<_, _> = aim.moves(game.view()).into_iter().collect();
    assert_close(moves[&"keep 6 6".parse().unwrap()], 0.233645266100);
    assert_close(moves[&"keep 3 4 5 6".parse().unwrap()], 0.169914717436);

    let Ok(Action::Keep(run)) = "keep 3 4 5 6".parse() else { panic!() };
    let endings = Solution::optimal(rules).for_points(game.view()).endings(game.view(), run);
    assert_close(endings.iter().map(|ending| ending.chance).sum(), 1.0);
    assert!(endings.iter().any(|ending| ending.points == 40 && ending.chance > 1.0 / 6.0));
}

#[test]
fn an_aim_at_points_and_the_mean_total_agree_with_the_solver_for_points() {
    for game in late_games(1, 5) {
        let solution = Solution::optimal(game.rules());
        let aim = solution.aim(game.view(), f64::from).unwrap();
        for (found, expected) in aim.moves(game.view()).into_iter().zip(solution.moves(game.view()))
        {
            assert_eq!(found.0, expected.0);
            assert_close(found.1, expected.1);
        }
        let card = game.cards()[0];
        let start = Game::at(game.rules(), &[card], None).unwrap().view();
        let mean =
            (0..).zip(solution.totals(&card)).map(|(total, chance)| f64::from(total) * chance);
        assert_close(mean.sum(), f64::from(card.total()) + solution.value(start));
    }
}

#[test]
fn bonuses_for_five_alike_count_under_both_joker_rules() {
    for jokers in [Jokers::Forced, Jokers::Free] {
        let rules = Rules::default().with_jokers(jokers);
        let view = View::new(rules, [Ones, Sixes, FullHouse, Chance], 42, true).unwrap();
        let solution = Solution::optimal(rules);
        assert_close(solution.aim(view, f64::from).unwrap().value(view), solution.value(view));
    }
}

#[test]
fn a_worth_may_fall_as_the_points_rise() {
    let view = view(&[Chance], 0);
    let aim = Solution::optimal(Rules::default()).aim(view, |points| -f64::from(points)).unwrap();
    // The lowest sum mirrors the highest, which is 70/3.
    assert_close(aim.value(view), -(35.0 - 70.0 / 3.0));
}

#[test]
fn only_a_certainty_is_0_or_1() {
    let solution = Solution::optimal(Rules::default());
    let chance = |view, need| solution.at_least(view, need).value(view);
    let five = view(&[Fours, Fives, Sixes, ThreeKind, Chance], 0);
    assert_eq!(chance(five, 5), 1.0);
    assert!(chance(five, 31) < 1.0 && chance(five, 170) > 0.0);
    assert_eq!(chance(five, 171), 0.0);
    let blank = view(&Category::ALL, 0);
    assert_eq!([0, 1576].map(|need| chance(blank, need)), [1.0, 0.0]);
    assert!((1e-30..1e-15).contains(&chance(blank, 1575)));
    assert_eq!(solution.aim(blank, f64::from).err(), Some(Error::TooManyOpen(13)));
}

#[test]
fn a_game_that_is_decided_is_still_played_for_points() {
    let solution = Solution::optimal(Rules::default());
    let card = view(&[Sixes, LargeStraight, Chance], 45);
    for need in [0, 1000] {
        let aim = solution.at_least(card, need);
        for hand in Hand::all().step_by(97) {
            let view = card.with_dice(hand, 1).unwrap();
            assert_eq!(aim.best(view), solution.best(view));
        }
    }
}

#[test]
fn the_chance_of_winning_is_what_play_gives_at_a_table_of_three() {
    let mut dice = Seeded::new(1);
    for start in late_games(3, 1) {
        let optimal = Optimal::new(start.rules());
        let to_win = ToWin::new(optimal.clone());
        let mut wins = 0.0;
        for _ in 0..2000 {
            let mut game = start;
            while !game.is_over() {
                let own = game.seat() == start.seat();
                let action = if own { to_win.choose(&game) } else { optimal.choose(game.view()) };
                game.play(action, &mut dice).unwrap();
            }
            let top = game.cards().iter().map(Card::total).max();
            if Some(game.cards()[start.seat()].total()) == top {
                wins += if game.winner().is_some() { 1.0 } else { 0.5 };
            }
        }
        let chance = to_win.aim(&start).unwrap().value(start.view());
        assert!((wins / 2000.0 - chance).abs() <= 4.0 * (chance * (1.0 - chance) / 2000.0).sqrt());
    }
}
