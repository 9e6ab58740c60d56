//! The saved forms. Every release must load the fixture, so it is never regenerated.

use std::collections::HashSet;

use game_pig::{Action, Event, Game, Rules, Scripted};
use serde_json::{Value, from_value, json};

/// Each line is a game, the move made in it and what that did. The last has only the game.
#[test]
fn the_fixture_loads_and_is_written_the_same() {
    let mut dice = Scripted::new([6, 3, 1, 5]);
    let mut game = Game::new(Rules::default().with_goal(10).unwrap());
    for line in include_str!("fixtures/saved.jsonl").lines() {
        let line: Value = serde_json::from_str(line).unwrap();
        assert_eq!(json!(game), line["game"]);
        game = from_value(line["game"].clone()).unwrap();
        if let Some(action) = from_value::<Option<Action>>(line["action"].clone()).unwrap() {
            let event = game.play(action, &mut dice).unwrap();
            assert_eq!([&json!(action), &json!(event)], [&line["action"], &line["event"]]);
            assert_eq!(from_value::<Event>(line["event"].clone()).unwrap(), event);
        }
    }
    assert!(game.is_over());
}

/// Every game that play can lead to.
fn reachable(rules: Rules) -> HashSet<Game> {
    let mut found = HashSet::new();
    let mut waiting = vec![Game::new(rules)];
    while let Some(game) = waiting.pop() {
        if !found.insert(game) {
            continue;
        }
        for action in game.actions() {
            for face in 1..=rules.sides() {
                let mut next = game;
                next.play(action, &mut Scripted::new([face])).unwrap();
                waiting.push(next);
            }
        }
    }
    found
}

#[test]
fn exactly_the_reachable_games_load() {
    for (goal, sides) in [(1, 6), (2, 3), (7, 2), (8, 4)] {
        let rules = Rules::default().with_goal(goal).unwrap().with_sides(sides).unwrap();
        let points = || (0..goal + sides + 2).chain([u32::MAX]);
        let mut loaded = HashSet::new();
        for scores in points().flat_map(|first| points().map(move |second| [first, second])) {
            for (seat, turn_total) in (0..3).flat_map(|seat| points().map(move |n| (seat, n))) {
                let saved = json!({"rules": rules, "scores": scores, "seat": seat, "turn_total": turn_total});
                if let Ok(game) = from_value::<Game>(saved.clone()) {
                    assert_eq!(json!(game), saved);
                    loaded.insert(game);
                }
            }
        }
        assert_eq!(loaded, reachable(rules));
    }
}

#[test]
fn impossible_rules_are_refused() {
    for (goal, sides, seats) in [(0, 6, 2), (100, 1, 2), (100, 6, 9)] {
        assert!(
            from_value::<Rules>(json!({"goal": goal, "sides": sides, "seats": seats})).is_err()
        );
    }
}

#[test]
fn a_view_that_no_game_has_is_refused() {
    let mut game = Game::new(Rules::default().with_goal(5).unwrap());
    let view = json!(game.view());
    for (field, value) in [("seat", 9), ("score", 1), ("opponent_score", 5), ("turn_total", 5)] {
        let mut changed = view.clone();
        changed[field] = json!(value);
        assert!(from_value::<game_pig::View>(changed).is_err(), "{field}");
    }
    for face in [3, 4] {
        game.play(Action::Roll, &mut Scripted::new([face])).unwrap();
        assert_eq!(from_value::<game_pig::View>(json!(game.view())).unwrap(), game.view());
    }
}

/// This form is never regenerated.
#[test]
fn a_computer_goes_on_as_it_would_have() {
    let saved = json!({
        "coin": "0000000000000001000000000000000200000000000000030000000000000004",
        "remarks": {
            "stream": "0000000000000001000000000000000200000000000000030000000000000004",
            "manners": "kind",
            "recent": ["Nicely banked.", ""],
        },
    });
    let computer: game_pig::dialogue::Computer = from_value(saved.clone()).unwrap();
    assert_eq!(json!(computer), saved);
}
