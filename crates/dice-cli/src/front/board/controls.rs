//! What the keys do: a highlight, dice to keep, and a line being typed.

use ratatui::crossterm::event::{KeyCode, KeyEvent, KeyModifiers};

use crate::ui::scene::{Scene, Sheet};

/// The most letters in a typed answer: enough for eight names.
const LONGEST: usize = 400;

/// Something that the highlight can be on.
#[derive(Clone, Copy, PartialEq)]
pub enum Target {
    Button(usize),
    Die(usize),
    Row { half: usize, row: usize },
}

#[derive(Default)]
pub struct Controls {
    pub focus: Option<Target>,
    /// Which dice are marked to keep.
    pub keeping: Vec<bool>,
    pub typed: String,
}

impl Controls {
    /// Starts where Enter rolls again, or with no roll left at the box that scores most.
    pub fn new(scene: &Scene) -> Self {
        let richest = rows(scene).into_iter().rev().max_by_key(|&(_, points)| points);
        let focus = match scene.keep {
            Some(_) => Some(Target::Die(0)),
            None if scene.buttons.is_empty() => richest.map(|(row, _)| row),
            None => Some(Target::Button(scene.first_button)),
        };
        let keeping = (0..scene.dice.len()).map(|die| scene.held.get(die) == Some(&true)).collect();
        Self { focus, keeping, typed: String::new() }
    }

    /// Acts on a key, and gives the answer if it makes one.
    pub fn press(&mut self, key: KeyEvent, scene: &Scene) -> Option<String> {
        // AltGr, which some letters need, comes as Control with Alt.
        let code = match (key.modifiers - KeyModifiers::SHIFT, key.code) {
            (KeyModifiers::CONTROL, KeyCode::Char('j' | 'm')) => KeyCode::Enter,
            (KeyModifiers::CONTROL, KeyCode::Char('h')) => KeyCode::Backspace,
            (KeyModifiers::CONTROL, KeyCode::Char('u' | 'w')) => KeyCode::Esc,
            (KeyModifiers::CONTROL, KeyCode::Char('d')) if self.typed.is_empty() => {
                return Some("quit".into());
            }
            (KeyModifiers::CONTROL | KeyModifiers::ALT, _) => return None,
            (_, code) => code,
        };
        match (code, self.focus) {
            (KeyCode::Enter, _) if self.typed.is_empty() => return self.highlighted(scene),
            (KeyCode::Enter, _) => return Some(std::mem::take(&mut self.typed)),
            (KeyCode::Char(' '), Some(Target::Die(die))) if self.typed.is_empty() => {
                self.keeping[die] ^= true
            }
            (KeyCode::Char(' '), _) if self.typed.is_empty() => {}
            (KeyCode::Char(letter), _) if self.typed.chars().count() < LONGEST => {
                self.typed.push(letter)
            }
            (KeyCode::Backspace, _) => drop(self.typed.pop()),
            (KeyCode::Esc, _) => self.typed.clear(),
            (KeyCode::Left | KeyCode::Right | KeyCode::Up | KeyCode::Down, Some(from)) => {
                // The highlight is hidden by typing, so this is a change of mind.
                self.typed.clear();
                self.focus = Some(moved(from, code, scene));
            }
            _ => {}
        }
        None
    }

    fn highlighted(&self, scene: &Scene) -> Option<String> {
        match (self.focus?, &scene.sheet) {
            (Target::Button(button), _) => Some(scene.buttons[button].answer.clone()),
            (Target::Row { half, row }, Sheet::Card(card)) => {
                Some(card.halves[half][row].label.clone())
            }
            _ => {
                let kept = scene.dice.iter().zip(&self.keeping).filter(|(_, keeping)| **keeping);
                Some(scene.keep?(&kept.map(|(&face, _)| face).collect::<Vec<_>>()))
            }
        }
    }
}

/// The rows that can be picked, in order, each with its points.
fn rows(scene: &Scene) -> Vec<(Target, u32)> {
    let Sheet::Card(card) = &scene.sheet else { return Vec::new() };
    let of_half = |half: usize| {
        let rows = card.halves[half].iter().enumerate();
        rows.filter_map(move |(row, shown)| Some((Target::Row { half, row }, shown.offer()?)))
    };
    of_half(0).chain(of_half(1)).collect()
}

/// Left and right go along the dice or across the card. Up and down go round all of it.
fn moved(from: Target, arrow: KeyCode, scene: &Scene) -> Target {
    let step = |index: usize, count: usize| match arrow {
        KeyCode::Right | KeyCode::Down => (index + 1) % count,
        _ => (index + count - 1) % count,
    };
    let rows = rows(scene).into_iter().map(|(row, _)| row);
    match (from, arrow) {
        (Target::Button(button), _) => Target::Button(step(button, scene.buttons.len())),
        (Target::Die(die), KeyCode::Left | KeyCode::Right) => {
            Target::Die(step(die, scene.dice.len()))
        }
        (Target::Row { half: own, row: level }, KeyCode::Left | KeyCode::Right) => {
            let distance = |target: &Target| match *target {
                Target::Row { half, row } if half != own => Some(row.abs_diff(level)),
                _ => None,
            };
            rows.filter(|target| distance(target).is_some()).min_by_key(distance).unwrap_or(from)
        }
        _ => {
            let round: Vec<_> = rows.chain(scene.keep.map(|_| Target::Die(0))).collect();
            let index = round.iter().position(|&target| target == from).unwrap_or(round.len() - 1);
            round[step(index, round.len())]
        }
    }
}
