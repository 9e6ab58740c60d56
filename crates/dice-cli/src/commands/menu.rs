//! `dice` alone: a menu of the games.

use std::ops::ControlFlow::{self, Break, Continue};

use anyhow::Result;
use clap::{Args, Command};

use crate::contract::{Game, Manners, Player, Source};
use crate::front::console::Console;
use crate::front::{Front, Item};
use crate::games;
use crate::run::Stores;
use crate::run::live::{Live, Place};
use crate::run::saved::Saved;
use crate::seats::keyboard::Person;
use crate::sitting::dice::seed_or_fresh;
use crate::sitting::event::End;
use crate::sitting::table::Table;
use crate::text::arguments::whole;
use crate::ui::look::Tone;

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

pub fn run(
    Flags { mut seed, no_record, tutor }: Flags,
    console: &mut Console,
    stores: &Stores,
) -> Result<()> {
    // Only a person at a terminal is offered more than the games.
    let in_person = console.in_person();
    let saves = console.attended && !no_record;
    if in_person {
        let mut page = console.screen.page();
        page.say(Tone::Strong, "Welcome to dice!");
        page.say(Tone::Aside, "Outside this menu, try dice odds pig, dice review or dice --help.");
        console.screen.show(page)?;
    }
    loop {
        let front = &mut console.dialogue(false);
        front.tip = true;
        let saved = (in_person && saves).then(|| Saved::latest_unfinished(stores)).flatten();
        let Continue(index) = front.choose("a game", &items(saved.as_ref()))? else {
            return Ok(());
        };
        let place = if saves { Place::Folder } else { Place::Nowhere };
        let person = Person { tutor };
        let end = match saved.filter(|_| index == games::ALL.len()) {
            Some(saved) => Live { front, stores, person, place }.resume(saved, true)?,
            None => {
                let this_seed = seed_or_fresh(seed)?;
                seed = seed.map(|seed| seed.wrapping_add(1));
                match set_up(games::ALL[index], in_person, front)? {
                    Continue(table) => {
                        Live { front, stores, person, place }.start(&table, this_seed, None)?
                    }
                    Break(end) => end,
                }
            }
        };
        if end == End::Input {
            return Ok(());
        }
    }
}

fn items(saved: Option<&Saved>) -> Vec<Item> {
    let games = games::ALL.iter().map(|game| game.about());
    let games = games.map(|about| Item {
        name: about.title,
        aliases: about.aliases,
        summary: about.summary.into(),
    });
    let resume = saved.map(|saved| Item {
        name: "Resume",
        aliases: &["r"],
        summary: format!("Go on with your unfinished game of {}", saved.table.about().title),
    });
    games.chain(resume).collect()
}

/// A table with the default rules, and the players that a person picks.
fn set_up(
    game: &'static dyn Game,
    in_person: bool,
    front: &mut dyn Front,
) -> Result<ControlFlow<End, Table>> {
    let about = game.about();
    let mut players = about.players;
    if in_person && !about.levels.is_empty() {
        let levels = about.levels.iter();
        let items: Vec<_> = levels
            .map(|level| Item { name: level.name, aliases: &[], summary: level.summary.into() })
            .collect();
        match front.choose("an opponent", &items)? {
            Continue(index) => players = about.levels[index].players,
            Break(end) => return Ok(Break(end)),
        }
    }
    let players = players.split(',').map(|word| Player::parse(word, about.strategies));
    let defaults = game.rule_flags(Command::new("dice")).try_get_matches_from(["dice"])?;
    Table::new(game, Source::Flags(&defaults), players.collect::<Result<_>>()?, Manners::default())
        .map(Continue)
}
