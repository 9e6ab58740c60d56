//! The rules and their invariants.

use game_twentyone::{Action, Error, Game, Rules, Scripted, StandAt, View, Winner};
use proptest::{collection::vec, prelude::*, test_runner::RngSeed};

/// Plays a round for every four faces, then stands if the game goes on.
fn finish(rules: Rules, faces: &[u32]) -> (u32, u32, Option<Winner>) {
    let mut dice = Scripted::new(faces.to_vec());
    let mut game = Game::new(rules);
    for _ in 0..faces.len() / 4 {
        game.play(Action::Roll, &mut dice).unwrap();
    }
    if game.outcome().is_none() {
        game.play(Action::Stand, &mut dice).unwrap();
    }
    let outcome = game.outcome().unwrap();
    (outcome.player, outcome.computer, outcome.winner)
}

#[test]
fn the_higher_total_of_at_most_21_wins() {
    let finish = |faces: &[u32]| finish(Rules::default(), faces);
    assert_eq!(finish(&[5, 5, 5, 6, 5, 5, 5, 6]), (22, 20, Some(Winner::Computer)));
    assert_eq!(finish(&[5, 6, 5, 5, 5, 6, 5, 6]), (21, 22, Some(Winner::Player)));
    assert_eq!(finish(&[4, 5, 4, 5, 4, 5, 4, 5]), (18, 18, None));
    assert_eq!(finish(&[6, 6, 4, 4, 6, 6, 4, 4, 6, 5, 4, 4]), (24, 35, None));
    assert_eq!(finish(&[]), (0, 0, None));
}

#[test]
fn rolling_before_asking_gives_the_computer_the_declined_round() {
    let rules = Rules::default().with_roll_before_asking(true);
    assert_eq!(finish(rules, &[1, 2]), (0, 3, Some(Winner::Computer)));
    assert_eq!(finish(rules, &[1, 2, 6, 6, 5, 5]), (12, 13, Some(Winner::Computer)));
    // A player who passes 21 is not asked again, so the computer does not roll again.
    assert_eq!(finish(rules, &[1, 1, 6, 6, 1, 1, 6, 6]), (24, 4, Some(Winner::Computer)));
}

#[test]
fn nothing_shows_the_hidden_total() {
    let shown = |first, second| {
        let mut game = Game::new(Rules::default());
        let event = game.play(Action::Roll, &mut Scripted::new([first, second, 3, 4]));
        format!("{game:#?} {event:?} {:?} {:?}", game.view(), game.outcome())
    };
    assert_eq!(shown(1, 1), shown(6, 5));
}

#[test]
fn impossible_positions_cannot_be_built() {
    for (rounds, total) in [(0, 1), (1, 1), (1, 13), (11, 21), (u32::MAX, 5)] {
        assert_eq!(View::new(rounds, total), Err(Error::Unreachable { rounds, total }));
    }
    assert_eq!(View::new(2, 22), Err(Error::GameOver));
    let at = |computer| Game::at(Rules::default(), View::new(2, 10).unwrap(), computer);
    assert!(at(24).is_ok());
    assert_eq!(at(25).unwrap_err(), Error::Unreachable { rounds: 2, total: 25 });
}

#[test]
fn moves_and_strategies_go_by_their_names() {
    for (action, name) in [(Action::Roll, "roll"), (Action::Stand, "stand")] {
        assert_eq!(action.to_string(), name);
        assert_eq!(format!(" {}\r\n", name.to_uppercase()).parse(), Ok(action));
    }
    assert_eq!("7".parse::<Action>(), Err(Error::UnknownAction));
    assert_eq!(format!("{} {}", StandAt(15), Winner::Player), "stand-at-15 player");
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..Default::default() })]

    #[test]
    fn moves_keep_the_invariants(
        early: bool,
        // Short scripts and a face of 7 make moves fail.
        moves in vec((prop::bool::weighted(0.9), vec(1..=7_u32, 0..8)), 0..30),
    ) {
        // Standing in a copy reveals the hidden total.
        let whole = |mut game: Game| {
            let stood = game.play(Action::Stand, &mut Scripted::new([1, 1]));
            (stood, game.view(), game.outcome())
        };
        let mut game = Game::new(Rules::default().with_roll_before_asking(early));
        for (rolls, script) in moves {
            let before = game;
            let action = if rolls { Action::Roll } else { Action::Stand };
            let result = game.play(action, &mut Scripted::new(script));
            prop_assert_eq!(before.actions().any(|listed| listed == action), !before.is_over());
            prop_assert_eq!(before.is_over(), result == Err(Error::GameOver));
            if result.is_err() {
                prop_assert_eq!(whole(game), whole(before));
            } else {
                prop_assert!(game.view().total() >= before.view().total());
                prop_assert_eq!(game.outcome().is_some(), !rolls || game.view().total() > 21);
            }
        }
    }
}
