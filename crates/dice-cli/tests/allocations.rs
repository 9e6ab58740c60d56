//! Playing allocates nothing. This is a program of its own, since it counts with its own allocator.

use dice_core::{Die, Seeded};

/// One of `actions`, by the dice.
fn any<A, I: Iterator<Item = A>>(actions: impl Fn() -> I, dice: &mut Seeded) -> A {
    let place = Die::new(actions().count() as u32, dice).unwrap().value() - 1;
    actions().nth(place as usize).unwrap()
}

#[test]
fn whole_games_are_played_without_allocating() {
    let dice = &mut Seeded::new(1);
    macro_rules! play {
        ($game:expr) => {{
            let mut game = $game;
            while !game.is_over() {
                game.play(any(|| game.actions(), dice), dice).unwrap();
            }
        }};
    }
    let counted = allocation_counter::measure(|| {
        for _ in 0..100 {
            play!(game_yahtzee::Game::new(dice).unwrap());
            play!(game_pig::Game::new(Default::default()));
            play!(game_twentyone::Game::new(Default::default()));
            play!(game_yahtzee::scorecard::Game::new(Default::default()));
        }
    });
    assert_eq!(counted.count_total, 0);
    let control = allocation_counter::measure(|| drop(std::hint::black_box(vec![0])));
    assert_eq!(control.count_total, 1);
}
