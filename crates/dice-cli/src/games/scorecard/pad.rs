//! The scorecard as a paper pad: boxes that are written as points, and boxes that are fixed.

use anyhow::{Result, anyhow, bail};
use game_yahtzee::Hand;
use game_yahtzee::scorecard::{self, Action, Category, Error};

use super::play::State;
use super::typed;
use super::wire::Event;
use crate::contract::{Entered, Pad, Step};
use crate::text::phrases::either;
use crate::text::refusal::Refusal;

impl Pad for State {
    fn read_box(&self, text: &str) -> Result<Action, Refusal> {
        typed::box_to_fill(text, self.game.view()).map(Action::Score)
    }

    fn points(&self, action: Action) -> Option<u32> {
        let Action::Score(category) = action else { return None };
        Some(self.game.view().score(category).ok()?.points)
    }

    fn write(&mut self, action: Action, points: u32) -> Result<Event> {
        let Action::Score(category) = action else { bail!("{action} is not a box") };
        let seat = self.game.seat();
        let event = self.game.write(category, points).map_err(|error| match error {
            Error::Points(Category::Yahtzee, 100 | 150) | Error::Filled(Category::Yahtzee) if points > 0 => {
                anyhow!("yahtzee is filled only once, with 50 or 0; for another five alike, type the dice and a box, as in 66666 sixes")
            }
            Error::Points(..) => anyhow!("{category} holds {}, never {points}", holds(category)),
            Error::JokerToUpper(_) | Error::JokerToLower => {
                anyhow!("only five alike make {points} in {category}, and {error}")
            }
            _ => error.into(),
        })?;
        self.follow(seat, event)
    }

    fn before_last_throw(&self) -> Option<Self> {
        Some(Self { last_throw: true, ..*self })
    }

    fn fixed(&self, step: &Step<Self>) -> Option<Event> {
        let Fill { seat, category, points, bonus, .. } = Fill::of(step)?;
        Some(Event::Score { seat, category, points, bonus, total: self.game.cards()[seat].total() })
    }
}

/// "0 or 25", "0, or 5 to 30".
fn holds(category: Category) -> String {
    match category.possible_points().collect::<Vec<_>>()[..] {
        ref few if few.len() <= 6 => either(few),
        [0, lowest, .., highest] => format!("0, or {lowest} to {highest}"),
        [lowest, .., highest] => format!("{lowest} to {highest}"),
        _ => String::new(),
    }
}

/// A box that was filled.
pub struct Fill {
    pub seat: usize,
    pub category: Category,
    pub points: u32,
    pub bonus: u32,
    /// `None` if only the points were given.
    pub dice: Option<Hand>,
}

impl Fill {
    pub fn of(step: &Step<State>) -> Option<Self> {
        let Some(Action::Score(category)) = step.action else { return None };
        let mut game = step.before.game;
        let seat = game.seat();
        if let Entered::Points(points) = step.entered {
            let scorecard::Event::Scored { bonus, .. } = game.write(category, points).ok()? else {
                return None;
            };
            return Some(Self { seat, category, points, bonus, dice: None });
        }
        let score = game.view().score(category).ok()?;
        Some(Self { seat, category, points: score.points, bonus: score.bonus, dice: game.hand() })
    }
}
