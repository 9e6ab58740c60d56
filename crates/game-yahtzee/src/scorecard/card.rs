use std::fmt;
use std::str::FromStr;

use dice_core::console::tidy;

use super::category::Category;
use super::error::Error;
use super::rules::{self, CardState, Jokers, Rules, Score, YAHTZEE_BONUS};
use super::view::View;
use crate::hand::DICE;
use crate::{Face, Hand};

/// One seat's card. The default is blank, and `"aces 3, full house 25".parse()` reads one from
/// text.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Card {
    points: [Option<u8>; 13],
    pub(super) extra_yahtzees: u32,
}

impl Card {
    /// A card with these boxes filled, which has earned the bonus of 100 this many times.
    ///
    /// # Errors
    ///
    /// [`Error::Filled`] for a box given twice, [`Error::Points`] or [`Error::ExtraYahtzees`].
    pub fn new(
        filled: impl IntoIterator<Item = (Category, u32)>,
        extra_yahtzees: u32,
    ) -> Result<Self, Error> {
        let mut card = Self { extra_yahtzees, ..Self::default() };
        for (category, points) in filled {
            if !category.possible_points().any(|possible| possible == points) {
                return Err(Error::Points(category, points));
            }
            if card.points[category as usize].replace(points as u8).is_some() {
                return Err(Error::Filled(category));
            }
        }
        card.check_extra_yahtzees(Jokers::Free)?;
        Ok(card)
    }

    /// What a box holds, or `None` while it is open.
    pub fn points(&self, category: Category) -> Option<u32> {
        self.points[category as usize].map(u32::from)
    }

    /// The points in the upper section, without its bonus.
    pub fn upper(&self) -> u32 {
        self.standing().upper
    }

    /// The card's bonus points: 35 for the upper section, and 100 for each extra Yahtzee, if
    /// earned.
    pub fn bonus(&self) -> u32 {
        rules::upper_bonus(0, self.upper()) + YAHTZEE_BONUS * self.extra_yahtzees
    }

    /// The card's total, bonuses included.
    pub fn total(&self) -> u32 {
        self.filled().map(|(_, points)| points).sum::<u32>() + self.bonus()
    }

    /// The position at the start of this card's next turn. [`View::with_dice`] adds the dice.
    pub fn view(&self, rules: Rules) -> View {
        View::before_rolling(rules.jokers(), self.standing())
    }

    pub(super) fn filled(&self) -> impl Iterator<Item = (Category, u32)> {
        Category::ALL.into_iter().filter_map(|category| Some((category, self.points(category)?)))
    }

    pub(super) fn standing(&self) -> CardState {
        self.filled()
            .fold(CardState::BLANK, |standing, (category, points)| standing.after(category, points))
    }

    pub(super) fn fill(&mut self, category: Category, score: Score) {
        self.points[category as usize] = Some(score.points as u8);
        self.extra_yahtzees += score.bonus / YAHTZEE_BONUS;
    }

    /// Refuses more bonuses of 100 than any order of filling these boxes could have earned.
    pub(super) fn check_extra_yahtzees(&self, jokers: Jokers) -> Result<(), Error> {
        if self.extra_yahtzees == 0 {
            return Ok(());
        }
        // `most[open]` is the most bonuses that can have been earned when the boxes in the bit set
        // `open` remain. Filling a box clears a bit, so counting down visits each set before any
        // that follows from it.
        let mut most = vec![0; usize::from(CardState::BLANK.open) + 1];
        let end = self.standing();
        for open in (0..=CardState::BLANK.open).rev().filter(|open| open & end.open == end.open) {
            let had_yahtzee = end.had_yahtzee && open & Category::Yahtzee.bit() == 0;
            let before = CardState { open, upper: 0, had_yahtzee };
            for (category, points) in self.filled().filter(|filled| before.is_open(filled.0)) {
                let earns = |face: &Face| {
                    let score = before.score(category, Hand([face.get(); DICE]), jokers);
                    had_yahtzee && score.is_ok_and(|score| score.points == points)
                };
                let earned = most[usize::from(open)] + u32::from(Face::ALL.iter().any(earns));
                let after = &mut most[usize::from(before.after(category, points).open)];
                *after = earned.max(*after);
            }
        }
        let possible = self.extra_yahtzees <= most[usize::from(end.open)];
        if possible { Ok(()) } else { Err(Error::ExtraYahtzees(self.extra_yahtzees)) }
    }
}

/// A line for each box, with `-` in an open one, and then the bonus and the total.
impl fmt::Display for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for category in Category::ALL {
            let points = self.points(category).map_or("-".into(), |points| points.to_string());
            writeln!(f, "{category:14} {points:>4}")?;
        }
        write!(f, "{:14} {:4}\n{:14} {:4}", "bonus", self.bonus(), "total", self.total())
    }
}

/// Reads a card as it is printed, or as people type one: boxes and their points, with line ends,
/// commas or semicolons between them. A box that is left out, or has `-`, is open. `bonus` and
/// `total` may be left out too, unless the card has bonuses of 100.
///
/// ```
/// use game_yahtzee::scorecard::{Card, Category};
///
/// let card: Card = "Aces 3, full house: 25".parse()?;
/// assert_eq!((card.points(Category::Ones), card.total()), (Some(3), 28));
/// assert_eq!(card.to_string().parse(), Ok(card));
/// # Ok::<(), game_yahtzee::scorecard::Error>(())
/// ```
impl FromStr for Card {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let mut filled = Vec::new();
        let mut bonus = None;
        let mut total = None;
        let entries =
            text.split(['\n', '\r', ',', ';']).map(|entry| tidy(&entry.replace([':', '='], " ")));
        for (entry, number) in entries.filter(|entry| !entry.is_empty()).zip(1..) {
            let unknown = Error::UnknownEntry(number);
            let (name, points) = entry.rsplit_once(' ').ok_or(unknown)?;
            let points =
                (points != "-").then(|| points.parse()).transpose().map_err(|_| unknown)?;
            match name {
                "bonus" => bonus = points,
                "total" => total = points,
                _ => {
                    let category = name.parse().map_err(|_| unknown)?;
                    filled.extend(points.map(|points| (category, points)));
                }
            }
        }
        let plain = Self::new(filled.clone(), 0)?;
        let more = match (bonus, total) {
            (Some(bonus), _) => u32::saturating_sub(bonus, plain.bonus()),
            (None, total) => total.unwrap_or(0).saturating_sub(plain.total()),
        };
        let card = Self::new(filled, more / YAHTZEE_BONUS)?;
        let sums = [(bonus, card.bonus()), (total, card.total())];
        let wrong = sums.into_iter().find_map(|(given, own)| given.filter(|&given| given != own));
        wrong.map_or(Ok(card), |given| Err(Error::Sum(given)))
    }
}
