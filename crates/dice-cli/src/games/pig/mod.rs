//! Pig.

mod asked;
mod mistakes;
mod odds;
mod play;
mod remarks;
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
    About, CHANCE, Contest, Entrant, Game, Level, Mistake, Move, Odds, Player, Position, Rules,
    Sample, Seats, Simulation, Solutions, Source,
};
use crate::text::phrases::count;
use wire::Setup;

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
    ],
    seats: 2..=8,
    players: "human,coin",
    levels: &[
        Level { name: "Easy", summary: "Flips a coin (coin)", players: "human,coin" },
        Level {
            name: "Fair",
            summary: "Holds at 20 points (hold-at-20)",
            players: "human,hold-at-20",
        },
        Level {
            name: "Perfect",
            summary: "Never makes a mistake (optimal)",
            players: "human,optimal",
        },
    ],
    strategies: &strategies::FAMILIES,
    talks: true,
    rematch: true,
    scale: CHANCE,
    simulation: Simulation {
        measure_title: "Turns in a game, of all seats",
        mean_title: "The first seat's share of wins",
        winners: &[],
        solves_any: true,
    },
};

pub struct Pig;

impl Game for Pig {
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
        chosen.name()[..1].into()
    }
}

impl Rules for Setup {
    fn fields(&self) -> Value {
        json!(self)
    }

    fn title(&self) -> String {
        let die = if self.sides == 6 { String::new() } else { format!(" with a d{}", self.sides) };
        format!("Pig to {}{die}", self.goal)
    }

    fn welcome(&self) -> String {
        let goal = self.goal;
        format!(
            "Welcome to PIG! The first to {goal} point{} wins.",
            if goal == 1 { "" } else { "s" }
        )
    }

    fn explain(&self) -> String {
        format!(
            "Roll the die as often as you dare, adding up the points. Hold to keep them and end your turn. \
             A 1 ends your turn too, and loses that turn's points. The first to reach {} wins.",
            count(self.goal, "point")
        )
    }

    fn accepts(&self) -> &'static str {
        "h to hold or r to roll again"
    }

    fn sides(&self) -> u32 {
        self.sides
    }

    fn opening(&self, seats: &Seats) -> Result<Rc<dyn Position>> {
        let rules = self.rules(seats.count())?;
        seats
            .players
            .iter()
            .filter_map(Player::stock)
            .try_for_each(|stock| strategies::check(stock, rules))?;
        Ok(Rc::new(game_pig::Game::new(rules)))
    }

    fn odds(&self, flags: &ArgMatches, bots: &Bots, solutions: &Solutions) -> Result<Odds> {
        odds::Query::from_arg_matches(flags)?.answer(self.rules(2)?, bots, solutions)
    }

    fn contest(&self, strategies: &[Entrant], solutions: &Solutions) -> Result<Box<dyn Contest>> {
        Ok(Box::new(simulate::Match::new(self.rules(strategies.len())?, strategies, solutions)?))
    }

    fn admit(&self, entrant: &Entrant) -> Result<()> {
        if let Entrant::Bot(_) = entrant { asked::check_size(self.rules(2)?) } else { Ok(()) }
    }

    fn mistakes(
        &self,
        entrant: &Entrant,
        _: Sample,
        solutions: &Solutions,
    ) -> Result<Vec<Mistake>> {
        mistakes::of(entrant, self.rules(2)?, solutions)
    }
}
