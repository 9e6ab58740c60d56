use dice_core::{Die, Roller};

use super::action::Action;
use super::card::Card;
use super::category::Category;
use super::error::Error;
use super::rules::{self, MAX_SEATS, Rules, Score, dice_that_score};
use super::view::View;
use crate::hand::{DICE, SIDES};
use crate::{Face, Hand};

/// What a move did for the seat that made it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
pub enum Event {
    /// Dice were rolled. The turn goes on.
    Rolled {
        /// What the dice show after the roll.
        hand: Hand,
        /// Which dice were kept from the roll before.
        held: [bool; 5],
        /// The rolls that the turn may still make.
        rolls_left: u32,
    },
    /// A box was filled. The turn passes.
    Scored {
        /// The box.
        category: Category,
        /// The points that went in the box.
        points: u32,
        /// The bonus points earned: 35 for the upper section, 100 for an extra Yahtzee, both or
        /// neither.
        bonus: u32,
    },
}

/// A game with scorecards: every seat's card, whose turn it is, and the dice on the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Game {
    rules: Rules,
    cards: [Card; MAX_SEATS],
    /// For each seat, whether it has left with boxes still open.
    left: [bool; MAX_SEATS],
    seat: usize,
    view: View,
}

impl Game {
    /// A game with blank cards, and seat 0 to roll.
    pub fn new(rules: Rules) -> Self {
        let view = View::before_rolling(rules.jokers(), Card::default().standing());
        Self { rules, cards: Default::default(), left: Default::default(), seat: 0, view }
    }

    /// A game with these cards, one for each seat. Their filled boxes show whose turn it is. `dice`
    /// are that seat's hand and the rolls that it has left, or `None` before its first roll.
    ///
    /// # Errors
    ///
    /// [`Error::Cards`], [`Error::ExtraYahtzees`] if the joker rule rules out a card, or, with
    /// `dice`, [`Error::RollsLeft`] or [`Error::GameOver`].
    pub fn at(rules: Rules, cards: &[Card], dice: Option<(Hand, u32)>) -> Result<Self, Error> {
        let game = Self::between_turns(rules, cards, &[])?;
        dice.map_or(Ok(game), |(hand, rolls_left)| game.with_dice(hand, rolls_left))
    }

    /// The position with these cards, after the seats in `left` have left. The cards say whose turn
    /// it is.
    pub(super) fn between_turns(
        rules: Rules,
        cards: &[Card],
        left: &[usize],
    ) -> Result<Self, Error> {
        if cards.len() != rules.seats() {
            return Err(Error::Cards);
        }
        let mut game = Self::new(rules);
        game.cards[..cards.len()].copy_from_slice(cards);
        left.iter().try_for_each(|&seat| game.mark_as_left(seat))?;
        let turns = |seat: usize| cards[seat].filled().count();
        let mover = game.contenders().min_by_key(|&seat| turns(seat)).ok_or(Error::Cards)?;
        for (seat, card) in cards.iter().enumerate() {
            let due = turns(mover) + usize::from(seat < mover);
            if turns(seat) > due || turns(seat) < due && !game.left[seat] {
                return Err(Error::Cards);
            }
            card.check_extra_yahtzees(rules.jokers())?;
        }
        game.open_turn(mover);
        Ok(game)
    }

    /// This position, with these dice on the table and so many rolls left.
    ///
    /// # Errors
    ///
    /// [`Error::RollsLeft`], or [`Error::GameOver`] if no box is open.
    pub fn with_dice(self, hand: Hand, rolls_left: u32) -> Result<Self, Error> {
        Ok(Self { view: self.view.with_dice(hand, rolls_left)?, ..self })
    }

    /// Takes `seat` out of the game. Its turns are passed over from now on, and its card stays as
    /// it is and cannot win. A seat whose card is already full stays in the game, and can still
    /// win.
    ///
    /// # Errors
    ///
    /// [`Error::CannotLeave`] for a seat that is not in the game, or is the only one.
    pub fn leave(&mut self, seat: usize) -> Result<(), Error> {
        self.mark_as_left(seat)?;
        if self.left[self.seat] {
            self.pass_turn();
        }
        Ok(())
    }

    fn mark_as_left(&mut self, seat: usize) -> Result<(), Error> {
        if self.contenders().all(|other| other != seat) || self.contenders().count() == 1 {
            return Err(Error::CannotLeave(seat));
        }
        self.left[seat] = self.cards[seat].standing().open != 0;
        Ok(())
    }

    /// Whether `seat` has [left](Self::leave) with boxes still open.
    pub fn has_left(&self, seat: usize) -> bool {
        self.left.get(seat) == Some(&true)
    }

    /// The seats that have not left, in order.
    pub fn contenders(&self) -> impl Iterator<Item = usize> + Clone + use<> {
        let left = self.left;
        (0..self.rules.seats()).filter(move |&seat| !left[seat])
    }

    fn pass_turn(&mut self) {
        let next = self.contenders().find(|&seat| seat > self.seat).or(self.contenders().next());
        self.open_turn(next.unwrap_or(self.seat));
    }

    fn open_turn(&mut self, seat: usize) {
        self.seat = seat;
        self.view = View::before_rolling(self.rules.jokers(), self.cards[seat].standing());
    }

    /// Makes a move for the seat whose turn it is. One that fails leaves the game as it was.
    ///
    /// # Errors
    ///
    /// - Any move: [`Error::GameOver`], or [`Error::Roll`] if the dice fail.
    /// - Rolling: [`Error::AlreadyRolled`].
    /// - Keeping dice: [`Error::MustRoll`], [`Error::NoRollLeft`] or [`Error::NotShown`].
    /// - Filling a box: [`Error::MustRoll`], [`Error::Filled`], [`Error::JokerToUpper`] or
    ///   [`Error::JokerToLower`].
    pub fn play(
        &mut self,
        action: Action,
        roller: &mut (impl Roller + ?Sized),
    ) -> Result<Event, Error> {
        match action {
            _ if self.is_over() => Err(Error::GameOver),
            Action::Roll if self.view.hand.is_some() => Err(Error::AlreadyRolled),
            Action::Roll => self.roll([false; DICE], roller),
            Action::Keep(keep) => self.roll(self.view.held(keep)?, roller),
            Action::Score(category) => Ok(self.fill(category, self.view.score(category)?)),
        }
    }

    /// Ends the turn by writing `points` in a box, as on a paper card. Any dice that the turn has
    /// rolled are ignored. A call that fails leaves the game as it was.
    ///
    /// The points count as five alike only if no other dice give them, as with 30 in sixes. The
    /// joker rule and the bonus of 100 then apply.
    ///
    /// ```
    /// use game_yahtzee::scorecard::{Category, Game, Rules};
    ///
    /// let mut game = Game::new(Rules::default());
    /// game.write(Category::Yahtzee, 50)?;
    /// game.write(Category::Sixes, 30)?;
    /// assert_eq!(game.cards()[0].total(), 180);
    /// # Ok::<(), game_yahtzee::scorecard::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// [`Error::GameOver`], [`Error::Filled`], [`Error::Points`] if the box cannot hold them, or
    /// [`Error::JokerToUpper`] or [`Error::JokerToLower`].
    pub fn write(&mut self, category: Category, points: u32) -> Result<Event, Error> {
        if self.is_over() {
            return Err(Error::GameOver);
        }
        let hand = dice_that_score(category, points).ok_or(Error::Points(category, points))?;
        Ok(self.fill(category, self.view.with_dice(hand, 0)?.score(category)?))
    }

    /// Ends the turn by writing `points` in a box, where five alike made them and so earn 100 more.
    ///
    /// ```
    /// use game_yahtzee::scorecard::{Category, Game, Rules};
    ///
    /// let mut game = Game::new(Rules::default());
    /// game.write(Category::Yahtzee, 50)?;
    /// game.write(Category::Fives, 15)?;
    /// game.write_extra_yahtzee(Category::FourKind, 25)?;
    /// assert_eq!(game.cards()[0].total(), 190);
    /// # Ok::<(), game_yahtzee::scorecard::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// [`Error::GameOver`], [`Error::Filled`], [`Error::NoYahtzeeYet`], [`Error::JokerToUpper`] or
    /// [`Error::JokerToLower`] if only the joker rule stands in the way, or else
    /// [`Error::NotFiveAlike`].
    pub fn write_extra_yahtzee(&mut self, category: Category, points: u32) -> Result<Event, Error> {
        let mut refusal = Error::NotFiveAlike(category, points);
        for face in Face::ALL {
            let hand = Hand([face.get(); DICE]);
            match self.view.with_dice(hand, 0)?.score(category) {
                Err(filled @ Error::Filled(_)) => return Err(filled),
                _ if !self.view.had_yahtzee() => return Err(Error::NoYahtzeeYet),
                Ok(score) if score.points == points => return Ok(self.fill(category, score)),
                Err(joker) if rules::points(category, hand, false) == points => refusal = joker,
                _ => {}
            }
        }
        Err(refusal)
    }

    /// Fills a box, and passes the turn.
    fn fill(&mut self, category: Category, score: Score) -> Event {
        self.cards[self.seat].fill(category, score);
        self.pass_turn();
        Event::Scored { category, points: score.points, bonus: score.bonus }
    }

    /// Rolls the dice that are not held, left to right.
    fn roll(
        &mut self,
        held: [bool; DICE],
        roller: &mut (impl Roller + ?Sized),
    ) -> Result<Event, Error> {
        let mut faces = self.view.hand.map_or([0; DICE], Hand::faces);
        for place in (0..DICE).filter(|&place| !held[place]) {
            faces[place] = Die::new(SIDES, roller)?.value();
        }
        let hand = Hand(faces);
        self.view = self.view.with_dice(hand, self.view.rolls_left - 1)?;
        Ok(Event::Rolled { hand, held, rolls_left: self.view.rolls_left })
    }

    /// Whether every card is full, apart from those of seats that have left.
    pub fn is_over(&self) -> bool {
        self.view.standing.open == 0
    }

    /// Whether there is someone to beat, and the seat to move has one to six boxes open.
    pub fn is_endgame(&self) -> bool {
        self.contenders().count() > 1 && (1..=6).contains(&self.view.standing.open.count_ones())
    }

    /// The legal moves, as [`View::actions`] lists them: none once the game is over.
    pub fn actions(&self) -> impl Iterator<Item = Action> + use<> {
        self.view.actions()
    }

    /// The rules in play.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The seat to move, from 0.
    pub fn seat(&self) -> usize {
        self.seat
    }

    /// The dice of the seat to move, or `None` before the turn's first roll.
    pub fn hand(&self) -> Option<Hand> {
        self.view.hand
    }

    /// The turn that the seat to move is on, from 1 to 13.
    pub fn turn(&self) -> u32 {
        self.view.turn()
    }

    /// Every seat's card.
    pub fn cards(&self) -> &[Card] {
        &self.cards[..self.rules.seats()]
    }

    /// The position for the seat to move.
    pub fn view(&self) -> View {
        self.view
    }

    /// The seat with the highest total, once the game is over. `None` for a tie, or with nobody to
    /// beat. A seat that has left is passed over.
    pub fn winner(&self) -> Option<usize> {
        let total = |seat: &usize| self.cards[*seat].total();
        let leader = self.contenders().max_by_key(total)?;
        let alone = self.contenders().filter(|seat| total(seat) == total(&leader)).count() == 1;
        (self.is_over() && self.contenders().count() > 1 && alone).then_some(leader)
    }
}
