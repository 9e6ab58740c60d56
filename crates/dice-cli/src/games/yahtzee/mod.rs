//! Five-of-a-kind Yahtzee.

mod advise;
mod compete;
mod odds;
mod play;
mod scene;
mod strategies;
mod wire;
mod words;

use anyhow::Result;

use crate::contract::{About, GameSetup, Rematch, ValueScale, ValueUnit, families};
use play::State;
pub use wire::Setup;

const ABOUT: About = About {
    name: "yahtzee",
    aliases: &[],
    title: "Five of a kind",
    summary: "Roll five of a kind in as few turns as you can",
    note: Some("For the boxed game, with thirteen turns and a card, see dice scorecard."),
    examples: &[
        "dice yahtzee",
        "dice yahtzee --tutor --seed 42",
        "dice odds yahtzee",
        "dice odds yahtzee 5 5 2 4 1",
        "dice simulate yahtzee --games 1e6",
        "dice simulate yahtzee --strategy always-6",
        "dice tournament yahtzee --players always-6,mine --bot mine='python3 bot.py'",
    ],
    accepts: game_yahtzee::words::ACCEPTS,
    seats: 1..=1,
    players: "human",
    levels: &[],
    strategies: &families(strategies::FAMILIES),
    has_card: false,
    has_two_moves: false,
    talks: false,
    high_scores: false,
    rematch: Rematch::AskedOnce,
    scale: ValueScale {
        unit: ValueUnit::Count,
        higher_is_better: false,
        costly: 0.0,
        decimals: 4,
        gain_decimals: 2,
        cost_noun: "rolls",
        gain_noun: "rolls saved",
        after_value: "rolls to come, on average",
        value_axis: "Rolls to come, on average",
        course_axis: "Turns to expect in all",
        before_moves: game_yahtzee::words::HINT_LEAD,
        glossary: &[],
        footnote: None,
        best_moves: None,
        before_course: |start| {
            format!(
                "Best play takes {start:.2} on average. The turns to expect in all, roll by roll:"
            )
        },
        worth: |own, best| format!("{own:.1} turns on average, where best play takes {best:.1}"),
        best_result: "fewest turns",
    },
};

impl GameSetup for Setup {
    const ABOUT: &About = &ABOUT;
    type State = State;

    fn explain(&self) -> String {
        "Get all five dice to show the same number, in as few turns as you can. Each turn, pick a \
         number: the dice that show it stay, and the rest are rolled. You may pick a new number each turn."
            .into()
    }

    fn opening(&self, _: usize) -> Result<State> {
        Ok(State(None))
    }
}
