//! A cursor among a game's dice, boxes and buttons, and the dice that are marked to keep.
//!
//! Whatever is selected ends as the answer that could have been typed for it.

use std::rc::Rc;

use ratatui::crossterm::event::KeyCode;

use super::input::ClickTarget;
use crate::contract::scene::{Button, Row, Scene, ScoreSheet, ShownFace};
use crate::contract::{Move, Position, WrittenPoints};
use crate::plumbing::phrases::normal;

/// What the player has selected on the board, and so the move that Enter would make.
#[derive(Clone, Default, PartialEq)]
pub struct Selection {
    pub cursor: Option<ClickTarget>,
    /// Which dice are marked to keep.
    pub marks: Option<Vec<bool>>,
    /// With real dice: the box that has been selected, whose points are still to come.
    pub writing: Option<ClickTarget>,
    /// Whether an arrow key has just moved the cursor. A die under the cursor is then highlighted,
    /// even if some dice are marked.
    has_just_landed: bool,
}

impl Selection {
    /// The one thing that is highlighted, and that Enter acts on. Once dice are marked it is the
    /// button that rolls, unless an arrow has moved the cursor since.
    pub fn lit(&self) -> Option<ClickTarget> {
        match self.cursor {
            Some(ClickTarget::Die(_)) if self.has_marks() && !self.has_just_landed => {
                Some(ClickTarget::Button(0))
            }
            cursor => cursor,
        }
    }

    pub fn has_marks(&self) -> bool {
        self.marks.iter().flatten().any(|&marked| marked)
    }
}

/// Moves the selection among a game's dice, boxes and buttons, and turns it into an answer.
pub struct Controls {
    pub pick: Selection,
    scene: Rc<Scene>,
    /// Where a move is wanted, the position that can read one.
    position: Option<Rc<dyn Position>>,
    /// Where points can be written, the position that can read a box's name.
    pub turn_start: Option<Rc<dyn Position>>,
    last_arrow: Option<KeyCode>,
}

impl Controls {
    /// Starts the cursor at the dice if any can be kept, or else at the scene's first button. With
    /// no buttons, it starts at the box that scores most.
    pub fn new(scene: Rc<Scene>, position: Option<Rc<dyn Position>>) -> Self {
        let cursor = match scene.keep {
            Some(_) => Some(ClickTarget::Die(0)),
            None if scene.buttons.is_empty() => richest_box(&scene),
            None => Some(ClickTarget::Button(scene.first_button)),
        };
        let marks = scene.keep.map(|_| scene.dice.iter().map(|die| die.held).collect());
        let rewritten = offers(&scene).into_iter().find(|offer| offer.is_rewritten);
        let pick = rewritten
            .map_or(Selection { cursor, marks, ..Selection::default() }, |offer| offer.writing());
        Self { pick, scene, position, turn_start: None, last_arrow: None }
    }

    /// Takes the highlight off any move, so that Enter makes none until one has been selected.
    pub fn undecided(mut self) -> Self {
        self.pick.cursor = self.pick.cursor.filter(|cursor| matches!(cursor, ClickTarget::Die(_)));
        self.pick.has_just_landed = true;
        self
    }

    pub fn wants_move(&self) -> bool {
        self.position.is_some()
    }

    /// The selection to show while `typed` is in the answer line.
    pub fn pick_with(&self, typed: &str) -> Selection {
        match typed {
            "" => self.pick.clone(),
            _ if self.asks_to_roll(typed) => self.pick_at(Some(ClickTarget::Button(0))),
            _ => self.pick_of(typed).unwrap_or(self.pick_at(None)),
        }
    }

    fn pick_at(&self, cursor: Option<ClickTarget>) -> Selection {
        Selection { cursor, ..self.pick.clone() }
    }

    pub fn move_named(&self, answer: &str) -> Option<Move> {
        self.position.as_ref()?.read_marked(&normal(answer)).ok()
    }

    /// The box that `typed` names, if selecting it would ask for its points.
    pub fn box_to_write(&self, typed: &str) -> Option<ClickTarget> {
        let named = self.turn_start.as_ref()?.read_box(&normal(typed)).ok()?;
        let is_it =
            |offer: &SelectableBox| offer.row.answer == named.name() && offer.row.offer.is_none();
        offers(&self.scene).into_iter().find(is_it).map(|offer| offer.target)
    }

    /// The selection that stands for `answer`, if that is a legal move.
    pub fn pick_of(&self, answer: &str) -> Option<Selection> {
        let position = self.position.as_ref()?;
        let chosen = self.move_named(answer)?;
        let name = chosen.name();
        if let Some(offer) = offers(&self.scene).iter().find(|offer| offer.row.answer == name) {
            return Some(self.pick_at(Some(offer.target)));
        }
        let places = position.throw(Some(&chosen)).ok()?.places;
        let marks: Vec<_> = places.iter().map(Option::is_some).collect();
        let button = self.scene.buttons.iter().position(|button| button.answer == name);
        let cursor = match button {
            Some(button) => ClickTarget::Button(button),
            None if marks.contains(&true) => ClickTarget::Die(0),
            None => ClickTarget::Button(0),
        };
        Some(Selection { cursor: Some(cursor), marks: Some(marks), ..Selection::default() })
    }

    /// The move that the selection `pick` stands for: a box, a button, or the dice that are marked.
    pub fn move_of(&self, pick: &Selection) -> Option<Move> {
        let pick = &Selection { has_just_landed: false, ..pick.clone() };
        self.move_named(&self.answer_of(pick.lit()?, pick)?)
    }

    fn answer_of(&self, target: ClickTarget, pick: &Selection) -> Option<String> {
        match target {
            ClickTarget::Button(button) => Some(self.buttons(pick).get(button)?.answer.clone()),
            ClickTarget::Filled { half, row, seat } => {
                let ScoreSheet::Card(card) = &self.scene.sheet else { return None };
                card.fix(card.halves[half].rows.get(row)?, seat)
            }
            _ => Some(self.offer(target)?.row.answer.clone()),
        }
    }

    fn offer(&self, target: ClickTarget) -> Option<SelectableBox<'_>> {
        offers(&self.scene).into_iter().find(|offer| offer.target == target)
    }

    /// The box whose points are being asked for, if one is.
    pub fn box_being_written(&self) -> Option<&Row> {
        Some(self.offer(self.pick.writing?)?.row)
    }

    /// Goes back from the points of a box to the box itself.
    pub fn stop_writing(&mut self) {
        self.pick.cursor = self.pick.writing.take();
    }

    /// Whether `typed` is a word for the button that rolls the dice which are not marked.
    pub fn asks_to_roll(&self, typed: &str) -> bool {
        let typed = normal(typed);
        let verb = typed.strip_suffix(" again").unwrap_or(&typed);
        self.scene.keep.is_some() && ["r", "roll", "reroll"].contains(&verb)
    }

    /// The buttons to show. The button that rolls, if there is one, depends on the marks in `pick`.
    pub fn buttons(&self, pick: &Selection) -> Vec<Button> {
        if let Some(row) = self.box_being_written() {
            let button = |written| Button::new(written, format!("{} {written}", row.answer));
            let plain = few_points(row).iter().copied().map(WrittenPoints::plain);
            // In an upper box, five of its face can only be an extra Yahtzee, so one button will
            // do.
            let is_only_extra = |written: &WrittenPoints| {
                row.five_alike == Some(written.points) && row.extras.contains(&written.points)
            };
            let extras = row.extras.iter().copied().map(WrittenPoints::extra);
            return plain
                .filter(|written| !is_only_extra(written))
                .chain(extras)
                .map(button)
                .collect();
        }
        let Some(keep) = self.scene.keep else { return self.scene.buttons.clone() };
        let marks = pick.marks.iter().flatten();
        let kept = self.scene.dice.iter().zip(marks).filter_map(|(die, &marked)| match die.face {
            ShownFace::Pips(pips) if marked => Some(pips),
            _ => None,
        });
        vec![keep(&kept.collect::<Vec<_>>())]
    }

    /// Acts on a click, or on Enter or Space, and gives the answer if it makes one.
    pub fn take(&mut self, target: ClickTarget) -> Option<String> {
        self.last_arrow = None;
        match target {
            ClickTarget::Die(die) if self.scene.keep.is_some() => {
                self.pick.cursor = Some(target);
                self.pick.has_just_landed = false;
                *self.pick.marks.as_mut()?.get_mut(die)? ^= true;
                None
            }
            // In five-of-a-kind, a die stands for its face.
            ClickTarget::Die(die) => {
                if let ShownFace::Pips(pips) = self.scene.dice.get(die)?.face {
                    self.pick = self.pick_of(&pips.to_string())?;
                }
                None
            }
            ClickTarget::Row { .. } if self.offer(target)?.row.offer.is_none() => {
                self.pick = self.offer(target)?.writing();
                None
            }
            _ => self.answer_of(target, &self.pick),
        }
    }

    pub fn move_cursor(&mut self, arrow: KeyCode) {
        if matches!(arrow, KeyCode::Up | KeyCode::Down) && self.pick.writing.is_some() {
            self.stop_writing();
        }
        let buttons = self.buttons(&self.pick).len();
        let first_box = offers(&self.scene).first().map(|offer| offer.target);
        // An arrow that is pressed again and again goes on round the card, and misses no box.
        let is_going_round = self.last_arrow.replace(arrow) == Some(arrow);
        let enters_card = matches!(arrow, KeyCode::Up | KeyCode::Down)
            && !matches!(self.pick.cursor, Some(ClickTarget::Row { .. }))
            && !is_going_round;
        let landing = richest_box(&self.scene).filter(|_| enters_card);
        let to = match (landing, self.pick.cursor, first_box) {
            (Some(richest), ..) => richest,
            (_, Some(from), _) => moved(from, arrow, &self.scene, buttons),
            (_, None, Some(first_box)) if self.pick.writing.is_none() => first_box,
            _ if buttons > 0 => ClickTarget::Button(0),
            _ => return,
        };
        let button = match to {
            ClickTarget::Button(button) => self.scene.buttons.get(button),
            _ => None,
        };
        // A button of five-of-a-kind marks the dice that it would hold.
        let marked = button.and_then(|button| self.pick_of(&button.answer));
        self.pick = marked.unwrap_or(self.pick_at(Some(to)));
        self.pick.has_just_landed = true;
    }
}

/// A box of the scorecard that can be selected.
struct SelectableBox<'a> {
    target: ClickTarget,
    row: &'a Row,
    /// Whether this is the filled box that is being corrected.
    is_rewritten: bool,
}

impl SelectableBox<'_> {
    /// The selection that asks for this box's points. If there are buttons, the cursor is on the
    /// middle one: three of the face in an upper box, or the full score in a box with a set score.
    fn writing(&self) -> Selection {
        let buttons = few_points(self.row).len();
        let cursor = (buttons > 0).then_some(ClickTarget::Button(buttons / 2));
        Selection { cursor, writing: Some(self.target), ..Selection::default() }
    }
}

/// The scores that a box can hold, if they are few enough for a button each. Otherwise none.
fn few_points(row: &Row) -> &[u32] {
    if row.can_hold.len() <= 6 { &row.can_hold } else { &[] }
}

/// The box in which the dice score most. Of equal ones it is the first.
fn richest_box(scene: &Scene) -> Option<ClickTarget> {
    let scoring = offers(scene).into_iter().filter(|offer| offer.row.offer.is_some());
    scoring.rev().max_by_key(|offer| offer.row.offer).map(|offer| offer.target)
}

fn offers(scene: &Scene) -> Vec<SelectableBox<'_>> {
    let ScoreSheet::Card(card) = &scene.sheet else { return Vec::new() };
    let of_half = |half: usize| {
        let rows = card.halves[half].rows.iter().enumerate().filter(|(_, row)| card.offers(row));
        rows.map(move |(index, row)| SelectableBox {
            target: ClickTarget::Row { half, row: index },
            row,
            is_rewritten: card.rewritten.as_ref() == Some(&row.answer),
        })
    };
    of_half(0).chain(of_half(1)).collect()
}

/// Where `arrow` takes the cursor. Left and right go along the dice and their button, or across the
/// card. Up and down go round the boxes and the dice.
fn moved(from: ClickTarget, arrow: KeyCode, scene: &Scene, buttons: usize) -> ClickTarget {
    let step = |index: usize, count: usize| match arrow {
        KeyCode::Right | KeyCode::Down => (index + 1) % count,
        _ => (index + count - 1) % count,
    };
    // If `from` is not in the ring, step from its last entry.
    let round = |ring: Vec<ClickTarget>| {
        let index = ring.iter().position(|&target| target == from).unwrap_or(ring.len() - 1);
        ring[step(index, ring.len())]
    };
    let rows = offers(scene).into_iter().map(|offer| offer.target);
    match (from, arrow) {
        (ClickTarget::Button(button), _) if scene.keep.is_none() => {
            ClickTarget::Button(step(button, buttons))
        }
        (ClickTarget::Die(_) | ClickTarget::Button(_), KeyCode::Left | KeyCode::Right) => {
            let dice = (0..scene.dice.len()).map(ClickTarget::Die);
            round(dice.chain([ClickTarget::Button(0)]).collect())
        }
        (ClickTarget::Row { half: own, row: level }, KeyCode::Left | KeyCode::Right) => {
            let distance = |target: &ClickTarget| match *target {
                ClickTarget::Row { half, row } if half != own => Some(row.abs_diff(level)),
                _ => None,
            };
            rows.filter(|target| distance(target).is_some()).min_by_key(distance).unwrap_or(from)
        }
        _ => round(rows.chain(scene.keep.map(|_| ClickTarget::Die(0))).collect()),
    }
}
