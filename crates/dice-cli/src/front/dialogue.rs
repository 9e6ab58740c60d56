//! The line dialogue: events are printed one after another, as words or as JSON.

use std::io::Write;
use std::ops::ControlFlow::{self, Break, Continue};

use anyhow::Result;

use super::answers::Answers;
use super::{Front, Item, json, words};
use crate::seats::keyboard::{Keyboard, quits};
use crate::sitting::driver::{Audience, Sitting};
use crate::sitting::event::{End, Event, Need};
use crate::ui::look::{Look, Tone};
use crate::ui::page::{Line, Page};
use crate::ui::screen::Screen;

pub struct Dialogue<'a> {
    screen: &'a mut Screen,
    answers: &'a mut Answers,
    json: bool,
    /// Whether a terminal has still to hear of hints and help.
    tip: bool,
}

impl<'a> Dialogue<'a> {
    pub fn new(screen: &'a mut Screen, answers: &'a mut Answers, json: bool) -> Self {
        Self { screen, answers, json, tip: false }
    }

    fn print(&mut self, tone: Tone, text: &str) -> Result<()> {
        let mut page = self.screen.page();
        page.say(tone, text);
        Ok(self.screen.show(page)?)
    }

    fn read(&mut self) -> Result<ControlFlow<End, String>> {
        // Whoever is to answer must see the question first.
        self.screen.flush()?;
        let echo = |echo: &str| if self.json { Ok(()) } else { Ok(self.screen.answer(echo)?) };
        match self.answers.read(echo)? {
            Some(answer) => Ok(Continue(answer)),
            None => self.warn("The input has ended.").map(|()| Break(End::Input)),
        }
    }
}

impl Audience for Dialogue<'_> {
    fn tell(&mut self, sitting: &Sitting, event: Event) -> Result<()> {
        if let Event::Entered(..) = event {
            self.answers.moved();
        }
        if self.json {
            return json::of(sitting, event)?
                .map_or(Ok(()), |object| Ok(self.screen.json(&object)?));
        }
        match event {
            Event::Live => self.tip = self.screen.look.rich,
            Event::Prompt => {
                if matches!(sitting.need(), Need::Move(_)) && std::mem::take(&mut self.tip) {
                    self.print(Tone::Aside, "You can also enter hint, help, undo or quit.")?;
                }
                self.screen.ask(&words::question(sitting)?)?
            }
            Event::Echo(answer) => self.screen.answer(answer)?,
            _ => {
                let mut page = self.screen.page();
                words::narrate(sitting, event, &mut page);
                self.screen.show(page)?
            }
        }
        Ok(())
    }
}

impl Keyboard for Dialogue<'_> {
    fn look(&self) -> Look {
        Look { rich: self.screen.look.rich && !self.json, ..self.screen.look }
    }

    fn answer(&mut self, _: &Sitting) -> Result<ControlFlow<End, String>> {
        self.read()
    }
}

impl Front for Dialogue<'_> {
    fn warn(&mut self, message: &str) -> Result<()> {
        Ok(self.screen.warn(message)?)
    }

    fn note(&mut self, lines: Vec<Line>) -> Result<()> {
        let look = self.look();
        if look.rich { Ok(self.screen.show(Page { look, lines })?) } else { Ok(()) }
    }

    fn say(&mut self, message: &str) -> Result<()> {
        self.print(Tone::Strong, message)
    }

    fn ask(&mut self, question: &str) -> Result<ControlFlow<End, String>> {
        loop {
            self.screen.ask(question)?;
            match self.read()? {
                Continue(answer) if answer.is_empty() => {}
                Continue(answer) if quits(&answer) => return Ok(Break(End::Quit)),
                answer => return Ok(answer),
            }
        }
    }

    fn choose(&mut self, what: &str, items: &[Item]) -> Result<ControlFlow<End, usize>> {
        let mut page = self.screen.page();
        page.gap();
        for (number, item) in (1..).zip(items) {
            page.say(Tone::Plain, item.line(number));
        }
        self.screen.show(page)?;
        loop {
            let question = Item::question(what, items);
            match self.ask(&question)?.map_continue(|answer| Item::find(items, &answer)) {
                Continue(Some(index)) => {
                    self.answers.moved();
                    return Ok(Continue(index));
                }
                Continue(None) => self.print(Tone::Bad, Item::NOT_LISTED)?,
                Break(end) => return Ok(Break(end)),
            }
        }
    }
}
