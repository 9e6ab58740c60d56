//! Checks the vector loop against `Game::play`. The test needs the loop's private dice, so it is
//! not in `tests/`.

use dice_core::{Scripted, Seeded};
use proptest::strategy::Strategy as _;
use proptest::{collection::vec, prelude::*, test_runner::RngSeed};

use super::*;
use crate::{Action, Event, Game, Strategy};

/// Plays `batch` through `Game::play`, with the dice and coins that the vector loop would get.
fn by_the_rules<S: Simd>(simd: S, batch: &Batch) -> Vec<u64> {
    let zero = u16x32::splat(simd, 0);
    let mut throws = Throws::new(simd, batch.rules.sides(), &batch.seeds);
    let mut block = Block { faces: [zero; ROLLS], coins: zero };
    let mut new_games = (0..batch.games).map(|_| (Game::new(batch.rules), 1));
    let mut lanes: Vec<_> = (0..LANES).map(|_| new_games.next()).collect();
    let mut by_turns = Vec::new();
    while lanes.iter().any(Option::is_some) {
        throws.fill(&mut block);
        for (lane, slot) in lanes.iter_mut().enumerate() {
            let Some((game, turns)) = slot else { continue };
            for roll in 0..ROLLS {
                let mut die = Scripted::new([u32::from(block.faces[roll][lane])]);
                let mut coin = Scripted::new([2 - u32::from(block.coins[lane] >> roll & 1)]);
                let racer = batch.seats[game.view().seat];
                match game.play(Action::Roll, &mut die).unwrap() {
                    Event::Won { .. } => break,
                    Event::Rolled { .. }
                        if racer.choose(game.view(), &mut coin) == Ok(Action::Roll) =>
                    {
                        continue;
                    }
                    Event::Rolled { .. } => drop(game.play(Action::Hold, &mut die).unwrap()),
                    _ => {}
                }
                *turns += 1;
            }
            if let Some(winner) = game.winner() {
                assert_eq!(winner, (*turns - 1) % batch.seats.len());
                by_turns.resize(by_turns.len().max(*turns + 1), 0);
                by_turns[*turns] += 1;
                *slot = new_games.next();
            }
        }
    }
    by_turns
}

fn any_racer() -> impl proptest::strategy::Strategy<Value = Racer> {
    prop_oneof![2 => Just(Racer::Coin), 4 => (0..30_u32).prop_map(Racer::HoldAt), 1 => any::<u32>().prop_map(Racer::HoldAt)]
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 150, rng_seed: RngSeed::Fixed(1), ..Default::default() })]

    #[test]
    fn agrees_with_the_rules_die_for_die_on_any_processor(
        goal in prop_oneof![1..40_u32, 1..=1000_u32],
        sides in prop_oneof![2..8_u32, 2..=100_u32],
        mut seats in vec(any_racer(), 1..8),
        // One seat that is sure to score keeps the games short.
        sure in 0..8_usize,
        games in 0..100_u64,
        seed: u64,
    ) {
        seats.insert(sure % (seats.len() + 1), Racer::HoldAt(4));
        let rules = Rules::default().with_goal(goal)?.with_sides(sides)?.with_seats(seats.len())?;
        let batch = Batch { rules, seats: &seats, games, seeds: Seeds::draw(&mut Seeded::new(seed))? };
        let expected = dispatch!(Level::new(), simd => by_the_rules(simd, &batch));
        prop_assert_eq!(expected.iter().sum::<u64>(), games);
        for level in levels() {
            prop_assert_eq!(&batch.play(level)?, &expected);
        }
    }
}

/// The instruction sets that this processor has.
fn levels() -> Vec<Level> {
    let best = Level::new();
    #[cfg(target_arch = "x86_64")]
    let between = [best.as_avx2().map(Level::Avx2), best.as_sse4_2().map(Level::Sse4_2)];
    #[cfg(not(target_arch = "x86_64"))]
    let between = [None];
    [best, Level::baseline()].into_iter().chain(between.into_iter().flatten()).collect()
}
