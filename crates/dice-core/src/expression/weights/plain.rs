//! The weights of plain dice, whose faces are all as likely. Entry 0 of a list is for the lowest
//! total.
//!
//! To add a die with six sides, each total gets the mean of the chances of the six totals just
//! below it. The sum of the highest few dice is built from such sums of smaller dice.

use super::weight::Weight;

/// The weights after one more die.
///
/// Each is the sum of a window of `sides` weights. Sliding a sum along would need subtraction, so
/// the list is cut into blocks of that length: a window is the end of one and the start of the
/// next.
pub fn add_die<W: Weight>(weights: &[W], sides: u32) -> Vec<W> {
    let face = W::share(1, sides.into());
    let sides = sides as usize;
    let mut after = vec![W::from(0); weights.len() + sides - 1];
    for (number, block) in weights.chunks(sides).enumerate() {
        let (within, beyond) = after[number * sides..].split_at_mut(sides);
        let mut start = W::from(0);
        for (place, window) in within.iter_mut().enumerate() {
            start = block.get(place).map_or(start, |&weight| start + weight);
            *window = *window + start * face;
        }
        let mut end = W::from(0);
        for (window, &weight) in beyond.iter_mut().zip(&block[1..]).rev() {
            end = end + weight;
            *window = end * face;
        }
    }
    after
}

/// The weights of the sum of the `kept` highest of `count` dice.
///
/// It takes each face in turn as the lowest that is kept. If `m` dice show more than the face `f`,
/// their excess over it is the sum of `m` dice with `f` fewer sides. The other kept dice all show
/// `f`.
pub fn keep_highest<W: Weight>(count: u32, sides: u32, kept: u32) -> Vec<W> {
    let kept = kept as usize;
    let mut weights = vec![W::from(0); kept * (sides as usize - 1) + 1];
    for lowest in 1..=sides {
        let higher = sides - lowest;
        let mut by_above = dice_above::<W>(count, sides, kept, lowest);
        by_above.truncate(if higher == 0 { 1 } else { kept });
        // Horner's rule: each die that is added serves every larger number of dice too.
        let mut excess = Vec::new();
        for weight in by_above.into_iter().rev() {
            if !excess.is_empty() {
                excess = add_die(&excess, higher);
            }
            // A die that is above exceeds by at least 1, which moves the rest along.
            excess.insert(0, weight);
        }
        for (total, weight) in weights[kept * (lowest as usize - 1)..].iter_mut().zip(excess) {
            *total = *total + weight;
        }
    }
    weights
}

/// For each number below `kept`: the weight of so many dice being above `face`, while at least
/// `kept` are not below it. Which higher faces they show is left for `add_die` to weigh.
fn dice_above<W: Weight>(count: u32, sides: u32, kept: usize, face: u32) -> Vec<W> {
    let equal = W::share(1, sides.into());
    let below = equal * W::from(face - 1);
    let above = if face == sides { W::from(0) } else { equal / W::share(1, (sides - face).into()) };
    // By the dice above, and then by those equal, counted only until there are enough.
    let mut table: Vec<Vec<W>> =
        (0..kept).map(|above| vec![W::from(0); kept - above + 1]).collect();
    table[0][0] = W::from(1);
    for _ in 0..count {
        for dice_above in (0..kept).rev() {
            let (fewer, rest) = table.split_at_mut(dice_above);
            let row = &mut rest[0];
            let enough = row.len() - 1;
            row[enough] = row[enough] * (below + equal) + row[enough - 1] * equal;
            for equals in (1..enough).rev() {
                row[equals] = row[equals] * below + row[equals - 1] * equal;
            }
            row[0] = row[0] * below;
            for (equals, &weight) in fewer.last().into_iter().flatten().enumerate() {
                let cell = &mut row[equals.min(enough)];
                *cell = *cell + weight * above;
            }
        }
    }
    table.iter().map(|row| row[row.len() - 1]).collect()
}
