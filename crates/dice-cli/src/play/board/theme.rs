//! Every colour of the board.
//!
//! They are middle tones, which read on a light terminal and on a dark one. None is the only sign
//! of what it means.

use ratatui::buffer::Buffer;
use ratatui::style::{Color, Modifier, Style};

use crate::plumbing::look::Tone;

const SEATS: [u8; 8] = [32, 168, 30, 99, 166, 133, 100, 67];
const WHITE: Color = Color::Indexed(231);
const BLACK: Color = Color::Indexed(16);

pub const GOLD: Color = Color::Indexed(178);
pub const RING: Color = Color::Indexed(248);
pub const GREY: Color = Color::Indexed(244);
pub const GREEN: Color = Color::Indexed(35);
pub const RED: Color = Color::Indexed(167);

pub const PLAIN: Style = Style::new();
pub const STRONG: Style = Style::new().bold();
/// The style of a title. A title stands on a frame, and must not take the frame's colour.
pub const TITLE: Style = STRONG.fg(Color::Reset);
pub const FAINT: Style = Style::new().fg(GREY);
pub const REMARK: Style = FAINT.italic();
pub const KEPT: Style = Style::new().fg(Color::Indexed(136)).bold();
pub const BEST: Style = Style::new().fg(GREEN).bold();
pub const COSTLY: Style = Style::new().fg(RED);

pub fn seat(seat: usize) -> Color {
    Color::Indexed(SEATS[seat % SEATS.len()])
}

pub fn ink(colour: Color) -> Style {
    Style::new().fg(colour)
}

/// The style of letters or pips on a background of this colour.
pub fn solid(colour: Color) -> Style {
    Style::new().bg(colour).fg(if colour == GOLD { BLACK } else { WHITE }).bold()
}

pub fn tone(tone: Tone) -> Style {
    match tone {
        Tone::Plain => PLAIN,
        Tone::Strong => STRONG,
        Tone::Good => BEST,
        Tone::Bad => COSTLY,
        Tone::Aside => ink(seat(0)),
        Tone::Faint => FAINT,
    }
}

/// Takes all colour out of `buffer`. A background becomes reverse video, and grey becomes dim.
pub fn strip_colour(buffer: &mut Buffer) {
    for cell in &mut buffer.content {
        cell.modifier.set(Modifier::DIM, cell.fg == GREY);
        if cell.bg != Color::Reset {
            cell.modifier.insert(Modifier::REVERSED);
        }
        cell.set_fg(Color::Reset).set_bg(Color::Reset);
    }
}
