use crate::Error;

pub(crate) const MAX_GOAL: u32 = 1000;
pub(crate) const MAX_SIDES: u32 = 100;
pub(crate) const MAX_SEATS: usize = 8;

/// The game's options. The default is two seats playing to 100 with a six-sided die.
///
/// ```
/// let rules = game_pig::Rules::default().with_goal(50)?.with_seats(3)?;
/// assert_eq!((rules.goal(), rules.sides(), rules.seats()), (50, 6, 3));
/// # Ok::<(), game_pig::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct Rules {
    goal: u32,
    sides: u32,
    seats: usize,
}

impl Default for Rules {
    fn default() -> Self {
        Self { goal: 100, sides: 6, seats: 2 }
    }
}

impl Rules {
    /// Sets the winning score, from 1 to 1,000.
    ///
    /// # Errors
    ///
    /// [`Error::Goal`] outside that range.
    pub fn with_goal(self, goal: u32) -> Result<Self, Error> {
        (1..=MAX_GOAL).contains(&goal).then_some(Self { goal, ..self }).ok_or(Error::Goal(goal))
    }

    /// Sets the die's number of sides, from 2 to 100.
    ///
    /// # Errors
    ///
    /// [`Error::Sides`] outside that range.
    pub fn with_sides(self, sides: u32) -> Result<Self, Error> {
        (2..=MAX_SIDES)
            .contains(&sides)
            .then_some(Self { sides, ..self })
            .ok_or(Error::Sides(sides))
    }

    /// Sets the number of seats, from 2 to 8.
    ///
    /// # Errors
    ///
    /// [`Error::Seats`] outside that range.
    pub fn with_seats(self, seats: usize) -> Result<Self, Error> {
        (2..=MAX_SEATS)
            .contains(&seats)
            .then_some(Self { seats, ..self })
            .ok_or(Error::Seats(seats))
    }

    /// The winning score.
    #[inline]
    pub fn goal(self) -> u32 {
        self.goal
    }

    /// The die's number of sides.
    #[inline]
    pub fn sides(self) -> u32 {
        self.sides
    }

    /// The number of seats.
    #[inline]
    pub fn seats(self) -> usize {
        self.seats
    }

    /// Whether safe rolls can add up to `points`. Twos and threes make every number but 1.
    pub(crate) fn can_score(self, points: u32) -> bool {
        if self.sides == 2 { points.is_multiple_of(2) } else { points != 1 }
    }
}
