//! The pages of a review: for each person a summary, and then their worst moves. Each costly one is
//! first put as a puzzle.

use std::rc::Rc;

use anyhow::Result;

use super::coach::{self, Rows};
use super::controls::Controls;
use super::picture::{Commentary, Heading, Picture};
use super::screens::{MistakePage, Playing, Puzzle, Reply, ReviewPage, TextPage, Tour};
use super::widgets::panel::Coach;
use crate::console::look::{Look, Tone};
use crate::console::page::{Line, Page};
use crate::contract::{Advice, JudgedCost, Move, Position, ROUNDING, Scale, Verdict, explain};
use crate::history::luck::{Decision, Detail, Review};
use crate::history::review::text as review;
use crate::sitting::driver::Sitting;

/// Where a person made fewer costly moves than this, smaller slips make up the number.
const FEWEST_SHOWN: usize = 5;

/// The review of the game that has just ended.
pub fn of(sitting: &Sitting, look: Look) -> Result<Tour> {
    let seats = &sitting.table.seats;
    let scale = &sitting.table.about().scale;
    let people = seats.people();
    let reviews = people.map(|seat| Ok((seat, Review::of(sitting, seat, Detail::Decisions)?)));
    let reviews = reviews.collect::<Result<Vec<_>>>()?;
    let count: usize = reviews.iter().map(|(_, review)| 1 + shown(review, scale).len()).sum();
    let mut titles = (1..).map(|number| format!("Review, {number} of {count}"));
    let mut title = || titles.next().unwrap_or_default();
    let mut pages = Vec::new();
    for (seat, review) in &reviews {
        pages.push(ReviewPage::Summary(TextPage::new(&title(), summary(sitting, review, look))));
        for decision in shown(review, scale) {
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

fn shown<'a>(review: &'a Review, scale: &Scale) -> Vec<&'a Decision> {
    let (mut shown, small): (Vec<_>, Vec<_>) =
        review.slips(scale).into_iter().partition(|slip| slip.verdict.is_costly(scale));
    let room = FEWEST_SHOWN.saturating_sub(shown.len());
    shown.extend(small.into_iter().take(room));
    shown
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
        let own_cost = played.judged(scale).cost;
        let reply = |verdict: Verdict| {
            let cost = verdict.judged(scale).cost;
            let (tone, how) = match cost {
                ..=ROUNDING => {
                    let found = format!("Found it: {}", self.beaten_by(&verdict.played));
                    return (verdict.played, Reply::Found(Line::Prose(Tone::Good, found)));
                }
                _ if verdict.played == played.played => (Tone::Bad, "That is what was played"),
                _ if cost < own_cost - ROUNDING => (Tone::Plain, "Better, but not the best"),
                _ => (Tone::Bad, "No better"),
            };
            let (doing, cost) = (game.doing(&verdict.played), cost_in_words(&verdict, scale));
            let reply = Line::Prose(tone, format!("{how}: {doing} costs {cost}."));
            (verdict.played, Reply::TryAgain(reply))
        };
        let (doing, cost) = (game.doing(&played.played), cost_in_words(played, scale));
        let notice = Line::Prose(Tone::Plain, format!("In the game, {doing} cost {cost}."));
        let picture = self.picture();
        let controls = self.controls(&picture).undecided();
        Puzzle {
            playing: Playing::new(
                picture,
                controls,
                "Find a better move:",
                Puzzle::KEYS.into(),
                vec![notice],
            ),
            position: self.position(),
            replies: Verdict::all(&self.advice, scale).into_iter().map(reply).collect(),
        }
    }

    fn explained(&self) -> Result<MistakePage> {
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
            verdict: Line::Prose(Tone::Plain, format!("Here, {}", self.beaten_by(&verdict.best))),
        })
    }

    /// "holding is better than rolling, by 4.2 points of winning chance."
    fn beaten_by(&self, best: &Move) -> String {
        let game = self.sitting.table.rules.game;
        let verdict = &self.decision.verdict;
        let cost = cost_in_words(verdict, &game.about().scale);
        format!("{}, by {cost}.", explain::better_than(game, best, &verdict.played))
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
            out_of_turn: format!("It is {} move.", seats.names[self.seat].owner_within),
            scene: Rc::new(scene),
            commentary: Commentary::default(),
            celebrates: false,
        }
    }
}
