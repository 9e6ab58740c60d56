//! A tournament's results in words: the table, and then what each entrant gives up.

use anyhow::Result;

use super::report::{Failure, Method, Pair, Report, Standing};
use crate::arena::batches::Sample;
use crate::arena::contest::{HabitReport, MistakeReport};
use crate::console::look::Tone;
use crate::console::page::Page;
use crate::console::phrases::{count, join};
use crate::console::printer::Printer;
use crate::console::table;
use crate::contract::{Rules, Scale};

const DECIMALS: usize = 2;

pub fn print(
    report: &Report,
    rules: &Rules,
    mean_title: &str,
    printer: &mut Printer,
) -> Result<()> {
    let mut page = printer.page();
    draw_table(report, rules, mean_title, &mut page);
    draw_notes(report, &rules.game.about().scale, &mut page);
    draw_habits(report, rules, &mut page);
    Ok(printer.show(page)?)
}

fn draw_table(report: &Report, rules: &Rules, mean_title: &str, page: &mut Page) {
    let about = rules.game.about();
    let show = |value| about.scale.show(value, DECIMALS);
    let all_steady = report.standings.iter().all(|standing| standing.steady);
    let how = match report.method {
        Method::Sampled { sample: Sample { games, seed }, .. } => {
            let but = if all_steady { "" } else { " unless marked *" };
            format!("{} each{but}, seed {seed}", count(games, "game"))
        }
        _ if all_steady => "exact".into(),
        _ => "sampled where marked *".into(),
    };
    page.prose(Tone::Strong, format!("{}: a tournament ({how})", rules.title));
    if let Method::Paired { pairs } = &report.method
        && let ([Pair { first, value, .. }], [_]) = (&pairs[..], &report.standings[..])
    {
        let [moving_first, moving_second] = [*value, 1.0 - value].map(show);
        return page.prose(
            Tone::Plain,
            format!(
                "{first} has no other entrant to meet. Against itself it wins {moving_first} moving first, and {moving_second} moving second."
            ),
        );
    }
    let (meaning, last_column) = match report.method {
        Method::Paired { .. } => (
            "The chance of winning, over every other entrant and both seats",
            Some("Against optimal"),
        ),
        Method::Solved {} => (mean_title, None),
        Method::Sampled { .. } => (mean_title, Some("95% interval")),
    };
    let mut rows = vec![table::row("Entrant", ["Rank", "Value"].into_iter().chain(last_column))];
    for standing in &report.standings {
        let name = format!("{}{}", standing.name, if standing.steady { "" } else { " *" });
        let rank = report.rank(standing, &about.scale).map_or("-".into(), |rank| rank.to_string());
        let last = match report.method {
            Method::Paired { .. } => standing.against_optimal.map(show),
            Method::Solved {} => None,
            Method::Sampled { .. } => Some(interval(standing, &about.scale)),
        };
        rows.push(table::row(name, [rank, show(standing.value)].into_iter().chain(last)));
    }
    page.prose(Tone::Plain, format!("{meaning}:"));
    table::draw(page, &rows);
}

fn interval(standing: &Standing, scale: &Scale) -> String {
    match standing.ci95 {
        Some(ends) => join(ends.map(|end| scale.show(end, DECIMALS)), " to "),
        None => "exact".into(),
    }
}

fn draw_notes(report: &Report, scale: &Scale, page: &mut Page) {
    if let Method::Sampled { best_play, .. } = report.method {
        let best_play = scale.show(best_play, DECIMALS);
        page.prose(
            Tone::Plain,
            format!("Best play's mean of {best_play} is exact. All other figures are sampled."),
        );
    }
    for standing in &report.standings {
        let Standing { real_games: Some(Sample { games, seed }), unsteadiness: Some(why), .. } =
            standing
        else {
            continue;
        };
        let games = count(*games, "real game");
        let interval = interval(standing, scale);
        let (opponent, rank) = match standing.is_ranked {
            true => ("", " Its rank may be luck."),
            false => (" against optimal", " It has no rank, and the others' values leave it out."),
        };
        page.hang(Tone::Bad, "* ", why);
        page.hang(
            Tone::Plain,
            "  ",
            &format!(
                "Its value comes from {games}{opponent}, each from a fresh start (seed {seed}). The 95% interval is {interval}.{rank}"
            ),
        );
    }
    for Failure { name, .. } in &report.failed {
        page.prose(Tone::Bad, format!("{name} broke down, and is not ranked."));
    }
    if report.joined {
        let whom = if report.standings.len() == 2 { " a lone entrant" } else { "" };
        page.prose(Tone::Aside, format!("optimal joins{whom}, for comparison."));
    }
}

fn draw_heading(start: &str, report: &Report, scale: &Scale, page: &mut Page) {
    let how = match report.method {
        Method::Paired { .. } => ", moving first against optimal",
        Method::Sampled { .. } => ", by a rough sample",
        Method::Solved {} => "",
    };
    page.gap();
    page.prose(Tone::Plain, format!("{start} in an average game{how} ({}):", scale.cost_noun));
}

fn draw_habits(report: &Report, rules: &Rules, page: &mut Page) {
    let scale = &rules.game.about().scale;
    let amount = |cost| Scale { gain_decimals: DECIMALS, ..*scale }.format_cost(cost);
    let is_behind = |standing: &&Standing| match report.method {
        Method::Sampled { .. } => standing.ci95.is_some(),
        _ => !standing.feedback.habits.is_empty() || standing.behind_second > Some(0.0),
    };
    for (index, standing) in report.standings.iter().filter(is_behind).enumerate() {
        if index == 0 {
            draw_heading("What each gives up", report, scale, page);
        }
        let Standing { name, value, feedback, behind_second, .. } = standing;
        let costs = || feedback.habits.iter().map(|habit| habit.cost);
        let gap = match report.method {
            Method::Sampled { best_play, .. } => as_shown(best_play) - as_shown(*value),
            // The `sum` of no habits would print as -0.00.
            _ => costs().fold(0.0, |sum, cost| sum + cost),
        };
        let side = if gap < 0.0 { "ahead of" } else { "behind" };
        page.gap();
        page.prose(Tone::Strong, format!("{name} is {} {side} best play", amount(gap.abs())));
        for HabitReport { kind, cost, example } in &feedback.habits {
            page.hang(Tone::Plain, &format!("{:>7}  ", amount(*cost)), kind.words);
            let [played, best] = played_and_best(example, rules);
            let example = format!("Example: {}, {best} is better than {played}.", example.place);
            page.hang(Tone::Aside, &" ".repeat(9), &example);
        }
        if let Method::Sampled { .. } = report.method {
            // Adding zero turns -0.00 into 0.00.
            let rest = as_shown(gap - costs().map(as_shown).sum::<f64>()) + 0.0;
            let meaning = "The rest, which is the luck of the sample's dice";
            page.hang(Tone::Plain, &format!("{rest:>7.DECIMALS$}  "), meaning);
        }
        if let Some(gap) = behind_second {
            page.prose(Tone::Plain, format!("Moving second, it is {} behind.", amount(*gap)));
        }
    }
}

/// Points as they are rounded on the page, so that a reader's own sums agree with ours.
fn as_shown(points: f64) -> f64 {
    format!("{points:.DECIMALS$}").parse().unwrap_or(points)
}

fn played_and_best(
    MistakeReport { played, best, .. }: &MistakeReport,
    rules: &Rules,
) -> [String; 2] {
    [played, best].map(|chosen| rules.game.doing(chosen))
}
