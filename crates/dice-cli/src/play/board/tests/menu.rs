//! The menu on the board.

use ratatui::crossterm::event::KeyCode::*;

use super::player::{Player, key};

#[test]
fn it_sets_up_a_table_with_real_dice() {
    let mut player = Player::at("");
    player.enter("table").press(&[Down, Enter, Enter]).enter("Ann").sees("2 to 8 seats");
    player.enter("Ann, bo, coin").sees("Ann, roll 1 die");
    player.enter("4").enter("6").sees("+10 at risk").enter("undo").sees("+4 at risk");
    player.enter("q").sees("unfinished game of Pig");
    player.enter("table").enter("pig").enter("real").sees("As last time  Ann, bo, coin");
    player.enter("Mum Dad").sees("2 players: Mum / Dad").enter("1").sees("Mum, roll 1 die");
    assert!(player.enter("q").enter("q").left_with().contains("dice resume"));
}

#[test]
fn it_offers_past_games_but_no_sitting_without_a_move() {
    let mut player = Player::at("--seed 42");
    player.enter("scorecard").enter("alone").enter("q").does_not_see("Resume");
    player.enter("21").enter("y").enter("n").enter("n");
    player.enter("standings").sees("Skill by game").press(&[Enter]);
    player
        .enter("past games")
        .sees("Twenty-one  You 12, the computer 6; skill +0.0")
        .press(&[Esc])
        .sees("Standings");
    player.enter("past games").enter("1").sees("Luck ");
}

#[test]
fn a_doubled_press_picks_one_row() {
    let mut player = Player::at("");
    player.press(&[Down, Enter]).after(80, key(Enter)).sees("Pick an opponent").press(&[Esc]);
    let click = player.click_on("Pig");
    player.after(500, click.clone()).after(80, click).sees("Pick an opponent");
}

#[test]
fn no_two_sittings_from_the_menu_have_the_same_seed() {
    let mut player = Player::at("--seed 3");
    player.enter("21").enter("n").enter("again").enter("n").enter("done");
    player.enter("21").enter("n").enter("done").enter("q");
    let left = player.left_with();
    assert!(left.contains("Seed: 4"), "{left}");
}

#[test]
fn a_game_from_the_menu_is_ready_at_once_and_leaves_no_way_to_resume_without_a_move() {
    let mut player = Player::at("--seed 3");
    player.enter("21").sees("Enter pick").sees("q Enter quit").enter("q").enter("q");
    assert!(!player.left_with().contains("resume"));
    assert_eq!(Player::at("--seed 3").enter("21").press(&[Enter]).moves(), ["roll"]);
}

#[test]
fn the_menu_finds_a_game_behind_any_number_of_others() {
    let mut player = Player::at("--seed 1");
    player.enter("21").enter("n").enter("n");
    player.enter("pig").enter("hold-at-20").enter("h").enter("q");
    for _ in 0..31 {
        player.enter("21").enter("q");
    }
    player.sees("unfinished game of Pig").enter("p").sees("Twenty-one  You 0, the computer 0");
}
