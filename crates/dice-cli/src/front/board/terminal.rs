//! The terminal while the board has it. However the board ends, it is put back as it was.

use std::io::{self, stdout};
use std::sync::Arc;
use std::time::Duration;

use anyhow::Result;
use ratatui::crossterm::event::{self, KeyCode, KeyEvent, KeyModifiers};
use ratatui::crossterm::terminal::{self, BeginSynchronizedUpdate, EndSynchronizedUpdate};
use ratatui::crossterm::{cursor, execute};
use ratatui::{DefaultTerminal, Frame};

use crate::ui::errors::Errors;
use crate::ui::exits::{Cleanup, Exits};

/// Ctrl-C, which the board gets as a key.
#[derive(Debug, thiserror::Error)]
#[error("interrupted")]
pub struct Interrupted;

pub enum Input {
    Key(KeyEvent),
    /// The screen needs drawing again.
    Redraw,
}

pub struct Terminal {
    inner: DefaultTerminal,
    errors: Errors,
    restore: Arc<Cleanup>,
}

impl Terminal {
    pub fn open(errors: &Errors, exits: &Exits) -> io::Result<Self> {
        let held = errors.clone();
        let restore: Arc<Cleanup> = Arc::new(move || {
            // After a panic, ratatui's hook has done this. Doing it twice would move the cursor.
            if terminal::is_raw_mode_enabled().unwrap_or(true) {
                let _ = ratatui::try_restore();
            }
            let _ = execute!(stdout(), EndSynchronizedUpdate, cursor::Show);
            held.release();
        });
        exits.before_signal(&restore)?;
        errors.hold();
        let inner = ratatui::try_init().inspect_err(|_| restore())?;
        Ok(Self { inner, errors: errors.clone(), restore })
    }

    pub fn draw(&mut self, render: impl FnOnce(&mut Frame)) -> io::Result<()> {
        execute!(stdout(), BeginSynchronizedUpdate)?;
        self.inner.draw(render)?;
        execute!(stdout(), EndSynchronizedUpdate)
    }

    /// The next input, if one comes within `wait`.
    pub fn poll(&mut self, wait: Duration) -> Result<Option<Input>> {
        if event::poll(wait)? { self.read().map(Some) } else { Ok(None) }
    }

    pub fn read(&mut self) -> Result<Input> {
        let Some(key) = event::read()?.as_key_press_event() else { return Ok(Input::Redraw) };
        match (key.modifiers, key.code) {
            (KeyModifiers::CONTROL, KeyCode::Char('c')) => return Err(Interrupted.into()),
            (KeyModifiers::CONTROL, KeyCode::Char('z')) => self.suspend()?,
            (KeyModifiers::CONTROL, KeyCode::Char('l')) => self.repaint()?,
            _ => return Ok(Input::Key(key)),
        }
        Ok(Input::Redraw)
    }

    /// Hands the terminal back until the shell lets the job go on.
    fn suspend(&mut self) -> io::Result<()> {
        self.close();
        #[cfg(unix)]
        rustix::process::kill_current_process_group(rustix::process::Signal::TSTP)?;
        self.errors.hold();
        terminal::enable_raw_mode()?;
        execute!(stdout(), terminal::EnterAlternateScreen)?;
        self.repaint()
    }

    /// Has the next frame drawn whole.
    fn repaint(&mut self) -> io::Result<()> {
        self.inner.resize(self.inner.size()?.into())
    }

    pub fn close(&self) {
        (self.restore)();
    }
}
