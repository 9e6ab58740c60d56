//! Pig.

mod advise;
mod compete;
mod learnt;
mod odds;
mod play;
mod scene;
mod strategies;
mod wire;
mod words;

use anyhow::Result;

use crate::contract::{About, CHANCE, GameSetup, OpponentLevel, Rematch, ValueScale, families};
use crate::plumbing::phrases::count;
pub use wire::Setup;

const ABOUT: About = About {
    name: "pig",
    aliases: &[],
    title: "Pig",
    summary: "Race to 100; a 1 loses your turn's points",
    note: None,
    examples: &[
        "dice pig",
        "dice pig --opponent optimal --manners kind --tutor",
        "dice pig --players Ann,Bo,hold-at-20 --goal 50",
        "dice odds pig",
        "dice odds pig --score 41 --opponent-score 49 --turn-total 22",
        "dice odds pig --opponent hold-at-20 --csv",
        "dice simulate pig --players hold-at-20,hold-at-25",
        "dice simulate pig --players hold-at-15..30,hold-at-20",
        "dice tournament pig --players hold-at-15..30,optimal",
        "dice tournament pig --players mine,hold-at-20 --bot mine='python3 bot.py'",
        "dice tournament pig --class submissions --run python3 --csv",
    ],
    accepts: game_pig::words::ACCEPTS,
    seats: 2..=8,
    players: "human,coin",
    levels: &[
        OpponentLevel { name: "Easy", summary: "Flips a coin", opponent: Some("coin") },
        OpponentLevel { name: "Fair", summary: "Holds at 20 points", opponent: Some("hold-at-20") },
        OpponentLevel {
            name: "Perfect",
            summary: "Cannot be outplayed",
            opponent: Some("optimal"),
        },
    ],
    strategies: &families(strategies::FAMILIES),
    has_card: false,
    has_two_moves: true,
    talks: true,
    high_scores: false,
    rematch: Rematch::AskedOnce,
    // One choice decides a turn, and it seldom moves the chance by 3 percentage points.
    scale: ValueScale { costly: 0.005, before_moves: game_pig::words::HINT_LEAD, ..CHANCE },
};

impl GameSetup for Setup {
    const ABOUT: &About = &ABOUT;
    type State = game_pig::Game;

    fn title(&self) -> String {
        let die = if self.sides == 6 { String::new() } else { format!(" with a d{}", self.sides) };
        format!("Pig to {}{die}", self.goal)
    }

    fn explain(&self) -> String {
        format!(
            "Roll the die as often as you dare, adding up the points. Hold to keep them and end your turn. \
             A 1 ends your turn too, and loses that turn's points. The first to reach {} wins.",
            count(self.goal, "point")
        )
    }

    fn sides(&self) -> u32 {
        self.sides
    }

    fn opening(&self, seats: usize) -> Result<Self::State> {
        Ok(game_pig::Game::new(self.rules(seats)?))
    }
}
