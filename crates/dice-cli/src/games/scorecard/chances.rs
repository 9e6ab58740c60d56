//! `dice odds scorecard --totals` and `--need`: the long solves, on all cores.

use anyhow::{Context, Result};
use game_yahtzee::scorecard::solver::{BoxForecast, Forecast, Workers};
use game_yahtzee::scorecard::{Category, Jokers, Optimal, View};
use rayon::prelude::*;
use rayon::{ThreadPool, ThreadPoolBuilder};
use serde_json::json;

use super::advise::{aimed_moves, best_moves};
use super::words::{describe, describe_card};
use crate::contract::{Advice, CHANCE, Move, Solutions};
use crate::odds::answer::{Odds, OddsTopic, PointsNeeded, PointsToCome};
use crate::plumbing::phrases::{chance, join};
use crate::plumbing::progress::ProgressBar;
use crate::plumbing::table;

/// Runs a solver's jobs on every core, and shows their progress.
struct AllCores<'a> {
    threads: ThreadPool,
    task: ProgressBar<'a>,
}

impl<'a> AllCores<'a> {
    fn start(label: &'static str, solutions: &'a Solutions) -> Result<Self> {
        let threads = ThreadPoolBuilder::new().build().context("cannot start the threads")?;
        Ok(Self { threads, task: solutions.progress.start(label) })
    }
}

impl Workers for AllCores<'_> {
    fn run(&self, jobs: usize, job: &(dyn Fn(usize) + Sync)) {
        // Jobs differ much in size, so they are handed out one by one.
        self.threads.install(|| (0..jobs).into_par_iter().with_max_len(1).for_each(job));
    }

    fn progress(&self, share: f64) {
        self.task.show(share);
    }
}

fn forecast(optimal: &Optimal, view: View, solutions: &Solutions) -> Result<Forecast> {
    Ok(optimal.solution().forecast_with(view, &AllCores::start("Adding up", solutions)?))
}

/// The answer to `--totals`: how the points to come are spread, when playing for points.
///
/// `knows_upper` is false if every upper box is filled and nobody gave their total. Nothing is then
/// said of the upper bonus.
pub fn of_totals(
    optimal: &Optimal,
    view: View,
    knows_upper: bool,
    solutions: &Solutions,
) -> Result<Odds> {
    let Forecast { points, bonus, extra_yahtzees, boxes, .. } = forecast(optimal, view, solutions)?;
    let as_json = |open: &BoxForecast| json!({"box": open.category.to_string(), "mean": open.mean, "zero": open.zero});
    let as_row = |open: &BoxForecast| {
        table::row(open.category, [format!("{:.2}", open.mean), chance(open.zero)])
    };
    let mut rows = vec![table::row("Box", ["Mean", "Chance of 0"])];
    rows.extend(boxes.iter().map(as_row));
    // With the bonuses, the column of means adds up to the mean of the whole.
    let still_to_earn = if view.upper() < 63 { 35.0 * bonus } else { 0.0 };
    let bonus_rows = [
        knows_upper.then_some(("upper bonus", still_to_earn)),
        Some(("bonuses of 100", extra_yahtzees)),
        Some(("in all", points.mean())),
    ];
    let as_row = |(label, mean)| table::row(label, [format!("{mean:.2}"), String::new()]);
    rows.extend(bonus_rows.into_iter().flatten().map(as_row));
    let sentence = match view.upper() {
        63.. => "The card has its upper bonus already.".into(),
        _ => format!("The chance of the upper bonus is {}.", chance(bonus)),
    };
    let boxes: Vec<_> = boxes.iter().map(as_json).collect();
    let spread = PointsToCome {
        place: describe(view),
        points,
        fields: json!({"bonus": knows_upper.then_some(bonus), "extra_yahtzees": extra_yahtzees, "boxes": boxes}),
        table: rows,
        sentences: knows_upper.then_some(sentence).into_iter().collect(),
    };
    let odds = Odds::new(best_moves(optimal, view), OddsTopic::Spread(Box::new(spread)));
    Ok(Odds { given: Some(describe_card(view)), ..odds })
}

/// The answer to `--need`: the best chance of at least `points` more, and the moves that give it.
pub fn of_target(
    optimal: &Optimal,
    view: View,
    jokers: Jokers,
    points: u32,
    solutions: &Solutions,
) -> Result<Odds> {
    let aim =
        optimal.solution().at_least_with(view, points, &AllCores::start("Solving", solutions)?);
    let mut advice = aimed_moves(&aim, view);
    if advice.value == 1.0 {
        advice.best = best_sure_move(optimal, view, &advice).or(advice.best);
    }
    // The solver takes chances that agree to nine digits as equal.
    let equals =
        advice.moves.iter().filter(|one| advice.cost(&one.chosen, &CHANCE) <= 1e-9 * advice.value);
    advice.wording.caveat = (equals.count() > 1)
        .then(|| "Of moves with the same chance, the best is worth the most points.".into());
    let optimal = optimal.clone();
    let target = PointsNeeded {
        place: describe(view),
        points,
        by_usual_play: Box::new(move |solutions| {
            Ok(forecast(&optimal, view, solutions)?.points.at_least(points.into()))
        }),
        note: joker_note(view, jokers).filter(|_| advice.value > 0.0 && advice.value < 1.0),
    };
    Ok(Odds { given: Some(describe_card(view)), ..Odds::new(advice, OddsTopic::Target(target)) })
}

/// Of the moves that cannot miss the target, the one worth the most points. The solver's own pick
/// may be one that misses once in a billion times.
fn best_sure_move(optimal: &Optimal, view: View, chances: &Advice) -> Option<Move> {
    let for_points = best_moves(optimal, view).moves.into_iter();
    let sure = for_points.filter(|valued| chances.value_of(&valued.chosen) == 1.0);
    let best = sure.reduce(|best, next| if next.value > best.value + 1e-9 { next } else { best });
    Some(best?.chosen)
}

/// A sentence on what the joker rules, for a further five alike, can do on this card. `None` if
/// they can do nothing.
fn joker_note(view: View, jokers: Jokers) -> Option<String> {
    use Category::*;
    let others: Vec<_> = view.open().filter(|&open| open != Yahtzee).collect();
    let can_hold_50 = view.had_yahtzee() || view.open().any(|open| open == Yahtzee);
    let effects = [
        (
            others.iter().any(|open| matches!(open, FullHouse | SmallStraight | LargeStraight)),
            "can fill a full house or a straight",
        ),
        (
            jokers == Jokers::Forced
                && others.len() > 1
                && others.iter().any(|open| open.face().is_some()),
            "must go in their own upper box if it is open",
        ),
        (can_hold_50 && !others.is_empty(), "earn 100 more after a 50"),
    ];
    let effects: Vec<_> =
        effects.into_iter().filter(|effect| effect.0).map(|effect| effect.1).collect();
    let (last, earlier) = effects.split_last()?;
    let and = if earlier.is_empty() { "" } else { ", and " };
    Some(format!(
        "Jokers count: once the yahtzee box is filled, five alike {}{and}{last}.",
        join(earlier, ", ")
    ))
}
