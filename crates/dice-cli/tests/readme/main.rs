//! The snapshot test that the README shows.

#[test]
fn twenty_one() {
    let shown = dice_cli::transcript(&["twentyone", "--seed", "3"], &["y", "y", "n"]);
    insta::assert_snapshot!(shown);
}

#[test]
fn the_readme_shows_that_test() {
    let readme = concat!(env!("CARGO_MANIFEST_DIR"), "/../../README.md");
    let readme = std::fs::read_to_string(readme).unwrap().replace('\r', "");
    let block = readme.split("```").find_map(|block| block.strip_prefix("rust\n")).unwrap();
    assert!(include_str!("main.rs").replace('\r', "").contains(block), "{block}");
}
