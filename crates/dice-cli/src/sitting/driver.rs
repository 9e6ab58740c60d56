//! The one driver, which plays every game, live or from a record.
//!
//! A caller asks what the sitting [needs](Sitting::need), gets it from whoever holds the seat, and
//! [enters](Sitting::enter) it. It gets back the faces to save and the events to tell.

use std::rc::Rc;

use anyhow::{Context, Result, bail};
use dice_core::{Scripted, Seeded};

use super::dice::{BOTS, COIN, Dealt, REMARKS, RecordingRoller};
use super::event::{Act, Entry, Event, Need};
use super::remarks::Remarks;
use super::table::Table;
use crate::adapter::{Position, Step};
use crate::analysis::luck::{Detail, History, Review};
use crate::contract::{Advice, Ending, Move, Next, Occasion, ROLL_LIMIT, Throw, endless};
use crate::players::Entrant;
use crate::record::format::Header;
use crate::solutions::Solutions;

/// What an entry led to.
pub struct Entered {
    /// All that fell, hidden ones too: for the record, never for the screen.
    pub faces: Vec<u32>,
    pub events: Vec<Event>,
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
    pub solutions: &'a Solutions,
    seed: u64,
    /// By seat, in the games before this one.
    won: Vec<u32>,
    now: Moment,
    /// The moment before each thing that a person has entered in this game.
    earlier: Vec<Moment>,
    steps: Vec<Step>,
    undos: u32,
    /// The rolls since the game began or a person last entered anything.
    unattended: u32,
    /// Whether the players have said no to another game.
    pub declined: bool,
}

impl<'a> Sitting<'a> {
    /// The sitting at the start of its first game, which has still to be [announced](Self::announce).
    pub fn new(table: &'a Table, header: &Header, solutions: &'a Solutions) -> Self {
        let seed = header.seed;
        let now = Moment {
            position: table.opening.clone(),
            pending: None,
            dice: Dealt::new(seed, header.rolls.as_deref()),
            coin: Seeded::new(seed ^ COIN),
            remarks: Remarks::new(Seeded::new(seed ^ REMARKS), table.style.manners),
            steps: 0,
        };
        Self {
            table,
            games: 1,
            solutions,
            seed,
            won: vec![0; table.seats.count()],
            now,
            earlier: Vec::new(),
            steps: Vec::new(),
            undos: 0,
            unattended: 0,
            declined: false,
        }
    }

    /// The events that open a game.
    pub fn announce(&self) -> Vec<Event> {
        [Event::Start].into_iter().chain(self.announce_real_throw()).collect()
    }

    pub fn position(&self) -> &dyn Position {
        &*self.now.position
    }

    pub fn shared_position(&self) -> Rc<dyn Position> {
        self.now.position.clone()
    }

    /// The games that each seat has won against others in this sitting.
    pub fn wins(&self) -> Vec<u32> {
        let latest = |seat| {
            let ending = self.is_over().then(|| self.ending(seat));
            u32::from(ending.is_some_and(|ending| ending.won && ending.contested))
        };
        self.won.iter().enumerate().map(|(seat, wins)| wins + latest(seat)).collect()
    }

    /// Whether a person has entered anything in this game.
    pub fn is_begun(&self) -> bool {
        !self.earlier.is_empty()
    }

    /// Where these faces would lead as the turn's last, if the game allows that.
    pub fn after_last_throw(&self, typed: &[u32]) -> Result<Option<Rc<dyn Position>>> {
        let Some(position) = self.position().before_last_throw() else { return Ok(None) };
        Ok(Some(
            position.apply(self.now.pending.as_ref(), &mut Scripted::new(typed.to_vec()))?.after,
        ))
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

    /// Why the last entry cannot be taken back, if it cannot.
    pub fn bars_undo(&self) -> Option<&'static str> {
        if self.earlier.is_empty() {
            Some("There is nothing to take back.")
        } else if !self.asks_person() || self.is_over() && !self.table.style.real_dice {
            // Only typed dice can have been mistyped.
            Some("A finished game cannot be taken back.")
        } else {
            None
        }
    }

    /// The seed, unless it would give away something hidden.
    pub fn public_seed(&self) -> Option<u64> {
        (!self.position().has_secret()).then_some(self.seed)
    }

    /// The move of a strategy or a bot. It may spend a flip of the coin.
    pub fn choose(&mut self, who: &Entrant) -> Result<Move> {
        // A replay takes a bot's move as written and draws nothing, so a bot's coin depends only on
        // how far the sitting has come.
        let so_far = (self.games << 32).wrapping_add(self.steps.len() as u64);
        let coin = match who {
            Entrant::Builtin(_) => &mut self.now.coin,
            Entrant::Bot(_) => &mut Seeded::new((self.seed ^ BOTS).wrapping_add(so_far)),
        };
        self.now.position.choose(who, coin, self.solutions)
    }

    pub fn advice(&self) -> Result<Advice> {
        self.position().full_advice(&self.table.seats, self.solutions)
    }

    /// The seat that a review is for unless another is named, if there can be one.
    pub fn reviewed_seat(&self) -> Option<usize> {
        self.table.seats.first_person().filter(|_| self.position().unsolvable().is_none())
    }

    /// Reviews the game that has just ended.
    pub fn review(&self, seat: usize, detail: Detail) -> Result<Review> {
        let history = History {
            steps: &self.steps,
            end: self.position(),
            seats: &self.table.seats,
            scale: &self.table.about().scale,
            undos: self.undos,
        };
        history.review(seat, detail, self.solutions)
    }

    /// How the game that has just ended went for `seat`.
    pub fn ending(&self, seat: usize) -> Ending {
        let ending = self.position().ending(seat, &self.table.seats);
        // Dealt dice come again after an undo, so the player may have known them.
        let foreseen = self.undos > 0 && !self.table.style.real_dice;
        Ending { feat: ending.feat.filter(|_| !foreseen), ..ending }
    }

    /// Takes one step, which must be one that the sitting needs or an undo that it allows.
    pub fn enter(&mut self, Entry { act, typed, then }: &Entry) -> Result<Entered> {
        if self.asks_person() {
            self.unattended = 0;
            if matches!(act, Act::Throw | Act::Play(_)) {
                self.earlier.push(self.now.clone());
            }
        }
        let throw = self.throw(act)?;
        let events = match act {
            Act::Throw | Act::Play(_) if typed.len() == throw.count() => {
                let mut entered = self.play(act, typed, throw.hidden, then.is_some())?;
                if let Some(then) = then {
                    entered
                        .events
                        .extend(self.play(&Act::Play(then.clone()), &[], 0, false)?.events);
                }
                return Ok(entered);
            }
            Act::Throw => bail!("the throw has {} dice", throw.count()),
            Act::Play(chosen) => {
                self.now.pending = Some(chosen.clone());
                Vec::new()
            }
            Act::Undo => {
                self.now = self.earlier.pop().context("there is nothing to take back")?;
                self.steps.truncate(self.now.steps);
                self.undos += 1;
                vec![Event::Undone]
            }
            Act::Again => {
                self.begin_game();
                self.announce()
            }
            Act::Decline => {
                self.declined = true;
                vec![Event::Declined]
            }
        };
        Ok(Entered { faces: Vec::new(), events })
    }

    fn begin_game(&mut self) {
        self.won = self.wins();
        self.games += 1;
        self.now.position = self.table.opening.clone();
        self.now.steps = 0;
        self.steps.clear();
        self.earlier.clear();
        self.undos = 0;
    }

    fn play(&mut self, act: &Act, typed: &[u32], hidden: usize, is_last: bool) -> Result<Entered> {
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
        let mut dice =
            RecordingRoller { dealt: &mut self.now.dice, typed, hidden, fallen: Vec::new() };
        let last = self.now.position.before_last_throw().filter(|_| is_last);
        let played =
            last.as_ref().unwrap_or(&self.now.position).apply(chosen.as_ref(), &mut dice)?;
        let faces = dice.fallen;
        self.unattended += faces.len() as u32;
        let before = std::mem::replace(&mut self.now.position, played.after);
        self.steps.push(Step { before, chosen, faces: faces.clone() });
        self.now.steps += 1;

        let mut events: Vec<_> =
            opening.into_iter().chain(played.events).map(Event::Game).collect();
        if let Some(occasion) = played.occasion {
            events.extend(self.remark(occasion, mover)?);
        }
        events.extend(self.announce_real_throw());
        Ok(Entered { faces, events })
    }

    /// A person must hear that it is their turn before they are asked for its dice.
    fn announce_real_throw(&self) -> Option<Event> {
        let Need::Faces(_) = self.need() else { return None };
        self.position().turn_opening().map(Event::Game)
    }

    /// A computer speaks for itself, and the first one about others, but only if a person listens.
    fn remark(&mut self, occasion: &Occasion, mover: usize) -> Result<Option<Event>> {
        let seats = &self.table.seats;
        let mut speakers = [mover].into_iter().chain(0..seats.count());
        let speaker = speakers.find(|&seat| seats.players[seat].builtin().is_some());
        let (Some(seat), Some(_)) = (speaker, seats.first_person()) else { return Ok(None) };
        let lines = if seat == mover { &occasion.about_itself } else { &occasion.about_others };
        Ok(self.now.remarks.pick(lines)?.map(|text| Event::Remark { seat, text }))
    }
}
