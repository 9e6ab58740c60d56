//! The weights of any set of dice: one die's, then the keeps, then a sum or a count.
//!
//! One die's weights take in its rerolls and explosions. The sum of many dice is found by doubling:
//! two dice from one, four from two, and so on. To keep only some dice, it goes through the die's
//! values in order, and considers how many of the remaining dice show each.

use std::ops::Range;

use super::list::{self, List, add_to};
use super::reach::{self, Cutoff};
use super::weight::Weight;
use crate::expression::pool::{Band, Pool};

pub fn weights<W: Weight>(pool: &Pool, cutoff: Cutoff) -> List<W> {
    if pool.kept().is_empty() {
        return list::certain(0);
    }
    // The list stays in the order of the dice's values, by which they are kept or dropped.
    let mut die = die::<W>(pool, cutoff);
    if !pool.explodes_into_dice() {
        die.iter_mut().for_each(|(value, _)| *value = pool.worth(*value));
    }
    let highest = |count, kept| reach::ends(pool, count, kept, cutoff)[1];
    if pool.kept() == (0..pool.count) {
        return list::repeated(&list::tidied(die), pool.count, &|count| highest(count, count));
    }
    let (ranks, from_highest) = reach::nearer_end(pool);
    if from_highest {
        die.reverse();
    }
    // `keep` has a place for every total, so they are counted in their common step.
    let step = reach::spacing(pool);
    die.iter_mut().for_each(|(worth, _)| *worth /= step);
    let highest = highest(pool.count, ranks.len() as u32) as i64 / step;
    let ranks = ranks.start as usize..ranks.end as usize;
    list::mapped(keep(&die, pool.count as usize, ranks, highest), |total| total * step)
}

/// The weights of one die, with its rerolls and explosions. Where an explosion adds separate dice,
/// any floor, cap or success test has already been applied to each throw.
fn die<W: Weight>(pool: &Pool, cutoff: Cutoff) -> List<W> {
    let sides = u64::from(pool.sides());
    let rerolled = u64::from(pool.sides_that(|band| band.is_rerolled));
    let all = pool.ways();
    let is_rerolled_once = pool.reroll.as_ref().is_some_and(|reroll| reroll.once);
    let first = |band: &Band| match is_rerolled_once {
        // A face comes straight away, unless it is one that is rerolled, or else by a reroll.
        true => Some(W::share(rerolled + if band.is_rerolled { 0 } else { sides }, all)),
        false => band.can_stand.then(|| W::share(1, all)),
    };
    let later = |_: &Band| Some(W::share(1, sides));
    let worth = |face| if pool.explodes_into_dice() { pool.worth(face) } else { face };
    let throw = |weight: &dyn Fn(&Band) -> Option<W>, explodes: bool| {
        let mut faces = List::new();
        for band in pool.bands().iter().filter(|band| band.explodes == explodes) {
            let Some(weight) = weight(band) else { continue };
            faces.extend((band.lowest..=band.highest).map(|face| (worth(face), weight)));
        }
        list::tidied(faces)
    };

    let mut ended = throw(&first, false);
    if pool.explodes() {
        let mut going = throw(&first, true);
        let stop = throw(&later, false);
        let go = throw(&later, true);
        for _ in 0..reach::explosions(pool, 1, cutoff) as u64 {
            ended = list::tidied([ended, list::sum(&going, &stop)].concat());
            going = list::sum(&going, &go);
        }
    }
    ended
}

/// The weights of the sum of the kept dice. `count` dice are sorted in the order of `die`, and
/// those at the places `ranks` are kept.
///
/// For each value in turn, it decides how many of the remaining dice show it. `dealt[n]` holds the
/// weights of the sums once `n` dice have a value, and its last entry is for `ranks.end` dice or
/// more.
///
/// The sums are counted up from the least that the kept dice could be worth. Totals above `highest`
/// are left out.
fn keep<W: Weight>(die: &List<W>, count: usize, ranks: Range<usize>, highest: i64) -> List<W> {
    let least = die.iter().map(|&(worth, _)| worth).min().unwrap_or(0);
    let lowest = least * ranks.len() as i64;
    let room = (highest - lowest + 1) as usize;
    let mut later = vec![W::from(0); die.len() + 1];
    for (place, &(_, weight)) in die.iter().enumerate().rev() {
        later[place] = later[place + 1] + weight;
    }
    let mut dealt = vec![Vec::new(); ranks.end + 1];
    dealt[0].push(Some(W::from(1)));
    for (place, &(worth, weight)) in die.iter().enumerate() {
        let is_last = place + 1 == die.len();
        let given = W::given(later[place]);
        let (this, other) = (weight / given, later[place + 1] / given);
        // The weight of a die that does not show this value. A later pass gives it its value. As a
        // count of throws it is 1 here, so that its faces are not counted twice. After the last
        // value it is 0.
        let undecided = if is_last { other } else { W::given(later[place + 1]) / given };
        let mut going_on = Binomial::new(ranks.end, this, undecided);
        let mut ending = Binomial::new(ranks.end, this, other);
        for left in 1..=count {
            going_on.add_die();
            ending.add_die();
            let before = count - left;
            if before >= ranks.end {
                continue;
            }
            let sums = std::mem::take(&mut dealt[before]);
            let first = if is_last { ranks.end } else { before };
            for (after, into) in dealt.iter_mut().enumerate().skip(first) {
                let weight = if after == ranks.end {
                    ending.at_least(after - before)
                } else {
                    going_on.exactly[after - before]
                };
                let kept = after.saturating_sub(before.max(ranks.start));
                add_shifted(into, &sums, kept * (worth - least) as usize, weight, room);
            }
        }
    }
    let sums = (lowest..).zip(dealt.swap_remove(ranks.end));
    sums.filter_map(|(total, sum)| Some((total, sum?))).collect()
}

/// Adds `weight` times `sums` to `into`, moved up by `shift` and cut off at `room`.
fn add_shifted<W: Weight>(
    into: &mut Vec<Option<W>>,
    sums: &[Option<W>],
    shift: usize,
    weight: W,
    room: usize,
) {
    if shift < room && !sums.is_empty() {
        into.resize(into.len().max(shift + sums.len()).min(room), None);
        for (into, sum) in into[shift..].iter_mut().zip(sums) {
            if let Some(sum) = *sum {
                add_to(into, sum * weight);
            }
        }
    }
}

/// The weight of each number of dice showing one face. The last entry takes in all larger numbers.
struct Binomial<W> {
    exactly: Vec<W>,
    this: W,
    other: W,
}

impl<W: Weight> Binomial<W> {
    fn new(most: usize, this: W, other: W) -> Self {
        let mut exactly = vec![W::from(0); most + 1];
        exactly[0] = W::from(1);
        Self { exactly, this, other }
    }

    fn add_die(&mut self) {
        let Self { exactly, this, other } = self;
        let most = exactly.len() - 1;
        exactly[most] = exactly[most] * (*this + *other) + exactly[most - 1] * *this;
        for dice in (1..most).rev() {
            exactly[dice] = exactly[dice] * *other + exactly[dice - 1] * *this;
        }
        exactly[0] = exactly[0] * *other;
    }

    fn at_least(&self, dice: usize) -> W {
        self.exactly[dice..].iter().fold(W::from(0), |sum, &weight| sum + weight)
    }
}
