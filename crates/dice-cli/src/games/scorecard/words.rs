//! The scorecard in words.

use std::cmp::Reverse;

use dice_core::console::Name;
use dice_core::console::Occasion;
use game_yahtzee::scorecard::{Action, Card, Category, Game, Keep, View};

use super::play::{State, tied, totals};
use super::wire::Event;
use super::{remarks, typed};
use crate::contract::scene::LongAndShort;
use crate::contract::{Narrate, Seats};
use crate::plumbing::look::Tone;
use crate::plumbing::page::{GLUE, Page};
use crate::plumbing::phrases::{count, either, join, listed};
use crate::plumbing::table;

/// The most columns of a name above a card.
const NAME_WIDTH: usize = 12;

impl Narrate for State {
    fn welcome(&self) -> String {
        "Welcome to Scorecard Yahtzee! Fill thirteen boxes, one a turn.".into()
    }

    fn question(&self) -> String {
        match (self.game.view().rolls_left(), self.kept()) {
            (0, _) => "Pick a box:".into(),
            (_, Keep::NONE) => "Type the dice to keep, r to roll all five, or a box:".into(),
            (_, kept) => format!("Type the dice to keep, r to {kept} again, or a box:"),
        }
    }

    fn describe(&self) -> String {
        describe(self.game.view())
    }

    fn describe_fully(&self) -> String {
        format!("{} ({})", self.describe(), describe_card(self.game.view()))
    }

    fn label(action: Action) -> String {
        match action {
            Action::Score(category) => title(category).long,
            Action::Keep(keep) if keep != Keep::NONE => format!("Keep {}", join(keep.faces(), " ")),
            _ => "Roll all five".into(),
        }
    }

    fn moment(&self, event: &Event, seats: &Seats) -> Option<String> {
        match *event {
            Event::Roll { dice, .. } if dice == [dice[0]; 5] => Some("YAHTZEE!".into()),
            Event::Score { seat, bonus: bonus @ 1.., .. } => {
                Some(format!("A bonus of {bonus} for {}", seats.names[seat].within))
            }
            Event::Score { category: Category::Yahtzee, points: 1.., .. } => {
                Some("YAHTZEE!".into())
            }
            _ => None,
        }
    }

    fn short(&self, action: Action) -> String {
        let name = action.to_string();
        let dice = name.trim_start_matches("keep ");
        if typed::one_or_all(dice, self.game.view()).is_some() { name } else { dice.into() }
    }

    fn gerund(action: Action) -> String {
        match action {
            Action::Keep(Keep::NONE) => "rolling all five".into(),
            Action::Keep(keep) => format!("keeping {}", join(keep.faces(), " ")),
            _ => format!("filling {action}"),
        }
    }

    fn occasion(&self, event: &Event) -> Option<&'static Occasion> {
        remarks::occasion(event, &self.game)
    }

    fn narrate(&self, event: &Event, seats: &Seats, page: &mut Page) {
        match *event {
            // The card and the dice show these.
            Event::Turn | Event::Roll { .. } | Event::Score { .. } if page.look.board => {}
            Event::Turn => opening(&self.game, seats, page),
            Event::Roll { seat, dice, held, rolls_left } => {
                let Name { subject, .. } = &seats.names[seat];
                let is_person = seats.players[seat].is_person();
                let kept = dice.iter().zip(held).filter(|die| die.1).map(|die| die.0);
                let kept = match join(kept, " ") {
                    kept if kept.is_empty() => kept,
                    kept => format!(" kept {kept} and"),
                };

                let left = if is_person {
                    format!(" {} left.", count(rolls_left, "roll"))
                } else {
                    String::new()
                };
                page.say(
                    if is_person { Tone::Strong } else { Tone::Plain },
                    format!("{subject}{kept} rolled: {}.{left}", join(dice, " ")),
                );
                if is_person {
                    offers(self.game.view(), page);
                }
            }
            Event::Score { seat, category, points, bonus, total } => {
                let Name { subject, s, owner_again, .. } = &seats.names[seat];
                let bonus =
                    if bonus > 0 { format!(", with a bonus of {bonus}") } else { String::new() };
                page.say(Tone::Plain, format!("{subject} score{s} {points} in {category}{bonus}. {owner_again} total is {total}."));
            }
            Event::GameOver { .. } => {
                if !page.look.board {
                    page.gap();
                    cards(&self.game, seats, page);
                }
                result(&self.game, seats, page);
            }
            Event::Card { .. } => cards(&self.game, seats, page),
        }
    }
}

/// A box as the printed card names it.
pub fn title(category: Category) -> LongAndShort {
    match category {
        Category::ThreeKind => LongAndShort::new("Three of a kind", "3 of a kind"),
        Category::FourKind => LongAndShort::new("Four of a kind", "4 of a kind"),
        Category::SmallStraight => LongAndShort::new("Small straight", "Sm straight"),
        Category::LargeStraight => LongAndShort::new("Large straight", "Lg straight"),
        _ => {
            let name = category.to_string().replace('-', " ");
            let name = name[..1].to_uppercase() + &name[1..];
            LongAndShort::new(&name, &name)
        }
    }
}

pub fn describe(view: View) -> String {
    let turn = view.turn();
    match view.hand() {
        Some(hand) => {
            format!("In turn {turn}, with {hand} and {} left", count(view.rolls_left(), "roll"))
        }
        None => format!("At the start of turn {turn}"),
    }
}

/// All that matters about the card: "open: fives, chance; upper total 48".
pub fn describe_card(view: View) -> String {
    if view.turn() == 1 {
        return "all boxes open".into();
    }
    let yahtzee = match view.had_yahtzee() {
        true => "; 50 in yahtzee",
        false if view.open().any(|open| open == Category::Yahtzee) => "",
        false => "; 0 in yahtzee",
    };
    let upper = has_open_upper_box(view).then(|| format!("; upper total {}", view.upper()));
    format!("open: {}{}{yahtzee}", join(view.open(), ", "), upper.unwrap_or_default())
}

/// Whether the upper total can still change, and so bears on the best move.
pub fn has_open_upper_box(view: View) -> bool {
    view.open().any(|open| open.face().is_some())
}

/// The note under an endgame hint. On the game's last turn it gives the points needed to win.
/// Before that, it says what the chance of winning assumes.
pub fn stakes(game: &Game) -> String {
    if game.turn() < 13 || game.contenders().any(|seat| seat > game.seat()) {
        return "A tie counts as half a win. This assumes that the others play for points.".into();
    }
    let totals = totals(game);
    let highest = game
        .contenders()
        .filter(|&other| other != game.seat())
        .map(|other| totals[other])
        .max()
        .unwrap_or(0);
    match highest.checked_sub(totals[game.seat()]) {
        Some(behind) => format!("You need {} to win. A tie counts as half.", behind + 1),
        None => "You have won already, whatever you score.".into(),
    }
}

/// Who has won a game of several seats, and by how much.
pub fn margin(game: &Game, seats: &Seats) -> String {
    let mut totals: Vec<_> = game.contenders().map(|seat| game.cards()[seat].total()).collect();
    totals.sort_by_key(|&total| Reverse(total));
    let (top, next) = (totals[0], totals[1]);
    match game.winner() {
        Some(winner) => format!(
            "{} won by {}, {top} to {next}.",
            seats.names[winner].subject,
            count(top - next, "point")
        ),
        None => format!("{} tied, with {top}.", all_of(&tied(game), seats)),
    }
}

/// The names of `several` seats, to start a sentence: "Ann, Bo and the computer".
fn all_of(several: &[usize], seats: &Seats) -> String {
    let name = |(place, &seat): (usize, &usize)| match place {
        0 => &seats.names[seat].subject,
        _ => &seats.names[seat].within,
    };
    listed(several.iter().enumerate().map(name), "and")
}

/// Announces whose turn it is, and shows a person their card.
fn opening(game: &Game, seats: &Seats, page: &mut Page) {
    let seat = game.seat();
    page.gap();
    page.say(Tone::Strong, format!("{} turn, {} of 13.", seats.names[seat].owner, game.turn()));
    if seats.players[seat].is_person() && game.turn() > 1 {
        let rows = rows(&game.cards()[seat]);
        let (upper, lower) = rows.split_at(rows.len() / 2);
        for (left, right) in upper.iter().zip(lower) {
            let left = format!("{:<6}{:>4}", left.label, left.shown());
            page.row(Tone::Plain, format!("{left}    {:<14}{:>5}", right.label, right.shown()));
        }
    }
}

/// What the dice would score in each box that they may go in.
fn offers(view: View, page: &mut Page) {
    let scores = view.open().filter_map(|category| Some((category, view.score(category).ok()?)));
    let (zeros, earning): (Vec<_>, Vec<_>) =
        scores.partition(|(_, score)| score.points + score.bonus == 0);
    let earning = earning.iter().map(|(category, score)| {
        let bonus = if score.bonus > 0 { format!("+{}", score.bonus) } else { String::new() };
        format!("{category}{GLUE}{}{bonus}", score.points)
    });
    let zeros =
        (!zeros.is_empty()).then(|| format!("0 in {}", either(zeros.iter().map(|zero| zero.0))));
    let parts = [join(earning, ", ")].into_iter().filter(|part| !part.is_empty()).chain(zeros);
    page.prose(Tone::Aside, format!("Would score: {}.", join(parts, "; ")));
}

fn cards(game: &Game, seats: &Seats, page: &mut Page) {
    let unicode = page.look.unicode;
    let names = seats.names.iter().enumerate().map(|(seat, name)| {
        let note = if game.has_left(seat) { " (left)" } else { "" };
        table::abridged(&name.subject, NAME_WIDTH, unicode) + note
    });
    let columns: Vec<_> = game.cards().iter().map(rows).collect();
    let mut lines = vec![table::row("", names)];
    for (index, row) in columns[0].iter().enumerate() {
        lines.push(table::row(&row.label, columns.iter().map(|rows| rows[index].shown())));
    }
    table::draw(page, &lines);
}

fn result(game: &Game, seats: &Seats, page: &mut Page) {
    let scores = totals(game);
    let winner = game.winner();
    let tied = &tied(game);
    let is_behind = |seat: &usize| winner != Some(*seat) && !tied.contains(seat);
    let mut behind: Vec<_> = game.contenders().filter(is_behind).collect();
    behind.sort_by_key(|&seat| Reverse(scores[seat]));
    let named = |&seat: &usize| format!("{} {}", seats.names[seat].within, scores[seat]);
    let then = format!("Then: {}", join(behind.iter().map(named), ", "));
    match (winner, &game.contenders().collect::<Vec<_>>()[..]) {
        (_, &[alone]) => {
            let owner = &seats.names[alone].owner;
            page.say(Tone::Good, format!("{owner} final total is {}.", scores[alone]))
        }
        (Some(winner), _) => {
            let Name { subject, s, .. } = &seats.names[winner];
            let margin = match behind[..] {
                [other] => format!(", {} to {}", scores[winner], scores[other]),
                _ => format!(" with {}. {then}", scores[winner]),
            };
            let tone = if seats.players[winner].is_person() { Tone::Good } else { Tone::Strong };
            page.say(tone, format!("{subject} win{s}{margin}."));
        }
        (None, all) if behind.is_empty() => {
            let totals = join(all.iter().map(|&seat| scores[seat]), " to ");
            page.say(Tone::Strong, format!("It's a tie, {totals}."))
        }
        (None, _) => {
            let top = scores[tied[0]];
            page.say(Tone::Strong, format!("{} tie with {top}. {then}.", all_of(tied, seats)))
        }
    }
}

/// A line of a card.
struct Row {
    label: String,
    points: Option<u32>,
}

impl Row {
    fn shown(&self) -> String {
        self.points.map_or("-".into(), |points| points.to_string())
    }
}

/// The upper half of a card and then the lower, eight rows each.
fn rows(card: &Card) -> Vec<Row> {
    let sum = |label: &str, points| Row { label: label.into(), points: Some(points) };
    let mut rows: Vec<_> = Category::ALL
        .map(|category| Row { label: category.to_string(), points: card.points(category) })
        .into();
    rows.splice(6..6, [sum("upper", card.upper()), sum("bonus", card.bonus())]);
    rows.push(sum("total", card.total()));
    rows
}
