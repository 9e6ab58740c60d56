//! `dice tournament`: strategies and bots, ranked, with where each loses most.

mod report;

use anyhow::{Context, Result, ensure};
use clap::{Arg, ArgAction, ArgMatches, Args, Command, FromArgMatches};

use super::{FormatFlags, words};
use crate::analysis::interval::estimate;
use crate::bots::{BotFlags, Bots, Broken};
use crate::contract::{About, Entrant, Game, Rules, Solutions, Source, Stock};
use crate::run::Stores;
use crate::run::sampling::{SampleFlags, Sampler};
use crate::text::arguments::misuse;
use crate::text::phrases::{count, join};
use crate::ui::screen::Screen;
use report::{Failure, Pair, Report, Standing};

/// Every entrant of Pig meets every other, so the work grows with the square of this.
const MOST_ENTRANTS: usize = 200;

#[derive(Args)]
#[group(id = "tournament")]
struct Flags {
    #[command(flatten)]
    bots: BotFlags,
    #[command(flatten)]
    sample: SampleFlags,
    #[command(flatten)]
    format: FormatFlags,
}

pub fn flags(game: &dyn Game, command: Command) -> Command {
    let about = game.about();
    let help = format!(
        "The entrants: {}, ranges of them, or the names of bots",
        join(about.strategies, ", ")
    );
    let players = Arg::new("players").long("players").value_name("S,S,...").value_delimiter(',');
    let command =
        game.rule_flags(command.arg(players.action(ArgAction::Append).required(true).help(help)));
    // An exact tournament plays no games, so these make no difference to it.
    let command =
        ["games", "seed", "threads"].iter().fold(Flags::augment_args(command), |command, id| {
            command.mut_arg(id, |arg| arg.hide(about.simulation.solves_any))
        });
    // A bot's every move is a round trip, so the default is far below that of `simulate`.
    command.mut_arg("games", |games| games.default_value("2000"))
}

pub fn run(
    game: &'static dyn Game,
    matches: &ArgMatches,
    screen: &mut Screen,
    stores: &Stores,
) -> Result<()> {
    let about = game.about();
    let flags = Flags::from_arg_matches(matches)?;
    let rules = &*game.rules(Source::Flags(matches))?;
    let bots = about.bots(&flags.bots, rules, &stores.outlets)?;
    let named = words(matches, "players").unwrap_or_default();
    let entrants = entrants(about, rules, &named, &bots).map_err(misuse)?;
    bots.mention_unseated(&named, &stores.outlets.errors);

    let sampler = Sampler::new(&flags.sample)?;
    let tournament = Tournament { about, rules, sampler: &sampler, solutions: &stores.solutions };
    let mut report =
        Report::new(game, rules, (!about.simulation.solves_any).then_some(sampler.sample));
    tournament.hold(entrants, &mut report)?;
    report.print(flags.format.get(), screen)?;
    for Failure { message, .. } in &report.failed {
        screen.warn(&format!("error: {message}"))?;
    }
    ensure!(
        report.failed.is_empty(),
        "{} could not be ranked",
        count(report.failed.len() as u64, "bot")
    );
    Ok(())
}

fn entrants(about: &About, rules: &dyn Rules, named: &[&str], bots: &Bots) -> Result<Vec<Entrant>> {
    let mut entrants: Vec<Entrant> = Vec::new();
    for word in named {
        for entrant in Entrant::named(word, about.strategies, bots)? {
            rules.admit(&entrant)?;
            if entrants.iter().all(|other| other.to_string() != entrant.to_string()) {
                entrants.push(entrant);
            }
            ensure!(entrants.len() <= MOST_ENTRANTS, "the limit is {MOST_ENTRANTS} entrants");
        }
    }
    Ok(entrants)
}

struct Tournament<'a> {
    about: &'a About,
    rules: &'a dyn Rules,
    sampler: &'a Sampler,
    solutions: &'a Solutions,
}

impl Tournament<'_> {
    fn hold(&self, entrants: Vec<Entrant>, report: &mut Report) -> Result<()> {
        let mut sound = Vec::new();
        let task = self.solutions.progress.start("Judging");
        for (done, entrant) in entrants.iter().enumerate() {
            let progress = |share| task.show((done as f64 + share) / entrants.len() as f64);
            progress(0.0);
            match self.judge(entrant, progress) {
                Ok(standing) => {
                    report.standings.push(standing);
                    sound.push(entrant.clone());
                }
                Err(error) => {
                    let broken = error.downcast::<Broken>()?;
                    report.failed.push(Failure { message: broken.to_string(), name: broken.name });
                }
            }
        }
        report.joined =
            matches!(&sound[..], [lone] if !matches!(lone, Entrant::Stock(Stock::OPTIMAL)));
        if report.joined {
            sound.push(Entrant::Stock(Stock::OPTIMAL));
            report.standings.push(self.judge(&sound[1], |share| task.show(share))?);
        }
        drop(task);
        if self.is_head_to_head() {
            report.pairs = Some(self.meet(&sound, &mut report.standings)?);
        }
        let merit = |standing: &Standing| self.about.scale.merit(standing.value);
        report.standings.sort_by(|a, b| merit(b).total_cmp(&merit(a)));
        Ok(())
    }

    fn is_head_to_head(&self) -> bool {
        *self.about.seats.start() > 1
    }

    /// All that one entrant can be judged on alone. A bot is asked all that it ever will be here.
    fn judge(&self, entrant: &Entrant, progress: impl Fn(f64) + Send + Sync) -> Result<Standing> {
        let mistakes = self.rules.mistakes(entrant, self.sampler.sample, self.solutions)?;
        let mut standing = Standing { name: entrant.to_string(), value: 0.5, ci95: None, mistakes };
        if self.is_head_to_head() {
            return Ok(standing);
        }
        let alone = std::slice::from_ref(entrant);
        if self.about.simulation.solves_any {
            standing.value = self.exact(alone)?;
        } else {
            let tally =
                self.sampler.play(&*self.rules.contest(alone, self.solutions)?, progress)?;
            let estimate = estimate(&tally, &self.about.scale.spread);
            (standing.value, standing.ci95) = (estimate.mean, Some(estimate.ci95));
        }
        Ok(standing)
    }

    fn exact(&self, seats: &[Entrant]) -> Result<f64> {
        let exact = self.rules.contest(seats, self.solutions)?.exact(self.solutions)?;
        Ok(exact.with_context(|| format!("{} cannot be solved", join(seats, " against ")))?.mean)
    }

    /// Has every entrant meet every other in both seats, and gives each its mean chance.
    fn meet(&self, entrants: &[Entrant], standings: &mut [Standing]) -> Result<Vec<Pair>> {
        let count = entrants.len();
        let task = self.solutions.progress.start("Pairing");
        let mut wins = vec![0.0; count];
        let mut pairs = Vec::new();
        for first in 0..count {
            for second in (0..count).filter(|&second| second != first) {
                task.show(pairs.len() as f64 / (count * (count - 1)) as f64);
                let seats = [first, second].map(|seat| entrants[seat].clone());
                let value = self.exact(&seats)?;
                wins[first] += value;
                wins[second] += 1.0 - value;
                pairs.push(Pair {
                    first: seats[0].to_string(),
                    second: seats[1].to_string(),
                    value,
                });
            }
        }
        // With nobody to meet, an entrant keeps the even chance that it would have against itself.
        for (standing, wins) in standings.iter_mut().zip(wins).filter(|_| count > 1) {
            standing.value = wins / (2 * (count - 1)) as f64;
        }
        Ok(pairs)
    }
}
