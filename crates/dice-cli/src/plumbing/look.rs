//! What the output can show.

use std::env;
use std::io::{IsTerminal, stderr, stdin, stdout};

use anstream::AutoStream;
use anstyle::{AnsiColor, Style};
use clap::{Args, ColorChoice};

const WIDEST: usize = 80;

#[derive(Args)]
pub struct LookFlags {
    /// Print what a pipe gets: no board, pictures or colour
    #[arg(long, global = true, display_order = 900)]
    pub plain: bool,
    /// When to use colour
    #[arg(long, global = true, display_order = 900, value_name = "WHEN", default_value = "auto")]
    color: ColorChoice,
}

/// What the streams lead to, and what the environment asks of them. The default is three pipes.
#[derive(Clone, Copy, Default)]
pub struct Surroundings {
    pub input_is_terminal: bool,
    pub output_is_terminal: bool,
    pub errors_is_terminal: bool,
    columns: Option<u16>,
    color: bool,
    forced_color: bool,
    /// Whether the terminal is known to take escape codes.
    takes_escapes: bool,
    unicode: bool,
}

impl Surroundings {
    pub fn detect() -> Self {
        let variable = |name| env::var(name).ok().filter(|value| !value.is_empty());
        let dumb = variable("TERM").is_some_and(|term| term == "dumb");
        let locale = ["LC_ALL", "LC_CTYPE", "LANG"].into_iter().find_map(variable);
        let utf8 = locale
            .map_or(cfg!(windows), |name| name.to_lowercase().replace('-', "").contains("utf8"));
        let wants_color = |choice| choice != anstream::ColorChoice::Never;
        // Asked about a buffer, anstream chooses colour only if `CLICOLOR_FORCE` is set.
        let forced_color = wants_color(AutoStream::choice(&Vec::new()));
        let output_is_terminal = stdout().is_terminal();
        Self {
            input_is_terminal: stdin().is_terminal(),
            output_is_terminal,
            errors_is_terminal: stderr().is_terminal(),
            columns: terminal_size::terminal_size()
                .filter(|_| output_is_terminal)
                .map(|size| size.0.0),
            color: forced_color || !dumb && wants_color(AutoStream::choice(&stdout())),
            forced_color,
            takes_escapes: !dumb && (cfg!(windows) || variable("TERM").is_some()),
            unicode: utf8 && !dumb,
        }
    }

    /// A terminal with colour and UTF-8.
    #[cfg(test)]
    pub fn terminal() -> Self {
        let pipes = Self::default();
        Self {
            input_is_terminal: true,
            output_is_terminal: true,
            columns: Some(80),
            takes_escapes: true,
            color: true,
            unicode: true,
            ..pipes
        }
    }

    pub fn is_attended(self) -> bool {
        self.input_is_terminal && self.output_is_terminal
    }

    /// Whether a game can use the board, which needs keys, escape codes and a window of known size.
    pub fn fits_board(self, flags: &LookFlags) -> bool {
        !flags.plain && self.is_attended() && self.takes_escapes && self.columns.is_some()
    }

    /// Whether colour is demanded, and not just allowed.
    pub fn forces_color(self, flags: &LookFlags) -> bool {
        self.forced_color || flags.color == ColorChoice::Always
    }

    /// The columns to fill.
    pub fn width(self) -> usize {
        self.columns.map_or(WIDEST, usize::from).clamp(20, WIDEST)
    }
}

/// What the output can show, given the terminal and the flags: colour, Unicode and width.
#[derive(Clone, Copy)]
pub struct Look {
    /// Whether to show what a pipe does not get: wrapping, pictures and tips.
    pub rich: bool,
    /// Whether the text goes on the board, beside the dice and the scores.
    pub board: bool,
    /// Whether standard error goes to a terminal.
    pub errors_are_watched: bool,
    pub color: bool,
    pub unicode: bool,
    /// The columns to fill.
    pub width: usize,
}

/// The mood of some text. The words always carry the meaning too.
#[derive(Clone, Copy)]
pub enum Tone {
    Plain,
    Strong,
    Good,
    Bad,
    Aside,
    /// For footnotes.
    Faint,
}

impl Look {
    pub fn new(surroundings: Surroundings, flags: &LookFlags) -> Self {
        let rich = surroundings.output_is_terminal && !flags.plain;
        let color = match flags.color {
            ColorChoice::Auto => surroundings.color,
            ColorChoice::Always => true,
            ColorChoice::Never => false,
        };
        Self {
            rich,
            board: false,
            errors_are_watched: surroundings.errors_is_terminal,
            color: color && !flags.plain,
            unicode: rich && surroundings.unicode,
            width: if rich { surroundings.width() } else { WIDEST },
        }
    }

    /// `text` in its colour. The colour ends with it, so Ctrl-C never leaves one switched on.
    pub fn paint(self, tone: Tone, text: &str) -> String {
        let style = match tone {
            _ if !self.color => Style::new(),
            Tone::Plain => Style::new(),
            Tone::Strong => Style::new().bold(),
            Tone::Good => AnsiColor::Green.on_default().bold(),
            Tone::Bad => AnsiColor::Red.on_default(),
            Tone::Aside => AnsiColor::Cyan.on_default(),
            Tone::Faint => Style::new().dimmed(),
        };
        format!("{style}{text}{style:#}")
    }
}
