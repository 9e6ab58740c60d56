//! Dice notation: reading, rolling and exact odds.

use std::collections::BTreeMap;
use std::num::NonZeroU32;

use dice_core::{
    Comparison, Distribution, Expression, RollError, Roller, Scripted, Seeded, TooLarge,
};
use proptest::{prelude::*, test_runner::RngSeed};

fn odds(text: &str) -> Distribution {
    text.parse::<Expression>().unwrap().distribution().unwrap()
}

#[track_caller]
fn assert_close(found: f64, expected: f64) {
    assert!((found - expected).abs() <= 1e-9 * expected.abs(), "{found} is not {expected}");
}

/// The figures were computed with icepool.
#[test]
fn matches_the_reference_values() {
    for (text, min, max, mean, sd) in [
        ("3d6", 3, 18, 10.5, 2.958039891550),
        ("4d6kh3", 3, 18, 12.244598765432, 2.846844445312),
        ("2d20kl1+5", 6, 25, 12.175, 4.711090638058),
        ("(2d6+6)*5", 40, 90, 65.0, 12.076147288491),
        ("4dF", -4, 4, 0.0, 1.632993161855),
    ] {
        let odds = odds(text);
        assert_eq!((odds.min(), odds.max()), (min, max));
        assert!((odds.mean() - mean).abs() < 1e-9, "{text}");
        assert_close(odds.sd(), sd);
    }
    for (text, fraction, chance) in [
        ("3d6>=15", Some((5, 54)), 5.0 / 54.0),
        ("4d6kh3=18", Some((7, 432)), 7.0 / 432.0),
        ("2d6>d12", Some((1, 2)), 0.5),
        ("100d6≥590", None, 7.178300927675e-65),
        ("64d2=64", Some((1, 1 << 64)), 0.5_f64.powi(64)),
        ("65d2=65", None, 0.5_f64.powi(65)),
        ("d6>6", Some((0, 1)), 0.0),
    ] {
        let comparison: Comparison = text.parse().unwrap();
        assert_eq!(comparison.fraction(), Ok(fraction), "{text}");
        assert_close(comparison.chance().unwrap(), chance);
    }
}

#[test]
fn tails_keep_their_digits_down_to_1e_300() {
    // Coins: the binomial chances, by their ratios.
    let coins = odds("990d2");
    let mut expected = 0.5_f64.powi(990);
    for heads in 0..=990 {
        assert_close(coins.chance(990 + heads), expected);
        expected *= (990 - heads) as f64 / (heads + 1) as f64;
    }
    let sixth = 1.0_f64 / 6.0;
    assert_close(odds("385d6").outcomes()[1].at_most, 386.0 * sixth.powi(385));
    assert_close(odds("385d6kh200").chance(201), 385.0 * sixth.powi(385));
    assert_close(odds("3700d6kl1").chance(2), (5.0 * sixth).powi(3700));
    assert_close(odds("-385d6kl200").outcomes()[0].chance, sixth.powi(385));
    // A total whose chance rounds to 0 is still listed.
    assert_eq!(odds("1000d6").outcomes().len(), 5001);
}

#[test]
fn rolls_go_left_to_right_and_the_leftmost_of_equal_dice_stay() {
    for (text, faces, dropped, shown) in [
        ("4d6kh2", &[5, 3, 5, 5][..], &[1, 3][..], "5 [3] 5 [5] = 10"),
        ("3d6dh", &[6, 2, 6], &[2], "6 2 [6] = 8"),
        ("d20+2d4dl1−2", &[17, 3, 3], &[2], "17 + 3 [3] (-2) = 18"),
        ("5×(2d6+6)", &[1, 2], &[], "5 * (1 2 (+6)) = 45"),
        ("d% - 2dF", &[100, 1, 2], &[], "100 - (-1 0) = 101"),
    ] {
        let roll =
            text.parse::<Expression>().unwrap().roll(&mut Scripted::new(faces.to_vec())).unwrap();
        assert_eq!((roll.dropped(), roll.to_string().as_str()), (dropped, shown));
    }
}

#[test]
fn an_error_points_at_its_place_and_names_its_cause() {
    let deep = "(".repeat(900);
    for (text, position, cause) in [
        ("2d6 + ", 6, "expected dice such as"),
        ("−2d", 3, "expected the number of sides"),
        ("(d6", 3, "expected +, -, * or )"),
        ("d6!", 2, "exploding dice"),
        ("4d6r1", 3, "rerolls"),
        ("d6/2", 2, "division"),
        ("4d6d1", 3, "expected dl"),
        ("4d6kh5", 5, "more dice than are thrown"),
        ("4d6kh3kl1", 6, "only once"),
        ("d6*(1+d6)", 3, "not by dice"),
        ("3d6>=15", 3, "cannot be rolled"),
        ("1000000d1000000", 0, "100,000 dice"),
        ("d99999999999999999999999", 1, "1,000,000 sides"),
        ("d6*999999999*999999999*999999999", 13, "10^15"),
        ("d6*999999999*999999999*0", 13, "10^15"),
        (&deep, 20, "20 deep"),
        (&"(".repeat(10_000), 1000, "1,000 characters"),
        (&["d6"; 300].join("+"), 899, "1,000 characters"),
    ] {
        let error = text.parse::<Expression>().unwrap_err();
        assert!(
            error.position() == position && error.to_string().contains(cause),
            "{text}: {error}"
        );
    }
    assert!("1<d6<5".parse::<Comparison>().unwrap_err().to_string().contains("only one"));
}

#[test]
fn work_past_the_limits_is_refused() {
    for (text, limit) in [
        ("100000d6kh50000", TooLarge::Work),
        ("100000d6", TooLarge::Work),
        ("2d1000000", TooLarge::Totals),
        ("d1000*1000000+d1000*1000+d1000", TooLarge::Totals),
    ] {
        assert_eq!(text.parse::<Expression>().unwrap().distribution(), Err(limit), "{text}");
    }
    assert_eq!(odds("d6*100000000000+d6").outcomes().len(), 36);
    assert_eq!(odds("100000d1").max(), 100_000);
}

/// Deals throw number `left`, as the digits of that number, and counts all the throws there are.
struct Odometer {
    left: u64,
    throws: u64,
}

impl Roller for Odometer {
    fn roll(&mut self, sides: NonZeroU32) -> Result<u32, RollError> {
        let sides = u64::from(sides.get());
        let face = self.left % sides + 1;
        self.left /= sides;
        self.throws = self.throws.saturating_mul(sides);
        Ok(face as u32)
    }
}

fn small_expression() -> impl Strategy<Value = String> {
    let pool = (1..=4_u32, "[1-5F]", "|k|kh|kl|dh|dl", 0..=4_u32).prop_map(
        |(count, sides, selection, chosen)| {
            let chosen =
                if selection.is_empty() { String::new() } else { chosen.min(count).to_string() };
            format!("{count}d{sides}{selection}{chosen}")
        },
    );
    prop_oneof![4 => pool, 1 => "[0-9]"].prop_recursive(3, 4, 2, |inner| {
        prop_oneof![
            (inner.clone(), "[-+]| - -", inner.clone())
                .prop_map(|(a, sign, b)| format!("{a}{sign}{b}")),
            (inner.clone(), "-?[0-4]|2000001").prop_map(|(a, times)| format!("({a})*{times}")),
            inner.prop_map(|a| format!("-2*{a}")),
        ]
    })
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 500, rng_seed: RngSeed::Fixed(1), ..Default::default() })]

    #[test]
    fn agrees_with_brute_force(text in small_expression(), bar in -5..12_i64) {
        let Ok(expression) = text.parse::<Expression>() else { return Err(TestCaseError::reject("too large")) };
        prop_assert_eq!(&expression.to_string().parse(), &Ok(expression.clone()));
        let mut first = Odometer { left: 0, throws: 1 };
        expression.roll(&mut first)?;
        prop_assume!(first.throws <= 5000);
        let mut ways = BTreeMap::<i64, u64>::new();
        for left in 0..first.throws {
            *ways.entry(expression.roll(&mut Odometer { left, throws: 1 })?.total()).or_default() += 1;
        }
        let share = |ways: u64| ways as f64 / first.throws as f64;
        let odds = expression.distribution()?;
        prop_assert!(odds.outcomes().iter().map(|outcome| &outcome.value).eq(ways.keys()), "{}", text);
        for outcome in odds.outcomes() {
            assert_close(outcome.chance, share(ways[&outcome.value]));
            assert_close(outcome.at_least, share(ways.range(outcome.value..).map(|way| way.1).sum()));
            assert_close(outcome.at_most, share(ways.range(..=outcome.value).map(|way| way.1).sum()));
        }
        let (top, bottom) = format!("{text}<{bar}").parse::<Comparison>()?.fraction()?.unwrap();
        let below: u64 = ways.range(..bar).map(|way| way.1).sum();
        prop_assert_eq!(top * u128::from(first.throws), bottom * u128::from(below));
    }

    #[test]
    fn any_text_is_refused_or_reads_back(text in "\\PC{0,12}|([0-9]{1,2}|[0-9]{9,20}|[1-9]?d[1-9%F]|[-+*()−× ,<=]|k|dl){1,7}") {
        match text.parse::<Expression>() {
            Ok(expression) => {
                prop_assert_eq!(&expression.to_string().parse(), &Ok(expression.clone()));
                expression.roll(&mut Seeded::new(1))?;
            }
            Err(error) => prop_assert!(error.position() <= text.chars().count()),
        }
        if let Ok(comparison) = text.parse::<Comparison>() {
            prop_assert_eq!(comparison.to_string().parse(), Ok(comparison));
        }
    }
}
