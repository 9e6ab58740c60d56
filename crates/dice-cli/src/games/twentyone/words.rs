//! Twenty-one in the words of its brief.

use game_twentyone::Winner;
use serde_json::{Value, json};

use super::wire::Event;
use crate::contract::{Happening, Name, Seats};
use crate::ui::look::Tone;
use crate::ui::page::Page;

impl Happening for Event {
    fn json(&self) -> Option<Value> {
        Some(json!(self))
    }

    fn narrate(&self, seats: &Seats, page: &mut Page) {
        let Name { subject, has, .. } = &seats.names[0];
        let is_asked = seats.players[0].is_person();
        match *self {
            Self::Roll { dice, total } => {
                if !is_asked {
                    page.say(Tone::Plain, format!("{subject} rolls {} and {}.", dice[0], dice[1]));
                }
                page.say(Tone::Plain, format!("{subject} {has} {total} points."));
            }
            Self::Stand { .. } if is_asked => {}
            Self::Stand { .. } => page.say(Tone::Plain, format!("{subject} stands.")),
            Self::GameOver { player, computer, winner } => {
                page.gap();
                page.say(Tone::Plain, format!("------------\nThe computer had {computer} points.\n{subject} had {player} points."));
                match winner {
                    Some(Winner::Player) => {
                        page.say(Tone::Good, format!("Congratulations! {subject} won!"))
                    }
                    None if player <= 21 => page.say(Tone::Strong, "It's a tie. Nobody wins."),
                    _ => page.say(Tone::Bad, "Better luck next time."),
                }
                page.say(Tone::Plain, "Game Over");
            }
        }
    }
}
