//! Pig in words. Its lines come from its crate.

use dice_core::console::Occasion;
use game_pig::{Action, Game, View, remarks, words};

use super::wire::Event;
use crate::contract::{Narrate, Seats};
use crate::plumbing::look::Tone;
use crate::plumbing::page::Page;
use crate::plumbing::phrases::listed;

impl Narrate for Game {
    fn welcome(&self) -> String {
        words::welcome(self.rules())
    }

    fn question(&self) -> String {
        words::QUESTION.into()
    }

    fn describe(&self) -> String {
        let View { score, opponent_score, turn_total, .. } = self.view();
        format!("At {score} to {opponent_score}, with {turn_total} this turn")
    }

    /// Describes the position with every seat's score, starting from the mover's, in the order of
    /// play.
    fn describe_in_review(&self) -> String {
        let View { seat, score, turn_total, .. } = self.view();
        let others = listed(self.scores()[seat + 1..].iter().chain(&self.scores()[..seat]), "and");
        format!("At {score} to {others}, with {turn_total} this turn")
    }

    fn label(action: Action) -> String {
        if action == Action::Roll { "Roll again" } else { "Hold" }.into()
    }

    fn moment(&self, event: &Event, seats: &Seats) -> Option<String> {
        match *event {
            Event::Roll { seat, lost: lost @ 1.., .. } => {
                Some(format!("{} lost {lost}", seats.names[seat].subject))
            }
            Event::Roll { seat, face: 1, .. } => {
                Some(format!("{} rolled a 1", seats.names[seat].subject))
            }
            Event::GameOver { .. } => Some("PIG!".into()),
            _ => None,
        }
    }

    fn short(&self, action: Action) -> String {
        action.to_string()[..1].into()
    }

    fn occasion(&self, event: &Event) -> Option<&'static Occasion> {
        let (Event::Roll { made, .. } | Event::Hold { made, .. }) = event else { return None };
        remarks::occasion(made.before, made.event)
    }

    fn narrate(&self, event: &Event, seats: &Seats, page: &mut Page) {
        match *event {
            Event::Turn { .. } => {
                page.gap();
                page.say(Tone::Strong, words::turn(self, &seats.names));
            }
            Event::Roll { seat, face, made, .. } => {
                let is_unseen_choice =
                    !seats.players[seat].is_person() && made.before.turn_total > 0;
                if is_unseen_choice && !page.look.board {
                    page.say(Tone::Plain, words::rolls_again(&seats.names[seat]));
                }
                let tone = if face == 1 { Tone::Bad } else { Tone::Plain };
                page.say(tone, words::event(made.before, made.event, &seats.names[seat]));
            }
            Event::Hold { seat, made, .. } => {
                page.say(Tone::Plain, words::event(made.before, made.event, &seats.names[seat]));
            }
            Event::GameOver { winner, .. } => {
                let tone =
                    if seats.players[winner].is_person() { Tone::Good } else { Tone::Strong };
                page.say(tone, words::ending(self, &seats.names).unwrap_or_default());
            }
        }
    }
}
