//! Tests that a grade's interval covers the player's true value, which a solver gives.

use anyhow::Result;
use game_twentyone::{Action, View};

use crate::arena::compete::Compete;
use crate::arena::contest::{Contest, Contestant, ContestantKind};
use crate::arena::entrant::Entrant;
use crate::arena::sampling::{SampleFlags, Sampler};
use crate::contract::{BuiltinStrategy, GameSetup, Solutions, Strategies};
use crate::games::{pig, twentyone, yahtzee};

const SEEDS: u64 = 100;

/// For each sample size in `games`, how many seeds give an interval that holds the true value.
fn covered<G: GameSetup<State: Compete>>(
    setup: &G,
    strategy: <G::State as Strategies>::Strategy,
    games: &[u64],
) -> Result<Vec<u64>> {
    let solutions = &Solutions::default();
    let seats = *G::ABOUT.seats.start();
    let opening = setup.opening(seats)?;
    let who = &Contestant { name: String::new(), kind: ContestantKind::Builtin(strategy) };
    let is_covered = |games, seed| {
        let sampler = &Sampler::new(&SampleFlags::of(Some(games), seed))?;
        let contest = Contest { about: G::ABOUT, opening, sampler, solutions };
        let optimal = &contest.enter(&Entrant::Builtin(BuiltinStrategy::OPTIMAL), &[])?;
        let solve = |table: &[_]| anyhow::Ok(contest.solve(table)?.unwrap().mean);
        let (best, truth) = match seats {
            1 => (solve(&[optimal])?, solve(&[who])?),
            _ => (0.5, (solve(&[who, optimal])? + 1.0 - solve(&[optimal, who])?) / 2.0),
        };
        assert_ne!(truth, best);
        let [low, high] = contest.grade(who, optimal, best)?.estimate.ci95;
        anyhow::Ok(u64::from((low..=high).contains(&truth)))
    };
    games.iter().map(|&games| (0..SEEDS).map(|seed| is_covered(games, seed)).sum()).collect()
}

fn built_in<G: GameSetup>(setup: &G, name: &str) -> Result<<G::State as Strategies>::Strategy> {
    let builtin = BuiltinStrategy::named(name, G::ABOUT.strategies).unwrap()?;
    setup.opening(*G::ABOUT.seats.start())?.builtin(builtin, &Solutions::default())
}

#[test]
fn a_grades_interval_covers_the_true_value() -> Result<()> {
    let pig = &pig::Setup { goal: 20, sides: 6 };
    let twentyone = &twentyone::Setup { roll_before_asking: false };
    let yahtzee = &yahtzee::Setup {};
    let best = game_twentyone::solver::Solution::optimal(twentyone.rules());
    // This strategy errs in about one game in 260, and then badly.
    let seldom_errs = move |view: View| match (view.rounds(), view.total()) {
        (2, 20) => Action::Roll,
        _ => best.best(view).unwrap_or(Action::Stand),
    };
    let all = [
        covered(pig, built_in(pig, "hold-at-8")?, &[1, 5, 30])?,
        covered(yahtzee, built_in(yahtzee, "always-6")?, &[1, 10])?,
        covered(twentyone, built_in(twentyone, "stand-at-15")?, &[1, 5, 50])?,
        covered(twentyone, Box::new(seldom_errs), &[20, 300])?,
    ];
    assert!(all.iter().flatten().all(|&covered| 100 * covered >= 95 * SEEDS), "{all:?}");
    Ok(())
}
