//! A position of twenty-one: its moves, and what they are worth from the player's view.

use anyhow::Result;
use dice_core::Roller;
use game_twentyone::solver::Odds;
use game_twentyone::{Action, Game, Strategy, View, Winner};
use serde_json::{Value, json};

use super::strategies::{Ready, best_play};
use super::wire::{Event, Setup};
use crate::contract::{
    Advice, Advise, Ending, Move, Next, Played, Position, Refusal, Seats, Solutions, Step, Stock,
    Throw, Valued,
};
use crate::text::phrases::count;
use crate::ui::scene::Scene;

pub struct State {
    pub setup: Setup,
    pub game: Game,
}

impl Position for State {
    fn next(&self) -> Next {
        if self.game.is_over() { Next::Over } else { Next::Choice(0) }
    }

    fn moves(&self) -> Vec<Move> {
        self.game.actions().map(Move::of).collect()
    }

    fn read(&self, answer: &str) -> Result<Move, Refusal> {
        match answer {
            "y" | "yes" | "r" | "roll" => Ok(Move::of(Action::Roll)),
            "n" | "no" | "s" | "stand" => Ok(Move::of(Action::Stand)),
            _ => Err(Refusal::Unknown),
        }
    }

    fn choose(&self, stock: Stock, _: &mut dyn Roller, solutions: &Solutions) -> Result<Move> {
        Ok(Move::of(Ready::new(stock, self.setup.rules(), solutions)?.choose(self.game.view())))
    }

    fn throw(&self, chosen: Option<&Move>) -> Result<Throw> {
        let stands = chosen == Some(&Move::of(Action::Stand));
        Ok(if stands { Throw::default() } else { Throw { hidden: 2, ..Throw::of(2) } })
    }

    fn apply(&self, chosen: Option<&Move>, dice: &mut dyn Roller) -> Result<Played> {
        let mut game = self.game;
        let event = match game.play(chosen.map_or(Ok(Action::Roll), Move::action)?, dice)? {
            game_twentyone::Event::Rolled { faces, total } => Event::Roll { dice: faces, total },
            game_twentyone::Event::Stood => Event::Stand { total: game.view().total() },
        };
        let over = game.outcome().map(|end| Event::GameOver {
            player: end.player,
            computer: end.computer,
            winner: end.winner,
        });
        Ok(Played::new(Self { game, ..*self }, [event].into_iter().chain(over)))
    }

    fn question(&self) -> String {
        "\nWould you like to roll the dice?\nEnter Y for yes or N for no:".into()
    }

    fn scene(&self, seats: &Seats, steps: &[Step]) -> Scene {
        super::scene::of(&self.game, seats, steps)
    }

    fn fields(&self) -> Value {
        let view = self.game.view();
        json!({"rounds": view.rounds(), "total": view.total(), "roll_before_asking": self.setup.roll_before_asking})
    }

    fn has_secret(&self) -> bool {
        !self.game.is_over()
    }
}

impl State {
    /// For advice and prompts, which never read the hidden total: the player's own stands in for it.
    pub fn at(setup: Setup, view: View) -> Result<Self> {
        Ok(Self { setup, game: Game::at(setup.rules(), view, view.total())? })
    }

    pub fn best_moves(&self, solutions: &Solutions) -> Result<Advice> {
        let solution = best_play(self.setup.rules(), solutions)?;
        let view = self.game.view();
        let valued = |(action, odds): (Action, Odds)| {
            let detail = [("win", odds.win), ("tie", odds.tie), ("loss", odds.loss)];
            let detail =
                detail.into_iter().map(|(name, chance)| (name.into(), chance.into())).collect();
            Valued { chosen: Move::of(action), value: odds.value(), detail }
        };
        Ok(Advice {
            best: solution.best(view).map(Move::of),
            moves: solution.moves(view).into_iter().map(valued).collect(),
            ..Advice::forced(solution.odds(view).value())
        })
    }
}

impl Advise for State {
    fn advice(&self, _: &Seats, solutions: &Solutions) -> Result<Advice> {
        self.best_moves(solutions)
    }

    fn outlook(&self, _: usize, _: &Seats, solutions: &Solutions) -> Result<f64> {
        Ok(match self.game.outcome() {
            Some(outcome) => {
                outcome.winner.map_or(0.5, |winner| f64::from(winner == Winner::Player))
            }
            None => best_play(self.setup.rules(), solutions)?.odds(self.game.view()).value(),
        })
    }

    fn ending(&self, seat: usize, seats: &Seats) -> Ending {
        let name = &seats.names[seat];
        match self.game.outcome().and_then(|outcome| outcome.winner) {
            Some(Winner::Player) => Ending::won(name, self.game.view().total()),
            Some(Winner::Computer) => Ending::lost(name),
            None => Ending::tied(),
        }
    }

    fn describe(&self) -> String {
        let view = self.game.view();
        format!("With {} points after {}", view.total(), count(view.rounds(), "round"))
    }
}
