//! The board: one screen that is redrawn in place, and played by keys, clicks or typing.
//!
//! The board is a state machine. Only [`terminal`] touches the terminal, the clock or a thread.
//!
//! | Module | Job |
//! |---|---|
//! | this one | The board's [`Frontend`]: turns a game's events into screens, and runs the loop. |
//! | [`state`] | `Board`. `update` takes an input and the time, and gives an effect. |
//! | [`screens`] | One type for each screen: a menu, a question, a pause, a page, a review. |
//! | [`repeats`], [`guard`] | The rules that drop a held key, and a doubled or early press. |
//! | [`controls`] | What is selected in a game, and the answer that it stands for. |
//! | [`coach`] | A hint as a table. |
//! | [`window`], [`terminal`] | The trait for the world outside, and the real terminal behind it. |
//!
//! `tests/` puts a script behind that trait, and plays whole commands with made-up times.

mod answer_line;
mod coach;
mod compose;
mod controls;
mod guard;
mod input;
mod names;
mod past;
mod picture;
mod repeats;
mod screens;
mod state;
mod terminal;
#[cfg(test)]
mod tests;
mod theme;
mod tour;
mod widgets;
mod window;

use std::mem::take;
use std::path::PathBuf;
use std::time::Duration;

use anyhow::Result;
use dice_core::text::escape;

use super::front::{Attempt, Frontend, Item, QuitTarget};
use super::lesson::{JudgedAnswer, LessonQuestion, LessonScore};
use super::words;
use crate::contract::Player;
use crate::history::exercises::Exercise;
use crate::plumbing::look::{Look, Tone};
use crate::plumbing::page::{Line, Page};
use crate::plumbing::printer::Printer;
use crate::sitting::driver::Sitting;
use crate::sitting::event::{EndReason, Event, InputNeeded, Interruption};
use coach::ShownMoves;
use controls::Controls;
use input::{BoardCommand, BoardEffect};
use past::PastPosition;
use picture::Commentary;
use screens::{Menu, PauseScreen, QuestionScreen, Response, ReviewScreen};
use state::Screen;
pub use state::{Board, BoardInput};
pub use terminal::open_terminal;
use widgets::buttons::KeyHint;
pub use window::{OpenWindow, Window};
#[cfg(test)]
pub use {
    input::{ClickAreas, ClickTarget, Gesture},
    theme::RING,
};

const KEYS: &str = "Arrows move about, Space keeps a die, and Enter takes what is lit. A click does the same. \
    Where the keys say Enter ready, as when the turn has passed, that Enter makes no move. \
    Typed answers, such as u for undo and q to quit, act on Enter.";

/// The full-screen user interface: shows a game's events on the [`Board`], and gets answers there.
pub struct BoardFrontend<'a> {
    board: Board,
    window: Box<dyn Window>,
    output: &'a mut Printer,
    pace: Duration,
    /// The rows of the menu that was last offered.
    items: Vec<Item>,
    commentary: Commentary,
    /// Whether dice have fallen that the board has not shown yet.
    dice_fell: bool,
    /// What is to be said with the next question.
    response: Response,
    /// What is printed once the board has gone: the results of games, and how to go on.
    scrollback: Vec<Line>,
    /// The result of the game that has just ended, which may yet be taken back.
    last_result: Vec<Line>,
    record: Option<PathBuf>,
}

impl<'a> BoardFrontend<'a> {
    pub fn new(window: Box<dyn Window>, output: &'a mut Printer, pace: Duration) -> Self {
        let mut board = Board::new(output.look);
        board.update(BoardInput::FromShell, window.now());
        Self {
            board,
            window,
            output,
            pace,
            items: Vec::new(),
            commentary: Commentary::default(),
            dice_fell: false,
            response: Response::default(),
            scrollback: Vec::new(),
            last_result: Vec::new(),
            record: None,
        }
    }

    /// The event loop. Gives the board `input`, and then each new input, until one has an effect.
    fn run(&mut self, input: BoardInput) -> Result<BoardEffect> {
        let mut effect = self.board.update(input, self.window.now());
        while effect == BoardEffect::Nothing {
            self.draw()?;
            let (input, time) = self.window.next(self.board.wakes_at())?;
            effect = self.board.update(input, time);
        }
        Ok(effect)
    }

    fn draw(&mut self) -> Result<()> {
        let (click_areas, time) = self.window.draw(&self.board)?;
        self.board.update(BoardInput::Drawn(click_areas), time);
        Ok(())
    }

    /// Runs a page or a pause to its end.
    fn run_screen(&mut self, screen: Screen) -> Result<()> {
        self.run(BoardInput::Show(screen)).map(drop)
    }

    fn run_question(&mut self, input: BoardInput) -> Result<String> {
        Ok(match self.run(input)? {
            BoardEffect::Answer(answer) => answer,
            BoardEffect::Nothing | BoardEffect::Done => String::new(),
        })
    }

    /// Builds the picture of the game. Also sets the text that Ctrl-C leaves in the terminal, and
    /// starts the dice tumbling if they have just fallen.
    fn picture(&mut self, sitting: &Sitting) -> Result<picture::Picture> {
        let mut page = Page { look: self.output.look, lines: self.last_result.clone() };
        words::parting(sitting, self.record.as_deref(), &mut page);
        self.leave_with(page.lines);
        if take(&mut self.dice_fell) && !self.pace.is_zero() {
            self.board.update(BoardInput::Tumble, self.window.now());
        }
        compose::picture(sitting, &self.commentary)
    }

    fn leave_with(&mut self, last: Vec<Line>) {
        let page = Page { look: self.output.look, lines: [self.scrollback.clone(), last].concat() };
        self.window.leave_with(self.output.text(page));
    }

    /// Keeps a game's result, for the board and for what is left in the terminal.
    fn tell_result(&mut self, sitting: &Sitting, result: &Event) {
        self.commentary.result = in_words(self.look(), sitting, result);
        self.commentary.result.retain(|line| !matches!(line, Line::Gap));
        self.last_result = [vec![Line::Gap], in_words(self.output.look, sitting, result)].concat();
    }

    fn playing(&mut self, sitting: &Sitting) -> Result<QuestionScreen> {
        let picture = self.picture(sitting)?;
        let wants_move = matches!(sitting.need(), InputNeeded::Move(_));
        let chance =
            if wants_move { sitting.position().endgame_chance(sitting.solutions)? } else { None };
        self.window.set_chance_job(chance);
        let mut commands = Vec::new();
        if wants_move && sitting.position().advisable().is_ok() {
            commands.push(KeyHint::command("Tab", "hint", BoardCommand::Hint));
        }
        if sitting.fixing().is_some() {
            commands.push(KeyHint::command("Esc", "cancel", BoardCommand::Cancel));
        } else if sitting.why_no_undo().is_none() {
            commands.push(KeyHint::typed("u", "undo", BoardCommand::Undo));
        }
        commands.push(KeyHint::command("?", "help", BoardCommand::Help));
        commands.push(KeyHint::typed("q", "quit", BoardCommand::Quit));
        let question = compose::question(sitting, &picture.scene)?;
        let position = wants_move.then(|| sitting.shared_position());
        let mut controls = Controls::new(picture.scene.clone(), position);
        controls.turn_start = sitting.takes_whole_turn().then(|| sitting.turn_start());
        Ok(QuestionScreen::new(
            picture,
            controls,
            &question,
            commands,
            take(&mut self.response).notice,
        ))
    }
}

fn in_words(look: Look, sitting: &Sitting, event: &Event) -> Vec<Line> {
    let mut page = Page::new(look);
    words::narrate(sitting, event, &mut page);
    page.lines
}

fn past_position<'a>(question: &'a LessonQuestion) -> PastPosition<'a> {
    let Exercise { table, steps, position, .. } = question.exercise;
    PastPosition { table, steps, position, title: &question.title }
}

impl Frontend for BoardFrontend<'_> {
    fn look(&self) -> Look {
        let width = usize::from(self.window.width());
        let inside = if width >= 60 { width - 4 } else { width.max(20) };
        Look { board: true, color: false, width: inside, ..self.output.look }
    }

    fn tell(&mut self, sitting: &Sitting, event: &Event) -> Result<()> {
        let look = self.look();
        let lines = in_words(look, sitting, event);
        match event {
            Event::Start => {
                self.scrollback.append(&mut self.last_result);
                self.commentary = Commentary::opening(sitting);
            }
            Event::Live(record) => {
                self.record = record.clone();
                self.commentary.forget_news();
            }
            Event::Fixed(told) => {
                let mut page = Page::new(Look { board: false, ..look });
                told.narrate(&sitting.table.seats, &mut page);
                self.commentary.note(sitting, event, page.lines);
            }
            Event::Left(_) => self.commentary.note(sitting, event, lines),
            Event::Prompt | Event::Echo(_) | Event::GameFinal => {}
            Event::Game(told) if told.ends_game() => {
                self.commentary.note(sitting, event, lines);
                self.tell_result(sitting, event);
            }
            Event::Game(_) | Event::Remark { .. } | Event::Declined => {
                self.commentary.note(sitting, event, lines);
                self.dice_fell = sitting.steps().last().is_some_and(|step| !step.faces.is_empty());
                if sitting.is_over() {
                    self.last_result.extend(in_words(self.output.look, sitting, event));
                }
            }
            Event::Undone(_) | Event::Fixing { .. } => {
                self.commentary.note(sitting, event, lines);
                // An undo may have put another result back.
                self.last_result.clear();
                if let Some(result) = sitting.position().game_over() {
                    self.tell_result(sitting, &Event::Game(result));
                }
            }
            Event::Refused(_) => self.response.notice = lines,
            Event::Help => {
                let lines = vec![
                    Line::Prose(Tone::Plain, words::help(sitting.table)),
                    Line::Gap,
                    Line::Prose(Tone::Aside, KEYS.into()),
                ];
                self.show("Help", Page { look, lines })?;
            }
            Event::Shown(_) => self.show("", Page { look, lines })?,
            Event::Hint(advice) => {
                self.response = coach::hint(sitting, advice, self.board.own_move())?
            }
            Event::Costly { verdict, line } => {
                self.response = coach::warning(sitting, verdict, line.as_deref(), lines)?;
            }
            Event::Review => match sitting.position().advisable() {
                Ok(()) => {
                    self.busy("Reviewing the game...")?;
                    self.run_screen(Screen::Review(tour::of(sitting, look)?))?;
                }
                Err(cause) => self.say(Tone::Bad, &format!("There is no review: {cause}."))?,
            },
            Event::Goodbye(_) => {
                let mut page = Page { look: self.output.look, lines: take(&mut self.last_result) };
                words::narrate(sitting, event, &mut page);
                words::parting(sitting, self.record.as_deref(), &mut page);
                self.scrollback.extend(page.lines);
                self.leave_with(Vec::new());
            }
        }
        Ok(())
    }

    fn answer(&mut self, sitting: &Sitting, attempt: Attempt) -> Result<String, Interruption> {
        let input = match attempt {
            Attempt::First => BoardInput::Show(Screen::Question(Box::new(self.playing(sitting)?))),
            Attempt::Again => BoardInput::Response(take(&mut self.response)),
        };
        let answer = self.run_question(input)?;
        self.commentary.forget_news();
        Ok(answer)
    }

    fn pause(&mut self, sitting: &Sitting) -> Result<()> {
        let players = &sitting.table.seats.players;
        let Some(mover) = sitting.position().next().seat() else { return Ok(()) };
        let last_mover = sitting.steps().last().and_then(|step| step.before.next().seat());
        // A person who plays on alone, or opens the game, has nothing to wait for.
        if players[mover].is_person() && last_mover.is_none_or(|last| last == mover) {
            return Ok(());
        }
        self.window.set_chance_job(None);
        let picture = self.picture(sitting)?;
        let pause = if last_mover.is_some() { self.pace } else { Duration::ZERO };
        let until = self.window.now() + pause;
        self.run_screen(Screen::Pause(Box::new(PauseScreen { picture, until, skipped: false })))?;
        match (&players[mover], sitting.need()) {
            (Player::Bot(_), InputNeeded::Move(_)) => self.busy("Waiting for the bot..."),
            _ => Ok(()),
        }
    }

    fn busy(&mut self, reason: &'static str) -> Result<()> {
        self.board.update(BoardInput::Busy(reason), self.window.now());
        self.draw()
    }

    fn pose(&mut self, question: &LessonQuestion) -> Result<String, Interruption> {
        // A narrow heading drops its title.
        let notice =
            Line::Prose(Tone::Plain, format!("{}. {}", question.title, question.setting()));
        let keys = [KeyHint::typed("q", "quit", BoardCommand::Quit)];
        let playing = past_position(question).asking("What is the best move?", &keys, notice)?;
        self.window.set_chance_job(None);
        Ok(self.run_question(BoardInput::Show(Screen::Question(Box::new(playing))))?)
    }

    fn pose_again(
        &mut self,
        _: &LessonQuestion,
        refusal: Option<&str>,
    ) -> Result<String, Interruption> {
        let notice = refusal.map(|refusal| Line::Prose(Tone::Bad, refusal.into()));
        let response = Response { notice: notice.into_iter().collect(), ..Response::default() };
        Ok(self.run_question(BoardInput::Response(response))?)
    }

    fn explain_answer(
        &mut self,
        question: &LessonQuestion,
        judged: &JudgedAnswer,
    ) -> Result<(), Interruption> {
        let rows = ShownMoves::Only { moves: &judged.moves(), played: &judged.answer.played };
        let comments = question.comments(judged);
        let page = past_position(question).explained(
            &judged.advice,
            ("Why", rows),
            comments,
            question.solutions,
        )?;
        match self.run(BoardInput::Show(Screen::Review(ReviewScreen::of_lesson(page))))? {
            BoardEffect::Answer(_) => Err(Interruption::Ended(EndReason::Quit)),
            BoardEffect::Done | BoardEffect::Nothing => Ok(()),
        }
    }

    fn end_lesson(&mut self, _: LessonScore, sentence: &str) -> Result<()> {
        self.scrollback.push(Line::Prose(Tone::Plain, sentence.into()));
        self.leave_with(Vec::new());
        self.say(Tone::Plain, sentence)
    }

    fn warn(&mut self, message: &str) -> Result<()> {
        self.say(Tone::Bad, &escape(message))?;
        Ok(self.output.warn(message)?)
    }

    fn say(&mut self, tone: Tone, message: &str) -> Result<()> {
        self.response.notice.push(Line::Prose(tone, message.into()));
        Ok(())
    }

    fn show(&mut self, title: &str, page: Page) -> Result<()> {
        self.run_screen(Screen::Page(screens::TextPage::new(title, page.lines)))
    }

    fn offer(&mut self, items: &[Item]) -> Result<()> {
        self.items = items.into();
        Ok(())
    }

    fn ask(&mut self, question: &str, leave: QuitTarget) -> Result<String, Interruption> {
        let menu = Menu::new(question, self.items.clone(), leave, take(&mut self.response).notice);
        Ok(self.run_question(BoardInput::Show(Screen::Menu(menu)))?)
    }
}
