//! Totals over the finished games of one kind.

use std::time::SystemTime;

use serde::Serialize;

use crate::contract::{About, Ending};
use crate::history::luck::Review;

/// What one game adds for one seat.
pub struct Finished {
    when: SystemTime,
    won: bool,
    contested: bool,
    lost: bool,
    pub score: Option<u32>,
    split: Option<Split>,
}

#[derive(Clone, Copy, Default)]
struct Split {
    luck: f64,
    skill: f64,
}

impl Finished {
    pub fn new(ending: &Ending, review: Option<&Review>, when: SystemTime) -> Self {
        // A turn that was written as points would pass for one without a mistake.
        let review = review.filter(|review| review.written == 0);
        let split = review.map(|review| Split { luck: review.luck, skill: review.skill });
        let Ending { won, lost, contested, score, .. } = *ending;
        Self { when, won, lost, contested, score, split }
    }
}

#[derive(Serialize)]
pub struct Totals {
    pub game: &'static str,
    pub games: u64,
    pub wins: u64,
    pub best: Option<u32>,
    /// The games behind the two averages.
    pub reviewed: u64,
    pub luck: Option<f64>,
    pub skill: Option<f64>,
    /// Whether any game had someone to beat.
    #[serde(skip)]
    pub contested: bool,
    #[serde(skip)]
    pub about: &'static About,
    /// When each of the latest few contests was played, and W, L or T for how it went.
    #[serde(skip)]
    pub form: Vec<(SystemTime, char)>,
    #[serde(skip)]
    sums: Split,
}

impl Totals {
    pub fn new(about: &'static About) -> Self {
        Self {
            game: about.name,
            games: 0,
            wins: 0,
            best: None,
            reviewed: 0,
            luck: None,
            skill: None,
            contested: false,
            about,
            form: Vec::new(),
            sums: Split::default(),
        }
    }

    pub fn add(&mut self, game: &Finished) {
        self.games += 1;
        self.wins += u64::from(game.won);
        self.contested |= game.contested;
        let merit = |score: &u32| self.about.scale.merit(f64::from(*score));
        self.best =
            self.best.into_iter().chain(game.score).max_by(|a, b| merit(a).total_cmp(&merit(b)));
        let letter = match (game.won, game.lost) {
            (true, _) => 'W',
            (_, true) => 'L',
            _ => 'T',
        };
        self.form.extend(game.contested.then_some((game.when, letter)));
        self.form.sort_by_key(|(when, _)| *when);
        self.form.drain(..self.form.len().saturating_sub(5));
        if let Some(split) = game.split {
            self.reviewed += 1;
            self.sums.luck += split.luck;
            self.sums.skill += split.skill;
            self.luck = Some(self.sums.luck / self.reviewed as f64);
            self.skill = Some(self.sums.skill / self.reviewed as f64);
        }
    }
}
