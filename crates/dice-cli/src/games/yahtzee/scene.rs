//! Yahtzee on the board: the turns taken, beside those that best play expects.

use game_yahtzee::solver::Solution;
use game_yahtzee::{Action, Face, Game};

use super::play::{State, held};
use crate::contract::scene::{Button, PastTurn, Race, Scene, ScoreSheet, ShownDie, Track};
use crate::contract::{Draw, Seats, Step};
use crate::plumbing::look::Tone;

impl Draw for State {
    fn scene(&self, _: &Seats, steps: &[Step<Self>]) -> Scene {
        let hand = self.0.map(|game| game.hand());
        let alike =
            hand.iter().flat_map(|hand| Face::ALL.map(|face| hand.count(face))).max().unwrap_or(0);
        let turns = f64::from(self.turns());
        let expected = Solution::optimal().start();
        let length = turns.max(2.0 * expected);
        let track = |name: &str, seat, won, figure, note: &str| Track {
            name: name.into(),
            seat,
            won,
            figure,
            note: note.into(),
            ..Track::default()
        };
        let tracks = vec![
            track("Alike", 2, alike as f64 / 5.0, alike.to_string(), "of 5"),
            track(
                "Turns",
                0,
                turns / length,
                turns.to_string(),
                if alike < 5 { "so far" } else { "in all" },
            ),
            track("Best play", 7, expected / length, format!("{expected:.1}"), "on average"),
        ];

        let holds = || steps.iter().rev().filter_map(|step| step.before.0.zip(step.action));
        let last = holds().next();
        let kept = last.map_or([false; 5], |(game, action)| held(game, action));
        // The button that is selected first is a face that some die shows, so pressing Enter never
        // rolls all five again.
        let is_shown = |face: &Face| hand.is_some_and(|hand| hand.count(*face) > 0);
        let held_face = last.map(|(_, Action::Hold(face))| face).filter(is_shown);
        let first_face = held_face.map(Face::get).or(hand.map(|hand| hand.faces()[0]));
        let turn = |(game, action): (Game, Action)| PastTurn {
            seat: 0,
            faces: game.hand().faces().into(),
            outcome: format!("held the {action}s in turn {}", game.turns()),
            tone: Tone::Plain,
        };
        Scene {
            stage: format!("turn {}", self.turns().max(1)),
            sheet: ScoreSheet::Race(Race { title: "Five of a kind".into(), tracks }),
            dice: hand.map(|hand| ShownDie::five(hand.faces(), kept, 0)).unwrap_or_default(),
            buttons: Face::ALL.map(|face| Button::new(face, face)).into(),
            first_button: first_face.unwrap_or(1) as usize - 1,
            turns: holds().take(Scene::MOST_TURNS).map(turn).collect(),
            ..Scene::default()
        }
    }
}
