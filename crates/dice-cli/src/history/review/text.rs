//! One game's review, in words and a chart.

use anyhow::Result;

use crate::contract::{AnyGame, ValueScale, explain};
use crate::history::luck::{Decision, Review, ReviewDetail};
use crate::plumbing::chart::{Chart, ChartData, ValuesOverTime};
use crate::plumbing::look::Tone;
use crate::plumbing::page::Page;
use crate::plumbing::phrases::count;
use crate::sitting::driver::Sitting;

/// The sentences that explain luck and skill. `has_traded` says whether a review above them has
/// points that were given up for a better chance of winning.
pub fn legend(has_traded: bool) -> String {
    let best = if has_traded { "the best play for points" } else { "best play, so 0 is perfect" };
    format!(
        "Luck is what chance did for you. Skill is what your choices cost against {best}. These \
         figures describe single games, which say little about a player."
    )
}

/// Reviews the game that has just ended, for each person in it.
pub fn draw_latest(page: &mut Page, sitting: &Sitting) -> Result<()> {
    if let Err(cause) = sitting.position().advisable() {
        page.prose(Tone::Bad, format!("There is no review: {cause}."));
        return Ok(());
    }
    let mut has_traded = false;
    for seat in sitting.finishers() {
        let review = Review::of(sitting, seat, ReviewDetail::Decisions)?;
        has_traded |= review.traded < 0.0;
        draw(page, sitting.table.rules.game, sitting.games, &review);
        page.gap();
    }
    page.prose(Tone::Aside, legend(has_traded));
    Ok(())
}

/// Shows how game `number` of a sitting ended.
pub fn draw_result(page: &mut Page, game: &dyn AnyGame, number: u64, review: &Review) {
    page.prose(Tone::Strong, format!("{}.", title(game.about().title, number, review)));
    if let Some(margin) = &review.seat_result.margin {
        page.prose(Tone::Plain, margin);
    }
}

fn title(game: &str, number: u64, review: &Review) -> String {
    format!("{game}, game {number}: {}", review.seat_result.words)
}

/// Shows how a game went: its chart, luck, skill and counts of decisions, but no single decision.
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

    let (costly, small): (Vec<_>, Vec<_>) =
        review.slips().into_iter().partition(|slip| slip.verdict.is_costly());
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
    if review.saved_by_tutor != 0.0 {
        let saved = scale.signed(review.saved_by_tutor);
        let sentence = format!(
            "Skill counts the moves that the tutor stopped. What you saved by changing them, {saved}, is a gift."
        );
        page.prose(Tone::Plain, sentence);
    }
    if review.gifts != review.saved_by_tutor {
        page.prose(Tone::Plain, "Gifts come from others' moves that optimal would not have made.");
    }
    if review.undos > 0 {
        page.prose(
            Tone::Plain,
            format!("{}; what was taken back is left out.", count(review.undos, "undo")),
        );
    }
    if review.traded < 0.0 {
        let points = format!("{} {}", scale.format_cost(-review.traded), scale.cost_noun);
        let sentence = match review.slips()[..] {
            [] => format!(
                "There was no mistake: the {points} were rightly traded for a better chance of winning."
            ),
            _ => format!(
                "Of that skill, {points} were no mistake, but rightly traded for a better chance of winning."
            ),
        };
        page.prose(Tone::Plain, sentence);
    }
}

/// Shows a game's whole review, with each costly decision, the worst first.
pub fn draw(page: &mut Page, game: &dyn AnyGame, number: u64, review: &Review) {
    draw_result(page, game, number, review);
    draw_course(page, game, number, review);
    let slips = review.slips();
    let costly = slips.iter().filter(|slip| slip.verdict.is_costly()).count();
    // With nothing costly, the biggest slip is still worth a look.
    let is_visible = |slip: &&&Decision| {
        slip.verdict.shortfall.iter().any(|short| short.scale.in_display_units(short.cost) >= 0.1)
    };
    for slip in slips.iter().take(costly.max(1)).filter(is_visible) {
        let better = explain::better(game, &slip.verdict);
        page.prose(Tone::Plain, format!("- {}: {better}.", slip.position.describe_in_review()));
    }
}

/// A chart of how the expected result changed during game `number` of a sitting.
pub fn chart(game: &dyn AnyGame, number: u64, review: &Review) -> Chart {
    let about = game.about();
    let scale = &about.scale;
    let lowest = review.outlook.iter().copied().fold(f64::MAX, f64::min);
    let highest = review.outlook.iter().copied().fold(0.0, f64::max);
    // The ends and the middle of the scale are round figures.
    let unit = if scale.is_chance() { 0.02 } else { 2.0 };
    let top = unit * (highest / unit - 1e-9).ceil().max(1.0);
    let bottom = (unit * (lowest / unit).floor()).min(top - unit);
    let costly = review.decisions.iter().filter(|made| made.verdict.is_costly());
    let marks = costly.map(|made| made.step).collect();
    let course = ValuesOverTime {
        values: review.outlook.clone(),
        bottom,
        top,
        turns: review.turns.clone(),
        marks,
    };
    let title = title(about.title, number, review);
    Chart::new(title, "Moves and throws", scale.axis(scale.course_axis), ChartData::Course(course))
        .noted(luck_and_skill(review, scale))
}

fn luck_and_skill(review: &Review, scale: &ValueScale) -> String {
    if review.written > 0 && review.decisions.is_empty() {
        return "Only points were written, so luck cannot be told from skill.".into();
    }
    let [luck, skill, gifts] =
        [review.luck, review.skill, review.gifts].map(|gain| scale.signed(gain));
    let gifts = if review.gifts == 0.0 { String::new() } else { format!(", gifts {gifts}") };
    format!("Luck {luck}, skill {skill}{gifts} ({}).", scale.gain_noun)
}
