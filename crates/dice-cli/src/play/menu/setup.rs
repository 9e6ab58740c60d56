//! The menu's questions that set up a game: the opponent, the dice and the players.

use anyhow::Result;
use clap::Command;
use dice_core::text::escape;

use super::MainMenu;
use crate::contract::{AnyGame, OpponentLevel, Player};
use crate::play::front::{Item, QuitTarget};
use crate::plumbing::look::Tone;
use crate::plumbing::phrases::{count, either, join};
use crate::sitting::event::Interruption;
use crate::sitting::table::{SittingStyle, TableSetup};

impl MainMenu<'_> {
    pub(super) fn pick_level(
        &mut self,
        game: &'static dyn AnyGame,
    ) -> Result<TableSetup, Interruption> {
        let about = game.about();
        if !self.in_person || about.levels.is_empty() {
            return Ok(table(game, about.players.split(','), false)?);
        }
        let item = |(number, level): (u32, &OpponentLevel)| {
            let strategy = level.opponent.map(|name| format!(" ({name})")).unwrap_or_default();
            let aliases = [level.name].into_iter().chain(level.opponent).collect();
            Item { aliases, ..Item::new(number, level.name.to_owned() + &strategy, level.summary) }
        };
        let items: Vec<_> = (1..).zip(about.levels).map(item).collect();
        let level = &about.levels[self.choose("an opponent", &items)?];
        Ok(table(game, ["human"].into_iter().chain(level.opponent), false)?)
    }

    pub(super) fn set_up_table(&mut self) -> Result<TableSetup, Interruption> {
        let game = self.records.games.0[self.choose("a game for the table", &self.game_items())?];
        let kinds = [
            Item::new(1, "Real", "People throw their own, and type them in"),
            Item::new(2, "Rolled", "The computer rolls for everyone"),
        ];
        let real_dice = self.choose("the dice", &kinds)? == 0;
        let about = game.about();
        let question = match about.seats.end() {
            1 => "Who is playing? Enter a name:".into(),
            _ => format!(
                "Who is playing? Enter names with commas between them. For a computer, enter {}:",
                either(about.strategies)
            ),
        };
        let last = self.last_names(about);
        let again = Item::new(1, "As last time", escape(&last.join(", ")));
        let offered = if last.is_empty() { Vec::new() } else { vec![again] };
        loop {
            self.front.offer(&offered)?;
            let answer = self.ask(&question, QuitTarget::Back)?;
            let names = if answer.trim() == "1" && !last.is_empty() {
                last.clone()
            } else {
                self.names(&answer, *about.seats.end())?
            };
            match table(game, names.iter().map(String::as_str), real_dice) {
                Ok(table) => return Ok(table),
                Err(error) => self.front.say(Tone::Bad, &format!("That will not do: {error:#}"))?,
            }
        }
    }

    /// The names in `answer`. With no commas to settle it, several words may be one name or
    /// several.
    fn names(&mut self, answer: &str, seats: usize) -> Result<Vec<String>, Interruption> {
        let has_commas = answer.contains([',', ';']);
        // "Ann, Bo and Cy".
        let answer =
            if has_commas { &answer.replace(" and ", ",").replace(" & ", ",") } else { answer };
        let parts = |separators: &[char]| {
            let words = answer.split(separators).map(str::trim).filter(|word| !word.is_empty());
            words.map(String::from).collect::<Vec<_>>()
        };
        let by_commas = parts(&[',', ';']);
        let mut by_spaces = parts(&[' ']);
        by_spaces.retain(|word| word != "and" && word != "&");
        if has_commas || by_commas == by_spaces || by_spaces.len() > seats {
            return Ok(by_commas);
        }
        let readings = [by_spaces, by_commas];
        let item = |index: usize, name| {
            let players = count(readings[index].len() as u64, "player");
            let names = escape(&join(&readings[index], " / "));
            Item::new(index + 1, name, format!("{players}: {names}"))
        };
        Ok(readings[self.choose("what you meant", &[item(0, "Apart"), item(1, "Together")])?]
            .clone())
    }
}

/// A table with the default rules. Here a name needs no capital letter.
fn table<'a>(
    game: &'static dyn AnyGame,
    players: impl Iterator<Item = &'a str>,
    real_dice: bool,
) -> Result<TableSetup> {
    let players = players.map(|word| match Player::typed(word, game.about().strategies) {
        Ok(Player::Bot(_)) | Err(_) => Player::named(word),
        player => player,
    });
    let defaults = game.rule_flags(Command::new("dice")).try_get_matches_from(["dice"])?;
    let style = SittingStyle { real_dice, ..SittingStyle::default() };
    TableSetup::new(game.rules(&defaults)?, players.collect::<Result<_>>()?, style)
}
