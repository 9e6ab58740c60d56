//! Moves from a record, each checked against the rules and the dice.

use std::ops::ControlFlow::{self, Break, Continue};

use anyhow::{Context, Result, ensure};

use super::driver::{End, Event, Question, Sink, Sitting, Source};
use crate::game::{Again, Choice, Game, Move, Next};
use crate::record::read::Reader;

/// The game that a record's header sets up.
pub fn game_of<G: Game>(reader: &Reader) -> Result<G> {
    let setup = serde_json::from_value(reader.header.setup.clone()).map_err(anyhow::Error::from);
    let game = setup
        .and_then(G::new)
        .context("the header's `setup` is not valid")
        .with_context(|| reader.place())?;
    let script = reader.header.rolls.as_deref().unwrap_or_default();
    check_faces(script, game.sides()).with_context(|| reader.place())?;
    Ok(game)
}

pub fn check_faces(faces: &[u32], sides: u32) -> Result<()> {
    for face in faces {
        ensure!((1..=sides).contains(face), "a die shows 1 to {sides}, never {face}");
    }
    Ok(())
}

/// Plays a record to its end, and returns the sitting as it then stands.
pub fn replay<'g, G: Game>(
    game: &'g G,
    reader: &mut Reader,
    sink: Sink<G>,
) -> Result<Sitting<'g, G>> {
    let mut sitting = Sitting::new(game, &reader.header);
    let played = sitting.drive(&mut Recorded { reader, faces: Vec::new() }, sink).and_then(|_| {
        ensure!(reader.next()?.is_none(), "a move follows the end of the sitting");
        Ok(sitting)
    });
    played.with_context(|| reader.place())
}

/// Like [`replay`], with nobody watching.
pub fn check<'g, G: Game>(game: &'g G, reader: &mut Reader) -> Result<Sitting<'g, G>> {
    replay(game, reader, &mut |_, _| Ok(()))
}

struct Recorded<'a> {
    reader: &'a mut Reader,
    /// The faces on the line being played.
    faces: Vec<u32>,
}

impl<G: Game> Source<G> for Recorded<'_> {
    fn next(
        &mut self,
        sitting: &mut Sitting<G>,
        sink: Sink<G>,
    ) -> Result<ControlFlow<End, Move<G::Action>>> {
        let Some(line) = self.reader.next()? else { return Ok(Break(End::Input)) };
        check_faces(&line.faces, sitting.game.sides())?;
        self.faces = line.faces;
        let action = G::Action::parse(&line.name);
        let chosen = match sitting.next() {
            Next::Throw => Some(Move::Throw),
            Next::Computer => Some(Move::Play(sitting.computer(action)?)),
            Next::Human(_) => action.map(Move::Play),
            Next::Over => Again::parse(&line.name).map(Move::Again),
        };
        let chosen = chosen.filter(|chosen| chosen.name() == line.name);
        let chosen =
            chosen.with_context(|| format!("`{:.20}` is not a legal move here", line.name))?;
        let (question, answer) = match (sitting.next(), chosen) {
            (Next::Human(_), Move::Play(action)) => (Question::Move, action.short()),
            (_, Move::Again(again)) => (Question::Again, again.short()),
            _ => return Ok(Continue(chosen)),
        };
        sink(sitting, &Event::Prompt(question))?;
        sink(sitting, &Event::Echo(answer))?;
        Ok(Continue(chosen))
    }

    fn confirm(&mut self, faces: &[u32]) -> Result<()> {
        // The right faces are not named: they may be hidden ones.
        ensure!(faces == self.faces, "these are not the faces that the sitting's dice deal");
        Ok(())
    }
}
