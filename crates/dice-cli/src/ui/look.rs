//! What the output can show.

use std::env;
use std::io::{IsTerminal, stdout};

use anstyle::{AnsiColor, Style};
use clap::{Args, ColorChoice};

#[derive(Args)]
pub struct LookFlags {
    /// Print what a pipe gets: no pictures, colour or pauses
    #[arg(long, global = true, display_order = 900)]
    pub plain: bool,
    /// When to use colour
    #[arg(long, global = true, display_order = 900, value_name = "WHEN", default_value = "auto")]
    color: ColorChoice,
}

#[derive(Clone, Copy)]
pub struct Look {
    /// Whether to show more than a pipe gets.
    pub rich: bool,
    pub color: bool,
    pub unicode: bool,
    /// The columns to fill, at most 80.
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
}

impl Look {
    pub fn detect(flags: &LookFlags) -> Self {
        let variable = |name| env::var(name).ok().filter(|value| !value.is_empty());
        let rich = !flags.plain && stdout().is_terminal();
        let dumb = variable("TERM").is_some_and(|term| term == "dumb");
        let color = match flags.color {
            ColorChoice::Auto => rich && !dumb && variable("NO_COLOR").is_none(),
            ColorChoice::Always => !flags.plain,
            ColorChoice::Never => false,
        };
        let locale = ["LC_ALL", "LC_CTYPE", "LANG"].into_iter().find_map(variable);
        let utf8 = locale
            .map_or(cfg!(windows), |name| name.to_lowercase().replace('-', "").contains("utf8"));
        let columns = terminal_size::terminal_size().filter(|_| rich).map_or(80, |size| size.0.0);
        Self {
            rich,
            color,
            unicode: rich && utf8 && !dumb,
            width: usize::from(columns).clamp(20, 80),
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
        };
        format!("{style}{text}{style:#}")
    }
}
