//! The one driver, which plays every game, live or from a record.
//!
//! A caller asks what the sitting [needs](Sitting::need), gets it from whoever holds the seat, and
//! [enters](Sitting::enter) it. The caller gets back the faces to save and the events to show.

mod help;
mod pad;

use std::rc::Rc;

use anyhow::{Context, Result, bail};
use dice_core::Seeded;
use dice_core::console::Occasion;
use dice_core::console::Remarks;

use super::dice::{BOTS, DealtDice, RecordingRoller};
use super::event::{Event, Help, InputNeeded, SittingAction, SittingInput, UndoLabel};
use super::record::format::RecordHeader;
use super::table::TableSetup;
use super::turns::Turn;
use crate::contract::{
    Advice, AnyStep, BuiltinStrategy, Move, NextStep, Position, ROLL_LIMIT, SeatResult, Solutions,
    StepHelp, StepKind, Throw, endless,
};
pub use help::HelpLevel;
use help::{HelpLevels, PendingHelp};

/// What a [`SittingInput`] led to.
pub struct InputResult {
    /// All the faces that fell, hidden ones too: for the record, never for the screen.
    pub faces: Vec<u32>,
    pub events: Vec<Event>,
}

/// How many games each player has won against others.
#[derive(Clone)]
pub struct Wins {
    pub by_seat: Vec<u32>,
    /// The computer's wins in twenty-one, where it has no seat.
    pub by_computer: u32,
}

/// The state that an undo restores. The list of steps is restored separately.
#[derive(Clone)]
struct Snapshot {
    position: Rc<dyn Position>,
    /// A move that has been chosen, but whose real dice have still to be typed.
    pending: Option<Move>,
    help: PendingHelp,
    dice: DealtDice,
    coin: Seeded,
    remarks: Remarks,
    /// The earlier turn that is being corrected.
    fixing: Option<Turn>,
    /// The seats of the people who have left the table. They sit out the later games too.
    leavers: Vec<usize>,
}

/// How to take back one thing that a person entered.
#[derive(Clone)]
struct Undo {
    label: UndoLabel,
    snapshot: Snapshot,
    /// How many of the game's steps the input left alone. `replaced` has the later ones that it
    /// replaced.
    kept: usize,
    replaced: Vec<AnyStep>,
}

/// A game and its rematches, in progress. It says what input it [needs](Self::need),
/// [takes](Self::enter) that input, and returns the events to show.
#[derive(Clone)]
pub struct Sitting<'a> {
    pub table: &'a TableSetup,
    /// The games begun so far.
    pub games: u64,
    pub solutions: &'a Solutions,
    seed: u64,
    /// Whether to hide the seed, which would give away dice still to come: `dice` picked it, and
    /// the sitting is saved.
    pub seed_is_secret: bool,
    /// Whether `dice` picked the seed for this run, so that the players have not seen it.
    pub seed_is_new: bool,
    /// Whether a finished game can be followed by another.
    goes_on: bool,
    /// The wins in the games before this one.
    earlier: Wins,
    now: Snapshot,
    /// An [`Undo`] for each thing that a person has entered in this game.
    undo_stack: Vec<Undo>,
    steps: Vec<AnyStep>,
    undos: u32,
    /// Whether a throw of the program's dice has been undone in this game. The same faces come
    /// again, so the players know them in advance.
    has_undone_dice: bool,
    help_levels: HelpLevels,
    /// How many dice have been thrown since a person last entered anything.
    unattended: u32,
    /// Whether the players have said no to another game.
    pub declined: bool,
}

impl<'a> Sitting<'a> {
    /// The sitting at the start of its first game, which has still to be
    /// [announced](Self::announce).
    pub fn new(table: &'a TableSetup, header: &RecordHeader, solutions: &'a Solutions) -> Self {
        let seed = header.seed;
        let now = Snapshot {
            position: table.opening.clone(),
            pending: None,
            help: PendingHelp::default(),
            dice: DealtDice::new(seed, header.rolls.as_deref()),
            coin: Seeded::coin(seed),
            remarks: Remarks::new(seed, table.style.manners),
            fixing: None,
            leavers: Vec::new(),
        };
        Self {
            table,
            games: 1,
            solutions,
            seed,
            seed_is_secret: true,
            seed_is_new: false,
            goes_on: header.always_goes_on() || table.asks_again(),
            earlier: Wins { by_seat: vec![0; table.seats.count()], by_computer: 0 },
            now,
            undo_stack: Vec::new(),
            steps: Vec::new(),
            undos: 0,
            has_undone_dice: false,
            help_levels: HelpLevels::default(),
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

    /// The wins so far in this sitting, including the current game if it is over.
    pub fn wins(&self) -> Wins {
        let mut wins = self.earlier.clone();
        for seat in (0..self.table.seats.count()).filter(|_| self.is_over()) {
            let seat_result = self.seat_result(seat);
            wins.by_seat[seat] += u32::from(seat_result.won);
            wins.by_computer += u32::from(seat_result.lost && self.table.seats.count() == 1);
        }
        wins
    }

    /// Whether a person has entered anything in this game.
    pub fn is_begun(&self) -> bool {
        !self.undo_stack.is_empty()
    }

    /// The moves and throws of the current game so far.
    pub fn steps(&self) -> &[AnyStep] {
        &self.steps
    }

    pub fn need(&self) -> InputNeeded {
        if let Some(turn) = self.fixing() {
            return InputNeeded::Faces(turn.seat);
        }
        match self.position().next() {
            NextStep::Throw(seat) if self.throws_own(seat) => InputNeeded::Faces(seat),
            NextStep::Throw(_) => InputNeeded::Throw,
            NextStep::Choice(seat) if self.now.pending.is_some() => InputNeeded::Faces(seat),
            NextStep::Choice(seat) => InputNeeded::Move(seat),
            NextStep::Over if self.goes_on && !self.declined => InputNeeded::Again,
            NextStep::Over => InputNeeded::Nothing,
        }
    }

    /// Whether the next input must come from a person.
    pub fn asks_person(&self) -> bool {
        match self.need() {
            InputNeeded::Faces(_) | InputNeeded::Again => true,
            InputNeeded::Move(seat) => self.table.seats.players[seat].is_person(),
            InputNeeded::Throw | InputNeeded::Nothing => false,
        }
    }

    /// Whether `seat` is a person who throws real dice.
    pub fn throws_own(&self, seat: usize) -> bool {
        self.table.style.real_dice && self.table.seats.players[seat].is_person()
    }

    /// The dice that `action` would have a person throw and type in.
    pub fn throw(&self, action: &SittingAction) -> Result<Throw> {
        match (self.need(), action) {
            (InputNeeded::Faces(_) | InputNeeded::Move(_), SittingAction::Throw)
                if self.starts_turn_again(action) =>
            {
                self.turn_start().throw(None)
            }
            (InputNeeded::Faces(_), SittingAction::Throw) => {
                self.position().throw(self.now.pending.as_ref())
            }
            (InputNeeded::Move(seat), SittingAction::Play(chosen)) if self.throws_own(seat) => {
                self.position().throw(Some(chosen))
            }
            _ => Ok(Throw::default()),
        }
    }

    /// Whether the latest game has ended.
    pub fn is_over(&self) -> bool {
        self.position().next() == NextStep::Over
    }

    /// Why the last input cannot be undone, if it cannot.
    pub fn why_no_undo(&self) -> Option<&'static str> {
        // Only typed dice can have been mistyped, and twenty-one has by now shown its hidden ones.
        let was_leave =
            matches!(self.undo_stack.last(), Some(Undo { label: UndoLabel::Left { .. }, .. }));
        let can_reopen = was_leave || self.table.style.real_dice && self.table.asks_again();
        if self.undo_stack.is_empty() {
            Some("There is nothing to take back.")
        } else if !self.asks_person() || self.is_over() && !can_reopen {
            Some("A finished game cannot be taken back.")
        } else {
            None
        }
    }

    /// The seed, unless it would give away dice that are hidden or still to come.
    pub fn public_seed(&self) -> Option<u64> {
        let can_go_on = self.need() != InputNeeded::Nothing;
        let tells = self.seed_is_secret && can_go_on || self.position().has_secret();
        (!tells).then_some(self.seed)
    }

    /// The move of a built-in strategy. It may spend a flip of the coin.
    pub fn choose(&mut self, who: BuiltinStrategy) -> Result<Move> {
        self.now.position.choose(who, &mut self.now.coin, self.solutions)
    }

    /// The coin to flip for a bot that answers this move with a probability.
    pub fn bots_coin(&self) -> Seeded {
        // A replay does not ask a bot, so it cannot advance a bot's coin. That coin is therefore
        // seeded from the numbers of the game and the step. A resumed sitting then gets the same
        // flips.
        let so_far = (self.games << 32).wrapping_add(self.steps.len() as u64);
        Seeded::new((self.seed ^ BOTS).wrapping_add(so_far))
    }

    pub fn advice(&self) -> Result<Advice> {
        self.position().advice(&self.table.seats, self.solutions)
    }

    /// The seat that a review is for unless another is named, if there can be one.
    pub fn reviewed_seat(&self) -> Option<usize> {
        self.finishers().next().filter(|_| self.position().unsolvable().is_none())
    }

    /// The seats of the people who have not left this game unfinished.
    pub fn finishers(&self) -> impl Iterator<Item = usize> {
        self.table.seats.people().filter(|&seat| !self.has_left(seat))
    }

    /// Whether `seat` has left this game with boxes still open.
    pub fn has_left(&self, seat: usize) -> bool {
        self.position().leavers().contains(&seat)
    }

    /// How many undos there have been in this game.
    pub fn undos(&self) -> u32 {
        self.undos
    }

    /// How the game that has just ended went for `seat`.
    pub fn seat_result(&self, seat: usize) -> SeatResult {
        self.position().seat_result(seat, &self.table.seats)
    }

    /// Whether the players may have known some of this game's dice before they fell.
    pub fn is_practice(&self) -> bool {
        self.has_undone_dice || matches!(self.now.dice, DealtDice::Scripted { .. })
    }

    /// The most help that `seat` has had in this game.
    pub fn help_level(&self, seat: usize) -> HelpLevel {
        self.help_levels.of(seat)
    }

    /// The help so far with the choice that is still to be made at `position`.
    pub fn help_at(&self, position: &dyn Position) -> StepHelp {
        self.now.help.at(position)
    }

    /// The position after the `typed` faces, taken as the turn's last throw. With no faces, it is
    /// the current position.
    pub fn position_after(&self, typed: &[u32]) -> Result<Rc<dyn Position>> {
        if typed.is_empty() { Ok(self.shared_position()) } else { self.after_last_throw(typed) }
    }

    /// Applies one input. It must be one that the sitting needs, or an undo or a correction that
    /// the sitting allows.
    pub fn enter(&mut self, input: &SittingInput) -> Result<InputResult> {
        let SittingInput { action, typed, box_after } = input;
        if self.asks_person() {
            self.unattended = 0;
            // A fix and its answer are taken back together.
            if let Some(label) = self.label(input).filter(|_| self.fixing().is_none()) {
                let snapshot = self.now.clone();
                self.undo_stack.push(Undo {
                    label,
                    snapshot,
                    kept: self.steps.len(),
                    replaced: Vec::new(),
                });
            }
        }
        let throw = self.throw(action)?;
        let events = match action {
            SittingAction::Write(..) => self.enter_turn(input)?,
            SittingAction::Play(_) if self.fixing().is_some() => self.enter_turn(input)?,
            SittingAction::Throw if box_after.is_some() => {
                return Ok(InputResult { faces: typed.clone(), events: self.enter_turn(input)? });
            }
            SittingAction::Throw | SittingAction::Play(_) if typed.len() == throw.count() => {
                return self.play(action, typed, throw.hidden);
            }
            SittingAction::Throw => bail!("the throw has {} dice", throw.count()),
            SittingAction::Play(chosen) => {
                self.now.pending = Some(chosen.clone());
                Vec::new()
            }
            SittingAction::Fix(seat, filled) => self.begin_fix(*seat, filled)?,
            SittingAction::Leave(seat) => self.leave(*seat)?,
            SittingAction::Helped(help) => {
                self.note_help(help, typed)?;
                return Ok(InputResult { faces: typed.clone(), events: Vec::new() });
            }
            SittingAction::Undo => {
                let undo = self.undo_stack.pop().context("there is nothing to take back")?;
                self.now = undo.snapshot;
                // Taking back a fix puts the earlier result back.
                let result = self.position().game_over().filter(|_| !undo.replaced.is_empty());
                // Taking back a fix puts the later steps back as they were.
                let is_dealt = |step: &AnyStep| {
                    !step.faces.is_empty() && step.seat().is_some_and(|seat| !self.throws_own(seat))
                };
                self.has_undone_dice |= !matches!(undo.label, UndoLabel::Fixed { .. })
                    && self.steps[undo.kept..].iter().any(is_dealt);
                self.steps.splice(undo.kept.., undo.replaced);
                self.undos += 1;
                [Event::Undone(undo.label)].into_iter().chain(result.map(Event::Game)).collect()
            }
            SittingAction::Again => {
                self.begin_game()?;
                self.announce()
            }
            SittingAction::Decline => {
                self.declined = true;
                vec![Event::Declined]
            }
        };
        Ok(InputResult { faces: Vec::new(), events })
    }

    fn note_help(&mut self, help: &Help, typed: &[u32]) -> Result<()> {
        let position = self.position_after(typed)?;
        let stopped = if let Help::Warning(stopped) = help { stopped.clone() } else { None };
        self.now.help.note(&*position, stopped);
        // A hint gives nothing away about a choice that the tutor has already stopped.
        let is_known = self.help_at(&*position).stopped.is_some();
        let level = if is_known { HelpLevel::Tutored } else { HelpLevel::Hinted };
        self.help_levels.raise(position.next().seat().context("the game is over")?, level);
        Ok(())
    }

    /// What an undo would say of `input`, if it is something that can be taken back.
    fn label(&self, SittingInput { action, typed, box_after }: &SittingInput) -> Option<UndoLabel> {
        match action.clone() {
            SittingAction::Fix(seat, filled) => return Some(UndoLabel::Fixed { seat, filled }),
            SittingAction::Leave(seat) => return Some(UndoLabel::Left { seat }),
            _ => {}
        }
        let seat = self.position().next().seat()?;
        Some(match (action.clone(), box_after.clone()) {
            (SittingAction::Write(filled, written), _) => {
                UndoLabel::Filled { seat, filled, points: written.points }
            }
            (SittingAction::Throw, Some(filled)) => {
                let points = self.after_last_throw(typed).ok()?.points(&filled)?;
                UndoLabel::Filled { seat, filled, points }
            }
            (SittingAction::Throw | SittingAction::Play(_), _) if !typed.is_empty() => {
                UndoLabel::Threw { seat, faces: typed.clone() }
            }
            (SittingAction::Play(chosen), _) => match self.position().points(&chosen) {
                Some(points) => UndoLabel::Filled { seat, filled: chosen, points },
                None => UndoLabel::Played { seat, chosen },
            },
            _ => return None,
        })
    }

    fn begin_game(&mut self) -> Result<()> {
        self.earlier = self.wins();
        self.games += 1;
        self.now.position = self.table.opening.without(&self.now.leavers)?;
        self.steps.clear();
        self.undo_stack.clear();
        self.undos = 0;
        self.has_undone_dice = false;
        self.help_levels = HelpLevels::default();
        Ok(())
    }

    fn play(
        &mut self,
        action: &SittingAction,
        typed: &[u32],
        hidden: usize,
    ) -> Result<InputResult> {
        let mover = self.position().next().seat().context("the game is over")?;
        if self.unattended >= ROLL_LIMIT {
            return Err(endless());
        }
        let opening =
            if self.need() == InputNeeded::Throw { self.position().turn_opening() } else { None };
        let chosen = match action {
            SittingAction::Play(chosen) => Some(chosen.clone()),
            _ => self.now.pending.take(),
        };
        let mut dice =
            RecordingRoller { dealt: &mut self.now.dice, typed, hidden, fallen: Vec::new() };
        let played = self.now.position.apply(chosen.as_ref(), &mut dice)?;
        let faces = dice.fallen;
        self.unattended += faces.len() as u32;
        let before = std::mem::replace(&mut self.now.position, played.after);
        let help =
            if chosen.is_some() { self.now.help.take(&*before) } else { StepHelp::default() };
        if !matches!(self.position().next(), NextStep::Choice(_)) {
            self.now.help = PendingHelp::default();
        }
        self.steps.push(AnyStep {
            before,
            chosen,
            faces: faces.clone(),
            kind: StepKind::Ordinary,
            help,
        });

        let mut events: Vec<_> =
            opening.into_iter().chain(played.events).map(Event::Game).collect();
        if let Some(occasion) = played.occasion {
            events.extend(self.remark(occasion, mover));
        }
        events.extend(self.announce_real_throw());
        Ok(InputResult { faces, events })
    }

    /// The event that opens a turn, if a person is about to be asked for real dice. They must first
    /// hear that it is their turn.
    fn announce_real_throw(&self) -> Option<Event> {
        let InputNeeded::Faces(_) = self.need() else { return None };
        self.position().turn_opening().map(Event::Game)
    }

    /// Picks a remark about a move. A built-in strategy remarks on its own moves, and the first one
    /// at the table remarks on those of people and bots. Nothing is said unless a person is
    /// playing.
    fn remark(&mut self, occasion: &Occasion, mover: usize) -> Option<Event> {
        let seats = &self.table.seats;
        let mut speakers = [mover].into_iter().chain(0..seats.count());
        let speaker = speakers.find(|&seat| seats.players[seat].builtin().is_some());
        let seat = speaker.filter(|_| seats.first_person().is_some())?;
        self.now.remarks.on(occasion, seat == mover).map(|text| Event::Remark { seat, text })
    }
}
