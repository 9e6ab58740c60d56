//! Every form's exact odds, held to its own rolls.

use std::collections::BTreeMap;
use std::num::NonZeroU32;

use dice_core::{Comparison, Expression, RollError, Roller, Seeded};
use proptest::{prelude::*, test_runner::RngSeed};

/// Deals `faces`, and then notes the die that was wanted next.
struct Script<'a> {
    faces: std::slice::Iter<'a, u32>,
    wanted: u32,
}

impl Roller for Script<'_> {
    fn roll(&mut self, sides: NonZeroU32) -> Result<u32, RollError> {
        self.wanted = sides.get();
        self.faces.next().copied().ok_or(RollError::Exhausted)
    }
}

/// The totals of every sequence of faces that is no rarer than `rarest`.
struct Count {
    rarest: f64,
    chances: BTreeMap<i64, f64>,
    /// The chance of the sequences that were not followed to their end.
    left_out: f64,
}

impl Count {
    fn of(expression: &Expression, rarest: f64) -> Self {
        let mut count = Self { rarest, chances: BTreeMap::new(), left_out: 0.0 };
        count.follow(expression, &mut Vec::new(), 1.0);
        count
    }

    /// Rolls the sequences that start with `faces`, which have this `chance`.
    fn follow(&mut self, expression: &Expression, faces: &mut Vec<u32>, chance: f64) {
        let mut script = Script { faces: faces.iter(), wanted: 0 };
        match (expression.roll(&mut script), script.wanted) {
            (Ok(roll), _) => *self.chances.entry(roll.total()).or_default() += chance,
            (_, sides) if chance / f64::from(sides) < self.rarest => self.left_out += chance,
            (_, sides) => {
                for face in 1..=sides {
                    faces.push(face);
                    self.follow(expression, faces, chance / f64::from(sides));
                    faces.pop();
                }
            }
        }
    }

    /// What was left out can only add to a counted chance.
    fn agrees(&self, exact: f64, counted: f64) -> bool {
        (-1e-9..self.left_out + 1e-9).contains(&(exact - counted))
    }
}

fn small_expression() -> impl Strategy<Value = String> {
    let pool = concat!(
        r"([0-3]|\(d3-1\)|\(d2\))d([1-5F]|\{(-1|[0-4])(,[0-4]){0,2}\})",
        "(r[or][<>]?=[1-3]|rr1rr3|ro1ro2)?(!|!!|!!|e[<>=][1-3])?(min[0-3])?(max[2-7])?",
        "([kd][hl][0-2]){0,2}(cs[<>]=?[1-5])?"
    );
    let pool = pool.prop_filter("it must be legal", |text| text.parse::<Expression>().is_ok());
    let plain = "[2-3]d[1-5F]([kd][hl][12])?";
    let leaf = prop_oneof![5 => pool, 2 => plain, 1 => "[0-9]", 2 => "a"];
    let body = leaf.prop_recursive(3, 4, 2, |inner| {
        let two = |between: &'static str| (inner.clone(), between, inner.clone());
        prop_oneof![
            two("[-+*]| - -").prop_map(|(a, sign, b)| format!("{a}{sign}{b}")),
            two("[<>]=?|=").prop_map(|(a, relation, b)| format!("(({a}){relation}{b})")),
            two("max|min").prop_map(|(a, name, b)| format!("{name}({a},{b})")),
            two("[-+*]a[-+*]|>=").prop_map(|(a, between, b)| format!("(a={a}; a{between}{b})")),
            (inner.clone(), "-?[0-4]|2000001").prop_map(|(a, times)| format!("({a})*{times}")),
            (inner.clone(), "-?", 1..4).prop_map(|(a, sign, by)| format!("{sign}{a}/{by}")),
            (inner.clone(), "[0-2]|d3-1|a>=2").prop_map(|(a, count)| format!("sum(({count}),{a})")),
            inner.clone().prop_map(|a| format!("({a})[label]")),
        ]
    });
    // Most names are not used, and a die for each would only make counting slow.
    body.prop_map(
        |body| {
            if body.parse::<Expression>().is_ok() { body } else { format!("a=d3; {body}") }
        },
    )
}

#[test]
fn odds_agree_with_counting_a_few_larger_expressions_to_the_end() {
    for text in ["4d5+4d5", "a=2d4; b=a+d4; (b>=7)*a+sum(a/3,d4>=a)", "(d4+1)d{0,2,2,5}dl1"] {
        let expression: Expression = text.parse().unwrap();
        let odds = expression.distribution().unwrap();
        let count = Count::of(&expression, 0.0);
        assert_eq!(odds.outcomes().len(), count.chances.len(), "{text}");
        for (&total, &chance) in &count.chances {
            assert!((odds.chance(total) - chance).abs() < 1e-9, "{text} at {total}");
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 400, rng_seed: RngSeed::Fixed(1), ..Default::default() })]

    #[test]
    fn odds_agree_with_counting_every_throw(text in small_expression(), bar in -5..12_i64) {
        let Ok(expression) = text.parse::<Expression>() else { return Err(TestCaseError::reject("too large")) };
        prop_assert_eq!(&expression.to_string().parse(), &Ok(expression.clone()));
        let Ok(odds) = expression.distribution() else { return Err(TestCaseError::reject("too large")) };
        let count = Count::of(&expression, 5e-5);
        // What is left out is the tolerance, so with more of it this would prove nothing.
        prop_assume!(count.left_out < 0.005);
        for (&total, &chance) in &count.chances {
            prop_assert!(count.agrees(odds.chance(total), chance), "{} at {}", text, total);
        }
        let totals = || odds.outcomes().iter().map(|outcome| &outcome.value);
        prop_assert!(count.left_out > 0.0 || totals().eq(count.chances.keys()), "{}", text);
        prop_assert!(totals().all(|total| (odds.min()..=odds.max()).contains(total)), "{}", text);
        let listed: f64 = odds.outcomes().iter().map(|outcome| outcome.chance).sum();
        prop_assert!((listed - 1.0).abs() < 2e-12, "{}", text);

        let comparison: Comparison = format!("({text})<{bar}").parse()?;
        let chance = comparison.chance()?;
        prop_assert!(count.agrees(chance, count.chances.range(..bar).map(|(_, chance)| chance).sum()), "{}", text);
        match comparison.fraction()? {
            Some((top, bottom)) => prop_assert!((top as f64 / bottom as f64 - chance).abs() < 1e-12, "{}", text),
            None => prop_assert!(text.contains(['!', 'e']) || count.left_out > 0.0, "{}", text),
        }
    }

    /// Counting cannot reach the end of long runs, so a sample is held to the odds as well.
    #[test]
    fn odds_agree_with_seeded_rolls(text in small_expression()) {
        let Some((expression, Ok(odds))) = text.parse::<Expression>().ok().map(|e| (e.clone(), e.distribution())) else {
            return Err(TestCaseError::reject("too large"));
        };
        let mut dice = Seeded::new(1);
        let mut totals: Vec<_> = (0..2000).map(|_| expression.roll(&mut dice).unwrap().total()).collect();
        totals.sort_unstable();
        // By the Dvoretzky-Kiefer-Wolfowitz bound, a fair sample is further off once in a million.
        for outcome in odds.outcomes() {
            let at_most = totals.partition_point(|&total| total <= outcome.value) as f64 / 2000.0;
            prop_assert!((at_most - outcome.at_most).abs() < 0.06, "{} at {}", text, outcome.value);
        }
    }
}
