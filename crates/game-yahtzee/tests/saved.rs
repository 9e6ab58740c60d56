//! The saved forms. Every release must load the fixture, so it is never regenerated.

use game_yahtzee::{Action, Event, Game, Scripted, scorecard};
use serde_json::{Value, from_value, json};

/// Each line is a game, the move made in it and what that did. The last has only the game.
#[test]
fn the_fixture_loads_and_is_written_the_same() {
    let mut dice = Scripted::new([5, 5, 2, 4, 1, 1, 5, 1, 5, 5]);
    let mut game = Game::new(&mut dice).unwrap();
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

#[test]
fn an_impossible_game_is_refused() {
    for (saved, cause) in [
        (json!({"dice": [1, 2, 3, 4, 7], "turns": 1}), "a face is 1 to 6, not 7"),
        (json!({"dice": [1, 2, 3, 4], "turns": 1}), "invalid length 4"),
        (json!({"dice": [1, 2, 3, 4, 5], "turns": 0}), "at least 1 turn"),
    ] {
        assert!(from_value::<Game>(saved).unwrap_err().to_string().contains(cause), "{cause}");
    }
    assert!(from_value::<Action>(json!("7")).is_err());
}

#[test]
fn the_scorecard_fixture_loads_and_is_written_the_same() {
    let mut dice = Scripted::new([4, 4, 4, 4, 1, 4, 4, 4, 4, 4, 4]);
    let mut game = scorecard::Game::new(scorecard::Rules::default());
    for line in include_str!("fixtures/scorecard.jsonl").lines() {
        let line: Value = serde_json::from_str(line).unwrap();
        assert_eq!(json!(game), line["game"]);
        game = from_value(line["game"].clone()).unwrap();
        if let Some(action) =
            from_value::<Option<scorecard::Action>>(line["action"].clone()).unwrap()
        {
            let event = game.play(action, &mut dice).unwrap();
            assert_eq!([&json!(action), &json!(event)], [&line["action"], &line["event"]]);
            assert_eq!(from_value::<scorecard::Event>(line["event"].clone()).unwrap(), event);
        }
    }
    assert_eq!(game.cards()[0].total(), 170);

    let saved = json!(game).to_string();
    for (from, to) in [(":20", ":21"), ("yahtzees\":1", "yahtzees\":2"), ("seats\":1", "seats\":2")]
    {
        assert!(serde_json::from_str::<scorecard::Game>(&saved.replace(from, to)).is_err(), "{to}");
    }
}

#[test]
fn a_box_that_is_written_twice_is_refused() {
    let load = |filled: &str| {
        let saved = format!(r#"{{"filled":{{{filled}}},"extra_yahtzees":0}}"#);
        serde_json::from_str::<scorecard::Card>(&saved).map(|card| card.total())
    };
    assert_eq!(load(r#""ones":3,"twos":4"#).unwrap(), 7);
    for twice in [r#""ones":3,"ones":4"#, r#""ones":3,"ones":3"#] {
        assert!(load(twice).unwrap_err().to_string().contains("ones"));
    }
}

#[test]
fn a_scorecard_game_is_saved_with_who_has_left() {
    let mut game = scorecard::Game::new(scorecard::Rules::default().with_seats(3).unwrap());
    game.write(scorecard::Category::Chance, 20).unwrap();
    game.leave(0).unwrap();
    for category in scorecard::Category::ALL[..4].iter().flat_map(|category| [*category; 2]) {
        assert_eq!(from_value::<scorecard::Game>(json!(game)).unwrap(), game);
        game.write(category, 0).unwrap();
    }
    let mut saved = json!(game);
    saved["left"] = json!([0, 1, 2]);
    assert!(from_value::<scorecard::Game>(saved).is_err());
}
