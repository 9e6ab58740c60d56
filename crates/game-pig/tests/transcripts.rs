//! The test run to 100 points that the assignment asks for, which the README shows.

#[test]
fn a_game_to_100() {
    let answers: Vec<_> = "r r r r h r r r r h r r r r h r r r r h r r r n".split(' ').collect();
    insta::assert_snapshot!(game_pig::transcript(41, &answers));
}
