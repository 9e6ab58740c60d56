//! A person's latest games in which skill was measured. Their trend and their habits come from
//! these.

use std::collections::BTreeMap;

use anyhow::Result;
use jiff::Timestamp;

use crate::contract::ValueScale;
use crate::contract::habits::{HabitReport, HabitTotals, MistakeReport};
use crate::history::counted::JudgedGame;
use crate::history::luck::Decision;
use crate::plumbing::phrases::normal;
use crate::sitting::table::TableSetup;

/// How many of a person's latest games are used for their trend, their habits and their training.
pub const RECENT_GAMES: usize = 30;

/// A person's latest games of each kind. Games are of one kind if a move costs the same in them.
#[derive(Default)]
pub struct RecentGames {
    /// The games of each kind, the oldest first, by the kind's name in lower case.
    by_kind: BTreeMap<String, Vec<(Timestamp, JudgedGame)>>,
    /// The kind of the latest game, and when that was.
    latest: Option<(Timestamp, String)>,
}

/// The kind of the games that `seat` plays at `table`, in words: "Pig to 100, against coin".
pub fn kind_of(table: &TableSetup, seat: usize) -> String {
    match table.opening.cost_depends_on_opponent() {
        true => table.title_for(seat),
        false => table.rules.title.clone(),
    }
}

impl RecentGames {
    pub fn add(&mut self, kind: &str, when: Timestamp, game: JudgedGame) {
        keep_latest(self.by_kind.entry(normal(kind)).or_default(), (when, game), RECENT_GAMES);
        if self.latest.as_ref().is_none_or(|(latest, _)| when >= *latest) {
            self.latest = Some((when, kind.into()));
        }
    }

    /// The kind of the latest game. Only games of that kind are compared.
    pub fn kind(&self) -> Option<&str> {
        self.latest.as_ref().map(|(_, kind)| kind.as_str())
    }

    pub fn has_other_kinds(&self) -> bool {
        self.by_kind.len() > 1
    }

    fn games(&self) -> impl Iterator<Item = &JudgedGame> {
        let alike = self.kind().and_then(|kind| self.by_kind.get(&normal(kind)));
        alike.into_iter().flatten().map(|(_, game)| game)
    }

    /// The skill in each game of the latest kind, the oldest first.
    pub fn skills(&self) -> Vec<f64> {
        self.games().map(|game| game.skill).collect()
    }

    /// The mean result of these games with the luck taken out, and then the mean result of best
    /// play.
    pub fn worth(&self, scale: &ValueScale) -> [f64; 2] {
        let mean = |of: &dyn Fn(&JudgedGame) -> f64| {
            self.games().map(of).sum::<f64>() / self.games().count() as f64
        };
        [mean(&|game| game.expected + scale.merit(game.skill)), mean(&|game| game.expected)]
    }

    /// What each kind of mistake costs in an average game, the costliest first.
    pub fn habits(&self) -> Result<Vec<HabitReport>> {
        let weight = 1.0 / self.games().count() as f64;
        let mut totals = HabitTotals::new();
        for made @ Decision { verdict, position, .. } in
            self.games().flat_map(|game| &game.mistakes)
        {
            // In the endgame, a move that costs points may have been right for winning.
            let merit = if position.is_endgame() { -1.0 / verdict.cost } else { verdict.cost };
            totals.add(position.habit(&verdict.played, &verdict.best)?, verdict.cost, made, merit);
        }
        Ok(totals.reports(weight, |Decision { verdict, position, .. }| MistakeReport {
            position: position.fields(),
            played: verdict.played.clone(),
            best: verdict.best.clone(),
            cost: verdict.cost * weight,
            place: position.describe_fully(),
        }))
    }
}

/// Adds `game` in order of time, and keeps the latest `most`. The games of one sitting have one
/// time, and stay in the order in which they come.
pub fn keep_latest<T>(latest: &mut Vec<(Timestamp, T)>, game: (Timestamp, T), most: usize) {
    latest.insert(latest.partition_point(|(when, _)| *when <= game.0), game);
    latest.drain(..latest.len().saturating_sub(most));
}
