//! Twenty-one in the words of its brief.

use game_twentyone::Winner;
use serde_json::{Value, json};

use super::wire::Event;
use crate::contract::{Happening, Seats};
use crate::ui::look::Tone;
use crate::ui::page::Page;
use crate::ui::pips;

impl Happening for Event {
    fn json(&self) -> Value {
        json!(self)
    }

    fn narrate(&self, _: &Seats, page: &mut Page) {
        match *self {
            Self::Roll { dice, total } => {
                pips::draw(page, &dice, &[]);
                page.say(Tone::Plain, format!("You have {total} points."));
            }
            Self::Stand { .. } => {}
            Self::GameOver { player, computer, winner } => {
                page.gap();
                page.say(Tone::Plain, format!("------------\nThe computer had {computer} points.\nYou had {player} points."));
                match winner {
                    Some(Winner::Player) => page.say(Tone::Good, "Congratulations! You won!"),
                    None if player <= 21 => page.say(Tone::Strong, "It's a tie. Nobody wins."),
                    _ => page.say(Tone::Bad, "Better luck next time."),
                }
                page.say(Tone::Plain, "Game Over");
            }
        }
    }
}
