//! Pig in words.

use serde_json::{Value, json};

use super::wire::Event;
use crate::contract::{Happening, Name, Seats};
use crate::text::phrases::join;
use crate::ui::chart::{self, Bar};
use crate::ui::look::Tone;
use crate::ui::page::{Line, Page};
use crate::ui::pips;

impl Happening for Event {
    fn json(&self) -> Option<Value> {
        Some(json!(self))
    }

    fn narrate(&self, seats: &Seats, page: &mut Page) {
        match *self {
            Self::Turn { seat, ref scores, goal } => {
                // Time to see how the last turn ended.
                if scores.iter().any(|&score| score > 0) || seat > 0 {
                    page.lines.push(Line::Pause);
                }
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
                if page.look.rich {
                    let bar = |(name, &score): (&Name, &u32)| Bar {
                        label: name.subject.clone(),
                        share: f64::from(score) / f64::from(goal),
                        figure: format!("{score:>0$}/{goal}", goal.to_string().len()),
                    };
                    chart::bars(page, &seats.names.iter().zip(scores).map(bar).collect::<Vec<_>>());
                }
            }
            Self::Roll { seat, face, score, turn_total, lost } => {
                let Name { subject, owner_again, .. } = &seats.names[seat];
                if !seats.players[seat].is_person() {
                    if turn_total > face || lost > 0 {
                        page.say(Tone::Plain, format!("{subject} rolls again."));
                    }
                    page.lines.push(Line::Pause);
                }
                let a = if matches!(face, 8 | 11 | 18 | 80..=89) { "an" } else { "a" };
                let rolled = format!("{subject} rolled {a} {face}");
                let now = format!("{owner_again} score is {}", score + turn_total);
                match face {
                    1 => pips::beside(
                        page,
                        face,
                        Tone::Bad,
                        &format!("{rolled} and lost {lost} points. {now}."),
                    ),
                    _ => pips::beside(
                        page,
                        face,
                        Tone::Plain,
                        &format!("{rolled}. {now} ({turn_total} this turn)."),
                    ),
                }
            }
            Self::Hold { seat, score, .. } => {
                let Name { subject, s, owner_again, .. } = &seats.names[seat];
                page.say(
                    Tone::Plain,
                    format!("{subject} hold{s}. {owner_again} score is {score}."),
                );
            }
            Self::GameOver { winner, ref scores } => {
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
