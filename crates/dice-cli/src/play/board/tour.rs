//! The pages of a review: for each person a summary, and then their worst moves. A costly one is
//! first put as a puzzle, unless the game has just two moves.

use anyhow::Result;

use super::coach::ShownMoves;
use super::past::PastPosition;
use super::screens::{Puzzle, PuzzleFeedback, ReviewPage, ReviewScreen, TextPage};
use crate::contract::{Advice, AnyGame, ROUNDING, Shortfall, Verdict, explain};
use crate::history::luck::{Decision, Review, ReviewDetail};
use crate::history::review::text as review;
use crate::plumbing::look::{Look, Tone};
use crate::plumbing::page::{Line, Page};
use crate::sitting::driver::Sitting;

/// The fewest mistakes to show for a person. Smaller ones make up for a lack of costly ones.
const FEWEST_SHOWN: usize = 5;

/// The review of the game that has just ended.
pub fn of(sitting: &Sitting, look: Look) -> Result<ReviewScreen> {
    let table = sitting.table;
    let reviews =
        sitting.finishers().map(|seat| Review::of(sitting, seat, ReviewDetail::Decisions));
    let reviews = reviews.collect::<Result<Vec<_>>>()?;
    let count: usize = reviews.iter().map(|review| 1 + shown(review).len()).sum();
    let mut titles = (1..).map(|number| format!("Review, {number} of {count}"));
    let mut title = || titles.next().unwrap_or_default();
    let mut pages = Vec::new();
    for review in &reviews {
        pages.push(ReviewPage::Summary(TextPage::new(&title(), summary(sitting, review, look))));
        for Decision { verdict, step, position } in shown(review) {
            let advice = position.advice(&table.seats, sitting.solutions)?;
            let past =
                PastPosition { table, steps: &sitting.steps()[..*step], position, title: &title() };
            if verdict.is_costly() && !table.about().has_two_moves {
                pages.push(ReviewPage::Puzzle(Box::new(puzzle(&past, verdict, &advice)?)));
            }
            let rows = ShownMoves::Only { moves: &verdict.moves(), played: &verdict.played };
            let better = explain::better(table.rules.game, verdict);
            let comments = vec![Line::Prose(Tone::Plain, format!("Here, {better}."))];
            let page =
                past.explained(&advice, ("Best, and played", rows), comments, sitting.solutions)?;
            pages.push(ReviewPage::Mistake(Box::new(page)));
        }
    }
    Ok(ReviewScreen::new(pages))
}

/// The decisions that get a page, the worst first.
fn shown(review: &Review) -> Vec<&Decision> {
    let mut slips = review.slips();
    let costly = slips.iter().filter(|slip| slip.verdict.is_costly()).count();
    slips.truncate(costly.max(FEWEST_SHOWN));
    slips
}

fn summary(sitting: &Sitting, review: &Review, look: Look) -> Vec<Line> {
    let game = sitting.table.rules.game;
    let mut page = Page::new(look);
    review::draw_result(&mut page, game, sitting.games, review);
    if let Some(worst) = review.slips().first() {
        page.prose(Tone::Strong, "The costliest move:");
        // The better move is left for the reader to find.
        let place = worst.position.describe_in_review();
        page.prose(
            Tone::Plain,
            format!("- {place}: {}.", move_and_cost(game, &worst.verdict, "cost")),
        );
    }
    // Where only points were written, the card is all that there is to see.
    if let Some(card) = sitting.position().show("card").filter(|_| review.decisions.is_empty()) {
        card.narrate(&sitting.table.seats, &mut page);
    }
    review::draw_course(&mut page, game, sitting.games, review);
    if !review.decisions.is_empty() {
        page.prose(Tone::Plain, review::legend(review.traded < 0.0));
    }
    page.lines
}

/// A move and what it loses, with `cost` as the verb: "holding cost 4.2 points".
fn move_and_cost(game: &dyn AnyGame, verdict: &Verdict, cost: &str) -> String {
    format!("{} {cost} {}", game.gerund(&verdict.played), amount(verdict))
}

/// What a move loses, in words: "4.2 points".
fn amount(verdict: &Verdict) -> String {
    verdict.shortfall.as_ref().map_or("nothing".into(), Shortfall::in_words)
}

/// Asks for a better move than the one that was `played`.
fn puzzle(past: &PastPosition, played: &Verdict, advice: &Advice) -> Result<Puzzle> {
    let game = past.table.rules.game;
    let reply = |verdict: Verdict| {
        let (tone, how) = if verdict.is_best() {
            let better = explain::better_than(game, &verdict.played, &played.played);
            let found = format!("Found it: {better}, by {}.", amount(played));
            return (verdict.played, PuzzleFeedback::Found(Line::Prose(Tone::Good, found)));
        } else if verdict.played == played.played {
            (Tone::Bad, "That is what was played")
        } else if verdict.severity() < played.severity() - ROUNDING {
            (Tone::Plain, "Better, but not the best")
        } else {
            (Tone::Bad, "No better")
        };
        let reply =
            Line::Prose(tone, format!("{how}: {}.", move_and_cost(game, &verdict, "costs")));
        (verdict.played, PuzzleFeedback::TryAgain(reply))
    };
    let notice =
        Line::Prose(Tone::Plain, format!("In the game, {}.", move_and_cost(game, played, "cost")));
    Ok(Puzzle {
        playing: past.asking("Find a better move:", &Puzzle::KEYS, notice)?,
        position: past.position.clone(),
        replies: Verdict::all(advice, &game.about().scale).into_iter().map(reply).collect(),
    })
}
