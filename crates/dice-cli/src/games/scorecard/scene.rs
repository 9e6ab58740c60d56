//! The scorecard on the board.

use game_yahtzee::scorecard::{self, Category, Game};

use super::pad::Fill;
use super::play::{State, totals};
use super::wire::leavers;
use super::words::title;
use crate::contract::scene::{
    Button, Card, CardHalf, Cell, LongAndShort, PastTurn, Row, Scene, ScoreSheet, ShownDie,
};
use crate::contract::{Draw, Seats, Step};
use crate::plumbing::look::Tone;
use crate::plumbing::phrases::{count, dice, join};

impl Draw for State {
    fn scene(&self, _: &Seats, steps: &[Step<Self>]) -> Scene {
        let game = &self.game;
        // The latest first.
        let fills: Vec<_> = steps.iter().rev().filter_map(Fill::of).collect();
        let (upper, lower) = Category::ALL.split_at(6);
        let rows = |half: &[Category]| {
            half.iter().map(|&category| row(game, category, &fills)).collect::<Vec<_>>()
        };
        let mut upper = rows(upper);
        upper.push(bonus_row(game));
        let halves = [
            CardHalf { title: "Upper", rows: upper },
            CardHalf { title: "Lower", rows: rows(lower) },
        ];

        // Between turns, the dice that were scored stay on the table.
        let thrown = game.hand().map(|hand| ShownDie::five(hand.faces(), self.held, game.seat()));
        let scored = fills
            .first()
            .and_then(|fill| Some(ShownDie::five(fill.dice?.faces(), [false; 5], fill.seat)));
        let rolls_left = game.hand().map(|_| game.view().rolls_left());
        Scene {
            stage: format!("round {} of 13", game.turn()),
            sheet: ScoreSheet::Card(Card {
                totals: totals(game),
                leavers: leavers(game),
                halves,
                ..Card::default()
            }),
            dice: thrown.or(scored).unwrap_or_default(),
            note: rolls_left
                .map(|rolls| format!("{} left", count(rolls, "roll")))
                .unwrap_or_default(),
            keep: (rolls_left > Some(0)).then_some(keep),
            question: Some(if rolls_left > Some(0) {
                "Keep some dice, or pick a box:"
            } else {
                "Pick a box:"
            }),
            turns: fills.iter().take(Scene::MOST_TURNS).map(turn).collect(),
            ..Scene::default()
        }
    }
}

fn keep(faces: &[u32]) -> Button {
    match faces.len() {
        0 => Button::new("Roll all five", "keep none"),
        5 => Button::new("Pick a box", "keep all"),
        kept => {
            Button::new(format!("Roll {}", dice(5 - kept)), format!("keep {}", join(faces, " ")))
        }
    }
}

fn turn(&Fill { seat, category, points, bonus, dice }: &Fill) -> PastTurn {
    let tone = match (points + bonus, bonus) {
        (0, _) => Tone::Bad,
        (50.., _) | (_, 1..) => Tone::Good,
        _ => Tone::Plain,
    };
    let bonus = if bonus > 0 { format!(", +{bonus}") } else { String::new() };
    let outcome = format!("{points} in {}{bonus}", title(category).long);
    PastTurn {
        seat,
        faces: dice.map(|hand| hand.faces().into()).unwrap_or_default(),
        outcome,
        tone,
    }
}

fn row(game: &Game, category: Category, fills: &[Fill]) -> Row {
    let offer = game.view().score(category).ok();
    let cell = |(seat, card): (usize, &scorecard::Card)| {
        let latest = fills.iter().find(|fill| fill.seat == seat).map(|fill| fill.category);
        // The bonuses of 100 for extra Yahtzees, which are shown beside the 50.
        let more = if category == Category::Yahtzee { card.bonus() / 100 * 100 } else { 0 };
        match (card.points(category), offer.filter(|_| seat == game.seat())) {
            (Some(points), _) if latest == Some(category) => Cell::Fresh(figure("", points, more)),
            (Some(points), _) => Cell::Filled(figure("", points, more)),
            (None, _) if game.has_left(seat) => Cell::Abandoned,
            (None, Some(score)) if score.points + score.bonus == 0 => Cell::OfferOfZero,
            (None, Some(score)) => Cell::Offer(figure("+", score.points, score.bonus)),
            (None, None) => Cell::Open,
        }
    };
    Row {
        label: title(category),
        rule: rule(category),
        answer: category.to_string(),
        offer: offer.map(|score| score.points + score.bonus),
        can_hold: category.possible_points().collect(),
        five_alike: category.face().map(|face| 5 * face.get()),
        extras: Vec::new(),
        cells: game.cards().iter().enumerate().map(cell).collect(),
    }
}

/// A cell's points and bonus as text: "25+100", or in a narrow place "125".
fn figure(sign: &str, points: u32, bonus: u32) -> LongAndShort {
    let short = format!("{sign}{}", points + bonus);
    let long = if bonus > 0 { format!("{sign}{points}+{bonus}") } else { short.clone() };
    LongAndShort::new(long, short)
}

/// The card's row for the upper bonus. Each cell shows a seat's upper total so far.
fn bonus_row(game: &Game) -> Row {
    let cell = |card: &scorecard::Card| match card.upper() {
        upper @ 63.. => Cell::Earned(LongAndShort::new(format!("{upper}+35"), upper)),
        upper => Cell::Pending(LongAndShort::new(format!("{upper}/63"), upper)),
    };
    let cells = game.cards().iter().map(cell).collect();
    Row {
        label: LongAndShort::new("Bonus at 63", "Sum/63"),
        rule: "35 more",
        answer: String::new(),
        offer: None,
        can_hold: Vec::new(),
        five_alike: None,
        extras: Vec::new(),
        cells,
    }
}

fn rule(category: Category) -> &'static str {
    match category {
        Category::ThreeKind | Category::FourKind | Category::Chance => "all the dice",
        Category::FullHouse => "3 and 2: 25",
        Category::SmallStraight => "run of 4: 30",
        Category::LargeStraight => "run of 5: 40",
        Category::Yahtzee => "5 alike: 50",
        _ => "those dice",
    }
}
