//! Five of a kind in words. The lines of the basic dialogue come from the game's crate.

use game_yahtzee::{Action, words};

use super::play::State;
use super::wire::Event;
use crate::contract::{Narrate, Seats};
use crate::plumbing::look::Tone;
use crate::plumbing::page::Page;

impl Narrate for State {
    fn welcome(&self) -> String {
        words::WELCOME.into()
    }

    fn question(&self) -> String {
        words::QUESTION.into()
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

    fn gerund(action: Action) -> String {
        format!("holding {action}s")
    }

    fn narrate(&self, event: &Event, seats: &Seats, page: &mut Page) {
        let name = &seats.names[0];
        let Some(game) = &self.0 else { return };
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
                words::roll(game, name).lines().for_each(|line| page.say(Tone::Plain, line));
            }
            Event::GameOver { turns, .. } => {
                let Some(face) = game.yahtzee() else { return };
                page.say(Tone::Good, words::ending(face, turns, name));
            }
        }
    }
}
