//! Pig in words.

use game_pig::{Action, Game, View};

use super::remarks;
use super::wire::Event;
use crate::contract::{Occasion, Tell};
use crate::players::{Name, Seats};
use crate::text::phrases::join;
use crate::ui::look::Tone;
use crate::ui::page::Page;

impl Tell for Game {
    fn question(&self) -> String {
        "Hold or roll again? (h/r)".into()
    }

    fn describe(&self) -> String {
        let View { score, opponent_score, turn_total, .. } = self.view();
        format!("At {score} to {opponent_score}, with {turn_total} this turn")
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
        remarks::occasion(event, self)
    }

    fn narrate(&self, event: &Event, seats: &Seats, page: &mut Page) {
        match *event {
            Event::Turn { seat, ref scores } => {
                let Name { owner, again, has, .. } = &seats.names[seat];
                let standing = |other: usize| {
                    let Name { within, has, .. } = &seats.names[other];
                    format!("{within} {has} {}", scores[other])
                };
                let others = join(seats.others(seat).map(standing), "; ");
                page.gap();
                page.say(
                    Tone::Strong,
                    format!("{owner} turn. {again} {has} {} points; {others}.", scores[seat]),
                );
            }
            Event::Roll { seat, face, score, turn_total, lost } => {
                let Name { subject, owner_again, .. } = &seats.names[seat];
                if !seats.players[seat].is_person()
                    && !page.look.board
                    && (turn_total > face || lost > 0)
                {
                    page.say(Tone::Plain, format!("{subject} rolls again."));
                }
                let a = if matches!(face, 8 | 11 | 18 | 80..=89) { "an" } else { "a" };
                let rolled = format!("{subject} rolled {a} {face}");
                let now = format!("{owner_again} score is {}", score + turn_total);
                if face > 1 {
                    page.say(Tone::Plain, format!("{rolled}. {now} ({turn_total} this turn)."));
                } else if lost == 0 && page.look.rich {
                    page.say(Tone::Bad, format!("{rolled}, and the turn is over. {now}."));
                } else {
                    page.say(Tone::Bad, format!("{rolled} and lost {lost} points. {now}."));
                }
            }
            Event::Hold { seat, score, .. } => {
                let Name { subject, s, owner_again, .. } = &seats.names[seat];
                page.say(
                    Tone::Plain,
                    format!("{subject} hold{s}. {owner_again} score is {score}."),
                );
            }
            Event::GameOver { winner, ref scores } => {
                let Name { subject, s, .. } = &seats.names[winner];
                let others = join(seats.others(winner).map(|other| scores[other]), " to ");
                let tone =
                    if seats.players[winner].is_person() { Tone::Good } else { Tone::Strong };
                page.say(
                    tone,
                    format!(
                        "{subject} shout{s} \"PIG!\" and win{s}, {} to {others}.",
                        scores[winner]
                    ),
                );
            }
        }
    }
}
