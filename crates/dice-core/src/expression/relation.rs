//! `<`, `<=`, `=`, `>=` and `>`, between two totals or as a test of a face.

use std::cmp::Ordering;
use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Relation {
    Less,
    AtMost,
    Equal,
    AtLeast,
    More,
}

/// A test of a die's face, such as the `>=8` of `10d10cs>=8`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Test {
    pub relation: Relation,
    pub face: i64,
}

impl Relation {
    pub fn holds(self, order: Ordering) -> bool {
        match self {
            Self::Less => order.is_lt(),
            Self::AtMost => order.is_le(),
            Self::Equal => order.is_eq(),
            Self::AtLeast => order.is_ge(),
            Self::More => order.is_gt(),
        }
    }

    /// The least and the most that the comparison can give, as 0 or 1, when the left side is
    /// between `lowest` and `highest` more than the right.
    pub fn results(self, lowest: f64, highest: f64) -> [f64; 2] {
        let holds = |difference: f64| self.holds((difference as i64).cmp(&0));
        let each = [lowest, 0.0_f64.clamp(lowest, highest), highest].map(holds);
        [each == [true; 3], each.contains(&true)].map(f64::from)
    }
}

impl Test {
    pub fn passes(self, face: i64) -> bool {
        self.relation.holds(face.cmp(&self.face))
    }

    /// This test without `<` or `>`, so that every dice roller reads it alike: `<=1` for `<2`.
    pub fn loosened(self) -> Self {
        match self.relation {
            Relation::Less => Self { relation: Relation::AtMost, face: self.face - 1 },
            Relation::More => Self { relation: Relation::AtLeast, face: self.face + 1 },
            _ => self,
        }
    }

    /// For a strict test, what Roll20 means by it: `<=2` for `<2`.
    pub fn inclusive(self) -> Option<Self> {
        let relation = match self.relation {
            Relation::Less => Relation::AtMost,
            Relation::More => Relation::AtLeast,
            _ => return None,
        };
        Some(Self { relation, ..self })
    }
}

impl fmt::Display for Relation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Less => "<",
            Self::AtMost => "<=",
            Self::Equal => "=",
            Self::AtLeast => ">=",
            Self::More => ">",
        })
    }
}

impl fmt::Display for Test {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.relation, self.face)
    }
}
