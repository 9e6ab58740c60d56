//! Like dice thrown together, of which some may count.

use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Pool {
    pub count: u32,
    pub kind: Kind,
    pub selection: Option<Selection>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Kind {
    Sides(u32),
    /// Shows -1, 0 or 1.
    Fudge,
}

/// Keeping, or else dropping, the `count` highest or lowest dice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Selection {
    pub keeps: bool,
    pub highest: bool,
    pub count: u32,
}

impl Pool {
    pub fn sides(self) -> u32 {
        match self.kind {
            Kind::Sides(sides) => sides,
            Kind::Fudge => 3,
        }
    }

    pub fn lowest_face(self) -> i64 {
        if self.kind == Kind::Fudge { -1 } else { 1 }
    }

    /// How many dice count.
    pub fn kept(self) -> u32 {
        match self.selection {
            Some(Selection { keeps: true, count, .. }) => count,
            Some(Selection { keeps: false, count, .. }) => self.count - count,
            None => self.count,
        }
    }

    /// Whether those are the highest. Dropping the lowest keeps the highest.
    pub fn keeps_highest(self) -> bool {
        self.selection.is_none_or(|selection| selection.keeps == selection.highest)
    }
}

impl fmt::Display for Pool {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.kind {
            Kind::Sides(sides) => write!(f, "{}d{sides}", self.count)?,
            Kind::Fudge => write!(f, "{}dF", self.count)?,
        }
        let Some(Selection { keeps, highest, count }) = self.selection else { return Ok(()) };
        write!(f, "{}{}{count}", if keeps { 'k' } else { 'd' }, if highest { 'h' } else { 'l' })
    }
}
