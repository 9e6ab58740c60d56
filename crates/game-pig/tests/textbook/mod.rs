//! Textbook value iteration: the slow, obvious solver that the real one is tested and timed
//! against.

/// A chance of holding at (score, opponent's score, turn total), or `None` for best play.
pub type Policy = Option<fn(usize, usize, usize) -> f64>;

/// The order of a sweep. Values are updated in place, so going down from the goal settles sooner.
#[derive(Clone, Copy, PartialEq)]
pub enum Sweep {
    Up,
    Down,
}

/// The mover's chance of winning at (player, score, opponent's score, turn total).
///
/// One policy plays against itself; two take turns.
pub fn solve(
    goal: usize,
    sides: usize,
    policies: &[Policy],
    sweep: Sweep,
) -> impl Fn(usize, usize, usize, usize) -> f64 + use<> {
    let at = move |player, i, j, k| ((player * goal + i) * goal + j) * goal + k;
    let below = |end| (0..end).map(move |n| if sweep == Sweep::Up { n } else { end - 1 - n });
    let mut wins = vec![0.0; policies.len() * goal.pow(3)];
    loop {
        let mut moved: f64 = 0.0;
        for (me, policy) in policies.iter().enumerate() {
            let other = (me + 1) % policies.len();
            for i in below(goal) {
                for j in below(goal) {
                    for k in below(goal - i) {
                        let mut roll = 1.0 - wins[at(other, j, i, 0)];
                        for face in (2..sides + 1).rev() {
                            roll += if i + k + face >= goal {
                                1.0
                            } else {
                                wins[at(me, i, j, k + face)]
                            };
                        }
                        roll /= sides as f64;
                        let hold = 1.0 - wins[at(other, j, i + k, 0)];
                        let value = match policy {
                            _ if k == 0 => roll,
                            None => roll.max(hold),
                            Some(chance) => roll + chance(i, j, k) * (hold - roll),
                        };
                        moved = moved.max((value - wins[at(me, i, j, k)]).abs());
                        wins[at(me, i, j, k)] = value;
                    }
                }
            }
        }
        if moved < 1e-12 {
            return move |player, i, j, k| wins[at(player, i, j, k)];
        }
    }
}
