//! Five of a kind in words. The plain lines keep the wording of the original programming assignment.

use game_yahtzee::Action;

use super::play::State;
use super::wire::Event;
use crate::contract::Tell;
use crate::players::Seats;
use crate::text::phrases::{count, join};
use crate::ui::look::Tone;
use crate::ui::page::Page;

impl Tell for State {
    fn question(&self) -> String {
        "Pick a number to hold (usually the number with the most dice):".into()
    }

    fn describe(&self) -> String {
        self.0.map_or("At the start".into(), |game| format!("With {}", game.hand()))
    }

    fn label(action: Action) -> String {
        format!("Hold {action}s")
    }

    fn moment(&self, event: &Event, _: &Seats) -> Option<String> {
        matches!(event, Event::GameOver { .. }).then(|| "YAHTZEE!".into())
    }

    fn doing(action: Action) -> String {
        format!("holding {action}s")
    }

    fn narrate(&self, event: &Event, seats: &Seats, page: &mut Page) {
        let name = &seats.names[0];
        match *event {
            Event::Roll { dice, held, turns } => {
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
            Event::GameOver { face, turns } => {
                let turns = count(turns, "turn");
                page.say(
                    Tone::Good,
                    format!("{} got a yahtzee!! with the number {face}, in {turns}", name.subject),
                );
            }
        }
    }
}
