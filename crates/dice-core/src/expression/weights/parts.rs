//! The terms of a sum, sorted by the quickest way to work out the odds of each.

use std::collections::BTreeMap;

use crate::expression::linear::{Linear, Scaled, Term};
use crate::expression::pool::{Kind, Pool};

/// One part of a sum, whose totals are multiples of `spacing`.
pub struct Part<'a> {
    pub spacing: i64,
    pub method: Method<'a>,
}

/// How the odds of a [`Part`] are worked out. Plain dice, which have consecutive faces and no
/// modifier but keeps and drops, have faster methods. Those count totals up from the lowest.
pub enum Method<'a> {
    /// All of these dice are added up.
    Plain(Vec<&'a Pool>),
    /// Only the highest few dice are added up. `reversed` mirrors the odds, which serves for
    /// keeping the lowest dice or for subtracting the highest.
    Highest {
        pool: &'a Pool,
        reversed: bool,
    },
    General(&'a Scaled),
}

/// Whether a set of dice can use the fast methods: its faces are consecutive, count as they fall,
/// and only its highest or only its lowest dice are kept.
fn is_plain(pool: &Pool) -> bool {
    let from_one_end = pool.kept().start == 0 || pool.kept().end == pool.count;
    !matches!(pool.kind, Kind::Faces(_)) && pool.counts_as_thrown() && from_one_end
}

/// Splits `linear` into a constant and the parts to add to it, with the smallest `spacing` first.
pub fn parts(linear: &Linear) -> (i64, Vec<Part<'_>>) {
    let mut constant = linear.constant;
    let mut plain = BTreeMap::<i64, Vec<&Pool>>::new();
    let mut parts = Vec::new();
    for scaled in linear.terms.iter().filter(|scaled| scaled.times != 0) {
        let spacing = scaled.times.abs();
        let pool = match &scaled.term {
            Term::Dice(pool) if is_plain(pool) => pool,
            _ => {
                parts.push(Part { spacing, method: Method::General(scaled) });
                continue;
            }
        };
        let kept = pool.kept();
        let ends = pool.kind.ends().map(|face| scaled.times * kept.len() as i64 * face);
        constant += ends[0].min(ends[1]);
        if ends[0] == ends[1] {
            continue;
        }
        if kept == (0..pool.count) {
            // A die looks the same from either end, so its sign only moves the totals.
            plain.entry(spacing).or_default().push(pool);
        } else {
            let reversed = (kept.start == 0) == (scaled.times < 0);
            parts.push(Part { spacing, method: Method::Highest { pool, reversed } });
        }
    }
    parts.extend(
        plain.into_iter().map(|(spacing, pools)| Part { spacing, method: Method::Plain(pools) }),
    );
    parts.sort_by_key(|part| part.spacing);
    (constant, parts)
}
