//! The spread of play for points, against every throw followed by the rules.

use std::collections::HashMap;

use game_yahtzee::scorecard::Category::{self, *};
use game_yahtzee::scorecard::solver::{Solution, Workers};
use game_yahtzee::scorecard::{Action, Game, Jokers, Optimal, Rules, Strategy, View};
use game_yahtzee::{Hand, Seeded};

#[track_caller]
fn assert_close(found: f64, expected: f64) {
    assert!((found - expected).abs() < 1e-9, "{found} is not {expected}");
}

/// Follows `optimal` through every throw, with nothing from the solver but its moves.
struct Walk {
    optimal: Optimal,
    rules: Rules,
    /// The chance of each number of points to come, from the start of a turn.
    known: HashMap<View, HashMap<u32, f64>>,
}

impl Walk {
    fn points(&mut self, view: View) -> HashMap<u32, f64> {
        if view.open().count() == 0 {
            return HashMap::from([(0, 1.0)]);
        }
        if let Some(known) = self.known.get(&view) {
            return known.clone();
        }
        let mut points = HashMap::new();
        let mut keeps = HashMap::from([(Vec::new(), 1.0)]);
        for rolls_left in [2, 1, 0] {
            for (hand, chance) in thrown(std::mem::take(&mut keeps)) {
                let view = view.with_dice(hand, rolls_left).unwrap();
                match self.optimal.choose(view) {
                    Action::Keep(keep) => {
                        *keeps.entry(keep.faces().collect()).or_default() += chance
                    }
                    Action::Score(category) => {
                        let score = view.score(category).unwrap();
                        for (later, share) in self.points(self.after(view, category)) {
                            *points.entry(score.points + score.bonus + later).or_default() +=
                                chance * share;
                        }
                    }
                    Action::Roll => unreachable!(),
                }
            }
        }
        self.known.insert(view, points.clone());
        points
    }

    fn after(&self, view: View, filled: Category) -> View {
        let points = view.score(filled).unwrap().points;
        let upper = view.upper() + filled.face().map_or(0, |_| points);
        let had_yahtzee = view.had_yahtzee() || filled == Yahtzee && points == 50;
        View::new(self.rules, view.open().filter(|&open| open != filled), upper, had_yahtzee)
            .unwrap()
    }
}

/// The chance of each sorted hand, after throwing the dice that are not kept.
fn thrown(keeps: HashMap<Vec<u32>, f64>) -> HashMap<Hand, f64> {
    let mut hands = HashMap::new();
    for (kept, chance) in keeps {
        let throws = 6_usize.pow(5 - kept.len() as u32);
        for mut faces in Hand::all().take(throws).map(Hand::faces) {
            faces[..kept.len()].copy_from_slice(&kept);
            faces.sort();
            *hands.entry(Hand::new(faces).unwrap()).or_default() += chance / throws as f64;
        }
    }
    hands
}

/// Equal moves can lead to different spreads, so a forecast must break ties as `optimal` does.
#[test]
fn a_forecast_is_that_of_every_throw_as_optimal_plays_it() {
    for (jokers, open, upper, had_yahtzee) in [
        (Jokers::Forced, &[FourKind][..], 0, false),
        (Jokers::Forced, &[Twos, Yahtzee, SmallStraight], 57, false),
        (Jokers::Free, &[Ones, Sixes, FullHouse], 42, true),
    ] {
        let rules = Rules::default().with_jokers(jokers);
        let view = View::new(rules, open.to_vec(), upper, had_yahtzee).unwrap();
        let optimal = Optimal::new(rules);
        let forecast = optimal.solution().forecast(view);
        let expected = Walk { optimal, rules, known: HashMap::new() }.points(view);
        assert_eq!(forecast.points.outcomes().len(), expected.len());
        for (points, chance) in expected {
            assert!((forecast.points.chance(points.into()) / chance - 1.0).abs() < 1e-9);
        }
    }
}

#[test]
fn a_whole_game_has_the_reference_spread_and_its_parts_add_up() {
    let rules = Rules::default();
    let forecast =
        Solution::optimal(rules).forecast(View::new(rules, Category::ALL, 0, false).unwrap());
    let points = &forecast.points;
    assert_close(points.mean(), 254.5877287345);
    assert_eq!((format!("{:.6}", points.sd()), points.median()), ("59.607881".into(), 248));
    assert_eq!(
        [250, 300].map(|need| format!("{:.8}", points.at_least(need))),
        ["0.48368069", "0.14326405"]
    );
    let boxes: f64 = forecast.boxes.iter().map(|open| open.mean).sum();
    assert_close(boxes + 35.0 * forecast.bonus + forecast.extra_yahtzees, points.mean());
}

#[test]
fn a_forecast_can_start_within_a_turn_or_on_a_full_card() {
    let rules = Rules::default();
    let solution = Solution::optimal(rules);
    let card = View::new(rules, [Sixes, Yahtzee, Chance], 45, false).unwrap();
    for rolls_left in 0..=2 {
        let view = card.with_dice("66123".parse().unwrap(), rolls_left).unwrap();
        assert_close(solution.forecast(view).points.mean(), solution.value(view));
    }
    let full = solution.forecast(View::new(rules, [], 63, false).unwrap());
    assert_eq!((full.points.max(), full.bonus, full.boxes.len()), (0, 1.0, 0));
}

#[test]
fn workers_change_no_figure() {
    /// A thread for each job, the last first.
    struct Threads;
    impl Workers for Threads {
        fn run(&self, jobs: usize, job: &(dyn Fn(usize) + Sync)) {
            std::thread::scope(|scope| {
                (0..jobs).rev().for_each(|index| drop(scope.spawn(move || job(index))))
            });
        }
    }
    let rules = Rules::default();
    let solution = Solution::optimal(rules);
    let view = View::new(rules, [Twos, Fives, FourKind, Yahtzee, Chance], 42, false).unwrap();
    assert_eq!(solution.forecast_with(view, &Threads), solution.forecast(view));
    let alone = solution.at_least(view, 100).value(view);
    assert_eq!(solution.at_least_with(view, 100, &Threads).value(view), alone);
}

#[test]
fn many_games_at_once_get_the_moves_of_one_at_a_time() {
    let rules = Rules::default();
    let optimal = Optimal::new(rules);
    let (mut dice, mut same_dice) = (Seeded::new(2), Seeded::new(2));
    for seats in [1, 2].repeat(25) {
        let mut alone = [Game::new(rules.with_seats(seats).unwrap())];
        let mut by_moves = alone[0];
        optimal.play_out(&mut alone, &mut dice).unwrap();
        while !by_moves.is_over() {
            by_moves.play(optimal.choose(by_moves.view()), &mut same_dice).unwrap();
        }
        assert_eq!(alone[0], by_moves);
    }
    // Cards that share a solve by mistake would lower the mean. The standard error is 0.3.
    let mut games = vec![Game::new(rules); 40_000];
    optimal.play_out(&mut games, &mut dice).unwrap();
    let mean = games.iter().map(|game| f64::from(game.cards()[0].total())).sum::<f64>() / 40_000.0;
    assert!((mean - 254.5877).abs() < 1.0, "{mean}");
}
