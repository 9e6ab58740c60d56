//! The board makes no move that was not meant.

use std::time::Duration;

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::{Config, RngSeed};
use ratatui::crossterm::event::KeyCode::{self, *};
use ratatui::layout::{Position, Rect};

use super::player::{CALM, Player, SETTLING, key};
use super::said;
use crate::play::board::{ClickTarget, Gesture};

#[test]
fn a_doubled_enter_moves_once() {
    for (game, first) in [("pig", "roll"), ("21", "roll"), ("yahtzee", "5")] {
        for gap in [0, 80, 299] {
            let mut player = Player::at(&format!("{game} --seed 42"));
            player.press(&[Enter]);
            (0..10).for_each(|_| _ = player.after(gap, key(Enter)));
            assert_eq!(player.moves(), [first], "{game}");
            assert_eq!(player.after(300, key(Enter)).settles().moves().len(), 2, "{game}");
        }
    }
}

#[test]
fn a_held_enter_moves_once_on_any_keyboard() {
    for delay in [200, 500, 600, 660, 1000] {
        for (interval, repeats) in [(30, 2), (85, 2), (30, 60), (85, 20)] {
            let held = |arguments: &str, typed: &str| {
                let mut player = Player::at(arguments);
                player.write(typed).hold(Enter, delay, interval, repeats).moves()
            };
            assert_eq!(held("21 --seed 3", ""), ["roll"]);
            assert_eq!(held("scorecard --seed 5", "none"), ["keep none"]);
            assert!(held("pig --tutor --seed 41", "h").is_empty());
        }
    }
}

#[test]
fn presses_that_are_400_ms_apart_each_move() {
    let mut player = Player::at("pig --rolls '2 2 2 2 2 2 2 2'");
    (0..5).for_each(|_| _ = player.after(400, key(Enter)));
    assert_eq!(player.settles().moves(), ["roll"; 5]);
    // Another key shows at once that the Enter before it was not held.
    player
        .after(400, key(Enter))
        .after(50, key(Char('h')))
        .after(0, None)
        .sees(&format!("{} h", said::PIG_QUESTION));
    assert_eq!(player.moves(), ["roll"; 6]);
}

#[test]
fn a_double_click_acts_once_and_so_does_a_held_space() {
    for gap in [40, 300, 500] {
        let mut player = Player::at("scorecard --seed 5");
        let die = player
            .shot
            .click_areas
            .targets
            .iter()
            .find(|spot| spot.1 == ClickTarget::Die(1))
            .unwrap()
            .0;
        let click = Gesture::Click(die.as_position());
        player.after(CALM, click.clone()).after(gap, click).sees("Roll 4 dice");
        let click = player.click_on("Roll 4 dice");
        assert_eq!(player.after(CALM, click.clone()).after(gap, click).moves().len(), 1);
    }
    for repeats in [2, 3] {
        Player::at("scorecard --seed 5").hold(Char(' '), 500, 30, repeats).sees("Roll 4 dice");
    }
}

#[test]
fn enter_after_an_arrow_takes_that_die_on_every_roll() {
    let mut player = Player::at("scorecard --rolls '1 2 3 4 6  1 3 4 6  1 4 6'");
    player.press(&[Right, Enter]).sees("Roll 4 dice").press(&[Enter]);
    player.press(&[Right, Right, Enter]).sees("Roll 3 dice");
    assert_eq!(player.moves(), ["keep 2"]);
    assert_eq!(player.press(&[Enter]).moves(), ["keep 2", "keep 2 3"]);
}

#[test]
fn a_doubled_enter_keeps_a_die_and_does_not_roll() {
    let mut player = Player::at("scorecard --seed 1");
    player.press(&[Enter]).after(80, key(Enter)).sees("Roll 4 dice");
    assert!(player.moves().is_empty());
}

#[test]
fn an_enter_that_was_pressed_before_the_position_was_drawn_is_dropped() {
    let mut player = Player::new("pig --seed 42 --pace 0", (80, 24), 900);
    player.after(CALM, key(Enter)).after(400, key(Right)).after(400, key(Enter));
    assert_eq!(player.moves(), ["roll"]);
}

#[test]
fn a_fresh_hand_is_thrown_away_only_on_purpose() {
    let start = || Player::at("scorecard --opponent to-win --seed 11");
    assert!(start().press(&[Right, Right, Enter]).moves().is_empty());
    assert_eq!(start().press(&[Right, Right, Enter, Enter]).moves(), ["keep 6"]);
    assert_eq!(start().press(&[Enter, Right, Enter, Enter]).moves(), ["keep 5 6"]);
    assert_eq!(start().press(&[Char(' '), Enter]).moves(), ["keep 6"]);
    assert!(start().press(&[Char(' '), Char(' '), Enter]).moves().is_empty());
    assert_eq!(start().press(&[Left, Enter]).moves(), ["keep none"]);
    assert_eq!(start().click("Roll all five").moves(), ["keep none"]);
    for word in ["r", "none"] {
        assert_eq!(start().enter(word).press(&[Enter]).moves(), ["keep none"]);
    }
    let mut player = Player::at("yahtzee --rolls '1 1 2 3 4  2 2 3 4 5  1 1 1'");
    assert_eq!(player.enter("6").press(&[Enter]).moves(), ["6", "2"]);
}

#[test]
fn marked_dice_roll_at_once_however_the_roll_is_asked_for() {
    for word in ["r", "roll", "Reroll", ""] {
        let mut player = Player::at("scorecard --seed 42");
        let keys = [Char(' '), Right, Char(' ')].into_iter().chain(word.chars().map(Char));
        keys.chain([Enter]).for_each(|code| _ = player.after(20, key(code)));
        assert_eq!(player.moves(), ["keep 2 5"], "{word}");
    }
}

#[test]
fn the_next_person_first_makes_the_board_ready() {
    let mut player = Player::at("scorecard --players Ann,Bo --seed 1");
    player.enter("chance").after(80, key(Enter)).sees("Enter ready");
    assert!(player.lit().is_empty());
    player.press(&[Enter]).sees("Roll all five").press(&[Enter]).sees("Roll 4 dice");

    let mut player = Player::at("scorecard --players Ann,Bo --seed 1");
    let click = player.click_on("Chance");
    player.after(CALM, click.clone()).after(80, click.clone()).after(CALM, click.clone());
    assert_eq!(player.moves(), ["chance"]);
    assert_eq!(player.after(CALM, click).moves(), ["chance", "chance"]);
}

#[test]
fn one_enter_too_many_does_not_start_the_next_game() {
    let mut player = Player::at("yahtzee --real-dice");
    player.enter("33333").press(&[Enter]).enter("undo");
    assert_eq!(player.moves(), ["undo"]);
}

#[test]
fn the_tutors_warning_is_confirmed_only_by_a_calm_enter() {
    let mut player = Player::at("pig --tutor --seed 41");
    assert!(player.enter("h").after(80, key(Enter)).sees("Tutor").moves().is_empty());
    assert_eq!(player.press(&[Enter]).moves()[0], "hold");
}

#[test]
fn a_doubled_press_that_closes_a_page_does_nothing_else() {
    let mut player = Player::at("pig --seed 42");
    for press in [key(Enter), player.click_on("Roll again")] {
        player.enter("help").after(CALM, press.clone()).after(80, press).sees(said::PIG_QUESTION);
    }
    assert!(player.moves().is_empty());
}

#[test]
fn a_word_that_was_begun_in_the_computers_turn_is_dropped_whole() {
    let rolls = format!("6 {} 1 2 2 2", "2 ".repeat(20));
    let arguments = format!("pig --opponent hold-at-99 --pace 10 --rolls '{rolls}'");
    let mut player = Player::new(&arguments, (80, 24), 0);
    player.enter("h").after(CALM, Gesture::Wheel(1)).sees("Any key skips");
    let before = player.write("r").sees("lost 40").record();
    "oll".chars().map(Char).chain([Enter]).for_each(|code| _ = player.after(200, key(code)));
    assert_eq!(player.sees(&format!("{}\n", said::PIG_QUESTION)).record(), before);
    // Whoever was in such a hurry must first make the board ready.
    assert_eq!(player.sees("Enter ready").press(&[Enter]).record(), before);
    assert_eq!(player.press(&[Enter]).record().len(), before.len() + 1);
}

#[test]
fn a_paste_of_any_length_is_only_text() {
    let mut player = Player::at("pig --seed 42");
    for text in ["r\rr\nh\r".into(), "roll\r".repeat(2000)] {
        player.after(CALM, Gesture::Paste(text));
    }
    assert!(player.sees("roll roll").moves().is_empty());
}

#[test]
fn the_keys_for_leaving_close_a_page_and_do_nothing_else() {
    let mut player = Player::at("pig --seed 11");
    assert!(
        player.press(&[Char('?'), Char('q'), Enter]).sees(said::PIG_QUESTION).moves().is_empty()
    );
    Player::at("--seed 1").enter("s").press(&[Char('q'), Enter]).sees("Pick a game");

    let mut player = Player::new("scorecard", (40, 20), 0);
    player.press(&[Char('?'), End]).sees("q to quit").press(&[Home]).sees("Roll five dice");
    player.press(&[Char(' ')]).does_not_see("Roll five dice").sees("Enter back");
}

#[test]
fn an_enter_that_is_still_held_from_the_shell_moves_nothing() {
    for delay in [0, 200, 660, 1000] {
        let mut player = Player::at("pig --seed 42");
        player.after(delay, key(Enter));
        (0..3).for_each(|_| _ = player.after(30, key(Enter)));
        assert!(player.after(CALM, None).moves().is_empty(), "{delay}");
    }
}

#[test]
fn an_arrow_enters_the_card_at_the_box_that_scores_most() {
    let start = || Player::at("scorecard --rolls '2 3 4 5 5  1 1 1 1 1'");
    for arrow in [Down, Up] {
        assert_eq!(start().press(&[arrow, Enter]).moves(), ["small-straight"]);
    }
    assert_eq!(start().press(&[Down; 6]).press(&[Enter]).moves(), ["ones"]);
}

#[test]
fn with_nothing_typed_the_cursor_is_on_what_is_lit() {
    for (arguments, keys) in
        [("--seed 1", [Down]), ("pig", [Right]), ("scorecard", [Right]), ("scorecard", [Down])]
    {
        let mut player = Player::at(&format!("{arguments} --no-record"));
        let lit = player.press(&keys).lit()[0].0;
        assert!(lit.contains(player.shot.cursor), "{arguments}");
        assert!(!lit.contains(player.write("x").shot.cursor), "{arguments}");
    }
}

const GAMES: [&str; 12] = [
    "yahtzee --tutor",
    "yahtzee --real-dice",
    "21",
    "21 --real-dice",
    "pig --goal 9 --tutor",
    "pig --goal 30 --players Ann,Bo",
    "pig --goal 9 --players A,B,C,D,E,F,coin,李小龙 --real-dice",
    "scorecard",
    "scorecard --opponent greedy",
    "scorecard --players A,B,C,D,E,F,greedy,李小龙",
    "scorecard --players Ann,Bo --real-dice",
    "",
];

/// What a hasty player does next.
#[derive(Clone, Debug)]
enum HastyAction {
    Key(KeyCode),
    /// Enter is held down: the delay before it repeats, and the time between repeats.
    Hold(u64, u64),
    /// A click on one of the things that the screen offers.
    ClickOn(Index),
    ClickAt(u16, u16),
    ClickAgain,
    Paste(&'static str),
    Wheel,
}

fn deeds() -> impl Strategy<Value = Vec<(u64, HastyAction)>> {
    let keys = [Up, Down, Left, Right, Char(' '), Tab, Esc, Backspace, Char('5'), Char('é')];
    let texts =
        ["66633", "4", "3 4", "r\r", "undo", "review", "help", "Ann, Bo", "12346 ss", "fix ones"];
    let deed = prop_oneof![
        6 => Just(HastyAction::Key(Enter)),
        3 => (select(&[250, 500, 600, 660, 1000][..]), 30..=85_u64).prop_map(|(delay, every)| HastyAction::Hold(delay, every)),
        6 => select(keys.to_vec()).prop_map(HastyAction::Key),
        3 => any::<Index>().prop_map(HastyAction::ClickOn),
        1 => (0..130_u16, 0..45_u16).prop_map(|(x, y)| HastyAction::ClickAt(x, y)),
        2 => Just(HastyAction::ClickAgain),
        2 => select(texts.to_vec()).prop_map(HastyAction::Paste),
        1 => Just(HastyAction::Wheel),
    ];
    vec((select(&[0, 30, 80, 299, 300, 500, 2000][..]), deed), 50)
}

fn gesture(deed: &HastyAction, player: &Player, last_click: &mut Position) -> Gesture {
    match *deed {
        HastyAction::Key(code) => return key(code),
        HastyAction::Hold(..) => return key(Enter),
        HastyAction::Paste(text) => return Gesture::Paste(text.into()),
        HastyAction::Wheel => return Gesture::Wheel(1),
        HastyAction::ClickAt(x, y) => *last_click = Position::new(x, y),
        HastyAction::ClickAgain => {}
        HastyAction::ClickOn(index) => {
            // The last target quits, so it is left out.
            if let [offered @ .., _] = &player.shot.click_areas.targets[..]
                && !offered.is_empty()
            {
                *last_click = index.get(offered).0.as_position();
            }
        }
    }
    Gesture::Click(*last_click)
}

/// Whether what a button or a box says on the screen is this move.
fn names_move(label: &str, line: &serde_json::Value) -> bool {
    let chosen = line["move"].as_str().unwrap();
    let points = &line["points"];
    let label = label.to_lowercase();
    let words = match chosen.strip_prefix("keep ") {
        Some("none") => vec!["roll all five".into()],
        Some(kept) => vec![format!("roll {} di", 5 - kept.split(' ').count())],
        None => match chosen {
            "yes" => vec!["again".into()],
            // With real dice, its button shows the points.
            _ if points.is_u64() => vec![format!(" {points} ")],
            "no" => vec!["stop".into()],
            "three-kind" => vec!["three of".into(), "3 of".into()],
            "four-kind" => vec!["four of".into(), "4 of".into()],
            "small-straight" => vec!["small st".into(), "sm st".into()],
            "large-straight" => vec!["large st".into(), "lg st".into()],
            _ => vec![chosen.replace('-', " ")],
        },
    };
    words.iter().any(|word| label.contains(word))
}

fn config(cases: u32) -> Config {
    let rng_seed = RngSeed::Fixed(1);
    Config { cases, rng_seed, max_shrink_iters: 0, failure_persistence: None, ..Config::default() }
}

proptest! {
    #![proptest_config(config(5))]

    /// Judges the board by what a person could see: the screen, the record and the time.
    #[test]
    fn no_haste_makes_a_move_that_was_not_lit_and_seen(
        seed in 0..1000,
        size in select(&[(80, 24), (40, 20), (112, 38)][..]),
        lag in select(&[0, 0, 20, 400][..]),
        pace in select(&[0.0, 0.6][..]),
        deeds in deeds(),
    ) {
        for game in GAMES {
            let mut player = Player::new(&format!("{game} --seed {seed} --pace {pace}"), size, lag);
            let mut last_click = Position::ORIGIN;
            // The last Enter or click, if it or one that it doubled made a move; and when that was
            // shown.
            let mut mover: Option<Gesture> = None;
            let mut pressed = player.time;
            let mut shown = player.shot.drawn;
            for (number, (gap, deed)) in deeds.iter().enumerate() {
                player.after(*gap, None);
                let gesture = gesture(deed, &player, &mut last_click);
                let screen = player.screen();
                let before = player.record().len();
                let lit = player.lit();
                let label = lit.first().map(|(area, _): &(Rect, ClickTarget)| player.text_in(*area));
                let is_enter = gesture == key(Enter);
                let is_menu = screen.contains("or q to") || screen.contains("Who is playing");
                let is_press = is_enter || matches!(gesture, Gesture::Click(_));
                prop_assert!(lit.len() <= 1, "{lit:?}\n{screen}");
                let is_offered = ["pick", "roll", "keep", "score"].map(|does| format!("Enter {does}"));
                prop_assert!(!lit.is_empty() || !is_offered.iter().any(|key| screen.contains(key)), "{screen}");

                player.after(0, gesture.clone());
                let made_at = player.time;
                player.settles();
                let made = player.record().get(before).cloned();
                // In a pause, it is the computer that moves.
                let made = made.filter(|_| !screen.contains("Any key"));
                let is_quick = made_at < pressed + Duration::from_millis(300);
                let is_double = is_quick && mover.as_ref().is_some_and(|last| is_enter || *last == gesture);
                let is_blind = Some(made_at) < shown;
                if is_press && (is_double || is_blind) && !screen.contains("Any key") {
                    prop_assert_eq!(&made, &None, "{}, deed {}\n{}", game, number, screen);
                    prop_assert_eq!(player.screen().contains("Pick a game"), screen.contains("Pick a game"));
                }
                if let Some(line) = &made {
                    prop_assert!(is_press || gesture == key(Esc) && line["move"] == "undo", "{gesture:?} made {line}\n{screen}");
                    if is_enter && !screen.contains("Enter send") && !is_menu {
                        let label = label.unwrap_or_default();
                        prop_assert!(names_move(&label, line), "{label} made {line}\n{screen}");
                    }
                    shown = player.shot.drawn;
                }
                if made.is_some() || is_double {
                    mover = Some(gesture);
                    pressed = made_at;
                } else if !is_blind || is_press {
                    mover = None;
                }
                if let HastyAction::Hold(delay, every) = *deed && !player.screen().contains("Any key") {
                    let after_one_press = (player.record(), player.screen().contains("Pick a game"));
                    player.after(delay - SETTLING, key(Enter));
                    (0..1 + number % 5).for_each(|_| _ = player.after(every, key(Enter)));
                    player.after(CALM, None);
                    prop_assert_eq!((player.record(), player.screen().contains("Pick a game")), after_one_press);
                }
            }
        }
    }
}

proptest! {
    #![proptest_config(config(24))]

    #[test]
    fn nothing_breaks_a_board_of_any_size(
        game in select(&GAMES[..]),
        size in (1..130_u16, 1..45_u16),
        deeds in deeds(),
    ) {
        let mut player = Player::new(&format!("{game} --seed 1 --pace 0"), size, 0);
        let mut last_click = Position::ORIGIN;
        for (gap, deed) in &deeds {
            player.after(*gap, gesture(deed, &player, &mut last_click));
        }
        // From any page, menu or game, this is the way out.
        for _ in 0..3 {
            player.press(&[Esc]).enter("q");
        }
        player.left_with();
    }
}
