//! Hints and reviews, whose figures must add up on the screen.

use ratatui::crossterm::event::KeyCode::*;

use super::player::Player;
use super::said;

/// The numbers that follow `label` in its row of the screen.
fn figures(player: &Player, label: &str) -> Vec<f64> {
    let screen = player.screen();
    let (_, rest) = screen.split_once(label).unwrap_or_else(|| panic!("no {label} in\n{screen}"));
    let words = rest.lines().next().unwrap().split([' ', '%', ';', ':', ',']);
    words.filter_map(|word| word.parse().ok()).collect()
}

#[test]
fn a_hint_lights_its_move_so_that_enter_takes_it() {
    let mut player = Player::at("scorecard --rolls '1 1 6 6 6  2 3'");
    player.press(&[Tab]).sees("▸ Keep 6 6 6").sees("265.1").does_not_see("yours");
    assert_eq!(player.press(&[Enter]).moves(), ["keep 6 6 6"]);
}

#[test]
fn the_players_own_pick_has_a_row_however_poor_it_is() {
    let start = || Player::at("scorecard --rolls '1 2 6 6 6  3 3 3'");
    let mut player = start();
    player.press(&[Char(' '), Right, Char(' '), Tab, Tab]).sees("▸ Keep 6 6 6");
    let [.., expected, gap] = figures(&player, "Keep 1 2 (yours)")[..] else { panic!() };
    let best = *figures(&player, "▸ Keep 6 6 6").last().unwrap();
    assert!((expected - gap - best).abs() < 0.11 && gap < -10.0);
    assert_eq!(player.click("Keep 1 2 (yours)").press(&[Enter]).moves(), ["keep 1 2"]);

    start().write("yahtzee").press(&[Tab]).sees("Yahtzee (yours)");
    start().press(&[Char(' ')]).enter("hint").sees("Keep 1 (yours)");
    Player::at("pig --seed 42").enter("hint").does_not_see("yours");
}

#[test]
fn a_box_adds_up_to_the_total_to_expect() {
    let mut player = Player::at("scorecard --real-dice");
    player.enter("12346 ss").enter("44412").enter("444").enter("41").enter("4444").enter("2");
    let [now, later, over, total] = figures(player.press(&[Tab]), "▸ Fours")[..] else {
        panic!()
    };
    assert_eq!([now, over], [16.0, 4.0]);
    assert!((30.0 + now + later - total).abs() < 1e-9, "{}", player.screen());
    player.sees("4 over pace");
}

/// Leaves only Fours and Yahtzee open.
fn near_the_end(player: &mut Player, seats: usize) {
    let turns = ["1s", "2s", "3s", "5s", "6s", "3k", "4k", "fh", "ss", "ls", "chance"];
    for name in turns {
        (0..seats).for_each(|_| _ = player.enter(&format!("12356 {name}")));
    }
}

#[test]
fn a_keep_that_will_likely_score_nothing_says_so() {
    let mut player = Player::at("scorecard --real-dice");
    near_the_end(&mut player, 1);
    player.enter("12356 fours").enter("44123").write("44").press(&[Tab]);
    // A pair becomes five alike in two more rolls in 2.9% of turns.
    player.sees("ends: a zero 97%, Yahtzee 3%");
}

#[test]
fn a_review_shows_the_worst_moves_first_on_either_scale() {
    let mut player = Player::at("scorecard --players Ann,Bo --real-dice");
    near_the_end(&mut player, 2);
    player.enter("44412 yahtzee").enter("44123 fours").enter("41235 fours").enter("12356 yahtzee");
    player.enter("review").sees("filling small-straight cost").sees("21.8 points.");
    player.press(&[Enter, Tab]).sees("Review, 2 of").sees("by 21.8 points.");
    player.press(&[Enter, Tab]).sees("round 12 of 13").sees("✗ Yahtzee");
    player.sees("by 29.6 percentage").sees("points.");
}

#[test]
fn a_game_of_two_moves_shows_the_better_one_and_rounds_its_cost_as_the_skill() {
    let mut player = Player::at("21 --rolls '1 1 4 4'");
    player.enter("y").enter("n").enter("review").sees("cost 5.7 ").sees("skill -5.7");
    player.press(&[Enter]).does_not_see("Find a better move").sees("by 5.7 ").sees("-5.7");
    player.press(&[Char('q')]).sees("Review, 2 of 2").press(&[Enter]).sees(said::PLAY_AGAIN);
}

#[test]
fn a_hint_gives_reasons_that_tell_the_moves_apart() {
    Player::at("pig --opponent optimal --rolls 5").press(&[Tab]).sees("best play holds from 21");
    let mut player = Player::at("21 --rolls '1 1 4 5'");
    player.enter("y").press(&[Tab]).sees("0% that this roll passes").sees("72% that you win");
    // The legend has only the words that a row shows.
    Player::at("scorecard --rolls '1 2 6 6 4'").press(&[Tab]).does_not_see("later");
    let mut player = Player::at("scorecard --real-dice");
    player.enter("66612").enter("666").enter("12").enter("666").enter("12").press(&[Tab]);
    player.sees("on pace").sees("Pace for the bonus").sees("now + later");
}

#[test]
fn the_menu_trains_on_a_game_that_has_just_been_played() {
    let mut player = Player::at("--seed 3");
    player.enter("train").sees("There is no finished game to train on yet.");
    player.enter("21").enter("n").enter("n").enter("train").sees("Question 1 of");
    assert!(player.does_not_see("In the game").lit().is_empty());
    let before = player.record();
    player.enter("hint").sees("The odds come").enter("y").sees("that this roll passes 21");
    player
        .press(&[Enter])
        .sees("Question 2 of")
        .enter("q")
        .sees("of 1 position.")
        .sees("Pick a game");
    assert_eq!(player.record(), before);
}

#[test]
fn the_tutors_warning_outlasts_the_help() {
    let mut player = Player::at("scorecard --tutor --seed 1");
    player.enter("yahtzee").press(&[Char('?')]).does_not_see("Costly");
    assert!(player.press(&[Enter]).sees("Costly").moves().is_empty());
}

#[test]
fn on_the_smallest_board_a_lesson_keeps_its_table_and_its_habit() {
    let mut player = Player::new("--seed 3", (40, 20), 0);
    player.enter("scorecard").enter("1");
    for name in "yahtzee ls ss fh 4k 3k chance 6s 5s 4s 3s 2s 1s".split(' ') {
        player.enter(name);
    }
    player.enter("n").enter("train").enter("none").sees("Why").sees("▸ ").sees("Habit:");
}

#[test]
fn a_review_asks_for_a_better_move_before_it_explains() {
    let mut player = Player::at("yahtzee --rolls '5 5 5 4 1  1 1 1 1'");
    player.enter("1").enter("review").sees("Five of a kind, game 1").sees("holding 1s cost 2.36");
    player
        .sees("costly   ▲")
        .does_not_see("5s")
        .press(&[Enter])
        .sees("Find a better move:")
        .does_not_see("best");
    player
        .enter("1")
        .sees("That is what was played")
        .enter("4")
        .sees("No better: holding 4s costs 2.36");
    player
        .enter("junk")
        .sees("Tab shows the best")
        .enter("5")
        .sees("Found it: holding 5s is better");
    player.sees("Review, 2 of 2").sees("▸ Hold 5s  holds 3 dice").sees("✗ Hold 1s").sees("+2.36");
    player
        .press(&[Left])
        .sees("Find a better")
        .press(&[Tab])
        .sees("▸ Hold 5s")
        .does_not_see("Found it");
    player.sees("Enter done").press(&[Enter]).sees(said::PLAY_AGAIN).sees("Enter ready");
    assert_eq!(player.press(&[Enter]).moves(), ["1"]);
}

#[test]
fn a_question_lights_no_move_and_names_the_best_move_that_was_found() {
    let mut player = Player::at("yahtzee --rolls '1 1 2 2 5  5 5 5 5'");
    player.enter("5").enter("review").press(&[Enter, Enter, Enter]);
    player.sees("In the game, holding 5s cost").sees("Find a better move:");
    player.press(&[Right, Right, Enter]).sees("Found it: holding 2s is better than holding 5s");
}

#[test]
fn every_costly_move_is_put_as_a_question() {
    let rolls = format!("5 5 5 5 1{}  1 1 1 1", "  5 5 5 5".repeat(7));
    let mut player = Player::at(&format!("yahtzee --rolls '{rolls}'"));
    (0..8).for_each(|_| _ = player.enter("1"));
    player.enter("review").sees("8 costly");
    for page in 2..=9 {
        player.press(&[Enter]).sees(&format!("Review, {page} of 9")).sees("Find a better move:");
        player.press(&[Tab]);
    }
}

#[test]
fn the_smallest_board_says_what_enter_does_after_a_warning() {
    let mut player = Player::new("scorecard --opponent optimal --seed 3 --tutor", (40, 20), 0);
    player.enter("1").sees("Tutor").sees("Enter plays it all the same").sees("✗ Keep 1");
}

#[test]
fn a_try_that_is_better_but_not_the_best_is_told_so() {
    let mut player = Player::at("yahtzee --rolls '5 5 5 4 4  1 1 1 1 1'");
    player.enter("1").enter("review").press(&[Enter]).enter("4").sees("Better, but not the best");
    player.press(&[Esc]).sees(said::PLAY_AGAIN);
}

#[test]
fn a_hint_adds_up_and_a_review_words_a_chance_as_the_dialogue_does() {
    let mut player = Player::at("pig --goal 9 --rolls '2  6 6 6 6 6'");
    player.press(&[Tab]);
    let [_, after_one, _, otherwise, rolling] = figures(&player, "▸ Roll again")[..] else {
        panic!()
    };
    assert!(((after_one + 5.0 * otherwise) / 6.0 - rolling).abs() <= 0.1);
    player.enter("h");
    while !player.screen().contains(said::PLAY_AGAIN) {
        player.enter("r");
    }
    player.enter("review").sees("(percentage points)");
}

#[test]
fn the_smallest_board_keeps_a_hints_headings_and_shows_bonuses_of_100() {
    for players in ["Ann", "Ann,Bo", "A,B,C,D,E,F,G,H"] {
        let mut player =
            Player::new(&format!("scorecard --players {players} --seed 1"), (40, 20), 0);
        player.press(&[Tab]).sees("expect   points").sees("best");
    }
    for game in ["21", "yahtzee"] {
        Player::new(&format!("{game} --seed 1"), (40, 20), 0).press(&[Tab]).sees("Hint  ");
    }
    let rolls = "6 6 6 6 6  1 2 3 4 4  5 5 5 5 5  1 2 3 4 6";
    let mut player =
        Player::new(&format!("scorecard --players Ann,Bo --pace 0 --rolls '{rolls}'"), (40, 20), 0);
    player.enter("yahtzee").enter("chance").sees("+125").enter("fives").sees("Yahtzee       150");
}
