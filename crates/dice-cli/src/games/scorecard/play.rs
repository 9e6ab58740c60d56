//! A position of the scorecard game: its moves, and what they are worth.

use anyhow::Result;
use dice_core::Roller;
use game_yahtzee::scorecard::solver::Solution;
use game_yahtzee::scorecard::{self, Action, Card, Category, Game, Keep, View};
use serde_json::{Value, json};

use super::strategies::{Ready, optimal};
use super::wire::{Event, Told};
use super::words::Opening;
use super::{remarks, typed};
use crate::contract::{
    Advice, Advise, Ending, Happening, Move, Next, Played, Position, Refusal, Seats, Solutions,
    Step, Stock, Throw, Wording,
};
use crate::text::phrases::count;
use crate::ui::scene::Scene;

pub struct State {
    pub game: Game,
    /// Which dice were kept for the last roll.
    pub held: [bool; 5],
}

impl From<Game> for State {
    fn from(game: Game) -> Self {
        Self { game, held: [false; 5] }
    }
}

impl State {
    /// What `r` keeps again.
    fn kept(&self) -> Keep {
        let faces = self.game.view().hand().into_iter().flat_map(|hand| hand.faces());
        let kept: Vec<u32> = faces.zip(self.held).filter(|die| die.1).map(|die| die.0).collect();
        Keep::new(&kept).unwrap_or(Keep::NONE)
    }
}

impl Position for State {
    fn next(&self) -> Next {
        match self.game.view().hand() {
            _ if self.game.is_over() => Next::Over,
            None => Next::Throw(self.game.seat()),
            Some(_) => Next::Choice(self.game.seat()),
        }
    }

    fn moves(&self) -> Vec<Move> {
        self.game.actions().map(Move::of).collect()
    }

    fn read(&self, answer: &str) -> Result<Move, Refusal> {
        let action = typed::action(answer, self.game.view(), self.kept())?;
        let objection = match action {
            Action::Keep(keep) => self.game.view().held(keep).err(),
            Action::Score(category) => self.game.view().score(category).err(),
            Action::Roll => Some(scorecard::Error::AlreadyRolled),
        };
        objection.map_or(Ok(Move::of(action)), |error| Err(typed::refusal(error)))
    }

    fn show(&self, word: &str) -> Option<Box<dyn Happening>> {
        let boxes = |card: &Card| {
            Category::ALL
                .iter()
                .map(|&category| (category.to_string(), card.points(category)))
                .collect()
        };
        let event = Event::Card { cards: self.game.cards().iter().map(boxes).collect() };
        matches!(word, "card" | "cards").then(|| Box::new(Told { event, game: self.game }) as _)
    }

    fn choose(&self, stock: Stock, _: &mut dyn Roller, solutions: &Solutions) -> Result<Move> {
        Ok(Move::of(Ready::new(stock, self.game.rules(), solutions)?.choose(self.game.view())))
    }

    fn throw(&self, chosen: Option<&Move>) -> Result<Throw> {
        let view = self.game.view();
        Ok(match (chosen.map(Move::action).transpose()?, view.hand()) {
            (Some(Action::Keep(keep)), Some(hand)) => {
                let places = view.held(keep)?.into_iter().zip(hand.faces());
                Throw {
                    hidden: 0,
                    places: places.map(|(held, face)| held.then_some(face)).collect(),
                }
            }
            (Some(Action::Score(_)), _) => Throw::default(),
            _ => Throw::of(5),
        })
    }

    fn turn_opening(&self) -> Option<Box<dyn Happening>> {
        Some(Box::new(Opening(self.game)))
    }

    fn apply(&self, chosen: Option<&Move>, dice: &mut dyn Roller) -> Result<Played> {
        let action = chosen.map_or(Ok(Action::Roll), Move::action)?;
        let seat = self.game.seat();
        let mut game = self.game;
        let event = game.play(action, dice)?;
        let moved = match event {
            scorecard::Event::Rolled { hand, held, rolls_left } => {
                Event::Roll { seat, dice: hand.faces(), held, rolls_left }
            }
            scorecard::Event::Scored { category, points, bonus } => {
                let total = game.cards()[seat].total();
                Event::Score { seat, category: category.to_string(), points, bonus, total }
            }
        };
        let over = game
            .is_over()
            .then(|| Event::GameOver { scores: totals(&game), winner: game.winner() });
        let held = if let Event::Roll { held, .. } = moved { held } else { [false; 5] };
        let events = [moved].into_iter().chain(over).map(|event| Told { event, game });
        Ok(Played {
            occasion: remarks::occasion(event, seat, &game),
            ..Played::new(Self { game, held }, events)
        })
    }

    fn question(&self) -> String {
        match (self.game.view().rolls_left(), self.kept()) {
            (0, _) => "Pick a box:".into(),
            (_, Keep::NONE) => "Type the dice to keep, r to roll all five, or a box:".into(),
            (_, kept) => format!("Type the dice to keep, r to {kept} again, or a box:"),
        }
    }

    fn scene(&self, seats: &Seats, steps: &[Step]) -> Scene {
        super::scene::of(&self.game, self.held, seats, steps)
    }

    fn fields(&self) -> Value {
        let view = self.game.view();
        json!({
            "seat": self.game.seat(),
            "dice": view.hand().map(|hand| hand.faces()),
            "rolls_left": view.rolls_left(),
            "open": view.open().map(Move::of).collect::<Vec<_>>(),
            "upper": view.upper(),
            "had_yahtzee": view.had_yahtzee(),
            "scores": totals(&self.game),
        })
    }
}

impl Advise for State {
    fn advice(&self, seats: &Seats, solutions: &Solutions) -> Result<Advice> {
        let wording = Wording {
            before_moves: Some("The final total to expect, after the best moves"),
            offset: self.game.cards()[self.game.seat()].total().into(),
            caveat: (seats.count() > 1)
                .then_some("This aims at your highest total, not at beating the others."),
        };
        let optimal = optimal(self.game.rules(), solutions)?;
        Ok(Advice { wording, ..best_moves(optimal.solution(), self.game.view()) })
    }

    fn outlook(&self, seat: usize, _: &Seats, solutions: &Solutions) -> Result<f64> {
        let rules = self.game.rules();
        let card = self.game.cards()[seat];
        let view = if seat == self.game.seat() {
            self.game.view()
        } else {
            let open =
                Category::ALL.into_iter().filter(|&category| card.points(category).is_none());
            View::new(rules, open, card.upper(), card.points(Category::Yahtzee).unwrap_or(0) > 0)?
        };
        Ok(f64::from(card.total()) + optimal(rules, solutions)?.solution().value(view))
    }

    fn ending(&self, seat: usize, seats: &Seats) -> Ending {
        let total = self.game.cards()[seat].total();
        let name = &seats.names[seat];
        Ending {
            won: self.game.winner() == Some(seat),
            contested: seats.count() > 1,
            feat: Some(total),
            words: format!("{} scored {total}", name.within),
        }
    }

    fn describe(&self) -> String {
        describe(self.game.view())
    }
}

fn totals(game: &Game) -> Vec<u32> {
    game.cards().iter().map(Card::total).collect()
}

pub fn best_moves(solution: &Solution, view: View) -> Advice {
    match view.hand() {
        Some(_) => Advice::new(solution.value(view), solution.best(view), solution.moves(view)),
        None => Advice::forced(solution.value(view)),
    }
}

pub fn describe(view: View) -> String {
    let turn = (Category::ALL.len() + 1 - view.open().count()).min(Category::ALL.len());
    match view.hand() {
        Some(hand) => {
            format!("In turn {turn}, with {} and {} left", hand, count(view.rolls_left(), "roll"))
        }
        None => format!("At the start of turn {turn}"),
    }
}
