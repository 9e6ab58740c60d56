//! Tells a key that is held down from one that is pressed again, and drops its repeats.
//!
//! A terminal reports both alike. But a held key repeats once after a delay, and then in quick
//! succession. So a press that could be that first repeat is held back for [`HOLD_BACK`], and is
//! dropped if another follows.
//!
//! That leaves two limits. A key that is let go after just one repeat looks like a second press,
//! and counts as one. So does the first repeat on a keyboard that waits longer than
//! [`LONGEST_DELAY`].
//!
//! The Enter that started `dice` may still be down, so it counts as the first press.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use ratatui::crossterm::event::{KeyCode, KeyEvent};

use super::input::Gesture;

/// The keys whose repeats are dropped. Any other only moves the cursor or types, and so may repeat.
const ACTING: [KeyCode; 4] = [KeyCode::Enter, KeyCode::Esc, KeyCode::Char(' '), KeyCode::Char('?')];
/// The longest wait for a held key's first repeat: a second, and a little more for a slow link.
const LONGEST_DELAY: Duration = Duration::from_millis(1100);
/// How long to wait for another repeat. After the first, repeats come every 30 to 85 ms.
const HOLD_BACK: Duration = Duration::from_millis(120);
/// A key that is repeating has been let go once it has been quiet for this long.
const LET_GO: Duration = Duration::from_millis(300);

/// Passes gestures on in order, but drops the repeats of a key that is held down.
#[derive(Default)]
pub struct HeldKeyFilter {
    /// The last key, if it is one of [`ACTING`].
    last: Option<KeyPress>,
    /// What has been let through and not yet taken, with when it was made.
    passed: VecDeque<(Gesture, Instant)>,
}

struct KeyPress {
    key: KeyEvent,
    at: Instant,
    fate: KeyStatus,
}

#[derive(Clone, Copy, PartialEq)]
enum KeyStatus {
    Passed,
    HeldBack,
    Repeat,
}

impl HeldKeyFilter {
    /// Notes an Enter that the shell has taken, to start `dice` or to run `fg`. It may still be
    /// down.
    pub fn after_shell(&mut self, now: Instant) {
        self.last = Some(KeyPress { key: KeyCode::Enter.into(), at: now, fate: KeyStatus::Passed });
    }

    pub fn offer(&mut self, gesture: Gesture, now: Instant) {
        self.wake(now);
        let key = match gesture {
            Gesture::Key(key) => key,
            // A touchpad turns the wheel by accident, while a key may still be down.
            Gesture::Wheel(_) => return self.passed.push_back((gesture, now)),
            Gesture::Click(_) | Gesture::Paste(_) => {
                self.release();
                return self.passed.push_back((gesture, now));
            }
        };
        let same = self.last.as_ref().filter(|last| last.key.code == key.code);
        let fate = match same.map(|last| (now - last.at, last.fate)) {
            Some((gap, _)) if gap < HOLD_BACK => KeyStatus::Repeat,
            Some((gap, KeyStatus::Repeat)) if gap < LET_GO => KeyStatus::Repeat,
            Some((gap, _)) if gap <= LONGEST_DELAY => KeyStatus::HeldBack,
            _ => KeyStatus::Passed,
        };
        if fate == KeyStatus::Passed {
            self.release();
            self.passed.push_back((gesture, now));
        }
        self.last = ACTING.contains(&key.code).then_some(KeyPress { key, at: now, fate });
    }

    /// Lets through a press that has been held back for long enough.
    pub fn wake(&mut self, now: Instant) {
        if self.last.as_ref().is_some_and(|last| now >= last.at + HOLD_BACK) {
            self.release();
        }
    }

    fn release(&mut self) {
        if let Some(last) = self.last.as_mut().filter(|last| last.fate == KeyStatus::HeldBack) {
            last.fate = KeyStatus::Passed;
            self.passed.push_back((Gesture::Key(last.key), last.at));
        }
    }

    pub fn take(&mut self) -> Option<(Gesture, Instant)> {
        self.passed.pop_front()
    }

    /// When the filter next has a gesture to let through.
    pub fn wakes_at(&self) -> Option<Instant> {
        let held_back = self.last.as_ref().filter(|last| last.fate == KeyStatus::HeldBack);
        self.passed.front().map(|(_, at)| *at).or(held_back.map(|last| last.at + HOLD_BACK))
    }
}
