//! Dice that start with a minus, such as `-1d4`, which clap would take for a flag.

use std::ffi::OsString;

use clap::Command;

/// Puts a space before each dice expression of `roll` or `odds` that starts with a minus, so that
/// clap does not take it for a flag.
pub fn escaped(mut arguments: Vec<OsString>, dice: &Command) -> Vec<OsString> {
    let mut command = dice;
    let mut is_a_value = false;
    for argument in &mut arguments {
        let text = argument.to_str().unwrap_or_default();
        if std::mem::take(&mut is_a_value) {
            continue;
        } else if let Some(long) = text.strip_prefix("--") {
            let mut flags = command.get_arguments().chain(dice.get_arguments());
            is_a_value =
                flags.any(|flag| flag.get_long() == Some(long) && flag.get_action().takes_values());
        } else if let Some(below) = command.find_subcommand(text) {
            command = below;
        } else if ["roll", "odds"].contains(&command.get_name()) && is_negative_dice(text) {
            *argument = format!(" {text}").into();
        }
    }
    arguments
}

fn is_negative_dice(text: &str) -> bool {
    text.to_lowercase().strip_prefix('-').is_some_and(|rest| {
        rest.starts_with(|c: char| c.is_ascii_digit() || "dm(".contains(c))
            || rest.starts_with("sum(")
    })
}
