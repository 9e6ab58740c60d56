//! The line dialogue: events are printed one after another, as words or as JSON.

use std::io::{BufRead, Write};
use std::path::PathBuf;

use anyhow::Result;
use dice_core::console;
use dice_core::text::Answers;

use super::front::{Attempt, Frontend, Item, QuitTarget};
use super::lesson::{JudgedAnswer, LessonQuestion, LessonScore};
use super::{json, words};
use crate::contract::{Verdict, explain};
use crate::history::exercises::Exercise;
use crate::history::review::text as review;
use crate::plumbing::look::{Look, Tone};
use crate::plumbing::page::Page;
use crate::plumbing::printer::Printer;
use crate::sitting::driver::Sitting;
use crate::sitting::event::{EndReason, Event, InputNeeded, Interruption};

/// The line-by-line user interface: prints events as words or JSON, and reads a line for an answer.
pub struct Dialogue<'a> {
    printer: &'a mut Printer,
    answers: &'a mut Answers<Box<dyn BufRead>>,
    json: bool,
    /// Whether the tip about hint, help, undo and quit is still to be printed, before the next
    /// prompt.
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

    fn read(&mut self) -> Result<String, Interruption> {
        // Whoever is to answer must see the question first.
        self.printer.flush()?;
        let answer = self.answers.read();
        if let Some(echo) = self.answers.echo(&answer).filter(|_| !self.json) {
            self.printer.answer(&echo)?;
        }
        if let Err(console::Stop::InputEnded) = answer {
            self.warn("The input has ended.")?;
            return Err(Interruption::Ended(EndReason::InputEnded));
        }
        Ok(answer.map_err(anyhow::Error::from)?)
    }
}

impl Frontend for Dialogue<'_> {
    fn look(&self) -> Look {
        Look { rich: self.printer.look.rich && !self.json, ..self.printer.look }
    }

    fn tell(&mut self, sitting: &Sitting, event: &Event) -> Result<()> {
        if let Event::Game(_)
        | Event::Undone(_)
        | Event::Fixing { .. }
        | Event::Left(_)
        | Event::Start = event
        {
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
                if matches!(sitting.need(), InputNeeded::Move(_)) && std::mem::take(&mut self.tip) {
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
            // Piped output has no place for the seed, but whoever is watching may want this game
            // again.
            Event::Goodbye(_) if sitting.seed_is_new && page.look.errors_are_watched => {
                self.printer.show(page)?;
                return words::seed(sitting).map_or(Ok(()), |seed| self.warn(&seed));
            }
            _ => {}
        }
        Ok(self.printer.show(page)?)
    }

    fn answer(&mut self, _: &Sitting, _: Attempt) -> Result<String, Interruption> {
        self.read()
    }

    fn pose(&mut self, question: &LessonQuestion) -> Result<String, Interruption> {
        self.answers.moved();
        let Exercise { table, position, .. } = question.exercise;
        if self.json {
            self.printer.json(&json::start(table))?;
            return self.pose_again(question, None);
        }
        let mut page = self.printer.page();
        page.gap();
        page.prose(Tone::Strong, format!("{}. {}", question.title, question.setting()));
        if let Some(cards) = position.show("card") {
            cards.narrate(&table.seats, &mut page);
        }
        page.prose(Tone::Plain, format!("{}.", position.describe_in_review()));
        self.printer.show(page)?;
        self.pose_again(question, None)
    }

    fn pose_again(
        &mut self,
        question: &LessonQuestion,
        refusal: Option<&str>,
    ) -> Result<String, Interruption> {
        let position = &*question.exercise.position;
        if self.json {
            let objects = refusal.map(json::error).into_iter().chain([json::prompt(position)]);
            objects.into_iter().try_for_each(|object| self.printer.json(&object))?;
        } else {
            refusal.map_or(Ok(()), |refusal| self.say(Tone::Bad, refusal))?;
            self.printer.ask(&position.question())?;
        }
        self.read()
    }

    fn explain_answer(
        &mut self,
        question: &LessonQuestion,
        judged: &JudgedAnswer,
    ) -> Result<(), Interruption> {
        if self.json {
            return Ok(self.printer.json(&json::judged(judged))?);
        }
        let Exercise { table, position, .. } = question.exercise;
        let mut page = Page { look: self.printer.look, lines: question.comments(judged) };
        let scale = &table.about().scale;
        explain::moves(&mut page, &judged.advice, scale, 1);
        let ranked = Verdict::ranked(&judged.advice, scale).into_iter().map(|one| one.played);
        for chosen in ranked.filter(|chosen| judged.moves().contains(&chosen)) {
            let reason = position.reason(&chosen, &table.seats, question.solutions)?;
            page.prose(Tone::Aside, format!("- {}: {reason}", table.rules.game.label(&chosen)));
        }
        Ok(self.printer.show(page)?)
    }

    fn end_lesson(&mut self, score: LessonScore, sentence: &str) -> Result<()> {
        if self.json {
            if score.asked == 0 {
                self.warn(sentence)?;
            }
            return Ok(self.printer.json(&json::trained(score))?);
        }
        let mut page = self.printer.page();
        page.gap();
        page.prose(Tone::Strong, sentence);
        Ok(self.printer.show(page)?)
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

    fn ask(&mut self, question: &str, _: QuitTarget) -> Result<String, Interruption> {
        self.printer.ask(question)?;
        self.read()
    }
}
