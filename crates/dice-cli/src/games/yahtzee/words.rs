//! Yahtzee in the words of its brief.

use std::io;

use super::Yahtzee;
use super::wire::Event;
use crate::game::{About, Narrate};
use crate::text::phrases::{count, join};
use crate::ui::look::Tone;
use crate::ui::pips;
use crate::ui::screen::Screen;

pub const ABOUT: About = About {
    name: "yahtzee",
    aliases: &[],
    title: "Yahtzee",
    summary: "Roll five of a kind in as few turns as you can",
    examples: &[
        "dice yahtzee",
        "dice yahtzee --tutor --seed 42",
        "dice odds yahtzee",
        "dice odds yahtzee 5 5 2 4 1",
        "dice simulate yahtzee --games 1e6",
        "dice simulate yahtzee --strategy always-6",
    ],
};

impl Narrate for Yahtzee {
    const ACCEPTS: &'static str = "a number from 1 to 6";

    fn welcome(&self) -> String {
        "Welcome to Yahtzee!!!".into()
    }

    fn rules(&self) -> String {
        "Get all five dice to show the same number, in as few turns as you can. Each turn, pick a \
         number: the dice that show it stay, and the rest are rolled. You may pick a new number each turn."
            .into()
    }

    fn prompt(&self, screen: &mut Screen) -> io::Result<()> {
        screen.ask("Pick a number to hold (usually the number with the most dice):")
    }

    fn narrate(&self, event: &Event, screen: &mut Screen) -> io::Result<()> {
        match *event {
            Event::Roll { dice, held, turns } => {
                screen.say(
                    Tone::Plain,
                    if turns == 1 { "Here is your first roll:" } else { "Here is your roll:" },
                )?;
                pips::draw(screen, &dice, &held)?;
                screen.say(Tone::Plain, &join(dice, " "))
            }
            Event::GameOver { face, turns } => {
                let turns = count(turns, "turn");
                screen.say(
                    Tone::Good,
                    &format!("You got a yahtzee!! with the number {face}, in {turns}"),
                )
            }
        }
    }
}
