//! Bad arguments, and the small commands.

use crate::harness::{Home, dice};

#[test]
fn bad_arguments_are_refused_with_their_cause() {
    for (arguments, cause) in [
        ("roll 99999999999d6", "the limit is 100,000 dice"),
        ("roll 60000d6 60000d6", "1 to 100,000 dice in all"),
        ("roll d0", "1 to 1,000,000"),
        (
            "roll d6 +",
            "at character 5, expected dice such as d20 or 3d10, a number, or (\n  d6 +\n      ^",
        ),
        ("roll 3, d6", "`3` has no dice"),
        ("roll 100d6 --times 1e6", "10,000,000 with --times"),
        ("roll 3d6 '>=' 15", "cannot be rolled"),
        ("odds pog", "did you mean pig?"),
        ("odds", "expected dice such as 3d6, or a game"),
        ("odds --json pig", "after the command"),
        ("odds 1000000d1000000", "100,000 dice"),
        ("odds 100000d6kh50000", "steps of work"),
        ("odds d6*999999999*999999999*999999999", "10^15"),
        ("odds 3d6 --plot pig.jsonl", "ends in .svg"),
        ("odds 3d6 --plot missing/a.svg", "folder does not exist"),
        ("roll six", "such as d20"),
        ("pig --goal 1001", "1 to 1,000"),
        ("pig --goal -1", "1 to 1,000"),
        ("pig --sides 1", "2 to 100"),
        ("pig --players human", "2 to 8 seats"),
        ("pig --players coin,coin,coin,coin,coin,coin,coin,coin,coin", "2 to 8 seats"),
        ("pig --players human,coin,optimal", "exactly 2 seats"),
        ("pig --players human,coin,coin,coin --tutor", "2 or 3 seats"),
        ("pig --players human,coin,coin --goal 201 --tutor", "at most 200"),
        ("pig --players human:Al,human:Al", "two seats are called Al"),
        ("pig --opponent human:", "1 to 40 characters"),
        ("pig --opponent hold-at-0", "1 to 1,000"),
        ("pig --opponent coin --players human,coin", "cannot be used with"),
        ("pig --sides 4 --rolls '2 5'", "1 to 4, never 5"),
        ("pig --opponent 'x\x1b[2J'", "expected coin"),
        ("pig --opponent optimel", "did you mean optimal?"),
        ("scorecard --players ann,Bo", "did you mean Ann?"),
        ("pig --players Ann,,Bo", "1 to 40 characters"),
        ("pig --opponent Hold-at-0", "1 to 1,000"),
        ("21 --players Ann,Bo", "exactly 1 seat, not 2"),
        ("yahtzee --rolls '1 x'", "`x` is not a face"),
        ("yahtzee --rolls ''", "at least one face"),
        ("yahtzee --seed 18446744073709551616", "0 to 18,446,744,073,709,551,615"),
        ("--seed 1 yahtzee", "after the command"),
        ("odds yahtzee 1 2 3", "5 dice, not 3"),
        ("odds yahtzee 1 2 3 4 7", "1 to 6, not 7"),
        ("odds pig --score 1", "cannot add up to 1"),
        ("odds pig --sides 2 --opponent-score 5", "cannot add up to 5"),
        ("odds pig --score 90 --turn-total 10", "reached the goal"),
        ("odds twentyone --rounds 1 --total 13", "cannot be 13"),
        ("odds twentyone --rounds 3 --total 22", "passed 21"),
        ("odds twentyone --total 12", "--rounds"),
        ("odds scorecard --upper 5", "cannot add up to 5"),
        ("odds scorecard --open yahtzee --had-yahtzee", "cannot be open and hold 50"),
        ("odds scorecard --open three", "threes or three-kind"),
        ("odds scorecard --rolls-left 1", "FACE"),
        ("odds scorecard 1 2 3 4 5 --rolls-left 3", "0 to 2"),
        ("scorecard --opponent coin", "expected greedy, optimal"),
        ("odds pig --json --csv", "cannot be used with"),
        ("simulate pig --games 1e13", "1 to 1,000,000,000,000"),
        ("simulate pig --threads 0", "1 to 1,024"),
        ("simulate pig --players human,coin", "expected coin"),
        ("simulate pig --players hold-at-1..3,hold-at-1..3", "only one"),
        ("simulate pig --players hold-at-30..15,coin", "the lower first"),
        ("simulate pig --players hold-at-1..99999999999,coin", "1 to 1,000"),
        ("simulate yahtzee --strategy always-7", "1 to 6"),
    ] {
        let run = dice(arguments, "");
        run.fails(2, cause);
        assert!(run.out.is_empty() && !run.err.contains('\x1b'), "{arguments}");
    }
}

#[test]
fn fresh_seeds_differ_and_fit_a_spreadsheet() {
    let seeds = [(); 8].map(|()| dice("roll d6 --json", "").object()["seed"].as_u64().unwrap());
    assert!(seeds[0] != seeds[1] && seeds.iter().all(|&seed| seed < 10_u64.pow(15)));
}

#[test]
fn colour_can_be_forced_into_a_pipe() {
    for (flag, escapes) in
        [("", true), ("--color never", false), ("--plain", false), ("--json", false)]
    {
        let home = Home::new();
        let mut command = home.command(&format!("odds yahtzee {flag}"));
        let output = command.env_remove("NO_COLOR").env("CLICOLOR_FORCE", "1").output().unwrap();
        assert_eq!(output.stdout.contains(&b'\x1b'), escapes, "{flag}");
    }
}

#[test]
fn a_negative_value_is_quoted_as_it_was_typed() {
    for arguments in ["odds pig --score -1", "roll d6 --times -1", "odds yahtzee -1 2 3 4 5"] {
        dice(arguments, "").fails(2, "'-1'");
    }
}
