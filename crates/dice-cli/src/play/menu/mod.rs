//! `dice` alone: a menu of the games.

mod past;
mod setup;

use anyhow::Result;
use clap::Args;

use super::front::{Frontend, Item, QuitTarget};
use super::live::{LivePlay, SavePlace};
use super::streams::{PaceFlag, Streams};
use super::train;
use crate::arena::bots::Bots;
use crate::contract::AnyGame;
use crate::contract::Solutions;
use crate::plumbing::arguments::whole;
use crate::plumbing::look::Tone;
use crate::plumbing::phrases::normal;
use crate::sitting::event::{EndReason, Interruption};
use crate::sitting::saved::{Records, SavedSitting};
use crate::sitting::table::TableSetup;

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
    #[command(flatten)]
    pace: PaceFlag,
}

pub fn run(
    flags: Flags,
    streams: &mut Streams,
    records: &Records,
    solutions: &Solutions,
) -> Result<()> {
    let in_person = streams.in_person();
    let saves = streams.attended && !flags.no_record;
    let mut front = streams.front(false, flags.pace.get())?;
    let mut menu = MainMenu {
        front: &mut *front,
        records,
        solutions,
        flags,
        in_person,
        saves,
        no_bots: Bots::default(),
    };
    if in_person && !menu.front.look().board {
        menu.front.say(
            Tone::Strong,
            "Welcome to dice!\nOutside this menu, try dice odds pig, dice review or dice --help.",
        )?;
    }
    loop {
        if let Err(stop) = menu.once() {
            return stop.into_end().map(drop);
        }
    }
}

struct MainMenu<'a> {
    front: &'a mut dyn Frontend,
    records: &'a Records,
    solutions: &'a Solutions,
    flags: Flags,
    /// Whether a person is at a terminal. Only then does the menu offer more than the games.
    in_person: bool,
    saves: bool,
    no_bots: Bots,
}

/// What a row of the first menu does.
enum MenuAction {
    Play(&'static dyn AnyGame),
    Table,
    Resume(Box<SavedSitting>),
    Tutor,
    PastGames,
    Standings,
    Train,
}

impl MainMenu<'_> {
    /// Offers the menu, and does what is chosen.
    fn once(&mut self) -> Result<(), Interruption> {
        let (mut choices, items): (Vec<_>, Vec<_>) = self.rows().into_iter().unzip();
        let picked = self.choose_or(QuitTarget::Quit, "a game", &items)?;
        match self.carry_out(choices.swap_remove(picked)) {
            // Quitting anything else only comes back here.
            Err(Interruption::Ended(end)) if end != EndReason::InputEnded => Ok(()),
            done => done,
        }
    }

    fn rows(&self) -> Vec<(MenuAction, Item)> {
        let mut rows: Vec<_> = self
            .records
            .games
            .0
            .iter()
            .copied()
            .map(MenuAction::Play)
            .zip(self.game_items())
            .collect();
        if !self.in_person {
            return rows;
        }
        let table = "Set up a game with names, friends or real dice";
        rows.push((MenuAction::Table, Item::new(rows.len() + 1, "Table", table)));
        if let Some(saved) = self.game_to_resume() {
            let title = saved.table.about().title;
            let summary = format!("Go on with your unfinished game of {title}");
            let item = Item { aliases: vec!["r"], ..Item::new(rows.len() + 1, "Resume", summary) };
            rows.push((MenuAction::Resume(Box::new(saved)), item));
        }
        let tutor = if self.flags.tutor {
            "On: it warns before a costly move"
        } else {
            "Off: turn it on to be warned of a costly move"
        };
        let past_games = "Each game's score and skill, and its review";
        let standings = "Who is getting better, and who has won most";
        rows.extend([
            (MenuAction::Tutor, Item::new("t", "Tutor", tutor)),
            (MenuAction::PastGames, Item::new("p", "Past games", past_games)),
            (MenuAction::Standings, Item::new("s", "Standings", standings)),
            (MenuAction::Train, Item::new("m", "Train", "Practise on your own mistakes")),
        ]);
        rows
    }

    fn carry_out(&mut self, choice: MenuAction) -> Result<(), Interruption> {
        let table = match choice {
            MenuAction::Play(game) => self.pick_level(game)?,
            MenuAction::Table => self.set_up_table()?,
            MenuAction::Resume(saved) => {
                return Err(Interruption::Ended(self.live(&saved.table)?.resume(*saved, true)?));
            }
            MenuAction::Tutor => {
                self.flags.tutor = !self.flags.tutor;
                let state = if self.flags.tutor { "on" } else { "off" };
                return Ok(self.front.say(Tone::Plain, &format!("The tutor is {state}."))?);
            }
            MenuAction::PastGames => return self.review_past_game(),
            MenuAction::Train => {
                let subject = train::Trainee::default();
                let end = train::lesson(
                    subject,
                    self.flags.seed,
                    self.front,
                    self.records,
                    self.solutions,
                )?;
                return Err(Interruption::Ended(end));
            }
            MenuAction::Standings => return Ok(self.show_standings()?),
        };
        Err(Interruption::Ended(self.start(&table)?))
    }

    fn game_items(&self) -> Vec<Item> {
        let item = |(number, game): (usize, &dyn AnyGame)| {
            let about = game.about();
            let aliases = [about.aliases, &[about.name]].concat();
            Item { aliases, ..Item::new(number, about.title, about.summary) }
        };
        (1..).zip(self.records.games.0.iter().copied()).map(item).collect()
    }

    fn start(&mut self, table: &TableSetup) -> Result<EndReason> {
        let seed = self.flags.seed;
        self.flags.seed = seed.map(|seed| seed.wrapping_add(1));
        self.live(table)?.start(table, seed, None)
    }

    fn live(&mut self, table: &TableSetup) -> Result<LivePlay<'_>> {
        let objection = table.opening.advisable().err().filter(|_| self.flags.tutor);
        if let Some(cause) = &objection {
            self.front.warn(&format!("There is no tutor in this game: {cause}."))?;
        }
        let tutor = self.flags.tutor && objection.is_none();
        let place = if self.saves { SavePlace::Folder } else { SavePlace::Nowhere };
        Ok(LivePlay {
            front: self.front,
            records: self.records,
            solutions: self.solutions,
            tutor,
            bots: &self.no_bots,
            place,
        })
    }

    /// Asks until the answer is not blank.
    fn ask(&mut self, question: &str, leave: QuitTarget) -> Result<String, Interruption> {
        loop {
            let answer = self.front.ask(question, leave)?;
            match normal(&answer).as_str() {
                "" => {}
                "q" | "quit" => return Err(Interruption::Ended(EndReason::Quit)),
                _ => return Ok(answer),
            }
        }
    }

    /// Asks which of `items` is wanted, and gives its index.
    fn choose(&mut self, what: &str, items: &[Item]) -> Result<usize, Interruption> {
        self.choose_or(QuitTarget::Back, what, items)
    }

    fn choose_or(
        &mut self,
        leave: QuitTarget,
        what: &str,
        items: &[Item],
    ) -> Result<usize, Interruption> {
        let to = match leave {
            QuitTarget::Quit => "quit",
            QuitTarget::Back => "go back",
        };
        let numbered = items
            .iter()
            .filter(|item| item.key.starts_with(|key: char| key.is_ascii_digit()))
            .count();
        self.front.offer(items)?;
        loop {
            let answer = self.ask(&format!("Pick {what} (1-{numbered}), or q to {to}:"), leave)?;
            match items.iter().position(|item| item.is_picked_by(&answer)) {
                Some(index) => return Ok(index),
                None => self
                    .front
                    .say(Tone::Bad, "Please enter a number or a name from the list, or q.")?,
            }
        }
    }
}
