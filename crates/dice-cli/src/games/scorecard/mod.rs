//! Yahtzee with a scorecard.

mod mistakes;
mod odds;
mod play;
mod remarks;
mod scene;
mod simulate;
mod strategies;
mod typed;
mod wire;
mod words;

use std::rc::Rc;

use anyhow::Result;
use clap::{ArgMatches, Args, Command, FromArgMatches};
use game_yahtzee::scorecard::{self, Action, Jokers, Keep};
use serde_json::{Value, json};

use crate::bots::Bots;
use crate::contract::{
    About, Contest, Entrant, Game, Level, Mistake, Move, OPTIMAL, Odds, Position, Rules, Sample,
    Scale, Seats, Simulation, Solutions, Source, Spread,
};
use crate::text::phrases::join;
use play::State;
use wire::Setup;

const ABOUT: About = About {
    name: "scorecard",
    aliases: &[],
    title: "Scorecard",
    summary: "The boxed Yahtzee: thirteen turns to fill a card",
    note: Some(
        "Type the dice to keep (5 5 2, or none), or a box: full house, 3 of a kind, aces. For short: 1s to 6s, 3k, 4k, fh, ss, ls.",
    ),
    examples: &[
        "dice scorecard",
        "dice scorecard --opponent optimal --tutor",
        "dice scorecard --players Ann,Bo,greedy --real-dice",
        "dice odds scorecard",
        "dice odds scorecard 1 1 6 6 6",
        "dice odds scorecard 2 3 4 4 6 --rolls-left 1 --open sixes,chance --upper 45",
        "dice simulate scorecard --games 10000",
        "dice simulate scorecard --strategy greedy",
        "dice tournament scorecard --players greedy,optimal",
    ],
    seats: 1..=8,
    players: "human",
    levels: &[
        Level { name: "Alone", summary: "Play for your highest total", players: "human" },
        Level {
            name: "Fair",
            summary: "Takes the most points each turn (greedy)",
            players: "human,greedy",
        },
        Level {
            name: "Perfect",
            summary: "Never makes a mistake (optimal)",
            players: "human,optimal",
        },
    ],
    strategies: &[strategies::GREEDY, OPTIMAL],
    talks: true,
    rematch: true,
    scale: Scale {
        higher_is_better: true,
        ceiling: None,
        rivalry: false,
        costly: 2.0,
        ties: true,
        spread: Spread::Count,
        factor: 1.0,
        suffix: "",
        decimals: 4,
        gain_decimals: 1,
        cost_noun: "points",
        gain_noun: "points",
        after_value: "points to come, on average",
        value_axis: "Points to come, on average",
        course_axis: "Total to expect",
        before_moves: "Points still to come, on average, after the best moves",
        best_moves: Some(5),
        before_course: |start| {
            format!("Best play averages {start:.1}. The total to expect, move by move:")
        },
        best_result: "highest total",
    },
    simulation: Simulation {
        measure_title: "The final total",
        mean_title: "Mean total",
        winners: &[],
        solves_any: false,
    },
};

pub struct Scorecard;

impl Game for Scorecard {
    fn about(&self) -> &'static About {
        &ABOUT
    }

    fn rule_flags(&self, command: Command) -> Command {
        Setup::augment_args(command)
    }

    fn position_flags(&self, command: Command) -> Command {
        odds::Query::augment_args(command)
    }

    fn rules(&self, source: Source) -> Result<Box<dyn Rules>> {
        Ok(Box::new(source.read::<Setup>()?))
    }

    fn short(&self, chosen: &Move) -> String {
        chosen.name().trim_start_matches("keep ").into()
    }

    fn doing(&self, chosen: &Move) -> String {
        match chosen.action() {
            Ok(Action::Keep(Keep::NONE)) => "rolling all five".into(),
            Ok(Action::Keep(keep)) => format!("keeping {}", join(keep.faces(), " ")),
            _ => format!("filling {chosen}"),
        }
    }
}

impl Rules for Setup {
    fn fields(&self) -> Value {
        json!(self)
    }

    fn title(&self) -> String {
        let free = if self.rules().jokers() == Jokers::Free { " (free jokers)" } else { "" };
        format!("Scorecard Yahtzee{free}")
    }

    fn welcome(&self) -> String {
        "Welcome to Scorecard Yahtzee! Fill thirteen boxes, one a turn.".into()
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

    fn accepts(&self) -> &'static str {
        "the dice to keep (5 5 2, or none), a box (such as fives or full house), or card to see the cards"
    }

    fn opening(&self, seats: &Seats) -> Result<Rc<dyn Position>> {
        let game = scorecard::Game::new(self.rules().with_seats(seats.count())?);
        Ok(Rc::new(State::from(game)))
    }

    fn odds(&self, flags: &ArgMatches, _: &Bots, solutions: &Solutions) -> Result<Odds> {
        odds::Query::from_arg_matches(flags)?.answer(self.rules(), solutions)
    }

    fn contest(&self, strategies: &[Entrant], solutions: &Solutions) -> Result<Box<dyn Contest>> {
        Ok(Box::new(simulate::Match::new(&strategies[0], self.rules(), solutions)?))
    }

    fn mistakes(
        &self,
        entrant: &Entrant,
        sample: Sample,
        solutions: &Solutions,
    ) -> Result<Vec<Mistake>> {
        mistakes::of(entrant, self.rules(), sample, solutions)
    }
}
