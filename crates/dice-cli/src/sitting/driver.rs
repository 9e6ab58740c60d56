//! The one loop that plays every game, live or from a record.

use std::ops::ControlFlow;

use anyhow::Result;
use dice_core::Seeded;

use super::dice::{COIN, Dice, REMARKS};
use crate::analysis::luck::{Review, Step, review};
use crate::game::{Advice, Again, Game, Move, Next, ROLL_LIMIT, Remarks, endless};
use crate::record::format::Header;

#[derive(Clone, Copy)]
pub enum Question {
    Move,
    Again,
}

/// Why the driver stopped.
#[derive(Clone, Copy, PartialEq)]
pub enum End {
    Finished,
    Quit,
    /// The answers or the record ran out.
    Input,
}

/// Everything that happens in a sitting, in order.
pub enum Event<'a, G: Game> {
    Start,
    Prompt(Question),
    /// An answer to show after its prompt, where no terminal has shown it.
    Echo(&'a str),
    Refused(&'a str),
    Help,
    Hint(&'a Advice<G::Action>),
    /// The tutor's warning about a move.
    Costly {
        played: G::Action,
        best: G::Action,
        cost: f64,
    },
    /// A move and all its faces, hidden ones too: for the record, never for the screen.
    Moved(Move<G::Action>, &'a [u32]),
    Game(&'a G::Event),
    Over,
    Goodbye(End),
}

pub type Sink<'a, G> = &'a mut dyn FnMut(&Sitting<G>, &Event<G>) -> Result<()>;

/// Where moves come from.
pub trait Source<G: Game> {
    /// The move that `sitting.next()` calls for. When the game is over, that is "play again?".
    fn next(
        &mut self,
        sitting: &mut Sitting<G>,
        sink: Sink<G>,
    ) -> Result<ControlFlow<End, Move<G::Action>>>;

    /// Checks the faces that fell in that move.
    fn confirm(&mut self, _faces: &[u32]) -> Result<()> {
        Ok(())
    }
}

pub struct Sitting<'g, G: Game> {
    pub game: &'g G,
    pub state: G::State,
    /// The games begun so far.
    pub games: u64,
    seed: u64,
    dice: Dice,
    coin: Seeded,
    remarks: Remarks,
    /// The current game, for its review.
    steps: Vec<Step<G>>,
    /// The rolls since the game began or a human last moved.
    unattended: u32,
    declined: bool,
}

impl<'g, G: Game> Sitting<'g, G> {
    pub fn new(game: &'g G, header: &Header) -> Self {
        Self {
            game,
            state: game.opening(),
            games: 0,
            seed: header.seed,
            dice: Dice::new(header.seed, header.rolls.clone()),
            coin: Seeded::new(header.seed ^ COIN),
            remarks: Remarks::new(Seeded::new(header.seed ^ REMARKS)),
            steps: Vec::new(),
            unattended: 0,
            declined: false,
        }
    }

    pub fn next(&self) -> Next {
        self.game.next(&self.state)
    }

    pub fn finished(&self) -> bool {
        self.next() == Next::Over && (self.declined || !G::REMATCH || self.game.human().is_none())
    }

    /// The seed, unless it would give away something hidden.
    pub fn public_seed(&self) -> Option<u64> {
        (!self.game.has_secret(&self.state)).then_some(self.seed)
    }

    pub fn computer(&mut self, recorded: Option<G::Action>) -> Result<G::Action> {
        self.game.computer(&self.state, &mut self.coin, recorded)
    }

    pub fn reviewable(&self) -> bool {
        self.game.human().is_some() && self.game.advisable().is_ok()
    }

    /// Reviews the game that has just ended.
    pub fn review(&self) -> Result<Review<G>> {
        review(self.game, &self.steps, &self.state)
    }

    /// Plays until the sitting is finished or `source` stops. Another call goes on from there.
    pub fn drive(&mut self, source: &mut impl Source<G>, sink: Sink<G>) -> Result<End> {
        if self.games == 0 {
            self.start(sink)?;
        }
        while !self.finished() {
            let chosen = match source.next(self, sink)? {
                ControlFlow::Continue(chosen) => chosen,
                ControlFlow::Break(end) => return Ok(end),
            };
            self.dice.fallen.clear();
            let events = match chosen {
                Move::Throw => self.play(None)?,
                Move::Play(action) => self.play(Some(action))?,
                Move::Again(_) => Vec::new(),
            };
            source.confirm(&self.dice.fallen)?;
            // The move is saved before anyone sees it.
            sink(self, &Event::Moved(chosen, &self.dice.fallen))?;
            events.iter().try_for_each(|event| sink(self, &Event::Game(event)))?;
            match chosen {
                Move::Again(Again::Yes) => self.start(sink)?,
                Move::Again(Again::No) => self.declined = true,
                _ if self.next() == Next::Over => sink(self, &Event::Over)?,
                _ => {}
            }
        }
        Ok(End::Finished)
    }

    fn start(&mut self, sink: Sink<G>) -> Result<()> {
        self.games += 1;
        self.state = self.game.opening();
        self.steps.clear();
        self.unattended = 0;
        sink(self, &Event::Start)
    }

    fn play(&mut self, action: Option<G::Action>) -> Result<Vec<G::Event>> {
        if let Next::Human(_) = self.next() {
            self.unattended = 0;
        } else if self.unattended >= ROLL_LIMIT {
            return Err(endless());
        }
        self.steps.push((self.state, action));
        let events = self.game.play(&mut self.state, action, &mut self.dice, &mut self.remarks)?;
        self.unattended += self.dice.fallen.len() as u32;
        Ok(events)
    }
}
