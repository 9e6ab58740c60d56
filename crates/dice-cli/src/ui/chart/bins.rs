//! Many values, grouped into few bars.

use dice_core::{Distribution, Outcome};

use super::{Bar, Bars};
use crate::text::phrases::{chance, percent};

/// `counts[value]` in at most 24 bars. The last one takes in the thin tail.
pub fn histogram(counts: &[u64]) -> Bars {
    let total = counts.iter().sum::<u64>() as f64;
    let low = counts.iter().position(|&count| count > 0).unwrap_or(0);
    let mut seen = 0.0;
    let most_seen = |&count: &u64| {
        seen += count as f64;
        seen >= 0.999 * total
    };
    let high = counts.iter().position(most_seen).unwrap_or(low);
    let step = (high - low + 1).div_ceil(24);
    let bar = |start: usize| {
        let end = if start + step > high { counts.len() } else { start + step };
        let label =
            if end == start + 1 { start.to_string() } else { format!("{start}-{}", end - 1) };
        let value = counts[start..end].iter().sum::<u64>() as f64 / total;
        Bar { label, value, figure: percent(value, 1), ..Bar::default() }
    };
    Bars { bars: (low..=high).step_by(step).map(bar).collect(), ..Bars::default() }
}

/// The totals of `odds` in at most `most` bars. If they are grouped, the end bars take in the
/// thin tails.
pub fn totals(odds: &Distribution, most: usize) -> Bars {
    const THIN: f64 = 0.0005;
    let outcomes = odds.outcomes();
    let low = outcomes[outcomes.partition_point(|outcome| outcome.at_most < THIN)].value;
    let high = outcomes[outcomes.partition_point(|outcome| outcome.at_least >= THIN) - 1].value;
    // Equal bars must hold equal numbers of totals, or the chart grows false spikes.
    let gap =
        outcomes.windows(2).map(|pair| pair[0].value.abs_diff(pair[1].value)).min().unwrap_or(1);
    let width = (low.abs_diff(high) / gap + 1).div_ceil(most as u64) * gap;
    let bin = |outcome: &Outcome| low.abs_diff(outcome.value.clamp(low, high)) / width;
    let bar = |group: &[Outcome]| {
        let (first, last) = (group[0], group[group.len() - 1]);
        let value = group.iter().map(|outcome| outcome.chance).sum();
        let label = if group.len() == 1 {
            first.value.to_string()
        } else {
            format!("{} to {}", first.value, last.value)
        };
        let figure = format!("{:>7}  {:>8}", chance(value), chance(first.at_least));
        Bar { label, value, figure, at_least: Some(first.at_least), minor: false }
    };
    let groups = outcomes.chunk_by(|a, b| outcomes.len() > most && bin(a) == bin(b));
    Bars {
        bars: groups.map(bar).collect(),
        full: None,
        heading: Some(["Total", "Chance  At least"]),
    }
}
