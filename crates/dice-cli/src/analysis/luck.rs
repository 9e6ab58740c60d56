//! A finished game's result, split into luck and skill.

use anyhow::Result;
use serde::Serialize;

use crate::game::{Advise, Next, Play, by_name};

/// A position, and the move made in it: `None` for a forced throw.
pub type Step<G> = (<G as Play>::State, Option<<G as Play>::Action>);

#[derive(Serialize)]
#[serde(bound = "")]
pub struct Decision<G: Play> {
    #[serde(serialize_with = "by_name")]
    pub played: G::Action,
    #[serde(serialize_with = "by_name")]
    pub best: G::Action,
    pub cost: f64,
    #[serde(skip)]
    pub state: G::State,
}

/// One game, seen from the first human seat.
#[derive(Serialize)]
#[serde(bound = "")]
pub struct Review<G: Play> {
    pub expected: f64,
    pub result: f64,
    pub luck: f64,
    pub skill: f64,
    pub gifts: f64,
    pub decisions: Vec<Decision<G>>,
    /// The outlook before the first move and after each.
    pub outlook: Vec<f64>,
}

/// Follows the outlook through `steps` to `end`. A move first changes it by the cost of the
/// choice; what the dice, the coin or the hidden total then do to it is that throw's luck.
pub fn review<G: Advise>(game: &G, steps: &[Step<G>], end: &G::State) -> Result<Review<G>> {
    let states = steps.iter().map(|step| &step.0).chain([end]);
    let outlook = states.map(|state| game.outlook(state)).collect::<Result<Vec<_>>>()?;
    let (mut luck, mut skill, mut gifts, mut decisions) = (0.0, 0.0, 0.0, Vec::new());
    for (&(state, action), around) in steps.iter().zip(outlook.windows(2)) {
        let mut chosen = 0.0;
        if let (Next::Human(seat), Some(played)) = (game.next(&state), action) {
            let advice = game.advice(&state)?;
            let cost = advice.cost(played, G::UNIT);
            if Some(seat) == game.human() {
                decisions.push(Decision {
                    played,
                    best: advice.best.unwrap_or(played),
                    cost,
                    state,
                });
                skill -= cost;
                chosen = -cost;
            } else {
                gifts += cost;
                chosen = cost;
            }
        }
        luck += G::UNIT.gain(around[1], around[0]) - chosen;
    }
    Ok(Review {
        expected: outlook[0],
        result: outlook[steps.len()],
        luck,
        skill,
        gifts,
        decisions,
        outlook,
    })
}
