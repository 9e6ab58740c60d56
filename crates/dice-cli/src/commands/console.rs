//! The screen and the keyboard, as a sitting uses them.

use anyhow::Result;

use crate::game::Game;
use crate::record::read::Reader;
use crate::sitting::answers::Answers;
use crate::sitting::driver::{End, Event, Sitting};
use crate::sitting::{json, text};
use crate::ui::look::{Look, Tone};
use crate::ui::screen::Screen;

pub struct Console {
    pub screen: Screen,
    pub answers: Answers,
    pub json: bool,
}

impl Console {
    pub fn new(look: Look) -> Self {
        Self { screen: Screen::new(look), answers: Answers::new(), json: false }
    }

    /// Whether to show more than a pipe gets.
    pub fn rich(&self) -> bool {
        self.screen.look.rich && !self.json
    }

    pub fn tell<G: Game>(&mut self, sitting: &Sitting<G>, event: &Event<G>) -> Result<()> {
        teller(self.json)(&mut self.screen, sitting, event)
    }

    /// Ends a sitting. A terminal also gets `advice` on what to do next, and the seed.
    pub fn goodbye<G: Game>(
        &mut self,
        sitting: &Sitting<G>,
        end: End,
        advice: Option<String>,
    ) -> Result<()> {
        self.tell(sitting, &Event::Goodbye(end))?;
        if self.rich() {
            let seed = sitting.public_seed().map(|seed| format!("Seed: {seed}"));
            advice
                .into_iter()
                .chain(seed)
                .try_for_each(|line| self.screen.say(Tone::Aside, &line))?;
        }
        Ok(())
    }

    /// Says so if a record that has been read to its end was torn.
    pub fn note_torn(&mut self, reader: &Reader) -> Result<()> {
        if reader.torn.is_some() {
            self.screen.warn(&format!(
                "warning: {}: the last line was cut short, and is left out",
                reader.place()
            ))?;
        }
        Ok(())
    }
}

/// The function that prints events, as JSON or as text.
pub fn teller<G: Game>(json: bool) -> fn(&mut Screen, &Sitting<G>, &Event<G>) -> Result<()> {
    if json { json::tell } else { text::tell }
}
