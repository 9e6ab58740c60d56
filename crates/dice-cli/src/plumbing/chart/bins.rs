//! Groups many values into few bars. Groups have equal widths, and a note says what is left out.

use std::ops::RangeInclusive;

use dice_core::{Distribution, Outcome};

use super::{Bar, Bars, Curve, Curves};
use crate::plumbing::phrases::{chance, percent};

/// A tail with less chance than this may be left out.
const THIN: f64 = 0.0005;

/// A histogram of at most 24 bars. `counts[value]` is how often `value` came up.
pub fn histogram(counts: &[u64]) -> Bars {
    let total = counts.iter().sum::<u64>() as f64;
    let share =
        |from: usize, count| counts.iter().skip(from).take(count).sum::<u64>() as f64 / total;
    let low = counts.iter().position(|&count| count > 0).unwrap_or(0);
    let mut seen = 0.0;
    let most_seen = |&count: &u64| {
        seen += count as f64;
        seen >= 0.999 * total
    };
    let high = counts.iter().position(most_seen).unwrap_or(low);
    let step = (high - low + 1).div_ceil(24);
    let bar = |start: usize| {
        let label =
            if step == 1 { start.to_string() } else { format!("{start}-{}", start + step - 1) };
        let value = share(start, step);
        Bar { label, value, figure: percent(value, 1), ..Bar::default() }
    };
    let bars: Vec<_> = (low..=high).step_by(step).map(bar).collect();
    let end = low + bars.len() * step;
    let beyond = share(end, counts.len());
    let note = (beyond > 0.0).then(|| format!("Not shown: over {} ({}).", end - 1, chance(beyond)));
    Bars { bars, notes: note.into_iter().collect(), ..Bars::default() }
}

/// Where groups of totals start.
#[derive(Clone, Copy, PartialEq)]
pub enum Grouping {
    /// At the first total, so that each group holds the same number of totals.
    FromFirst,
    /// At round numbers, whose chances a reader wants to look up.
    Round,
}

/// The totals of `odds` in at most `most` bars, and their gaps.
pub fn totals(odds: &Distribution, most: usize, grouping: Grouping) -> Bars {
    let outcomes = worth_showing(odds, most);
    let (low, high) = (outcomes[0].value, outcomes[outcomes.len() - 1].value);
    let is_grouped = outcomes.len() > most;
    let is_round = is_grouped && grouping == Grouping::Round;
    let step =
        if is_round { 1 } else { common_step(odds.outcomes().iter().map(|outcome| outcome.value)) };
    let places = (high - low) / step + 1;
    let spans: Vec<_> = if is_round {
        let fits = |width: &i64| high / width - low / width < most as i64;
        let width = [5, 10, 25, 50].into_iter().find(fits).unwrap_or(100);
        let starts = (low - low % width..=high).step_by(width as usize);
        starts.map(|start| start..=start + width - step).collect()
    } else if places <= most as i64 || is_grouped {
        let round = round_up(places, most) * step;
        let width = if is_grouped { even_width(odds, [low, high], step, round) } else { step };
        (low..=high).step_by(width as usize).map(|start| start..=start + width - step).collect()
    } else {
        // Each total has a bar, and so has each gap.
        let next = outcomes.iter().skip(1).map(|next| next.value).chain([high]);
        let each = outcomes
            .iter()
            .zip(next)
            .flat_map(|(&Outcome { value, .. }, next)| [value..=value, value + step..=next - step]);
        each.filter(|span| !span.is_empty()).collect()
    };

    let mut notes = Vec::new();
    notes.extend((step > 1).then(|| format!("The totals go in steps of {step}.")));
    let bars: Vec<_> = spans.iter().map(|span| bar(odds, span, step)).collect();
    if bars.iter().any(|bar| bar.label.ends_with('*')) {
        notes.push("Some groups (*) span totals that cannot come up.".into());
    }
    let end = *spans[spans.len() - 1].end();
    let start = *spans[0].start();
    let tails = [("under", start, i64::MIN..=start - 1), ("over", end, end + 1..=i64::MAX)];
    let tails = tails.into_iter().filter(|(_, _, span)| !within(odds, span).is_empty());
    let tails: Vec<_> = tails
        .map(|(side, edge, span)| format!("{side} {edge} ({})", shown(within(odds, &span))))
        .collect();
    notes
        .extend((!tails.is_empty()).then(|| format!("Not shown: totals {}.", tails.join(" and "))));
    Bars { bars, named: false, full: None, heading: Some(["Total", "Chance  At least"]), notes }
}

/// A width at which every full group holds the same number of possible totals. Unequal groups would
/// show false peaks. It tries widths from `round` up, and falls back to `round`.
fn even_width(odds: &Distribution, [low, high]: [i64; 2], step: i64, round: i64) -> i64 {
    let is_even = |width: &i64| {
        let starts = (low..=high - width + step).step_by(*width as usize);
        let mut held = starts.map(|start| within(odds, &(start..=start + width - step)).len());
        held.next().is_some_and(|first| held.all(|other| other == first))
    };
    (round..=3 * round).step_by(step as usize).take(30).find(is_even).unwrap_or(round)
}

fn bar(odds: &Distribution, span: &RangeInclusive<i64>, step: i64) -> Bar {
    let (first, last) = (*span.start(), *span.end());
    let group = within(odds, span);
    let has_gaps = (1..=(last - first) / step).contains(&(group.len() as i64));
    let label = match (first == last, has_gaps) {
        (true, _) => first.to_string(),
        (_, false) => format!("{first} to {last}"),
        (_, true) => format!("{first} to {last}*"),
    };
    let value = group.iter().map(|outcome| outcome.chance).sum();
    let (at_least, at_least_figure) = chance_and_figure(odds, first);
    let figure = format!("{:>7}  {at_least_figure:>8}", shown(group));
    Bar { label, value, figure, at_least: Some(at_least), minor: false }
}

/// The chance of at least each total, side by side, for at most `most` totals.
pub fn at_least(each: &[(&str, &Distribution)], most: usize) -> Curves {
    let outcomes = each.iter().flat_map(|(_, odds)| worth_showing(odds, most));
    let mut totals: Vec<_> = outcomes.map(|outcome| outcome.value).collect();
    totals.sort_unstable();
    totals.dedup();
    let is_whole = totals.len() <= most;
    if !is_whole {
        let (low, high) = (totals[0], totals[totals.len() - 1]);
        let step = round_up(high - low + 1, most - 1);
        totals = (low - low.rem_euclid(step)..=high).step_by(step as usize).collect();
    }
    let curve = |&(name, odds): &(&str, &Distribution)| {
        let (values, figures) = totals.iter().map(|&total| chance_and_figure(odds, total)).unzip();
        Curve { name: name.into(), values, figures }
    };
    Curves {
        heading: "At least",
        curves: each.iter().map(curve).collect(),
        places: totals,
        stepped: is_whole,
    }
}

/// All the outcomes if they fit, or else all but the thin tails.
fn worth_showing(odds: &Distribution, most: usize) -> &[Outcome] {
    let outcomes = odds.outcomes();
    if outcomes.len() <= most && odds.lower_bound().and(odds.upper_bound()).is_some() {
        return outcomes;
    }
    let start = outcomes.partition_point(|outcome| outcome.at_most < THIN);
    let end = outcomes.partition_point(|outcome| outcome.at_least >= THIN);
    if end - start <= most {
        return &outcomes[start..end];
    }
    // A tail that is narrower than one group takes next to no room, so it stays.
    let distance = |from: usize, to: usize| outcomes[to].value - outcomes[from].value;
    let group = distance(start, end - 1) / most as i64;
    let start = if distance(0, start) <= group { 0 } else { start };
    let end = if distance(end - 1, outcomes.len() - 1) <= group { outcomes.len() } else { end };
    &outcomes[start..end]
}

fn within<'a>(odds: &'a Distribution, span: &RangeInclusive<i64>) -> &'a [Outcome] {
    let outcomes = odds.outcomes();
    let start = outcomes.partition_point(|outcome| outcome.value < *span.start());
    &outcomes[start..outcomes.partition_point(|outcome| outcome.value <= *span.end())]
}

fn shown(group: &[Outcome]) -> String {
    match group.iter().map(|outcome| outcome.chance).sum() {
        _ if group.is_empty() => "never".into(),
        0.0 => "<0.01%".into(),
        sum => chance(f64::min(sum, 1.0)),
    }
}

/// The chance of at least `total`, as a number and as text. Only a certainty shows as 0% or 100%.
fn chance_and_figure(odds: &Distribution, total: i64) -> (f64, String) {
    let value = odds.at_least(total);
    let figure = match value {
        0.0 if odds.upper_bound().is_none_or(|most| total <= most) => "<0.01%".into(),
        1.0 if odds.lower_bound().is_none_or(|least| total > least) => ">99.99%".into(),
        _ => chance(value),
    };
    (value, figure)
}

/// The greatest common divisor of the gaps between these rising values.
fn common_step(values: impl Iterator<Item = i64> + Clone) -> i64 {
    let gaps = values.clone().zip(values.skip(1)).map(|(value, next)| next - value);
    let divisor = |mut step: i64, mut gap: i64| {
        while gap != 0 {
            (step, gap) = (gap, step % gap);
        }
        step
    };
    gaps.reduce(divisor).unwrap_or(1)
}

/// The least of 1, 2, 5, 10, 20 and so on that puts so many `places` in at most `most` groups.
fn round_up(places: i64, most: usize) -> i64 {
    let mut widths = (0..18).flat_map(|zeros| [1, 2, 5].map(|digit| digit * 10_i64.pow(zeros)));
    widths.find(|width| width * most as i64 >= places).unwrap_or(places)
}
