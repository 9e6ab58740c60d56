//! One turn, worked backwards in three steps. A *hand* is five dice, and a *keep* is up to four
//! that are kept for the next roll.
//!
//! 1. With no roll left, a hand is worth its best box, with all that follows from filling it.
//! 2. A keep is worth the mean of the six sets that are one die larger.
//! 3. With a roll left, a hand is worth the best set within it.
//!
//! Steps 2 and 3 repeat for each roll.
//!
//! Everything here is inlined, so that it is compiled for the vector instructions that the caller
//! picked. The innermost loops are `while` loops, since in a debug build each step of an iterator
//! costs more than the work that it leads to.

use super::ends::{END_NUMBERS, Section, TurnTables};
use super::sets::{FIRST_OF_FOUR, HANDS, KEEPS, SetAndSmaller, SetGroup, Sets};

/// The value of a position, as a [`Turn`] compares and averages it. Most often it is [`Lanes`].
pub trait Value: Copy {
    /// Worse than any move.
    const WORST: Self;

    fn better(self, other: Self) -> Self;

    /// The value of the kept set numbered `keep`, given those of the six sets that are one die
    /// larger.
    fn mean(larger: [Self; 6], keep: usize) -> Self;
}

/// The values of `N` positions that take the same steps, side by side. The compiler turns the loops
/// over them into vector instructions.
pub type Lanes<const N: usize> = [f64; N];

impl<const N: usize> Value for Lanes<N> {
    const WORST: Self = [f64::NEG_INFINITY; N];

    /// The higher value in each lane. `f64::max` also handles NaN, and so takes three instructions
    /// where this takes one.
    #[inline(always)]
    fn better(mut self, other: Self) -> Self {
        let mut lane = 0;
        while lane < N {
            self[lane] = if self[lane] > other[lane] { self[lane] } else { other[lane] };
            lane += 1;
        }
        self
    }

    #[inline(always)]
    fn mean([mut a, b, c, d, e, f]: [Self; 6], _: usize) -> Self {
        let mut lane = 0;
        while lane < N {
            a[lane] =
                ((a[lane] + b[lane]) + (c[lane] + d[lane]) + (e[lane] + f[lane])) * (1.0 / 6.0);
            lane += 1;
        }
        a
    }
}

/// An array with an entry for every byte, so that indexing it by one needs no bounds check.
pub type ByNumber<V> = [V; END_NUMBERS];

/// Working space for solving a turn: a value for each [`BoxScore`](super::ends::BoxScore), each set
/// of kept dice and each hand.
#[repr(C, align(64))]
pub struct Turn<V> {
    /// What each [`BoxScore`](super::ends::BoxScore) earns, with all that follows it. The caller
    /// fills these in.
    pub ends: ByNumber<V>,
    pub keeps: ByNumber<V>,
    pub hands: ByNumber<V>,
    /// The value of the best lower box, for each kind of hand in the lower [`Section`].
    lower_kinds: ByNumber<V>,
}

impl<V: Value> Turn<V> {
    #[inline(always)]
    pub fn new() -> Self {
        Self {
            ends: [V::WORST; _],
            keeps: [V::WORST; _],
            hands: [V::WORST; _],
            lower_kinds: [V::WORST; _],
        }
    }

    /// Gives each hand its value with no roll left, which is that of its best box (step 1).
    #[inline(always)]
    pub fn pick_best_boxes(&mut self, tables: TurnTables) {
        // Hands that score alike in a section are of one kind, and each kind is rated once. The
        // keeps have no values yet, so the upper kinds borrow their room, which keeps the turn in
        // the cache.
        let upper_kinds = &mut self.keeps;
        rate_kinds(upper_kinds, tables.upper, &self.ends);
        rate_kinds(&mut self.lower_kinds, tables.lower, &self.ends);
        let kinds = tables.upper.kind_of_hand.iter().zip(&tables.lower.kind_of_hand);
        for (hand, (&upper, &lower)) in self.hands.iter_mut().zip(kinds) {
            *hand = upper_kinds[usize::from(upper)].better(self.lower_kinds[usize::from(lower)]);
        }
        // A joker scores by rules of its own, which replace the values just found.
        for &(hand, _) in &tables.ends.jokers {
            self.hands[usize::from(hand)] = V::WORST;
        }
        for &(hand, end) in &tables.ends.jokers {
            let hand = &mut self.hands[usize::from(hand)];
            *hand = hand.better(self.ends[usize::from(end)]);
        }
    }

    /// Gives each set of kept dice its value: the mean of the six sets one die larger (step 2).
    #[inline(always)]
    pub fn average_throws(&mut self, sets: &Sets) {
        for keep in FIRST_OF_FOUR..KEEPS {
            self.keeps[keep] = V::mean(six_of(&self.hands, sets.larger[keep]), keep);
        }
        for keep in (0..FIRST_OF_FOUR).rev() {
            self.keeps[keep] = V::mean(six_of(&self.keeps, sets.larger[keep]), keep);
        }
    }

    /// Gives each hand its value with a roll left, which is that of the best set within it (step
    /// 3). That is the set itself, or the best within a set that is one die smaller.
    #[inline(always)]
    pub fn pick_best_keeps(&mut self, sets: &Sets) {
        for group in &sets.keep_groups {
            self.best_within::<false>(group);
        }
        for group in &sets.hand_groups {
            self.best_within::<true>(group);
        }
    }

    /// Gives each set of `group` the value of the best set within it. The match makes `group.ways`
    /// a constant, so that the compiler unrolls the inner loop.
    #[inline(always)]
    fn best_within<const OF_HANDS: bool>(&mut self, group: &SetGroup) {
        match group.ways {
            1 => self.best_within_ways::<1, OF_HANDS>(group),
            2 => self.best_within_ways::<2, OF_HANDS>(group),
            3 => self.best_within_ways::<3, OF_HANDS>(group),
            4 => self.best_within_ways::<4, OF_HANDS>(group),
            _ => self.best_within_ways::<5, OF_HANDS>(group),
        }
    }

    #[inline(always)]
    fn best_within_ways<const WAYS: usize, const OF_HANDS: bool>(&mut self, group: &SetGroup) {
        for SetAndSmaller { set, keeps } in &group.sets {
            let set = usize::from(*set);
            let smaller = &keeps[..WAYS];
            if OF_HANDS {
                self.hands[set] = best_among(self.hands[set], &self.keeps, smaller);
            } else {
                self.keeps[set] = best_among(self.keeps[set], &self.keeps, smaller);
            }
        }
    }
}

impl<const N: usize> Turn<Lanes<N>> {
    /// Solves the whole turn, and returns what it is worth before its first roll.
    #[inline(always)]
    pub fn solve(&mut self, tables: TurnTables) -> Lanes<N> {
        self.pick_best_boxes(tables);
        for _ in 0..crate::scorecard::rules::REROLLS {
            self.average_throws(tables.sets);
            self.pick_best_keeps(tables.sets);
        }
        self.average_first_throw(tables.sets)
    }

    /// The mean value of the hands that the first roll can give. No dice are kept, so one weighted
    /// sum is enough.
    #[inline(always)]
    pub fn average_first_throw(&self, sets: &Sets) -> Lanes<N> {
        // Four sums, so that no addition waits for the one before.
        let mut sums = [[0.0; N]; 4];
        for first in (0..HANDS).step_by(sums.len()) {
            for (offset, sum) in sums.iter_mut().enumerate() {
                let hand = first + offset;
                let values = &self.hands[hand];
                let throws = sets.throws[hand];
                let mut lane = 0;
                while lane < N {
                    sum[lane] += values[lane] * throws;
                    lane += 1;
                }
            }
        }
        let [a, b, c, d] = sums;
        std::array::from_fn(|lane| ((a[lane] + b[lane]) + (c[lane] + d[lane])) / 7776.0)
    }
}

/// Gives each kind of hand the value of its best box in a section.
#[inline(always)]
fn rate_kinds<V: Value>(kinds: &mut ByNumber<V>, section: &Section, ends: &ByNumber<V>) {
    // With no box open there is one kind, and it has no end.
    kinds[0] = V::WORST;
    for (best, numbers) in
        kinds.iter_mut().zip(section.ends_by_kind.chunks_exact(section.width.max(1)))
    {
        *best = best_among(V::WORST, ends, numbers);
    }
}

#[inline(always)]
fn best_among<V: Value>(mut best: V, values: &ByNumber<V>, numbers: &[u8]) -> V {
    let mut place = 0;
    while place < numbers.len() {
        best = best.better(values[numbers[place] as usize]);
        place += 1;
    }
    best
}

#[inline(always)]
fn six_of<V: Value>(values: &ByNumber<V>, [a, b, c, d, e, f]: [u8; 6]) -> [V; 6] {
    [
        values[a as usize],
        values[b as usize],
        values[c as usize],
        values[d as usize],
        values[e as usize],
        values[f as usize],
    ]
}
