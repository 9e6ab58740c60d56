//! Arithmetic on lists of totals.

use std::ops::RangeInclusive;

use super::weight::{Weight, gcd};

/// Each total that can come up, rising, with its weight. A weight may have rounded to 0.
pub type List<W> = Vec<(i64, W)>;

/// The widest range of totals that is added up in an array with an entry for every number.
const MOST_PLACES: usize = 1 << 20;

/// An unsorted list of totals and weights. Equal totals are merged now and then, so that its memory
/// stays in proportion to the number of different totals. Merging after each addition would take
/// too long.
struct Pile<W> {
    list: List<W>,
    tidy_length: usize,
}

impl<W: Weight> Pile<W> {
    fn new() -> Self {
        Self { list: List::new(), tidy_length: 0 }
    }

    fn add(&mut self, weighed: (i64, W)) {
        self.list.push(weighed);
        if self.list.len() > 2 * self.tidy_length + 1024 {
            self.list = tidied(std::mem::take(&mut self.list));
            self.tidy_length = self.list.len();
        }
    }
}

pub fn certain<W: Weight>(total: i64) -> List<W> {
    vec![(total, W::from(1))]
}

/// Adds to a weight, which is `None` for a total that cannot come up.
pub fn add_to<W: Weight>(sum: &mut Option<W>, weight: W) {
    *sum = Some(sum.map_or(weight, |sum| sum + weight));
}

/// Joins each total of one list with each of the other, where the results are all within `range`.
fn gather<W: Weight>(
    range: RangeInclusive<i64>,
    left: &List<W>,
    right: &List<W>,
    join: impl Fn(i64, i64) -> i64 + Copy,
) -> List<W> {
    let (lowest, highest) = range.into_inner();
    let each = pairs(left, right, join);
    // A place for every number in the range is quickest, unless most would stay empty.
    if highest - lowest > (4 * left.len() * right.len()).min(MOST_PLACES) as i64 {
        let mut pile = Pile::new();
        each.for_each(|pair| pile.add(pair));
        return tidied(pile.list);
    }
    let mut sums = vec![None; (highest - lowest) as usize + 1];
    each.for_each(|(total, weight)| add_to(&mut sums[(total - lowest) as usize], weight));
    (lowest..).zip(sums).filter_map(|(total, sum)| Some((total, sum?))).collect()
}

/// Sorts a list, and puts together the weights of equal totals.
pub fn tidied<W: Weight>(mut list: List<W>) -> List<W> {
    list.sort_by_key(|&(total, _)| total);
    list.dedup_by(|(total, weight), (kept, sum)| {
        if total == kept {
            *sum = *sum + *weight;
        }
        total == kept
    });
    list.shrink_to_fit();
    list
}

pub fn mapped<W: Weight>(list: List<W>, change: impl Fn(i64) -> i64) -> List<W> {
    tidied(list.into_iter().map(|(total, weight)| (change(total), weight)).collect())
}

fn ends<W>(list: &List<W>) -> [i64; 2] {
    [list[0].0, list[list.len() - 1].0]
}

/// Pairs each total of one list with each of the other.
fn pairs<W: Weight>(
    left: &List<W>,
    right: &List<W>,
    join: impl Fn(i64, i64) -> i64 + Copy,
) -> impl Iterator<Item = (i64, W)> {
    left.iter().flat_map(move |&(a, weight)| {
        right.iter().map(move |&(b, other)| (join(a, b), weight * other))
    })
}

pub fn sum<W: Weight>(left: &List<W>, right: &List<W>) -> List<W> {
    if left.len() < 2 || right.len() < 2 {
        return pairs(left, right, |a, b| a + b).collect();
    }
    // Totals are counted in their common step, so that multiples of a million take no more room.
    let gaps = [left, right]
        .into_iter()
        .flat_map(|list| list.windows(2).map(|pair| pair[1].0 - pair[0].0));
    let step = gaps.fold(0, |step, gap| {
        if step == 1 || step == gap { step } else { gcd(step as u128, gap as u128) as i64 }
    });
    let lowest = left[0].0 + right[0].0;
    let [left, right] = [left, right].map(|list| {
        list.iter()
            .map(|&(total, weight)| ((total - list[0].0) / step, weight))
            .collect::<List<W>>()
    });
    let mut sums = gather(0..=ends(&left)[1] + ends(&right)[1], &left, &right, |a, b| a + b);
    sums.iter_mut().for_each(|(total, _)| *total = lowest + step * *total);
    sums
}

pub fn product<W: Weight>(left: &List<W>, right: &List<W>) -> List<W> {
    let mut corners = ends(left).map(|a| ends(right).map(|b| a * b)).concat();
    corners.sort_unstable();
    gather(corners[0]..=corners[3], left, right, |a, b| a * b)
}

pub fn higher<W: Weight>(left: &List<W>, right: &List<W>) -> List<W> {
    // A tie goes to the left.
    tidied([winning(left, right, 0), winning(right, left, 1)].concat())
}

/// Each total of `own`, with the weight of rolling it while `other` comes to at least `margin`
/// less.
fn winning<W: Weight>(own: &List<W>, other: &List<W>, margin: i64) -> List<W> {
    let mut other = other.iter().peekable();
    let mut beaten = None;
    let wins = own.iter().filter_map(|&(total, weight)| {
        while let Some(&(_, weight)) = other.next_if(|(theirs, _)| theirs + margin <= total) {
            add_to(&mut beaten, weight);
        }
        Some((total, weight * beaten?))
    });
    wins.collect()
}

/// The sum of `count` rolls of `one`, by doubling. Totals of `n` rolls above `highest(n)` are left
/// out.
pub fn repeated<W: Weight>(one: &List<W>, count: u32, highest: &dyn Fn(u32) -> f64) -> List<W> {
    let mut sums = match count {
        0 => certain(0),
        1 => one.clone(),
        _ if count % 2 == 1 => sum(&repeated(one, count - 1, highest), one),
        _ => {
            let half = repeated(one, count / 2, highest);
            sum(&half, &half)
        }
    };
    let highest = highest(count);
    sums.retain(|&(total, _)| total as f64 <= highest);
    sums
}

/// The sum of a rolled number of rolls of `one`. `counts` has the weight of each number of rolls.
pub fn repeats<W: Weight>(counts: &List<W>, one: &List<W>) -> List<W> {
    let mut rolls = 0;
    let mut sums = certain(0);
    mixture(counts, |count| {
        sums = sum(&sums, &repeated(one, (count - rolls) as u32, &|_| f64::INFINITY));
        rolls = count;
        sums.clone()
    })
}

/// Mixes the lists that `follows` gives for each total of `cases`, each in proportion to that
/// total's weight. `follows` is called with the lowest total first.
pub fn mixture<W: Weight>(cases: &List<W>, mut follows: impl FnMut(i64) -> List<W>) -> List<W> {
    let mut mixed = Pile::new();
    // One case may throw more dice than another, and so count its throws out of a larger whole.
    let mut whole = W::from(1);
    for &(total, weight) in cases {
        let list = follows(total);
        let own_whole = list.iter().fold(W::from(0), |sum, &(_, weight)| sum + weight);
        let [for_earlier, for_this] = W::to_same_whole([whole, own_whole]);
        if for_earlier != W::from(1) {
            whole = whole * for_earlier;
            mixed
                .list
                .iter_mut()
                .for_each(|(_, weight): &mut (i64, W)| *weight = *weight * for_earlier);
        }
        list.into_iter().for_each(|(total, own)| mixed.add((total, own * for_this * weight)));
    }
    tidied(mixed.list)
}
