//! One person's results in one kind of game.

use std::cmp::Ordering;
use std::collections::BTreeMap;

use anyhow::Result;
use jiff::Timestamp;
use serde::Serialize;

use super::recent::{RecentGames, keep_latest};
use crate::contract::{About, AnyGame, BuiltinStrategy};
use crate::history::counted::CountedGame;
use crate::sitting::driver::{HelpLevel, Sitting};

/// How many of the latest results are kept, to show a person's form.
const FORM: usize = 5;
/// How many of the highest totals are kept.
pub const HIGH_SCORES: usize = 10;

#[derive(Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum WinOrLoss {
    Won,
    Lost,
    Tied,
}

/// One person's result in one game, ready to be added to their [`Career`].
pub struct FinishedGame {
    pub when: Timestamp,
    pub counted: CountedGame,
    /// `None` where there was nobody to beat.
    pub outcome: Option<WinOrLoss>,
    score: Option<u32>,
    /// How the game went against each computer at the table.
    against: Vec<(BuiltinStrategy, WinOrLoss)>,
}

impl FinishedGame {
    pub fn new(sitting: &Sitting, seat: usize, when: Timestamp) -> Result<Self> {
        let seats = &sitting.table.seats;
        let seat_result = sitting.seat_result(seat);
        let duel = |other: usize| {
            let outcome = match (seat_result.score, sitting.seat_result(other).score) {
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
        let outcome = match (seat_result.won, seat_result.lost) {
            (true, _) => WinOrLoss::Won,
            (_, true) => WinOrLoss::Lost,
            _ => WinOrLoss::Tied,
        };
        Ok(Self {
            when,
            counted: CountedGame::of(sitting, seat)?,
            outcome: seat_result.contested.then_some(outcome),
            score: seat_result.score,
            against: seats.others(seat).filter_map(duel).collect(),
        })
    }
}

/// A running mean, kept as a sum and a count.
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

/// The wins, losses, ties and mean skill in a set of games.
#[derive(Clone, Copy, Default, Serialize)]
pub struct Results {
    pub games: u64,
    pub wins: u64,
    pub losses: u64,
    pub ties: u64,
    /// The mean skill, over the games in which skill could be measured.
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

/// One person's results in one kind of game, such as Pig.
pub struct Career {
    pub game: &'static dyn AnyGame,
    pub results: Results,
    pub practice: u64,
    /// How many games had a hint. `tutored` counts those with only the tutor's warnings.
    pub hinted: u64,
    pub tutored: u64,
    pub best: Option<u32>,
    /// The mean score of the unaided games. It is empty where only a win has a score.
    pub mean: Mean,
    pub luck: Mean,
    pub recent: RecentGames,
    /// The latest few wins, losses and ties, the oldest first.
    pub form: Vec<(Timestamp, WinOrLoss)>,
    /// The highest totals, the highest first. It is empty unless [`About::high_scores`] is set.
    pub scores: Vec<(u32, Timestamp)>,
    /// The results against each built-in strategy, by the strategy's name.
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

    /// Adds a finished game. `kind` comes from [`kind_of`](super::recent::kind_of).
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
