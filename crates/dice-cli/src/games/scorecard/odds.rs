//! `dice odds scorecard`.

use anyhow::{Result, ensure};
use game_yahtzee::Hand;
use game_yahtzee::scorecard::{Category, Rules, View};
use serde::Serialize;

use super::advise::{best_moves, optimal};
use super::wire::Setup;
use super::words::{describe, describe_card, has_open_upper_box};
use super::{chances, typed};
use crate::arena::bots::Bots;
use crate::contract::Solutions;
use crate::odds::answer::{GivesOdds, Odds, OddsTopic, Overview, no_odds};
use crate::plumbing::arguments::{Faces, whole};
use crate::plumbing::chart::{Axis, Bar, Bars, Chart, ChartData};
use crate::plumbing::csv::Csv;
use crate::plumbing::look::Tone;
use crate::plumbing::page::Page;
use crate::plumbing::phrases::either;
use crate::plumbing::refusal::Refusal;

#[derive(clap::Args)]
pub struct Query {
    /// The five dice; leave them out for the start of a turn
    #[arg(value_name = "FACE", value_parser = Faces::run_together)]
    dice: Vec<Faces>,
    /// The rolls still allowed, 0 to 2 [default: 2]
    #[arg(long, value_name = "N", requires = "dice", value_parser = whole(0..=2_u32))]
    rolls_left: Option<u32>,
    /// The open boxes [default: all]
    #[arg(long, value_name = "BOX,BOX,...", value_delimiter = ',', value_parser = open_box)]
    open: Vec<Category>,
    /// The points so far in the upper section; needed if only some of its boxes are open
    #[arg(long, value_name = "N", value_parser = whole(0..=u32::MAX))]
    upper: Option<u32>,
    /// The yahtzee box holds 50
    #[arg(long)]
    had_yahtzee: bool,
    /// Give the best chance of at least this many points more than the card has; a blank card takes
    /// many seconds
    #[arg(long, value_name = "N", value_parser = whole(0..=u32::MAX))]
    need: Option<u32>,
    /// Give the chance of each total, of the bonus, and of a zero in each box, when playing for
    /// points
    #[arg(long, conflicts_with = "need")]
    totals: bool,
}

fn open_box(text: &str) -> Result<Category, String> {
    typed::category(text.trim(), &[]).map_err(|refusal| match refusal {
        Refusal::Unknown => format!("expected {}", either(Category::ALL)),
        Refusal::Because(reason) => reason,
    })
}

impl GivesOdds for Setup {
    type Query = Query;

    fn odds(&self, query: Query, _: &Bots, solutions: &Solutions) -> Result<Odds> {
        let rules = self.rules();
        let Query { need, totals, upper, .. } = query;
        let view = query.view(rules).map_err(no_odds)?;
        let optimal = optimal(rules, solutions)?;
        let solution = optimal.solution();
        if let Some(points) = need {
            return chances::of_target(&optimal, view, rules.jokers(), points, solutions);
        }
        if totals {
            let knows_upper = upper.is_some() || has_open_upper_box(view);
            return chances::of_totals(&optimal, view, knows_upper, solutions);
        }
        let subject = if view == View::new(rules, Category::ALL, 0, false)? {
            let row = |category: Category| {
                let without = solution.value(View::new(rules, all_but(Some(category)), 0, false)?);
                Ok(Row {
                    category: category.to_string(),
                    worth: solution.start() - without,
                    without,
                })
            };
            OddsTopic::Game(Box::new(Boxes(
                Category::ALL.into_iter().map(row).collect::<Result<_>>()?,
            )))
        } else {
            OddsTopic::Position(describe(view))
        };
        Ok(Odds {
            given: Some(describe_card(view)),
            ..Odds::new(best_moves(&optimal, view), subject)
        })
    }
}

impl Query {
    fn view(self, rules: Rules) -> Result<View> {
        let open = if self.open.is_empty() {
            all_but(self.had_yahtzee.then_some(Category::Yahtzee))
        } else {
            self.open
        };
        let open_above = Category::ALL[..6].iter().filter(|upper| open.contains(upper)).count();
        ensure!(
            self.upper.is_some() || matches!(open_above, 0 | 6),
            "the best move depends on the points in the filled upper boxes, so give them with --upper N"
        );
        let view = View::new(rules, open, self.upper.unwrap_or(0), self.had_yahtzee)?;
        Ok(match Faces::hand(self.dice)? {
            Some(five) => view.with_dice(Hand::new(five)?, self.rolls_left.unwrap_or(2))?,
            None => view,
        })
    }
}

fn all_but(filled: Option<Category>) -> Vec<Category> {
    Category::ALL.into_iter().filter(|&category| Some(category) != filled).collect()
}

/// What each box is worth at the start.
struct Boxes(Vec<Row>);

/// What one box is worth: the points that best play loses if the game starts with a 0 there.
#[derive(Serialize)]
struct Row {
    #[serde(rename = "box")]
    category: String,
    worth: f64,
    /// The value of a game that starts with a 0 in the box, and so has twelve turns.
    without: f64,
}

impl Overview for Boxes {
    fn chart(&self) -> Result<Chart> {
        let bar = |row: &Row| Bar {
            label: row.category.clone(),
            value: row.worth,
            figure: format!("{:.2}", row.worth),
            ..Bar::default()
        };
        let bars = Bars { bars: self.0.iter().map(bar).collect(), named: true, ..Bars::default() };
        Ok(Chart::new(
            "What each box is worth",
            "Box",
            Axis::plain("Points lost if the first turn puts a 0 there"),
            ChartData::Bars(bars),
        ))
    }

    fn draw(&self, page: &mut Page) -> Result<()> {
        page.prose(Tone::Plain, "What each box is worth: the points that best play loses, bonuses included, if its first turn puts a 0 there.");
        self.chart()?.draw(page);
        Ok(())
    }

    fn csv(&self, csv: &mut Csv) -> Result<()> {
        self.0.iter().try_for_each(|row| csv.row(row))
    }
}
