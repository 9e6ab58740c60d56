//! Whole games, by keys, clicks and typing.

use ratatui::crossterm::event::KeyCode::*;

use super::player::{CALM, Player};
use super::said;
use crate::play::board::Gesture;

#[test]
fn every_game_can_be_played_by_arrows_alone() {
    for (game, keys, ending) in [
        ("yahtzee", &[Enter][..], &*said::five_alike("You", 5, 17)),
        ("pig --goal 30", &[Enter, Left, Enter], " to "),
        ("21", &[Enter, Right, Enter], said::GAME_OVER),
        ("scorecard", &[Char(' '), Right, Char(' '), Enter, Up, Enter], "total"),
    ] {
        let mut player = Player::at(&format!("{game} --seed 42"));
        let mut keys = keys.iter().cycle().take(200);
        while !player.press(&[*keys.next().unwrap()]).screen().contains(" Review ") {}
        player.press(&[Right, Enter]).sees("Review, 1 of").press(&[Esc]).enter("q");
        let left = player.left_with();
        assert!(
            [ending, "dice review", "Seed: 42"].iter().all(|part| left.contains(part)),
            "{left}"
        );
    }
}

#[test]
fn clicks_keep_dice_roll_and_fill_a_box() {
    let rolls = "--rolls '1 2 3 4 6  5 5 5 5  1 1 1 1 1'";
    let mut player = Player::new(&format!("scorecard --pace 0 {rolls}"), (40, 20), 0);
    player.click("6\n\n").click("Roll 4 dice").click("4 of a kind");
    assert_eq!(player.moves(), ["keep 6", "four-kind"]);
}

#[test]
fn typed_answers_play_the_game_that_a_pipe_plays() {
    for (game, answers, last) in [
        ("yahtzee", &["5", "5", "2"][..], said::YAHTZEE_QUESTION),
        ("pig --goal 30", &["r", "h", "roll", "hold"], said::PIG_QUESTION),
        ("21", &["y", "y"], "Tab hint"),
        ("scorecard", &["none", "r", "chance", "reroll all", "aces"], ""),
    ] {
        let folder = tempfile::tempdir().unwrap();
        let piped = folder.path().join("piped").display().to_string();
        let arguments = format!("{game} --seed 8");
        let words: Vec<_> = arguments.split(' ').chain(["--record", &piped]).collect();
        crate::transcript(&words, answers);
        let piped = std::fs::read_to_string(piped).unwrap();
        let piped: Vec<serde_json::Value> =
            piped.lines().skip(1).map(|line| serde_json::from_str(line).unwrap()).collect();

        let mut player = Player::at(&arguments);
        for answer in answers {
            // No letter acts before Enter.
            player.press(&[Char('h'), Backspace]).enter(answer);
        }
        assert!(piped.len() >= answers.len());
        assert_eq!(player.sees(last).record(), piped);
    }
}

#[test]
fn space_keeps_a_die_only_while_nothing_is_typed() {
    let mut player = Player::at("scorecard --rolls '1 2 3 4 6  5 5 5 5  6 6 6'");
    player.press(&[Char(' '), Right, Char(' '), Char(' '), Enter]).enter("5 5").sees("+25");
    assert_eq!(player.moves(), ["keep 1", "keep 5 5"]);
}

#[test]
fn arrows_edit_what_is_typed() {
    let mut player = Player::at("scorecard --seed 42");
    player.write("56").press(&[Left]).write("2");
    assert_eq!(player.screen().matches("▐ keep").count(), 3);
    assert_eq!(player.press(&[Enter]).moves(), ["keep 2 5 6"]);
}

#[test]
fn a_die_is_drawn_as_kept_only_if_it_was() {
    let mut player = Player::new("scorecard --pace 0 --rolls '1 2 5 3 6  3 5 2 6'", (40, 20), 0);
    player.press(&[Right, Right, Char(' '), Enter]);
    player.sees("> 3     5     5     2     6\n                 keep\n");

    let held = |player: &Player| player.screen().matches("▐ held").count();
    assert_eq!(held(Player::at("yahtzee --rolls '5 5 2 4 1 5 5 3 1 1'").enter("5")), 2);
    let mut player = Player::at("scorecard --real-dice");
    for (answer, count) in [("54412", 0), ("544", 3), ("44", 0), ("54", 2)] {
        assert_eq!(held(player.enter(answer)), count, "{answer}");
    }
}

#[test]
fn a_bust_is_marked_until_that_seat_rolls_again() {
    let against = |other| Player::at(&format!("pig --players Ann,{other} --rolls '1 4 6'"));
    against("Bo").sees("Ann rolled a 1");
    against("hold-at-4").sees(&said::pig_roll("Ann", 0, 6)).does_not_see("Ann rolled a 1");
}

#[test]
fn only_a_clear_no_ends_the_sitting() {
    let mut player = Player::at("yahtzee --rolls '3 3 3 3 3'");
    player.press(&[Up, Tab, Down]);
    for word in ["hint", "help", "undo", "yellow"] {
        player.enter(word).press(&[Esc]).sees(said::PLAY_AGAIN);
    }
    assert!(player.enter("N").left_with().contains(said::FAREWELL));
}

#[test]
fn with_no_person_there_is_nothing_to_take_back() {
    Player::at("pig --players coin,coin").enter("undo").sees("There is nothing to take back.");
}

#[test]
fn twenty_one_counts_its_games_and_wins_across_again() {
    let mut player = Player::at("21 --seed 1");
    let mut wins = [0, 0];
    player.enter("n").enter("y").sees("Game 2");
    for _ in 0..6 {
        player.enter("y").enter("n");
        // After one round, the higher pair wins.
        let round = player.record().into_iter().rfind(|line| line["move"] == "roll").unwrap();
        let faces: Vec<u32> = serde_json::from_value(round["faces"].clone()).unwrap();
        wins[0] += u32::from(faces[2] + faces[3] > faces[0] + faces[1]);
        wins[1] += u32::from(faces[2] + faces[3] < faces[0] + faces[1]);
        player.enter("y");
    }
    assert!(wins[0] > 0 && wins[1] > 0);
    player.sees(&format!("Games won: You {}, The computer {}", wins[0], wins[1]));
}

#[test]
fn names_are_whole_where_there_is_room() {
    Player::at("scorecard --players Grandma,Grandpa,Zoë").sees(" Grandma Grandpa ─ Zoë ");
    let players = "--players 'Great-aunt Wilhelmina,Bo'";
    Player::at(&format!("pig {players} --rolls '1 2'")).sees("│   Great-aunt Wilhelmina ");
    let mut player = Player::at(&format!("scorecard {players}"));
    player.enter("chance").sees("│ Great-aunt Wilhelmina  ");
    Player::at("yahtzee").sees(" Five of a kind · turn 1");
}

#[test]
fn the_wheel_scrolls_a_page_as_far_as_it_goes() {
    let mut player = Player::new("scorecard --pace 0", (40, 20), 0);
    let top = player.enter("help").sees("more").screen();
    let one_down = player.press(&[Down]).screen();
    assert_ne!(top, one_down);
    assert_eq!(player.after(CALM, Gesture::Wheel(-1)).screen(), top);
    assert_eq!(player.after(0, Gesture::Wheel(1)).screen(), one_down);
    (0..50).for_each(|_| _ = player.after(0, Gesture::Wheel(1)));
    let end = player.sees("q to quit").screen();
    assert_ne!(player.after(0, Gesture::Wheel(-1)).screen(), end);
}

#[test]
fn again_in_twenty_one_gives_no_seed_away() {
    let mut player = Player::at("21");
    player.enter("n").enter("y").enter("y").enter("q");
    assert_eq!(player.moves(), ["stand", "yes", "roll"]);
    assert!(!player.left_with().contains("Seed"));
}

#[test]
fn one_digit_keeps_the_die_that_it_marks() {
    assert_eq!(Player::at("scorecard --rolls '5 5 2 4 5  1 1 1 1'").enter("5").moves(), ["keep 5"]);
}
