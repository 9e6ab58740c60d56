//! Five-of-a-kind Yahtzee.

mod mistakes;
mod odds;
mod play;
mod scene;
mod simulate;
mod strategies;
mod wire;
mod words;

use std::rc::Rc;

use anyhow::Result;
use clap::{ArgMatches, Args, Command, FromArgMatches};
use serde_json::{Value, json};

use crate::bots::Bots;
use crate::contract::{
    About, Contest, Entrant, Game, Mistake, Move, OPTIMAL, Odds, Position, Rules, Sample, Scale,
    Seats, Simulation, Solutions, Source, Spread,
};
use play::State;
use wire::Setup;

const ABOUT: About = About {
    name: "yahtzee",
    aliases: &[],
    title: "Yahtzee",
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
    seats: 1..=1,
    players: "human",
    levels: &[],
    strategies: &[OPTIMAL, strategies::ALWAYS],
    talks: false,
    rematch: true,
    scale: Scale {
        higher_is_better: false,
        ceiling: None,
        rivalry: false,
        costly: 0.0,
        ties: true,
        spread: Spread::Count,
        factor: 1.0,
        suffix: "",
        decimals: 4,
        gain_decimals: 2,
        cost_noun: "rolls",
        gain_noun: "rolls saved",
        after_value: "rolls to come, on average",
        value_axis: "Rolls to come, on average",
        course_axis: "Turns to expect in all",
        before_moves: "Rolls still to come, on average, if you hold",
        best_moves: None,
        before_course: |start| {
            format!(
                "Best play takes {start:.2} on average. The turns to expect in all, roll by roll:"
            )
        },
        best_result: "fewest turns",
    },
    simulation: Simulation {
        measure_title: "Rolls in a game",
        mean_title: "Mean rolls",
        winners: &[],
        solves_any: true,
    },
};

pub struct Yahtzee;

impl Game for Yahtzee {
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

    fn doing(&self, chosen: &Move) -> String {
        format!("holding {chosen}s")
    }
}

impl Rules for Setup {
    fn fields(&self) -> Value {
        json!(self)
    }

    fn title(&self) -> String {
        ABOUT.title.into()
    }

    fn welcome(&self) -> String {
        "Welcome to Yahtzee!!!".into()
    }

    fn explain(&self) -> String {
        "Get all five dice to show the same number, in as few turns as you can. Each turn, pick a \
         number: the dice that show it stay, and the rest are rolled. You may pick a new number each turn."
            .into()
    }

    fn accepts(&self) -> &'static str {
        "a number from 1 to 6"
    }

    fn opening(&self, _: &Seats) -> Result<Rc<dyn Position>> {
        Ok(Rc::new(State(None)))
    }

    fn odds(&self, flags: &ArgMatches, _: &Bots, solutions: &Solutions) -> Result<Odds> {
        odds::Query::from_arg_matches(flags)?.answer(solutions)
    }

    fn contest(&self, strategies: &[Entrant], _: &Solutions) -> Result<Box<dyn Contest>> {
        Ok(Box::new(simulate::Match::new(&strategies[0])?))
    }

    fn mistakes(
        &self,
        entrant: &Entrant,
        _: Sample,
        solutions: &Solutions,
    ) -> Result<Vec<Mistake>> {
        mistakes::of(entrant, solutions)
    }
}
