//! Sound notation that may not mean what its writer meant. Each doubt is one line, and names the
//! other spelling.

use super::pool::{Explosion, Kind, Pool, Reroll};
use super::relation::{Relation, Test};
use super::tree::{Atom, Factor, Group, Naming, Sum};
use super::words;

pub fn of(whole: &Group) -> Vec<String> {
    let mut doubts: Vec<String> = rolled_afresh(whole).into_iter().collect();
    doubts.extend(whole.all_factors().into_iter().find_map(sum_of_two));
    for doubt in whole.pools().flat_map(|pool| about_dice(pool, whole)) {
        if !doubts.contains(&doubt) {
            doubts.push(doubt);
        }
    }
    doubts
}

fn about_dice(pool: &Pool, whole: &Group) -> Vec<String> {
    let mut doubts = Vec::new();
    if let Some(Reroll { on, once }) = &pool.reroll {
        for &test in on {
            doubts.extend(match once {
                true => never_passed(&pool.kind, "ro", test).or_else(|| strict_reroll(test)),
                false => never_passed(&pool.kind, "rr", test),
            });
        }
    }
    if let Some(Explosion::On(test)) = pool.explosion {
        doubts.extend(never_passed(&pool.kind, "e", test));
    }
    // With `!!`, `min` or `max`, a die's value may differ from all of its faces. So there is no warning
    // that no face passes.
    let value_is_a_face =
        pool.explosion != Some(Explosion::Compound) && pool.floor.or(pool.cap).is_none();
    if let Some(test) = pool.success.filter(|_| value_is_a_face) {
        doubts.extend(never_passed(&pool.kind, "cs", test).or_else(|| critical(pool, test, whole)));
    }
    doubts
}

/// `2d6ro<2`. Roll20 has no `rr`, so nobody brings that from there.
fn strict_reroll(test: Test) -> Option<String> {
    let inclusive = test.inclusive()?;
    Some(format!(
        "Here ro{test} throws again on {}. For Roll20's, which includes the {}, write ro{inclusive}.",
        words::test(test),
        test.face
    ))
}

/// `d6e>6`, where `letters` is the `e`.
fn never_passed(kind: &Kind, letters: &str, test: Test) -> Option<String> {
    let [lowest, highest] = kind.ends();
    let is_passed = |test: Test| match kind {
        Kind::Faces(faces) => faces.iter().any(|&face| test.passes(face)),
        _ => [lowest, test.face.clamp(lowest, highest), highest]
            .into_iter()
            .any(|face| test.passes(face)),
    };
    if is_passed(test) {
        return None;
    }
    let advice = match test.inclusive().filter(|&inclusive| is_passed(inclusive)) {
        Some(inclusive) => format!("To include the {}, write {letters}{inclusive}", test.face),
        None => format!("Its faces run from {lowest} to {highest}, as in {letters}={highest}"),
    };
    Some(format!("No face of a {kind} passes {letters}{test}. {advice}."))
}

/// `d20cs=20+5`.
fn critical(pool: &Pool, test: Test, whole: &Group) -> Option<String> {
    if pool.kind != Kind::Sides(20) || pool.kept().len() != 1 || test.relation != Relation::Equal {
        return None;
    }
    let mut marked = whole.clone();
    marked.change_all(&mut |atom| {
        if let Some(same) = atom.pool_mut().filter(|other| *other == pool) {
            same.success = None;
        }
    });
    Some(format!(
        "Here cs{test} counts the die as 1 or 0. In Roll20 it only marks a critical hit: for that, write {marked}."
    ))
}

/// `sum(d6, d8)`, which looks like `max(d6, d8)`.
fn sum_of_two(factor: &Factor) -> Option<String> {
    let Atom::Repeat { count, each, .. } = &factor.atom else { return None };
    let is_plain_dice =
        |sum: &Sum| matches!(sum.only(), Some(Atom::Dice(pool)) if pool.success.is_none());
    let is_doubtful = is_plain_dice(count) && is_plain_dice(&each.sum) && each.versus.is_none();
    is_doubtful.then(|| {
        format!(
            "Here {count} is how many times {each} is rolled. To add the two, write {count}+{each}."
        )
    })
}

/// The same dice in two comparisons, as in `(2d6+1>=7)+(2d6+1>=10)`.
fn rolled_afresh(whole: &Group) -> Option<String> {
    let name = unused_name(whole);
    let mut named = whole.clone();
    let mut shared = name_shared_roll(&mut named, &name);
    // What is repeated is a question of its own, and its name goes inside the repeat.
    named.change_all(&mut |atom| {
        if let (Atom::Repeat { each, .. }, None) = (atom, &shared) {
            shared = name_shared_roll(each, &name);
        }
    });
    Some(format!(
        "{} is rolled afresh in each comparison. If you meant one roll, write {named}",
        shared?
    ))
}

fn unused_name(whole: &Group) -> String {
    let text = whole.to_string().to_lowercase();
    let mut names = (1..).map(|length| "r".repeat(length));
    names.find(|name| !text.contains(&format!("{name}="))).unwrap_or_default()
}

/// Gives a name to a roll that stands in two comparisons of `group`, and says which roll that is.
fn name_shared_roll(group: &mut Group, name: &str) -> Option<Sum> {
    let all = comparisons(group);
    let shared = all.iter().enumerate().find_map(|(index, first)| {
        all[index + 1..].iter().find_map(|second| shared_roll(first, second))
    })?;
    let dice = shared.only().cloned();
    each_comparison(group, &mut |comparison| {
        let right = comparison.versus.iter_mut().map(|(_, right)| right);
        let mut sides: Vec<&mut Sum> = [&mut comparison.sum].into_iter().chain(right).collect();
        // Dice that a comparison has twice are meant to be two rolls, so only the first is named.
        if let Some(side) = sides.iter_mut().find(|side| ***side == shared) {
            **side = Sum::of(Atom::Name(name.into()));
        } else if let Some(factor) = sides
            .into_iter()
            .flat_map(Sum::factors_mut)
            .find(|factor| Some(&factor.atom) == dice.as_ref())
        {
            factor.atom = Atom::Name(name.into());
        }
    });
    group.namings.insert(0, Naming { name: name.into(), roll: shared.clone() });
    Some(shared)
}

/// A whole side that two comparisons have in common, or else one set of dice.
fn shared_roll(first: &Group, second: &Group) -> Option<Sum> {
    // If both comparisons use a name, the writer knows how to share a roll, and needs no warning.
    let is_name = |factor: &&Factor| matches!(factor.atom, Atom::Name(_));
    let has_name = |group: &Group| group.all_factors().iter().any(is_name);
    if has_name(first) && has_name(second) {
        return None;
    }
    let rolls = |group: &Group| {
        let sides = || [&group.sum].into_iter().chain(group.versus.iter().map(|(_, right)| right));
        let is_dice = |factor: &&Factor| matches!(factor.atom, Atom::Dice(_));
        let whole = sides().filter(|side| side.factors().any(|factor| is_dice(&factor))).cloned();
        let dice = sides()
            .flat_map(Sum::factors)
            .filter(is_dice)
            .map(|factor| Sum::of(factor.atom.clone()));
        whole.chain(dice).collect::<Vec<_>>()
    };
    let others = rolls(second);
    rolls(first).into_iter().find(|roll| others.contains(roll))
}

fn comparisons(group: &mut Group) -> Vec<Group> {
    let mut found = Vec::new();
    each_comparison(group, &mut |comparison| found.push(comparison.clone()));
    found
}

/// Goes through the comparisons in `group`, but for those in a repeat.
fn each_comparison(group: &mut Group, visit: &mut impl FnMut(&mut Group)) {
    fn inside(factor: &mut Factor, visit: &mut impl FnMut(&mut Group)) {
        match &mut factor.atom {
            Atom::Brackets(group) => each_comparison(group, visit),
            Atom::Repeat { .. } => {}
            atom => atom.factors_mut().into_iter().for_each(|factor| inside(factor, visit)),
        }
    }
    if group.versus.is_some() {
        visit(group);
    }
    group.factors_mut().into_iter().for_each(|factor| inside(factor, visit));
}
