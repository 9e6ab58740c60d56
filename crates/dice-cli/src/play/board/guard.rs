//! Drops the presses that were probably not meant, before a screen acts on them.
//!
//! Only Enter and a click can make a move. [`SlipGuard`] drops:
//! - an Enter or a click that was made before the question was drawn, as it cannot answer it;
//! - an Enter within [`DOUBLED`] of another, or of a click on a box or a button;
//! - the second click of a double click, up to [`DOUBLE_CLICK`] after the first;
//! - keys typed while others were moving, and the rest of a word that was begun then;
//! - the Enter of the *ready step*.
//!
//! In the ready step nothing is highlighted until a key is pressed, so that an Enter meant for one
//! screen makes no move on the next. The step comes when the turn passes to another person, when a
//! game ends or a rematch begins, after a review, and after the computer's pauses are skipped.

use std::time::{Duration, Instant};

use ratatui::crossterm::event::KeyCode;
use ratatui::layout::{Position, Rect};

use super::input::{ClickAreas, ClickTarget, Gesture};

/// A second press within this time is a slip of the finger.
const DOUBLED: Duration = Duration::from_millis(300);
/// The two clicks of a double click come at most this far apart.
const DOUBLE_CLICK: Duration = Duration::from_millis(500);

/// The letters of one word come less than this far apart, even from a slow typist.
const SAME_WORD: Duration = Duration::from_millis(700);

/// Who a question is for.
#[derive(Clone, Copy, PartialEq)]
pub enum Addressee {
    /// No seat in particular, as at the end of a game.
    Anyone,
    Seat(usize),
}

/// Decides which presses to drop as accidents: those that are doubled, early or out of turn.
#[derive(Default)]
pub struct SlipGuard {
    /// When the question first appeared. `None` until it has, and while there is no question.
    drawn: Option<Instant>,
    /// The last press that the next one could double, and when it came.
    last: Option<(LastGesture, Instant)>,
    /// What was last clicked, and when that click was first made.
    clicked: Option<(Rect, Instant)>,
    asked: Option<Addressee>,
    /// Whether others have moved since the last answer. What is typed meanwhile is not for this
    /// turn.
    others_moved: bool,
    /// Whether the turn has passed to someone who has not yet shown that they have seen it.
    awaits_ready: bool,
}

/// The kind of the latest press, which decides whether the next counts as a part of it.
#[derive(Clone, Copy)]
enum LastGesture {
    /// Enter, a key that skipped the pauses, or a click that could make a move.
    Press,
    /// A click that only marks a die or selects a hint's row. An Enter may follow at once.
    Mark,
    /// A letter of a word that was begun in somebody else's turn.
    StrayLetter,
}

impl LastGesture {
    /// For how long after this gesture another press may still be a part of it.
    fn reach(self) -> Duration {
        if let Self::StrayLetter = self { SAME_WORD } else { DOUBLED }
    }
}

impl SlipGuard {
    /// Notes that the board has changed, and that nobody has seen the change yet.
    pub fn changed(&mut self) {
        self.drawn = None;
    }

    /// Notes whom a new question is for. If the last was for somebody else, the next Enter only
    /// shows that they are ready, and makes no move.
    pub fn ask(&mut self, asked: Addressee) {
        self.awaits_ready |= self.asked.replace(asked).is_some_and(|earlier| earlier != asked);
    }

    /// Makes the next Enter only show that the player is ready, and make no move.
    pub fn await_ready(&mut self) {
        self.awaits_ready = true;
    }

    /// Notes that a menu is shown. Choosing a row is no move, so neither the menu nor the screen
    /// that it leads to waits for the player to be ready.
    pub fn offer(&mut self) {
        self.asked = None;
        self.awaits_ready = false;
    }

    pub fn others_move(&mut self) {
        self.others_moved = true;
    }

    pub fn drawn(&mut self, now: Instant) {
        self.drawn.get_or_insert(now);
    }

    /// Whether Enter would act on the selection, and not just highlight it.
    pub fn is_ready(&self) -> bool {
        !self.awaits_ready
    }

    /// Whether a gesture that was made at `now` may reach the screen.
    pub fn admits(&mut self, gesture: &Gesture, now: Instant, click_areas: &ClickAreas) -> bool {
        // The wheel only scrolls, and a touchpad turns it by accident.
        if let Gesture::Wheel(_) = gesture {
            return true;
        }
        let is_early = self.drawn.is_none_or(|drawn| now < drawn);
        self.others_moved &= is_early;
        // Whoever hurries the others along may not have noticed that their own turn has come.
        self.awaits_ready |= self.others_moved;
        let recent =
            self.last.filter(|&(last, made_at)| now < made_at + last.reach()).map(|last| last.0);
        let in_stray_word = self.others_moved || matches!(recent, Some(LastGesture::StrayLetter));

        let is_in_same_place = match (gesture, self.clicked) {
            (Gesture::Click(place), Some((area, _))) => area.contains(*place),
            _ => false,
        };
        if !matches!(gesture, Gesture::Click(_)) {
            self.clicked = None;
        }
        let is_doubled = match gesture {
            Gesture::Key(key) if key.code == KeyCode::Enter => {
                self.last = Some((LastGesture::Press, now));
                recent.is_some_and(|last| !matches!(last, LastGesture::Mark))
            }
            Gesture::Click(place) => self.note_click(*place, now, recent.is_some(), click_areas),
            Gesture::Key(key) if in_stray_word && matches!(key.code, KeyCode::Char(_)) => {
                self.last = Some((LastGesture::StrayLetter, now));
                return false;
            }
            _ if self.others_moved => {
                self.last = Some((LastGesture::Press, now));
                return false;
            }
            // An early key makes no move, but nor does it show that the board has been seen.
            _ if is_early => return true,
            _ => {
                self.last = None;
                false
            }
        };
        if is_early || is_doubled {
            return false;
        }
        let is_enter = matches!(gesture, Gesture::Key(key) if key.code == KeyCode::Enter);
        // A click in a new place shows that the board has been seen.
        let only_readies = self.awaits_ready && (is_enter || is_in_same_place);
        self.awaits_ready = false;
        !only_readies
    }

    /// Notes a click, and says whether it doubles the one before. `is_hasty` is whether it came
    /// soon after a press of any kind.
    fn note_click(
        &mut self,
        place: Position,
        now: Instant,
        is_hasty: bool,
        click_areas: &ClickAreas,
    ) -> bool {
        let target = click_areas.at(place);
        let only_marks =
            matches!(target, Some((_, ClickTarget::Die(_) | ClickTarget::Suggestion(_))));
        let last =
            if only_marks && !self.others_moved { LastGesture::Mark } else { LastGesture::Press };
        self.last = Some((last, now));
        let is_doubled = |(area, at): (Rect, Instant)| {
            area.contains(place) && (is_hasty || now <= at + DOUBLE_CLICK)
        };
        if self.clicked.is_some_and(is_doubled) {
            return true;
        }
        let around = Rect::new(place.x.saturating_sub(1), place.y, 3, 1);
        self.clicked = Some((target.map_or(around, |(area, _)| area.union(around)), now));
        false
    }
}
