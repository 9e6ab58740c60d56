//! The plain scorecard solver that the real one is tested and timed against.
//!
//! It takes each reachable card in turn, and averages each keep over the hands that it can become.
//! It has its own copy of the rules, so it checks those too.

use std::collections::HashMap;

/// How many dice show each face.
pub type Counts = [usize; 6];

const YAHTZEE: usize = 11;

#[derive(Clone, Copy)]
pub struct Card {
    /// The open boxes, as bits in the card's order.
    pub open: usize,
    /// At most 63.
    pub upper: usize,
    pub had_yahtzee: bool,
}

pub struct Plain {
    forced: bool,
    hands: Vec<Counts>,
    keeps: Vec<Counts>,
    /// For each hand, what it puts in each box.
    points: Vec<[usize; 13]>,
    /// For each hand, the keeps within it.
    choices: Vec<Vec<usize>>,
    /// For each keep, the hands that it can become, with their chances.
    outcomes: Vec<Vec<(usize, f64)>>,
    /// By card. NaN until it is solved.
    values: Vec<f64>,
}

/// Quicker than `f64::max`, so the comparison is fair.
fn higher(a: f64, b: f64) -> f64 {
    if a > b { a } else { b }
}

fn points(hand: Counts) -> [usize; 13] {
    let sum: usize = (1..).zip(hand).map(|(face, count)| face * count).sum();
    let most = hand.into_iter().max().unwrap();
    let run = hand.split(|&count| count == 0).map(<[usize]>::len).max().unwrap();
    let when = |fits: bool, points| if fits { points } else { 0 };
    let lower = [
        when(most >= 3, sum),
        when(most >= 4, sum),
        when(most == 3 && hand.contains(&2), 25),
        when(run >= 4, 30),
        when(run == 5, 40),
        when(most == 5, 50),
        sum,
    ];
    std::array::from_fn(
        |index| if index < 6 { (index + 1) * hand[index] } else { lower[index - 6] },
    )
}

impl Plain {
    pub fn new(forced: bool) -> Self {
        let digits = |number: usize| -> Counts {
            std::array::from_fn(|place| number / 6_usize.pow(place as u32) % 6)
        };
        let size = |set: &Counts| set.iter().sum::<usize>();
        let sets = (0..6_usize.pow(6)).map(digits).filter(|set| size(set) <= 5);
        let (hands, keeps): (Vec<_>, Vec<_>) = sets.partition(|set| size(set) == 5);
        let numbers: HashMap<Counts, usize> = hands.iter().copied().zip(0..).collect();
        let outcomes_of = |keep: &Counts| {
            let rolled = 5 - size(keep);
            let throws = 6_usize.pow(rolled as u32);
            let mut ways = vec![0; hands.len()];
            for throw in (0..throws).map(digits) {
                let mut hand = *keep;
                throw[..rolled].iter().for_each(|&face| hand[face] += 1);
                ways[numbers[&hand]] += 1;
            }
            let possible = ways.into_iter().enumerate().filter(|&(_, ways)| ways > 0);
            possible.map(|(hand, ways)| (hand, f64::from(ways) / throws as f64)).collect()
        };
        let choices_of = |hand: &Counts| {
            (0..keeps.len())
                .filter(|&keep| (0..6).all(|face| keeps[keep][face] <= hand[face]))
                .collect()
        };
        Self {
            forced,
            points: hands.iter().copied().map(points).collect(),
            choices: hands.iter().map(choices_of).collect(),
            outcomes: keeps.iter().map(outcomes_of).collect(),
            values: vec![f64::NAN; 1 << 20],
            hands,
            keeps,
        }
    }

    /// The points to come from the start of a turn.
    pub fn value(&mut self, card: Card) -> f64 {
        let index = card.open << 7 | card.upper << 1 | usize::from(card.had_yahtzee);
        if self.values[index].is_nan() {
            // Keep 0 is the empty one.
            self.values[index] = if card.open == 0 { 0.0 } else { self.keep_values(card, 3)[0] };
        }
        self.values[index]
    }

    /// The value of putting `hand` in a box, if it may go there.
    #[allow(dead_code, reason = "the benchmark has no use for it")]
    pub fn box_value(&mut self, card: Card, hand: Counts, index: usize) -> Option<f64> {
        self.fill(card, self.hands.iter().position(|&other| other == hand)?, index)
    }

    #[allow(dead_code, reason = "the benchmark has no use for it")]
    pub fn keep_value(&mut self, card: Card, keep: Counts, rolls_left: u32) -> f64 {
        self.keep_values(card, rolls_left)
            [self.keeps.iter().position(|&other| other == keep).unwrap()]
    }

    fn keep_values(&mut self, card: Card, rolls_left: u32) -> Vec<f64> {
        let best_box =
            |hand| (0..13).filter_map(|index| self.fill(card, hand, index)).fold(0.0, higher);
        let stopping: Vec<f64> = (0..252).map(best_box).collect();
        let mut keeps = self.averages(&stopping);
        for _ in 1..rolls_left {
            let best = |(choices, &stop): (&Vec<usize>, _)| {
                choices.iter().map(|&keep| keeps[keep]).fold(stop, higher)
            };
            let hands: Vec<f64> = self.choices.iter().zip(&stopping).map(best).collect();
            keeps = self.averages(&hands);
        }
        keeps
    }

    fn averages(&self, hands: &[f64]) -> Vec<f64> {
        let average = |outcomes: &Vec<(usize, f64)>| {
            outcomes.iter().map(|&(hand, chance)| chance * hands[hand]).sum()
        };
        self.outcomes.iter().map(average).collect()
    }

    fn fill(&mut self, card: Card, hand: usize, index: usize) -> Option<f64> {
        let is_open = |index: usize| card.open >> index & 1 == 1;
        if !is_open(index) {
            return None;
        }
        let mut points = self.points[hand][index];
        let mut bonus = 0;
        if self.points[hand][YAHTZEE] > 0 && !is_open(YAHTZEE) {
            let own = self.hands[hand].iter().position(|&count| count == 5)?;
            let allowed =
                if is_open(own) { index == own } else { index >= 6 || card.open >> 6 == 0 };
            if self.forced && !allowed {
                return None;
            }
            if !is_open(own) && (8..=10).contains(&index) {
                points = [25, 30, 40][index - 8];
            }
            bonus += 100 * usize::from(card.had_yahtzee);
        }
        let upper = if index < 6 { (card.upper + points).min(63) } else { card.upper };
        bonus += 35 * usize::from(card.upper < 63 && upper == 63);
        let had_yahtzee = card.had_yahtzee || index == YAHTZEE && points == 50;
        Some(
            (points + bonus) as f64
                + self.value(Card { open: card.open & !(1 << index), upper, had_yahtzee }),
        )
    }
}
