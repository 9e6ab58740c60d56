//! Taking the terminal for the board, and giving it back as it was. Any thread may do either.

use std::io::{self, Write, stdout};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use ratatui::crossterm::event::{DisableBracketedPaste, EnableBracketedPaste};
use ratatui::crossterm::style::Print;
use ratatui::crossterm::terminal::{
    self, Clear, ClearType, EndSynchronizedUpdate, EnterAlternateScreen, LeaveAlternateScreen,
};
use ratatui::crossterm::{cursor, execute};
use ratatui::layout::Rect;

use crate::play::board::widgets::centred;
use crate::plumbing::errors::ErrorStream;

/// The board's greatest width, so that a glance takes it in.
const WIDEST: u16 = 112;
const TALLEST: u16 = 38;

/// The part of the window that the board takes.
pub fn area() -> io::Result<Rect> {
    let (columns, rows) = terminal::size()?;
    Ok(centred(Rect::new(0, 0, columns, rows), WIDEST, TALLEST))
}

/// Puts the keypad in numeric mode. A program may have left it in application mode, whose codes
/// crossterm does not read.
#[cfg(unix)]
const KEYPAD_TYPES_DIGITS: Print<&str> = Print("\x1b>");

/// Turns on reports of the mouse buttons and wheel. Crossterm's own command asks for every motion
/// as well.
#[cfg(unix)]
const MOUSE_ON: Print<&str> = Print("\x1b[?1000h\x1b[?1006h");
#[cfg(unix)]
const MOUSE_OFF: Print<&str> = Print("\x1b[?1006l\x1b[?1000l");
#[cfg(not(unix))]
use ratatui::crossterm::event::{DisableMouseCapture as MOUSE_OFF, EnableMouseCapture as MOUSE_ON};

/// A shared handle that switches the terminal into the board's modes, and back again.
#[derive(Clone)]
pub struct TerminalModes {
    state: Arc<Mutex<TerminalState>>,
    errors: ErrorStream,
}

#[derive(Default)]
pub struct TerminalState {
    /// Whether the board has the terminal now.
    pub taken: bool,
    /// Whether the board has ended, and must never take the terminal again.
    closed: bool,
    /// Where the board was last drawn, unless something has been drawn over it.
    pub drawn: Option<Rect>,
    /// What is printed once the board has gone.
    pub farewell: String,
}

impl TerminalModes {
    pub fn new(errors: &ErrorStream) -> Self {
        Self { state: Arc::default(), errors: errors.clone() }
    }

    /// Locks the terminal. While the guard is held, no other thread writes to it.
    pub fn lock(&self) -> MutexGuard<'_, TerminalState> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn take(&self) -> io::Result<()> {
        if self.lock().closed {
            return Ok(());
        }
        let modes = self.clone();
        self.errors.hold(move |progress| modes.show_progress(progress));
        let mut state = self.lock();
        state.taken = !state.closed;
        state.drawn = None;
        if state.taken {
            terminal::enable_raw_mode()?;
            execute!(stdout(), EnterAlternateScreen, MOUSE_ON)?;
            #[cfg(unix)]
            execute!(stdout(), KEYPAD_TYPES_DIGITS)?;
            // Windows has no bracketed paste, so there a pasted line end acts as Enter.
            let _ = execute!(stdout(), EnableBracketedPaste);
        }
        Ok(())
    }

    /// Puts the terminal back as it was. Errors are passed over: if the terminal has gone, there is
    /// nothing to put back.
    pub fn give_back(&self) {
        let mut state = self.lock();
        if std::mem::take(&mut state.taken) {
            let _ = execute!(stdout(), DisableBracketedPaste);
            let _ = execute!(
                stdout(),
                MOUSE_OFF,
                // Where there is no alternate screen, what follows would be printed over the board.
                Clear(ClearType::All),
                cursor::MoveTo(0, 0),
                EndSynchronizedUpdate,
                LeaveAlternateScreen,
                cursor::Show
            );
            // Keys and clicks that were meant for the board must not reach the shell.
            #[cfg(unix)]
            let _ = nix::sys::termios::tcflush(io::stdin(), nix::sys::termios::FlushArg::TCIFLUSH);
            let _ = terminal::disable_raw_mode();
        }
        drop(state);
        self.errors.release();
    }

    pub fn close(&self) {
        self.lock().closed = true;
        self.give_back();
        let _ = stdout().write_all(std::mem::take(&mut self.lock().farewell).as_bytes());
    }

    /// Writes a progress bar straight on the last row, since the board is not redrawn while a
    /// solver runs.
    fn show_progress(&self, progress: &str) {
        let mut state = self.lock();
        if let (true, Ok(area)) = (state.taken, area()) {
            state.drawn = None;
            let text =
                format!("{:.1$}", format!(" {}   Ctrl-C stop", progress.trim()), area.width.into());
            let row = cursor::MoveTo(area.x, area.bottom().saturating_sub(1));
            let _ = execute!(stdout(), row, Clear(ClearType::CurrentLine), Print(text));
        }
    }
}
