//! Tests that a review's luck is unbiased. A step's luck is the change in the expected result that
//! the players' choices do not explain. Over all possible throws it must average zero.

use std::num::NonZeroU32;
use std::rc::Rc;

use anyhow::Result;
use clap::Command;
use dice_core::{Die, RollError, Roller, Seeded};

use crate::contract::{AnyStep, Move, NextStep, Player, Position, Solutions, StepKind};
use crate::history::luck::{GameLog, ReviewDetail};
use crate::sitting::table::{SittingStyle, TableSetup};

/// A roller that deals `faces`. When they run out, it fails and notes the sides of the die wanted.
struct Probe<'a> {
    faces: std::slice::Iter<'a, u32>,
    wanted: Option<u32>,
}

impl Roller for Probe<'_> {
    fn roll(&mut self, sides: NonZeroU32) -> Result<u32, RollError> {
        self.faces.next().copied().ok_or_else(|| {
            self.wanted = Some(sides.get());
            RollError::Exhausted
        })
    }
}

/// A position that the dice may lead to, with its chance.
#[derive(Clone)]
struct Branch {
    chance: f64,
    position: Rc<dyn Position>,
}

/// Plays a game with random moves, and tries every possible throw at each step.
struct Walk {
    table: TableSetup,
    solutions: Solutions,
}

impl Walk {
    fn new(name: &str, players: &str, flags: &[&str]) -> Result<Self> {
        let game = crate::games::playable().named(name)?;
        let flags =
            game.rule_flags(Command::new("dice")).no_binary_name(true).get_matches_from(flags);
        let players = players.split(',').map(|word| Player::parse(word, game.about().strategies));
        let table = TableSetup::new(
            game.rules(&flags)?,
            players.collect::<Result<_>>()?,
            SittingStyle::default(),
        )?;
        Ok(Self { table, solutions: Solutions::default() })
    }

    /// Every position that a move can lead to, if its first dice show `faces`. Adds the luck of
    /// each, weighted by its chance, to `luck`.
    fn branches(
        &self,
        from: &Branch,
        chosen: Option<&Move>,
        faces: &[u32],
        luck: &mut f64,
    ) -> Result<Vec<Branch>> {
        let TableSetup { seats, .. } = &self.table;
        let mut probe = Probe { faces: faces.iter(), wanted: None };
        let mut play = || {
            let chosen = match from.position.next() {
                NextStep::Choice(seat) => match seats.players[seat].builtin() {
                    Some(builtin) => {
                        Some(from.position.choose(builtin, &mut probe, &self.solutions)?)
                    }
                    None => chosen.cloned(),
                },
                _ => None,
            };
            let after = from.position.apply(chosen.as_ref(), &mut probe)?.after;
            anyhow::Ok((
                AnyStep {
                    before: from.position.clone(),
                    chosen,
                    faces: faces.into(),
                    kind: StepKind::Ordinary,
                    help: Default::default(),
                },
                after,
            ))
        };
        let played = play();
        if let Some(sides) = probe.wanted {
            let from = Branch { chance: from.chance / f64::from(sides), ..from.clone() };
            let each = (1..=sides)
                .map(|face| self.branches(&from, chosen, &[faces, &[face]].concat(), luck));
            return Ok(each.collect::<Result<Vec<_>>>()?.concat());
        }
        let (step, position) = played?;
        let history = GameLog {
            steps: &[step],
            end: &*position,
            seats,
            scale: &self.table.about().scale,
            undos: 0,
        };
        *luck += from.chance
            * history
                .review(seats.first_person().unwrap(), ReviewDetail::Sums, &self.solutions)?
                .luck;
        Ok(vec![Branch { chance: from.chance, position }])
    }

    /// Checks the first `steps` steps of a game with random moves, and gives how many there were.
    fn check(&self, steps: usize, dice: &mut Seeded) -> Result<usize> {
        let mut pick = |count: usize| Die::new(count as u32, dice).unwrap().value() as usize - 1;
        // All the positions that the player cannot tell apart.
        let mut possible = vec![Branch { chance: 1.0, position: self.table.opening.clone() }];
        for step in 0..steps {
            let moves = possible[0].position.moves();
            if possible[0].position.next() == NextStep::Over {
                return Ok(step);
            }
            let chosen = (!moves.is_empty()).then(|| &moves[pick(moves.len())]);
            let mut luck = 0.0;
            let each = possible.iter().map(|from| self.branches(from, chosen, &[], &mut luck));
            let mut after = each.collect::<Result<Vec<_>>>()?.concat();
            assert!(luck.abs() < 1e-9, "{}: {luck}", possible[0].position.describe());

            let seen = after[pick(after.len())].position.clone();
            if seen.has_secret() {
                after.retain(|other| {
                    other.position.has_secret() && other.position.fields() == seen.fields()
                });
            } else {
                after = vec![Branch { chance: 1.0, position: seen }];
            }
            possible = after;
        }
        Ok(steps)
    }
}

#[test]
fn luck_averages_zero_over_every_throw() -> Result<()> {
    let mut dice = Seeded::new(1);
    for (name, players, flags, steps, games) in [
        ("yahtzee", "human", &[][..], 10, 2),
        ("pig", "human,coin", &["--goal=30"], 200, 5),
        ("pig", "hold-at-6,human", &["--goal=30", "--sides=4"], 200, 5),
        ("pig", "human,optimal", &["--goal=30"], 200, 5),
        ("pig", "human,human", &["--goal=30"], 200, 5),
        ("pig", "coin,human,human", &["--goal=20"], 200, 5),
        ("pig", "human,human,hold-at-9", &["--goal=20", "--sides=4"], 200, 5),
        ("scorecard", "human", &[], 100, 1),
        ("scorecard", "greedy,human", &["--jokers=free"], 20, 1),
        // A third round would have millions of throws.
        ("twentyone", "human", &[], 2, 16),
        ("twentyone", "human", &["--roll-before-asking"], 2, 8),
    ] {
        let walk = Walk::new(name, players, flags)?;
        let checked: usize = (0..games).map(|_| walk.check(steps, &mut dice)).sum::<Result<_>>()?;
        assert!(checked > games, "{name}");
    }
    Ok(())
}
