//! The one way in which an expression is printed, which reads back as the same expression.

use std::fmt;

use super::pool::{Explosion, Kind, Pool, Reroll, Selection};
use super::relation::{Relation, Test};
use super::tree::{Atom, Factor, Group, Naming, Product, Sum};

impl fmt::Display for Group {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for Naming { name, roll } in &self.namings {
            write!(f, "{name}={roll}; ")?;
        }
        let left = self.sum.to_string();
        let Some((relation, right)) = &self.versus else { return f.write_str(&left) };
        // `!=` would be taken for "not equal".
        let gap = if left.ends_with('!') && *relation == Relation::Equal { " " } else { "" };
        write!(f, "{left}{gap}{relation}{gap}{right}")
    }
}

impl fmt::Display for Sum {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, product) in self.0.iter().enumerate() {
            let plus = if index > 0 && !product.0[0].negative { "+" } else { "" };
            write!(f, "{plus}{product}")?;
        }
        Ok(())
    }
}

impl fmt::Display for Product {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, Factor { negative, atom, label }) in self.0.iter().enumerate() {
            let times = if index > 0 { "*" } else { "" };
            write!(f, "{times}{}{atom}", if *negative { "-" } else { "" })?;
            label.iter().try_for_each(|label| write!(f, "[{label}]"))?;
        }
        Ok(())
    }
}

impl fmt::Display for Atom {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(number) => write!(f, "{number}"),
            Self::Name(name) => f.write_str(name),
            Self::Dice(pool) => write!(f, "{pool}"),
            Self::RolledDice { count, pool } => write!(f, "{count}{}", Uncounted(pool)),
            Self::Brackets(group) => write!(f, "({group})"),
            Self::Quotient(product, by) => write!(f, "{product}/{by}"),
            Self::Extreme { highest, of } => {
                let of: Vec<_> = of.iter().map(Sum::to_string).collect();
                write!(f, "{}({})", if *highest { "max" } else { "min" }, of.join(","))
            }
            Self::Repeat { count, each, .. } => write!(f, "sum({count}, {each})"),
        }
    }
}

impl fmt::Display for Pool {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.count, Uncounted(self))
    }
}

/// Displays a set of dice without their number: `d6kh3` for `4d6kh3`.
struct Uncounted<'a>(&'a Pool);

impl fmt::Display for Uncounted<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Pool { kind, reroll, explosion, floor, cap, selections, success, .. } = self.0;
        write!(f, "{kind}")?;
        reroll.iter().try_for_each(|reroll| write!(f, "{reroll}"))?;
        match explosion {
            None => {}
            Some(Explosion::Highest) => f.write_str("!")?,
            Some(Explosion::Compound) => f.write_str("!!")?,
            Some(Explosion::On(test)) => write!(f, "e{test}")?,
        }
        floor.iter().try_for_each(|floor| write!(f, "min{floor}"))?;
        cap.iter().try_for_each(|cap| write!(f, "max{cap}"))?;
        for Selection { keeps, highest, count } in selections {
            let end = if *highest { 'h' } else { 'l' };
            write!(f, "{}{end}{count}", if *keeps { 'k' } else { 'd' })?;
        }
        success.iter().try_for_each(|test| write!(f, "cs{test}"))
    }
}

impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Sides(sides) => write!(f, "d{sides}"),
            Self::Fudge => f.write_str("dF"),
            Self::Faces(faces) => {
                let faces: Vec<_> = faces.iter().map(i64::to_string).collect();
                write!(f, "d{{{}}}", faces.join(","))
            }
        }
    }
}

impl fmt::Display for Reroll {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let letters = if self.once { "ro" } else { "rr" };
        self.on.iter().try_for_each(|test| match test {
            Test { relation: Relation::Equal, face: face @ 0.. } => write!(f, "{letters}{face}"),
            test => write!(f, "{letters}{test}"),
        })
    }
}
