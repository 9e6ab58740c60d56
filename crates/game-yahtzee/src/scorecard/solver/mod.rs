//! Exact values, in expected points still to come, bonuses included. Higher is better.
//!
//! A card's value follows from those of the cards with one more box filled. Each is worked out
//! when a question first needs it, and is then kept. So a late position is answered at once, and
//! the first question about a blank card solves the whole game.
//!
//! To play for something else, such as winning, make an [`Aim`]. For how the final total is spread,
//! ask for a [`Forecast`].
//!
//! ```
//! use game_yahtzee::scorecard::{Category, Rules, View, solver::Solution};
//!
//! let only_chance = View::new(Rules::default(), [Category::Chance], 0, false)?;
//! assert!((Solution::optimal(Rules::default()).value(only_chance) - 70.0 / 3.0).abs() < 1e-12);
//! # Ok::<(), game_yahtzee::scorecard::Error>(())
//! ```

//!
//! # Reading the code
//!
//! `docs/methods.md` has the idea. The files share these terms:
//!
//! - A *standing* (`CardState`, in `../rules.rs`) is a card's open boxes, its upper total, and
//!   whether `yahtzee` holds 50.
//! - A *hand* is five dice in no order, and a *keep* is up to four that are kept for the next roll.
//! - An *end* of a turn is a box and the points that go in it.
//! - A *lane* is one element of a SIMD vector. Each lane holds a position of its own.
//! - A *payoff* is the value that an aim puts on each number of points to come.
//!
//! Read the files in this order:
//!
//! | Part | File | Holds |
//! |---|---|---|
//! | One turn | `sets.rs` | the 252 hands and 210 keeps |
//! | | `boxes.rs` | a standing without its upper total, so that eight share the same steps |
//! | | `ends.rs` | a box, and the points that go in it |
//! | | `turn.rs` | the three steps: `pick_best_boxes`, `average_throws` and `pick_best_keeps` |
//! | | `moves.rs` | each move's value; `most_points` breaks ties |
//! | Play for points | `points.rs` | `solve_row`, in vector lanes, and `PointsTurn`, which picks moves |
//! | The spread of totals | `follow.rs` | `choices` notes the best moves, and `follow` passes chances through a turn |
//! | | `forecast.rs` | `arrivals` adds up the chances of each standing in the next round |
//! | Other aims | `run.rs` | the range of points with which a standing can be reached |
//! | | `search.rs` | `find_totals_in_doubt` goes forwards, and `solve_boxes` backwards |
//! | | `aim.rs` | the moves of one turn; `best_of` breaks ties by points |
//! | | `winning.rs` | `to_win`, which makes a payoff of the others' totals |
//! | Tools | `mistakes.rs`, `workers.rs` | grading a player's moves, and sharing out a long solve |

mod aim;
mod boxes;
mod ends;
mod follow;
mod forecast;
mod mistakes;
mod moves;
mod points;
mod run;
mod search;
mod sets;
mod turn;
mod winning;
mod workers;

use std::fmt;
use std::sync::{Arc, OnceLock};

use super::action::Action;
use super::rules::{CardState, Jokers, Rules};
use super::view::View;
pub use aim::{Aim, Ending};
use boxes::{Boxes, SETTLED};
pub(super) use ends::Tables;
pub use forecast::{BoxForecast, Forecast};
pub use mistakes::Mistake;
use points::Row;
pub(super) use points::{Onward, PointsTurn, position_key};
pub use workers::Workers;

/// How many positions are solved side by side, in one SIMD vector.
const LANES: usize = 8;

/// Best play for points, solved on demand. Clones share what has been solved, even across threads.
///
/// Each answer is for the joker rule of the view that it is asked about.
#[derive(Clone)]
pub struct Solution {
    jokers: Jokers,
    tables: Arc<Tables>,
    /// The values solved so far, indexed by the joker rule and then by [`Boxes::number`].
    rows: Arc<[Vec<OnceLock<Box<Row>>>; 2]>,
}

impl Solution {
    /// Returns at once: nothing is solved until it is asked for.
    pub fn optimal(rules: Rules) -> Self {
        let rows = [ends::empty_cells(Boxes::COUNT), ends::empty_cells(Boxes::COUNT)];
        Self { jokers: rules.jokers(), tables: Arc::new(Tables::new()), rows: Arc::new(rows) }
    }

    /// The expected total of a whole game.
    pub fn start(&self) -> f64 {
        self.value(View::before_rolling(self.jokers, CardState::BLANK))
    }

    /// The expected points still to come: 0 for a full card.
    pub fn value(&self, view: View) -> f64 {
        match view.hand {
            Some(_) => self.moves(view).iter().fold(0.0, |best, valued| valued.1.max(best)),
            None => {
                self.row(Boxes::of(view.standing), view.jokers)[SETTLED.min(view.upper() as usize)]
            }
        }
    }

    /// Each legal move with the expected points to come, that move's own included. They are not
    /// sorted by value.
    pub fn moves(&self, view: View) -> Vec<(Action, f64)> {
        match view.hand {
            Some(_) => self.turn(view).moves(view),
            None => view.actions().map(|roll| (roll, self.value(view))).collect(),
        }
    }

    /// The best of [`moves`](Self::moves), or the first of those within 1e-11 points of each other.
    /// `None` for a full card.
    pub fn best(&self, view: View) -> Option<Action> {
        match view.hand {
            Some(_) => self.turn(view).best(view),
            None => view.actions().next(),
        }
    }
}

impl fmt::Debug for Solution {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solution").field("jokers", &self.jokers).finish_non_exhaustive()
    }
}
