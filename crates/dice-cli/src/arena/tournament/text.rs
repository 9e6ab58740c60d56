//! A tournament's results in words: the table, and then what each entrant gives up.

use dice_core::text::escape;

use super::report::{Failure, Grade, GradeBasis, Pair, Report};
use crate::arena::batches::Sample;
use crate::contract::{Rules, ValueScale, explain};
use crate::plumbing::look::Tone;
use crate::plumbing::page::Page;
use crate::plumbing::phrases::{count, join, listed};
use crate::plumbing::table;

const DECIMALS: usize = 2;

/// Draws a tournament's results. `mean_title` says what a value is, in a game for one player.
pub fn draw(report: &Report, rules: &Rules, mean_title: &str, page: &mut Page) {
    let scale = &rules.game.about().scale;
    if !report.grades.is_empty() {
        page.prose(Tone::Strong, format!("{}: a tournament ({})", rules.title, method(report)));
        draw_table(report, scale, mean_title, page);
    }
    draw_notes(report, scale, page);
    draw_habits(report, rules, page);
}

fn method(report: &Report) -> String {
    let any = |test: fn(&GradeBasis) -> bool| report.grades.iter().any(|grade| test(&grade.basis));
    let has_costs = any(|basis| matches!(basis, GradeBasis::Costs { .. }));
    match report.sample {
        Some(Sample { games, seed }) if has_costs => {
            format!("{} each, seed {seed}", count(games, "game"))
        }
        _ if has_costs => "sampled where marked *".into(),
        _ if any(|basis| matches!(basis, GradeBasis::Answers(_))) => "solved from answers".into(),
        _ => "exact".into(),
    }
}

fn draw_table(report: &Report, scale: &ValueScale, mean_title: &str, page: &mut Page) {
    let show = |value| scale.show(value, DECIMALS);
    if let (Some([Pair { first, value, .. }]), [_]) = (report.pairs.as_deref(), &report.grades[..])
    {
        let [moving_first, moving_second] = [*value, 1.0 - value].map(show);
        return page.prose(
            Tone::Plain,
            format!("{first} has no other entrant to meet. Against itself it wins {moving_first} moving first, and {moving_second} moving second."),
        );
    }
    let (meaning, last_column) = match report.pairs {
        Some(_) => (
            "The chance of winning, over every other entrant and both seats",
            Some("Against optimal"),
        ),
        None => (mean_title, report.sample.map(|_| "95% interval")),
    };
    let mut rows = vec![table::row("Entrant", ["Rank", "Value"].into_iter().chain(last_column))];
    for grade in &report.grades {
        let name =
            format!("{}{}", grade.name, if grade.unsteadiness().is_some() { " *" } else { "" });
        let rank = report.rank(grade, scale).map_or("-".into(), |rank| rank.to_string());
        let against_optimal = grade.against_optimal.map(|against| show(against.chance));
        let last = against_optimal.or(report.sample.map(|_| interval(grade, scale)));
        rows.push(table::row(name, [rank, show(grade.value)].into_iter().chain(last)));
    }
    page.prose(Tone::Plain, format!("{meaning}:"));
    table::draw(page, &rows);
}

fn interval(grade: &Grade, scale: &ValueScale) -> String {
    grade
        .ci95()
        .map_or("exact".into(), |ends| join(ends.map(|end| scale.show(end, DECIMALS)), " to "))
}

fn draw_notes(report: &Report, scale: &ValueScale, page: &mut Page) {
    let checked = report.grades.iter().filter_map(|grade| match grade.basis {
        GradeBasis::Answers(check) => Some((&grade.name, check)),
        _ => None,
    });
    // Every bot is checked in the same games.
    if let [(name, Sample { games, seed }), others @ ..] = &checked.collect::<Vec<_>>()[..] {
        let who = if others.is_empty() { name } else { "a steady bot" };
        let games = count(*games, "real game");
        page.prose(Tone::Plain, format!("Figures that involve {who} are solved from its answers, which matched its play in {games} (seed {seed})."));
    }
    for grade in &report.grades {
        if let GradeBasis::Costs {
            sample: Sample { games, seed }, unsteadiness: Some(why), ..
        } = &grade.basis
        {
            let games = count(*games, "real game");
            let interval = interval(grade, scale);
            let (opponent, rank) = match grade.is_ranked() {
                true => ("", ""),
                false => {
                    (" against optimal", " It has no rank, and the others' values leave it out.")
                }
            };
            page.hang(Tone::Bad, "* ", why);
            let note = format!(
                "It played {games}{opponent}, each from a fresh start (seed {seed}). The 95% interval is {interval}.{rank}"
            );
            page.hang(Tone::Plain, "  ", &note);
        }
    }
    if report.grades.iter().any(|grade| grade.ci95().is_some()) {
        page.prose(
            Tone::Plain,
            "A sampled value is best play's, made worse by the mean cost of the entrant's moves.",
        );
    }
    for Failure { name, message } in &report.failed {
        page.prose(Tone::Bad, format!("{name} broke down, and is not ranked:"));
        // It ends with a line to feed to the bot, which must stay whole.
        page.row(Tone::Plain, format!("  {}", escape(message)));
    }
    if report.joined {
        let whom = if report.grades.len() == 2 { " a lone entrant" } else { "" };
        page.prose(Tone::Aside, format!("optimal joins{whom}, for comparison."));
    }
}

fn draw_habits(report: &Report, rules: &Rules, page: &mut Page) {
    let scale = &rules.game.about().scale;
    let amount = |cost| ValueScale { gain_decimals: DECIMALS, ..*scale }.format_cost(cost);
    let behind_second = |grade: &Grade| grade.against_optimal?.behind_second;
    let is_behind =
        |grade: &&Grade| !grade.feedback.habits.is_empty() || behind_second(grade) > Some(0.0);
    let behind: Vec<_> = report.grades.iter().filter(is_behind).collect();
    if !behind.is_empty() {
        let against = if report.pairs.is_some() { " against optimal" } else { "" };
        page.gap();
        page.prose(
            Tone::Plain,
            format!("What each gives up in an average game{against} ({}):", scale.cost_noun),
        );
    }
    for grade in &behind {
        // The `sum` of no habits would print as -0.00.
        let gap = grade.feedback.habits.iter().fold(0.0, |sum, habit| sum + habit.cost);
        let seats = match grade.against_optimal.map(|against| against.behind_second) {
            Some(Some(_)) => ", moving first",
            Some(None) => ", over both seats",
            None => "",
        };
        page.gap();
        page.prose(
            Tone::Strong,
            format!("{} is {} behind best play{seats}", grade.name, amount(gap)),
        );
        for habit in &grade.feedback.habits {
            explain::habit(page, rules.game, habit, &amount(habit.cost));
        }
        if let Some(gap) = behind_second(grade) {
            page.prose(Tone::Plain, format!("Moving second, it is {} behind.", amount(gap)));
        }
    }
    let is_bot = |grade: &&Grade| matches!(grade.basis, GradeBasis::Answers(_));
    for grade in report.grades.iter().filter(is_bot).filter(|grade| !is_behind(grade)) {
        page.gap();
        page.prose(Tone::Strong, format!("{} makes no mistake", grade.name));
    }
    // By now the table may have scrolled away.
    if behind.len() > 1 {
        let firsts = report.grades.iter().filter(|grade| report.rank(grade, scale) == Some(1));
        page.gap();
        page.prose(
            Tone::Strong,
            format!("Ranked first: {}.", listed(firsts.map(|grade| &grade.name), "and")),
        );
    }
}
