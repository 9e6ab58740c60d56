//! The pages of a review: for each person a summary, and then their costliest moves.

use std::rc::Rc;

use anyhow::Result;

use super::coach::{self, Rows};
use super::controls::Controls;
use super::picture::{Commentary, Heading, Picture};
use super::screens::{MistakePage, ReviewPage, TextPage, Tour};
use super::widgets::panel::Coach;
use crate::console::look::{Look, Tone};
use crate::console::page::{Line, Page};
use crate::contract::JudgedCost;
use crate::history::luck::{Decision, Detail, Review};
use crate::history::review::text as review;
use crate::sitting::driver::Sitting;

/// The most moves that are shown of one person.
const MOST_MISTAKES: usize = 5;

/// The review of the game that has just ended.
pub fn of(sitting: &Sitting, look: Look) -> Result<Tour> {
    let seats = &sitting.table.seats;
    let scale = &sitting.table.about().scale;
    let people = seats.people();
    let reviews = people.map(|seat| Ok((seat, Review::of(sitting, seat, Detail::Decisions)?)));
    let reviews = reviews.collect::<Result<Vec<_>>>()?;
    let slip_count = |review: &Review| review.slips(scale).len().min(MOST_MISTAKES);
    let count: usize = reviews.iter().map(|(_, review)| 1 + slip_count(review)).sum();
    let title = |before: usize| format!("Review, {} of {count}", before + 1);

    let mut pages = Vec::new();
    for (seat, review) in &reviews {
        let summary = TextPage::new(&title(pages.len()), summary(sitting, review, look));
        pages.push(ReviewPage::Summary(summary));
        for decision in review.slips(scale).into_iter().take(MOST_MISTAKES) {
            let slip = slip(sitting, *seat, decision, title(pages.len()))?;
            pages.push(ReviewPage::Mistake(Box::new(slip)));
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
            review::draw_mistake(&mut page, game, slip);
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

fn slip(sitting: &Sitting, seat: usize, decision: &Decision, title: String) -> Result<MistakePage> {
    let Decision { verdict, step, .. } = decision;
    let seats = &sitting.table.seats;
    let game = sitting.table.rules.game;
    let position = &sitting.steps()[*step].before;
    let scene = Rc::new(position.scene(seats, &sitting.steps()[..*step]));
    let values = position.advice(seats, sitting.solutions)?;
    let table = coach::table(sitting, &**position, &values, Rows::BestAnd(&verdict.played))?;
    let controls = Controls::new(scene.clone(), Some(position.clone()));
    let name = &seats.names[seat];
    let JudgedCost { scale, cost } = verdict.judged(&game.about().scale);
    let sentence = format!(
        "{} chose {}. {} was better, by {} {}.",
        name.subject,
        game.label(&verdict.played),
        game.label(&verdict.best),
        scale.rounded_gap(verdict.best_value, cost),
        scale.cost_noun
    );
    let heading = Heading {
        title,
        stage: scene.stage.clone(),
        turn: format!("{} move", name.owner),
        games_won: String::new(),
    };
    Ok(MistakePage {
        picture: Picture {
            heading,
            names: seats.subjects(),
            mover: Some(seat),
            scene,
            commentary: Commentary::default(),
            celebrates: false,
        },
        best: controls.pick_of(verdict.best.name()).unwrap_or_default(),
        coach: Coach { title: "Best, and played".into(), ..table },
        verdict: vec![Line::Prose(Tone::Plain, sentence)],
    })
}
