//! Twenty-one in words. The plain lines keep the wording of the original programming assignment.

use game_twentyone::{Action, Winner};

use super::play::State;
use super::wire::Event;
use crate::contract::Tell;
use crate::players::{Name, Seats};
use crate::text::phrases::count;
use crate::ui::look::Tone;
use crate::ui::page::Page;

impl Tell for State {
    fn question(&self) -> String {
        "\nWould you like to roll the dice?\nEnter Y for yes or N for no:".into()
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
        let Name { subject, has, .. } = &seats.names[0];
        let is_asked = seats.players[0].is_person();
        match *event {
            Event::Roll { dice, total } => {
                if !is_asked {
                    page.say(Tone::Plain, format!("{subject} rolls {} and {}.", dice[0], dice[1]));
                }
                page.say(Tone::Plain, format!("{subject} {has} {total} points."));
            }
            Event::Stand { .. } if is_asked => {}
            Event::Stand { .. } => page.say(Tone::Plain, format!("{subject} stands.")),
            Event::GameOver { player, computer, winner } => {
                page.gap();
                let totals = [
                    format!("The computer had {computer} points."),
                    format!("{subject} had {player} points."),
                ];
                match page.look.board {
                    true => page.say(Tone::Plain, totals.join(" ")),
                    false => page.say(Tone::Plain, format!("------------\n{}", totals.join("\n"))),
                }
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
