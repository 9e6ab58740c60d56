//! Each game crate's own dialogue prints what `dice` prints, and its README shows a test that runs.

use dice_cli::Fit;
use dice_core::console::{PLAY_AGAIN, Transcript};
use dice_core::{Die, Seeded};

/// Plays a game or two with answers that are picked at random from `moves`, and gives those
/// answers.
fn script(
    play: fn(u64, &[&str]) -> Transcript,
    seed: u64,
    moves: &[&'static str],
) -> Vec<&'static str> {
    let mut dice = Seeded::new(!seed);
    let mut endings = ["", "Y", "no"].into_iter().skip(seed as usize % 3);
    let mut answers = Vec::new();
    loop {
        let so_far = play(seed, &answers);
        if so_far.fit == Fit::Whole {
            return answers;
        }
        let random = moves[Die::new(moves.len() as u32, &mut dice).unwrap().value() as usize - 1];
        let asks_again = so_far.text.trim_end().ends_with(PLAY_AGAIN);
        answers.push(if asks_again { endings.next().unwrap() } else { random });
    }
}

fn check(game: &str, play: fn(u64, &[&str]) -> Transcript, moves: &[&'static str], seeds: u64) {
    for seed in 0..seeds {
        let answers = script(play, seed, moves);
        let run = dice_cli::run(&[game, "--seed", &seed.to_string()], &answers);
        assert_eq!((run.transcript, run.fit), (play(seed, &answers).text, Fit::Whole), "{seed}");
    }
}

#[test]
fn twenty_one() {
    check("twentyone", game_twentyone::transcript, &["y", "Y", "yes", "roll", "n", ""], 100);
}

#[test]
fn pig() {
    check("pig", game_pig::transcript, &["r", "R", "roll again", "roll", "h", ""], 40);
}

#[test]
fn five_of_a_kind() {
    check(
        "yahtzee",
        game_yahtzee::transcript,
        &["6", "6", "6", "6", "6", "6", "6", "6", "6", "2", ""],
        40,
    );
}

#[test]
fn each_crate_words_a_hint_and_takes_quit_as_dice_does() -> Result<(), Box<dyn std::error::Error>> {
    let shown = |arguments: &str, answers: &[&str]| {
        dice_cli::transcript(&arguments.split(' ').collect::<Vec<_>>(), answers)
    };
    let pig = game_pig::Game::at(Default::default(), &[0, 0], 0, 5)?.view();
    let hint = game_pig::words::hint(&game_pig::solver::Solution::optimal(pig.rules)?, pig)?;
    assert!(shown("pig --opponent optimal --rolls 5", &["hint"]).contains(&hint), "{hint}");

    let start = game_twentyone::Game::new(Default::default()).view();
    let solution = game_twentyone::solver::Solution::optimal(Default::default());
    let hint = game_twentyone::words::hint(&solution, start);
    assert!(shown("21", &["hint"]).contains(&hint), "{hint}");

    let solution = game_yahtzee::solver::Solution::optimal();
    let hint = game_yahtzee::words::hint(&solution, "5 5 2 2 1".parse()?);
    assert!(shown("yahtzee --rolls 5,5,2,2,1", &["hint"]).contains(&hint), "{hint}");

    assert_eq!(shown("pig --seed 3", &["Quit"]), game_pig::transcript(3, &["Quit"]).to_string());
    Ok(())
}

#[test]
fn each_readme_shows_a_real_test() {
    let root = concat!(env!("CARGO_MANIFEST_DIR"), "/../..");
    let read =
        |path: String| std::fs::read_to_string(format!("{root}/{path}")).unwrap().replace('\r', "");
    let own = ["pig", "twentyone", "yahtzee"].map(|game| (format!("crates/game-{game}/"), game));
    for (folder, game) in own.into_iter().chain([(String::new(), "twentyone")]) {
        let readme = read(format!("{folder}README.md"));
        let test = &readme[readme.find("#[test]").unwrap()..];
        let test = test.split("```").next().unwrap();
        assert!(read(format!("crates/game-{game}/tests/transcripts.rs")).contains(test), "{test}");
    }
}
