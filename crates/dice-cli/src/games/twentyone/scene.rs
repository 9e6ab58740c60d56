//! Twenty-one on the board, with the computer's dice face down.

use game_twentyone::Action;

use super::play::State;
use crate::contract::scene::{
    Button, PastTurn, Race, Scene, ScoreSheet, ShownDie, ShownFace, Track,
};
use crate::contract::{Draw, Narrate, Seats, Step};
use crate::plumbing::look::Tone;

impl Draw for State {
    fn scene(&self, seats: &Seats, steps: &[Step<Self>]) -> Scene {
        let view = self.game.view();
        let computer = self.game.outcome().map(|outcome| outcome.computer);
        // In a round the computer's two dice fall first.
        let own: Vec<_> = steps.iter().filter_map(|step| step.faces.get(2..4)).collect();
        let own_faces: Vec<_> = own.concat().into_iter().map(ShownFace::Pips).collect();
        let hidden = steps.iter().filter_map(|step| step.faces.get(..2)).flatten();
        let hidden: Vec<_> = hidden
            .map(|&pips| computer.map_or(ShownFace::Down, |_| ShownFace::Pips(pips)))
            .collect();
        let latest = |faces: &[ShownFace], seat| {
            faces
                .last_chunk()
                .unwrap_or(&[ShownFace::Blank; 2])
                .map(|face| ShownDie::new(face, seat))
        };
        let dice = [latest(&own_faces, 0), latest(&hidden, 1)].concat();

        let track = |seat, name: &str, total: Option<u32>, faces| Track {
            name: name.into(),
            seat,
            won: f64::from(total.unwrap_or(0)) / 21.0,
            figure: total.map_or("?".into(), |total| total.to_string()),
            note: match total {
                Some(22..) => "past 21".into(),
                Some(total) => format!("{} to spare", 21 - total),
                None => "face down".into(),
            },
            faces: Some(faces),
            ..Track::default()
        };
        let tracks = vec![
            track(0, &seats.names[0].subject, Some(view.total()), own_faces),
            track(1, "The computer", computer, hidden),
        ];
        let turn = |round: usize| {
            let total: u32 = own[..=round].concat().iter().sum();
            let tone = if total > 21 { Tone::Bad } else { Tone::Plain };
            PastTurn {
                seat: 0,
                faces: own[round].into(),
                outcome: format!("{total} after round {}", round + 1),
                tone,
            }
        };
        Scene {
            stage: format!("round {}", (view.rounds() + u32::from(computer.is_none())).max(1)),
            sheet: ScoreSheet::Race(Race { title: "Nearest to 21".into(), tracks }),
            dice,
            buttons: [Action::Roll, Action::Stand]
                .map(|action| Button::new(Self::label(action), action))
                .into(),
            turns: (0..own.len()).rev().map(turn).collect(),
            ..Scene::default()
        }
    }
}
