//! Dice 21.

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
    About, CHANCE, Contest, Entrant, Game, Mistake, Move, OPTIMAL, Odds, Position, Rules, Sample,
    Scale, Seats, Simulation, Solutions, Source,
};
use play::State;
use wire::Setup;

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
    seats: 1..=1,
    players: "human",
    levels: &[],
    strategies: &[OPTIMAL, strategies::STAND_AT],
    talks: false,
    rematch: false,
    scale: Scale {
        after_value: "(wins, plus half of no winner)",
        value_axis: "Wins, plus half of no winner",
        course_axis: "Wins, plus half of no winner",
        before_moves: "Your chance of winning, with no winner as half a win, if you",
        best_result: "highest winning total",
        ..CHANCE
    },
    simulation: Simulation {
        measure_title: "The player's final total",
        mean_title: "Wins, plus half of the games that nobody wins",
        winners: &["Player", "Computer"],
        solves_any: true,
    },
};

pub struct TwentyOne;

impl Game for TwentyOne {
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
        if *chosen == Move::of(game_twentyone::Action::Roll) { "y" } else { "n" }.into()
    }
}

impl Rules for Setup {
    fn fields(&self) -> Value {
        json!(self)
    }

    fn title(&self) -> String {
        let early = if self.roll_before_asking { " (rolling before asking)" } else { "" };
        format!("{}{early}", ABOUT.title)
    }

    fn welcome(&self) -> String {
        "Let's play a game of 21!".into()
    }

    fn explain(&self) -> String {
        let last = if self.roll_before_asking { ", and once more when you stand" } else { "" };
        format!(
            "Each round adds two dice to your total. The computer rolls in secret whenever you do{last}. \
             The game ends when you stand or pass 21, and the higher total of at most 21 wins."
        )
    }

    fn accepts(&self) -> &'static str {
        "Y to roll or N to stand"
    }

    fn opening(&self, _: &Seats) -> Result<Rc<dyn Position>> {
        Ok(Rc::new(State { setup: *self, game: game_twentyone::Game::new(self.rules()) }))
    }

    fn odds(&self, flags: &ArgMatches, _: &Bots, solutions: &Solutions) -> Result<Odds> {
        odds::Query::from_arg_matches(flags)?.answer(*self, solutions)
    }

    fn contest(&self, strategies: &[Entrant], solutions: &Solutions) -> Result<Box<dyn Contest>> {
        Ok(Box::new(simulate::Match::new(&strategies[0], *self, solutions)?))
    }

    fn mistakes(
        &self,
        entrant: &Entrant,
        _: Sample,
        solutions: &Solutions,
    ) -> Result<Vec<Mistake>> {
        mistakes::of(entrant, *self, solutions)
    }
}
