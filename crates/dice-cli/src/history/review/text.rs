//! One game's review, in words and a chart.

use anyhow::Result;

use crate::console::chart::{Chart, Course, Plot};
use crate::console::look::Tone;
use crate::console::page::Page;
use crate::console::phrases::count;
use crate::contract::{AnyGame, Scale, explain};
use crate::history::luck::{Decision, Detail, Review};
use crate::sitting::driver::Sitting;

pub const LEGEND: &str = "Luck is what chance did for you. Skill is what your choices cost against best \
    play, so 0 is perfect. These figures describe single games, which say little about a player.";

/// Reviews the game that has just ended, for each person in it.
pub fn draw_latest(page: &mut Page, sitting: &Sitting) -> Result<()> {
    let seats = &sitting.table.seats;
    if let Err(cause) = sitting.position().advisable() {
        page.prose(Tone::Bad, format!("There is no review: {cause}."));
        return Ok(());
    }
    for seat in seats.people() {
        draw(
            page,
            sitting.table.rules.game,
            sitting.games,
            &Review::of(sitting, seat, Detail::Decisions)?,
        );
        page.gap();
    }
    page.prose(Tone::Aside, LEGEND);
    Ok(())
}

/// How a sitting's game `number` ended.
pub fn draw_result(page: &mut Page, game: &dyn AnyGame, number: u64, review: &Review) {
    page.prose(Tone::Strong, format!("{}.", title(game.about().title, number, review)));
    if let Some(margin) = &review.ending.margin {
        page.prose(Tone::Plain, margin);
    }
}

fn title(game: &str, number: u64, review: &Review) -> String {
    format!("{game}, game {number}: {}", review.ending.words)
}

/// How it came to that, without its single decisions.
pub fn draw_course(page: &mut Page, game: &dyn AnyGame, number: u64, review: &Review) {
    let scale = &game.about().scale;
    page.prose(Tone::Plain, (scale.before_course)(review.expected));
    chart(game, number, review).draw(page);
    page.prose(Tone::Strong, luck_and_skill(review, scale));
    if review.written > 0 && review.decisions.is_empty() {
        return;
    }
    if review.written > 0 {
        let turns = count(review.written as u64, "turn");
        page.prose(
            Tone::Plain,
            format!("That counts {turns} as luck alone, since only the points were written."),
        );
    }

    let slips =
        review.decisions.iter().filter(|decision| decision.verdict.judged(scale).cost > 0.0);
    let (costly, small): (Vec<_>, Vec<_>) = slips.partition(|slip| slip.verdict.is_costly(scale));
    let all = review.decisions.len();
    page.prose(
        Tone::Plain,
        format!(
            "{}: {} best, {} slightly worse, {} costly.",
            count(all as u64, "decision"),
            all - small.len() - costly.len(),
            small.len(),
            costly.len()
        ),
    );
    if review.helped > 0 {
        page.prose(Tone::Plain, format!("{} of those had a hint or a warning.", review.helped));
    }
    if review.gifts != 0.0 {
        page.prose(Tone::Plain, "Gifts come from others' moves that optimal would not have made.");
    }
    if review.undos > 0 {
        page.prose(
            Tone::Plain,
            format!("{}; what was taken back is left out.", count(review.undos, "undo")),
        );
    }
    let traded =
        |made: &&Decision| made.verdict.chance_cost == Some(0.0) && made.verdict.cost > 0.0;
    if let traded @ 1.. = review.decisions.iter().filter(traded).count() {
        let moves = count(traded as u64, "move");
        let sentence = format!(
            "Skill also counts {moves} in the endgame that gave up points, but no chance of winning. Such a move is among the best."
        );
        page.prose(Tone::Plain, sentence);
    }
}

/// The whole review, with the decisions that are worth a look.
pub fn draw(page: &mut Page, game: &dyn AnyGame, number: u64, review: &Review) {
    let scale = &game.about().scale;
    draw_result(page, game, number, review);
    draw_course(page, game, number, review);
    let worst_in_endgame = review.worst_in_endgame();
    let mut listed: Vec<_> =
        review.decisions.iter().filter(|made| made.verdict.is_costly(scale)).collect();
    listed.retain(|slip| worst_in_endgame.is_none_or(|worst| worst.step != slip.step));
    if listed.is_empty() && worst_in_endgame.is_none() {
        // With nothing costly, the biggest slip is still worth a look.
        let is_visible = |slip: &&Decision| scale.in_display_units(slip.verdict.cost) >= 0.1;
        listed.extend(review.worst_before_endgame().filter(is_visible));
    }
    listed.into_iter().for_each(|slip| draw_mistake(page, game, slip));
    if let Some(slip) = worst_in_endgame {
        page.prose(Tone::Plain, "The move that cost the most chance of winning:");
        draw_mistake(page, game, slip);
    }
}

fn draw_mistake(page: &mut Page, game: &dyn AnyGame, slip: &Decision) {
    let better = explain::better(game, &slip.verdict);
    page.prose(Tone::Plain, format!("- {}: {better}.", slip.place));
}

/// The course of a sitting's game `number`.
pub fn chart(game: &dyn AnyGame, number: u64, review: &Review) -> Chart {
    let about = game.about();
    let scale = &about.scale;
    let lowest = review.outlook.iter().copied().fold(f64::MAX, f64::min);
    let highest = review.outlook.iter().copied().fold(0.0, f64::max);
    // The ends and the middle of the scale are round figures.
    let unit = if scale.is_chance() { 0.02 } else { 2.0 };
    let top = unit * (highest / unit - 1e-9).ceil().max(1.0);
    let bottom = (unit * (lowest / unit).floor()).min(top - unit);
    let costly = review.decisions.iter().filter(|made| made.verdict.is_costly(scale));
    let marks = costly.map(|made| made.step).collect();
    let course =
        Course { values: review.outlook.clone(), bottom, top, turns: review.turns.clone(), marks };
    let title = title(about.title, number, review);
    Chart::new(title, "Moves and throws", scale.axis(scale.course_axis), Plot::Course(course))
        .noted(luck_and_skill(review, scale))
}

fn luck_and_skill(review: &Review, scale: &Scale) -> String {
    if review.written > 0 && review.decisions.is_empty() {
        return "Only points were written, so luck cannot be told from skill.".into();
    }
    let [luck, skill, gifts] =
        [review.luck, review.skill, review.gifts].map(|gain| scale.signed(gain));
    let gifts = if review.gifts == 0.0 { String::new() } else { format!(", gifts {gifts}") };
    format!("Luck {luck}, skill {skill}{gifts} ({}).", scale.gain_noun)
}
