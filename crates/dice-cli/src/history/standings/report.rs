//! The standings in words.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use dice_core::console::escape;

use super::{Career, Standings};
use crate::console::look::Tone;
use crate::console::page::Page;
use crate::console::phrases::{grouped, join};
use crate::console::table;
use crate::contract::About;

/// Under this many games, averages come with a caution.
const FEW: u64 = 30;
const HIGH_SCORES: usize = 10;

/// Somebody's name as it is shown, and their results in one kind of game.
type Entry<'a> = (String, &'a Career);

impl Standings {
    pub fn draw(&self, page: &mut Page) {
        if self.players.is_empty() {
            return page.prose(Tone::Plain, "There are no finished games yet.");
        }
        self.draw_people(page);
        let mut careers = self.players.values().flat_map(|person| person.careers.values());
        if careers.any(|career| (1..FEW).contains(&career.totals.reviewed)) {
            page.gap();
            page.prose(
                Tone::Aside,
                format!("An average over fewer than {FEW} games says little about a player."),
            );
        }
    }

    fn draw_people(&self, page: &mut Page) {
        let name_width = page.look.width / 2;
        let careers = self.players.values().flat_map(|person| &person.careers);
        let kinds: BTreeMap<_, _> =
            careers.map(|(&kind, career)| (kind, career.totals.about)).collect();
        for (kind, about) in kinds {
            let entries = self.players.values().filter_map(|person| {
                Some((
                    table::clipped(&escape(&person.name), name_width),
                    person.careers.get(&kind)?,
                ))
            });
            let mut entries: Vec<Entry> = entries.collect();
            entries.sort_by_key(|(_, career)| (Reverse(career.totals.wins), career.totals.games));
            draw_game(about, &entries, page);
            draw_high_scores(&entries, page);
            draw_duels(&entries, page);
        }
        page.prose(
            Tone::Plain,
            "Form is the last five games against others, the latest last: won, lost or tied. \
             Luck is what chance did, and skill is what choices cost, in an average game.",
        );
    }
}

fn draw_game(about: &About, entries: &[Entry], page: &mut Page) {
    let row = |(name, Career { totals, .. }): &Entry| {
        let signed = |gain| about.scale.signed(gain);
        let cells = [
            totals.contested.then(|| grouped(totals.wins)),
            Some(grouped(totals.games)),
            totals.best.map(|best| best.to_string()),
            totals.contested.then(|| join(totals.form.iter().map(|(_, letter)| letter), " ")),
            totals.luck.map(signed),
            totals.skill.map(signed),
        ];
        table::row(name, cells.map(|cell| cell.unwrap_or("-".into())))
    };
    let heading = table::row(about.title, ["Won", "Games", "Best", "Form", "Luck", "Skill"]);
    draw_table(page, heading, entries.iter().map(row));
    let noun = about.scale.gain_noun;
    page.prose(
        Tone::Aside,
        format!("Best is the {}. Luck and skill are in {noun}.", about.scale.best_result),
    );
    page.gap();
}

fn draw_high_scores(entries: &[Entry], page: &mut Page) {
    let of_person = |(name, career): &Entry<'_>| {
        career.scores.iter().map(|&(score, date)| (score, date, name.clone())).collect::<Vec<_>>()
    };
    let mut scores: Vec<_> = entries.iter().flat_map(of_person).collect();
    // Of equal totals, the earlier ranks higher.
    scores.sort_by_key(|&(score, date, _)| (Reverse(score), date));
    let rows = scores.iter().take(HIGH_SCORES).zip(1..).map(|((score, date, name), rank)| {
        table::row(format!("{rank:2}. {name}"), [score.to_string(), date.to_string()])
    });
    if !scores.is_empty() {
        draw_table(page, table::row("Highest totals", ["Total", "Date"]), rows);
        page.gap();
    }
}

fn draw_duels(entries: &[Entry], page: &mut Page) {
    let mut rows = Vec::new();
    for (name, career) in entries {
        for (computer, duels) in &career.against {
            let cells = [duels.won, duels.lost, duels.tied].map(grouped);
            rows.push(table::row(format!("{name} against {computer}"), cells));
        }
    }
    if !rows.is_empty() {
        draw_table(page, table::row("Against the computer", ["Won", "Lost", "Tied"]), rows);
        page.gap();
    }
}

fn draw_table(page: &mut Page, heading: Vec<String>, rows: impl IntoIterator<Item = Vec<String>>) {
    table::draw(page, &[heading].into_iter().chain(rows).collect::<Vec<_>>());
}
