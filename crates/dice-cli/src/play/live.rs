//! Plays a sitting (a game and its rematches), new or resumed, and saves it as it goes.

use std::path::PathBuf;

use anyhow::{Context, Result};

use super::answers::Keyboard;
use super::front::Frontend;
use crate::arena::bots::Bots;
use crate::contract::Solutions;
use crate::contract::{Move, Player};
use crate::plumbing::arguments::{as_usage_error, seed_or_fresh};
use crate::sitting::driver::Sitting;
use crate::sitting::event::{
    EndReason, Event, InputNeeded, Interruption, SittingAction, SittingInput,
};
use crate::sitting::record::format::RecordHeader;
use crate::sitting::record::write::RecordWriter;
use crate::sitting::recorded;
use crate::sitting::saved::{Records, SavedSitting};
use crate::sitting::table::TableSetup;

/// Where to save the record of a game and its rematches.
pub enum SavePlace {
    Nowhere,
    Folder,
    /// A file that the user named. A failure to save there is an error.
    File(PathBuf),
}

/// Runs a game and its rematches: gets each move from a person, strategy or bot, and saves it.
pub struct LivePlay<'a> {
    pub front: &'a mut dyn Frontend,
    pub records: &'a Records,
    pub solutions: &'a Solutions,
    pub tutor: bool,
    pub bots: &'a Bots,
    pub place: SavePlace,
}

impl LivePlay<'_> {
    /// Plays a new sitting, from the seed given or else from a fresh one.
    pub fn start(
        mut self,
        table: &TableSetup,
        given: Option<u64>,
        rolls: Option<Vec<u32>>,
    ) -> Result<EndReason> {
        self.prepare(table)?;
        let seed = seed_or_fresh(given)?;
        let header = RecordHeader::new(table.about().name, table.setup(), seed, rolls);
        let created = match &self.place {
            SavePlace::Nowhere => Ok(None),
            SavePlace::Folder => self.records.folder.create(&header).map(Some),
            SavePlace::File(path) => RecordWriter::create(path, &header).map(Some),
        };
        let writer = created.or_else(|error| self.cannot_save(error).map(|()| None))?;
        let mut sitting = Sitting::new(table, &header, self.solutions);
        sitting.seed_is_new = given.is_none();
        sitting.seed_is_secret = given.is_none() && writer.is_some();
        sitting.announce().iter().try_for_each(|event| self.front.tell(&sitting, event))?;
        self.play(sitting, writer)
    }

    /// Shows the last game of a record again, with or without its prompts, and plays on.
    pub fn resume(
        mut self,
        SavedSitting { table, reader }: SavedSitting,
        prompts: bool,
    ) -> Result<EndReason> {
        self.prepare(&table)?;
        let solutions = self.solutions;
        let mut writer = RecordWriter::reopen(&reader.path)?;
        // Nothing is shown or changed until the whole record is known to be sound.
        let mut checked = writer.reader()?;
        let last = recorded::check(&table, &mut checked, solutions)?.games;
        checked.warning().map_or(Ok(()), |warning| self.front.warn(&warning))?;
        let sitting =
            recorded::replay(&table, &mut writer.reader()?, solutions, &mut |sitting, event| {
                let skipped = sitting.games < last || !prompts && matches!(event, Event::Prompt);
                if skipped { Ok(()) } else { self.front.tell(sitting, event) }
            })?;
        writer.mend(checked.torn)?;
        if sitting.need() == InputNeeded::Nothing {
            self.front.warn(
                "That sitting is finished. For an earlier one, name its file or see the menu.",
            )?;
        }
        self.play(sitting, Some(writer))
    }

    /// Checks that the tutor can advise and starts the bots, so that a failure saves nothing.
    fn prepare(&self, table: &TableSetup) -> Result<()> {
        if self.tutor {
            table.opening.advisable().context("--tutor").map_err(as_usage_error)?;
        }
        table.seats.bots().try_for_each(|name| Ok(self.bots.seated(name)?.start()?))
    }

    fn play(
        &mut self,
        mut sitting: Sitting,
        mut writer: Option<RecordWriter>,
    ) -> Result<EndReason> {
        self.front
            .tell(&sitting, &Event::Live(writer.as_ref().map(|writer| writer.path.clone())))?;
        let mut keyboard = Keyboard::new(self.tutor);
        let stop = loop {
            if let Err(stop) = self.step(&mut sitting, &mut keyboard, &mut writer) {
                break stop.into_end();
            }
        };
        // Even after an error, it is worth saying how to resume the game.
        let end = *stop.as_ref().unwrap_or(&EndReason::Failed);
        let told = self.front.tell(&sitting, &Event::Goodbye(end));
        stop.and_then(|end| told.map(|()| end))
    }

    /// One move: it is chosen, made, saved, and only then shown.
    fn step(
        &mut self,
        sitting: &mut Sitting,
        keyboard: &mut Keyboard,
        writer: &mut Option<RecordWriter>,
    ) -> Result<(), Interruption> {
        let input = self.next_input(sitting, keyboard)?;
        let result = sitting.enter(&input)?;
        if matches!(input.action, SittingAction::Again) {
            self.bots.stop();
        }
        let line = recorded::line(&input, result.faces, sitting);
        if let Some(Err(error)) = writer.as_mut().map(|writer| writer.append(&line)) {
            self.cannot_save(error)?;
            *writer = None;
            self.front.tell(sitting, &Event::Live(None))?;
        }
        Ok(result.events.iter().try_for_each(|event| self.front.tell(sitting, event))?)
    }

    /// Gets the next input from whoever is to give it: a person, a strategy or a bot.
    fn next_input(
        &mut self,
        sitting: &mut Sitting,
        keyboard: &mut Keyboard,
    ) -> Result<SittingInput, Interruption> {
        let need = sitting.need();
        let on_board = self.front.look().board;
        if need == InputNeeded::Again && !on_board && !sitting.table.asks_again() {
            return Ok(SittingAction::Decline.into());
        }
        // The board keeps a finished game in sight until it is put away.
        let stays_in_sight = need == InputNeeded::Nothing && on_board && !sitting.declined;
        if sitting.asks_person() || stays_in_sight {
            return keyboard.ask(sitting, self.front);
        }
        let seat =
            sitting.position().next().seat().ok_or(Interruption::Ended(EndReason::Finished))?;
        self.front.pause(sitting)?;
        let chosen = match (need, &sitting.table.seats.players[seat]) {
            (InputNeeded::Move(_), Player::Builtin(builtin)) => sitting.choose(*builtin)?,
            (InputNeeded::Move(_), Player::Bot(name)) => self.ask_bot(name, sitting)?,
            _ => return Ok(SittingAction::Throw.into()),
        };
        Ok(SittingAction::Play(chosen).into())
    }

    fn ask_bot(&self, name: &str, sitting: &Sitting) -> Result<Move> {
        let position = sitting.position();
        let reply = self.bots.seated(name)?.ask_in_game(&position)?;
        reply.drawn(&mut sitting.bots_coin())?.pick(position.moves())
    }

    fn cannot_save(&mut self, error: anyhow::Error) -> Result<()> {
        match self.place {
            SavePlace::File(_) => Err(error),
            _ => self.front.warn(&format!("warning: this sitting is not being saved: {error:#}")),
        }
    }
}
