//! Keeping score on the board for real dice.

use ratatui::crossterm::event::KeyCode::*;
use serde_json::json;

use super::player::{CALM, Player, key};
use crate::play::board::Gesture;

fn table() -> Player {
    Player::at("scorecard --players Ann,Zoë --real-dice")
}

#[test]
fn a_box_and_then_its_points_finish_a_turn() {
    let mut player = table();
    player.click("Sixes").sees("Points in Sixes for Ann:").click(" 24 ").sees("24 in Sixes");
    player.press(&[Down, Right, Down, Down, Enter, Left, Enter]).sees("0 in Full house");
    player.click("Chance").enter("22").sees("22 in Chance").does_not_see("●");
    player.click("Chance").press(&[Esc]).does_not_see("Points in");
    let points: Vec<_> = player.record().iter().map(|line| line["points"].clone()).collect();
    assert_eq!(points, [24, 0, 22]);
}

#[test]
fn a_doubled_press_on_a_box_does_not_pick_its_points() {
    let mut player = table();
    player.press(&[Down, Enter]).after(80, key(Enter));
    let click = player.click_on("Twos");
    assert!(player.after(CALM, click.clone()).after(80, click).moves().is_empty());
}

#[test]
fn a_click_on_a_filled_box_asks_for_it_again() {
    let mut player = table();
    player.enter("fours 16").enter("fives 15").enter("sixes 18");
    player.click("16").sees("Fixing Ann's 16 in Fours.").press(&[Esc]).sees("Zoë's turn");
    player
        .click("16")
        .sees("Points in Fours for Ann:")
        .click(" 20 ")
        .sees("Ann's total is 38.")
        .sees("Zoë's turn");
    assert_eq!(player.record()[5], json!({"move": "fix", "seat": 0, "box": "fours"}));
    player.enter("u").sees("Took back the fix of Ann's Fours.").sees("34/63");
}

#[test]
fn undo_says_what_it_took_back() {
    let mut player = table();
    player.enter("11235 ones").enter("fours 12").enter("55521").enter("555");
    for deed in [
        "Ann's move: Keep 5 5 5",
        "Ann's throw of 5 5 5 2 1",
        "Zoë's 12 in Fours",
        "Ann's 2 in Ones",
    ] {
        player.enter("undo").sees(&format!("Took back {deed}."));
    }
    Player::at("pig --seed 42").enter("r").enter("u").sees("Took back your move: Roll again.");
}

#[test]
fn the_standings_and_past_games_name_people_and_dates() {
    let mut player = Player::at("--seed 1");
    player.enter("table").enter("4").enter("real").enter("mum, Grandpa Joe and greedy");
    for name in ["1s", "2s", "3s", "4s", "5s", "6s", "3k", "4k", "fh", "ss", "ls", "yahtzee"] {
        player.enter(&format!("{name} 0")).enter(&format!("{name} 0"));
    }
    player.enter("chance 6").enter("chance 7").sees("The computer wins");
    player.enter("fix Grandpa Joe chance").enter("29").sees("Grandpa Joe 29, mum 6");
    player.enter("u").sees("Grandpa Joe 7, mum 6").enter("n");
    player.enter("s").sees(" 1.    7  2").sees("  Grandpa Joe ").sees("vs greedy");
    player.press(&[Enter]);
    player.enter("p").sees(" Scorecard Yahtzee  mum 6, Grandpa Joe 7, greedy ");
}

#[test]
fn typing_a_box_opens_its_picker_which_offers_an_extra_yahtzee() {
    for size in [(80, 24), (40, 20)] {
        let mut player = Player::new("scorecard --real-dice --pace 0", size, 0);
        player.enter("fh").sees("Points in Full house:").does_not_see("+100").press(&[Esc]);
        player.enter("yahtzee 50").enter("fives 15");
        player.enter("4k").sees("Points in Four of a kind:").does_not_see("30+100").click("25+100");
        player.enter("sixes").sees(" 0 ").sees("30+100").press(&[Esc]);
        player.enter("ls").enter("40+100").sees("330");
        assert_eq!(player.record()[2], json!({"move": "four-kind", "points": 25, "bonus": 100}));
    }
}

#[test]
fn a_box_that_is_scratched_takes_a_zero() {
    let mut player = table();
    player.enter("scratch yahtzee").enter("cross out fh").enter("Ann zero 6s").enter("ls -");
    let points: Vec<_> = player.record().iter().map(|line| line["points"].clone()).collect();
    assert_eq!(points, [0, 0, 0, 0]);
}

#[test]
fn a_click_on_somebody_elses_open_box_says_whose_turn_it_is() {
    let mut player = table();
    let (Gesture::Click(name), Gesture::Click(row)) =
        (player.click_on("Zoë"), player.click_on("Fours"))
    else {
        unreachable!()
    };
    player.after(CALM, Gesture::Click((name.x, row.y).into()));
    player.sees("It is Ann's turn.").does_not_see("Points in");
}

#[test]
fn a_refusal_goes_when_something_else_is_picked_and_a_fix_takes_its_points() {
    let mut player = table();
    player.enter("fives 21").sees("never 21").enter("yahtzee").does_not_see("never 21");
    player.press(&[Esc]).enter("fives 20").enter("fix ann fives 21").sees("never 21");
    assert_eq!(player.record().len(), 1);
    player.enter("fix ann fives 15").sees("Ann's total is 15.").sees("Zoë's turn");
}

#[test]
fn the_bonus_row_is_the_upper_sum_in_every_column() {
    let mut player = Player::new("scorecard --players Ann,Bo,Cy --real-dice", (50, 20), 0);
    for line in ["6s 24", "6s 18", "1s 3", "5s 20", "1s 0", "2s 0", "4s 20"] {
        player.enter(line);
    }
    let screen = player.screen();
    let row = screen.lines().find(|row| row.starts_with("Sum/63")).unwrap();
    assert_eq!(row.split_whitespace().take(4).collect::<Vec<_>>(), ["Sum/63", "64", "18", "3"]);
}

#[test]
fn the_help_shows_how_to_leave_and_the_card_stays_in_view() {
    let mut player = Player::at("scorecard --players Ann,Dad,Bo --real-dice");
    player.press(&[Char('?'), End]).sees("leave Ann").press(&[Esc]);
    player.enter("chance 7").enter("yahtzee 50").enter("leave dad").sees("Dad has left the table.");
    player.sees("×").sees("★7").enter("chance 6").enter("1s 1").sees("Bo's turn");
}
