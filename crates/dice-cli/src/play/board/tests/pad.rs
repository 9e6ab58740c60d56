//! The board as a pad for real dice.

use ratatui::crossterm::event::KeyCode::*;
use serde_json::json;

use super::player::{CALM, Player, key};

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
