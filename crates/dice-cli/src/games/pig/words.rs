//! Pig in words.

use std::io;

use game_pig::Rules;

use super::Pig;
use super::names::Name;
use super::wire::Event;
use crate::game::{About, Narrate};
use crate::text::phrases::{count, join};
use crate::ui::chart::{self, Bar};
use crate::ui::look::Tone;
use crate::ui::pips;
use crate::ui::screen::Screen;

pub const ABOUT: About = About {
    name: "pig",
    aliases: &[],
    title: "Pig",
    summary: "Race to 100; a 1 loses your turn's points",
    examples: &[
        "dice pig",
        "dice pig --opponent optimal --manners kind --tutor",
        "dice pig --players human:Ann,human:Bo,hold-at-20 --goal 50",
        "dice odds pig",
        "dice odds pig --score 41 --opponent-score 49 --turn-total 22",
        "dice odds pig --opponent hold-at-20 --csv",
        "dice simulate pig --players hold-at-20,hold-at-25",
        "dice simulate pig --players hold-at-15..30,hold-at-20",
    ],
};

pub fn title(rules: Rules) -> String {
    let die =
        if rules.sides() == 6 { String::new() } else { format!(" with a d{}", rules.sides()) };
    format!("Pig to {}{die}", rules.goal())
}

impl Narrate for Pig {
    const ACCEPTS: &'static str = "h to hold or r to roll again";

    fn welcome(&self) -> String {
        let goal = self.rules.goal();
        format!(
            "Welcome to PIG! The first to {goal} point{} wins.",
            if goal == 1 { "" } else { "s" }
        )
    }

    fn rules(&self) -> String {
        format!(
            "Roll the die as often as you dare, adding up the points. Hold to keep them and end your turn. \
             A 1 ends your turn too, and loses that turn's points. The first to reach {} wins.",
            count(self.rules.goal(), "point")
        )
    }

    fn prompt(&self, screen: &mut Screen) -> io::Result<()> {
        screen.ask("Hold or roll again? (h/r)")
    }

    fn narrate(&self, event: &Event, screen: &mut Screen) -> io::Result<()> {
        match *event {
            Event::Turn { seat, ref scores } => self.turn(seat, scores, screen),
            Event::Roll { seat, face, score, turn_total, lost } => {
                let Name { subject, owner_again, .. } = &self.names[seat];
                if self.bot(seat).is_some() {
                    if turn_total > face || lost > 0 {
                        screen.say(Tone::Plain, &format!("{subject} rolls again."))?;
                    }
                    screen.pause();
                }
                let a = if matches!(face, 8 | 11 | 18 | 80..=89) { "an" } else { "a" };
                let (rolled, now) = (
                    format!("{subject} rolled {a} {face}"),
                    format!("{owner_again} score is {}", score + turn_total),
                );
                match face {
                    1 => pips::beside(
                        screen,
                        face,
                        Tone::Bad,
                        &format!("{rolled} and lost {lost} points. {now}."),
                    ),
                    _ => pips::beside(
                        screen,
                        face,
                        Tone::Plain,
                        &format!("{rolled}. {now} ({turn_total} this turn)."),
                    ),
                }
            }
            Event::Hold { seat, score, .. } => {
                let Name { subject, s, owner_again, .. } = &self.names[seat];
                screen.say(
                    Tone::Plain,
                    &format!("{subject} hold{s}. {owner_again} score is {score}."),
                )
            }
            Event::Remark { seat, text } => {
                screen.say(Tone::Aside, &format!("{} says, \"{text}\"", self.names[seat].subject))
            }
            Event::GameOver { winner, ref scores } => {
                let Name { subject, s, .. } = &self.names[winner];
                let others = join(others(winner, scores).map(|(_, score)| score), " to ");
                let tone = if self.bot(winner).is_some() { Tone::Strong } else { Tone::Good };
                screen.say(
                    tone,
                    &format!(
                        "{subject} shout{s} \"PIG!\" and win{s}, {} to {others}.",
                        scores[winner]
                    ),
                )
            }
        }
    }
}

impl Pig {
    fn turn(&self, seat: usize, scores: &[u32], screen: &mut Screen) -> io::Result<()> {
        // Time to see how the last turn ended.
        if scores.iter().any(|&score| score > 0) || seat > 0 {
            screen.pause();
        }
        let Name { owner, again, has, .. } = &self.names[seat];
        let standing = |(other, score): (usize, u32)| {
            format!("{} {} {score}", self.names[other].within, self.names[other].has)
        };
        let others = join(others(seat, scores).map(standing), "; ");
        screen.gap()?;
        screen.say(
            Tone::Strong,
            &format!("{owner} turn. {again} {has} {} points; {others}.", scores[seat]),
        )?;
        if !screen.look.rich {
            return Ok(());
        }
        let goal = self.rules.goal();
        let bar = |(name, &score): (&Name, &u32)| Bar {
            label: name.subject.clone(),
            share: f64::from(score) / f64::from(goal),
            figure: format!("{score:>0$}/{goal}", goal.to_string().len()),
        };
        chart::bars(screen, &self.names.iter().zip(scores).map(bar).collect::<Vec<_>>())
    }
}

/// Every seat but `seat`, with its score.
fn others(seat: usize, scores: &[u32]) -> impl Iterator<Item = (usize, u32)> {
    scores.iter().copied().enumerate().filter(move |other| other.0 != seat)
}
