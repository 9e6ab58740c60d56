//! Yahtzee with a scorecard.

mod advise;
mod chances;
mod compete;
mod habits;
mod odds;
mod pad;
mod play;
mod reasons;
mod remarks;
mod scene;
mod strategies;
mod typed;
mod wire;
mod words;

use anyhow::Result;
use game_yahtzee::scorecard::{self, Jokers};

use crate::contract::{About, GameSetup, OpponentLevel, Rematch, ValueScale, ValueUnit, families};
use play::State;
pub use wire::Setup;

const ABOUT: About = About {
    name: "scorecard",
    aliases: &[],
    title: "Scorecard Yahtzee",
    summary: "The boxed Yahtzee: thirteen turns to fill a card",
    note: Some(
        "Type the dice to keep (5 5 2, or none), or a box: full house, 3 of a kind, aces. For short: 1s to 6s, 3k, 4k, fh, ss, ls. With --real-dice, one line can be a whole turn: sixes 18, 4k 25+100 for an extra Yahtzee, or 12346 ss. To mend an earlier box, type fix Ann fours. If somebody has to go, type leave Ann.",
    ),
    examples: &[
        "dice scorecard",
        "dice scorecard --opponent to-win --tutor",
        "dice scorecard --players Ann,Bo,greedy --real-dice",
        "dice odds scorecard",
        "dice odds scorecard --totals",
        "dice odds scorecard --need 250",
        "dice odds scorecard 1 1 6 6 6",
        "dice odds scorecard 2 3 4 4 6 --rolls-left 1 --open sixes,chance --upper 45",
        "dice odds scorecard --open sixes,yahtzee,chance --upper 45 --need 60",
        "dice simulate scorecard --games 10000",
        "dice simulate scorecard --strategy greedy",
        "dice tournament scorecard --players greedy,optimal",
    ],
    accepts: "the dice to keep (5 5 2, or none), a box (such as fives or full house), or card to see the cards",
    seats: 1..=8,
    players: "human",
    levels: &[
        OpponentLevel { name: "Alone", summary: "Play for your highest total", opponent: None },
        OpponentLevel {
            name: "Fair",
            summary: "Thinks only of this turn",
            opponent: Some("greedy"),
        },
        OpponentLevel {
            name: "Strong",
            summary: "Plays for the highest total",
            opponent: Some("optimal"),
        },
        OpponentLevel {
            name: "Strongest",
            summary: "The same, but plays the last six turns to win",
            opponent: Some("to-win"),
        },
    ],
    strategies: &families(strategies::FAMILIES),
    has_card: true,
    has_two_moves: false,
    talks: true,
    high_scores: true,
    rematch: Rematch::AskedUntilClear,
    scale: ValueScale {
        unit: ValueUnit::Count,
        higher_is_better: true,
        costly: 2.0,
        decimals: 4,
        gain_decimals: 1,
        cost_noun: "points",
        gain_noun: "points",
        after_value: "points to come, on average",
        value_axis: "Points to come, on average",
        course_axis: "Total to expect",
        before_moves: "Points still to come, on average, after the best moves",
        glossary: &[
            ("later", "Expect is your total + now + later."),
            ("pace", "Pace for the bonus is three of a face."),
        ],
        footnote: None,
        best_moves: Some(5),
        before_course: |start| {
            format!("Best play averages {start:.1}. The total to expect, move by move:")
        },
        worth: |own, best| format!("an average total of {own:.0}, where best play makes {best:.0}"),
        best_result: "highest total",
    },
};

impl GameSetup for Setup {
    const ABOUT: &About = &ABOUT;
    type State = State;

    fn title(&self) -> String {
        let free = if self.rules().jokers() == Jokers::Free { " (free jokers)" } else { "" };
        format!("{}{free}", ABOUT.title)
    }

    fn explain(&self) -> String {
        let jokers = match self.rules().jokers() {
            Jokers::Forced => {
                "They must go in their own upper box if it is open, or else in a lower box."
            }
            Jokers::Free => "They may go in any open box.",
        };
        format!(
            "Roll five dice. Up to twice, keep any and roll the rest. Then fill one box, with 0 if the dice do not fit.\n\
             Ones to sixes score the sum of that face, and 63 there earns 35 more. Three-kind, four-kind and \
             chance score all five dice. A full house is 25, four in a run 30, five in a run 40, and five alike 50.\n\
             After that 50, five alike earn 100 more. Once the yahtzee box and their own upper box are filled, \
             they also fit the full house and the straights. {jokers}\n\
             Boxes for short: 1s to 6s, 3k, 4k, fh, ss, ls, or their first three letters."
        )
    }

    fn opening(&self, seats: usize) -> Result<State> {
        Ok(State::from(scorecard::Game::new(self.rules().with_seats(seats)?)))
    }
}
