//! Yahtzee in the words of its brief.

use serde_json::{Value, json};

use super::wire::Event;
use crate::contract::{Happening, Seats};
use crate::text::phrases::{count, join};
use crate::ui::look::Tone;
use crate::ui::page::Page;
use crate::ui::pips;

impl Happening for Event {
    fn json(&self) -> Value {
        json!(self)
    }

    fn narrate(&self, _: &Seats, page: &mut Page) {
        match *self {
            Self::Roll { dice, held, turns } => {
                page.say(
                    Tone::Plain,
                    if turns == 1 { "Here is your first roll:" } else { "Here is your roll:" },
                );
                pips::draw(page, &dice, &held);
                page.say(Tone::Plain, join(dice, " "));
            }
            Self::GameOver { face, turns } => {
                let turns = count(turns, "turn");
                page.say(
                    Tone::Good,
                    format!("You got a yahtzee!! with the number {face}, in {turns}"),
                );
            }
        }
    }
}
