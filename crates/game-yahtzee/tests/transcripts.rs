//! The assignment's sample run, and the test that the README shows.

use game_yahtzee::{Scripted, transcript_with};

#[test]
fn five_of_a_kind() {
    insta::assert_snapshot!(game_yahtzee::transcript(39, &["1", "1", "n"]));
}

#[test]
fn sample_run() {
    let first_game = [5, 5, 2, 4, 1, 1, 5, 1, 5, 5];
    let second_game = [4, 3, 6, 6, 2, 5, 1, 5, 4, 4, 6, 6, 6];
    let dice = Scripted::new(first_game.into_iter().chain(second_game));
    insta::assert_snapshot!(transcript_with(dice, &["5", "5", "y", "6", "6", "6", "n"]));
}
