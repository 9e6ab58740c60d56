//! Pig.

mod bots;
mod names;
mod odds;
mod remarks;
mod simulate;
mod wire;
mod words;

use std::cell::OnceCell;

use anyhow::{Result, bail};
use dice_core::Roller;
use game_pig::solver::Solution;
use game_pig::{Action, Game, Optimal, Rules, Strategy};
use serde_json::{Value, json};

use crate::game::{About, Level, Next, Play, Remarks};
use bots::{Bot, Player};
use names::Name;
use wire::{Event, Setup};

pub struct Pig {
    setup: Setup,
    rules: Rules,
    names: Vec<Name>,
    /// Both are solved on first use, so that a game starts at once.
    optimal: OnceCell<Optimal>,
    solution: OnceCell<Solution>,
}

impl Pig {
    fn bot(&self, seat: usize) -> Option<Bot> {
        match self.setup.players[seat] {
            Player::Human(_) => None,
            Player::Computer(bot) => Some(bot),
        }
    }
}

impl Play for Pig {
    const ABOUT: About = words::ABOUT;
    const REMATCH: bool = true;

    type Setup = Setup;
    type State = Game;
    type Action = Action;
    type Event = Event;

    fn new(mut setup: Setup) -> Result<Self> {
        if let Some(opponent) = setup.opponent.take() {
            setup.players = vec![Player::Human(None), opponent];
        }
        let rules = setup.table.rules(setup.players.len())?;
        if setup.players.contains(&Player::Computer(Bot::Optimal)) {
            bots::need_two_seats(rules, "optimal needs")?;
        }
        let names = names::of(&setup.players)?;
        Ok(Self { setup, rules, names, optimal: OnceCell::new(), solution: OnceCell::new() })
    }

    fn setup(&self) -> &Setup {
        &self.setup
    }

    fn levels() -> Vec<Level<Setup>> {
        let level = |name, summary, bot| Level {
            name,
            summary,
            setup: Setup::against(Player::Computer(bot), Default::default()),
        };
        vec![
            level("Easy", "Flips a coin (coin)", Bot::Coin),
            level("Fair", "Holds at 20 points (hold-at-20)", Bot::HoldAt(20)),
            level("Perfect", "Never makes a mistake (optimal)", Bot::Optimal),
        ]
    }

    fn sides(&self) -> u32 {
        self.rules.sides()
    }

    fn human(&self) -> Option<usize> {
        (0..self.rules.seats()).find(|&seat| self.bot(seat).is_none())
    }

    fn opening(&self) -> Game {
        Game::new(self.rules)
    }

    fn next(&self, game: &Game) -> Next {
        let view = game.view();
        match self.bot(view.seat) {
            _ if game.winner().is_some() => Next::Over,
            _ if view.turn_total == 0 => Next::Throw,
            Some(_) => Next::Computer,
            None => Next::Human(view.seat),
        }
    }

    fn computer(
        &self,
        game: &Game,
        coin: &mut dyn Roller,
        recorded: Option<Action>,
    ) -> Result<Action> {
        match (self.bot(game.view().seat), recorded) {
            // A later solver may break a tie the other way, and old records must still open.
            (Some(Bot::Optimal), Some(action)) => Ok(action),
            (Some(bot), _) => {
                Ok(bot.ready(self.rules, &self.optimal)?.choose(game.view(), coin)?)
            }
            (None, _) => bail!("it is a human's move"),
        }
    }

    fn play(
        &self,
        game: &mut Game,
        action: Option<Action>,
        dice: &mut dyn Roller,
        remarks: &mut Remarks,
    ) -> Result<Vec<Event>> {
        use game_pig::Event::{Busted, Held, Rolled, Won};
        let game_pig::View { seat, score, turn_total, .. } = game.view();
        let mut events = Vec::from_iter(
            action.is_none().then(|| Event::Turn { seat, scores: game.scores().into() }),
        );
        let event = game.play(action.unwrap_or(Action::Roll), dice)?;
        events.push(match event {
            Rolled { face } | Won { face } => {
                Event::Roll { seat, face, score, turn_total: turn_total + face, lost: 0 }
            }
            Busted { lost } => Event::Roll { seat, face: 1, score, turn_total: 0, lost },
            Held { banked } => Event::Hold { seat, score: score + banked, banked },
        });
        events.extend(
            game.winner().map(|winner| Event::GameOver { winner, scores: game.scores().into() }),
        );
        events.extend(self.remark(game, seat, event, remarks)?);
        Ok(events)
    }

    fn view(&self, game: &Game) -> Value {
        let game_pig::View { rules, seat, score, opponent_score, turn_total, .. } = game.view();
        json!({
            "seat": seat, "scores": game.scores(), "score": score, "opponent_score": opponent_score,
            "turn_total": turn_total, "goal": rules.goal(), "sides": rules.sides(),
        })
    }
}
