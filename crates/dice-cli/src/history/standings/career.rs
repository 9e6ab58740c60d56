//! One person's results in one kind of game.

use std::cmp::Ordering;
use std::collections::BTreeMap;

use anyhow::Result;
use jiff::Timestamp;
use serde::Serialize;

use super::recent::{RecentGames, keep_latest};
use crate::contract::{About, AnyGame, Builtin};
use crate::history::counted::CountedGame;
use crate::sitting::driver::{HelpLevel, Sitting};

/// How many of the latest results are kept, and how many of the highest totals.
const FORM: usize = 5;
pub const HIGH_SCORES: usize = 10;

#[derive(Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum WinOrLoss {
    Won,
    Lost,
    Tied,
}

/// What one game adds.
pub struct FinishedGame {
    pub when: Timestamp,
    pub counted: CountedGame,
    /// `None` where there was nobody to beat.
    pub outcome: Option<WinOrLoss>,
    score: Option<u32>,
    /// How it went against each computer at the table.
    against: Vec<(Builtin, WinOrLoss)>,
}

impl FinishedGame {
    pub fn new(sitting: &Sitting, seat: usize, when: Timestamp) -> Result<Self> {
        let seats = &sitting.table.seats;
        let ending = sitting.ending(seat);
        let duel = |other: usize| {
            let outcome = match (ending.score, sitting.ending(other).score) {
                // In Pig only the winner has a score, and neither of two losers beat the other.
                (None, None) => return None,
                (own, theirs) => match own.cmp(&theirs) {
                    Ordering::Greater => WinOrLoss::Won,
                    Ordering::Less => WinOrLoss::Lost,
                    Ordering::Equal => WinOrLoss::Tied,
                },
            };
            Some((seats.players[other].builtin()?, outcome))
        };
        let outcome = match (ending.won, ending.lost) {
            (true, _) => WinOrLoss::Won,
            (_, true) => WinOrLoss::Lost,
            _ => WinOrLoss::Tied,
        };
        Ok(Self {
            when,
            counted: CountedGame::of(sitting, seat)?,
            outcome: ending.contested.then_some(outcome),
            score: ending.score,
            against: seats.others(seat).filter_map(duel).collect(),
        })
    }
}

/// The sum of some figures, and how many they were.
#[derive(Clone, Copy, Default)]
pub struct Mean {
    pub count: u64,
    sum: f64,
}

impl Mean {
    fn add(&mut self, figure: Option<f64>) {
        self.count += u64::from(figure.is_some());
        self.sum += figure.unwrap_or(0.0);
    }

    pub fn get(self) -> Option<f64> {
        (self.count > 0).then(|| self.sum / self.count as f64)
    }
}

impl Serialize for Mean {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.get().serialize(serializer)
    }
}

#[derive(Clone, Copy, Default, Serialize)]
pub struct Results {
    pub games: u64,
    pub wins: u64,
    pub losses: u64,
    pub ties: u64,
    /// Over those of the games that have one.
    pub skill: Mean,
}

impl Results {
    fn add(&mut self, outcome: Option<WinOrLoss>, skill: Option<f64>) {
        self.games += 1;
        self.wins += u64::from(outcome == Some(WinOrLoss::Won));
        self.losses += u64::from(outcome == Some(WinOrLoss::Lost));
        self.ties += u64::from(outcome == Some(WinOrLoss::Tied));
        self.skill.add(skill);
    }
}

pub struct Career {
    pub game: &'static dyn AnyGame,
    pub results: Results,
    pub practice: u64,
    /// The games with a hint, and those with only the tutor's warnings.
    pub hinted: u64,
    pub tutored: u64,
    pub best: Option<u32>,
    /// The mean score of the games that could set a best, where every game has one.
    pub mean: Mean,
    pub luck: Mean,
    pub recent: RecentGames,
    /// The latest few, the oldest first.
    pub form: Vec<(Timestamp, WinOrLoss)>,
    /// The highest first. Only a game with high scores has any.
    pub scores: Vec<(u32, Timestamp)>,
    /// By the strategy's name.
    pub against: BTreeMap<String, Results>,
}

impl Career {
    pub fn new(game: &'static dyn AnyGame) -> Self {
        Self {
            game,
            results: Results::default(),
            practice: 0,
            hinted: 0,
            tutored: 0,
            best: None,
            mean: Mean::default(),
            luck: Mean::default(),
            recent: RecentGames::default(),
            form: Vec::new(),
            scores: Vec::new(),
            against: BTreeMap::new(),
        }
    }

    pub fn about(&self) -> &'static About {
        self.game.about()
    }

    /// Adds a game of this [kind](super::recent::kind_of).
    pub fn add(&mut self, game: FinishedGame, kind: &str) {
        let FinishedGame { when, counted, outcome, score, against } = game;
        if counted.is_practice {
            return self.practice += 1;
        }
        match counted.help {
            HelpLevel::Unaided => score.into_iter().for_each(|score| self.add_score(score, when)),
            HelpLevel::Tutored => self.tutored += 1,
            HelpLevel::Hinted => self.hinted += 1,
        }
        let skill = counted.judged.as_ref().map(|judged| judged.skill);
        self.results.add(outcome, skill);
        for (computer, outcome) in against {
            self.against.entry(computer.to_string()).or_default().add(Some(outcome), skill);
        }
        if let Some(outcome) = outcome {
            keep_latest(&mut self.form, (when, outcome), FORM);
        }
        if let Some(judged) = counted.judged {
            self.luck.add(Some(judged.luck));
            self.recent.add(kind, when, judged);
        }
    }

    fn add_score(&mut self, score: u32, when: Timestamp) {
        let about = self.about();
        if self.best.is_none_or(|best| about.scale.gain(score.into(), best.into()) > 0.0) {
            self.best = Some(score);
        }
        // Where the aim is a chance of winning, only a win has a score.
        self.mean.add((!about.scale.is_chance()).then_some(score.into()));
        if about.high_scores {
            self.scores.push((score, when));
            self.scores.sort_by_key(|&(score, when)| (std::cmp::Reverse(score), when));
            self.scores.truncate(HIGH_SCORES);
        }
    }
}
