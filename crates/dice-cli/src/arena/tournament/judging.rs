//! Finding each entrant's value: by solving it where that can be done, and otherwise by playing.

use std::slice;

use anyhow::{Context, Result};

use super::report::{Failure, Method, Pair, Report, Standing};
use crate::arena::batches::Sample;
use crate::arena::bots::Broken;
use crate::arena::compete::{Compete, Judging};
use crate::arena::contest::{Contest, Feedback};
use crate::arena::entrant::Entrant;
use crate::arena::interval::{Estimate, estimate};
use crate::arena::sampling::{Sampler, again_if_unsteady};
use crate::arena::tally::{Outcome, Tally};
use crate::console::phrases::join;
use crate::contract::{About, Builtin, Solutions};

const OPTIMAL: Entrant = Entrant::Builtin(Builtin::OPTIMAL);

pub struct Tournament<'a, S: Compete> {
    pub about: &'a About,
    pub contest: Contest<S>,
    pub sampler: &'a Sampler,
    pub solutions: &'a Solutions,
}

/// All that can be found of one entrant without the others.
struct Judged {
    entrant: Entrant,
    feedback: Feedback,
    /// Its result, where games were played.
    sampled: Option<Estimate>,
}

type ShowShare<'a> = &'a (dyn Fn(f64) + Sync);

impl<S: Compete> Tournament<'_, S> {
    pub fn run(mut self, entrants: Vec<Entrant>) -> Result<Report> {
        if entrants.iter().any(|entrant| entrant.builtin().is_none()) {
            self.contest.check_size()?;
        }
        let mut sound = Vec::new();
        let mut failed = Vec::new();
        let task = self.solutions.progress.start("Judging");
        for (done, entrant) in entrants.iter().enumerate() {
            let progress = |share| task.show((done as f64 + share) / entrants.len() as f64);
            progress(0.0);
            match self.judge(entrant, &progress) {
                Ok(judged) => sound.push(judged),
                Err(error) => {
                    let broken = error.downcast::<Broken>()?;
                    failed.push(Failure { message: broken.to_string(), name: broken.name });
                }
            }
        }
        let joined = self.needs_optimal(&sound);
        if joined {
            sound.push(self.judge(&OPTIMAL, &|share| task.show(share))?);
        }
        drop(task);

        let method = self.method(&sound)?;
        let task = self.solutions.progress.start("Grading");
        let mut standings = Vec::new();
        for judged in sound {
            task.show(standings.len() as f64 / entrants.len() as f64);
            standings.push(self.standing(judged, &method)?);
        }
        Ok(Report { method, standings, failed, joined }.sorted(&self.about.scale))
    }

    fn judging(&self) -> Judging {
        S::SIMULATION.judging
    }

    /// Where entrants meet in pairs, an unsteady bot meets only `optimal`. So its value cannot be set
    /// beside the others'.
    fn is_ranked(&self, entrant: &Entrant) -> bool {
        entrant.is_steady() || self.judging() != Judging::Paired
    }

    /// Whether there is too little to compare without it.
    fn needs_optimal(&self, sound: &[Judged]) -> bool {
        let ranked = sound.iter().filter(|judged| self.is_ranked(&judged.entrant)).count();
        let is_optimal = |judged: &Judged| judged.entrant.builtin() == Some(Builtin::OPTIMAL);
        !sound.is_empty() && ranked < 2 && !sound.iter().any(is_optimal)
    }

    /// Enters it for every seat.
    fn enter(&mut self, entrant: &Entrant) -> Result<()> {
        let mut seats = 0..*self.about.seats.start();
        seats.try_for_each(|seat| self.contest.enter(entrant, seat, self.solutions))
    }

    /// Judges one entrant alone. Every question to a bot is asked here, so it cannot break down later.
    fn judge(&mut self, entrant: &Entrant, progress: ShowShare) -> Result<Judged> {
        self.enter(entrant)?;
        let alone = slice::from_ref(entrant);
        if self.judging() != Judging::Sampled && entrant.is_steady() {
            let feedback = self.contest.solved_feedback(entrant, self.solutions)?;
            return Ok(Judged { entrant: entrant.clone(), feedback, sampled: None });
        }
        let (tally, feedback) = if self.judging() == Judging::Paired {
            (self.play_optimal(entrant, progress)?, Feedback::default())
        } else {
            again_if_unsteady(alone, || {
                let sampling = self.sampler.sampling(self.sampler.sample(alone), progress);
                self.contest.play_with_feedback(entrant, sampling, self.solutions)
            })?
        };
        let sampled = Some(estimate(&tally, self.about.scale.unit, 0));
        Ok(Judged { entrant: entrant.clone(), feedback, sampled })
    }

    /// Has it play `optimal`, half of the games in each seat. In the tally its wins are seat 0's.
    fn play_optimal(&mut self, entrant: &Entrant, progress: ShowShare) -> Result<Tally> {
        self.enter(&OPTIMAL)?;
        let Sample { games, seed } = self.sampler.sample(slice::from_ref(entrant));
        // The halves get different dice, since the interval takes all games to be independent.
        let halves =
            [Sample { games: games.div_ceil(2), seed }, Sample { games: games / 2, seed: !seed }];
        let mut wins = 0;
        for (seat, half) in halves.into_iter().enumerate() {
            let mut seats = [OPTIMAL, OPTIMAL];
            seats[seat] = entrant.clone();
            let progress = |share| progress((seat as f64 + share) / 2.0);
            wins += self.contest.play(&seats, self.sampler.sampling(half, &progress))?.won(seat);
        }
        let mut tally = Tally::default();
        tally.add(wins, Outcome { measure: 0, winner: Some(0) });
        tally.add(games - wins, Outcome { measure: 0, winner: Some(1) });
        Ok(tally)
    }

    fn method(&mut self, sound: &[Judged]) -> Result<Method> {
        Ok(match self.judging() {
            Judging::Solved => Method::Solved {},
            Judging::Paired => {
                let entrants = sound.iter().map(|judged| &judged.entrant);
                let steady: Vec<_> = entrants.filter(|entrant| entrant.is_steady()).collect();
                Method::Paired { pairs: self.meet(&steady)? }
            }
            Judging::Sampled => {
                self.enter(&OPTIMAL)?;
                Method::Sampled {
                    // An unsteady bot may have played fewer games, which its own standing says.
                    sample: self.sampler.sample(&[]),
                    best_play: self.exact(&[OPTIMAL])?,
                }
            }
        })
    }

    fn standing(&mut self, judged: Judged, method: &Method) -> Result<Standing> {
        let Judged { entrant, feedback, sampled } = judged;
        let name = entrant.to_string();
        let alone = slice::from_ref(&entrant);
        let exact = match method {
            Method::Sampled { .. } => self.contest.exact(alone, self.solutions)?,
            _ => None,
        };
        let mut against_optimal = None;
        let mut behind_second = None;
        let value = match (&sampled, method) {
            (Some(estimate), Method::Paired { .. }) => {
                against_optimal = Some(estimate.mean);
                estimate.mean
            }
            (Some(estimate), _) => estimate.mean,
            (None, Method::Paired { pairs }) => {
                self.enter(&OPTIMAL)?;
                let both_seats =
                    [self.pair(&entrant, &OPTIMAL, pairs)?, self.pair(&OPTIMAL, &entrant, pairs)?];
                against_optimal = Some(mean_chance(&name, &both_seats));
                let gap = both_seats[1].value - self.exact(&[OPTIMAL, OPTIMAL])?;
                behind_second = Some(if gap < 1e-9 { 0.0 } else { gap });
                mean_chance(&name, pairs)
            }
            (None, _) => self.exact(alone)?,
        };
        Ok(Standing {
            name,
            value,
            ci95: sampled.map(|estimate| estimate.ci95),
            exact: exact.map(|exact| exact.mean),
            feedback,
            against_optimal,
            behind_second,
            steady: entrant.is_steady(),
            real_games: (!entrant.is_steady()).then(|| self.sampler.sample(alone)),
            unsteadiness: entrant.unsteadiness().map(String::from),
            is_ranked: self.is_ranked(&entrant),
        })
    }

    fn exact(&self, seats: &[Entrant]) -> Result<f64> {
        let exact = self.contest.exact(seats, self.solutions)?;
        Ok(exact.with_context(|| format!("{} cannot be solved", join(seats, " against ")))?.mean)
    }

    /// Solves a pair, unless it is among the `known`.
    fn pair(&self, first: &Entrant, second: &Entrant, known: &[Pair]) -> Result<Pair> {
        let seats = [first.clone(), second.clone()];
        let [first, second] = [first, second].map(Entrant::to_string);
        match known.iter().find(|pair| pair.first == first && pair.second == second) {
            Some(pair) => Ok(pair.clone()),
            None => Ok(Pair { first, second, value: self.exact(&seats)? }),
        }
    }

    /// Has every entrant meet every other in both seats. One that is alone meets itself.
    fn meet(&self, entrants: &[&Entrant]) -> Result<Vec<Pair>> {
        let count = entrants.len();
        let task = self.solutions.progress.start("Pairing");
        let mut pairs = Vec::new();
        for first in 0..count {
            for second in (0..count).filter(|&second| second != first || count == 1) {
                task.show(pairs.len() as f64 / (count * count) as f64);
                pairs.push(self.pair(entrants[first], entrants[second], &[])?);
            }
        }
        Ok(pairs)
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
