//! The board: one screen that is redrawn in place, and played by keys, clicks or typing.
//!
//! It draws the driver's position, and gives the same answers that the line dialogue reads.

mod coach;
mod controls;
mod guard;
mod names;
mod terminal;
mod theme;
mod view;
mod widgets;
mod window;

use std::path::PathBuf;
use std::time::Duration;

use anyhow::Result;

use super::{Front, Item, Leave, advice, words};
use crate::players::Player;
use crate::sitting::driver::Sitting;
use crate::sitting::event::{Act, Event, Need, Stop};
use crate::text::phrases::{escape, join, normal};
use crate::ui::exits::Exits;
use crate::ui::look::{Look, Tone};
use crate::ui::page::{Line, Page};
use crate::ui::scene::{Button, Die, Face, Scene};
use crate::ui::screen::Screen;
use controls::{Controls, Target};
use guard::Change;
use terminal::Terminal;
use view::{Highlight, View};
use widgets::buttons::Key;
use widgets::panel::Coach;
use window::Window;

const KEYS: &str = "Arrows move the focus, Space keeps a die, and Enter takes what is lit. A click does the same. \
    When the turn passes to another person, the first Enter only makes the board ready. \
    Typed answers, such as u for undo and q to quit, act on Enter.";

pub struct Board<'a> {
    window: Window,
    screen: &'a mut Screen,
    /// What is printed once the board has gone, for all that is settled.
    scrollback: Vec<Line>,
    /// The end of the game that is over, which may yet be taken back.
    result: Vec<Line>,
    record: Option<PathBuf>,
    /// Whether the driver has moved on from what the view shows.
    stale: bool,
    /// The seat that gave the last answer, and the steps that the game then had.
    answered: Option<(Option<usize>, usize)>,
}

impl<'a> Board<'a> {
    pub fn open(screen: &'a mut Screen, exits: &Exits, pace: Duration) -> Result<Self> {
        let window = Window::new(Terminal::open(&screen.errors, exits)?, screen.look.unicode, pace);
        Ok(Self {
            window,
            screen,
            scrollback: Vec::new(),
            result: Vec::new(),
            record: None,
            stale: true,
            answered: None,
        })
    }

    fn words(look: Look, sitting: &Sitting, event: &Event) -> Vec<Line> {
        let mut page = Page::new(look);
        words::narrate(sitting, event, &mut page);
        page.lines
    }

    /// Has the view show the driver's position.
    fn refresh(&mut self, sitting: &Sitting) -> Result<()> {
        let seats = &sitting.table.seats;
        let scene = scene(sitting)?;
        let view = &mut self.window.view;
        view.mover = sitting.position().next().seat();
        view.heading = vec![sitting.table.rules.title.clone(), scene.stage.clone()];
        view.heading.retain(|part| !part.is_empty());
        view.heading.push(
            view.mover
                .map_or("game over".into(), |seat| format!("{} turn", seats.names[seat].owner)),
        );
        view.games_won = games_won(sitting);
        view.celebrates = sitting.is_over()
            && (0..seats.count())
                .any(|seat| seats.players[seat].is_person() && sitting.ending(seat).pleases());
        view.coach = None;
        if matches!(sitting.need(), Need::Faces(_)) && !scene.real_dice_tip.is_empty() {
            view.said = vec![Line::Prose(Tone::Aside, scene.real_dice_tip.into())];
        }
        let is_choice = matches!(sitting.need(), Need::Move(_)) && sitting.asks_person();
        view.controls = Controls::new(scene, is_choice.then(|| sitting.shared_position()));
        if !is_choice && !sitting.is_over() {
            view.controls.pick = Default::default();
        }
        self.stale = false;

        let mut page = Page { look: self.screen.look, lines: self.result.clone() };
        words::parting(sitting, self.record.as_deref(), &mut page);
        self.leave(page.lines);
        Ok(())
    }

    /// Sets what the terminal is left with, if the board ends now.
    fn leave(&mut self, last: Vec<Line>) {
        let page = Page { look: self.screen.look, lines: [self.scrollback.clone(), last].concat() };
        self.window.terminal.leave(self.screen.text(page));
    }

    /// Clears the board, but for a notice that has not been seen yet.
    fn clear(&mut self) {
        let notice = std::mem::take(&mut self.window.view.notice);
        self.window.view = View { notice, ..View::default() };
        self.window.await_chance(None);
    }

    /// Notes what happened in the game.
    fn narrate(&mut self, sitting: &Sitting, event: &Event) {
        let mut lines = Self::words(self.look(), sitting, event);
        lines.retain(|line| !matches!(line, Line::Gap));
        let view = &mut self.window.view;
        match event {
            Event::Remark { .. } => view.remark = Some(join(lines.iter().map(Line::text), " ")),
            Event::Game(told) if told.ends_game() => view.result = lines,
            _ if lines.is_empty() => {}
            _ => {
                view.said = vec![Line::Prose(Tone::Plain, join(lines.iter().map(Line::text), " "))]
            }
        }
        if let Event::Game(told) = event {
            // An aside was about the step before.
            view.said.retain(|line| !matches!(line, Line::Prose(Tone::Aside, _)));
            let step = sitting.steps().len().saturating_sub(1);
            let fresh = told.moment(&sitting.table.seats).map(|words| Highlight { step, words });
            // In the same seat's next turn, an old one would read as news.
            let old = view.moment.take().filter(|moment| !has_come_round(sitting, moment.step));
            view.moment = fresh.or(old);
            if sitting.steps().last().is_some_and(|step| !step.faces.is_empty()) {
                self.window.tumble();
            }
        }
        if sitting.is_over() {
            self.result.extend(self.result.is_empty().then_some(Line::Gap));
            self.result.extend(Self::words(self.screen.look, sitting, event));
        }
    }
}

/// Whether the seat that took `step` has begun a later turn.
fn has_come_round(sitting: &Sitting, step: usize) -> bool {
    let mut movers = sitting.steps().iter().skip(step).map(|step| step.before.next().seat());
    let Some(first) = movers.next() else { return false };
    movers.skip_while(|&mover| mover == first).any(|mover| mover == first)
}

/// The game's own picture, with what the sitting adds to it.
fn scene(sitting: &Sitting) -> Result<Scene> {
    let scene = sitting.position().scene(&sitting.table.seats, sitting.steps());
    let ending = |last| {
        let review = sitting.reviewed_seat().map(|_| Button::new("Review", "review"));
        [Some(Button::new("Again", "y")), review, Some(Button::new(last, "n"))]
            .into_iter()
            .flatten()
            .collect()
    };
    let (buttons, dice) = match sitting.need() {
        Need::Throw | Need::Move(_) => return Ok(scene),
        Need::Again => (ending("Stop"), scene.dice),
        Need::Nothing => (ending("Done"), scene.dice),
        Need::Faces(seat) => {
            let die = |kept: Option<u32>| Die {
                face: kept.map_or(Face::Blank, Face::Pips),
                seat,
                held: kept.is_some(),
            };
            let is_same_turn = scene.trail && sitting.position().moves().len() > 1;
            let earlier = scene.dice.into_iter().filter(|_| is_same_turn);
            (
                Vec::new(),
                earlier.chain(sitting.throw(&Act::Throw)?.places.into_iter().map(die)).collect(),
            )
        }
    };
    let mut scene = Scene { buttons, dice, first_button: 0, keep: None, question: None, ..scene };
    scene.withdraw_offers();
    Ok(scene)
}

fn games_won(sitting: &Sitting) -> String {
    let names = &sitting.table.seats.names;
    let wins = sitting.wins();
    let winners = names.iter().zip(&wins).filter(|(_, wins)| **wins > 0 || names.len() == 2);
    match join(winners.map(|(name, wins)| format!("{} {wins}", name.subject)), ", ") {
        _ if names.len() == 1 || wins.iter().all(|&wins| wins == 0) => {
            format!("Game {}", sitting.games)
        }
        list => format!("Games won: {list}"),
    }
}

impl Front for Board<'_> {
    fn look(&self) -> Look {
        let width = terminal::area().map_or(0, |area| usize::from(area.width));
        let inside = if width >= 60 { width - 4 } else { width.max(20) };
        Look { board: true, color: false, width: inside, ..self.screen.look }
    }

    fn tell(&mut self, sitting: &Sitting, event: &Event) -> Result<()> {
        let look = self.look();
        match event {
            Event::Start => {
                self.scrollback.append(&mut self.result);
                // Whatever began this game must not also move in it.
                if self.window.view.question.is_some() {
                    self.window.guard.raise(Change::Hands);
                }
                self.clear();
                let rules = &sitting.table.rules;
                let how = rules.explanation.lines().next().unwrap_or_default();
                self.window.view.welcome = vec![
                    Line::Prose(Tone::Strong, rules.welcome.clone()),
                    Line::Prose(Tone::Plain, how.into()),
                ];
                self.window.view.names = sitting.table.seats.subjects();
                self.answered = None;
                self.stale = true;
            }
            Event::Live(record) => self.record = record.clone(),
            Event::Prompt | Event::Echo(_) | Event::Settled => {}
            Event::Game(_) | Event::Remark { .. } | Event::Declined => {
                self.narrate(sitting, event);
                self.stale = true;
            }
            Event::Undone => {
                self.result.clear();
                self.window.view.result.clear();
                self.window.view.said = vec![Line::Prose(Tone::Aside, "Taken back.".into())];
                self.window.guard.raise(Change::Hands);
                self.stale = true;
            }
            Event::Refused(_) => {
                self.window.view.notice = Self::words(look, sitting, event);
                self.window.guard.raise(Change::Hands);
            }
            Event::Help => {
                let help = [
                    Line::Prose(Tone::Plain, advice::help(sitting.table)),
                    Line::Gap,
                    Line::Prose(Tone::Aside, KEYS.into()),
                ];
                self.window.read("Help", help.into())?
            }
            Event::Shown(_) => self.window.read("", Self::words(look, sitting, event))?,
            Event::Hint(advice) => {
                let view = &mut self.window.view;
                view.coach = Some(coach::table(sitting, sitting.position(), advice, None)?);
                view.controls.input.reset();
                view.controls
                    .point_at(view.coach.as_ref().map_or("", |coach| &coach.rows[0].answer));
                let stakes = match &advice.winning {
                    Some(winning) => winning.wording.caveat.clone(),
                    None => sitting.table.about().scale.ties.map(String::from),
                };
                view.notice.extend(stakes.map(|stakes| Line::Prose(Tone::Aside, stakes)));
            }
            Event::Costly { verdict, line } => {
                self.window.guard.raise(Change::Meaning);
                let view = &mut self.window.view;
                view.notice = Self::words(look, sitting, event);
                match line {
                    Some(line) => view.controls.insert(line),
                    None => {
                        let table = coach::table(
                            sitting,
                            sitting.position(),
                            &sitting.advice()?,
                            Some(&verdict.played),
                        )?;
                        view.coach = Some(Coach { title: "Tutor".into(), ..table });
                        view.controls.point_at(verdict.played.name());
                    }
                }
            }
            Event::Review => match sitting.position().advisable() {
                Ok(()) => coach::tour(&mut self.window, sitting, look)?,
                Err(cause) => self.say(Tone::Bad, &format!("There is no review: {cause}."))?,
            },
            Event::Goodbye(_) => {
                let mut page =
                    Page { look: self.screen.look, lines: std::mem::take(&mut self.result) };
                words::narrate(sitting, event, &mut page);
                words::parting(sitting, self.record.as_deref(), &mut page);
                self.scrollback.extend(page.lines);
                self.leave(Vec::new());
            }
        }
        Ok(())
    }

    fn answer(&mut self, sitting: &Sitting) -> Result<String, Stop> {
        let is_choice = matches!(sitting.need(), Need::Move(_));
        // A move that waits for its real dice brings no event.
        if self.stale
            || !is_choice && !sitting.is_over() && self.window.view.controls.pick.focus.is_some()
        {
            self.refresh(sitting)?;
            self.window
                .await_chance(sitting.position().chance(sitting.solutions)?.filter(|_| is_choice));
            let now = (sitting.position().next().seat(), sitting.steps().len());
            let is_box = matches!(self.window.view.controls.pick.focus, Some(Target::Row { .. }));
            self.window.guard.raise(match self.answered.replace(now) {
                Some((seat, _)) if seat != now.0 => Change::Hands,
                Some((_, steps)) if steps + 1 < now.1 || is_box => Change::Meaning,
                _ => Change::Nothing,
            });
        }
        let mut keys = Vec::new();
        keys.extend(is_choice.then_some(Key::word("Tab", "hint")));
        keys.extend(sitting.bars_undo().is_none().then_some(Key::word("u", "undo")));
        keys.extend([Key::word("?", "help"), Key::word("q", "quit")]);
        let own = self.window.view.controls.scene.question;
        let answer = self.window.ask(own.map_or(words::question(sitting)?, String::from), &keys)?;
        self.window.view.moment = None;
        self.window.view.remark = None;
        if normal(&answer) == "hint" {
            self.window.show_busy("Working out the odds...")?;
        }
        Ok(answer)
    }

    fn pause(&mut self, sitting: &Sitting) -> Result<()> {
        let players = &sitting.table.seats.players;
        let (Some(mover), last) = (sitting.position().next().seat(), sitting.steps().last()) else {
            return Ok(());
        };
        self.refresh(sitting)?;
        self.window.await_chance(None);
        // Only a person who plays on alone has seen all that they need to.
        if last.is_some_and(|last| {
            last.before.next().seat() != Some(mover) || !players[mover].is_person()
        }) {
            self.window.pause()?;
        }
        match (&players[mover], sitting.need()) {
            (Player::Bot(_), Need::Move(_)) => self.window.show_busy("Waiting for the bot..."),
            _ => Ok(()),
        }
    }

    fn warn(&mut self, message: &str) -> Result<()> {
        self.say(Tone::Bad, &escape(message))?;
        Ok(self.screen.warn(message)?)
    }

    fn say(&mut self, tone: Tone, message: &str) -> Result<()> {
        self.window.view.notice.push(Line::Prose(tone, message.into()));
        Ok(())
    }

    fn show(&mut self, title: &str, page: Page) -> Result<()> {
        self.window.read(title, page.lines)
    }

    fn offer(&mut self, items: &[Item]) -> Result<()> {
        self.clear();
        let buttons = items.iter().map(|item| Button::new(&item.name, &item.key)).collect();
        self.window.view.controls = Controls::new(Scene { buttons, ..Scene::default() }, None);
        self.window.view.items = Some(items.into());
        self.window.guard.lower();
        self.window.guard.raise(Change::Meaning);
        Ok(())
    }

    fn ask(&mut self, question: &str, leave: Leave) -> Result<String, Stop> {
        let key = match leave {
            Leave::Quit => Key::word("q", "quit"),
            Leave::Back => Key { word: Some("quit"), ..Key::new("Esc", "back") },
        };
        Ok(self.window.ask(question.into(), &[key])?)
    }
}
