//! An expression in plain words.

use super::pool::{Explosion, Kind, Pool, Selection};
use super::relation::{Relation, Test};
use super::tree::{Atom, Factor, Group, Naming, Product, Sum};

pub fn group(group: &Group) -> String {
    let naming = |Naming { name, roll }: &Naming| format!("{name} is one roll of [{}]", sum(roll));
    let namings: Vec<_> = group.namings.iter().map(naming).collect();
    let body = match &group.versus {
        Some((relation, right)) => comparison(&group.sum, *relation, right),
        None => sum(&group.sum),
    };
    if namings.is_empty() { body } else { format!("{body}, where {}", namings.join(" and ")) }
}

/// Words for a group inside an expression, where a comparison counts as 1 or 0.
fn inner(inner: &Group) -> String {
    match inner.versus {
        Some(_) => format!("[1 if {}, or else 0]", group(inner)),
        None => format!("[{}]", group(inner)),
    }
}

fn sum(Sum(terms): &Sum) -> String {
    let term = |(index, term): (usize, &Product)| {
        product(term, if index == 0 { ["", "minus "] } else { [", plus ", ", minus "] })
    };
    terms.iter().enumerate().map(term).collect()
}

fn comparison(left: &Sum, relation: Relation, right: &Sum) -> String {
    let relation = match relation {
        Relation::Less => "less than",
        Relation::AtMost => "at most",
        Relation::Equal => "exactly",
        Relation::AtLeast => "at least",
        Relation::More => "more than",
    };
    let comma = if left.0.len() > 1 { "," } else { "" };
    format!("{}{comma} is {relation} {}", sum(left), sum(right))
}

/// Words for a product. They start with `signs[0]`, or with `signs[1]` if it is negative.
fn product(Product(factors): &Product, signs: [&str; 2]) -> String {
    let factor = |(index, Factor { negative, atom: own, label }): (usize, &Factor)| {
        let signs = if index == 0 { signs } else { [" times ", " times minus "] };
        let label = label.as_ref().map(|label| format!(" for \"{label}\"")).unwrap_or_default();
        match (signs[usize::from(*negative)], own) {
            // Without brackets, the division would seem to apply to all that comes before it.
            (sign, Atom::Quotient(..)) if !sign.is_empty() => {
                format!("{sign}[{}]{label}", atom(own))
            }
            (sign, _) => format!("{sign}{}{label}", atom(own)),
        }
    };
    factors.iter().enumerate().map(factor).collect()
}

fn atom(atom: &Atom) -> String {
    match atom {
        Atom::Number(number) => number.to_string(),
        Atom::Name(name) => name.clone(),
        Atom::Dice(dice) => pool(dice, None),
        Atom::RolledDice { count, pool: dice } => pool(dice, Some(count)),
        Atom::Brackets(group) => inner(group),
        Atom::Quotient(whole, by) => {
            format!("{}, divided by {by} and rounded down", product(whole, ["", "minus "]))
        }
        Atom::Extreme { highest, of } => {
            let end = if *highest { "high" } else { "low" };
            let degree = if of.len() == 2 { "er" } else { "est" };
            let each: Vec<_> = of.iter().map(sum).collect();
            format!("the {end}{degree} of [{}]", each.join("] and ["))
        }
        Atom::Repeat { count, each, .. } => match count.only() {
            Some(Atom::Number(1)) => format!("one roll of {}", inner(each)),
            Some(Atom::Number(rolls)) => {
                format!("the sum of {rolls} separate rolls of {}", inner(each))
            }
            _ => format!("the sum of [{}] separate rolls of {}", sum(count), inner(each)),
        },
    }
}

/// Words for a set of dice. `rolled` is the number of dice, where that is rolled too.
fn pool(pool: &Pool, rolled: Option<&Sum>) -> String {
    let is_one = pool.count == 1 && rolled.is_none();
    let count = rolled.map_or(pool.count.to_string(), sum);
    let dice = match (is_one, &pool.kind) {
        (true, Kind::Fudge) => "a Fudge die".into(),
        (_, Kind::Fudge) => format!("{count} Fudge dice"),
        (true, Kind::Sides(sides)) => format!("one {sides}-sided die"),
        (_, Kind::Sides(1)) => format!("{count} dice with 1 side"),
        (_, Kind::Sides(sides)) => format!("{count} dice with {sides} sides"),
        (_, Kind::Faces(faces)) => {
            let faces: Vec<_> = faces.iter().map(i64::to_string).collect();
            let dice = if is_one { "one die".into() } else { format!("{count} dice") };
            format!("{dice} with the faces {}", faces.join(" "))
        }
    };
    let steps = steps(pool);
    let steps = if steps.is_empty() { String::new() } else { format!(" ({})", steps.join("; ")) };
    match pool.success {
        Some(success) => format!("the number of {dice}{steps} that show {}", test(success)),
        None if is_one => dice + &steps,
        None => format!("the sum of {dice}{steps}"),
    }
}

/// What happens to the dice, in order.
fn steps(pool: &Pool) -> Vec<String> {
    let top = pool.kind.ends()[1];
    let reroll = pool.reroll.as_ref().map(|reroll| {
        let how_often = if reroll.once { "once" } else { "each time" };
        let tests: Vec<_> = reroll.on.iter().copied().map(test).collect();
        format!("throw again {how_often} on {}", tests.join(", or on "))
    });
    let explosion = pool.explosion.map(|explosion| match explosion {
        Explosion::Highest => format!("each {top} adds a die"),
        Explosion::Compound => format!("each {top} adds a throw to its own die"),
        Explosion::On(on) => format!("each {} adds a die", test(on)),
    });
    let floor = pool.floor.map(|floor| format!("each die counts as at least {floor}"));
    let cap = pool.cap.map(|cap| format!("each die counts as at most {cap}"));
    let selections = pool.selections.iter().map(|&Selection { keeps, highest, count }| {
        let end = if highest { "highest" } else { "lowest" };
        format!("{} the {end} {count}", if keeps { "keep" } else { "drop" })
    });
    [reroll, explosion, floor, cap].into_iter().flatten().chain(selections).collect()
}

/// Words for a test, such as "5 or more". They name a face that passes, so that `>` is not taken
/// for `>=`.
pub fn test(Test { relation, face }: Test) -> String {
    match relation {
        Relation::Less => format!("{} or less", face - 1),
        Relation::AtMost => format!("{face} or less"),
        Relation::Equal => face.to_string(),
        Relation::AtLeast => format!("{face} or more"),
        Relation::More => format!("{} or more", face + 1),
    }
}
