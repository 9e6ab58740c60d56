//! A terminal's screen as an SVG picture, cell by cell, so that frames and blocks join up.

use std::fmt::Write;

use anyhow::Result;
use vt100::{Cell, Color};

const WIDTH: f64 = 10.0;
const HEIGHT: f64 = 20.0;

pub struct Palette {
    ground: &'static str,
    ink: &'static str,
}

pub const DARK: Palette = Palette { ground: "#1b1d23", ink: "#e4e4e4" };
pub const LIGHT: Palette = Palette { ground: "#ffffff", ink: "#1c1c1c" };

/// `lines` hold no escape codes but those for colours and effects.
pub fn draw(lines: &str, palette: &Palette) -> Result<String> {
    anyhow::ensure!(!lines.is_empty(), "there is no screen to draw");
    let mut terminal = vt100::Parser::new(lines.lines().count() as u16, 200, 0);
    terminal.process(lines.lines().collect::<Vec<_>>().join("\r\n").as_bytes());
    let screen = terminal.screen();
    let mut shapes = String::new();
    let mut letters = String::new();
    let mut columns = 40;
    for row in 0..screen.size().0 {
        for (column, cell) in (0..).map_while(|column| Some((column, screen.cell(row, column)?))) {
            let (x, y) = (WIDTH * f64::from(column + 1), HEIGHT * f64::from(row) + WIDTH);
            let mut ink = colour(cell.fgcolor(), palette.ink);
            let mut ground = colour(cell.bgcolor(), palette.ground);
            if cell.inverse() {
                std::mem::swap(&mut ink, &mut ground);
            }
            let mut fill = |[left, top, across, down]: [f64; 4], colour: &str| {
                let (x, y) = (x + left * WIDTH, y + top * HEIGHT);
                let (width, height) = (across * WIDTH, down * HEIGHT);
                writeln!(
                    shapes,
                    r#"<path d="M{x} {y}h{width}v{height}h-{width}z" fill="{colour}"/>"#
                )
            };
            if ground != palette.ground {
                fill([0.0, 0.0, 1.0, 1.0], &ground)?;
            }
            match (cell.contents().trim(), block(cell.contents())) {
                ("", _) => continue,
                (_, Some(block)) => fill(block, &ink)?,
                _ => writeln!(letters, "{}", letter(cell, x, y, &ink))?,
            }
            columns = columns.max(column + 1);
        }
    }
    let width = WIDTH * f64::from(columns + 2);
    let height = HEIGHT * f64::from(screen.size().0 + 1);
    Ok(format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" height=\"{height}\" viewBox=\"0 0 {width} {height}\">\n\
         <rect width=\"100%\" height=\"100%\" rx=\"8\" fill=\"{}\"/>\n\
         <g shape-rendering=\"crispEdges\">\n{shapes}</g>\n\
         <g font-family=\"DejaVu Sans Mono, Menlo, Consolas, monospace\" font-size=\"16.6\">\n{letters}</g>\n</svg>\n",
        palette.ground
    ))
}

fn letter(cell: &Cell, x: f64, y: f64, ink: &str) -> String {
    let text = cell.contents().replace('&', "&amp;").replace('<', "&lt;");
    let effects = [
        (cell.bold(), r#" font-weight="bold""#),
        (cell.italic(), r#" font-style="italic""#),
        (cell.underline(), r#" text-decoration="underline""#),
    ];
    let effects: String = effects.iter().filter(|effect| effect.0).map(|effect| effect.1).collect();
    format!(r#"<text x="{x}" y="{}" fill="{ink}"{effects}>{text}</text>"#, y + 15.5)
}

/// The left, top, width and height of what a block fills of its cell.
fn block(text: &str) -> Option<[f64; 4]> {
    Some(match text {
        "█" => [0.0, 0.0, 1.0, 1.0],
        "▀" => [0.0, 0.0, 1.0, 0.5],
        "▄" => [0.0, 0.5, 1.0, 0.5],
        "▌" => [0.0, 0.0, 0.5, 1.0],
        "▐" => [0.5, 0.0, 0.5, 1.0],
        "▘" => [0.0, 0.0, 0.5, 0.5],
        "▝" => [0.5, 0.0, 0.5, 0.5],
        "▖" => [0.0, 0.5, 0.5, 0.5],
        "▗" => [0.5, 0.5, 0.5, 0.5],
        _ => return None,
    })
}

/// The board takes its colours from xterm's cube and its greys.
fn colour(colour: Color, default: &str) -> String {
    let level = |step: u8| if step == 0 { 0 } else { 55 + 40 * step };
    let [red, green, blue] = match colour {
        Color::Idx(grey @ 232..) => [8 + 10 * (grey - 232); 3],
        Color::Idx(cube @ 16..) => [36, 6, 1].map(|unit| level((cube - 16) / unit % 6)),
        _ => return default.into(),
    };
    format!("#{red:02x}{green:02x}{blue:02x}")
}
