//! The saved forms. Every release must load the fixture, so it is never regenerated.

use std::collections::HashSet;

use game_twentyone::{Action, Event, Game, Outcome, Rules, Scripted};
use serde_json::{Value, from_value, json};

/// Each line is a game, the move made in it and what that did. The last has only the game.
#[test]
fn the_fixture_loads_and_is_written_the_same() {
    let mut dice = Scripted::new([6, 5, 3, 4, 2, 1]);
    let mut game = Game::new(Rules::default().with_roll_before_asking(true));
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

/// The saved form of every game that play can lead to.
fn reachable(rules: Rules) -> HashSet<String> {
    let throws = || (2..=12).map(|sum: u32| [sum / 2, sum.div_ceil(2)]);
    let mut found = HashSet::new();
    let mut waiting = vec![Game::new(rules)];
    while let Some(game) = waiting.pop() {
        if !found.insert(serde_json::to_string(&game).unwrap()) {
            continue;
        }
        for action in game.actions() {
            // One who stands throws no dice of their own.
            let own = || throws().take(if action == Action::Roll { 11 } else { 1 });
            for faces in throws().flat_map(|hidden| own().map(move |own| [hidden, own])) {
                let mut next = game;
                next.play(action, &mut Scripted::new(faces.concat())).unwrap();
                waiting.push(next);
            }
        }
    }
    found
}

fn assert_exactly_the_reachable_games_load(rules: Rules) {
    let saved_rules = json!(rules).to_string();
    let mut loaded = HashSet::new();
    for rounds in (0..13).chain([u32::MAX]) {
        for (total, over) in (0..36).flat_map(|total| [(total, false), (total, true)]) {
            for computer in 0..135 {
                let view = format!(r#"{{"rounds":{rounds},"total":{total}}}"#);
                let rest = format!(r#""computer":{computer},"over":{over}"#);
                let saved = format!(r#"{{"rules":{saved_rules},"view":{view},{rest}}}"#);
                let game = serde_json::from_str::<Game>(&saved).ok();
                loaded.extend(game.map(|game| serde_json::to_string(&game).unwrap()));
            }
        }
    }
    assert!(loaded == reachable(rules));
}

#[test]
fn exactly_the_reachable_games_load() {
    assert_exactly_the_reachable_games_load(Rules::default());
}

#[test]
fn so_they_do_if_the_computer_rolls_before_asking() {
    assert_exactly_the_reachable_games_load(Rules::default().with_roll_before_asking(true));
}

#[test]
fn an_outcome_loads_only_with_its_true_winner() {
    let saved = |winner| json!({"player": 18, "computer": 22, "winner": winner});
    assert_eq!(json!(from_value::<Outcome>(saved("player")).unwrap()), saved("player"));
    assert!(from_value::<Outcome>(saved("computer")).is_err());
}
