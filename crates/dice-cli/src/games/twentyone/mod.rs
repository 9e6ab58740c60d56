//! Dice 21.

mod advise;
mod compete;
mod odds;
mod play;
mod scene;
mod strategies;
mod wire;
mod words;

use anyhow::Result;

use crate::contract::{About, CHANCE, GameSetup, Rematch, ValueScale, families};
use play::State;
pub use wire::Setup;

const ABOUT: About = About {
    name: "twentyone",
    aliases: &["21", "twenty-one"],
    title: "Twenty-one",
    summary: "Beat the computer's hidden total without passing 21",
    note: None,
    examples: &[
        "dice twentyone",
        "dice twentyone --roll-before-asking --tutor",
        "dice odds twentyone",
        "dice odds twentyone --rounds 2 --total 14",
        "dice simulate twentyone",
        "dice simulate twentyone --strategy stand-at-12..19",
        "dice tournament twentyone --players stand-at-12..19,optimal",
    ],
    accepts: game_twentyone::words::ACCEPTS,
    seats: 1..=1,
    players: "human",
    levels: &[],
    strategies: &families(strategies::FAMILIES),
    has_card: false,
    has_two_moves: true,
    talks: false,
    high_scores: false,
    rematch: Rematch::NotAsked,
    scale: ValueScale {
        after_value: "chance of winning, with no winner as half a win",
        value_axis: "Chance of winning, with no winner as half a win",
        course_axis: "Chance of winning, with no winner as half a win",
        before_moves: game_twentyone::words::HINT_LEAD,
        footnote: Some("No winner counts as half a win."),
        best_result: "highest winning total",
        ..CHANCE
    },
};

impl GameSetup for Setup {
    const ABOUT: &About = &ABOUT;
    type State = State;

    fn title(&self) -> String {
        let early = if self.roll_before_asking { " (rolling before asking)" } else { "" };
        format!("{}{early}", ABOUT.title)
    }

    fn explain(&self) -> String {
        let last = if self.roll_before_asking { ", and once more when you stand" } else { "" };
        format!(
            "Each round adds two dice to your total. The computer rolls in secret whenever you do{last}. \
             The game ends when you stand or pass 21, and the higher total of at most 21 wins."
        )
    }

    fn opening(&self, _: usize) -> Result<State> {
        Ok(State { setup: *self, game: game_twentyone::Game::new(self.rules()) })
    }
}
