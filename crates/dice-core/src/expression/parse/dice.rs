//! Reading one set of dice, after its `d`.

use winnow::Parser;
use winnow::ascii::Caseless;
use winnow::combinator::{alt, opt, preceded};
use winnow::error::EmptyError;
use winnow::token::one_of;

use super::error::ParseError;
use super::magnitude::LARGEST_TOTAL;
use super::reader::{MINUS, Reader, Token, relation, sign};
use crate::expression::pool::{Band, Explosion, Kind, Pool, Reroll, Selection};
use crate::expression::relation::{Relation, Test};

const MOST_SIDES: u64 = 1_000_000;
const LARGEST_FACE: u64 = 1_000_000_000;

const NO_TEST: &str = "expected a test of a face, such as =1, <=2 or >=8";

/// Reads `kh`, `kl`, `dh`, `dl`, or `k` for `kh`. The result has a count of 1.
fn selection(input: &mut &str) -> Token<Selection> {
    let highest = || alt((one_of(['h', 'H']).value(true), one_of(['l', 'L']).value(false)));
    let keep = preceded(one_of(['k', 'K']), opt(highest())).map(|highest| Selection {
        keeps: true,
        highest: highest.unwrap_or(true),
        count: 1,
    });
    let drop = preceded(one_of(['d', 'D']), highest()).map(|highest| Selection {
        keeps: false,
        highest,
        count: 1,
    });
    alt((keep, drop)).parse_next(input)
}

/// A floor or a cap for each die: `min3` or `max5`.
struct Limit {
    is_floor: bool,
    value: i64,
}

/// What follows a modifier's letters.
enum Operand {
    Test(Test),
    Face(i64),
    Missing,
}

impl<'a> Reader<'a> {
    /// Reads the sides and modifiers of `count` dice, after their `d`. `start` is the text from the
    /// number of dice on.
    pub(super) fn pool(&mut self, count: u64, start: &str) -> Result<Pool, ParseError> {
        let count = count.try_into().unwrap_or(u32::MAX);
        // Set this before the sides are read, since it affects how a comma in them is taken.
        self.has_dice = true;
        let mut pool = Pool::new(count, self.kind()?);
        self.sets.push(pool.clone());
        pool.reroll = self.reroll(&pool.kind)?;
        pool.explosion = self.explosion(&pool, start)?;
        let each = pool.throws_a_die();
        if each.is_infinite() {
            return Err(self.fault(start, "every face passes that test, so it would never end"));
        }
        self.spend(pool.count, each, start)?;
        self.limits(&mut pool)?;
        // Negative faces that explode would leave no lowest total, which the odds do not allow for.
        let lowers = |band: &Band| band.explodes && band.lowest.min(pool.cap.unwrap_or(0)) < 0;
        if pool.explosion.is_some() && pool.bands().iter().any(lowers) {
            return Err(self.fault(start, "a face that counts as less than 0 cannot explode"));
        }
        while let Some(selection) = self.selection(&pool, start)? {
            pool.selections.push(selection);
        }
        let at_limit = self.here();
        if let Some(Limit { is_floor, value }) = self.limit()? {
            // A floor on the total is written with `max`, and a cap with `min`.
            let function = if is_floor { "max" } else { "min" };
            let dice = self.piece(start, at_limit);
            let problem = format!(
                "a floor or a cap for each die goes before any keep; for the total, write {function}({dice},{value})"
            );
            return Err(self.fault(at_limit, problem));
        }
        pool.success = self.success(&pool, start)?;
        self.check_no_spaced_drop(&pool)?;
        Ok(pool)
    }

    /// Takes `token` if it comes next, after any spaces, unless it starts the next roll of a list.
    fn modifier<T>(&mut self, token: impl Parser<&'a str, T, EmptyError>) -> Option<T> {
        if self.is_at_next_roll() { None } else { self.attached(token) }
    }

    /// Reads a modifier's optional number, unless that number starts the next roll of a list.
    fn optional_number(&mut self) -> Result<Option<u64>, ParseError> {
        if self.is_at_next_roll() { Ok(None) } else { self.number() }
    }

    fn success(&mut self, pool: &Pool, dice: &str) -> Result<Option<Test>, ParseError> {
        let start = self.here();
        if self.modifier(Caseless("cs")).is_none() {
            return Ok(None);
        }
        let test = match self.operand()? {
            Operand::Test(test) => test,
            Operand::Face(face) => return Err(self.bare_face(start, "cs", face)),
            Operand::Missing => return Err(self.fault(self.rest, NO_TEST)),
        };
        // With `!!`, `min` or `max`, a die's value may differ from all of its faces.
        if pool.explosion != Some(Explosion::Compound) && pool.floor.or(pool.cap).is_none() {
            self.check_some_face_passes(start, &pool.kind, "cs", test)?;
        }
        self.check_no_critical_range([dice, start], pool, test)?;
        Ok(Some(test))
    }

    fn kind(&mut self) -> Result<Kind, ParseError> {
        let start = self.here();
        match self.number()?.or_else(|| self.attached('%'.value(100))) {
            Some(sides @ 1..=MOST_SIDES) => Ok(Kind::Sides(sides as u32)),
            Some(_) => Err(self.fault(start, "the limit is 1 to 1,000,000 sides")),
            None if self.attached(one_of(['f', 'F'])).is_some() => Ok(Kind::Fudge),
            None if self.attached('{').is_some() => self.faces().map(Kind::Faces),
            None => {
                Err(self
                    .fault(start, "expected the number of sides, %, F, or faces such as {0,0,1}"))
            }
        }
    }

    /// Reads the faces of `d{0,0,1}`, after the `{`.
    fn faces(&mut self) -> Result<Vec<i64>, ParseError> {
        let was_among_items = std::mem::replace(&mut self.among_items, true);
        let mut faces = Vec::new();
        loop {
            if !faces.is_empty() {
                self.refuse_thousands()?;
            }
            let start = self.here();
            match self.face()? {
                Some(face) => faces.push(face),
                None => return Err(self.fault(start, "expected a face, as in d{0,0,1}")),
            }
            let has_comma = self.take(one_of([',', ';'])).is_some();
            if self.take('}').is_some() {
                self.among_items = was_among_items;
                return Ok(faces);
            }
            // `1-6` is no list of 1 and -6.
            let is_apart = start[..start.len() - self.rest.len()].ends_with(char::is_whitespace);
            if !(has_comma || is_apart) {
                return Err(
                    self.fault(self.rest, "expected a comma or }; each face is written out")
                );
            }
        }
    }

    /// Reads a face, which may be negative.
    fn face(&mut self) -> Result<Option<i64>, ParseError> {
        let start = self.here();
        let sign = if self.attached(sign) == Some(true) { -1 } else { 1 };
        match self.number()? {
            Some(size @ ..=LARGEST_FACE) => Ok(Some(sign * size as i64)),
            Some(_) => Err(self.fault(start, "the limit for a face is 1,000,000,000")),
            None => Ok(None),
        }
    }

    /// Reads any floor and any cap, in either order.
    fn limits(&mut self, pool: &mut Pool) -> Result<(), ParseError> {
        let start = self.here();
        while let Some(Limit { is_floor, value }) = self.limit()? {
            let limit = if is_floor { &mut pool.floor } else { &mut pool.cap };
            if limit.replace(value).is_some() {
                return Err(self.fault(start, "dice can have only one floor, and one cap"));
            }
        }
        match pool.floor.zip(pool.cap) {
            Some((floor, cap)) if floor > cap => {
                Err(self.fault(start, "that floor is above the cap"))
            }
            _ => Ok(()),
        }
    }

    fn limit(&mut self) -> Result<Option<Limit>, ParseError> {
        let start = self.here();
        let is_floor = alt((Caseless("mi").value(true), Caseless("ma").value(false)));
        let Some(is_floor) = self.modifier(is_floor) else { return Ok(None) };
        self.attached(one_of(if is_floor { ['n', 'N'] } else { ['x', 'X'] }));
        match self.face()? {
            Some(value) => Ok(Some(Limit { is_floor, value })),
            None => Err(self.fault(start, "expected a floor or a cap for each die, as in 2d6min3")),
        }
    }

    fn operand(&mut self) -> Result<Operand, ParseError> {
        let as_face = |number: u64| number.min(LARGEST_TOTAL) as i64;
        let Some(relation) = self.take(relation) else {
            return Ok(self
                .optional_number()?
                .map(as_face)
                .map_or(Operand::Missing, Operand::Face));
        };
        let sign = if self.take(one_of(MINUS)).is_some() { -1 } else { 1 };
        self.here();
        let test = |number| Operand::Test(Test { relation, face: sign * as_face(number) });
        Ok(self.number()?.map_or(Operand::Missing, test))
    }

    /// Reads any rerolls. Several of one kind, as in `rr1rr6`, are one reroll with several tests.
    fn reroll(&mut self, kind: &Kind) -> Result<Option<Reroll>, ParseError> {
        let Some(mut reroll) = self.one_reroll(kind)? else { return Ok(None) };
        let mut start = self.here();
        while let Some(Reroll { on, once }) = self.one_reroll(kind)? {
            if once != reroll.once {
                return Err(self.fault(start, "dice can have ro or rr, but not both"));
            }
            reroll.on.extend(on);
            start = self.here();
        }
        Ok(Some(reroll))
    }

    fn one_reroll(&mut self, kind: &Kind) -> Result<Option<Reroll>, ParseError> {
        let start = self.here();
        let once = alt((one_of(['o', 'O']).value(true), one_of(['r', 'R']).value(false)));
        let Some(once) = self.modifier(preceded(one_of(['r', 'R']), opt(once))) else {
            return Ok(None);
        };
        let test = match self.operand()? {
            Operand::Test(test) => test,
            Operand::Face(face) => Test { relation: Relation::Equal, face },
            Operand::Missing if once.is_none() => Test { relation: Relation::Equal, face: 1 },
            Operand::Missing => return Err(self.fault(self.rest, NO_TEST)),
        };
        let Some(once) = once else { return Err(self.bare_reroll(start, test)) };
        self.check_some_face_passes(start, kind, if once { "ro" } else { "rr" }, test)?;
        if once {
            self.check_reroll_once(start, kind, test)?;
        }
        Ok(Some(Reroll { on: vec![test], once }))
    }

    fn explosion(&mut self, pool: &Pool, dice: &str) -> Result<Option<Explosion>, ParseError> {
        let start = self.here();
        if let Some(mark) = self.attached(alt(("!!".value("!!"), "!".value("!")))) {
            let after = self.rest;
            let operand = self.operand()?;
            let is_count_of_dice = self.rest.starts_with(['d', 'D']);
            match operand {
                _ if is_count_of_dice && !after.starts_with('=') => {}
                Operand::Face(face) if mark == "!" => return Err(self.bare_face(start, "e", face)),
                Operand::Face(face) => {
                    return Err(self.face_after_compound(start, &pool.kind, face));
                }
                Operand::Test(test) if pool.kind.spans(test.face) => {
                    return Err(self.test_after_explosion([dice, start], &pool.kind, mark, test));
                }
                _ if after.starts_with('=') => {
                    self.rest = &start[mark.len() - 1..];
                    return Err(self.stray(""));
                }
                _ => {}
            }
            self.rest = after;
            return Ok(Some(if mark == "!" { Explosion::Highest } else { Explosion::Compound }));
        }
        if self.modifier(one_of(['e', 'E'])).is_none() {
            return Ok(None);
        }
        let on = match self.operand()? {
            Operand::Test(test) => test,
            Operand::Face(face) if face == pool.kind.ends()[1] => {
                Test { relation: Relation::Equal, face }
            }
            Operand::Face(face) => return Err(self.bare_face(start, "e", face)),
            Operand::Missing => return Err(self.fault(self.rest, NO_TEST)),
        };
        self.check_some_face_passes(start, &pool.kind, "e", on)?;
        Ok(Some(Explosion::On(on)))
    }

    fn selection(&mut self, pool: &Pool, start: &str) -> Result<Option<Selection>, ParseError> {
        let at = self.here();
        // After a space, a `d` alone starts other dice.
        let is_one_word = !start[..start.len() - at.len()].contains(char::is_whitespace);
        let lowest = Selection { keeps: false, highest: false, count: 1 };
        let bare = one_of(['d', 'D']).verify(|_| is_one_word).value(lowest);
        let Some(selection) = self.modifier(alt((selection, bare))) else { return Ok(None) };
        if pool.explodes_into_dice() {
            return Err(self.keep_after_explosion([start, at], pool));
        }
        let at_count = self.rest;
        if self.piece(at, at_count).eq_ignore_ascii_case("k")
            && let Operand::Test(test) = self.operand()?
            && test.relation != Relation::Equal
            && !self.rest.starts_with(['d', 'D'])
        {
            return Err(self.test_after_keep([start, at], pool, test));
        }
        self.rest = at_count;
        match self.optional_number()?.unwrap_or(1) {
            count if count <= pool.kept().len() as u64 => {
                Ok(Some(Selection { count: count as u32, ..selection }))
            }
            _ if at.len() - at_count.len() == 1 && !selection.keeps => {
                let problem = "that drops more dice than are thrown, or are left; a rolled number of \
                    dice goes in brackets, as in (d4)d6";
                Err(self.fault(at_count, problem))
            }
            _ => Err(self.fault(at_count, "that is more dice than are thrown, or are left")),
        }
    }
}
