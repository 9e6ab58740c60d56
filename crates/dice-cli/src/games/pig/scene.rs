//! Pig on the board: a race.

use game_pig::{Action, Game};

use crate::contract::scene::{
    Button, PastTurn, Race, Scene, ScoreSheet, ShownDie, ShownFace, Track,
};
use crate::contract::{Draw, Narrate, Seats, Step};
use crate::plumbing::look::Tone;

impl Draw for Game {
    fn scene(&self, seats: &Seats, steps: &[Step<Self>]) -> Scene {
        let view = self.view();
        let goal = f64::from(view.rules.goal());
        let track = |(seat, &score): (usize, &u32)| {
            let at_risk = if seat == view.seat { view.turn_total } else { 0 };
            Track {
                name: seats.names[seat].subject.clone(),
                seat,
                won: f64::from(score) / goal,
                in_doubt: f64::from(at_risk) / goal,
                figure: score.to_string(),
                note: if at_risk > 0 { format!("+{at_risk} at risk") } else { String::new() },
                ..Track::default()
            }
        };
        let tracks = self.scores().iter().enumerate().map(track).collect();

        // A turn opens with a forced throw.
        let turns = || steps.chunk_by(|_, next| next.action.is_some()).rev().map(turn);
        let dice = |turn: PastTurn| {
            turn.faces.iter().map(|&pips| ShownDie::new(ShownFace::Pips(pips), turn.seat)).collect()
        };
        let begun = steps.iter().filter(|step| step.action.is_none()).count();
        let is_under_way = view.turn_total > 0;
        let hold = format!("Hold {}", view.turn_total);
        Scene {
            stage: format!(
                "round {}",
                1 + (begun - usize::from(begun > 0 && (is_under_way || self.is_over())))
                    / seats.count()
            ),
            sheet: ScoreSheet::Race(Race { title: format!("First to {goal}"), tracks }),
            dice: turns().next().map(dice).unwrap_or_default(),
            trail: true,
            buttons: vec![
                Button::new(Self::label(Action::Roll), Action::Roll),
                Button::new(hold, Action::Hold),
            ],
            turns: turns().skip(is_under_way.into()).take(Scene::MOST_TURNS).collect(),
            ..Scene::default()
        }
    }
}

fn turn(steps: &[Step<Game>]) -> PastTurn {
    let faces: Vec<u32> = steps.iter().flat_map(|step| step.faces).copied().collect();
    let points: u32 = faces.iter().filter(|&&face| face > 1).sum();
    let (outcome, tone) = match faces[..] {
        [1] => ("rolled a 1".into(), Tone::Bad),
        [.., 1] => (format!("lost {points}"), Tone::Bad),
        _ => (format!("banked {points}"), Tone::Plain),
    };
    PastTurn { seat: steps[0].before.view().seat, faces, outcome, tone }
}
