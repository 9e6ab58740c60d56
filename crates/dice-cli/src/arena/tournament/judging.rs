//! Finding each entrant's value. There are three methods: solving it alone, solving it against each
//! of the others, and grading it by the cost of its moves.

use anyhow::{Context, Result};

use super::report::{AgainstOptimal, Failure, Grade, GradeBasis, Pair, Report};
use crate::arena::bots::BrokenBot;
use crate::arena::compete::{Compete, Judging};
use crate::arena::contest::{Contest, Contestant, SampledGrade};
use crate::arena::entrant::Entrant;
use crate::contract::BuiltinStrategy;
use crate::plumbing::phrases::join;

pub fn run<S: Compete>(contest: &Contest<S>, entrants: &[Entrant]) -> Result<Report> {
    if entrants.iter().any(|entrant| entrant.builtin().is_none()) {
        contest.opening.ensure_learnable()?;
    }
    let seats: Vec<usize> = (0..*contest.about.seats.start()).collect();
    let optimal = contest.enter(&Entrant::Builtin(BuiltinStrategy::OPTIMAL), &seats)?;
    let judge = Judge { contest, optimal: &optimal };
    let is_paired = S::ARENA.judging == Judging::Paired;

    let mut report = Report::default();
    // The contestants that are still to be solved against each other.
    let mut field = Vec::new();
    let examine = |contest: &Contest<S>, entrant: &Entrant| {
        Judge { contest, optimal: &optimal }.examine(entrant, &seats)
    };
    for finding in contest.side_by_side("Judging", entrants, examine)? {
        match finding {
            Finding::Waiting(who) => field.push(who),
            Finding::Graded(grade) => report.grades.push(grade),
            Finding::Failed(failure) => report.failed.push(failure),
        }
    }

    let mut field: Vec<_> = field.iter().collect();
    let ranked = if is_paired { field.len() } else { report.grades.len() };
    let has_optimal =
        entrants.iter().any(|entrant| entrant.builtin() == Some(BuiltinStrategy::OPTIMAL));
    report.joined = ranked < 2 && !has_optimal && report.failed.len() < entrants.len();
    if is_paired {
        field.extend(report.joined.then_some(&optimal));
        let pairs = judge.meet(&field)?;
        let grade = |contest: &Contest<S>, who: &&Contestant<S>| {
            Judge { contest, optimal: &optimal }.paired(who, &pairs)
        };
        report.grades.extend(contest.side_by_side("Grading", &field, grade)?);
        report.pairs = Some(pairs);
    } else if report.joined {
        report.grades.push(judge.alone(&optimal)?);
    }
    if S::ARENA.judging == Judging::Sampled {
        report.sample = Some(contest.sampler.sample(S::ARENA.grading_games));
    }
    Ok(report.sorted(&contest.about.scale))
}

/// What comes of looking at one entrant by itself.
enum Finding<S: Compete> {
    /// The entrant is ready to be solved against the others.
    Waiting(Contestant<S>),
    Graded(Grade),
    Failed(Failure),
}

/// Finds the values of a tournament's entrants, with `optimal` as the standard of best play.
struct Judge<'a, S: Compete> {
    contest: &'a Contest<'a, S>,
    optimal: &'a Contestant<S>,
}

impl<S: Compete> Judge<'_, S> {
    /// Makes `entrant` ready to play, and grades it unless it must first meet the others. A bot's
    /// error becomes a [`Finding::Failed`], so it does not stop the tournament.
    fn examine(&self, entrant: &Entrant, seats: &[usize]) -> Result<Finding<S>> {
        let finding = self.contest.enter(entrant, seats).and_then(|who| {
            let waits = S::ARENA.judging == Judging::Paired && who.strategy(0).is_some();
            Ok(if waits { Finding::Waiting(who) } else { Finding::Graded(self.alone(&who)?) })
        });
        let Some(bot) = entrant.bot() else { return finding };
        bot.wind_up();
        Ok(finding.unwrap_or_else(|error| {
            let name = bot.name().to_owned();
            let message = match error.downcast::<BrokenBot>() {
                Ok(broken) => broken.to_string(),
                Err(error) => format!("the bot {name} cannot be graded: {error:#}"),
            };
            Finding::Failed(Failure { name, message })
        }))
    }

    /// The grade of one entrant by itself: solved if it can be, and otherwise from its moves'
    /// costs.
    fn alone(&self, who: &Contestant<S>) -> Result<Grade> {
        match self.contest.solve(&[who])? {
            Some(exact) => self.solved(who, exact.mean),
            None => self.graded(who),
        }
    }

    fn solved(&self, who: &Contestant<S>, value: f64) -> Result<Grade> {
        Ok(Grade {
            name: who.name.clone(),
            value,
            basis: who.check().map_or(GradeBasis::Exact, GradeBasis::Answers),
            feedback: self.contest.solved_feedback(who)?,
            against_optimal: None,
        })
    }

    /// Grades `who` by its mean chance of winning, over those of `pairs` in which it has a seat.
    fn paired(&self, who: &Contestant<S>, pairs: &[Pair]) -> Result<Grade> {
        let optimal = self.optimal;
        let both_seats = [self.pair(who, optimal, pairs)?, self.pair(optimal, who, pairs)?];
        let behind = both_seats[1].value - self.solve(&[optimal, optimal])?;
        let against_optimal = AgainstOptimal {
            chance: mean_chance(&who.name, &both_seats),
            behind_second: Some(if behind < 1e-9 { 0.0 } else { behind }),
        };
        let solved = self.solved(who, mean_chance(&who.name, pairs))?;
        Ok(Grade { against_optimal: Some(against_optimal), ..solved })
    }

    /// Grades `who` by what its moves cost in a sample of games.
    fn graded(&self, who: &Contestant<S>) -> Result<Grade> {
        let is_paired = S::ARENA.judging == Judging::Paired;
        // Over both seats, `optimal` wins half of its games against itself.
        let best = if is_paired { 0.5 } else { self.solve(&[self.optimal])? };
        let SampledGrade { estimate, sample, feedback } =
            self.contest.grade(who, self.optimal, best)?;
        let unsteadiness = who.unsteadiness().map(String::from);
        let against_optimal = AgainstOptimal { chance: estimate.mean, behind_second: None };
        Ok(Grade {
            name: who.name.clone(),
            value: estimate.mean,
            basis: GradeBasis::Costs { ci95: estimate.ci95, sample, unsteadiness },
            feedback,
            against_optimal: is_paired.then_some(against_optimal),
        })
    }

    fn solve(&self, table: &[&Contestant<S>]) -> Result<f64> {
        let names = || join(table.iter().map(|who| &who.name), " against ");
        Ok(self
            .contest
            .solve(table)?
            .with_context(|| format!("{} cannot be solved", names()))?
            .mean)
    }

    /// Solves the game of `first` against `second`, unless that pair is among the `known`.
    fn pair(&self, first: &Contestant<S>, second: &Contestant<S>, known: &[Pair]) -> Result<Pair> {
        let is_it = |pair: &&Pair| pair.first == first.name && pair.second == second.name;
        let value = known
            .iter()
            .find(is_it)
            .map_or_else(|| self.solve(&[first, second]), |pair| Ok(pair.value))?;
        Ok(Pair { first: first.name.clone(), second: second.name.clone(), value })
    }

    /// Solves each contestant of `field` against every other, in both seats. A lone one meets
    /// itself.
    fn meet(&self, field: &[&Contestant<S>]) -> Result<Vec<Pair>> {
        let meet_all = |contest: &Contest<S>, first: &&Contestant<S>| {
            let judge = Judge { contest, optimal: self.optimal };
            let others = field.iter().filter(|other| other.name != first.name || field.len() == 1);
            others.map(|second| judge.pair(first, second, &[])).collect::<Result<Vec<_>>>()
        };
        Ok(self.contest.side_by_side("Pairing", field, meet_all)?.into_iter().flatten().collect())
    }
}

/// The mean chance of `name`, over each seat that it has in `pairs`.
fn mean_chance(name: &str, pairs: &[Pair]) -> f64 {
    let seats =
        pairs.iter().flat_map(|pair| [(&pair.first, pair.value), (&pair.second, 1.0 - pair.value)]);
    let chances: Vec<_> =
        seats.filter(|&(seated, _)| seated == name).map(|(_, chance)| chance).collect();
    chances.iter().sum::<f64>() / chances.len() as f64
}
