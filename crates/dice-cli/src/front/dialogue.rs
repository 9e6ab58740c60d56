//! The line dialogue: events are printed one after another, as words or as JSON.

use std::io::Write;
use std::path::PathBuf;

use anyhow::Result;

use super::answers::Answers;
use super::{Attempt, Front, Item, Leave, json, review, words};
use crate::sitting::driver::Sitting;
use crate::sitting::event::{End, Event, Need, Stop};
use crate::ui::look::{Look, Tone};
use crate::ui::page::Page;
use crate::ui::screen::Screen;

pub struct Dialogue<'a> {
    screen: &'a mut Screen,
    answers: &'a mut Answers,
    json: bool,
    /// Whether a terminal has still to hear of hints and help.
    tip: bool,
    record: Option<PathBuf>,
}

impl<'a> Dialogue<'a> {
    pub fn new(screen: &'a mut Screen, answers: &'a mut Answers, json: bool) -> Self {
        Self { screen, answers, json, tip: false, record: None }
    }

    fn read(&mut self) -> Result<String, Stop> {
        // Whoever is to answer must see the question first.
        self.screen.flush().map_err(anyhow::Error::from)?;
        let echo = |echo: &str| if self.json { Ok(()) } else { Ok(self.screen.answer(echo)?) };
        match self.answers.read(echo)? {
            Some(answer) => Ok(answer),
            None => {
                self.warn("The input has ended.")?;
                Err(Stop::Ended(End::Input))
            }
        }
    }
}

impl Front for Dialogue<'_> {
    fn look(&self) -> Look {
        Look { rich: self.screen.look.rich && !self.json, ..self.screen.look }
    }

    fn tell(&mut self, sitting: &Sitting, event: &Event) -> Result<()> {
        if let Event::Game(_) | Event::Undone(_) | Event::Fixing(..) | Event::Start = event {
            self.answers.moved();
        }
        if self.json {
            return json::of(sitting, event)?
                .map_or(Ok(()), |object| Ok(self.screen.json(&object)?));
        }
        let mut page = self.screen.page();
        words::narrate(sitting, event, &mut page);
        match event {
            Event::Live(record) => {
                self.tip = page.look.rich;
                self.record = record.clone();
            }
            Event::Prompt => {
                if matches!(sitting.need(), Need::Move(_)) && std::mem::take(&mut self.tip) {
                    self.say(Tone::Aside, "You can also enter hint, help, undo or quit.")?;
                }
                self.screen.ask(&words::question(sitting)?)?
            }
            Event::Review => review::draw_latest(&mut page, sitting)?,
            Event::Echo(answer) => self.screen.answer(answer)?,
            Event::Goodbye(_) if page.look.rich => {
                words::parting(sitting, self.record.as_deref(), &mut page)
            }
            _ => {}
        }
        Ok(self.screen.show(page)?)
    }

    fn answer(&mut self, _: &Sitting, _: Attempt) -> Result<String, Stop> {
        self.read()
    }

    fn warn(&mut self, message: &str) -> Result<()> {
        Ok(self.screen.warn(message)?)
    }

    fn say(&mut self, tone: Tone, message: &str) -> Result<()> {
        let mut page = self.screen.page();
        page.say(tone, message);
        Ok(self.screen.show(page)?)
    }

    fn show(&mut self, _: &str, page: Page) -> Result<()> {
        Ok(self.screen.show(page)?)
    }

    fn offer(&mut self, items: &[Item]) -> Result<()> {
        self.answers.moved();
        let mut page = self.screen.page();
        page.gap();
        for Item { key, name, summary, .. } in items {
            page.say(Tone::Plain, format!("{key}. {name}: {summary}"));
        }
        Ok(self.screen.show(page)?)
    }

    fn ask(&mut self, question: &str, _: Leave) -> Result<String, Stop> {
        self.screen.ask(question).map_err(anyhow::Error::from)?;
        self.read()
    }
}
