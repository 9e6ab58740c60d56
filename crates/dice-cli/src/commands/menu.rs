//! `dice` alone: a menu of the games.

use std::ops::ControlFlow::{self, Break, Continue};
use std::path::PathBuf;

use anyhow::Result;
use clap::{Args, Command};

use super::console::Console;
use super::entry::Entry;
use super::{parsed, play, resume};
use crate::game::{Game, Next};
use crate::games;
use crate::record::folder;
use crate::record::read::Reader;
use crate::record::write::Writer;
use crate::sitting::answers::{ENDED, quits};
use crate::sitting::driver::End;
use crate::sitting::recorded;
use crate::text::arguments::whole;
use crate::ui::look::Tone;

/// How many of the latest sittings are searched for an unfinished game.
const RECENT: usize = 10;

#[derive(Args, Default, PartialEq)]
pub struct Flags {
    /// In the menu: the first sitting's seed; each later one adds 1
    #[arg(long, value_name = "N", value_parser = whole(0..=u64::MAX))]
    seed: Option<u64>,
    /// In the menu: do not save sittings
    #[arg(long)]
    no_record: bool,
    /// In the menu: warn before a costly move
    #[arg(long)]
    tutor: bool,
}

struct Item {
    name: &'static str,
    aliases: &'static [&'static str],
    summary: String,
}

pub fn run(Flags { mut seed, no_record, tutor }: Flags, console: &mut Console) -> Result<()> {
    let games: Vec<Entry> = games::all();
    if in_person(console) {
        console.screen.say(Tone::Strong, "Welcome to dice!")?;
        console.screen.say(
            Tone::Aside,
            "Outside this menu, try dice odds pig, dice review or dice --help.",
        )?;
    }
    loop {
        let item = |Entry { about, .. }: &Entry| Item {
            name: about.title,
            aliases: about.aliases,
            summary: about.summary.into(),
        };
        let mut items: Vec<Item> = games.iter().map(item).collect();
        let saved = (in_person(console) && !no_record).then(latest_unfinished).flatten();
        if let Some((entry, _)) = &saved {
            let summary = format!("Go on with your unfinished game of {}", entry.about.title);
            items.push(Item { name: "Resume", aliases: &["r"], summary });
        }
        let Continue(index) = choose("a game", &items, console)? else { return Ok(()) };
        let end = match saved.filter(|_| index == games.len()) {
            Some((entry, path)) => (entry.resume)(
                Reader::open(&path)?,
                resume::Options { tutor, named: false },
                console,
            )?,
            None => {
                let flags = play::Flags { seed, no_record, tutor, ..Default::default() };
                seed = seed.map(|seed| seed.wrapping_add(1));
                (games[index].pick)(flags, console)?
            }
        };
        if end == End::Input {
            return Ok(());
        }
    }
}

/// Whether a person is at a terminal. Only then does the menu offer more than the games.
fn in_person(console: &Console) -> bool {
    console.rich() && console.answers.typed
}

/// Plays a game with its default setup, or with the opponent that the player picks.
pub fn pick<G: Game>(flags: play::Flags, console: &mut Console) -> Result<End> {
    let mut levels = G::levels();
    let setup = if levels.is_empty() || !in_person(console) {
        parsed(&G::Setup::augment_args(Command::new("dice")).try_get_matches_from(["dice"])?)?
    } else {
        let items: Vec<_> = levels
            .iter()
            .map(|level| Item { name: level.name, aliases: &[], summary: level.summary.into() })
            .collect();
        match choose("an opponent", &items, console)? {
            Continue(index) => levels.swap_remove(index).setup,
            Break(end) => return Ok(end),
        }
    };
    play::run::<G>(setup, flags, console)
}

/// Asks until an item is picked, by its number or its name.
fn choose(
    what: &str,
    items: &[Item],
    Console { screen, answers, .. }: &mut Console,
) -> Result<ControlFlow<End, usize>> {
    screen.gap()?;
    for (number, Item { name, summary, .. }) in (1..).zip(items) {
        screen.say(Tone::Plain, &format!("{number}. {name}: {summary}"))?;
    }
    loop {
        screen.ask(&format!("Pick {what} (1-{}), or q to quit:", items.len()))?;
        screen.flush()?;
        let Some(answer) = answers.read(|echo| Ok(screen.answer(echo)?))? else {
            screen.warn(ENDED)?;
            return Ok(Break(End::Input));
        };
        let letters = |name: &str| name.to_lowercase().replace(['-', ' '], "");
        let matches = |(index, item): (usize, &Item)| {
            answer == (index + 1).to_string()
                || letters(&answer) == letters(item.name)
                || item.aliases.contains(&answer.as_str())
        };
        if let Some(index) = items.iter().enumerate().position(matches) {
            answers.moved();
            return Ok(Continue(index));
        } else if quits(&answer) {
            return Ok(Break(End::Quit));
        } else if !answer.is_empty() {
            screen.say(Tone::Bad, "Please enter a number or a name from the list, or q.")?;
        }
    }
}

/// The latest record that is sound, unfinished and not being played elsewhere.
fn latest_unfinished() -> Option<(Entry, PathBuf)> {
    let records = folder::records(&folder::path().ok()?).ok()?;
    records.into_iter().take(RECENT).find_map(|path| {
        let entry = Entry::reading(&Reader::open(&path).ok()?).ok()?;
        let reader = Writer::reopen(&path).ok()?.reader().ok()?;
        (entry.unfinished)(reader).ok()?.then_some((entry, path))
    })
}

pub fn unfinished<G: Game>(mut reader: Reader) -> Result<bool> {
    let game: G = recorded::game_of(&reader)?;
    Ok(game.human().is_some() && recorded::check(&game, &mut reader)?.next() != Next::Over)
}
