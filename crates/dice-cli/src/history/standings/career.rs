//! One person's results in one kind of game.

use std::cmp::Ordering;
use std::collections::BTreeMap;

use anyhow::Result;
use jiff::Timestamp;
use serde::Serialize;

use crate::contract::{About, Builtin};
use crate::history::counted::{Counted, Split};
use crate::sitting::driver::Sitting;

/// How many of the latest skills and results are kept, and how many of the highest totals.
const SKILLS: usize = 30;
const FORM: usize = 5;
pub const HIGH_SCORES: usize = 10;

#[derive(Clone, Copy, PartialEq)]
pub enum Outcome {
    Won,
    Lost,
    Tied,
}

/// What one game adds.
pub struct Finished {
    when: Timestamp,
    counted: Counted,
    /// `None` where there was nobody to beat.
    outcome: Option<Outcome>,
    score: Option<u32>,
    /// How it went against each computer at the table.
    against: Vec<(Builtin, Outcome)>,
}

impl Finished {
    pub fn new(sitting: &Sitting, seat: usize, when: Timestamp) -> Result<Self> {
        let seats = &sitting.table.seats;
        let ending = sitting.ending(seat);
        let duel = |other: usize| {
            let outcome = match (ending.score, sitting.ending(other).score) {
                // In Pig only the winner has a score, and neither of two losers beat the other.
                (None, None) => return None,
                (own, theirs) => match own.cmp(&theirs) {
                    Ordering::Greater => Outcome::Won,
                    Ordering::Less => Outcome::Lost,
                    Ordering::Equal => Outcome::Tied,
                },
            };
            Some((seats.players[other].builtin()?, outcome))
        };
        let outcome = match (ending.won, ending.lost) {
            (true, _) => Outcome::Won,
            (_, true) => Outcome::Lost,
            _ => Outcome::Tied,
        };
        Ok(Self {
            when,
            counted: Counted::of(sitting, seat)?,
            outcome: ending.contested.then_some(outcome),
            score: ending.score,
            against: seats.others(seat).filter_map(duel).collect(),
        })
    }
}

#[derive(Clone, Copy, Default, Serialize)]
pub struct Results {
    pub games: u64,
    pub wins: u64,
    pub losses: u64,
}

impl Results {
    fn add(&mut self, outcome: Option<Outcome>) {
        self.games += 1;
        self.wins += u64::from(outcome == Some(Outcome::Won));
        self.losses += u64::from(outcome == Some(Outcome::Lost));
    }
}

pub struct Career {
    pub about: &'static About,
    pub results: Results,
    pub practice: u64,
    pub helped: u64,
    pub best: Option<u32>,
    /// The games that have a luck and a skill, and the sums of those.
    pub reviewed: u64,
    sums: Split,
    /// These two have the latest few, the oldest first.
    pub skills: Vec<(Timestamp, f64)>,
    pub form: Vec<(Timestamp, Outcome)>,
    /// The highest first. Only a game with high scores has any.
    pub scores: Vec<(u32, Timestamp)>,
    /// By the strategy's name.
    pub against: BTreeMap<String, Results>,
}

impl Career {
    pub fn new(about: &'static About) -> Self {
        Self {
            about,
            results: Results::default(),
            practice: 0,
            helped: 0,
            best: None,
            reviewed: 0,
            sums: Split::default(),
            skills: Vec::new(),
            form: Vec::new(),
            scores: Vec::new(),
            against: BTreeMap::new(),
        }
    }

    pub fn add(&mut self, game: &Finished) {
        match game.counted {
            Counted::Practice => return self.practice += 1,
            Counted::Helped => self.helped += 1,
            Counted::Unaided(split) => self.add_unaided(game, split),
        }
        self.results.add(game.outcome);
        if let Some(outcome) = game.outcome {
            keep_latest(&mut self.form, (game.when, outcome), FORM);
        }
    }

    fn add_unaided(&mut self, game: &Finished, split: Option<Split>) {
        let merit = |score: &u32| self.about.scale.merit(f64::from(*score));
        self.best =
            self.best.into_iter().chain(game.score).max_by(|a, b| merit(a).total_cmp(&merit(b)));
        if let Some(score) = game.score.filter(|_| self.about.high_scores) {
            self.scores.push((score, game.when));
            self.scores.sort_by_key(|&(score, when)| (std::cmp::Reverse(score), when));
            self.scores.truncate(HIGH_SCORES);
        }
        for (computer, outcome) in &game.against {
            self.against.entry(computer.to_string()).or_default().add(Some(*outcome));
        }
        if let Some(Split { luck, skill }) = split {
            self.reviewed += 1;
            self.sums = Split { luck: self.sums.luck + luck, skill: self.sums.skill + skill };
            keep_latest(&mut self.skills, (game.when, skill), SKILLS);
        }
    }

    /// The luck and skill of an average game.
    pub fn mean(&self) -> Option<Split> {
        let games = self.reviewed as f64;
        (games > 0.0)
            .then_some(Split { luck: self.sums.luck / games, skill: self.sums.skill / games })
    }
}

/// The games of one sitting have one time, and stay in the order in which they come.
fn keep_latest<T>(latest: &mut Vec<(Timestamp, T)>, game: (Timestamp, T), most: usize) {
    latest.insert(latest.partition_point(|(when, _)| *when <= game.0), game);
    latest.drain(..latest.len().saturating_sub(most));
}
