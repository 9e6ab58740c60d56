//! Twenty-one in words. The lines of the basic dialogue come from the game's crate.

use game_twentyone::{Action, Winner, words};

use super::play::State;
use super::wire::Event;
use crate::contract::{Narrate, Seats};
use crate::plumbing::look::Tone;
use crate::plumbing::page::Page;
use crate::plumbing::phrases::count;

impl Narrate for State {
    fn welcome(&self) -> String {
        words::WELCOME.into()
    }

    fn question(&self) -> String {
        words::QUESTION.into()
    }

    fn describe(&self) -> String {
        let view = self.game.view();
        format!("With {} points after {}", view.total(), count(view.rounds(), "round"))
    }

    fn label(action: Action) -> String {
        if action == Action::Roll { "Yes, roll" } else { "No, stand" }.into()
    }

    fn moment(&self, event: &Event, _: &Seats) -> Option<String> {
        let Event::GameOver { computer, .. } = event else { return None };
        Some(format!("The computer turns over {computer}"))
    }

    fn short(&self, action: Action) -> String {
        if action == Action::Roll { "y" } else { "n" }.into()
    }

    fn narrate(&self, event: &Event, seats: &Seats, page: &mut Page) {
        let name = &seats.names[0];
        let subject = &name.subject;
        let is_asked = seats.players[0].is_person();
        match *event {
            Event::Roll { dice, total } => {
                if !is_asked {
                    page.say(Tone::Plain, format!("{subject} rolls {} and {}.", dice[0], dice[1]));
                }
                page.say(Tone::Plain, words::total(total, name));
            }
            Event::Stand { .. } if is_asked => {}
            Event::Stand { .. } => page.say(Tone::Plain, format!("{subject} stands.")),
            Event::GameOver { .. } => {
                let Some(outcome) = self.game.outcome() else { return };
                page.gap();
                let totals = words::totals(outcome, name);
                match page.look.board {
                    true => page.say(Tone::Plain, totals.join(" ")),
                    false => page.say(Tone::Plain, [words::DIVIDER, &totals.join("\n")].join("\n")),
                }
                let tone = match outcome.winner {
                    Some(Winner::Player) => Tone::Good,
                    None if outcome.player <= 21 => Tone::Strong,
                    _ => Tone::Bad,
                };
                page.say(tone, words::verdict(outcome, name));
                page.say(Tone::Plain, words::GAME_OVER);
            }
        }
    }
}
