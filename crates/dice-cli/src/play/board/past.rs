//! Shows a position of a finished game on the board, as a question or with a table of its moves.

use std::rc::Rc;

use anyhow::Result;

use super::coach::{self, ShownMoves};
use super::controls::Controls;
use super::picture::{Commentary, Heading, Picture};
use super::screens::{MistakePage, QuestionScreen};
use super::widgets::buttons::KeyHint;
use super::widgets::panel::MoveTable;
use crate::contract::{Advice, AnyStep, Position, Solutions};
use crate::plumbing::look::Tone;
use crate::plumbing::page::Line;
use crate::sitting::table::TableSetup;

/// A position of a finished game, to be shown in a review or a lesson.
pub struct PastPosition<'a> {
    pub table: &'a TableSetup,
    /// The game up to the position.
    pub steps: &'a [AnyStep],
    pub position: &'a Rc<dyn Position>,
    pub title: &'a str,
}

impl PastPosition<'_> {
    /// The screen that asks for a move, with none highlighted.
    pub fn asking(&self, question: &str, keys: &[KeyHint], notice: Line) -> Result<QuestionScreen> {
        let picture = self.picture()?;
        let controls = self.controls(&picture).undecided();
        Ok(QuestionScreen::new(picture, controls, question, keys.into(), vec![notice]))
    }

    /// The page that highlights the best move, with a table of `rows` under `title`.
    pub fn explained(
        &self,
        advice: &Advice,
        (title, rows): (&str, ShownMoves),
        comments: Vec<Line>,
        solutions: &Solutions,
    ) -> Result<MistakePage> {
        let coach = coach::table(self.table, &**self.position, advice, rows, solutions)?;
        let picture = self.picture()?;
        let best =
            coach.rows.first().and_then(|best| self.controls(&picture).pick_of(&best.answer));
        let coach = MoveTable { title: title.into(), ..coach };
        Ok(MistakePage { picture, best: best.unwrap_or_default(), coach, comments })
    }

    fn controls(&self, picture: &Picture) -> Controls {
        Controls::new(picture.scene.clone(), Some(self.position.clone()))
    }

    fn picture(&self) -> Result<Picture> {
        let seats = &self.table.seats;
        let seat = self.position.next().seat().unwrap_or(0);
        let scene = self.position.scene(seats, self.steps)?;
        let heading = Heading {
            title: self.title.into(),
            stage: scene.stage.clone(),
            turn: format!("{} move", seats.names[seat].owner),
            games_won: String::new(),
        };
        let welcome = Line::Prose(Tone::Aside, "Answer as you would in the game.".into());
        Ok(Picture {
            heading,
            names: seats.subjects(),
            mover: Some(seat),
            out_of_turn: format!("It is {} move.", seats.names[seat].owner_within),
            scene: Rc::new(scene),
            commentary: Commentary { welcome: vec![welcome], ..Commentary::default() },
            celebrates: false,
        })
    }
}
