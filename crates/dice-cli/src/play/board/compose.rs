//! Builds the [`Picture`] of a live game from its [`Sitting`] and the commentary so far.

use std::rc::Rc;

use anyhow::Result;

use super::picture::{Commentary, Heading, Highlight, Picture};
use crate::contract::scene::{Button, Card, Scene, ScoreSheet, ShownDie, ShownFace};
use crate::contract::{Move, NextStep, WrittenPoints};
use crate::play::words;
use crate::plumbing::look::Tone;
use crate::plumbing::page::Line;
use crate::plumbing::phrases::join;
use crate::sitting::driver::Sitting;
use crate::sitting::event::{Event, InputNeeded, SittingAction};

const PAD_TIP: &str = "A turn in one line: sixes 18, or 12346 ss. To mend a box, click it.";

impl Commentary {
    /// The commentary of a game that has just begun: a welcome, and the first line of the rules.
    pub fn opening(sitting: &Sitting) -> Self {
        let rules = &sitting.table.rules;
        let how = rules.explanation.lines().next().unwrap_or_default();
        let welcome = vec![
            Line::Prose(Tone::Strong, sitting.table.opening.welcome()),
            Line::Prose(Tone::Plain, how.into()),
        ];
        Self { welcome, ..Self::default() }
    }

    /// Drops what was only worth showing until the next answer.
    pub fn forget_news(&mut self) {
        self.highlight = None;
        self.remark = None;
        self.said.take_if(|_| self.is_said_passing);
    }

    /// Updates the commentary with `event`. `lines` are that event in words.
    pub fn note(&mut self, sitting: &Sitting, event: &Event, mut lines: Vec<Line>) {
        lines.retain(|line| !matches!(line, Line::Gap));
        let sentence = join(lines.iter().map(Line::text), " ");
        match event {
            Event::Remark { .. } => self.remark = Some(sentence),
            Event::Game(told) if told.ends_game() => {}
            Event::Undone(_) | Event::Fixing { .. } | Event::Fixed(_) | Event::Left(_) => {
                self.said = Some(Line::Prose(Tone::Aside, sentence));
                self.is_said_passing = true;
            }
            _ if lines.is_empty() => {}
            _ => {
                self.said = Some(Line::Prose(Tone::Plain, sentence));
                self.is_said_passing = false;
            }
        }
        if let Event::Game(told) = event {
            let step = sitting.steps().len().saturating_sub(1);
            let fresh = told.moment(&sitting.table.seats).map(|words| Highlight { step, words });
            // Drop a highlight once its seat starts another turn, or it would seem to be about that
            // turn.
            let old = self.highlight.take().filter(|old| !has_come_round(sitting, old.step));
            self.highlight = fresh.or(old);
        }
    }
}

/// Whether the seat that took `step` has begun a later turn.
fn has_come_round(sitting: &Sitting, step: usize) -> bool {
    let mut movers = sitting.steps().iter().skip(step).map(|step| step.before.next().seat());
    let Some(first) = movers.next() else { return false };
    movers.skip_while(|&mover| mover == first).any(|mover| mover == first)
}

pub fn picture(sitting: &Sitting, commentary: &Commentary) -> Result<Picture> {
    let seats = &sitting.table.seats;
    let mut scene = scene(sitting)?;
    if let ScoreSheet::Card(card) = &mut scene.sheet {
        open_pad(card, sitting);
    }
    let mover = sitting.fixing().map(|turn| turn.seat).or(sitting.position().next().seat());
    let mut commentary = commentary.clone();
    if sitting.takes_whole_turn() && commentary.said.is_none() {
        commentary.said = Some(Line::Prose(Tone::Aside, PAD_TIP.into()));
    }
    if mover.is_some() {
        // An undo or a fix may have opened a finished game again.
        commentary.result.clear();
    }
    let pleases = |seat: usize| sitting.seat_result(seat).pleases();
    Ok(Picture {
        heading: Heading {
            title: sitting.table.rules.title.clone(),
            stage: scene.stage.clone(),
            turn: match mover.map(|seat| &seats.names[seat]) {
                Some(name) if sitting.fixing().is_some() => {
                    format!("fixing {} card", name.owner_within)
                }
                Some(name) => format!("{} turn", name.owner),
                None => "game over".into(),
            },
            games_won: games_won(sitting),
        },
        names: seats.subjects(),
        mover,
        out_of_turn: mover.map(|seat| words::out_of_turn(sitting, seat)).unwrap_or_default(),
        scene: Rc::new(scene),
        commentary,
        celebrates: sitting.is_over() && sitting.finishers().any(pleases),
    })
}

/// "Games won: You 2, The computer 1", or just "Game 3" until somebody has beaten somebody.
fn games_won(sitting: &Sitting) -> String {
    let wins = sitting.wins();
    let mut sides: Vec<_> = sitting.table.seats.subjects().into_iter().zip(wins.by_seat).collect();
    if let [_] = sides[..] {
        sides.push(("The computer".into(), wins.by_computer));
    }
    if sides.iter().all(|(_, wins)| *wins == 0) {
        return format!("Game {}", sitting.games);
    }
    let listed = sides.iter().filter(|(_, wins)| *wins > 0 || sides.len() == 2);
    format!("Games won: {}", join(listed.map(|(name, wins)| format!("{name} {wins}")), ", "))
}

/// The question to ask: that of the line dialogue, unless the board has better words for it.
pub fn question(sitting: &Sitting, scene: &Scene) -> Result<String> {
    let opens_turn = matches!(sitting.position().next(), NextStep::Throw(_));
    Ok(match (scene.question, sitting.need()) {
        (Some(own), _) => own.into(),
        (_, InputNeeded::Faces(seat))
            if opens_turn && sitting.table.about().has_card && sitting.fixing().is_none() =>
        {
            let name = &sitting.table.seats.names[seat];
            let pick = if name.is_you { "Pick".into() } else { format!("{}, pick", name.subject) };
            format!("{pick} a box, or type the dice:")
        }
        _ => words::question(sitting)?,
    })
}

/// With real dice, marks on `card` whose boxes can be written in, and whose can be corrected.
fn open_pad(card: &mut Card, sitting: &Sitting) {
    if let InputNeeded::Faces(seat) = sitting.need() {
        card.writer = Some(seat);
        let position = sitting.turn_start();
        for row in card.halves.iter_mut().flat_map(|half| &mut half.rows) {
            let filled = Move::of(&row.answer);
            let is_extra =
                |&points: &u32| position.write(&filled, WrittenPoints::extra(points)).is_ok();
            row.extras = row.can_hold.iter().copied().filter(is_extra).collect();
        }
    }
    card.rewritten =
        sitting.step_being_fixed().and_then(|step| Some(step.chosen.as_ref()?.to_string()));
    if card.rewritten.is_none() {
        let names = sitting.table.seats.subjects().into_iter().enumerate();
        card.fixable = names.map(|(seat, name)| sitting.throws_own(seat).then_some(name)).collect();
    }
}

/// The game's own scene, adapted when the question is not a move: blank dice for a real throw, or
/// the buttons of a finished game.
fn scene(sitting: &Sitting) -> Result<Scene> {
    let scene = sitting.position().scene(&sitting.table.seats, sitting.steps())?;
    let review = sitting.reviewed_seat().map(|_| Button::new("Review", "review"));
    let (buttons, dice) = match sitting.need() {
        InputNeeded::Throw | InputNeeded::Move(_) => return Ok(scene),
        InputNeeded::Again => {
            let buttons = [Some(Button::new("Again", "y")), review, Some(Button::new("Stop", "n"))];
            (buttons.into_iter().flatten().collect(), scene.dice)
        }
        InputNeeded::Nothing => {
            (review.into_iter().chain([Button::new("Done", "n")]).collect(), scene.dice)
        }
        InputNeeded::Faces(seat) => {
            let die = |kept: Option<u32>| ShownDie {
                face: kept.map_or(ShownFace::Blank, ShownFace::Pips),
                seat,
                held: kept.is_some(),
            };
            let is_same_turn = scene.trail && sitting.position().moves().len() > 1;
            let earlier = scene.dice.into_iter().filter(|_| is_same_turn);
            (
                Vec::new(),
                earlier
                    .chain(sitting.throw(&SittingAction::Throw)?.places.into_iter().map(die))
                    .collect(),
            )
        }
    };
    let mut scene = Scene {
        buttons,
        dice,
        first_button: 0,
        keep: None,
        question: None,
        note: String::new(),
        ..scene
    };
    scene.withdraw_offers();
    Ok(scene)
}
