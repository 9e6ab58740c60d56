//! The pages of a review: for each person a summary, and then their costliest moves. A
//! costly one is first put as a puzzle.

use std::rc::Rc;

use anyhow::Result;

use super::coach::{self, Rows};
use super::controls::Controls;
use super::picture::{Commentary, Heading, Picture};
use super::screens::{MistakePage, ReviewPage, TextPage, Tour};
use super::screens::{Playing, Puzzle};
use super::widgets::panel::Coach;
use crate::console::look::{Look, Tone};
use crate::console::page::{Line, Page};
use crate::contract::JudgedCost;
use crate::contract::Position;
use crate::contract::{Advice, Scale, Verdict};
use crate::history::luck::{Decision, Detail, Review};
use crate::history::review::text as review;
use crate::sitting::driver::Sitting;

/// The most moves that are shown of one person.
const MOST_MISTAKES: usize = 5;
/// Two costs this close differ only by rounding.
const TIED: f64 = 1e-10;

/// The review of the game that has just ended.
pub fn of(sitting: &Sitting, look: Look) -> Result<Tour> {
    let seats = &sitting.table.seats;
    let scale = &sitting.table.about().scale;
    let people = seats.people();
    let reviews = people.map(|seat| Ok((seat, Review::of(sitting, seat, Detail::Decisions)?)));
    let reviews = reviews.collect::<Result<Vec<_>>>()?;
    let slip_count = |review: &Review| review.slips(scale).len().min(MOST_MISTAKES);
    let count: usize = reviews.iter().map(|(_, review)| 1 + slip_count(review)).sum();
    let mut titles = (1..).map(|number| format!("Review, {number} of {count}"));
    let mut title = || titles.next().unwrap_or_default();
    let mut pages = Vec::new();
    for (seat, review) in &reviews {
        pages.push(ReviewPage::Summary(TextPage::new(&title(), summary(sitting, review, look))));
        for decision in review.slips(scale).into_iter().take(MOST_MISTAKES) {
            let advice = sitting.steps()[decision.step].before.advice(seats, sitting.solutions)?;
            let slip = Slip { sitting, seat: *seat, decision, advice, title: title() };
            if decision.verdict.is_costly(scale) {
                pages.push(ReviewPage::Puzzle(Box::new(slip.puzzle())));
            }
            pages.push(ReviewPage::Mistake(Box::new(slip.explained()?)));
        }
    }
    Ok(Tour::new(pages))
}

fn summary(sitting: &Sitting, review: &Review, look: Look) -> Vec<Line> {
    let game = sitting.table.rules.game;
    let mut page = Page::new(look);
    review::draw_result(&mut page, game, sitting.games, review);
    let had_endgame = review.decisions.iter().any(|made| made.verdict.chance_cost.is_some());
    let early = if had_endgame {
        "The costliest move for points, before the endgame:"
    } else {
        "The costliest move:"
    };
    let late = "The costliest move for winning, in the endgame:";
    for (heading, slip) in
        [(early, review.worst_before_endgame()), (late, review.worst_in_endgame())]
    {
        if let Some(slip) = slip {
            page.prose(Tone::Strong, heading);
            // The better move is left for the reader to find.
            let cost = cost_in_words(&slip.verdict, &game.about().scale);
            page.prose(
                Tone::Plain,
                format!("- {}: {} cost {cost}.", slip.place, game.doing(&slip.verdict.played)),
            );
        }
    }
    // Where only points were written, the card is all that there is to see.
    if let Some(card) = sitting.position().show("card").filter(|_| review.decisions.is_empty()) {
        card.narrate(&sitting.table.seats, &mut page);
    }
    review::draw_course(&mut page, game, sitting.games, review);
    if !review.decisions.is_empty() {
        page.prose(Tone::Plain, review::LEGEND);
    }
    page.lines
}

/// "4.2 points", as the coach's table rounds it.
fn cost_in_words(verdict: &Verdict, scale: &Scale) -> String {
    let JudgedCost { scale, cost } = verdict.judged(scale);
    format!("{} {}", scale.rounded_gap(verdict.best_value, cost), scale.cost_noun)
}

/// A decision that cost something, on its way to the board.
struct Slip<'a> {
    sitting: &'a Sitting<'a>,
    seat: usize,
    decision: &'a Decision,
    advice: Advice,
    title: String,
}

impl Slip<'_> {
    fn puzzle(&self) -> Puzzle {
        let game = self.sitting.table.rules.game;
        let scale = &game.about().scale;
        let played = &self.decision.verdict;
        let name = &self.sitting.table.seats.names[self.seat];
        let own_cost = played.judged(scale).cost;
        let reply = |verdict: Verdict| {
            let cost = verdict.judged(scale).cost;
            let (tone, how) = match cost {
                ..=TIED => return None,
                _ if verdict.played == played.played => (Tone::Bad, "That is what was played"),
                _ if cost < own_cost - TIED => (Tone::Plain, "Better, but not the best"),
                _ => (Tone::Bad, "No better"),
            };
            let (label, cost) = (game.label(&verdict.played), cost_in_words(&verdict, scale));
            Some((verdict.played, Line::Prose(tone, format!("{how}: {label} costs {cost}."))))
        };
        let (label, cost) = (game.label(&played.played), cost_in_words(played, scale));
        let notice =
            Line::Prose(Tone::Plain, format!("{} chose {label}, which cost {cost}.", name.subject));
        let picture = self.picture();
        let controls = self.controls(&picture);
        Puzzle {
            playing: Playing::new(
                picture,
                controls,
                "Find a better move:",
                Puzzle::KEYS.into(),
                vec![notice],
            ),
            position: self.position(),
            replies: Verdict::all(&self.advice, scale).into_iter().filter_map(reply).collect(),
        }
    }

    fn explained(&self) -> Result<MistakePage> {
        let game = self.sitting.table.rules.game;
        let verdict = &self.decision.verdict;
        let table = coach::table(
            self.sitting,
            &*self.position(),
            &self.advice,
            Rows::BestAnd(&verdict.played),
        )?;
        let picture = self.picture();
        Ok(MistakePage {
            best: self.controls(&picture).pick_of(verdict.best.name()).unwrap_or_default(),
            picture,
            coach: Coach { title: "Best, and played".into(), ..table },
            verdict: format!(
                "{} chose {}. {} was better, by {}.",
                self.sitting.table.seats.names[self.seat].subject,
                game.label(&verdict.played),
                game.label(&verdict.best),
                cost_in_words(verdict, &game.about().scale)
            ),
        })
    }

    fn position(&self) -> Rc<dyn Position> {
        self.sitting.steps()[self.decision.step].before.clone()
    }

    fn controls(&self, picture: &Picture) -> Controls {
        Controls::new(picture.scene.clone(), Some(self.position()))
    }

    fn picture(&self) -> Picture {
        let seats = &self.sitting.table.seats;
        let scene = self.position().scene(seats, &self.sitting.steps()[..self.decision.step]);
        let heading = Heading {
            title: self.title.clone(),
            stage: scene.stage.clone(),
            turn: format!("{} move", seats.names[self.seat].owner),
            games_won: String::new(),
        };
        Picture {
            heading,
            names: seats.subjects(),
            mover: Some(self.seat),
            scene: Rc::new(scene),
            commentary: Commentary::default(),
            celebrates: false,
        }
    }
}
