//! What the terminal's events mean to the board.

use ratatui::crossterm::event::{Event, KeyCode, KeyModifiers, MouseButton, MouseEventKind};
use ratatui::layout::Position;

use crate::play::board::input::Gesture;

#[derive(Debug, PartialEq)]
pub enum TerminalInput {
    Gesture(Gesture),
    ButtonDown(Position),
    ButtonUp(Position),
    Interrupt,
    Suspend,
    Repaint,
}

pub fn meaning(event: Event) -> Option<TerminalInput> {
    let gesture = match event {
        Event::Key(key) if key.is_release() => return None,
        Event::Key(key) => match control_letter(key.code, key.modifiers) {
            Some('c') => return Some(TerminalInput::Interrupt),
            Some('z') => return Some(TerminalInput::Suspend),
            Some('l') => return Some(TerminalInput::Repaint),
            Some('j' | 'm') => Gesture::Key(KeyCode::Enter.into()),
            _ => Gesture::Key(key),
        },
        Event::Mouse(mouse) => match mouse.kind {
            MouseEventKind::Down(MouseButton::Left) => {
                return Some(TerminalInput::ButtonDown(Position::new(mouse.column, mouse.row)));
            }
            MouseEventKind::Up(MouseButton::Left) => {
                return Some(TerminalInput::ButtonUp(Position::new(mouse.column, mouse.row)));
            }
            MouseEventKind::ScrollUp => Gesture::Wheel(-1),
            MouseEventKind::ScrollDown => Gesture::Wheel(1),
            _ => return None,
        },
        Event::Paste(text) => Gesture::Paste(text),
        Event::Resize(..) => return Some(TerminalInput::Repaint),
        Event::FocusGained | Event::FocusLost => return None,
    };
    Some(TerminalInput::Gesture(gesture))
}

/// The letter that was pressed with Ctrl. On Windows, Shift and Caps Lock make it a capital.
fn control_letter(code: KeyCode, modifiers: KeyModifiers) -> Option<char> {
    let is_control = modifiers.difference(KeyModifiers::SHIFT) == KeyModifiers::CONTROL;
    code.as_char().filter(|_| is_control).map(|letter| letter.to_ascii_lowercase())
}

#[test]
fn ctrl_c_stops_in_either_letter_case() {
    let key = |letter, modifiers| {
        let key = ratatui::crossterm::event::KeyEvent::new(KeyCode::Char(letter), modifiers);
        meaning(Event::Key(key)) == Some(TerminalInput::Interrupt)
    };
    assert!(key('c', KeyModifiers::CONTROL) && key('C', KeyModifiers::CONTROL));
    assert!(key('C', KeyModifiers::CONTROL | KeyModifiers::SHIFT));
    // AltGr, which types a letter.
    assert!(!key('c', KeyModifiers::CONTROL | KeyModifiers::ALT) && !key('C', KeyModifiers::SHIFT));
}
