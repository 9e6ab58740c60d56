//! The board: one screen that is redrawn in place, and played by arrows or by typing.
//!
//! It turns keys into the same answers that the line dialogue reads, and shows the same words.

mod controls;
mod paint;
mod terminal;
mod view;
mod window;

use std::io::Write;
use std::ops::ControlFlow::{self, Break, Continue};
use std::time::Duration;

use anyhow::Result;

use super::{Front, Item, review, words};
use crate::contract::Step;
use crate::seats::keyboard::{Keyboard, normal, quits};
use crate::sitting::driver::{Audience, Sitting};
use crate::sitting::event::{Act, End, Event, Need};
use crate::text::phrases::escape;
use crate::ui::exits::Exits;
use crate::ui::look::{Look, Tone};
use crate::ui::page::{Line, Page};
use crate::ui::scene::{Button, Scene, Sheet};
use crate::ui::screen::Screen;
use controls::{Controls, Target};
pub use terminal::Interrupted;
use terminal::Terminal;
use view::{Status, View};
use window::Window;

/// More lines than any window has room for.
const LONGEST_LOG: usize = 100;

pub struct Board<'a> {
    window: Window,
    screen: &'a mut Screen,
    /// What is printed once the board has gone.
    scrollback: Vec<Line>,
    /// The words of the latest move, for the scrollback if it ended the game.
    last_move: Vec<Line>,
    /// Where the latest result starts in the scrollback.
    result_at: usize,
    /// Whether moves are being made now, and not told again.
    live: bool,
    /// Whether a person was asked for the step that comes next.
    asked: bool,
    /// Whether the players have said no to another game.
    declined: bool,
}

impl<'a> Board<'a> {
    pub fn open(screen: &'a mut Screen, exits: &Exits, pace: Duration) -> Result<Self> {
        let look = Look { board: true, color: false, ..screen.look };
        let window = Window::new(Terminal::open(&screen.errors, exits)?, look, pace);
        Ok(Self {
            window,
            screen,
            scrollback: Vec::new(),
            last_move: Vec::new(),
            result_at: 0,
            live: false,
            asked: false,
            declined: false,
        })
    }

    fn words(look: Look, sitting: &Sitting, event: Event) -> Vec<Line> {
        let mut page = Page::new(look);
        words::narrate(sitting, event, &mut page);
        page.lines
    }

    fn log(&mut self, sitting: &Sitting, event: Event) {
        let log = &mut self.window.view.log;
        let lines = Self::words(self.window.look, sitting, event);
        log.extend(lines.into_iter().filter(|line| !matches!(line, Line::Gap)));
        log.drain(..log.len().saturating_sub(LONGEST_LOG));
    }

    /// Shows the position as it now is, with the highlight where it starts.
    fn set_scene(&mut self, sitting: &Sitting) {
        let mut scene = sitting.position().scene(&sitting.table.seats, sitting.steps());
        let review = sitting.reviewed_seat().map(|_| Button::new("Review", "review"));
        let buttons = match sitting.need() {
            Need::Again => {
                [Some(Button::new("Again", "y")), review, Some(Button::new("Stop", "n"))]
            }
            Need::Nothing => [Some(Button::new("Done", "quit")), review, None],
            Need::Faces(_) => [None, None, None],
            Need::Throw | Need::Move(_) => {
                return self.show(scene, sitting.position().next().seat());
            }
        };
        scene = Scene {
            buttons: buttons.into_iter().flatten().collect(),
            first_button: 0,
            keep: None,
            ..scene
        };
        self.show(scene, sitting.position().next().seat());
        if let Need::Faces(_) = sitting.need() {
            self.window.view.controls.focus = None;
        }
    }

    fn show(&mut self, scene: Scene, mover: Option<usize>) {
        let view = &mut self.window.view;
        view.controls = Controls::new(&scene);
        view.scene = scene;
        view.mover = mover;
    }

    /// Lets people see the last step before the next replaces it, where a computer makes either.
    fn pause_before(&mut self, sitting: &Sitting) -> Result<()> {
        let [.., last, next] = sitting.steps() else { return Ok(()) };
        let is_persons = |step: &Step| {
            step.before
                .next()
                .seat()
                .is_some_and(|seat| sitting.table.seats.players[seat].is_person())
        };
        if is_persons(last) && is_persons(next) { Ok(()) } else { self.window.pause() }
    }

    /// Asks until the answer is not `review`, which it sees to itself.
    fn ask_after_game(&mut self, sitting: &Sitting, question: &str) -> Result<String> {
        loop {
            let words = if sitting.can_undo() { "help, undo or quit" } else { "help or quit" };
            let answer = self.window.ask(Status::Asking {
                question: question.into(),
                words,
                hints: false,
            })?;
            if normal(&answer) != "review" {
                return Ok(answer);
            }
            self.window.show_busy("Reviewing the game...")?;
            let mut page = Page::new(self.window.look);
            review::draw_latest(&mut page, sitting)?;
            let view = &mut self.window.view;
            view.notice = page.lines;
            // Enter must not now start another game.
            let button = view.scene.buttons.iter().position(|button| button.answer == "review");
            view.controls.focus = button.map(Target::Button).or(view.controls.focus);
        }
    }

    /// A game that does not ask to play again stays in sight until it is put away.
    fn linger(&mut self, sitting: &Sitting) -> Result<()> {
        loop {
            match normal(&self.ask_after_game(sitting, "That is the end of the game.")?).as_str() {
                "help" | "?" | "rules" => self.tell(sitting, Event::Help)?,
                "u" | "undo" => self.tell(
                    sitting,
                    Event::Refused("Nothing is hidden any more, so the game cannot be taken back."),
                )?,
                "q" | "quit" | "done" | "n" | "no" => return Ok(()),
                _ => self.tell(sitting, Event::Refused("Please enter done, or review."))?,
            }
        }
    }

    /// Asks a question of the menu's.
    fn ask_in_menu(&mut self, question: &str) -> Result<ControlFlow<End, String>> {
        let answer = self.window.ask(Status::Asking {
            question: question.into(),
            words: "an answer, or quit",
            hints: false,
        })?;
        Ok(if quits(&answer) { Break(End::Quit) } else { Continue(answer) })
    }

    /// Clears the board, but for a notice that has not been seen yet.
    fn clear(&mut self, title: String) {
        let notice = std::mem::take(&mut self.window.view.notice);
        self.window.view = View { title, notice, ..View::default() };
    }
}

impl Audience for Board<'_> {
    fn tell(&mut self, sitting: &Sitting, event: Event) -> Result<()> {
        match event {
            Event::Start => {
                self.clear(format!("{}, game {}", sitting.table.rules.title(), sitting.games));
                self.declined = false;
                self.log(sitting, event);
                self.set_scene(sitting);
            }
            Event::Live => {
                self.live = true;
                self.window.show_busy("")?;
            }
            Event::Prompt => self.asked = true,
            Event::Echo(_) => {}
            Event::Entered(act, _) => {
                if !std::mem::take(&mut self.asked) && self.live {
                    self.pause_before(sitting)?;
                }
                self.declined = *act == Act::Decline;
                self.last_move.clear();
                if self.declined {
                    self.scrollback.extend(Self::words(self.screen.look, sitting, event));
                }
                self.set_scene(sitting);
            }
            Event::Game(_) => {
                self.log(sitting, event);
                if sitting.is_over() {
                    self.last_move.extend(Self::words(self.screen.look, sitting, event));
                }
            }
            Event::Over => {
                self.result_at = self.scrollback.len();
                self.scrollback.push(Line::Gap);
                self.scrollback.append(&mut self.last_move);
            }
            Event::Undone { reopened } => {
                if reopened {
                    self.scrollback.truncate(self.result_at);
                }
                self.log(sitting, event);
                self.set_scene(sitting);
            }
            Event::Refused(_)
            | Event::Help
            | Event::Hint(_)
            | Event::Costly { .. }
            | Event::Shown(_) => {
                self.window.view.notice = Self::words(self.window.look, sitting, event);
            }
            Event::Goodbye(end) => {
                self.live = false;
                if end == End::Finished && !self.declined {
                    self.linger(sitting)?;
                }
                self.scrollback.extend(Self::words(self.screen.look, sitting, event));
            }
        }
        Ok(())
    }
}

impl Keyboard for Board<'_> {
    fn wait_for_bot(&mut self) -> Result<()> {
        self.window.show_busy("Waiting for the bot...")?;
        // Ctrl-C comes as a key.
        self.window.drop_keys(Duration::ZERO)
    }

    fn look(&self) -> Look {
        self.window.look
    }

    fn answer(&mut self, sitting: &Sitting) -> Result<ControlFlow<End, String>> {
        let question = words::question(sitting)?;
        if sitting.is_over() {
            return self.ask_after_game(sitting, &question).map(Continue);
        }
        let hints = matches!(sitting.need(), Need::Move(_));
        let answer =
            self.window.ask(Status::Asking { question, words: "help, undo or quit", hints })?;
        if normal(&answer) == "hint" {
            self.window.show_busy("Working out the odds...")?;
        }
        Ok(Continue(answer))
    }
}

impl Front for Board<'_> {
    fn warn(&mut self, message: &str) -> Result<()> {
        self.window.view.notice.push(Line::Prose(Tone::Bad, escape(message)));
        Ok(self.screen.warn(message)?)
    }

    fn note(&mut self, lines: Vec<Line>) -> Result<()> {
        self.scrollback.extend(lines);
        Ok(())
    }

    fn say(&mut self, message: &str) -> Result<()> {
        self.window.view.notice.push(Line::Prose(Tone::Aside, message.into()));
        Ok(())
    }

    fn ask(&mut self, question: &str) -> Result<ControlFlow<End, String>> {
        self.clear("dice".into());
        self.ask_in_menu(question)
    }

    fn choose(&mut self, what: &str, items: &[Item]) -> Result<ControlFlow<End, usize>> {
        self.clear("dice".into());
        let buttons = (1..).zip(items).map(|(number, item)| Button::new(item.line(number), number));
        let buttons = buttons.chain([Button::new("q. Quit", "quit")]).collect();
        self.show(Scene { sheet: Sheet::Menu, buttons, ..Scene::default() }, None);
        loop {
            match self
                .ask_in_menu(&Item::question(what, items))?
                .map_continue(|answer| Item::find(items, &answer))
            {
                Continue(Some(index)) => return Ok(Continue(index)),
                Continue(None) => self.say(Item::NOT_LISTED)?,
                Break(end) => return Ok(Break(end)),
            }
        }
    }
}

impl Drop for Board<'_> {
    fn drop(&mut self) {
        self.window.terminal.close();
        let page = Page { look: self.screen.look, lines: std::mem::take(&mut self.scrollback) };
        // If the terminal has gone, there is nobody left to read it.
        let _ = self.screen.show(page).and_then(|()| self.screen.flush());
    }
}
