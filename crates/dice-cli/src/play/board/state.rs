//! The board as a state machine: one state, and one function that changes it.
//!
//! The board has no terminal, clock or thread. The time comes in with each input.

use std::time::{Duration, Instant};

use ratatui::Frame;
use ratatui::layout::Position;

use super::guard::SlipGuard;
use super::input::{BoardEffect, ClickAreas, Gesture, Press};
use super::picture::FrameState;
use super::repeats::HeldKeyFilter;
use super::screens::{Menu, PauseScreen, QuestionScreen, Response, ReviewScreen, TextPage};
use super::theme;
use super::widgets::buttons::{self, KeyHint};
use super::widgets::{Canvas, inset, take_rows};
use crate::contract::Move;
use crate::plumbing::look::Look;

/// How many made-up faces a die shows while it tumbles, just after it is thrown.
const TUMBLE_FRAMES: u32 = 4;
/// How long a tumbling die shows each made-up face.
const TUMBLE_FRAME: Duration = Duration::from_millis(60);

pub enum Screen {
    Menu(Menu),
    /// A person is asked something in a game.
    Question(Box<QuestionScreen>),
    /// Others are moving.
    Pause(Box<PauseScreen>),
    Page(TextPage),
    Review(ReviewScreen),
}

/// Anything that can change the [`Board`]: a person's gesture, news from the program, or time.
pub enum BoardInput {
    Person(Gesture),
    /// The mouse button went down. It makes a [`Gesture::Click`] if it comes up on the same thing.
    ButtonDown(Position),
    ButtonUp(Position),
    /// The shell has just handed over the terminal: at the start, or after `fg`.
    FromShell,
    /// A new screen. A page or a review covers the present one, until it is closed.
    Show(Screen),
    /// The last answer made no move, so its question stands.
    Response(Response),
    /// Dice have just fallen.
    Tumble,
    /// The program will be at work for a while, for this reason.
    Busy(&'static str),
    /// The chance of winning of the person who is asked.
    Chance(f64),
    /// A frame has been drawn, with these clickable areas.
    Drawn(ClickAreas),
    /// Only time has passed.
    Time,
}

/// The state of the full-screen display: the present screen, and the filters on its input.
pub struct Board {
    screen: Screen,
    /// What a page or a review has covered.
    covered: Option<Screen>,
    /// Where and when the mouse's button went down, while it is down.
    button_down: Option<(Position, Instant)>,
    repeats: HeldKeyFilter,
    guard: SlipGuard,
    click_areas: ClickAreas,
    busy: Option<&'static str>,
    tumble: Option<Tumble>,
    look: Look,
}

/// How far the animation of falling dice has got.
#[derive(Clone, Copy)]
struct Tumble {
    frame: u32,
    until: Instant,
}

impl Board {
    pub fn new(look: Look) -> Self {
        Self {
            screen: Screen::Menu(Menu::default()),
            covered: None,
            button_down: None,
            repeats: HeldKeyFilter::default(),
            guard: SlipGuard::default(),
            click_areas: ClickAreas::default(),
            busy: None,
            tumble: None,
            look,
        }
    }

    pub fn update(&mut self, input: BoardInput, now: Instant) -> BoardEffect {
        match input {
            BoardInput::Person(gesture) => {
                self.repeats.offer(gesture, now);
                return self.take_gestures();
            }
            BoardInput::ButtonDown(place) => self.button_down = Some((place, now)),
            BoardInput::ButtonUp(place) => {
                let is_click =
                    |&(down, _): &(Position, _)| self.click_areas.is_same_thing(down, place);
                // A click counts from its start, so one that began on an earlier screen moves
                // nothing.
                if let Some((down, began)) = self.button_down.take().filter(is_click) {
                    return self.update(BoardInput::Person(Gesture::Click(down)), began);
                }
            }
            BoardInput::FromShell => self.repeats.after_shell(now),
            BoardInput::Show(screen) => self.show(screen),
            BoardInput::Response(reply) => {
                self.busy = None;
                self.guard.changed();
                if let Screen::Question(playing) = &mut self.screen {
                    playing.take_response(reply);
                }
            }
            BoardInput::Tumble => {
                self.tumble = Some(Tumble { frame: 0, until: now + TUMBLE_FRAME })
            }
            BoardInput::Busy(reason) => self.busy = Some(reason),
            BoardInput::Chance(chance) => {
                if let Screen::Question(playing) = self.covered.as_mut().unwrap_or(&mut self.screen)
                {
                    playing.chance = Some(chance);
                }
            }
            BoardInput::Drawn(click_areas) => {
                self.click_areas = click_areas;
                if self.is_asking() {
                    self.guard.drawn(now);
                }
            }
            BoardInput::Time => {
                self.tumble = self.tumble.and_then(|tumble| tumble.at(now));
                self.repeats.wake(now);
                if let effect @ (BoardEffect::Answer(_) | BoardEffect::Done) = self.take_gestures()
                {
                    return effect;
                }
            }
        }
        match &self.screen {
            Screen::Pause(waiting) if waiting.is_over(now) => BoardEffect::Done,
            _ => BoardEffect::Nothing,
        }
    }

    fn show(&mut self, mut screen: Screen) {
        self.busy = None;
        self.guard.changed();
        match (&mut screen, &self.screen) {
            (Screen::Menu(_), _) => self.guard.offer(),
            (Screen::Question(playing), _) => self.guard.ask(playing.asked()),
            (Screen::Pause(next), Screen::Pause(last)) => next.skipped = last.skipped,
            (Screen::Pause(_), _) => self.guard.others_move(),
            (Screen::Page(_) | Screen::Review(_), _) => {
                self.covered = Some(std::mem::replace(&mut self.screen, screen));
                return;
            }
        }
        self.covered = None;
        self.screen = screen;
    }

    /// Acts on the gestures that the held-key filter has let through, until one has an effect.
    fn take_gestures(&mut self) -> BoardEffect {
        let mut effect = BoardEffect::Nothing;
        while effect == BoardEffect::Nothing
            && let Some((gesture, made_at)) = self.repeats.take()
        {
            effect = self.take_gesture(gesture, made_at);
        }
        effect
    }

    fn take_gesture(&mut self, gesture: Gesture, now: Instant) -> BoardEffect {
        self.tumble = None;
        let is_admitted = self.guard.admits(&gesture, now, &self.click_areas);
        let press = match gesture {
            Gesture::Key(key) => Press::Key(key),
            Gesture::Click(place) => Press::Click(self.click_areas.at(place).map(|spot| spot.1)),
            Gesture::Wheel(lines) => Press::Wheel(lines),
            Gesture::Paste(text) => Press::Paste(text),
        };
        let effect = match &mut self.screen {
            Screen::Pause(waiting) => waiting.update(press),
            _ if !is_admitted => BoardEffect::Nothing,
            Screen::Menu(menu) => menu.update(press),
            Screen::Question(playing) => playing.update(press),
            Screen::Page(page) => page.update(press, self.click_areas.overflow),
            Screen::Review(review) => review.update(press, self.click_areas.overflow),
        };
        if effect == BoardEffect::Done
            && let Some(covered) = self.covered.take()
        {
            // Enter turns a review's pages, and one too many must not start a rematch.
            if let Screen::Review(_) = self.screen {
                self.guard.await_ready();
            }
            self.screen = covered;
            self.guard.changed();
        }
        effect
    }

    /// The move that the person who is asked has selected, and not yet made.
    pub fn own_move(&self) -> Option<&Move> {
        match &self.screen {
            Screen::Question(playing) => playing.own_move.as_ref(),
            _ => None,
        }
    }

    fn is_asking(&self) -> bool {
        self.busy.is_none() && !matches!(self.screen, Screen::Pause(_))
    }

    /// When the board next wants [`BoardInput::Time`], if it does.
    pub fn wakes_at(&self) -> Option<Instant> {
        let pause_ends = match &self.screen {
            Screen::Pause(waiting) => Some(waiting.until),
            _ => None,
        };
        [pause_ends, self.tumble.map(|tumble| tumble.until), self.repeats.wakes_at()]
            .into_iter()
            .flatten()
            .min()
    }

    pub fn draw(&self, frame: &mut Frame) -> ClickAreas {
        let mut area = frame.area();
        let mut canvas = Canvas::new(frame.buffer_mut(), area, self.look);
        let key_rows = if area.width < 72 { 2 } else { 1 };
        let above = area.height.saturating_sub(key_rows);
        let body = take_rows(&mut area, above);
        let showing = FrameState {
            ready: self.guard.is_ready(),
            tumble: self.tumble.map(|tumble| tumble.frame),
            ..FrameState::default()
        };
        let keys = match &self.screen {
            Screen::Menu(menu) => menu.draw(&mut canvas, body),
            Screen::Question(playing) => playing.draw(&mut canvas, body, showing),
            Screen::Pause(waiting) => waiting.draw(&mut canvas, body, showing),
            Screen::Page(page) => page.draw(&mut canvas, body),
            Screen::Review(review) => review.draw(&mut canvas, body),
        };
        let busy = |reason| vec![KeyHint::new(reason, ""), KeyHint::new("Ctrl-C", "stop")];
        let key_bar = inset(area, canvas.framed.into(), 0);
        buttons::draw_keys(&mut canvas, key_bar, &self.busy.map_or(keys, busy));
        if !self.look.color {
            theme::strip_colour(canvas.buffer);
        }
        // Screen readers and magnifiers follow the cursor.
        let Canvas { click_areas, caret, lit, is_typing, .. } = canvas;
        let cursor = if is_typing { caret } else { lit.or(caret) };
        if let Some(cursor) = cursor.filter(|_| self.busy.is_none()) {
            frame.set_cursor_position(cursor);
        }
        click_areas
    }
}

impl Tumble {
    /// The tumble as it is at `now`, unless the dice have come to rest.
    fn at(self, now: Instant) -> Option<Self> {
        if now < self.until {
            return Some(self);
        }
        let next = Self { frame: self.frame + 1, until: now + TUMBLE_FRAME };
        (next.frame < TUMBLE_FRAMES).then_some(next)
    }
}
