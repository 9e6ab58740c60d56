//! The one driver, which plays every game, live or from a record.
//!
//! A caller asks what the sitting [needs](Sitting::need), gets it from whoever holds the seat, and
//! [enters](Sitting::enter) it. What follows is told to an [`Audience`].

use std::rc::Rc;

use anyhow::Result;
use dice_core::Seeded;

use super::dice::{COIN, Dice, REMARKS};
use super::event::{Act, Event, Need, Remark};
use super::table::Table;
use crate::analysis::luck::{History, Review, Step};
use crate::contract::{
    Advice, Happening, Move, Next, Occasion, Position, ROLL_LIMIT, Remarks, Solutions, Stock,
    endless,
};
use crate::record::format::Header;

pub trait Audience {
    fn tell(&mut self, sitting: &Sitting, event: Event) -> Result<()>;
}

impl<F: FnMut(&Sitting, Event) -> Result<()>> Audience for F {
    fn tell(&mut self, sitting: &Sitting, event: Event) -> Result<()> {
        self(sitting, event)
    }
}

pub struct Sitting<'a> {
    pub table: &'a Table,
    pub position: Rc<dyn Position>,
    /// The games begun so far.
    pub games: u64,
    solutions: &'a Solutions,
    seed: u64,
    dice: Dice,
    coin: Seeded,
    remarks: Remarks,
    /// The current game, for its review.
    steps: Vec<Step>,
    /// The rolls since the game began or a person last moved.
    unattended: u32,
    declined: bool,
}

impl<'a> Sitting<'a> {
    /// Begins the first game.
    pub fn start(
        table: &'a Table,
        header: &Header,
        solutions: &'a Solutions,
        audience: &mut dyn Audience,
    ) -> Result<Self> {
        let sitting = Self {
            table,
            position: table.opening.clone(),
            games: 1,
            solutions,
            seed: header.seed,
            dice: Dice::new(header.seed, header.rolls.clone()),
            coin: Seeded::new(header.seed ^ COIN),
            remarks: Remarks::new(Seeded::new(header.seed ^ REMARKS), table.manners),
            steps: Vec::new(),
            unattended: 0,
            declined: false,
        };
        audience.tell(&sitting, Event::Start)?;
        Ok(sitting)
    }

    pub fn need(&self) -> Need {
        let asks_again = self.table.about().rematch && self.table.seats.first_person().is_some();
        match self.position.next() {
            Next::Throw(_) => Need::Throw,
            Next::Choice(seat) => Need::Move(seat),
            Next::Over if asks_again && !self.declined => Need::Again,
            Next::Over => Need::Nothing,
        }
    }

    /// Whether the latest game has ended.
    pub fn is_over(&self) -> bool {
        self.position.next() == Next::Over
    }

    /// The seed, unless it would give away something hidden.
    pub fn public_seed(&self) -> Option<u64> {
        (!self.position.has_secret()).then_some(self.seed)
    }

    /// The move of a stock strategy. It may spend a flip of the coin.
    pub fn choose(&mut self, stock: Stock) -> Result<Move> {
        self.position.choose(stock, &mut self.coin, self.solutions)
    }

    pub fn advice(&self) -> Result<Advice> {
        self.position.advice(&self.table.seats, self.solutions)
    }

    /// The seat that a review is for, if there can be one.
    pub fn reviewed_seat(&self) -> Option<usize> {
        self.table.seats.first_person().filter(|_| self.position.advisable().is_ok())
    }

    /// Reviews the game that has just ended.
    pub fn review(&self, seat: usize) -> Result<Review> {
        let history = History {
            steps: &self.steps,
            end: &*self.position,
            seats: &self.table.seats,
            scale: &self.table.about().scale,
        };
        history.review(seat, self.solutions)
    }

    /// Takes one step, which must be one that the sitting needs.
    pub fn enter(&mut self, act: Act, audience: &mut dyn Audience) -> Result<()> {
        self.dice.fallen.clear();
        let events = match &act {
            Act::Throw => self.play(None)?,
            Act::Play(chosen) => self.play(Some(chosen))?,
            Act::Again | Act::Decline => Vec::new(),
        };
        // The move is saved before anyone sees it.
        audience.tell(self, Event::Entered(&act, &self.dice.fallen))?;
        events.iter().try_for_each(|event| audience.tell(self, Event::Game(&**event)))?;
        match act {
            Act::Again => {
                self.games += 1;
                self.position = self.table.opening.clone();
                self.steps.clear();
                self.unattended = 0;
                audience.tell(self, Event::Start)?;
            }
            Act::Decline => self.declined = true,
            _ if self.is_over() => audience.tell(self, Event::Over)?,
            _ => {}
        }
        Ok(())
    }

    fn play(&mut self, chosen: Option<&Move>) -> Result<Vec<Box<dyn Happening>>> {
        let (Next::Throw(mover) | Next::Choice(mover)) = self.position.next() else {
            return Ok(Vec::new());
        };
        if chosen.is_some() && self.table.seats.players[mover].is_person() {
            self.unattended = 0;
        } else if self.unattended >= ROLL_LIMIT {
            return Err(endless());
        }
        let mut played = self.position.apply(chosen, &mut self.dice)?;
        let before = std::mem::replace(&mut self.position, played.after);
        self.steps.push(Step { before, chosen: chosen.cloned() });
        self.unattended += self.dice.fallen.len() as u32;
        if let Some(occasion) = played.occasion
            && let Some(remark) = self.remark(occasion, mover)?
        {
            played.events.push(Box::new(remark));
        }
        Ok(played.events)
    }

    /// A computer speaks for itself, and the first one about others, but only if a person listens.
    fn remark(&mut self, occasion: &Occasion, mover: usize) -> Result<Option<Remark>> {
        let seats = &self.table.seats;
        let mut speakers = [mover].into_iter().chain(0..seats.count());
        let speaker = speakers.find(|&seat| seats.players[seat].stock().is_some());
        let (Some(seat), Some(_)) = (speaker, seats.first_person()) else { return Ok(None) };
        let lines = if seat == mover { &occasion.about_itself } else { &occasion.about_others };
        Ok(self.remarks.pick(lines)?.map(|text| Remark { seat, text }))
    }
}
