//! The terms of a sum, sorted by how each is best weighed.

use std::collections::BTreeMap;

use crate::expression::linear::{Linear, Scaled, Term};
use crate::expression::pool::{Kind, Pool};

/// Something to add up, whose totals are multiples of `spacing`.
pub struct Part<'a> {
    pub spacing: i64,
    pub method: Method<'a>,
}

/// Plain dice have faster ways. Their totals are counted from their lowest.
pub enum Method<'a> {
    /// All of these dice are added up.
    Plain(Vec<&'a Pool>),
    /// The highest few are. The lowest dice of a pool are its highest, seen from the other end.
    Highest {
        pool: &'a Pool,
        reversed: bool,
    },
    General(&'a Scaled),
}

/// Whether the faces run from the lowest to the highest, count as they fall, and are kept from one end.
fn is_plain(pool: &Pool) -> bool {
    let from_one_end = pool.kept().start == 0 || pool.kept().end == pool.count;
    !matches!(pool.kind, Kind::Faces(_)) && pool.counts_as_thrown() && from_one_end
}

/// A constant, and what is to be added to it, the finest steps first.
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
