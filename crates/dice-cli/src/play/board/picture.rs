//! A game on the board, and how its parts share out the window.

use std::rc::Rc;

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::answer_line::AnswerLine;
use super::controls::Selection;
use super::input::ClickTarget;
use super::theme;
use super::widgets::buttons::Buttons;
use super::widgets::dice::{self, Tray};
use super::widgets::panel::{self, MoveTable};
use super::widgets::{Canvas, card, inset, race, take_columns, take_rows, width, wrapped};
use crate::contract::scene::{Button, Card, Scene, ScoreSheet, ShownDie, ShownFace};
use crate::plumbing::page::{self, wrap};
use crate::plumbing::phrases::{join, percent};
use crate::plumbing::table::abridged;

/// All that the board shows of a game at one moment. The next moment gets a new picture.
pub struct Picture {
    pub heading: Heading,
    pub names: Vec<String>,
    pub mover: Option<usize>,
    /// What is said to a click on another seat's part of the card.
    pub out_of_turn: String,
    pub scene: Rc<Scene>,
    pub commentary: Commentary,
    /// Whether the game is over, and went well for a person.
    pub celebrates: bool,
}

/// The top line: "Pig to 100 · round 2 · Your turn", and at its right "Game 1".
pub struct Heading {
    pub title: String,
    pub stage: String,
    pub turn: String,
    pub games_won: String,
}

/// The words that go with a game.
#[derive(Clone, Default)]
pub struct Commentary {
    pub welcome: Vec<page::Line>,
    /// The latest sentence about a move.
    pub said: Option<page::Line>,
    /// Whether `said` is shown only until the next answer, as the sentence about an undo is.
    pub is_said_passing: bool,
    /// What has stood out since the last answer.
    pub highlight: Option<Highlight>,
    /// What the computer has said since the last answer.
    pub remark: Option<String>,
    /// How the game has ended, if it has.
    pub result: Vec<page::Line>,
}

/// What stood out in one of the game's steps: "YAHTZEE!".
#[derive(Clone)]
pub struct Highlight {
    pub step: usize,
    pub words: String,
}

/// What a screen adds to a picture, for one frame.
#[derive(Default)]
pub struct FrameState<'a> {
    pub pick: Selection,
    /// Whether Enter would act. Until it would, nothing is highlighted.
    pub ready: bool,
    pub buttons: Vec<Button>,
    pub prompt: Option<&'a AnswerLine>,
    pub coach: Option<&'a MoveTable>,
    /// The reply to the last answer.
    pub notice: &'a [page::Line],
    /// The mover's chance of winning.
    pub chance: Option<f64>,
    /// While dice tumble, the number of the frame.
    pub tumble: Option<u32>,
}

/// The height of each part of a game's screen, in rows.
struct Heights {
    sheet: u16,
    dice: u16,
    /// The rows for the buttons, or 0 if they stand beside the dice.
    buttons: u16,
    panel: u16,
    said: u16,
    gap: u16,
}

impl Picture {
    /// Gives each part its least height, and then hands out the spare rows, the most useful part
    /// first. No height depends on the moves made, so the layout stays still during a game.
    fn heights(&self, area: Rect, framed: bool) -> Heights {
        let edges = if framed { 2 } else { 0 };
        let (sheet, tracks) = match &self.scene.sheet {
            ScoreSheet::Card(card) => (self.card(card).height(area.width, framed), 0),
            ScoreSheet::Race(race) => (race.tracks.len() as u16 + edges, race.tracks.len() as u16),
            ScoreSheet::Blank => (0, 0),
        };
        let between_lanes = match &self.scene.sheet {
            ScoreSheet::Race(race) if race.tracks[0].faces.is_some() => tracks,
            _ => tracks.saturating_sub(1),
        };
        let beside = tracks == 0 && area.width >= 72;
        let mut heights = Heights {
            sheet,
            dice: dice::HEIGHTS[0],
            buttons: u16::from(!beside),
            panel: 0,
            said: 1,
            gap: 0,
        };
        let mut spare = area.height.saturating_sub(sheet + heights.dice + heights.buttons + 2);
        let mut grow = |part: &mut u16, rows: u16| {
            if rows <= spare {
                *part += rows;
                spare -= rows;
            }
        };
        grow(&mut heights.panel, 2 + edges);
        grow(&mut heights.panel, 1);
        grow(&mut heights.dice, dice::HEIGHTS[1] - dice::HEIGHTS[0]);
        grow(&mut heights.sheet, if tracks <= 4 { between_lanes } else { 0 });
        grow(&mut heights.buttons, if beside || !framed { 0 } else { 2 });
        grow(&mut heights.said, 1);
        if area.width >= 96 && area.height >= 30 {
            grow(&mut heights.dice, dice::HEIGHTS[2] - dice::HEIGHTS[1]);
            grow(
                &mut heights.sheet,
                if (1..=4).contains(&tracks) { 2 * tracks - between_lanes + 1 } else { 0 },
            );
            let mut gaps = 0;
            grow(&mut gaps, 4);
            heights.gap = gaps / 4;
        }
        (0..7).for_each(|_| grow(&mut heights.panel, 1));
        heights
    }

    fn card<'a>(&'a self, card: &'a Card) -> card::CardWidget<'a> {
        card::CardWidget {
            card,
            names: &self.names,
            mover: self.mover,
            lit: None,
            writing: None,
            footer: "",
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, mut area: Rect, showing: &FrameState) {
        let margin = u16::from(canvas.framed);
        // In a window that is too small, the question matters most.
        let inside = area.width.saturating_sub(2 * margin);
        let asked = showing.prompt.map_or(1, |prompt| prompt.height(inside));
        let above = area.height.saturating_sub(asked);
        let mut body = take_rows(&mut area, above);
        let mut heights = self.heights(body, canvas.framed);
        // Where nothing is asked, the table of moves and its comments matter more than the sheet.
        let is_explaining = showing.prompt.is_none() && showing.coach.is_some();
        let wanted = MoveTable::LEAST_HEIGHT + wrapped(showing.notice, inside).len() as u16;
        if is_explaining && !canvas.framed && heights.panel + heights.said < wanted {
            heights.panel += std::mem::take(&mut heights.sheet);
        }
        let mut next = |rows: u16, gap: u16| {
            take_rows(&mut body, gap);
            take_rows(&mut body, rows)
        };
        self.heading.draw(canvas, inset(next(1, 0), margin, 0), self.mover);
        let sheet = next(heights.sheet, heights.gap);
        match &self.scene.sheet {
            _ if sheet.height == 0 => {}
            ScoreSheet::Card(card) => {
                let lit = showing.pick.cursor.filter(|_| showing.ready);
                let chance = showing.chance.map(|chance| format!("{} to win", percent(chance, 0)));
                let footer = &chance.unwrap_or_default();
                card::CardWidget { lit, writing: showing.pick.writing, footer, ..self.card(card) }
                    .draw(canvas, sheet)
            }
            ScoreSheet::Race(race) => {
                race::draw(canvas, sheet, race, self.mover.filter(|_| self.names.len() > 1))
            }
            ScoreSheet::Blank => {}
        }
        let tray = next(heights.dice, heights.gap);
        self.draw_tray(canvas, tray, next(heights.buttons, 0), showing);
        let panel = next(heights.panel, heights.gap);
        let said = inset(next(u16::MAX, heights.gap), margin, 0);
        match showing.coach.filter(|_| !canvas.framed) {
            Some(coach) => draw_cramped_coach(canvas, panel.union(said), coach, showing.notice),
            None => {
                let note = self.draw_panel(canvas, panel, showing.coach);
                let notice = if showing.notice.is_empty() { &note } else { showing.notice };
                self.draw_said(canvas, said, panel, notice);
            }
        }
        if let Some(prompt) = showing.prompt {
            prompt.draw(canvas, inset(area, margin, 0));
        }
    }

    /// Draws the dice and the buttons. The buttons stand beside the dice unless `band` has rows.
    fn draw_tray(&self, canvas: &mut Canvas, mut area: Rect, mut band: Rect, showing: &FrameState) {
        let scene = &self.scene;
        let FrameState { pick, buttons, ready, .. } = showing;
        let mut place = area;
        let mut note = Rect::ZERO;
        if pick.writing.is_some() && !buttons.is_empty() {
            // The points of a box take the place of dice that nobody has typed.
            band = area;
            place = Rect::ZERO;
        } else if band.height == 0 {
            let dice = 5 * Tray::step(area) + 2;
            place = take_columns(&mut area, dice);
            let above = area.height.saturating_sub(1).max(1);
            band = if scene.note.is_empty() { area } else { take_rows(&mut area, above) };
            note = area;
        } else if !scene.note.is_empty() {
            note = take_columns(&mut band, width(&scene.note) + 2);
        }
        canvas.put(note, Line::from(Span::styled(&scene.note, theme::STRONG)).centered());
        let dice = &self.tumbled(showing.tumble);
        let lit = pick.lit().filter(|_| *ready);
        Tray { dice, marks: pick.marks.as_deref(), cursor: pick.cursor, lit }.draw(canvas, place);
        let focus = match pick.lit() {
            Some(ClickTarget::Button(button)) => Some(button),
            _ => None,
        };
        let colour = theme::seat(self.mover.unwrap_or(0));
        Buttons { buttons, focus, ready: *ready, colour }.draw(canvas, band);
    }

    /// The dice, with made-up faces for those that are still falling.
    fn tumbled(&self, frame: Option<u32>) -> Vec<ShownDie> {
        let scene = &self.scene;
        let mut dice = scene.dice.clone();
        let settled = if scene.trail { dice.len().saturating_sub(1) } else { 0 };
        for (place, die) in (0..).zip(&mut dice).skip(settled) {
            if let (Some(frame), ShownFace::Pips(_), false) = (frame, die.face, die.held) {
                die.face = ShownFace::Pips(
                    1 + (place * place + 2 * place + frame * (1 + place % 2 * 4)) % 6,
                );
            }
        }
        dice
    }

    /// Draws the panel under the dice, and returns the note that goes under its table of moves.
    fn draw_panel(
        &self,
        canvas: &mut Canvas,
        mut area: Rect,
        coach: Option<&MoveTable>,
    ) -> Vec<page::Line> {
        let Commentary { welcome, result, .. } = &self.commentary;
        let turns = |canvas: &mut Canvas, area| {
            panel::draw_turns(canvas, area, &self.scene.turns, &self.names, welcome)
        };
        // A tall panel holds the last turns as well.
        let rows = match coach {
            Some(coach) => coach.rows.len(),
            None if result.is_empty() => {
                turns(canvas, area);
                return Vec::new();
            }
            None => result.len().max(3),
        };
        let rows = if area.height >= rows as u16 + 6 { rows as u16 + 2 } else { area.height };
        let first = take_rows(&mut area, rows);
        turns(canvas, area);
        let Some(coach) = coach else {
            panel::draw_result(canvas, first, result, self.celebrates);
            return Vec::new();
        };
        coach.note_for(&panel::draw_coach(canvas, first, coach))
    }

    /// Draws `notice`, or else the commentary. A long notice reaches up over the `panel`.
    fn draw_said(&self, canvas: &mut Canvas, area: Rect, panel: Rect, notice: &[page::Line]) {
        let Commentary { said, highlight, remark, .. } = &self.commentary;
        let mut lines = wrapped(notice, area.width);
        if lines.is_empty() {
            let mut aside = Line::default();
            if let Some(Highlight { words, .. }) = highlight {
                aside.extend([
                    Span::styled(format!(" {words} "), theme::solid(theme::GOLD)),
                    " ".into(),
                ]);
            }
            let remark = remark.as_deref().unwrap_or_default();
            if aside.width() + usize::from(width(remark)) <= area.width.into() {
                aside.push_span(Span::styled(remark.to_owned(), theme::REMARK));
            } else if highlight.is_none() {
                let parts = wrap(remark, area.width.max(1).into());
                lines.extend(parts.into_iter().map(|part| Line::styled(part, theme::REMARK)));
            }
            lines.extend((aside.width() > 0).then_some(aside));
            let said = wrapped(said.as_slice(), area.width);
            if lines.len() + said.len() <= area.height.into() {
                lines.extend(said);
            }
        }
        let top = area.bottom().saturating_sub(lines.len() as u16).max(panel.y);
        let place = Rect { y: top, height: area.bottom() - top, ..area };
        canvas.clear(Rect { x: panel.x, width: panel.width, ..place });
        canvas.lines(place, lines);
    }
}

/// Draws the table of moves in a small window, in place of all other words. Short of room, its note
/// gives way to the table, and the table to a `notice`.
fn draw_cramped_coach(
    canvas: &mut Canvas,
    mut area: Rect,
    coach: &MoveTable,
    notice: &[page::Line],
) {
    let note = wrapped(&coach.note_for(&[]), area.width);
    let shows_note =
        notice.is_empty() && note.len() as u16 + MoveTable::LEAST_HEIGHT <= area.height;
    let lines = if shows_note { note } else { wrapped(notice, area.width) };
    let rows = area.height.saturating_sub(lines.len() as u16);
    panel::draw_coach(canvas, take_rows(&mut area, rows), coach);
    canvas.lines(area, lines);
}

impl Heading {
    /// Draws the top line. In a narrow window the title goes first, and then the games won.
    fn draw(&self, canvas: &mut Canvas, area: Rect, mover: Option<usize>) {
        let dot = canvas.glyph(" · ", ", ");
        let fits =
            |parts: &[Span]| width(&join(parts, "")) + width(&self.games_won) + 2 <= area.width;
        let turn = mover.map_or(theme::PLAIN, |seat| theme::ink(theme::seat(seat)).bold());
        let room = area.width.saturating_sub(width(&self.stage) + width(dot));
        let all = [
            Span::styled(&self.title, theme::STRONG),
            Span::styled(dot, theme::FAINT),
            Span::raw(&self.stage),
            Span::styled(dot, theme::FAINT),
            Span::styled(abridged(&self.turn, room.into(), canvas.unicode), turn),
        ];
        let parts = if fits(&all) { &all[..] } else { &all[2..] };
        canvas.put(area, parts.to_vec());
        if fits(parts) {
            let games_won = Span::styled(&self.games_won, theme::FAINT);
            canvas.put(area, Line::from(games_won).right_aligned());
        }
    }
}
