//! The boxed game: thirteen turns of up to three rolls, each of which fills a box on a card.
//!
//! ```
//! use game_yahtzee::scorecard::{Category, Game, Optimal, Rules, Strategy, View, solver::Solution};
//! use game_yahtzee::{Hand, Seeded};
//!
//! let rules = Rules::default(); // one seat, forced jokers
//! let player = Optimal::new(rules);
//! let mut dice = Seeded::new(42);
//! let mut game = Game::new(rules);
//! while !game.is_over() {
//!     game.play(player.choose(game.view()), &mut dice)?;
//! }
//! println!("{} points", game.cards()[0].total());
//!
//! // A hint, with two boxes left and one roll to go.
//! let open = [Category::LargeStraight, Category::Chance];
//! let view = View::new(rules, open, 0, false)?.with_dice(Hand::new([2, 3, 4, 5, 5])?, 1)?;
//! assert_eq!(Solution::optimal(rules).best(view), Some("keep 2 3 4 5".parse()?));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod action;
mod card;
mod category;
mod error;
mod game;
mod keep;
mod rules;
#[cfg(feature = "serde")]
mod saved;
pub mod solver;
mod strategy;
mod view;

pub use action::Action;
pub use card::Card;
pub use category::Category;
pub use error::Error;
pub use game::{Event, Game};
pub use keep::Keep;
pub use rules::{Jokers, Rules, Score};
pub use strategy::{Greedy, Optimal, Strategy};
pub use view::View;
