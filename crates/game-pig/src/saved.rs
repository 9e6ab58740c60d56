//! The saved forms that need more than a derive. Loading goes through the same checks as building.

use serde::de::Error as _;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::{Action, Error, Game, Rules, Scripted, View};

#[derive(Deserialize)]
#[serde(rename = "Rules", deny_unknown_fields)]
struct SavedRules {
    goal: u32,
    sides: u32,
    seats: usize,
}

impl<'de> Deserialize<'de> for Rules {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let SavedRules { goal, sides, seats } = SavedRules::deserialize(deserializer)?;
        let rules = || Self::default().with_goal(goal)?.with_sides(sides)?.with_seats(seats);
        rules().map_err(D::Error::custom)
    }
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Game", deny_unknown_fields)]
struct SavedGame {
    rules: Rules,
    scores: Vec<u32>,
    seat: usize,
    turn_total: u32,
}

impl Serialize for Game {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let View { rules, seat, turn_total, .. } = self.view();
        SavedGame { rules, scores: self.scores().into(), seat, turn_total }.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Game {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        SavedGame::deserialize(deserializer)?.load()
    }
}

#[derive(Deserialize)]
#[serde(rename = "View", deny_unknown_fields)]
struct SavedView {
    rules: Rules,
    seat: usize,
    score: u32,
    opponent_score: u32,
    turn_total: u32,
}

/// Checks a view by loading a game in which every other seat has the opponent's score.
impl<'de> Deserialize<'de> for View {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let SavedView { rules, seat, score, opponent_score, turn_total } =
            SavedView::deserialize(deserializer)?;
        let scores = (0..rules.seats()).map(|one| if one == seat { score } else { opponent_score });
        Ok(SavedGame { rules, scores: scores.collect(), seat, turn_total }.load()?.view())
    }
}

impl SavedGame {
    fn load<E: serde::de::Error>(&self) -> Result<Game, E> {
        match Game::at(self.rules, &self.scores, self.seat, self.turn_total) {
            Err(Error::GameOver) => self.won().ok_or_else(|| {
                E::custom("no game ends with these scores, this seat and this turn total")
            }),
            game => game.map_err(E::custom),
        }
    }

    /// The finished game, found by playing a last roll that leads to it.
    fn won(&self) -> Option<Game> {
        let by_rolling = |face: u32| {
            let mut before = self.scores.clone();
            before[self.seat] = before[self.seat].checked_sub(face)?;
            let mut game = Game::at(self.rules, &before, self.seat, 0).ok()?;
            game.play(Action::Roll, &mut Scripted::new([face])).ok()?;
            (game.is_over() && self.turn_total == 0).then_some(game)
        };
        (2..=self.rules.sides()).find_map(by_rolling)
    }
}
