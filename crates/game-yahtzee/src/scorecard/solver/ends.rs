//! The ways that a turn can end, and which of them each hand may pick.

use std::collections::HashMap;
use std::sync::OnceLock;

use super::boxes::{Boxes, SETTLED};
use super::sets::{HANDS, Sets};
use crate::Hand;
use crate::scorecard::category::Category;
use crate::scorecard::rules::{self, Jokers, UPPER_BONUS, YAHTZEE_BONUS};

/// How many numbers an [`BoxScore`] may have. Each fits a byte: there are 124 pairs of a box and
/// its points, and as many again with the bonus of 100.
pub const END_NUMBERS: usize = 256;
const WITH_BONUS: u8 = 128;
const UPPER_BOXES: usize = 6;

/// One way to end a turn: a box, and the points that go in it.
#[derive(Clone, Copy, PartialEq)]
pub struct BoxScore {
    /// Ends are numbered by box, in the card's order, and then by points. `WITH_BONUS` is added for
    /// one that also earns the bonus of 100.
    pub number: u8,
    pub category: Category,
    pub points: u8,
}

/// What filling a box does to a card: the points earned, and the new upper total.
#[derive(Clone, Copy)]
pub struct Landing {
    /// All the points earned, bonuses included.
    pub earned: usize,
    /// The new upper total, or [`SETTLED`].
    pub upper: usize,
}

impl BoxScore {
    /// The bonus of 100 for an extra Yahtzee if this [`BoxScore`] earns it, or else 0.
    #[inline(always)]
    pub fn yahtzee_bonus(self) -> u32 {
        if self.number >= WITH_BONUS { YAHTZEE_BONUS } else { 0 }
    }

    /// The [`Boxes`] of a card after its turn ends this way.
    #[inline(always)]
    pub fn leaves(self, boxes: Boxes) -> Boxes {
        Boxes::of(boxes.with_upper(0).after(self.category, self.points.into()))
    }

    /// What ending the turn this way does to a card with this upper total. Unlike
    /// [`lands`](Self::lands), it leaves a total that cannot earn the bonus as it is.
    #[inline(always)]
    pub fn lands_unsettled(self, upper: usize) -> Landing {
        self.lands(upper, 0)
    }

    /// What ending the turn this way does to a card with this upper total. A new total under
    /// `lowest_in_reach` can no longer earn the bonus, and becomes [`SETTLED`].
    #[inline(always)]
    pub fn lands(self, upper: usize, lowest_in_reach: usize) -> Landing {
        let points = usize::from(self.points);
        let raised = upper + if self.category.face().is_some() { points } else { 0 };
        let upper_bonus = if upper < SETTLED && raised >= SETTLED { UPPER_BONUS } else { 0 };
        Landing {
            earned: points + (upper_bonus + self.yahtzee_bonus()) as usize,
            upper: if raised < lowest_in_reach { SETTLED } else { raised.min(SETTLED) },
        }
    }
}

/// What the hands can do in the open boxes of one section, jokers aside.
///
/// Hands that score the same in every open box are of one *kind*. With only `ones` open, for
/// example, there are six kinds of hand.
pub struct Section {
    /// The number of open boxes.
    pub width: usize,
    /// For each kind of hand, the number of its [`BoxScore`] in each open box.
    pub ends_by_kind: Vec<u8>,
    pub kind_of_hand: [u8; HANDS],
}

impl Section {
    fn ends_of(&self, hand: usize) -> &[u8] {
        &self.ends_by_kind[usize::from(self.kind_of_hand[hand]) * self.width..][..self.width]
    }
}

/// Every way that a turn can end with one set of open boxes, whatever the upper total is.
pub struct Ends {
    pub all: Vec<BoxScore>,
    /// The moves of five alike once the `yahtzee` box is filled, as pairs of a hand's number and an
    /// [`BoxScore`]'s number. For those hands they replace what each [`Section`] says.
    pub jokers: Vec<(u8, u8)>,
}

/// The solver's look-up tables, which depend on the rules alone. The parts for each set of open
/// boxes are worked out when first needed.
pub struct Tables {
    pub sets: Sets,
    /// Every [`BoxScore`] without the bonus of 100, indexed by its number.
    plain: Vec<BoxScore>,
    /// For each box and each hand, the number of the hand's [`BoxScore`] in that box, jokers aside.
    by_box: [[u8; HANDS]; 13],
    /// For each entry of `plain`, whether only five alike give it.
    needs_five_alike: Vec<bool>,
    /// The upper [`Section`], indexed by its open boxes as bits.
    upper: Vec<OnceLock<Section>>,
    /// The lower [`Section`], indexed by its open boxes as bits.
    lower: Vec<OnceLock<Section>>,
    /// The ways that a turn can end, indexed by the joker rule and then by [`Boxes::number`].
    ends: [Vec<OnceLock<Box<Ends>>>; 2],
}

/// The parts of [`Tables`] that apply to one set of open boxes.
#[derive(Clone, Copy)]
pub struct TurnTables<'a> {
    pub sets: &'a Sets,
    pub ends: &'a Ends,
    pub upper: &'a Section,
    pub lower: &'a Section,
}

/// Places for results that are each worked out at most once.
pub fn empty_cells<T>(count: usize) -> Vec<OnceLock<T>> {
    std::iter::repeat_with(OnceLock::new).take(count).collect()
}

impl Tables {
    pub fn new() -> Self {
        let sets = Sets::new();
        let all = Category::ALL.into_iter().flat_map(|category| {
            category.possible_points().map(move |points| (category, points as u8))
        });
        let plain: Vec<BoxScore> = all
            .zip(0..)
            .map(|((category, points), number)| BoxScore { number, category, points })
            .collect();
        let by_box: [[u8; HANDS]; 13] = Category::ALL.map(|category| {
            std::array::from_fn(|hand| {
                number(&plain, category, rules::points(category, sets.hands[hand], false))
            })
        });
        let mut needs_five_alike = vec![true; plain.len()];
        for hand in (0..HANDS).filter(|&hand| sets.hands[hand].yahtzee().is_none()) {
            by_box.iter().for_each(|ends| needs_five_alike[usize::from(ends[hand])] = false);
        }
        Self {
            sets,
            needs_five_alike,
            plain,
            by_box,
            upper: empty_cells(1 << UPPER_BOXES),
            lower: empty_cells(1 << (Category::ALL.len() - UPPER_BOXES)),
            ends: [empty_cells(Boxes::COUNT), empty_cells(Boxes::COUNT)],
        }
    }

    pub fn end(&self, number: u8) -> BoxScore {
        BoxScore { number, ..self.plain[usize::from(number % WITH_BONUS)] }
    }

    pub fn for_turn(&self, boxes: Boxes, jokers: Jokers) -> TurnTables<'_> {
        let open = usize::from(boxes.open);
        let upper = open % (1 << UPPER_BOXES);
        TurnTables {
            sets: &self.sets,
            ends: self.ends[jokers as usize][boxes.number()]
                .get_or_init(|| Box::new(self.ends(boxes, jokers))),
            upper: self.upper[upper].get_or_init(|| self.section(upper)),
            lower: self.lower[open >> UPPER_BOXES].get_or_init(|| self.section(open - upper)),
        }
    }

    fn section(&self, open: usize) -> Section {
        let columns: Vec<_> = (0..13)
            .filter(|place| open >> place & 1 == 1)
            .map(|place| &self.by_box[place])
            .collect();
        let mut kinds = Vec::new();
        let mut numbers = HashMap::new();
        let kind_of_hand = std::array::from_fn(|hand| {
            let next = numbers.len() as u8;
            let ends = || columns.iter().map(|column| column[hand]);
            // A section has at most seven boxes, so their ends fit one word.
            let key = ends().fold(0_u64, |key, end| key << 8 | u64::from(end));
            *numbers.entry(key).or_insert_with(|| {
                kinds.extend(ends());
                next
            })
        });
        Section { width: columns.len(), ends_by_kind: kinds, kind_of_hand }
    }

    fn ends(&self, boxes: Boxes, jokers: Jokers) -> Ends {
        let standing = boxes.with_upper(SETTLED);
        let mut all = self.plain.clone();
        all.retain(|end| standing.is_open(end.category));
        if standing.is_open(Category::Yahtzee) {
            all.shrink_to_fit();
            return Ends { all, jokers: Vec::new() };
        }
        all.retain(|end| !self.needs_five_alike[usize::from(end.number)]);
        let mut of_jokers = Vec::new();
        for hand in crate::Face::ALL.map(|face| Hand([face.get(); 5])) {
            for category in standing.open_boxes() {
                let Ok(score) = standing.score(category, hand, jokers) else { continue };
                let bonus = if score.bonus > 0 { WITH_BONUS } else { 0 };
                let end = self.end(number(&self.plain, category, score.points) + bonus);
                of_jokers.push((self.sets.number_of_hand(hand) as u8, end.number));
                if !all.contains(&end) {
                    all.push(end);
                }
            }
        }
        all.shrink_to_fit();
        Ends { all, jokers: of_jokers }
    }
}

fn number(plain: &[BoxScore], category: Category, points: u32) -> u8 {
    plain.partition_point(|end| (end.category, u32::from(end.points)) < (category, points)) as u8
}

impl TurnTables<'_> {
    /// The number of each [`BoxScore`] that a hand may pick, in the card's order.
    pub fn ends_of(&self, hand: usize) -> impl Iterator<Item = u8> {
        let is_joker = !self.ends.jokers.is_empty() && self.sets.hands[hand].yahtzee().is_some();
        // Just one of these two has any ends. They are chained so that both cases have one type.
        let plain =
            (!is_joker).then(|| self.upper.ends_of(hand).iter().chain(self.lower.ends_of(hand)));
        let jokers = if is_joker { &self.ends.jokers[..] } else { &[] };
        let as_joker =
            jokers.iter().filter(move |(of, _)| usize::from(*of) == hand).map(|(_, end)| end);
        plain.into_iter().flatten().chain(as_joker).copied()
    }
}
