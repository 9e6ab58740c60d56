//! `dice yahtzee`, `dice pig`, `dice twentyone`: a live sitting, saved as it goes.

use std::io::{IsTerminal, stdout};
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use serde_json::json;

use super::console::{Console, teller};
use crate::game::{Game, Next};
use crate::record::folder;
use crate::record::format::{Header, Line, MOST_ROLLS};
use crate::record::write::Writer;
use crate::sitting::answers::ENDED;
use crate::sitting::dice::seed_or_fresh;
use crate::sitting::driver::{End, Event, Sitting};
use crate::sitting::live::Live;
use crate::sitting::recorded::check_faces;
use crate::text::arguments::{Faces, usage, whole};
use crate::text::phrases::{escape, grouped};
use crate::ui::look::Tone;
use crate::ui::screen::{GLUE, Screen};

#[derive(clap::Args, Default)]
#[group(id = "play")]
pub struct Flags {
    /// Deal the dice of this seed
    #[arg(long, value_name = "N", value_parser = whole(0..=u64::MAX))]
    pub seed: Option<u64>,
    /// Script the dice, in the order they fall
    #[arg(long, value_name = "FACES")]
    pub rolls: Option<Faces>,
    /// Save the sitting in this new file
    #[arg(long, value_name = "FILE", conflicts_with = "no_record")]
    pub record: Option<PathBuf>,
    /// Do not save the sitting
    #[arg(long)]
    pub no_record: bool,
    /// Warn before a costly move
    #[arg(long)]
    pub tutor: bool,
    /// Print events as JSON, one object a line
    #[arg(long)]
    pub json: bool,
}

/// Where a sitting is being saved, if anywhere.
pub struct Saving {
    pub writer: Option<Writer>,
    /// The file, if the user named it. Then a failure to save is an error.
    pub named: Option<PathBuf>,
}

impl Saving {
    fn failed(&mut self, error: anyhow::Error, screen: &mut Screen) -> Result<()> {
        if self.named.is_some() {
            return Err(error);
        }
        self.writer = None;
        Ok(screen.warn(&format!("warning: this sitting is not being saved: {error:#}"))?)
    }
}

pub fn run<G: Game>(setup: G::Setup, flags: Flags, console: &mut Console) -> Result<End> {
    console.json = flags.json;
    let game = G::new(setup).map_err(usage)?;
    check_tutor(&game, flags.tutor)?;
    let rolls = flags.rolls.map(|faces| faces.0);
    check_script(rolls.as_deref().unwrap_or_default(), game.sides())
        .map_err(|cause| usage(format!("--rolls: {cause}")))?;
    let header = Header::new(G::ABOUT.name, json!(game.setup()), seed_or_fresh(flags.seed)?, rolls);

    let mut saving = Saving { writer: None, named: flags.record };
    let automatic = !flags.no_record && console.answers.typed && stdout().is_terminal();
    let created = match &saving.named {
        Some(path) => Writer::create(path, &header).map(Some),
        None => automatic.then(|| folder::create(&header)).transpose(),
    };
    match created {
        Ok(writer) => saving.writer = writer,
        Err(error) => saving.failed(error, &mut console.screen)?,
    }
    live(Sitting::new(&game, &header), saving, flags.tutor, console)
}

fn check_script(faces: &[u32], sides: u32) -> Result<()> {
    ensure!(faces.len() <= MOST_ROLLS, "a script has at most {} faces", grouped(MOST_ROLLS as u64));
    check_faces(faces, sides)
}

pub fn check_tutor(game: &impl Game, tutor: bool) -> Result<()> {
    if tutor {
        game.advisable().context("--tutor").map_err(|cause| usage(format!("{cause:#}")))
    } else {
        Ok(())
    }
}

/// Plays `sitting` on from wherever it stands.
pub fn live<G: Game>(
    mut sitting: Sitting<G>,
    mut saving: Saving,
    tutor: bool,
    console: &mut Console,
) -> Result<End> {
    let (game, tell) = (sitting.game, teller(console.json));
    let mut tip = console.rich();
    let Console { screen, answers, .. } = console;
    // Computers alone could keep a pausing terminal busy for hours.
    screen.paced = tip && answers.typed && game.human().is_some();
    let end = sitting.drive(&mut Live { answers, tutor }, &mut |sitting, event| {
        match (event, &mut saving.writer) {
            (Event::Moved(chosen, faces), Some(writer)) => {
                let line = Line { name: chosen.name().into(), faces: faces.to_vec() };
                writer.append(&line).or_else(|error| saving.failed(error, screen))?;
            }
            (Event::Prompt(_), _) if tip && sitting.next() != Next::Over => {
                tip = false;
                screen.say(Tone::Aside, "You can also enter hint, help or quit.")?;
            }
            _ => {}
        }
        tell(screen, sitting, event)?;
        // Whoever is to answer must see the question first.
        if let Event::Prompt(_) = event { Ok(screen.flush()?) } else { Ok(()) }
    })?;
    screen.paced = false;
    if end == End::Input {
        screen.warn(ENDED)?;
    }
    let advice = saving.writer.map(|_| next_step(&sitting, saving.named));
    console.goodbye(&sitting, end, advice)?;
    Ok(end)
}

/// What can be done with a sitting that has been saved.
fn next_step<G: Game>(sitting: &Sitting<G>, file: Option<PathBuf>) -> String {
    let (purpose, command) = match sitting.next() {
        Next::Over if sitting.reviewable() => ("To see if it was luck or skill", "review"),
        Next::Over => ("To see it again", "replay"),
        _ => ("To go on", "resume"),
    };
    let file =
        file.map(|path| format!(" \"{}\"", escape(&path.to_string_lossy()))).unwrap_or_default();
    format!("Saved. {purpose}: dice{GLUE}{command}{file}")
}
