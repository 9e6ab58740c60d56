//! The command line as clap sees it: the source of `--help`, the completions and the man page.

use clap::{Arg, Args, Command};

use super::manual;
use crate::contract::AnyGame;
use crate::games::{self, GameCommands, Subcommand};
use crate::history::{rename, review, stats};
use crate::odds::{self, roll};
use crate::play::{menu, replay, resume, start, train};
use crate::plumbing::format::JsonFlag;
use crate::plumbing::look::LookFlags;
use crate::plumbing::phrases::join;
use crate::plumbing::shell;

const NOTATION: &str = "Notation (quote ! * < > ; and all brackets from the shell):
  3d6, d%, 4dF             dice
  3d{0,0,1,2}, (d4+1)d6    dice with these faces; a rolled number of dice
  2d6ro<=2, 4d6rr1         throw each 1 or 2 again, once; each 1, every time
  3d6!, 5d10e>=9, 5d10!!   explode; !! adds each extra throw to its own die
  2d6min3, 4d6max5         each die counts as at least, or at most, that
  4d6kh3, 2d20kl1, 4d6dl1  keep or drop the highest or lowest
  10d10cs>=8               count the dice that pass
  (2d6+6)*5, 8d6/2         arithmetic; division rounds down
  max(d8,d6), min(d6,4)    the highest or lowest
  (d20+5>=15)*2d6          a comparison in brackets is 1 or 0
  r=2d6; (r>=7)+(r>=10)    r is rolled once, and its total is used twice
  sum(20, d6>=4)           the sum of 20 separate rolls
  2d6[fire]+d8[cold]       labels, which change no figure";

const EXAMPLES: &[&str] = &[
    "dice roll 3d10",
    "dice roll 2d6+3 d20 --seed 42",
    "dice roll 4d6kh3 --times 6",
    "dice roll d20 + 1d4 - 2 --times 1000 --csv",
    "dice odds 3d6",
    "dice odds 4d6kh3 --plot ability.svg",
    "dice odds '3d6>=15'",
    "dice odds 2d6 d12 '3d4!'",
    "dice odds 'r=2d6+1; (r>=7)+(r>=10)'",
    "dice odds 'd12+3[axe]' '2d6+3[sword]'",
    "dice resume",
    "dice resume lesson.jsonl --tutor",
    "dice replay",
    "dice replay lesson.jsonl",
    "dice review",
    "dice review lesson.jsonl --json",
    "dice review lesson.jsonl --player Ann",
    "dice train",
    "dice train pig --player Ann --seed 1",
    "dice sittings",
    "dice stats",
    "dice stats class/*.jsonl",
    "dice stats --csv > games.csv",
    "dice rename Sohpie Sophie",
    "dice completions bash > ~/.local/share/bash-completion/completions/dice",
    "dice man > ~/.local/share/man/man1/dice.1",
];

pub fn dice() -> Command {
    let for_game =
        |game: &dyn AnyGame| Command::new(game.about().name).visible_aliases(game.about().aliases);
    let group = |name, about, part: fn(&GameCommands) -> &Subcommand| {
        let each = games::ALL.map(|entry| {
            let command = (part(&entry).flags)(for_game(entry.game));
            command.about(format!("{about}: {}", entry.game.about().title))
        });
        Command::new(name)
            .about(about)
            .subcommands(each)
            .subcommand_required(true)
            .disable_help_subcommand(true)
    };
    let dice = LookFlags::augment_args(command::<menu::Flags>("dice", ""))
        .about("Dice games, with exact odds. With no command, a menu of the games.")
        .version(env!("CARGO_PKG_VERSION"))
        .subcommands(games::ALL.map(|GameCommands { game, .. }| {
            start::flags(game, for_game(game)).about(game.about().summary)
        }))
        .subcommands([
            command::<roll::Flags>("roll", "Roll any dice").after_help(NOTATION),
            odds::expression::Flags::augment_args(group(
                "odds",
                "Show exact odds and best play",
                |entry| &entry.odds,
            ))
            .about("Show exact odds: of any dice, or of a game and its best play")
            .after_help(NOTATION)
            .subcommand_required(false)
            .subcommand_value_name("GAME")
            .override_usage(
                "dice odds [OPTIONS] <EXPRESSION>...\n       dice odds <GAME> [OPTIONS]",
            ),
            group("simulate", "Play many games between strategies", |entry| &entry.simulate),
            group("tournament", "Rank strategies and bots", |entry| &entry.tournament),
            command::<resume::Flags>("resume", "Go on with a saved sitting"),
            command::<replay::Flags>("replay", "Print a saved sitting again"),
            command::<review::Flags>(
                "review",
                "Split a saved sitting's results into luck and skill",
            ),
            command::<train::Flags>("train", "Practise on the mistakes in your last 30 games"),
            command::<JsonFlag>("sittings", "List the saved sittings, newest first"),
            command::<stats::Flags>("stats", "Sum up all saved sittings"),
            command::<rename::Flags>("rename", "Mend a person's name in every saved sitting"),
            command::<manual::Flags>("completions", "Print a completion script for a shell"),
            Command::new("man").about("Print the man page"),
        ]);
    let examples: Vec<&str> = games::ALL
        .iter()
        .flat_map(|entry| entry.game.about().examples)
        .chain(EXAMPLES)
        .copied()
        .collect();
    finish(dice, "dice", &examples).after_help(listed([
        "dice",
        "dice pig --tutor",
        "dice review",
        "dice odds pig",
    ]))
}

fn command<A: Args>(name: &'static str, about: &'static str) -> Command {
    A::augment_args(Command::new(name)).about(about)
}

/// Gives `command`, and each command below it, the examples that start with its path.
fn finish(command: Command, path: &str, examples: &[&str]) -> Command {
    // "-1" is then refused as out of range, not as an unknown flag.
    let numbers = |arg: Arg| {
        if arg.get_action().takes_values() { arg.allow_negative_numbers(true) } else { arg }
    };
    let own = listed(examples.iter().copied().filter(|example| example.starts_with(path)));
    let note = command.get_after_help().map(|note| format!("{note}\n\n")).unwrap_or_default();
    command.after_help(note + &own).long_about(None).mut_args(numbers).mut_subcommands(|below| {
        let path = format!("{path} {}", below.get_name());
        finish(below, &path, examples)
    })
}

fn listed<'a>(examples: impl IntoIterator<Item = &'a str>) -> String {
    format!("Examples:\n  {}", shell::example(&join(examples, "\n  ")))
}

#[cfg(test)]
mod tests {
    use clap::Command;

    fn check_examples(command: &Command) {
        let help = command.get_after_help().unwrap().to_string();
        let examples = help.split_once("Examples:\n").unwrap().1.trim();
        assert!(examples.starts_with("dice"), "{} has no examples", command.get_name());
        for example in examples.lines() {
            let words = shlex::split(example).unwrap().into_iter().take_while(|word| word != ">");
            super::dice()
                .try_get_matches_from(words)
                .unwrap_or_else(|error| panic!("{example}: {error}"));
        }
        command.get_subcommands().for_each(check_examples);
    }

    #[test]
    fn every_command_has_examples_that_parse() {
        super::dice().debug_assert();
        check_examples(&super::dice());
    }
}
