//! Other people's programs as strategies. `docs/bots.md` has the protocol.

mod blame;
mod bot;
mod child;
mod class;
mod process;
mod program;
mod prompt;
mod stderr;

use std::ffi::OsString;
use std::iter;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use serde_json::{Map, Value};

use crate::contract::{Player, Rules};
use crate::plumbing::arguments::{LONGEST_NAME, seconds, usage};
use crate::plumbing::errors::ErrorStream;
use crate::plumbing::shell;
use crate::plumbing::signal_cleanups::SignalCleanups;
pub use bot::{Bot, BrokenBot};
pub use class::ClassFlags;
use process::Process;
use program::Program;
pub use prompt::BotReply;
use stderr::BotStderr;

#[derive(clap::Args, Default)]
pub struct BotFlags {
    /// Make a program a strategy called NAME; give it once for each bot
    #[arg(long, value_name = "NAME=COMMAND", display_order = 700, value_parser = BotSpec::parse)]
    bot: Vec<BotSpec>,
    /// The longest wait for one answer from a bot [default: 10]
    #[arg(long, value_name = "SECONDS", display_order = 700, value_parser = seconds(0.001..=86_400.0))]
    patience: Option<Duration>,
}

/// What a running bot needs from `dice`: a place for its standard error, and a way to be killed
/// when `dice` gets a signal.
#[derive(Clone)]
pub struct BotHost {
    pub errors: ErrorStream,
    pub signal_cleanups: SignalCleanups,
}

/// A bot's name and how to start it, from a `--bot` flag or a file in the `--class` folder.
#[derive(Clone)]
struct BotSpec {
    name: String,
    command: CommandLine,
    /// An example of the bot's flag with an interpreter in it, shown if the bot cannot start.
    example: String,
}

/// A program and its arguments.
#[derive(Clone, Default)]
struct CommandLine(Vec<OsString>);

impl CommandLine {
    fn parse(text: &str) -> Result<Self> {
        let words =
            words(text, cfg!(windows)).context("the command has a quote that is not closed")?;
        ensure!(!words.is_empty(), "the command is missing");
        Ok(Self(words.into_iter().map(OsString::from).collect()))
    }
}

impl BotSpec {
    fn parse(text: &str) -> Result<Self> {
        let expected = || shell::example("expected NAME=COMMAND, such as mine='python3 bot.py'");
        let (name, command) = text.split_once('=').with_context(expected)?;
        let name = name.trim();
        let is_plain = |letter: char| letter.is_alphanumeric() || "-_.".contains(letter);
        ensure!(
            (1..=LONGEST_NAME).contains(&name.chars().count()) && name.chars().all(is_plain),
            "a bot's name is 1 to {LONGEST_NAME} letters, digits, -, _ or ., and comes before the ="
        );
        let example = shell::example(&format!("{name}='python3 bot.py'"));
        Ok(Self { name: name.into(), command: CommandLine::parse(command)?, example })
    }
}

/// Splits a command into words, as a shell does. On Windows a backslash is part of a path, so it is
/// swapped for NUL during the split.
fn words(command: &str, windows: bool) -> Option<Vec<String>> {
    let hidden = if windows { command.replace('\\', "\0") } else { command.into() };
    Some(shlex::split(&hidden)?.iter().map(|word| word.replace('\0', "\\")).collect())
}

/// The bots of one command. None is started until it is needed.
#[derive(Default)]
pub struct Bots(Vec<Arc<Bot>>);

impl Bots {
    /// The bots that `flags` name, set up for these rules.
    pub fn new(flags: &BotFlags, rules: &Rules, bot_host: &BotHost) -> Result<Self> {
        let mut bots = Self::default();
        for spec in &flags.bot {
            let name = &spec.name;
            ensure!(
                !bots.is_taken(name, rules),
                usage(format!("--bot: the name {name} is taken; pick another"))
            );
            bots.add(spec.clone(), flags, rules, bot_host)?;
        }
        Ok(bots)
    }

    /// Adds a bot for each file in the `--class` folder, and returns the new bots. More than `most`
    /// files is an error.
    pub fn add_class(
        &mut self,
        class: &ClassFlags,
        most: usize,
        flags: &BotFlags,
        rules: &Rules,
        bot_host: &BotHost,
    ) -> Result<Vec<Arc<Bot>>> {
        let specs = class.specs(most, |name| self.is_taken(name, rules))?;
        // An interpreter that is missing is no fault of the bots.
        if let Some(BotSpec { command, .. }) = specs.first().filter(|_| class.run.is_some()) {
            let started = Process::start(&command.0, None, &bot_host.signal_cleanups);
            let cannot = || format!("--run: cannot start `{}`", command.0[0].display());
            started.with_context(cannot)?.kill();
        }
        specs.into_iter().map(|spec| self.add(spec, flags, rules, bot_host)).collect()
    }

    fn add(
        &mut self,
        BotSpec { name, command, example }: BotSpec,
        flags: &BotFlags,
        rules: &Rules,
        bot_host: &BotHost,
    ) -> Result<Arc<Bot>> {
        let bot = Arc::new(Bot::new(Arc::new(Program {
            command: command.0,
            patience: flags.patience.unwrap_or(Duration::from_secs(10)),
            rule_fields: rule_fields(rules)?,
            stderr: Arc::new(BotStderr::new(&name, bot_host.errors.clone())),
            signal_cleanups: bot_host.signal_cleanups.clone(),
            name,
            example,
        })));
        self.0.push(bot.clone());
        Ok(bot)
    }

    /// Whether a strategy, a kind of player or another bot has this name.
    fn is_taken(&self, name: &str, rules: &Rules) -> bool {
        Player::parse(name, rules.game.about().strategies).is_ok() || self.named(name).is_some()
    }

    /// The bot that `word` names, in any letter case, with or without `bot:` before it.
    pub fn named(&self, word: &str) -> Option<&Arc<Bot>> {
        let word = word.trim().to_lowercase();
        let name = word.strip_prefix("bot:").unwrap_or(&word).trim();
        self.0.iter().find(|bot| bot.name().to_lowercase() == name)
    }

    /// The bot that a seat names. A saved record holds only the name, so the error asks for the
    /// bot's command to be given again.
    pub fn seated(&self, name: &str) -> Result<&Arc<Bot>> {
        let missing = || usage(format!("the bot {name} needs its command: add {}", flag_for(name)));
        self.named(name).ok_or_else(missing)
    }

    /// Has each bot begin the next game from a fresh start.
    pub fn stop(&self) {
        self.0.iter().for_each(|bot| bot.stop());
    }

    /// Warns of each bot that is not among `players`.
    pub fn mention_unseated(&self, players: &[&str], errors: &ErrorStream) {
        let is_seated = |bot: &Arc<Bot>| {
            players
                .iter()
                .filter_map(|word| self.named(word))
                .any(|seated| Arc::ptr_eq(seated, bot))
        };
        for bot in self.0.iter().filter(|bot| !is_seated(bot)) {
            errors.say(&format!(
                "warning: the bot {} is not playing; name it where a strategy goes",
                bot.name()
            ));
        }
    }
}

/// The fields that every prompt has beside the position: the game's name, and each rule flag that a
/// position does not already give.
fn rule_fields(rules: &Rules) -> Result<Map<String, Value>> {
    let about = rules.game.about();
    let given = rules.opening_for(iter::repeat_n(None, *about.seats.start()))?.fields();
    let mut fields = rules.fields.as_object().cloned().unwrap_or_default();
    fields.retain(|name, _| given.get(name).is_none());
    fields.insert("game".into(), about.name.into());
    Ok(fields)
}

pub fn flag_for(name: &str) -> String {
    format!("--bot {}=COMMAND", shell::word(name.as_bytes()))
}

#[test]
fn a_backslash_is_part_of_a_path_only_on_windows() {
    let command = r#"py C:\bots\a.py "\\host\my bots\" 'x\y'"#;
    assert_eq!(words(command, true).unwrap(), ["py", r"C:\bots\a.py", r"\\host\my bots\", r"x\y"]);
    assert_eq!(words(r"sh my\ bot.sh", false).unwrap(), ["sh", "my bot.sh"]);
}
