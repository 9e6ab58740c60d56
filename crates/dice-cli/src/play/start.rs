//! `dice GAME`: starts a new game.

use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Arg, ArgAction, ArgMatches, Args, Command, FromArgMatches};
use dice_core::console::Manners;

use super::live::{LivePlay, SavePlace};
use super::streams::{PaceFlag, Streams};
use crate::arena::bots::{BotFlags, Bots};
use crate::contract::Solutions;
use crate::contract::{AnyGame, Player, Rules};
use crate::plumbing::arguments::{Faces, as_usage_error, whole, words};
use crate::plumbing::phrases::{grouped, join};
use crate::sitting::record::format::MOST_ROLLS;
use crate::sitting::saved::Records;
use crate::sitting::table::{SittingStyle, TableSetup};

#[derive(Args)]
#[group(id = "play")]
struct Flags {
    /// Deal the dice of this seed
    #[arg(long, value_name = "N", value_parser = whole(0..=u64::MAX))]
    seed: Option<u64>,
    /// Script the dice, in the order they fall
    #[arg(long, value_name = "FACES")]
    rolls: Option<Faces>,
    /// People throw their own dice, and type them in
    #[arg(long)]
    real_dice: bool,
    /// Save the sitting in this new file
    #[arg(long, value_name = "FILE", conflicts_with = "no_record")]
    record: Option<PathBuf>,
    /// Do not save the sitting
    #[arg(long)]
    no_record: bool,
    /// Warn before a costly move
    #[arg(long)]
    tutor: bool,
    #[command(flatten)]
    pace: PaceFlag,
    #[command(flatten)]
    bots: BotFlags,
    /// Print events as JSON, one object a line
    #[arg(long)]
    json: bool,
}

pub fn flags(game: &dyn AnyGame, command: Command) -> Command {
    let about = game.about();
    let mut command = game.rule_flags(command);
    if let Some(note) = about.note {
        command = command.after_help(note);
    }
    let kinds = format!("{}, human, a name such as Ann, or a --bot", join(about.strategies, ", "));
    let players = Arg::new("players")
        .long("players")
        .value_delimiter(',')
        .action(ArgAction::Append)
        .default_value(about.players);
    command = match (about.seats.start(), about.seats.end()) {
        (_, 1) => command.arg(players.value_name("S").help(format!("Who plays: {kinds}"))),
        (fewest, most) => command.args([
            Arg::new("opponent")
                .long("opponent")
                .value_name("S")
                .conflicts_with("players")
                .help(format!("Your opponent: {kinds}")),
            players
                .value_name("S,S,...")
                .help(format!("{fewest} to {most} seats in order of play, each as for --opponent")),
        ]),
    };
    if about.talks {
        let named = |name: String| match name.to_lowercase().as_str() {
            "kind" => Manners::Kind,
            "quiet" => Manners::Quiet,
            _ => Manners::Taunting,
        };
        let manners = Arg::new("manners")
            .long("manners")
            .value_name("MANNERS")
            .value_parser(PossibleValuesParser::new(["taunting", "kind", "quiet"]).map(named));
        command = command.arg(
            manners.ignore_case(true).default_value("taunting").help("What the computer says"),
        );
    }
    Flags::augment_args(command)
}

pub fn run(
    game: &'static dyn AnyGame,
    matches: &ArgMatches,
    streams: &mut Streams,
    records: &Records,
    solutions: &Solutions,
) -> Result<()> {
    let flags = Flags::from_arg_matches(matches)?;
    let rules = game.rules(matches)?;
    let bots = &Bots::new(&flags.bots, &rules, &streams.bot_host())?;
    let players = players(matches);
    let table = table(rules, matches, &players, bots, flags.real_dice).map_err(as_usage_error)?;
    bots.mention_unseated(&players, &streams.printer.errors);
    let rolls = flags.rolls.map(|faces| faces.0);
    check_script(&table, rolls.as_deref().unwrap_or_default())
        .context("--rolls")
        .map_err(as_usage_error)?;
    let place = match flags.record {
        Some(path) => SavePlace::File(path),
        None if streams.attended && !flags.no_record => SavePlace::Folder,
        None => SavePlace::Nowhere,
    };
    let mut front = streams.front(flags.json, flags.pace.get())?;
    let live = LivePlay { front: &mut *front, records, solutions, bots, tutor: flags.tutor, place };
    live.start(&table, flags.seed, rolls).map(drop)
}

fn players(flags: &ArgMatches) -> Vec<&str> {
    match words(flags, "opponent") {
        Some(opponent) => [vec!["human"], opponent].concat(),
        None => words(flags, "players").unwrap_or_default(),
    }
}

fn table(
    rules: Rules,
    flags: &ArgMatches,
    players: &[&str],
    bots: &Bots,
    real_dice: bool,
) -> Result<TableSetup> {
    let parse = |word: &&str| match bots.named(word) {
        Some(bot) => Ok(Player::Bot(bot.name().into())),
        None => Player::typed(word, rules.game.about().strategies),
    };
    let players = players.iter().map(parse).collect::<Result<_>>()?;
    let manners = flags.try_get_one("manners").ok().flatten().copied().unwrap_or_default();
    TableSetup::new(rules, players, SittingStyle { manners, real_dice })
}

fn check_script(table: &TableSetup, faces: &[u32]) -> Result<()> {
    ensure!(faces.len() <= MOST_ROLLS, "a script has at most {} faces", grouped(MOST_ROLLS as u64));
    table.check_faces(faces)
}
