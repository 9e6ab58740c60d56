//! The assignment's two sample runs, and the test that the README shows.

use game_twentyone::console::Fit;
use game_twentyone::{Scripted, Seeded, transcript, transcript_with, words};

#[test]
fn twenty_one() {
    insta::assert_snapshot!(game_twentyone::transcript(3, &["y", "y", "n"]));
}

#[test]
fn sample_run_1() {
    let dice = Scripted::new([4, 4, 3, 4, 5, 3, 1, 3, 6, 2, 2, 5]);
    insta::assert_snapshot!(transcript_with(dice, &["y", "Y", "Y", "N"]));
}

#[test]
fn sample_run_2() {
    let dice = Scripted::new([5, 4, 6, 1, 3, 6, 2, 4, 4, 4, 2, 2, 6, 3, 5, 2]);
    insta::assert_snapshot!(transcript_with(dice, &["y"; 4]));
}

#[test]
fn a_script_that_does_not_fit_is_told_from_a_whole_one() {
    for (answers, fit, last_line) in [
        (&["y", "n"][..], Fit::Whole, words::GAME_OVER),
        (&["y"], Fit::RanOut, "[the answers ran out]"),
        (&["y", "n", "y", ""], Fit::LeftOver(2), "[answers left over: 2]"),
    ] {
        let shown = transcript(3, answers);
        assert_eq!((shown.fit, shown.to_string().lines().last()), (fit, Some(last_line)));
    }
    let shown = transcript_with(Scripted::new([1]), &["y"]).to_string();
    assert!(shown.ends_with("[error: the scripted rolls ran out]\n"), "{shown}");
}

#[test]
fn dice_that_are_lent_go_on_from_game_to_game() {
    let mut dice = Seeded::new(3);
    let [first, second] = [(); 2].map(|()| transcript_with(&mut dice, &["y", "n"]));
    assert!(first == transcript(3, &["y", "n"]) && second != first);
    assert_eq!(transcript_with(&mut Scripted::new([1; 4]), &["y", "n"]).fit, Fit::Whole);
}
