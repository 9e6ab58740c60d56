//! The line dialogue: events are printed one after another, as words or as JSON.

use std::io::{BufRead, Write};
use std::path::PathBuf;

use anyhow::Result;
use dice_core::console;
use dice_core::text::Answers;

use super::front::{Attempt, Front, Item, Leave};
use super::{json, words};
use crate::console::look::{Look, Tone};
use crate::console::page::Page;
use crate::console::printer::Printer;
use crate::history::review::text as review;
use crate::sitting::driver::Sitting;
use crate::sitting::event::{End, Event, Need, Stop};

pub struct Dialogue<'a> {
    printer: &'a mut Printer,
    answers: &'a mut Answers<Box<dyn BufRead>>,
    json: bool,
    /// Whether the tip about hint, help, undo and quit is still to be printed, before the next prompt.
    tip: bool,
    record: Option<PathBuf>,
}

impl<'a> Dialogue<'a> {
    pub fn new(
        printer: &'a mut Printer,
        answers: &'a mut Answers<Box<dyn BufRead>>,
        json: bool,
    ) -> Self {
        Self { printer, answers, json, tip: false, record: None }
    }

    fn read(&mut self) -> Result<String, Stop> {
        // Whoever is to answer must see the question first.
        self.printer.flush().map_err(anyhow::Error::from)?;
        let answer = self.answers.read();
        if let Some(echo) = self.answers.echo(&answer).filter(|_| !self.json) {
            self.printer.answer(&echo).map_err(anyhow::Error::from)?;
        }
        if let Err(console::Stop::InputEnded) = answer {
            self.warn("The input has ended.")?;
            return Err(Stop::Ended(End::Input));
        }
        Ok(answer.map_err(anyhow::Error::from)?)
    }
}

impl Front for Dialogue<'_> {
    fn look(&self) -> Look {
        Look { rich: self.printer.look.rich && !self.json, ..self.printer.look }
    }

    fn tell(&mut self, sitting: &Sitting, event: &Event) -> Result<()> {
        if let Event::Game(_) | Event::Undone(_) | Event::Fixing(..) | Event::Start = event {
            self.answers.moved();
        }
        if self.json {
            return json::of(sitting, event)?
                .map_or(Ok(()), |object| Ok(self.printer.json(&object)?));
        }
        let mut page = self.printer.page();
        words::narrate(sitting, event, &mut page);
        match event {
            Event::Live(record) => {
                self.tip = page.look.rich;
                self.record = record.clone();
            }
            Event::Prompt => {
                if matches!(sitting.need(), Need::Move(_)) && std::mem::take(&mut self.tip) {
                    let hint = sitting.position().advisable().map_or("", |()| "hint, ");
                    self.say(
                        Tone::Aside,
                        &format!("You can also enter {hint}help, undo or quit."),
                    )?;
                }
                self.printer.ask(&words::question(sitting)?)?
            }
            Event::Review => review::draw_latest(&mut page, sitting)?,
            Event::Echo(answer) => self.printer.answer(answer)?,
            Event::Goodbye(_) if page.look.rich => {
                words::parting(sitting, self.record.as_deref(), &mut page)
            }
            _ => {}
        }
        Ok(self.printer.show(page)?)
    }

    fn answer(&mut self, _: &Sitting, _: Attempt) -> Result<String, Stop> {
        self.read()
    }

    fn warn(&mut self, message: &str) -> Result<()> {
        Ok(self.printer.warn(message)?)
    }

    fn say(&mut self, tone: Tone, message: &str) -> Result<()> {
        let mut page = self.printer.page();
        page.say(tone, message);
        Ok(self.printer.show(page)?)
    }

    fn show(&mut self, _: &str, page: Page) -> Result<()> {
        Ok(self.printer.show(page)?)
    }

    fn offer(&mut self, items: &[Item]) -> Result<()> {
        self.answers.moved();
        let mut page = self.printer.page();
        page.gap();
        for Item { key, name, summary, .. } in items {
            page.say(Tone::Plain, format!("{key}. {name}: {summary}"));
        }
        Ok(self.printer.show(page)?)
    }

    fn ask(&mut self, question: &str, _: Leave) -> Result<String, Stop> {
        self.printer.ask(question).map_err(anyhow::Error::from)?;
        self.read()
    }
}
