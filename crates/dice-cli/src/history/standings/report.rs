//! The standings on a page: progress first, and then results.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::ops::Range;

use dice_core::text::escape;

use super::Standings;
use super::career::{Career, HIGH_SCORES, Outcome, Results};
use super::grid::{self, Figures, Row};
use super::trend::Trend;
use crate::console::chart::sparkline;
use crate::console::look::{Look, Tone};
use crate::console::page::Page;
use crate::console::phrases::{grouped, join};
use crate::console::table::abridged;
use crate::sitting::record::folder::local_date;

/// A chart reaches down to at least this many costly moves, so that a small loss looks small.
const SHALLOWEST_CHART: f64 = 5.0;
const RESULTS: [&str; 7] = ["Games", "Won", "Lost", "Form", "Best", "Luck", "Skill"];

/// Somebody's name as it is shown, and their results in one kind of game.
struct Entry<'a> {
    name: String,
    career: &'a Career,
}

impl Standings {
    pub fn draw(&self, page: &mut Page) {
        if self.people.is_empty() {
            return page.prose(Tone::Plain, "There are no finished games yet.");
        }
        let games = self.by_game();
        // In a narrow window the results come in two parts.
        let (all, first_part) = (0..RESULTS.len(), 4);
        let parts = if page.look.width >= 64 {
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
        page.prose(Tone::Faint, footnote(&games));
    }

    /// For each kind of game that has been played, its people, the one with the most wins first.
    fn by_game(&self) -> Vec<Vec<Entry<'_>>> {
        let mut games: BTreeMap<usize, Vec<Entry>> = BTreeMap::new();
        for person in self.people.values() {
            for (&kind, career) in &person.careers {
                games.entry(kind).or_default().push(Entry { name: escape(&person.name), career });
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

fn progress(games: &[Vec<Entry>], look: Look) -> Vec<Row> {
    let mut rows = vec![Row::of(Tone::Aside, "Skill by game", ["Last 10", "Prior 10", ""])];
    for entries in games {
        let about = entries[0].career.about;
        let skills =
            |entry: &Entry| entry.career.skills.iter().map(|(_, skill)| *skill).collect::<Vec<_>>();
        // One scale serves all who play a game, so that their charts can be compared.
        let Some(worst) = entries.iter().flat_map(skills).reduce(f64::min) else { continue };
        let worst = worst.min(-SHALLOWEST_CHART * about.scale.costly);
        rows.push(Row::Heading(about.title, format!("in {}", about.scale.cost_noun)));
        for entry in entries.iter().filter(|entry| !entry.career.skills.is_empty()) {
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
        }
    }
    rows
}

/// These `columns` of [`RESULTS`]. The first three also have each person's games against each computer.
fn results(games: &[Vec<Entry>], columns: Range<usize>) -> Vec<Row> {
    let titles = &RESULTS[columns.clone()];
    let mut rows = vec![Row::of(Tone::Aside, "Results", titles)];
    for entries in games {
        let about = entries[0].career.about;
        let best =
            titles.contains(&"Best").then(|| format!("best is the {}", about.scale.best_result));
        rows.push(Row::Heading(about.title, best.unwrap_or_default()));
        for Entry { name, career } in entries {
            rows.push(Row::of(Tone::Plain, format!("  {name}"), &figures(career)[columns.clone()]));
            if columns.start == 0 {
                rows.extend(details(career));
            }
        }
    }
    rows
}

fn details(career: &Career) -> Vec<Row> {
    let helped = (career.helped > 0).then(|| format!("{} with help", grouped(career.helped)));
    let practice =
        (career.practice > 0).then(|| format!("{} left out as practice", grouped(career.practice)));
    let apart = join(helped.into_iter().chain(practice), ", and ");
    let against = career.against.iter().map(|(computer, &Results { games, wins, losses })| {
        Row::of(Tone::Plain, format!("    vs {computer}"), [games, wins, losses].map(grouped))
    });
    (!apart.is_empty()).then_some(Row::Note(apart)).into_iter().chain(against).collect()
}

fn figures(career: &Career) -> [String; 7] {
    let Results { games, wins, losses } = career.results;
    let is_contested = !career.form.is_empty();
    let signed = |gain| career.about.scale.signed(gain);
    let letter = |(_, outcome): &(_, Outcome)| match outcome {
        Outcome::Won => 'W',
        Outcome::Lost => 'L',
        Outcome::Tied => 'T',
    };
    [
        Some(grouped(games)),
        is_contested.then(|| grouped(wins)),
        is_contested.then(|| grouped(losses)),
        is_contested.then(|| career.form.iter().map(letter).collect()),
        career.best.map(|best| best.to_string()),
        career.mean().map(|mean| signed(mean.luck)),
        career.mean().map(|mean| signed(mean.skill)),
    ]
    .map(|cell| cell.unwrap_or("-".into()))
}

fn draw_high_scores(games: &[Vec<Entry>], page: &mut Page) {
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

/// Only what the page needs.
fn footnote(games: &[Vec<Entry>]) -> String {
    let any = |test: fn(&Career) -> bool| games.iter().flatten().any(|entry| test(entry.career));
    let sentences = [
        (
            any(|career| career.reviewed > 0),
            "Skill is what choices cost in a game: 0 is perfect, and a higher bar is better. Luck is what chance did. A few games say little.",
        ),
        (
            any(|career| career.results.games > career.reviewed + career.helped),
            "A game kept as points, or of Pig for three or more, has no luck or skill.",
        ),
        (any(|career| !career.form.is_empty()), "Form ends with the latest game."),
        (
            any(|career| career.helped > 0),
            "A game that a hint or the tutor helped with counts only as won or lost.",
        ),
        (
            any(|career| career.practice > 0),
            "Practice, with --rolls or with dealt dice undone, does not count.",
        ),
    ];
    join(
        sentences.into_iter().filter(|(is_needed, _)| *is_needed).map(|(_, sentence)| sentence),
        " ",
    )
}
