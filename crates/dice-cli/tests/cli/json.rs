//! The JSON protocol, as a program in a person's seat sees it.

use serde_json::json;

use crate::harness::dice;

#[test]
fn prompts_and_results_keep_their_fields() {
    for (arguments, answers, choices, over) in [
        (
            "yahtzee --rolls '2 2 2 2 1 2'",
            "2\nno\n",
            json!(["1", "2", "3", "4", "5", "6"]),
            json!({"event": "game_over", "face": 2, "turns": 2}),
        ),
        (
            "pig --goal 5 --rolls '2 4'",
            "roll  again\nno\n",
            json!(["roll", "hold"]),
            json!({"event": "game_over", "winner": 0, "scores": [6, 0]}),
        ),
        (
            "21 --rolls '6 6 1 1'",
            "roll\nstand\n",
            json!(["roll", "stand"]),
            json!({"event": "game_over", "player": 2, "computer": 12, "winner": "computer"}),
        ),
    ] {
        let run = dice(&format!("{arguments} --seed 7 --json"), answers);
        assert_eq!(run.events("prompt")[0]["choices"], choices);
        assert_eq!(run.events("game_over"), [over]);
        assert_eq!(run.json().last(), Some(&json!({"event": "goodbye", "seed": 7})));
    }
}
