//! The terminal while the board has it. However the board ends, it is put back as it was.

use std::io::{self, Write, stdout};
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use ratatui::backend::CrosstermBackend;
use ratatui::crossterm::event::{
    self, DisableBracketedPaste, DisableMouseCapture, EnableBracketedPaste, EnableMouseCapture,
    Event, KeyCode, KeyModifiers, MouseButton, MouseEventKind,
};
use ratatui::crossterm::style::Print;
use ratatui::crossterm::terminal::{
    self, BeginSynchronizedUpdate, Clear, ClearType, EndSynchronizedUpdate, EnterAlternateScreen,
    LeaveAlternateScreen,
};
use ratatui::crossterm::{cursor, execute, queue};
use ratatui::layout::{Position, Rect};
use ratatui::{DefaultTerminal, TerminalOptions, Viewport};

use super::input::{Gesture, Spots};
use super::state::{Board, Input};
use super::widgets::centred;
use super::window::Window;
use crate::contract::Chance;
use crate::ui::errors::Errors;
use crate::ui::exits::{Cleanup, Exits};

/// The board grows no larger, so that a glance takes it in.
const WIDEST: u16 = 112;
const TALLEST: u16 = 38;

/// What other threads have for the board.
enum Message {
    Person(Gesture, Instant),
    /// The screen must be drawn again, whole.
    Repaint,
    /// The chance of winning that was asked for under this number.
    Chance(u64, f64),
}

/// What the threads that may take the terminal away share with the one that draws.
#[derive(Default)]
struct Hold {
    taken: bool,
    /// Where the board was last drawn, unless something has been drawn over it.
    drawn: Option<Rect>,
    /// What is printed once the board has gone.
    farewell: String,
}

#[derive(Clone)]
struct Shared {
    hold: Arc<Mutex<Hold>>,
    errors: Errors,
}

impl Shared {
    fn hold(&self) -> MutexGuard<'_, Hold> {
        self.hold.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn take(&self) -> io::Result<()> {
        let shared = self.clone();
        self.errors.hold(move |progress| shared.show_progress(progress));
        let mut hold = self.hold();
        hold.taken = true;
        terminal::enable_raw_mode()?;
        execute!(stdout(), EnterAlternateScreen, EnableMouseCapture)?;
        // An old Windows console has no such mode.
        let _ = execute!(stdout(), EnableBracketedPaste);
        Ok(())
    }

    /// If the terminal has gone, there is nothing to put back.
    fn give_back(&self) {
        if std::mem::take(&mut self.hold().taken) {
            let _ = execute!(stdout(), DisableBracketedPaste);
            let _ = execute!(
                stdout(),
                DisableMouseCapture,
                EndSynchronizedUpdate,
                LeaveAlternateScreen,
                cursor::Show
            );
            let _ = terminal::disable_raw_mode();
        }
        self.errors.release();
    }

    /// A solve keeps the board from being drawn, so its bar goes straight on the last row.
    fn show_progress(&self, progress: &str) {
        let mut hold = self.hold();
        if let (true, Ok(area)) = (hold.taken, area()) {
            hold.drawn = None;
            let text =
                format!("{:.1$}", format!(" {}   Ctrl-C stop", progress.trim()), area.width.into());
            let row = cursor::MoveTo(area.x, area.bottom().saturating_sub(1));
            let _ = execute!(stdout(), row, Clear(ClearType::CurrentLine), Print(text));
        }
    }

    /// Hands the terminal back until the shell lets the job go on in the foreground.
    #[cfg(unix)]
    fn suspend(&self) -> io::Result<()> {
        use rustix::process::{Signal, getpgrp, kill_current_process_group};
        self.give_back();
        loop {
            kill_current_process_group(Signal::TSTP)?;
            // Another thread may be the one that stops first, and `kill %1` needs time to act.
            thread::sleep(Duration::from_millis(100));
            if rustix::termios::tcgetpgrp(io::stdin())? == getpgrp() {
                return self.take();
            }
        }
    }

    #[cfg(not(unix))]
    fn suspend(&self) -> io::Result<()> {
        Ok(())
    }

    /// The next input. Ctrl-C and Ctrl-Z are seen to here, so that they never wait for a solve or a bot.
    fn read(&self, exits: &Exits) -> io::Result<Message> {
        let made = |gesture| Message::Person(gesture, Instant::now());
        loop {
            return Ok(match event::read()? {
                Event::Key(key) if key.is_release() => continue,
                Event::Key(key) if key.modifiers == KeyModifiers::CONTROL => match key.code {
                    KeyCode::Char('c') => exits.end(130),
                    KeyCode::Char('z') => self.suspend().map(|()| Message::Repaint)?,
                    KeyCode::Char('l') => Message::Repaint,
                    KeyCode::Char('j' | 'm') => made(Gesture::Key(KeyCode::Enter.into())),
                    _ => made(Gesture::Key(key)),
                },
                Event::Key(key) => made(Gesture::Key(key)),
                Event::Mouse(mouse) if mouse.kind == MouseEventKind::Down(MouseButton::Left) => {
                    made(Gesture::Click(Position::new(mouse.column, mouse.row)))
                }
                Event::Paste(text) => made(Gesture::Paste(text)),
                Event::Resize(..) => Message::Repaint,
                _ => continue,
            });
        }
    }
}

/// The part of the window that the board takes.
fn area() -> io::Result<Rect> {
    let (columns, rows) = terminal::size()?;
    Ok(centred(Rect::new(0, 0, columns, rows), WIDEST, TALLEST))
}

/// Ends the process if the terminal goes away with no signal, when reading it would never wait again.
#[cfg(unix)]
fn watch_for_hang_up(exits: &Exits) {
    use rustix::event::{PollFd, PollFlags, poll};
    let input = io::stdin();
    let mut watched = [PollFd::new(&input, PollFlags::empty())];
    while poll(&mut watched, None) == Err(rustix::io::Errno::INTR) {}
    if watched[0].revents().contains(PollFlags::HUP) {
        exits.end(129);
    }
}

struct Terminal {
    inner: DefaultTerminal,
    shared: Shared,
    inputs: Receiver<io::Result<Message>>,
    sender: Sender<io::Result<Message>>,
    /// The number of the latest chance that was asked for.
    chances: u64,
    close: Arc<Cleanup>,
}

pub fn open_terminal(errors: &Errors, exits: &Exits) -> io::Result<Box<dyn Window>> {
    Ok(Box::new(Terminal::open(errors, exits)?))
}

impl Terminal {
    fn open(errors: &Errors, exits: &Exits) -> io::Result<Self> {
        let shared = Shared { hold: Arc::default(), errors: errors.clone() };
        let closing = shared.clone();
        let close: Arc<Cleanup> = Arc::new(move || {
            closing.give_back();
            let _ = stdout().write_all(std::mem::take(&mut closing.hold().farewell).as_bytes());
        });
        exits.before_signal(&close)?;
        let options = TerminalOptions { viewport: Viewport::Fixed(area()?) };
        let inner = ratatui::Terminal::with_options(CrosstermBackend::new(stdout()), options)?;
        let (sender, inputs) = mpsc::channel();
        let terminal = Self {
            inner,
            shared: shared.clone(),
            inputs,
            sender: sender.clone(),
            chances: 0,
            close,
        };
        shared.take()?;

        let reading = exits.clone();
        thread::Builder::new()
            .spawn(move || while sender.send(shared.read(&reading)).is_ok() {})?;
        #[cfg(unix)]
        {
            let exits = exits.clone();
            thread::Builder::new().spawn(move || watch_for_hang_up(&exits))?;
        }
        Ok(terminal)
    }
}

impl Window for Terminal {
    fn now(&self) -> Instant {
        Instant::now()
    }

    fn width(&self) -> u16 {
        area().map_or(0, |area| area.width)
    }

    fn draw(&mut self, board: &Board) -> io::Result<(Spots, Instant)> {
        let mut drawn = (Spots::default(), Instant::now());
        let mut hold = self.shared.hold();
        if !hold.taken {
            return Ok(drawn);
        }
        let area = area()?;
        queue!(stdout(), BeginSynchronizedUpdate)?;
        if hold.drawn.replace(area) != Some(area) {
            queue!(stdout(), Clear(ClearType::All))?;
            let options = TerminalOptions { viewport: Viewport::Fixed(area) };
            self.inner = ratatui::Terminal::with_options(CrosstermBackend::new(stdout()), options)?;
        }
        // The time is taken before the frame goes out, so that no reply to it can seem earlier.
        self.inner.draw(|frame| drawn = (board.draw(frame), Instant::now()))?;
        execute!(stdout(), EndSynchronizedUpdate)?;
        Ok(drawn)
    }

    fn next(&mut self, deadline: Option<Instant>) -> io::Result<(Input, Instant)> {
        let wait = deadline.map_or(Duration::MAX, |end| end.saturating_duration_since(self.now()));
        let input = match self.inputs.recv_timeout(wait).ok().transpose()? {
            Some(Message::Person(gesture, time)) => return Ok((Input::Person(gesture), time)),
            Some(Message::Chance(number, chance)) if number == self.chances => {
                Input::Chance(chance)
            }
            Some(Message::Repaint) => {
                self.shared.hold().drawn = None;
                Input::Time
            }
            Some(Message::Chance(..)) | None => Input::Time,
        };
        Ok((input, self.now()))
    }

    fn work_out(&mut self, chance: Option<Chance>) {
        self.chances += 1;
        let number = self.chances;
        let sender = self.sender.clone();
        if let Some(chance) = chance {
            // If no thread can be started, the board only goes without the figure.
            let _ = thread::Builder::new()
                .spawn(move || sender.send(Ok(Message::Chance(number, chance()))));
        }
    }

    fn leave_with(&mut self, text: String) {
        self.shared.hold().farewell = text;
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        (self.close)();
    }
}
