//! `dice completions` and `dice man`, both made from the clap definition.

use anyhow::Result;
use clap::Command;
use clap_mangen::Man;

use crate::ui::screen::Screen;

#[derive(clap::Args)]
pub struct Flags {
    /// The shell to complete for
    shell: clap_complete::Shell,
}

pub fn completions(flags: Flags, mut dice: Command, screen: &mut Screen) -> Result<()> {
    // clap_complete panics if a write fails, so it writes to memory.
    let mut script = Vec::new();
    clap_complete::generate(flags.shell, &mut dice, "dice", &mut script);
    Ok(screen.row(String::from_utf8(script)?.trim_end())?)
}

/// One page for all commands, so that there is one file to install.
pub fn man(dice: Command, screen: &mut Screen) -> Result<()> {
    let mut dice = dice.disable_help_subcommand(true);
    dice.build();
    let (man, mut page) = (Man::new(dice.clone()), Vec::new());
    man.render_title(&mut page)?;
    man.render_name_section(&mut page)?;
    man.render_synopsis_section(&mut page)?;
    man.render_options_section(&mut page)?;
    screen.row(String::from_utf8(page)?.trim_end())?;
    dice.get_subcommands().try_for_each(|command| section(command, "dice", screen))
}

fn section(command: &Command, parent: &str, screen: &mut Screen) -> Result<()> {
    let path = format!("{parent} {}", command.get_name());
    if command.has_subcommands() {
        return command.get_subcommands().try_for_each(|command| section(command, &path, screen));
    }
    // The options that all commands share are listed once, at the top.
    let own = command.clone().mut_args(|arg| {
        let shared = arg.is_global_set() || arg.get_id() == "help";
        arg.hide(shared)
    });
    let (man, mut parts) = (Man::new(own), Vec::new());
    man.render_description_section(&mut parts)?;
    man.render_options_section(&mut parts)?;
    screen.row(&format!(".SH \"{}\"", path.to_uppercase()))?;
    String::from_utf8(parts)?
        .lines()
        .filter(|line| !line.starts_with(".SH"))
        .try_for_each(|line| screen.row(line))?;
    let examples = command.get_after_help().map(ToString::to_string).unwrap_or_default();
    Ok(screen.row(&format!(".PP\n.nf\n{}\n.fi", examples.replace('-', "\\-")))?)
}
