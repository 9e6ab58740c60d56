//! Somebody at the board, who presses keys and reads the screen and the record.

use std::sync::mpsc::{Receiver, Sender, channel};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};
use std::{fs, io};

use ratatui::buffer::Buffer;
use ratatui::crossterm::event::KeyCode;
use ratatui::layout::{Position, Rect};
use ratatui::style::Color;

use super::window::{Cue, Scripted, Shot};
use crate::cli::{self, Host};
use crate::play::board::{ClickTarget, Gesture, RING};
use crate::plumbing::errors::ErrorStream;
use crate::plumbing::look::Surroundings;
use crate::sitting::record::folder::RecordFolder;

/// The milliseconds between the presses of somebody who is in no hurry.
pub const CALM: u64 = 1200;
/// The milliseconds for which the board may hold a key back.
pub const SETTLING: u64 = 120;

/// A simulated person who runs `dice` on a scripted board, and reads its screen and its record.
pub struct Player {
    /// The test's clock: the time of the latest key press, click or wait.
    pub time: Instant,
    pub shot: Shot,
    cues: Option<Sender<Cue>>,
    shots: Receiver<Shot>,
    program: Option<JoinHandle<u8>>,
    folder: tempfile::TempDir,
}

impl Player {
    /// Starts `dice` with these arguments and no pauses, at 80 by 24.
    pub fn at(arguments: &str) -> Self {
        Self::new(&format!("{arguments} --pace 0"), (80, 24), 0)
    }

    /// Starts `dice` with these arguments and this window size. A frame takes `lag` milliseconds.
    pub fn new(arguments: &str, (columns, rows): (u16, u16), lag: u64) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().to_owned();
        let arguments = shlex::split(arguments).unwrap();
        let time = Instant::now();
        let (cues, cued) = channel();
        let (shown, shots) = channel();
        let program = thread::spawn(move || {
            let buffer = Buffer::empty(Rect::new(0, 0, columns, rows));
            let window = Scripted {
                cues: cued,
                shots: shown,
                shot: Shot {
                    buffer,
                    click_areas: Default::default(),
                    cursor: Position::ORIGIN,
                    drawn: None,
                    farewell: String::new(),
                },
                clock: time,
                lag: Duration::from_millis(lag),
                next_cue: None,
                chance: None,
            };
            let host = Host {
                input: Box::new(io::empty()),
                output: Box::new(io::sink()),
                errors: ErrorStream::new(io::sink()),
                surroundings: Surroundings::terminal(),
                folder: RecordFolder::at(path),
                signal_cleanups: Default::default(),
                open_window: Box::new(|_, _| Ok(Box::new(window))),
            };
            cli::run(arguments.into_iter().map(Into::into), host)
        });
        let shot = shots.recv().unwrap();
        Self { time, shot, cues: Some(cues), shots, program: Some(program), folder }
    }

    /// Lets some milliseconds pass, and then makes a gesture.
    pub fn after(&mut self, wait: u64, gesture: impl Into<Option<Gesture>>) -> &mut Self {
        self.time += Duration::from_millis(wait);
        let _ = self.cues.as_ref().unwrap().send(Cue { time: self.time, gesture: gesture.into() });
        if let Ok(shot) = self.shots.recv() {
            self.shot = shot;
        }
        self
    }

    /// Waits until a key that may have been held back has acted.
    pub fn settles(&mut self) -> &mut Self {
        self.after(SETTLING, None)
    }

    /// Holds a key down. It repeats after `delay` milliseconds, and then at every `interval`.
    pub fn hold(&mut self, code: KeyCode, delay: u64, interval: u64, repeats: u32) -> &mut Self {
        self.after(CALM, key(code)).after(delay, key(code));
        (1..repeats).fold(self, |player, _| player.after(interval, key(code))).after(CALM, None)
    }

    pub fn press(&mut self, keys: &[KeyCode]) -> &mut Self {
        keys.iter().fold(self, |player, &code| player.after(CALM, key(code)))
    }

    /// Types quickly, after a moment's thought.
    pub fn write(&mut self, text: &str) -> &mut Self {
        self.after(CALM, None);
        text.chars().fold(self, |player, letter| player.after(50, key(KeyCode::Char(letter))))
    }

    pub fn enter(&mut self, answer: &str) -> &mut Self {
        self.write(answer).after(50, key(KeyCode::Enter))
    }

    pub fn click(&mut self, text: &str) -> &mut Self {
        self.after(CALM, self.click_on(text))
    }

    /// A click on the first place that shows `text`.
    #[track_caller]
    pub fn click_on(&self, text: &str) -> Gesture {
        let screen = self.screen();
        let before =
            &screen[..screen.find(text).unwrap_or_else(|| panic!("no {text} in\n{screen}"))];
        let column = before.rsplit('\n').next().unwrap().chars().count();
        Gesture::Click(Position::new(column as u16, before.matches('\n').count() as u16))
    }

    pub fn screen(&self) -> String {
        self.text_in(self.shot.buffer.area)
    }

    pub fn text_in(&self, area: Rect) -> String {
        let line = |row: Rect| {
            let line: String =
                row.positions().map(|place| self.shot.buffer[place].symbol()).collect();
            format!("{}\n", line.trim_end())
        };
        area.rows().map(line).collect()
    }

    #[track_caller]
    pub fn sees(&mut self, text: &str) -> &mut Self {
        assert!(self.screen().contains(text), "no {text:?} in\n{}", self.screen());
        self
    }

    #[track_caller]
    pub fn does_not_see(&mut self, text: &str) -> &mut Self {
        assert!(!self.screen().contains(text), "{text:?} is in\n{}", self.screen());
        self
    }

    /// What the colours show as highlighted: a die with a ring, or a box, button or menu row that
    /// is filled in.
    pub fn lit(&self) -> Vec<(Rect, ClickTarget)> {
        let is_lit = |&(area, target): &(Rect, ClickTarget)| {
            let mut grounds = area.positions().map(|place| self.shot.buffer[place].bg);
            match target {
                ClickTarget::Filled { .. } | ClickTarget::OutOfTurn => false,
                ClickTarget::Die(_) if area.height < 5 => self.text_in(area).starts_with('['),
                ClickTarget::Die(_) => grounds.any(|ground| ground == RING),
                _ => grounds.any(|ground| ground != Color::Reset),
            }
        };
        self.shot.click_areas.targets.iter().copied().filter(is_lit).collect()
    }

    /// The lines of every record, the oldest first, without the headers and the notes of help.
    pub fn record(&self) -> Vec<serde_json::Value> {
        let files = fs::read_dir(self.folder.path()).unwrap();
        let mut paths: Vec<_> = files.map(|file| file.unwrap().path()).collect();
        paths.sort();
        let lines = |path| {
            let text = fs::read_to_string(path).unwrap();
            text.lines().skip(1).map(|line| serde_json::from_str(line).unwrap()).collect::<Vec<_>>()
        };
        let is_a_note =
            |line: &serde_json::Value| line["move"] == "hint" || line["move"] == "warning";
        paths.into_iter().flat_map(lines).filter(|line| !is_a_note(line)).collect()
    }

    /// The moves that were chosen, by anyone.
    pub fn moves(&self) -> Vec<String> {
        let names = self.record().into_iter().map(|line| line["move"].as_str().unwrap().to_owned());
        names.filter(|name| name != "throw").collect()
    }

    /// Waits for the program to end well, and gives what stays in the terminal.
    pub fn left_with(&mut self) -> &str {
        self.cues = None;
        assert_eq!(self.program.take().unwrap().join().unwrap(), 0);
        &self.shot.farewell
    }
}

impl Drop for Player {
    /// A panic in the program fails the test.
    fn drop(&mut self) {
        self.cues = None;
        if let Some(program) = self.program.take().filter(|_| !thread::panicking()) {
            program.join().unwrap();
        }
    }
}

pub fn key(code: KeyCode) -> Gesture {
    Gesture::Key(code.into())
}
