//! `dice review`: was it the dice, or the player?

use anyhow::{Context, Result, ensure};
use serde::Serialize;

use super::console::Console;
use super::entry::Entry;
use super::replay::Flags;
use crate::analysis::luck::Review;
use crate::game::{Game, Next, Unit};
use crate::record::read::Reader;
use crate::sitting::driver::Event;
use crate::sitting::{advice, recorded};
use crate::text::phrases::{count, percent};
use crate::ui::chart;
use crate::ui::look::Tone;
use crate::ui::screen::Screen;

#[derive(Serialize)]
#[serde(bound = "")]
struct Report<G: Game> {
    game: &'static str,
    games: Vec<Review<G>>,
}

pub fn run(flags: Flags, console: &mut Console) -> Result<()> {
    let reader = flags.open(console)?;
    (Entry::reading(&reader)?.review)(reader, console)
}

pub fn sitting<G: Game>(mut reader: Reader, console: &mut Console) -> Result<()> {
    let game: G = recorded::game_of(&reader)?;
    ensure!(game.human().is_some(), "there is no review: the sitting has no human seat");
    game.advisable().context("there is no review")?;
    let mut games = Vec::new();
    let sitting = recorded::replay(&game, &mut reader, &mut |sitting, event| {
        if let Event::Over = event {
            games.push(sitting.review()?);
        }
        Ok(())
    })?;
    console.note_torn(&reader)?;
    let screen = &mut console.screen;
    if console.json {
        return Ok(screen.json(&Report { game: G::ABOUT.name, games })?);
    }
    for (number, review) in (1..).zip(&games) {
        show(&game, number, review, screen)?;
        screen.gap()?;
    }
    if !games.is_empty() {
        screen.prose(
            Tone::Aside,
            "Luck is what chance did for you. Skill is what your choices cost against best play, so 0 is \
             perfect. These figures describe single games, which say little about a player.",
        )?;
    }
    if sitting.next() != Next::Over {
        screen.prose(
            Tone::Aside,
            &format!("Game {} is unfinished, so it has no review yet.", sitting.games),
        )?;
    }
    Ok(())
}

fn show<G: Game>(game: &G, number: u64, review: &Review<G>, screen: &mut Screen) -> Result<()> {
    let Review { expected, result, decisions, outlook, .. } = review;
    let heading = |result: &str| format!("{}, game {number}: {result}.", G::ABOUT.title);
    if G::UNIT == Unit::Rolls {
        screen.prose(Tone::Strong, &heading(&count(*result as u64, "turn")))?;
        screen.prose(Tone::Plain, &format!("Best play takes {expected:.2} on average. The turns to expect in all, roll by roll:"))?;
        let top = 2.0 * (outlook.iter().copied().fold(0.0, f64::max) / 2.0).ceil();
        chart::trend(screen, outlook, top, |rolls| rolls.to_string())?;
    } else {
        let player = game.player().unwrap_or("you");
        let endings = [format!("{player} lost"), "nobody won".into(), format!("{player} won")];
        screen.prose(Tone::Strong, &heading(&endings[(2.0 * result) as usize]))?;
        screen.prose(
            Tone::Plain,
            &format!("Best play starts with {}. The chance, move by move:", percent(*expected, 1)),
        )?;
        chart::trend(screen, outlook, 1.0, |chance| percent(chance, 0))?;
    }
    screen.prose(Tone::Strong, &advice::split(G::UNIT, review.luck, review.skill, review.gifts))?;
    let slips = decisions.iter().filter(|decision| decision.cost > 0.0);
    let (costly, small): (Vec<_>, Vec<_>) =
        slips.partition(|decision| G::UNIT.costly(decision.cost));
    let (all, best) = (decisions.len(), decisions.len() - costly.len() - small.len());
    let (all, small_count, costly_count) =
        (count(all as u64, "decision"), small.len(), costly.len());
    screen.prose(
        Tone::Plain,
        &format!("{all}: {best} best, {small_count} slightly worse, {costly_count} costly."),
    )?;
    // With nothing costly, the biggest slip is still worth a look.
    let biggest = small
        .into_iter()
        .max_by(|a, b| a.cost.total_cmp(&b.cost))
        .filter(|slip| costly.is_empty() && slip.cost >= 0.001);
    for decision in costly.into_iter().chain(biggest) {
        let better = advice::better::<G>(decision.best, decision.played, decision.cost);
        screen.prose(Tone::Plain, &format!("- {}: {better}.", game.describe(&decision.state)))?;
    }
    Ok(())
}
