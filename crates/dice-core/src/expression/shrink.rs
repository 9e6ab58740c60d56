//! The nearest expression whose odds are within the limits, and which still asks the same question.

use super::parse::Parsed;
use super::pool::{Explosion, Kind, Pool};
use super::tree::{Atom, Group, Sum};
use super::weights::{self, Cutoff};

/// `whole`, cut down until its odds are within the limits. It tries fewer repeats, then fewer dice
/// in a set, then fewer sides, and keeps as many as fit.
///
/// The limits are those for weights of type `W`. Each attempt is printed and then parsed by `read`,
/// so that the result is sure to be a valid expression.
pub fn shrunk<W>(whole: &Group, read: impl Fn(&str) -> Option<Parsed>) -> Option<Parsed> {
    let size = |group: &Group| weights::size(&group.linear(), Cutoff::USUAL);
    // Shrinking can make the answer certain: `30d6>=100` would become `2d6>=100`, which is never
    // true. Such a result is rejected, unless the original was certain too.
    let is_certain = |group: &Group| size(group).lowest == size(group).highest;
    [fewer_repeats, fewer_dice, fewer_sides].into_iter().find_map(|cut| {
        let attempt = |most: u32| {
            let mut smaller = whole.clone();
            smaller.change_all(&mut |atom| cut(atom, most));
            read(&smaller.to_string()).filter(|smaller| size(&smaller.group).check::<W>().is_ok())
        };
        let bits = (0..20).rev().map(|bit| 1 << bit);
        let most =
            bits.fold(1, |most, bit| if attempt(most + bit).is_some() { most + bit } else { most });
        attempt(most).filter(|smaller| is_certain(whole) || !is_certain(&smaller.group))
    })
}

fn fewer_repeats(atom: &mut Atom, most: u32) {
    // One roll is no repeat.
    let most = most.max(2).into();
    if let Atom::Repeat { count, .. } = atom
        && matches!(count.only(), Some(&Atom::Number(rolls)) if rolls > most)
    {
        *count = Sum::of(Atom::Number(most));
    }
}

/// Cuts a set to `most` dice, and scales its keeps and drops to match. A keep or a drop that picked
/// some of the dice, but not all, still does.
fn fewer_dice(atom: &mut Atom, most: u32) {
    let Atom::Dice(pool) = atom else { return };
    let most = most.max(pool.selections.len() as u32 + 1);
    if pool.count <= most {
        return;
    }
    let before = pool.count;
    let mut left_before = before;
    let mut left = most;
    pool.count = most;
    for selection in &mut pool.selections {
        let scaled = (u64::from(selection.count) * u64::from(most) / u64::from(before)) as u32;
        let fewest = selection.count.min(1);
        let spared = u32::from(selection.count < left_before);
        left_before = selection.leaves(left_before);
        selection.count = scaled.min(left.saturating_sub(spared)).max(fewest);
        left = selection.leaves(left);
    }
}

/// Cuts a die to `most` sides. Dice with a modifier that names a face stay as they are, since the
/// modifier would lose its meaning.
fn fewer_sides(atom: &mut Atom, most: u32) {
    let names_a_face = |pool: &Pool| {
        let has_test = pool.reroll.is_some() || pool.success.is_some();
        has_test
            || pool.floor.or(pool.cap).is_some()
            || matches!(pool.explosion, Some(Explosion::On(_)))
    };
    if let Some(Pool { kind: Kind::Sides(sides), .. }) =
        atom.pool_mut().filter(|pool| !names_a_face(pool))
    {
        *sides = most.max(2).min(*sides);
    }
}
