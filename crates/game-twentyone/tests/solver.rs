//! The solver, against values computed with exact fractions.

use game_twentyone::solver::{Solution, mistakes};
use game_twentyone::{Action, Optimal, Rules, StandAt, View};

#[test]
fn matches_the_reference_values() {
    let rules = Rules::default();
    let best = Solution::optimal(rules).start();
    let early = Solution::optimal(rules.with_roll_before_asking(true)).start();
    for (found, expected) in [
        (best.win, 0.650621646872),
        (best.tie, 0.168674626446),
        (best.loss, 0.180703726682),
        (best.value(), 0.734958960095),
        (early.win, 0.688110868107),
        (early.tie, 0.077455299484),
        (early.loss, 0.234433832409),
        (early.value(), 0.726838517849),
        (Solution::of(rules, &Optimal::new(rules)).start().value(), 0.734958960095),
        (Solution::of(rules, &StandAt(15)).start().value(), 0.699701015031),
        (Solution::of(rules, &StandAt(17)).start().value(), 0.657898543315),
    ] {
        assert!((found - expected).abs() < 1e-9, "{found} is not {expected}");
    }
}

#[test]
fn best_play_stands_from_the_reference_totals() {
    let solution = Solution::optimal(Rules::default());
    for (rounds, from) in (0..).zip([1, 9, 15, 17, 13, 0, 0, 0, 0, 0, 0]) {
        for view in (0..=21).filter_map(|total| View::new(rounds, total).ok()) {
            let expected = if view.total() >= from { Action::Stand } else { Action::Roll };
            assert_eq!(solution.best(view), Some(expected), "{view:?}");
        }
    }
}

#[test]
fn mistakes_add_up_to_what_a_strategy_loses() {
    let cost = |rules, total| mistakes(rules, &StandAt(total)).iter().map(|m| m.cost).sum::<f64>();
    assert!((cost(Rules::default(), 15) - (0.734958960095 - 0.699701015031)).abs() < 1e-9);
    for rules in [false, true].map(|early| Rules::default().with_roll_before_asking(early)) {
        let best = Solution::optimal(rules).start().value();
        for total in 0..=22 {
            let own = Solution::of(rules, &StandAt(total)).start().value();
            assert!((cost(rules, total) - (best - own)).abs() < 1e-12, "{total}");
        }
        assert_eq!(mistakes(rules, &Optimal::new(rules)), []);
    }
    // Standing at once is worth a half, and no other position ever comes up.
    let [only] = mistakes(Rules::default(), &StandAt(0))[..] else { panic!() };
    assert_eq!((only.view, only.played, only.best), (View::default(), Action::Stand, Action::Roll));
    assert!((only.cost - 0.234958960095).abs() < 1e-9);
}
