//! The same dice in two comparisons, as in `(2d6>=7)+(2d6>=10)`: one roll, or two?

use super::error::{Problem, Reading};
use crate::expression::tree::{Atom, Factor, Group, Naming, Sum};

/// The problem with `whole`, if it has the same dice in two comparisons and does not say whether
/// they are one roll or two. `in_place` gives the full text with another roll in place of `whole`.
pub fn problem(whole: &Group, in_place: impl Fn(&Group) -> String) -> Option<Problem> {
    let mut first = None;
    each_scope(&mut whole.clone(), &mut |scope| {
        first = first.take().or_else(|| shared_rolls(scope).into_iter().next());
    });
    let cause = format!("{} stands in two comparisons", first?);
    let respelt = |name_rolls: fn(&mut Group, &mut UnusedNames)| {
        let mut named = whole.clone();
        let mut names = UnusedNames { text: whole.to_string().to_lowercase(), tried: 0 };
        each_scope(&mut named, &mut |scope| name_rolls(scope, &mut names));
        in_place(&named)
    };
    let readings = vec![
        Reading::new(respelt(name_together), "to read one roll twice"),
        Reading::new(respelt(name_apart), "to roll afresh for each"),
    ];
    Some(Problem::unclear(cause, readings))
}

/// Visits `whole`, and then the repeated part of each `sum`. Each such part is checked apart, and
/// its names go inside the `sum`.
fn each_scope(whole: &mut Group, visit: &mut impl FnMut(&mut Group)) {
    visit(whole);
    whole.change_all(&mut |atom| {
        if let Atom::Repeat { each, .. } = atom {
            visit(each);
        }
    });
}

/// Gives each shared roll one name, for all the comparisons.
fn name_together(scope: &mut Group, names: &mut UnusedNames) {
    let mut namings = Vec::new();
    for roll in shared_rolls(scope) {
        // The roll may have been part of a side that has already been given a name.
        if comparisons(scope).iter().filter(|one| rolls(one).contains(&roll)).count() > 1 {
            let name = names.next();
            each_comparison(scope, &mut |comparison| use_name(comparison, &roll, &name));
            namings.push(Naming { name, roll });
        }
    }
    scope.namings.splice(..0, namings);
}

/// Gives a shared roll a name of its own in each comparison.
fn name_apart(scope: &mut Group, names: &mut UnusedNames) {
    let shared = shared_rolls(scope);
    each_comparison(scope, &mut |comparison| {
        if let Some(roll) = rolls(comparison).into_iter().find(|roll| shared.contains(roll)) {
            let name = names.next();
            use_name(comparison, &roll, &name);
            comparison.namings.push(Naming { name, roll });
        }
    });
}

/// Replaces `roll` by `name` in `comparison`. Dice that one comparison has twice are meant to be
/// two rolls, so only the first is replaced.
fn use_name(comparison: &mut Group, roll: &Sum, name: &str) {
    let right = comparison.versus.iter_mut().map(|(_, right)| right);
    let mut sides: Vec<&mut Sum> = [&mut comparison.sum].into_iter().chain(right).collect();
    if let Some(side) = sides.iter_mut().find(|side| ***side == *roll) {
        **side = Sum::of(Atom::Name(name.into()));
        return;
    }
    let mut factors = sides.into_iter().flat_map(Sum::factors_mut);
    if let Some(factor) = factors.find(|factor| Some(&factor.atom) == roll.only()) {
        factor.atom = Atom::Name(name.into());
    }
}

/// A source of new names: r, s, t and so on, and then rr, ss, tt. It skips any that `text` already
/// gives to a roll.
struct UnusedNames {
    text: String,
    tried: usize,
}

impl UnusedNames {
    fn next(&mut self) -> String {
        const LETTERS: &str = "rstuvwxyz";
        loop {
            let place = self.tried % LETTERS.len();
            let name = LETTERS[place..=place].repeat(1 + self.tried / LETTERS.len());
            self.tried += 1;
            if !self.text.contains(&format!("{name}=")) {
                return name;
            }
        }
    }
}

/// The whole sides, and the sets of dice, that appear in two comparisons and could be meant as one
/// roll.
fn shared_rolls(scope: &mut Group) -> Vec<Sum> {
    let all = comparisons(scope);
    let rolls_of_each: Vec<_> = all.iter().map(rolls).collect();
    let mut shared = Vec::new();
    for first in 0..all.len() {
        for second in first + 1..all.len() {
            // Nobody asks one roll the same question twice, and whoever uses names knows the
            // difference.
            let is_plain = unlabelled(&all[first]) == unlabelled(&all[second])
                || has_name(&all[first]) && has_name(&all[second]);
            for roll in &rolls_of_each[first] {
                if !is_plain && rolls_of_each[second].contains(roll) && !shared.contains(roll) {
                    shared.push(roll.clone());
                }
            }
        }
    }
    shared
}

fn has_name(comparison: &Group) -> bool {
    comparison.all_factors().iter().any(|factor| matches!(factor.atom, Atom::Name(_)))
}

fn unlabelled(comparison: &Group) -> Group {
    let mut bare = comparison.clone();
    bare.factors_mut().into_iter().for_each(|factor| factor.label = None);
    bare
}

/// Each side of a comparison that has dice, and then each set of those dice.
fn rolls(comparison: &Group) -> Vec<Sum> {
    let right = comparison.versus.iter().map(|(_, right)| right);
    let sides = [&comparison.sum].into_iter().chain(right);
    let is_dice = |factor: &&Factor| matches!(factor.atom, Atom::Dice(_));
    let whole = sides.clone().filter(|side| side.factors().any(|factor| is_dice(&factor)));
    let dice = sides.flat_map(Sum::factors).filter(is_dice);
    whole.cloned().chain(dice.map(|factor| Sum::of(factor.atom.clone()))).collect()
}

fn comparisons(scope: &mut Group) -> Vec<Group> {
    let mut found = Vec::new();
    each_comparison(scope, &mut |comparison| found.push(comparison.clone()));
    found
}

/// Goes through the comparisons in `group`, except those inside a `sum`.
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
