//! Twenty-one in the words of its brief.

use std::io;

use game_twentyone::Winner;

use super::TwentyOne;
use super::wire::{Event, Setup};
use crate::game::{About, Narrate};
use crate::ui::look::Tone;
use crate::ui::pips;
use crate::ui::screen::Screen;

pub const ABOUT: About = About {
    name: "twentyone",
    aliases: &["21", "twenty-one"],
    title: "Twenty-one",
    summary: "Beat the computer's hidden total without passing 21",
    examples: &[
        "dice twentyone",
        "dice twentyone --roll-before-asking --tutor",
        "dice odds twentyone",
        "dice odds twentyone --rounds 2 --total 14",
        "dice simulate twentyone",
        "dice simulate twentyone --strategy stand-at-12..19",
    ],
};

pub fn title(setup: &Setup) -> String {
    format!("Twenty-one{}", if setup.roll_before_asking { " (rolling before asking)" } else { "" })
}

impl Narrate for TwentyOne {
    const ACCEPTS: &'static str = "Y to roll or N to stand";

    fn welcome(&self) -> String {
        "Let's play a game of 21!".into()
    }

    fn rules(&self) -> String {
        let last =
            if self.setup.roll_before_asking { ", and once more when you stand" } else { "" };
        format!(
            "Each round adds two dice to your total. The computer rolls in secret whenever you do{last}. \
             The game ends when you stand or pass 21, and the higher total of at most 21 wins."
        )
    }

    fn prompt(&self, screen: &mut Screen) -> io::Result<()> {
        screen.gap()?;
        screen.ask("Would you like to roll the dice?\nEnter Y for yes or N for no:")
    }

    fn narrate(&self, event: &Event, screen: &mut Screen) -> io::Result<()> {
        match *event {
            Event::Roll { dice, total } => {
                pips::draw(screen, &dice, &[])?;
                screen.say(Tone::Plain, &format!("You have {total} points."))
            }
            Event::Stand { .. } => Ok(()),
            Event::GameOver { player, computer, winner } => {
                screen.gap()?;
                screen.say(Tone::Plain, &format!("------------\nThe computer had {computer} points.\nYou had {player} points."))?;
                match winner {
                    Some(Winner::Player) => screen.say(Tone::Good, "Congratulations! You won!")?,
                    None if player <= 21 => screen.say(Tone::Strong, "It's a tie. Nobody wins.")?,
                    _ => screen.say(Tone::Bad, "Better luck next time.")?,
                }
                screen.say(Tone::Plain, "Game Over")
            }
        }
    }
}
