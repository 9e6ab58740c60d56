//! Yahtzee in the words of its brief.

use serde_json::{Value, json};

use super::wire::Event;
use crate::contract::{Happening, Seats};
use crate::text::phrases::{count, join};
use crate::ui::look::Tone;
use crate::ui::page::Page;

impl Happening for Event {
    fn json(&self) -> Option<Value> {
        Some(json!(self))
    }

    fn narrate(&self, seats: &Seats, page: &mut Page) {
        let name = &seats.names[0];
        match *self {
            Self::Roll { dice, held, turns } => {
                if turns > 1 && !seats.players[0].is_person() {
                    let face = dice
                        .iter()
                        .zip(held)
                        .find(|die| die.1)
                        .map(|die| format!("the {}s", die.0));
                    page.say(
                        Tone::Plain,
                        format!("{} holds {}.", name.subject, face.unwrap_or("nothing".into())),
                    );
                }
                let whose = if name.is_you() { "your" } else { &name.owner };
                page.say(
                    Tone::Plain,
                    format!("Here is {whose} {}roll:", if turns == 1 { "first " } else { "" }),
                );
                page.say(Tone::Plain, join(dice, " "));
            }
            Self::GameOver { face, turns } => {
                let turns = count(turns, "turn");
                page.say(
                    Tone::Good,
                    format!("{} got a yahtzee!! with the number {face}, in {turns}", name.subject),
                );
            }
        }
    }
}
