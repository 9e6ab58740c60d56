//! `--plot`.

use crate::harness::Home;
use crate::said;

/// Every piece of text in the plot that `command` draws, which must leave its report as it was.
fn texts(home: &Home, command: &str) -> Vec<String> {
    let run = home.run(&format!("{command} --plot plot.svg"), "");
    run.says("");
    assert_eq!(run, home.run(command, ""));
    let svg = home.read("plot.svg");
    assert!(!svg.contains("NaN"), "{command}");
    let document = roxmltree::Document::parse(&svg).unwrap();
    assert!(document.descendants().all(|node| !node.has_tag_name("script")));
    let texts = document.descendants().filter(|node| node.has_tag_name("text"));
    texts.map(|node| node.text().unwrap_or_default().trim().into()).collect()
}

#[test]
fn every_plot_has_its_title_its_axes_and_its_ticks() {
    let home = Home::new();
    for (command, expected) in [
        ("odds 3d6", &["3d6", "Total", "Chance (bars)", "3", "18", "12%", "100%"][..]),
        ("odds d1", &["1d1", "1"]),
        ("odds '3d6>=15' --json", &["3d6>=15", "9.26% (5/54)", "true"]),
        ("odds yahtzee", &["Rolls", "50%"]),
        ("odds yahtzee 22222", &["no choice"]),
        ("odds pig", &["Your score", "Your opponent's score", "Roll until you win", "50"]),
        ("odds pig --goal 1", &["Your score"]),
        ("odds pig --turn-total 20 --csv", &["roll", "hold", "Chance of winning"]),
        ("odds 21", &["Your total", "Stand"]),
        ("odds scorecard", &["Box", "ones", "full-house", "chance"]),
        ("simulate 21 --games 100 --seed 1", &["The player's final total", "Share of games"]),
        (
            "simulate pig --players hold-at-19..22,coin --games 100 --seed 1",
            &["N, in hold-at-N", "19", "22", "Exact"],
        ),
        ("review pig.jsonl", &["Pig, game 1: you won", "Moves and throws", "Chance of winning"]),
    ] {
        let texts = texts(&home, command);
        for text in expected {
            assert!(texts.contains(&text.to_string()), "{command}: no {text} in {texts:?}");
        }
    }
}

#[test]
fn each_note_is_shown_whole() {
    let texts = texts(&Home::new(), "odds 30d6*2+d2*500");
    let notes = ["steps of 2.", "cannot come up.", "over 1270 (0.02%)."];
    for note in notes {
        assert!(texts.iter().any(|text| text.ends_with(note)), "{note} in {texts:?}");
    }
}

#[test]
fn a_name_stays_text() {
    let home = Home::new();
    home.run("21 --players '<script>&\"\x1b\u{ffff}' --rolls '1 1 6 6' --record game", "y\nn\n")
        .says(said::GAME_OVER);
    assert_eq!(
        texts(&home, "review game")[0],
        r#"Twenty-one, game 1: <script>&"\u{1b}\u{ffff} won"#
    );
}

#[test]
fn a_label_names_its_dice_and_stays_text() {
    let home = Home::new();
    let texts = texts(&home, "odds 'd12[<script>&axe]' '2d6[sword]'");
    assert!(texts.contains(&"<script>&axe".into()) && texts.contains(&"sword".into()), "{texts:?}");
}

#[test]
fn a_plot_that_cannot_be_saved_does_not_cost_the_report() {
    let home = Home::new();
    std::fs::create_dir(home.path("taken.svg")).unwrap();
    let run = home.run("simulate 21 --games 10 --plot taken.svg", "");
    run.fails(1, "cannot write to taken.svg");
    assert!(run.out.contains("Exact"));
}

#[cfg(unix)]
#[test]
fn a_plot_that_fails_half_way_leaves_the_old_one() {
    let home = Home::new();
    home.write("plot.svg", "old");
    let script = r#"trap '' XFSZ; ulimit -f 1; exec "$0" odds 3d6 --plot plot.svg"#;
    let mut shell = std::process::Command::new("sh");
    let run = shell.args(["-c", script, crate::harness::DICE]).current_dir(home.path("")).output();
    assert_eq!(run.unwrap().status.code(), Some(1));
    assert_eq!(home.read("plot.svg"), "old");
    let files = std::fs::read_dir(home.path("")).unwrap().map(|file| file.unwrap().file_name());
    assert_eq!(files.filter(|name| name.to_string_lossy().starts_with("plot")).count(), 1);
}

#[test]
fn a_long_title_fits_in_a_wide_font() {
    let home = Home::new();
    let title = ["10d6"; 16].join("+");
    home.run(&format!("odds {title} --plot plot.svg"), "").says("");
    let svg = home.read("plot.svg");
    let document = roxmltree::Document::parse(&svg).unwrap();
    let heading = document.descendants().find(|node| node.has_tag_name("text")).unwrap();
    let size: f64 = heading.attribute("font-size").unwrap().parse().unwrap();
    // In DejaVu Sans a digit or a d is 0.636 of the size, and a plus 0.838.
    assert!(size * (64.0 * 0.636 + 15.0 * 0.838) < 960.0, "{size}");
}

#[cfg(unix)]
#[test]
fn a_plot_keeps_the_permissions_of_the_file_that_it_replaces() {
    use std::os::unix::fs::PermissionsExt;
    let home = Home::new();
    let mode = |name| home.path(name).metadata().unwrap().permissions().mode() & 0o777;
    home.write("plain", "");
    home.run("odds 3d6 --plot odds.svg", "").says("3d6");
    assert_eq!(mode("odds.svg"), mode("plain"));
    std::fs::set_permissions(home.path("odds.svg"), std::fs::Permissions::from_mode(0o640))
        .unwrap();
    home.run("odds 2d6 --plot odds.svg", "").says("2d6");
    assert!(mode("odds.svg") == 0o640 && home.read("odds.svg").contains("2d6"));
}

#[test]
fn a_file_that_is_read_only_is_not_replaced() {
    let home = Home::new();
    home.write("kept.svg", "mine");
    let mut permissions = home.path("kept.svg").metadata().unwrap().permissions();
    permissions.set_readonly(true);
    std::fs::set_permissions(home.path("kept.svg"), permissions).unwrap();
    home.run("odds 3d6 --plot kept.svg", "").fails(1, "read-only");
    assert_eq!(home.read("kept.svg"), "mine");
}
