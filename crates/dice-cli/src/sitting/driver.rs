//! The one driver, which plays every game, live or from a record.
//!
//! A caller asks what the sitting [needs](Sitting::need), gets it from whoever holds the seat, and
//! [enters](Sitting::enter) it. What follows is told to an [`Audience`].

use std::rc::Rc;

use anyhow::{Context, Result, bail};
use dice_core::Seeded;

use super::dice::{BOTS, COIN, Dealt, Falling, REMARKS};
use super::event::{Act, Entry, Event, Need, Remark};
use super::table::Table;
use crate::analysis::luck::{History, Review};
use crate::contract::{
    Advice, Ending, Move, Next, Occasion, Position, ROLL_LIMIT, Remarks, Solutions, Step, Stock,
    Throw, endless,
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

/// All that an undo puts back.
#[derive(Clone)]
struct Moment {
    position: Rc<dyn Position>,
    /// A move that waits for its real dice.
    pending: Option<Move>,
    dice: Dealt,
    coin: Seeded,
    remarks: Remarks,
    /// The steps of the game so far.
    steps: usize,
}

pub struct Sitting<'a> {
    pub table: &'a Table,
    /// The games begun so far.
    pub games: u64,
    solutions: &'a Solutions,
    seed: u64,
    now: Moment,
    /// The moment before each thing that a person has entered in this game.
    earlier: Vec<Moment>,
    steps: Vec<Step>,
    undos: u32,
    /// The rolls since the game began or a person last entered anything.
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
        let seed = header.seed;
        let now = Moment {
            position: table.opening.clone(),
            pending: None,
            dice: Dealt::new(seed, header.rolls.as_deref()),
            coin: Seeded::new(seed ^ COIN),
            remarks: Remarks::new(Seeded::new(seed ^ REMARKS), table.style.manners),
            steps: 0,
        };
        let mut sitting = Self {
            table,
            games: 0,
            solutions,
            seed,
            now,
            earlier: Vec::new(),
            steps: Vec::new(),
            undos: 0,
            unattended: 0,
            declined: false,
        };
        sitting.begin_game(audience)?;
        Ok(sitting)
    }

    pub fn position(&self) -> &dyn Position {
        &*self.now.position
    }

    /// The current game so far.
    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    pub fn need(&self) -> Need {
        let asks_again = self.table.about().rematch && self.table.seats.first_person().is_some();
        match self.position().next() {
            Next::Throw(seat) if self.throws_own(seat) => Need::Faces(seat),
            Next::Throw(_) => Need::Throw,
            Next::Choice(seat) if self.now.pending.is_some() => Need::Faces(seat),
            Next::Choice(seat) => Need::Move(seat),
            Next::Over if asks_again && !self.declined => Need::Again,
            Next::Over => Need::Nothing,
        }
    }

    /// Whether what it needs must come from a person.
    pub fn asks_person(&self) -> bool {
        match self.need() {
            Need::Faces(_) | Need::Again => true,
            Need::Move(seat) => self.table.seats.players[seat].is_person(),
            Need::Throw | Need::Nothing => false,
        }
    }

    pub fn throws_own(&self, seat: usize) -> bool {
        self.table.style.real_dice && self.table.seats.players[seat].is_person()
    }

    /// The dice that `act` would have a person throw and type in.
    pub fn throw(&self, act: &Act) -> Result<Throw> {
        match (self.need(), act) {
            (Need::Faces(_), Act::Throw) => self.position().throw(self.now.pending.as_ref()),
            (Need::Move(seat), Act::Play(chosen)) if self.throws_own(seat) => {
                self.position().throw(Some(chosen))
            }
            _ => Ok(Throw::default()),
        }
    }

    /// Whether the latest game has ended.
    pub fn is_over(&self) -> bool {
        self.position().next() == Next::Over
    }

    /// A finished game stands, unless its dice were typed and so may have been mistyped.
    pub fn can_undo(&self) -> bool {
        self.asks_person()
            && !self.earlier.is_empty()
            && (!self.is_over() || self.table.style.real_dice)
    }

    /// The seed, unless it would give away something hidden.
    pub fn public_seed(&self) -> Option<u64> {
        (!self.position().has_secret()).then_some(self.seed)
    }

    /// The move of a stock strategy. It may spend a flip of the coin.
    pub fn choose(&mut self, stock: Stock) -> Result<Move> {
        self.now.position.choose(stock, &mut self.now.coin, self.solutions)
    }

    /// Chance for a bot that leaves this move to it. A replay takes the move as written and draws
    /// nothing, so this depends only on how far the sitting has come.
    pub fn bot_coin(&self) -> Seeded {
        Seeded::new(
            (self.seed ^ BOTS).wrapping_add(self.games << 32).wrapping_add(self.steps.len() as u64),
        )
    }

    pub fn advice(&self) -> Result<Advice> {
        self.position().advice(&self.table.seats, self.solutions)
    }

    /// The seat that a review is for unless another is named, if there can be one.
    pub fn reviewed_seat(&self) -> Option<usize> {
        self.table.seats.first_person().filter(|_| self.position().advisable().is_ok())
    }

    /// Reviews the game that has just ended.
    pub fn review(&self, seat: usize) -> Result<Review> {
        let history = History {
            steps: &self.steps,
            end: self.position(),
            seats: &self.table.seats,
            scale: &self.table.about().scale,
            undos: self.undos,
        };
        history.review(seat, self.solutions)
    }

    /// How the game that has just ended went for `seat`.
    pub fn ending(&self, seat: usize) -> Ending {
        let ending = self.position().ending(seat, &self.table.seats);
        // Dealt dice come again after an undo, so the player may have known them.
        let foreseen = self.undos > 0 && !self.table.style.real_dice;
        Ending { feat: ending.feat.filter(|_| !foreseen), ..ending }
    }

    /// Takes one step, which must be one that the sitting needs or an undo that it allows.
    pub fn enter(
        &mut self,
        Entry { act, typed }: Entry,
        audience: &mut dyn Audience,
    ) -> Result<()> {
        if self.asks_person() {
            self.unattended = 0;
            if matches!(act, Act::Throw | Act::Play(_)) {
                self.earlier.push(self.now.clone());
            }
        }
        let throw = self.throw(&act)?;
        if matches!(act, Act::Throw | Act::Play(_)) && typed.len() == throw.count() {
            return self.play(&act, &typed, throw.hidden, audience);
        }
        if let Act::Play(chosen) = &act {
            self.now.pending = Some(chosen.clone());
        }
        audience.tell(self, Event::Entered(&act, &[]))?;
        match act {
            Act::Throw => bail!("the throw has {} dice", throw.count()),
            Act::Play(_) => {}
            Act::Undo => self.undo(audience)?,
            Act::Again => self.begin_game(audience)?,
            Act::Decline => self.declined = true,
        }
        Ok(())
    }

    fn begin_game(&mut self, audience: &mut dyn Audience) -> Result<()> {
        self.games += 1;
        self.now.position = self.table.opening.clone();
        self.now.steps = 0;
        self.steps.clear();
        self.earlier.clear();
        self.undos = 0;
        audience.tell(self, Event::Start)?;
        self.announce_real_throw(audience)
    }

    fn undo(&mut self, audience: &mut dyn Audience) -> Result<()> {
        let reopened = self.is_over();
        self.now = self.earlier.pop().context("there is nothing to take back")?;
        self.steps.truncate(self.now.steps);
        self.undos += 1;
        audience.tell(self, Event::Undone { reopened })
    }

    fn play(
        &mut self,
        act: &Act,
        typed: &[u32],
        hidden: usize,
        audience: &mut dyn Audience,
    ) -> Result<()> {
        let mover = self.position().next().seat().context("the game is over")?;
        if self.unattended >= ROLL_LIMIT {
            return Err(endless());
        }
        let opening =
            if self.need() == Need::Throw { self.position().turn_opening() } else { None };
        let chosen = match act {
            Act::Play(chosen) => Some(chosen.clone()),
            _ => self.now.pending.take(),
        };
        let mut dice = Falling { dealt: &mut self.now.dice, typed, hidden, fallen: Vec::new() };
        let played = self.now.position.apply(chosen.as_ref(), &mut dice)?;
        let faces = dice.fallen;
        self.unattended += faces.len() as u32;
        let before = std::mem::replace(&mut self.now.position, played.after);
        self.steps.push(Step { before, chosen, faces: faces.clone() });
        self.now.steps += 1;
        let remark =
            played.occasion.map(|occasion| self.remark(occasion, mover)).transpose()?.flatten();

        // The move is saved before anyone sees it.
        audience.tell(self, Event::Entered(act, &faces))?;
        for event in opening.iter().chain(&played.events) {
            audience.tell(self, Event::Game(&**event))?;
        }
        if let Some(remark) = &remark {
            audience.tell(self, Event::Game(remark))?;
        }
        if self.is_over() {
            audience.tell(self, Event::Over)
        } else {
            self.announce_real_throw(audience)
        }
    }

    /// A person must hear that it is their turn before they are asked for its dice.
    fn announce_real_throw(&self, audience: &mut dyn Audience) -> Result<()> {
        let opening = matches!(self.need(), Need::Faces(_)).then(|| self.position().turn_opening());
        opening.flatten().map_or(Ok(()), |event| audience.tell(self, Event::Game(&*event)))
    }

    /// A computer speaks for itself, and the first one about others, but only if a person listens.
    fn remark(&mut self, occasion: &Occasion, mover: usize) -> Result<Option<Remark>> {
        let seats = &self.table.seats;
        let mut speakers = [mover].into_iter().chain(0..seats.count());
        let speaker = speakers.find(|&seat| seats.players[seat].stock().is_some());
        let (Some(seat), Some(_)) = (speaker, seats.first_person()) else { return Ok(None) };
        let lines = if seat == mover { &occasion.about_itself } else { &occasion.about_others };
        Ok(self.now.remarks.pick(lines)?.map(|text| Remark { seat, text }))
    }
}
