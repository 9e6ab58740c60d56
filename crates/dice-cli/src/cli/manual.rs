//! `dice completions` and `dice man`, both made from the clap definition.

use anyhow::Result;
use clap::builder::PossibleValuesParser;
use clap::{Arg, Command, ValueHint};
use clap_mangen::Man;

use crate::games;
use crate::plumbing::printer::Printer;

/// The end of the man page, in roff.
const ENVIRONMENT_AND_STATUS: &str = include_str!("manual.roff");

#[derive(clap::Args)]
pub struct Flags {
    /// The shell to complete for
    shell: clap_complete::Shell,
}

pub fn completions(flags: Flags, dice: Command, printer: &mut Printer) -> Result<()> {
    // clap_complete panics if a write fails, so it writes to memory.
    let mut script = Vec::new();
    clap_complete::generate(flags.shell, &mut with_suggestions(dice, false), "dice", &mut script);
    Ok(printer.row(String::from_utf8(script)?.trim_end())?)
}

/// Makes the shell complete `--opponent`, `--players` and `--strategy` with the game's strategies.
/// Only arguments that take a path are completed with file names.
fn with_suggestions(command: Command, in_play: bool) -> Command {
    let families =
        games::playable().named(command.get_name()).map_or(&[][..], |game| game.about().strategies);
    let strategies = families.iter().map(|family| family.name);
    let players: Vec<_> = strategies.chain(in_play.then_some("human")).collect();
    let suggest = |arg: Arg| match arg.get_id().as_str() {
        "opponent" | "players" | "strategy" => {
            arg.value_parser(PossibleValuesParser::new(&players))
        }
        _ if arg.get_action().takes_values() && arg.get_value_hint() == ValueHint::Unknown => {
            arg.value_hint(ValueHint::Other)
        }
        _ => arg,
    };
    let games_below_are_played = command.get_name() == "dice";
    command
        .mut_args(suggest)
        .mut_subcommands(|below| with_suggestions(below, games_below_are_played))
}

/// One page for all commands, so that there is one file to install.
pub fn man(dice: Command, printer: &mut Printer) -> Result<()> {
    let mut dice = dice.disable_help_subcommand(true);
    dice.build();
    let man = Man::new(dice.clone());
    let mut page = Vec::new();
    man.render_title(&mut page)?;
    man.render_name_section(&mut page)?;
    man.render_synopsis_section(&mut page)?;
    man.render_options_section(&mut page)?;
    printer.row(String::from_utf8(page)?.trim_end())?;
    dice.get_subcommands().try_for_each(|command| section(command, "dice", printer))?;
    Ok(ENVIRONMENT_AND_STATUS.lines().try_for_each(|line| printer.row(line))?)
}

fn section(command: &Command, parent: &str, printer: &mut Printer) -> Result<()> {
    let path = format!("{parent} {}", command.get_name());
    // The options that all commands share are listed once, at the top.
    let own = command.clone().mut_args(|arg| {
        let shared = arg.is_global_set() || arg.get_id() == "help";
        arg.hide(shared)
    });
    let man = Man::new(own);
    let mut parts = Vec::new();
    man.render_synopsis_section(&mut parts)?;
    parts.extend(b".PP\n");
    man.render_description_section(&mut parts)?;
    man.render_options_section(&mut parts)?;
    printer.row(&format!(".SH \"{}\"", path.to_uppercase()))?;
    for line in String::from_utf8(parts)?.lines().filter(|line| !line.starts_with(".SH")) {
        printer.row(line)?;
    }
    let literal = |text: &str| text.replace('-', r"\-").replace('\'', r"\(aq");
    let aliases: Vec<_> = command.get_visible_aliases().collect();
    if !aliases.is_empty() {
        printer.row(&format!(".PP\nAliases: {}", literal(&aliases.join(", "))))?;
    }
    let after = command.get_after_help().map(ToString::to_string).unwrap_or_default();
    let (note, examples) = after.split_at(after.find("Examples:").unwrap_or(0));
    // The commands below have their own examples.
    let is_own = |line: &&str| {
        !command
            .get_subcommands()
            .any(|below| line.contains(&format!("{path} {}", below.get_name())))
    };
    let examples: Vec<_> = examples.lines().filter(is_own).collect();
    if examples.len() > 1 {
        printer.row(&format!(
            ".PP\n{}.nf\n{}\n.fi",
            literal(note),
            literal(&examples.join("\n"))
        ))?;
    }
    command.get_subcommands().try_for_each(|command| section(command, &path, printer))
}
