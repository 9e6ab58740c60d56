//! The real window: a terminal, the system's clock, and threads that wait for keys and signals.

mod events;
#[cfg(unix)]
mod jobs;
mod modes;

use std::io::{self, stdout};
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::{Duration, Instant};

#[cfg(unix)]
use nix::sys::signal::Signal;
use ratatui::backend::CrosstermBackend;
use ratatui::crossterm::terminal::{
    BeginSynchronizedUpdate, Clear, ClearType, EndSynchronizedUpdate,
};
use ratatui::crossterm::{event, execute, queue};
use ratatui::layout::{Position, Rect};
use ratatui::{DefaultTerminal, TerminalOptions, Viewport};

use super::input::{ClickAreas, Gesture};
use super::state::{Board, BoardInput};
use super::window::Window;
use crate::contract::ChanceJob;
use crate::plumbing::errors::ErrorStream;
use crate::plumbing::signal_cleanups::{Cleanup, SignalCleanups};
#[cfg(unix)]
use crate::plumbing::signals;
use events::{TerminalInput, meaning};
use modes::{TerminalModes, area};

/// What other threads have for the board.
enum Message {
    Person(Gesture, Instant),
    ButtonDown(Position, Instant),
    ButtonUp(Position),
    /// The job has been brought back by `fg`.
    #[cfg(unix)]
    Resumed(Instant),
    /// The screen must be drawn again, whole.
    Repaint,
    /// A background job's number, and the chance of winning that it worked out.
    Chance(u64, f64),
    Failed(io::Error),
}

struct Terminal {
    inner: DefaultTerminal,
    modes: TerminalModes,
    messages: Receiver<Message>,
    sender: Sender<Message>,
    /// The number of the latest job for a chance of winning. Earlier jobs' results are dropped.
    latest_job: u64,
    close: Arc<Cleanup>,
}

pub fn open_terminal(
    errors: &ErrorStream,
    signal_cleanups: &SignalCleanups,
) -> io::Result<Box<dyn Window>> {
    #[cfg(unix)]
    jobs::hold_back_signals()?;
    // The board leaves colour out by itself. Crossterm would heed `NO_COLOR` even after
    // `--color always`.
    ratatui::crossterm::style::force_color_output(true);
    let modes = TerminalModes::new(errors);
    let closing = modes.clone();
    let close: Arc<Cleanup> = Arc::new(move || closing.close());
    signal_cleanups.before_signal(&close);
    let (sender, messages) = mpsc::channel();
    let terminal = Terminal {
        inner: drawing_on(area()?)?,
        modes: modes.clone(),
        messages,
        sender: sender.clone(),
        latest_job: 0,
        close,
    };
    modes.take()?;
    #[cfg(unix)]
    {
        let sender = sender.clone();
        let resumed = move || drop(sender.send(Message::Resumed(Instant::now())));
        jobs::watch(modes.clone(), signal_cleanups.clone(), resumed)?;
    }
    let signal_cleanups = signal_cleanups.clone();
    thread::Builder::new().spawn(move || {
        while sender.send(read(&modes, &signal_cleanups).unwrap_or_else(Message::Failed)).is_ok() {}
    })?;
    Ok(Box::new(terminal))
}

fn drawing_on(area: Rect) -> io::Result<DefaultTerminal> {
    let options = TerminalOptions { viewport: Viewport::Fixed(area) };
    ratatui::Terminal::with_options(CrosstermBackend::new(stdout()), options)
}

/// Waits for the person's next input. Ctrl-C and Ctrl-Z are dealt with here, so they never wait for
/// a solver or a bot.
#[cfg_attr(not(unix), expect(unused_variables))]
fn read(modes: &TerminalModes, signal_cleanups: &SignalCleanups) -> io::Result<Message> {
    loop {
        match meaning(event::read()?) {
            Some(TerminalInput::Gesture(gesture)) => {
                return Ok(Message::Person(gesture, Instant::now()));
            }
            Some(TerminalInput::ButtonDown(place)) => {
                return Ok(Message::ButtonDown(place, Instant::now()));
            }
            Some(TerminalInput::ButtonUp(place)) => return Ok(Message::ButtonUp(place)),
            Some(TerminalInput::Repaint) => return Ok(Message::Repaint),
            #[cfg(unix)]
            Some(TerminalInput::Interrupt) if signals::ignored().contains(Signal::SIGINT) => {}
            Some(TerminalInput::Interrupt) => signal_cleanups.interrupt(),
            #[cfg(unix)]
            Some(TerminalInput::Suspend) if !signals::ignored().contains(Signal::SIGTSTP) => {
                jobs::suspend(modes)?
            }
            _ => {}
        }
    }
}

impl Window for Terminal {
    fn now(&self) -> Instant {
        Instant::now()
    }

    fn width(&self) -> u16 {
        area().map_or(0, |area| area.width)
    }

    fn draw(&mut self, board: &Board) -> io::Result<(ClickAreas, Instant)> {
        let mut drawn = (ClickAreas::default(), Instant::now());
        let mut state = self.modes.lock();
        if !state.taken {
            return Ok(drawn);
        }
        let area = area()?;
        queue!(stdout(), BeginSynchronizedUpdate)?;
        if state.drawn.replace(area) != Some(area) {
            queue!(stdout(), Clear(ClearType::All))?;
            self.inner = drawing_on(area)?;
        }
        // The time is taken before the frame goes out, so that no reply to it can seem earlier.
        self.inner.draw(|frame| drawn = (board.draw(frame), Instant::now()))?;
        execute!(stdout(), EndSynchronizedUpdate)?;
        Ok(drawn)
    }

    fn next(&mut self, deadline: Option<Instant>) -> io::Result<(BoardInput, Instant)> {
        loop {
            let left = |end: Instant| end.saturating_duration_since(self.now());
            let input = match self.messages.recv_timeout(deadline.map_or(Duration::MAX, left)) {
                Ok(Message::Person(gesture, time)) => {
                    return Ok((BoardInput::Person(gesture), time));
                }
                Ok(Message::ButtonDown(place, time)) => {
                    return Ok((BoardInput::ButtonDown(place), time));
                }
                Ok(Message::ButtonUp(place)) => BoardInput::ButtonUp(place),
                #[cfg(unix)]
                Ok(Message::Resumed(time)) => return Ok((BoardInput::FromShell, time)),
                Ok(Message::Chance(number, _)) if number != self.latest_job => continue,
                Ok(Message::Chance(_, chance)) => BoardInput::Chance(chance),
                Ok(Message::Repaint) => {
                    self.modes.lock().drawn = None;
                    BoardInput::Time
                }
                Ok(Message::Failed(error)) => return Err(error),
                Err(_) => BoardInput::Time,
            };
            return Ok((input, self.now()));
        }
    }

    fn set_chance_job(&mut self, chance: Option<ChanceJob>) {
        self.latest_job += 1;
        let number = self.latest_job;
        let sender = self.sender.clone();
        if let Some(chance) = chance {
            // If no thread can be started, the board only goes without the figure.
            let _ = thread::Builder::new()
                .spawn(move || sender.send(Message::Chance(number, chance())));
        }
    }

    fn leave_with(&mut self, text: String) {
        self.modes.lock().farewell = text;
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        (self.close)();
    }
}
