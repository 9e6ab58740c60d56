//! Dice notation: reading, rolling and exact odds.

use dice_core::{
    Comparison, Distribution, Expression, ExpressionOrComparison, RollError, Scripted, Seeded,
    TooLarge,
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
    const NONE: i64 = i64::MAX;
    for (text, min, max, mean, sd) in [
        ("3d6", 3, 18, 10.5, 2.958039891550),
        ("4d6kh3", 3, 18, 12.244598765432, 2.846844445312),
        ("2d20kl1+5", 6, 25, 12.175, 4.711090638058),
        ("(2d6+6)*5", 40, 90, 65.0, 12.076147288491),
        ("4dF", -4, 4, 0.0, 1.632993161855),
        ("d6!", 1, NONE, 4.2, 3.2619012861),
        ("2d6ro<=2", 2, 12, 8.3333333333, 2.0138409956),
        ("4d6rr1kh3", 6, 18, 13.4336, 2.3682886311),
        ("10d10cs>=8", 0, 10, 3.0, 1.4491376746),
        ("5d10!cs>=8", 0, NONE, 1.6666666667, 1.2171612389),
        ("5d10!!kh3", 3, NONE, 24.5126050270, 8.1634614869),
        ("8d6/2", 4, 24, 13.75, 2.4281337141),
        ("max(d8!,d6!)", 1, NONE, 6.4786477603, 3.9576644934),
        ("(d20+5>=15)*(2d6+3)", 0, 15, 5.5, 5.2875640264),
        ("3d20dl1kl1", 1, 20, 10.5, 4.4814060294),
        ("r=2d6+1; (r>=7)+(r>=10)", 0, 2, 1.0, 0.7453559925),
        ("a=d6+2; (a>d10)+(a>d10)", 0, 2, 0.9, 0.7438637868),
        ("hit=d20; (hit+7>=15)*(2d6+4)+(hit=20)*2d6", 0, 28, 7.5, 6.0525476730),
        ("sum(200, hit=d20; (hit+7>=15)*(2d6+4)+(hit=20)*2d6)", 0, 5600, 1500.0, 85.5959500600),
        ("sum(3, (d20>=12)*d8)", 0, 24, 6.075, 4.7035226161),
        ("(20d6cs>=3)d6", 0, 120, 46.6666666667, 9.6609178308),
        ("3d{0,0,0,1,1,2}", 0, 6, 2.0, 1.2909944487),
        ("2d6min3", 6, 12, 8.0, 1.6329931619),
        ("1d6rr1rr6", 2, 5, 3.5, 1.1180339887),
    ] {
        let odds = odds(text);
        assert_eq!((odds.min(), odds.upper_bound().unwrap_or(NONE)), (min, max), "{text}");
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
        ("r=2d6; r+r=14", Some((1, 6)), 1.0 / 6.0),
        ("sum(d2, d6>=4)=2", Some((1, 8)), 0.125),
        ("d6!>600", None, 6.0_f64.powi(-100)),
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
        ("2d6ro1!", &[1, 1, 1, 6, 1], &[0, 2], "[1r] 1 [1r] 6! 1 = 8"),
        ("d6rr<3", &[1, 2, 5], &[0, 1], "[1r] [2r] 5 = 5"),
        ("3d6!!dh1", &[6, 6, 1, 5, 6, 2], &[0, 1, 2], "[6!+6!+1] 5 6!+2 = 13"),
        ("2d10e>=9cs>7", &[9, 8, 7], &[], "9!* 8* 7 = 2"),
        ("3d20dl1kl1", &[9, 2, 17], &[1, 2], "9 [2] [17] = 9"),
        ("2d12d1", &[3, 8], &[0], "[3] 8 = 8"),
        ("-d8/2", &[7], &[], "-7 / 2 = -4"),
        ("10-2d4/2*3", &[3, 4], &[], "10 - (3 4) / 2 * 3 = 1"),
        ("min(d6,100,d8)", &[5, 3], &[], "min(5, 100, 3) = 3"),
        ("(d20+5>=15)*d6", &[10, 4], &[], "(10 (+5) >= 15) * 4 = 4"),
        ("0d8+3", &[], &[], "none (+3) = 3"),
        ("r=2d6+1; (r>=7)+(r>=10)", &[3, 4], &[], "r = 3 4 (+1) = 8; (r >= 7) + (r >= 10) = 1"),
        ("sum(2, a=d6; a*a)", &[3, 4], &[], "sum(a = 3; a * a, a = 4; a * a) = 25"),
        ("(d4+1)d6dl1", &[1, 2, 6], &[1], "(1 (+1) = 2 dice: [2] 6) = 6"),
        ("2d{-1,0,5}", &[1, 3], &[], "-1 5 = 4"),
        ("3d6mi3kl2", &[2, 1, 6], &[2], "2->3 1->3 [6] = 6"),
        ("d6[fire]+3[a b]", &[2], &[], "2 \"fire\" (+3) \"a b\" = 5"),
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
        ("(d6", 3, "expected +, -, *, / or )"),
        ("4d6r1", 3, "`4d6ro1` to throw again once; or `4d6rr1`"),
        ("2d8e4", 3, "`2d8e=4` for that face alone; or `2d8e>=4`"),
        ("5d10cs8", 4, "`5d10cs=8` for that face alone; or `5d10cs>=8`"),
        ("(3d6! > 4)", 4, "`(3d6e>4)` to explode on the faces that pass"),
        ("1d20cs>19+5", 4, "only marks a critical hit; or `(1d20>19)+5`"),
        ("4d6adv", 3, "write max(4d6,4d6) for advantage"),
        ("d8+d4 adv", 6, "write 2d8kh1 for advantage"),
        ("2d8 exploding", 4, "as in 2d8!"),
        ("1e2d6", 1, "no exponent"),
        ("1_000d6", 1, "or underscore"),
        ("dfx=d6; dfx", 0, "start with df"),
        ("10d6,100d6", 4, "a second roll"),
        ("4d6pl1", 3, "write dl"),
        ("1d20+5 adv", 7, "2d20kh1"),
        ("{d8,d6}kh1", 0, "max(...)"),
        ("floor(8d6/2)", 0, "rounds down by itself"),
        ("3d6!=10", 3, "not-equal"),
        ("1d20+4 dex save", 7, "write 1d20+4[dex save]"),
        ("4d6 drop lowest", 4, "write dl1"),
        ("d20 with advantage", 4, "2d20kh1"),
        ("d20!=1", 3, "1-(d20=1)"),
        ("r1=d6; r1", 0, "letters only"),
        ("5d8-L", 4, "5d8dl1"),
        ("d4d6", 3, "(d4)d6"),
        ("d6[1,1,2]", 2, "curly brackets"),
        ("4d4xo4", 3, "exploding just once is not supported"),
        ("2d20khmin5", 6, "write max(2d20kh,5)"),
        ("1d20r<1", 4, "`1d20rr<=1` to throw that face again too"),
        ("5d10!>9", 4, "`5d10e>=9` to explode on that face too"),
        ("(d4-2)d6", 0, "must not be negative"),
        ("sum(3-d4!, d6)", 4, "must not be negative"),
        ("r=300-d6!; sum(r,d2)", 15, "must not be negative"),
        ("d{1,050}", 4, "write 1000"),
        ("(r=d6; r)+r", 10, "nor a name given here"),
        ("max=d6; 1", 0, "a name cannot be"),
        ("n=d4; nd6", 6, "(n)d6"),
        ("d6[a\u{202e}b]", 2, "control character"),
        ("dFcs=1; d6", 0, "start with df"),
        ("d6[fire", 2, "no ]"),
        ("d6[a\u{1b}b]", 2, "control character"),
        (&format!("d6[{}]", "x".repeat(41)), 2, "1 to 40 characters"),
        ("d{1-6}", 3, "each face is written out"),
        ("d6min4max3", 2, "above the cap"),
        ("sum(1000, sum(1000, 1))", 4, "100,000 dice"),
        ("5d10!kh3", 5, "`5d10!!kh3`"),
        ("d1!", 0, "never end"),
        ("d6rr<=6", 0, "never end"),
        ("4d6kh3ro1", 6, "in this order"),
        ("d6/d2", 3, "to divide by"),
        ("2d6 fire + d8 cold", 4, "a label goes"),
        ("2d6 plus", 4, "write +"),
        ("2W6", 1, "write d"),
        ("2к6", 1, "write d"),
        ("W20", 0, "write d"),
        ("d6cs=7", 2, "run from 1 to 6"),
        ("4d6r1+", 6, "expected dice"),
        ("d6/0", 3, "to divide by"),
        ("max(d6)", 6, "expected a comma"),
        ("max(d6,1,000)", 9, "write 1000"),
        ("100000d2!", 0, "up to 50000 of these"),
        ("d1000000rr<1000000", 0, "100,000 dice"),
        ("4d6kh5", 5, "more dice than are thrown"),
        ("4d6kh2dl3", 8, "or are left"),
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
fn work_past_the_limits_is_refused_with_what_would_fit() {
    for (text, limit) in [
        ("100000d6kh50000", TooLarge::Work),
        ("100000d6", TooLarge::Work),
        ("2d1000000", TooLarge::Totals),
        ("d1000*1000000+d1000*1000+d1000", TooLarge::Totals),
        ("20000d6!", TooLarge::Work),
        ("d2000*d2000", TooLarge::Totals),
        ("60d{1,19000}kh50", TooLarge::Memory),
        ("a=d1000; b=d1000; c=d1000; (a>b)*(b>c)*(c>a+1)+a", TooLarge::Work),
        ("sum(100000, d100)", TooLarge::Totals),
    ] {
        let expression: Expression = text.parse().unwrap();
        assert_eq!(expression.distribution(), Err(limit), "{text}");
        assert!(expression.within_limits().is_some_and(|smaller| smaller != expression), "{text}");
    }
    let smaller = "d2000*d2000".parse::<Expression>().unwrap().within_limits().unwrap();
    assert_eq!(smaller.to_string(), "1d1000*1d1000");
    let smaller = "1000d1000dl1".parse::<Expression>().unwrap().within_limits().unwrap();
    assert!(smaller.to_string().ends_with("d1000dl1"), "{smaller}");
    assert_eq!(odds("d6*100000000000+d6").outcomes().len(), 36);
    assert_eq!(odds("100000d1").max(), 100_000);
}

#[test]
fn a_total_with_no_bound_is_listed_until_less_than_1e_12_is_left() {
    let rising = odds("d6!");
    let last = rising.outcomes().last().unwrap();
    assert!(last.at_least >= 1e-12 && last.at_least - last.chance < 1e-12);
    assert_close(rising.chance(91), 6.0_f64.powi(-16));
    assert_eq!(rising.chance(6), 0.0);
    for (text, bounds) in [
        ("5-d6!", [None, Some(4)]),
        ("d6!-d6!", [None, None]),
        ("min(d6!,500)", [Some(1), Some(500)]),
        ("3d6!cs=1", [Some(0), Some(3)]),
        ("d6rr6!", [Some(1), Some(5)]),
        ("d6e=1", [Some(2), None]),
        ("0*d6!", [Some(0), Some(0)]),
    ] {
        assert_eq!([odds(text).lower_bound(), odds(text).upper_bound()], bounds, "{text}");
    }
}

fn spellings(text: &str) -> Vec<String> {
    let error = text.parse::<Comparison>().unwrap_err();
    error.spellings().into_iter().map(String::from).collect()
}

#[test]
fn what_could_mean_two_things_is_refused_with_a_spelling_for_each() {
    for (text, expected) in [
        ("2d6ro<2", &["2d6ro<=2", "2d6ro<=1"][..]),
        ("2d6ro>5 + d6ro<2", &["2d6ro>=5 + d6ro<=2", "2d6ro>=6 + d6ro<=1"]),
        ("4d6r<2", &["4d6ro<=1", "4d6rr<=1", "4d6rr<=2"]),
        ("d20ro<1", &["d20ro<=1"]),
        ("d6e>6", &["d6e>=6"]),
        ("d20cs=20+5", &["d20+5", "(d20=20)+5"]),
        ("2d20kh1cs>=19+5", &["2d20kh1+5", "(2d20kh1>=19)+5"]),
        ("d20cs19", &["d20", "(d20=19)", "(d20>=19)"]),
        ("sum(d6,d8)", &["1d6+1d8", "(1d6)d8"]),
        ("2*sum(d6,2d8)", &["2*(1d6+2d8)", "2*sum((1d6), 2d8)"]),
        ("10d10>8", &["10d10cs>8", "10d10cs>=8", "(10d10)>8"]),
        ("8d10>=8", &["8d10cs>=8", "(8d10)>=8"]),
        ("3d6>4", &["3d6cs>4", "3d6cs>=4", "(3d6)>4"]),
        ("10d10>8+1", &["10d10cs>8+1", "10d10cs>=8+1", "(10d10)>8+1"]),
        ("8d10ro1 >= 8*2", &["8d10ro1cs>=8*2", "(8d10ro1)>=8*2"]),
        ("1d100cs<5", &["1d100", "(1d100<5)"]),
        ("d20cs<5", &["d20", "(d20<5)"]),
        ("4d6k>3", &["4d6kh1>3", "sum(4, r=1d6; r*(r>3))"]),
        ("3d6!>4", &["3d6e>4", "3d6e>=4", "(3d6!)>4"]),
        ("5d10!!>9", &["5d10!!", "(5d10!!)>9"]),
        ("5d10!kh3", &["5d10!!kh3"]),
        ("5d10e10kh3", &["5d10!!kh3"]),
        (
            "(2d6+1>=7)+(2d6+1>=10)",
            &["r=2d6+1; (r>=7)+(r>=10)", "(r=2d6+1; r>=7)+(s=2d6+1; s>=10)"],
        ),
        (
            "sum(3,(d6+d8>1)+(d8+d6>5))",
            &["sum(3, r=1d6; s=1d8; (r+s>1)+(s+r>5))", "sum(3, (r=1d6; r+1d8>1)+(s=1d8; s+1d6>5))"],
        ),
        ("d20ro<2cs=20", &["d20ro<=2", "(d20ro<=2=20)", "d20ro<=1", "(d20ro<=1=20)"]),
    ] {
        assert_eq!(spellings(text), expected, "{text}");
    }
    let refusal = "5d10!!>9".parse::<Expression>().unwrap_err().to_string();
    assert!(refusal.contains("no way here to explode on that face too, as in Roll20"), "{refusal}");
}

#[test]
fn an_offered_spelling_means_what_the_refusal_says() {
    let offered = |text, place: usize| odds(&spellings(text)[place]);
    assert_close(offered("(2d6>=7)+(2d6>=10)", 0).chance(2), 6.0 / 36.0);
    assert_close(offered("(2d6>=7)+(2d6>=10)", 1).chance(2), 21.0 / 36.0 * 6.0 / 36.0);
    assert_close(offered("d20cs>=19+5", 1).mean(), 5.1);
    assert_close(offered("4d6k>3", 1).mean(), 4.0 * 15.0 / 6.0);
    assert_close(offered("sum(d6,2d8)", 1).mean(), 3.5 * 9.0);
}

#[test]
fn what_is_plain_stays() {
    for text in [
        "(d6>d6)",
        "(d20>=15)+(d20>=15)",
        "a=d6; (a>d10)+(a+1>d10)",
        "3d6!!cs>8",
        "5d20cs=20",
        "(2d6>4)",
        "(3d6<6)",
        "(3d6>=15)",
        "(3d20kh1>=15)",
        "((3d6)>4)",
        "(4dF>=1)",
        "d10cs>=8",
        "(2d20kh>15)",
        "4d6rr<2",
        "sum(d4+1, 2d6)",
    ] {
        assert!(text.parse::<Expression>().is_ok(), "{text}");
    }
}

#[test]
fn a_list_is_parted_only_between_whole_rolls() {
    for (line, expected) in [
        ("2d6;d4, 1,000d6", &["2d6", "1d4", "1000d6"][..]),
        ("10d6,100d6,1000d6", &["10d6", "100d6", "1000d6"]),
        ("d1,000 d1,000,100d6 d20+1,000d6,", &["1d1000", "1d1000", "100d6", "1d20+1000d6"]),
        ("(d4+1) d6 dF", &["(1d4+1)", "1d6", "1dF"]),
        ("d20+5 +1d4 -1d6", &["1d20+5+1d4-1d6"]),
        ("d20, -1d4;-d6 r=d{1, -1}; -r", &["1d20", "-1d4", "-1d6", "r=1d{1,-1}; -r"]),
        ("3 d6 1 d 8 d4", &["3d6", "1d8", "1d4"]),
        ("8d6 d4 d2 d1", &["8d6", "1d4", "1d2", "1d1"]),
        ("(r=d6; r*r); d4", &["(r=1d6; r*r)", "1d4"]),
        ("dFcs=1;d6", &["1dFcs=1", "1d6"]),
        ("4d6 ro=1 min3 dl1 max (d6, d8)", &["4d6ro1min3dl1", "max(1d6,1d8)"]),
        ("2d20 kh=20 3d6 cs=6 r=d4; r", &["2d20kh1=20", "3d6cs=6", "r=1d4; r"]),
        ("3d6! 2*d6 4d6kh 2d6 ex=d4; ex", &["3d6!", "2*1d6", "4d6kh1", "2d6", "ex=1d4; ex"]),
        ("r=d6; r=6, s=d4; s", &["r=1d6; r=6", "s=1d4; s"]),
        ("3d6 >= 15 d20 >= 5", &["3d6>=15", "1d20>=5"]),
        ("d6[1 d4; (x] d{1, 2 3} sum (2, d6)", &["1d6[1 d4; (x]", "1d{1,2,3}", "sum(2, 1d6)"]),
    ] {
        let rolls = ExpressionOrComparison::list(line).unwrap();
        assert_eq!(rolls.iter().map(ToString::to_string).collect::<Vec<_>>(), expected);
    }
    assert_eq!(Expression::list(&"d6 ".repeat(5000)).unwrap().len(), 5000);
}

#[test]
fn a_list_that_could_be_parted_in_two_ways_is_refused_with_both() {
    for (line, expected) in [
        ("4d6 d1", &["4d6d1", "4d6, d1"][..]),
        ("d4 d20 + 3 d6", &["d4 d20 + 3d6", "d4 d20 + 3, d6"]),
        ("d1,500+d4", &["d1500+d4", "d1, 500+d4"]),
        ("d4 8d10>=8 d6", &["d4 8d10cs>=8 d6", "d4 ((8d10)>=8) d6"]),
    ] {
        assert_eq!(Expression::list(line).unwrap_err().spellings(), expected);
    }
    let named = Expression::list("dfx=d6; dfx").unwrap_err();
    assert!(named.to_string().contains("start with df"), "{named}");
}

#[test]
fn a_stuck_generator_cannot_explode_for_ever() {
    let expression: Expression = "d2!".parse().unwrap();
    assert_eq!(expression.roll(&mut Scripted::new([2; 5000])), Err(RollError::NoRandomness));
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 500, rng_seed: RngSeed::Fixed(1), ..Default::default() })]

    #[test]
    fn any_text_is_refused_or_reads_back(text in "\\PC{0,12}|([0-9]{1,2}|[0-9]{9,20}|[1-9]?d[1-9%F]|[-+*/!()−× ,<=]|k|dl|r[or]|e|cs|mi|(max|sum)\\(|a=d4;|[a;{}\\[\\]]|d\\{1,2\\}){1,7}") {
        match text.parse::<Expression>() {
            Ok(expression) => {
                prop_assert_eq!(&expression.to_string().parse(), &Ok(expression.clone()));
                expression.roll(&mut Seeded::new(1))?;
            }
            Err(error) => {
                prop_assert!(error.position() <= text.chars().count());
                for spelling in error.spellings() {
                    prop_assert!(spelling.parse::<Expression>().is_ok(), "{text}: {spelling}");
                }
            }
        }
        match ExpressionOrComparison::list(&text) {
            Ok(rolls) => {
                let again: Vec<_> = rolls.iter().map(ToString::to_string).collect();
                prop_assert_eq!(ExpressionOrComparison::list(&again.join(", ")), Ok(rolls));
            }
            Err(error) => {
                for spelling in error.spellings() {
                    prop_assert!(ExpressionOrComparison::list(spelling).is_ok(), "{text}: {spelling}");
                }
            }
        }
        if let Ok(comparison) = text.parse::<Comparison>() {
            prop_assert_eq!(comparison.to_string().parse(), Ok(comparison));
        }
    }
}
