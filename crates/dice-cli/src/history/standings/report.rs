//! The standings on a page: progress, results, and then habits.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::ops::Range;

use anyhow::Result;
use dice_core::text::escape;

use super::Standings;
use super::career::{Career, HIGH_SCORES, Results, WinOrLoss};
use super::grid::{self, Figures, Row};
use super::trend::Trend;
use crate::contract::explain;
use crate::plumbing::chart::sparkline;
use crate::plumbing::look::{Look, Tone};
use crate::plumbing::page::Page;
use crate::plumbing::phrases::{count, grouped, join};
use crate::plumbing::table::abridged;
use crate::sitting::record::folder::local_date;

/// The least depth of a skill chart, in costly moves, so that a small loss looks small.
const SHALLOWEST_CHART: f64 = 5.0;
/// How many of a person's habits are shown.
const HABITS: usize = 3;
const RESULTS: [&str; 9] =
    ["Games", "Won", "Lost", "Tied", "Form", "Mean", "Best", "Luck", "Skill"];

/// Somebody's name as it is shown, and their results in one kind of game.
struct NamedCareer<'a> {
    name: String,
    career: &'a Career,
}

impl Standings {
    pub fn draw(&self, page: &mut Page) -> Result<()> {
        if self.people.is_empty() {
            page.prose(Tone::Plain, "There are no finished games yet.");
            return Ok(());
        }
        let games = self.by_game();
        // In a narrow window the results come in two parts.
        let (all, first_part) = (0..RESULTS.len(), 5);
        let parts = if page.look.width >= 72 {
            vec![all]
        } else {
            vec![0..first_part, first_part..all.end]
        };
        let tables = parts.into_iter().map(|columns| results(&games, columns));
        for rows in
            [progress(&games, page.look)].into_iter().chain(tables).filter(|rows| rows.len() > 1)
        {
            grid::draw(&rows, page);
            page.gap();
        }
        draw_high_scores(&games, page);
        games.iter().flatten().try_for_each(|entry| draw_habits(entry, page))?;
        page.prose(Tone::Faint, footnote(&games));
        Ok(())
    }

    /// For each kind of game that has been played, its people, the one with the most wins first.
    fn by_game(&self) -> Vec<Vec<NamedCareer<'_>>> {
        let mut games: BTreeMap<usize, Vec<NamedCareer>> = BTreeMap::new();
        for person in self.people.values() {
            for (&kind, career) in &person.careers {
                games
                    .entry(kind)
                    .or_default()
                    .push(NamedCareer { name: escape(&person.name), career });
            }
        }
        for entries in games.values_mut() {
            entries.sort_by_key(|entry| {
                (Reverse(entry.career.results.wins), entry.career.results.games)
            });
        }
        games.into_values().collect()
    }
}

fn progress(games: &[Vec<NamedCareer>], look: Look) -> Vec<Row> {
    let mut rows = vec![Row::of(Tone::Aside, "Skill by game", ["Latest", "Before", ""])];
    for entries in games {
        let about = entries[0].career.about();
        let skills = |entry: &NamedCareer| entry.career.recent.skills();
        // One scale serves all who play a game, so that their charts can be compared.
        let Some(worst) = entries.iter().flat_map(skills).reduce(f64::min) else { continue };
        let worst = worst.min(-SHALLOWEST_CHART * about.scale.costly);
        rows.push(Row::Heading(about.title, format!("in {}", about.scale.cost_noun)));
        for entry in entries.iter().filter(|entry| entry.career.recent.kind().is_some()) {
            let skills = skills(entry);
            let Trend { last, before, is_clear } = Trend::of(&skills);
            let show = |mean: f64| about.scale.signed(mean);
            let trend = match before.filter(|&before| is_clear && show(last) != show(before)) {
                Some(before) if last > before => (Tone::Good, "better"),
                Some(_) => (Tone::Bad, "worse"),
                None => (Tone::Plain, ""),
            };
            let shares =
                skills.iter().map(|&skill| if skill == 0.0 { 1.0 } else { 1.0 - skill / worst });
            rows.push(Row::Figures(Figures {
                label: (Tone::Plain, format!("  {}", entry.name)),
                chart: sparkline(look, shares, if look.width >= 100 { 2 } else { 1 }),
                cells: vec![
                    (Tone::Strong, show(last)),
                    (Tone::Plain, before.map_or("-".into(), show)),
                    (trend.0, trend.1.into()),
                ],
            }));
            rows.push(Row::Note(worth(entry.career)));
        }
    }
    rows
}

/// A sentence on what somebody's recent play is worth, and which games that comes from.
fn worth(career: &Career) -> String {
    let Career { recent, .. } = career;
    let about = career.about();
    let [own, best] = recent.worth(&about.scale);
    let games = count(recent.skills().len() as u64, "game");
    let kind = recent.kind().filter(|&kind| kind != about.title || recent.has_other_kinds());
    let kind = kind.map(|kind| format!(" of {kind}")).unwrap_or_default();
    format!("In {games}{kind}, with the luck taken out: {}.", (about.scale.worth)(own, best))
}

fn draw_habits(NamedCareer { name, career }: &NamedCareer, page: &mut Page) -> Result<()> {
    let about = career.about();
    let habits = career.recent.habits()?;
    if habits.is_empty() {
        return Ok(());
    }
    let heading = format!(
        "{name}, {}: the costliest habits, in {} a game",
        about.title, about.scale.cost_noun
    );
    page.prose(Tone::Strong, heading);
    for habit in habits.iter().take(HABITS) {
        explain::habit(page, career.game, habit, &about.scale.format_cost(habit.cost));
    }
    page.gap();
    Ok(())
}

/// The rows of the results table, with only these `columns` of [`RESULTS`]. Under each person are
/// their games against each computer.
fn results(games: &[Vec<NamedCareer>], columns: Range<usize>) -> Vec<Row> {
    let titles = &RESULTS[columns.clone()];
    let mut rows = vec![Row::of(Tone::Aside, "Results", titles)];
    for entries in games {
        let about = entries[0].career.about();
        let best =
            titles.contains(&"Best").then(|| format!("best is the {}", about.scale.best_result));
        rows.push(Row::Heading(about.title, best.unwrap_or_default()));
        for NamedCareer { name, career } in entries {
            rows.push(Row::of(Tone::Plain, format!("  {name}"), &figures(career)[columns.clone()]));
            if columns.start == 0 {
                rows.extend(games_apart(career));
            }
            rows.extend(against(career, columns.clone()));
        }
    }
    rows
}

/// A note of how many games had help or were practice, if any did.
fn games_apart(career: &Career) -> Option<Row> {
    let parts = [
        (career.tutored, "with the tutor's help"),
        (career.hinted, "with a hint"),
        (career.practice, "left out as practice"),
    ];
    let parts = parts.iter().filter(|(games, _)| *games > 0);
    let note = join(parts.map(|(games, how)| format!("{} {how}", grouped(*games))), ", ");
    (!note.is_empty()).then_some(Row::Note(note))
}

fn against(career: &Career, columns: Range<usize>) -> Vec<Row> {
    let row = |(computer, &Results { games, wins, losses, ties, skill }): (&String, _)| {
        let mut cells = [const { String::new() }; RESULTS.len()];
        cells[..4].clone_from_slice(&[games, wins, losses, ties].map(grouped));
        cells[RESULTS.len() - 1] =
            skill.get().map_or("-".into(), |skill| career.about().scale.signed(skill));
        let level = career.about().levels.iter().find(|level| level.opponent == Some(computer));
        let level = level.map(|level| format!(" ({})", level.name)).unwrap_or_default();
        Row::of(Tone::Plain, format!("    vs {computer}{level}"), &cells[columns.clone()])
    };
    career.against.iter().map(row).collect()
}

fn figures(career: &Career) -> [String; RESULTS.len()] {
    let Results { games, wins, losses, ties, skill } = career.results;
    let is_contested = !career.form.is_empty();
    let signed = |gain| career.about().scale.signed(gain);
    let letter = |(_, outcome): &(_, WinOrLoss)| match outcome {
        WinOrLoss::Won => 'W',
        WinOrLoss::Lost => 'L',
        WinOrLoss::Tied => 'T',
    };
    [
        Some(grouped(games)),
        is_contested.then(|| grouped(wins)),
        is_contested.then(|| grouped(losses)),
        is_contested.then(|| grouped(ties)),
        is_contested.then(|| career.form.iter().map(letter).collect()),
        career.mean.get().map(|mean| format!("{mean:.1}")),
        career.best.map(|best| best.to_string()),
        career.luck.get().map(signed),
        skill.get().map(signed),
    ]
    .map(|cell| cell.unwrap_or("-".into()))
}

fn draw_high_scores(games: &[Vec<NamedCareer>], page: &mut Page) {
    let entries = games.iter().flatten();
    let mut scores: Vec<_> = entries
        .flat_map(|entry| {
            entry.career.scores.iter().map(|&(score, when)| (score, when, &entry.name))
        })
        .collect();
    // Of equal totals, the earlier ranks higher.
    scores.sort_by_key(|&(score, when, _)| (Reverse(score), when));
    if !scores.is_empty() {
        page.row(Tone::Aside, "Highest totals");
    }
    for ((score, when, name), rank) in scores.into_iter().take(HIGH_SCORES).zip(1..) {
        page.spans(vec![
            (Tone::Faint, format!("{rank:3}.")),
            (Tone::Strong, format!("{score:5}")),
            (Tone::Faint, format!("  {}  ", local_date(when))),
            (Tone::Plain, abridged(name, page.look.width.saturating_sub(23), page.look.unicode)),
        ]);
    }
    page.gap();
}

/// The notes under the tables. Each sentence appears only if some figure on the page needs it.
fn footnote(games: &[Vec<NamedCareer>]) -> String {
    let any = |test: fn(&Career) -> bool| games.iter().flatten().any(|entry| test(entry.career));
    let sentences = [
        (
            any(|career| career.luck.count > 0),
            "Skill is what choices cost in a game: 0 is perfect, and a higher bar is better. Luck is what chance did. A few games say little.",
        ),
        (
            any(|career| career.recent.skills().len() >= 10),
            "Latest and Before are the means of the last ten games and the ten before, or of each half of fewer.",
        ),
        (
            any(|career| {
                career.luck.count > 0 && career.about().has_card && !career.form.is_empty()
            }),
            "On the scorecard skill counts points, of which a last move for the win may rightly give some up.",
        ),
        (
            any(|career| career.results.games > career.luck.count + career.hinted),
            "A game kept as points, or of Pig for three or more, has no luck or skill.",
        ),
        (any(|career| !career.form.is_empty()), "Form ends with the latest game."),
        (
            any(|career| career.tutored > 0),
            "With the tutor, skill counts the moves that it stopped, and no best is set.",
        ),
        (any(|career| career.hinted > 0), "A game with a hint counts only as won or lost."),
        (
            any(|career| career.practice > 0),
            "Practice, with --rolls or with dealt dice undone, does not count.",
        ),
        (
            any(|career| career.recent.skills().iter().any(|&skill| skill < 0.0)),
            "To practise on your own mistakes, run dice train.",
        ),
    ];
    join(
        sentences.into_iter().filter(|(is_needed, _)| *is_needed).map(|(_, sentence)| sentence),
        " ",
    )
}
