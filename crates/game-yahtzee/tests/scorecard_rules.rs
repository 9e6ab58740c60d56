//! The scorecard's rules and their invariants.

use game_yahtzee::scorecard::Category::{self, *};
use game_yahtzee::scorecard::{Action, Card, Error, Event, Game, Jokers, Keep, Rules, View};
use game_yahtzee::{Hand, Scripted};
use proptest::{collection::vec, prelude::*, test_runner::RngSeed};

fn view(jokers: Jokers, open: &[Category], had_yahtzee: bool, faces: [u32; 5]) -> View {
    let view =
        View::new(Rules::default().with_jokers(jokers), open.to_vec(), 0, had_yahtzee).unwrap();
    view.with_dice(Hand::new(faces).unwrap(), 1).unwrap()
}

fn earns(view: View, category: Category) -> Result<[u32; 2], Error> {
    view.score(category).map(|score| [score.points, score.bonus])
}

#[test]
fn scores_that_other_programs_have_got_wrong() {
    for (faces, category, points) in [
        ([1, 2, 3, 3, 4], SmallStraight, 30),
        ([1, 2, 3, 4, 6], SmallStraight, 30),
        ([1, 2, 3, 4, 5], SmallStraight, 30),
        ([3, 3, 3, 4, 5], ThreeKind, 18),
        ([3; 5], FourKind, 15),
        ([3; 5], FullHouse, 0),
    ] {
        assert_eq!(
            earns(view(Jokers::Forced, &Category::ALL, false, faces), category),
            Ok([points, 0])
        );
    }
    assert_eq!(
        earns(view(Jokers::Forced, &[LargeStraight], false, [4; 5]), LargeStraight),
        Ok([40, 0])
    );
}

#[test]
fn the_joker_rules_say_where_five_alike_go() {
    let forced = |open, category| earns(view(Jokers::Forced, open, true, [4; 5]), category);
    assert_eq!(forced(&[Fours, Chance], Chance), Err(Error::JokerToUpper(Fours)));
    assert_eq!(forced(&[Fours, Chance], Fours), Ok([20, 100]));
    assert_eq!(forced(&[Ones, FullHouse], Ones), Err(Error::JokerToLower));
    assert_eq!(forced(&[Ones, FullHouse], FullHouse), Ok([25, 100]));
    assert_eq!(forced(&[Ones], Ones), Ok([0, 100]));
    let free = |open, category| earns(view(Jokers::Free, open, true, [4; 5]), category);
    assert_eq!(free(&[Fours, FullHouse], FullHouse), Ok([0, 100]));
    assert_eq!(free(&[Ones, FullHouse], Ones), Ok([0, 100]));
}

#[test]
fn the_leftmost_kept_dice_stay_and_the_rest_roll_left_to_right() {
    let mut dice = Scripted::new([5, 2, 5, 5, 1, 6, 3, 4, 1, 1, 1, 1, 1]);
    let mut game = Game::new(Rules::default());
    let mut play = |name: &str| game.play(name.parse()?, &mut dice);
    assert_eq!(play("chance"), Err(Error::MustRoll));
    play("roll").unwrap();
    assert_eq!(play("roll"), Err(Error::AlreadyRolled));
    assert_eq!(play("keep 2 2"), Err(Error::NotShown(2)));
    assert_eq!(play("keep 1 2 5 5 5"), Err(Error::KeepsAll));
    let hand = Hand::new([5, 6, 5, 3, 4]).unwrap();
    let held = [true, false, true, false, false];
    assert_eq!(play(" Keep  5 5"), Ok(Event::Rolled { hand, held, rolls_left: 1 }));
    play("keep none").unwrap();
    assert_eq!(play("keep 1"), Err(Error::NoRollLeft));
    assert_eq!(play("yahtzee"), Ok(Event::Scored { category: Yahtzee, points: 50, bonus: 0 }));
}

#[test]
fn moves_are_listed_boxes_first_and_then_the_smaller_keeps() {
    let moves = view(Jokers::Forced, &[Chance, Twos], false, [5, 2, 5, 5, 5]).actions();
    let names: Vec<_> = moves.map(|action| action.to_string()).collect();
    let keeps = "none,2,5,2 5,5 5,2 5 5,5 5 5,2 5 5 5,5 5 5 5".replace(',', ",keep ");
    assert_eq!(names.join(","), format!("twos,chance,keep {keeps}"));
}

#[test]
fn the_highest_game_is_1575_and_equal_totals_tie() {
    let mut game = Game::new(Rules::default().with_seats(2).unwrap());
    let order =
        [Yahtzee].into_iter().chain(Category::ALL.into_iter().filter(|&other| other != Yahtzee));
    for category in order.flat_map(|category| [category; 2]) {
        let face = category.face().map_or(6, |face| face.get());
        game.play(Action::Roll, &mut Scripted::new([face; 5])).unwrap();
        game.play(Action::Score(category), &mut Scripted::new([])).unwrap();
    }
    assert_eq!((game.is_over(), game.cards()[1].total(), game.winner()), (true, 1575, None));
    assert_eq!(Game::at(game.rules(), game.cards(), None), Ok(game));
}

#[test]
fn impossible_positions_cannot_be_built() {
    let rules = Rules::default();
    assert_eq!(rules.with_seats(9), Err(Error::Seats(9)));
    assert_eq!(Keep::new(&[7]), Err(Error::Face(7)));
    let all_but = |filled| Category::ALL.into_iter().filter(move |&category| category != filled);
    assert_eq!(View::new(rules, all_but(Fours), 6, false), Err(Error::Upper(6)));
    assert_eq!(View::new(rules, [], u32::MAX, false), Err(Error::Upper(u32::MAX)));
    assert_eq!(View::new(rules, [Yahtzee], 0, true), Err(Error::YahtzeeOpen));
    assert_eq!(Card::new([(Chance, 0)], 0), Err(Error::Points(Chance, 0)));
    assert_eq!(Card::new([(Ones, 1), (Ones, 2)], 0), Err(Error::Filled(Ones)));
    assert_eq!(Card::new([(Yahtzee, 50), (Chance, 21)], 1), Err(Error::ExtraYahtzees(1)));

    // Forced jokers would have sent these five 4s to the open upper box.
    let card = Card::new([(Yahtzee, 50), (Chance, 20)], 1).unwrap();
    assert_eq!(Game::at(rules, &[card], None), Err(Error::ExtraYahtzees(1)));
    assert!(Game::at(rules.with_jokers(Jokers::Free), &[card], None).is_ok());
    let two = rules.with_seats(2).unwrap();
    let one_box = Card::new([(Ones, 3)], 0).unwrap();
    assert_eq!(Game::at(two, &[Card::default(), one_box], None), Err(Error::Cards));
    assert_eq!(Game::at(two, &[one_box, Card::default()], None).map(|game| game.seat()), Ok(1));
}

fn any_action() -> impl Strategy<Value = Action> {
    prop_oneof![
        Just(Action::Roll),
        vec(1..=2_u32, 0..5).prop_map(|faces| Action::Keep(Keep::new(&faces).unwrap())),
        prop::sample::select(&Category::ALL).prop_map(Action::Score),
    ]
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 64, rng_seed: RngSeed::Fixed(1), ..Default::default() })]

    #[test]
    fn moves_keep_the_invariants(
        seats in 1..=3_usize,
        free: bool,
        // Two faces make jokers common, and short scripts make moves fail.
        moves in vec((any_action(), vec(1..=2_u32, 3..9)), 0..600),
    ) {
        let rules = Rules::default().with_seats(seats)?;
        let mut game = Game::new(if free { rules.with_jokers(Jokers::Free) } else { rules });
        let mut totals = vec![0; seats];
        for (action, script) in moves {
            let before = game;
            let result = game.play(action, &mut Scripted::new(script));
            let legal = matches!(result, Ok(_) | Err(Error::Roll(_)));
            prop_assert_eq!(before.actions().any(|listed| listed == action), legal);
            prop_assert_eq!(action.to_string().parse(), Ok(action));
            match result {
                Err(_) => prop_assert_eq!(game, before),
                Ok(Event::Scored { points, bonus, .. }) => totals[before.seat()] += points + bonus,
                Ok(Event::Rolled { .. }) => prop_assert_eq!(game.cards(), before.cards()),
            }
        }
        prop_assert!(game.cards().iter().map(Card::total).eq(totals));
        let dice = game.view().hand().map(|hand| (hand, game.view().rolls_left()));
        prop_assert_eq!(Game::at(game.rules(), game.cards(), dice), Ok(game));
    }
}

#[test]
fn a_game_tells_its_dice_and_turn_and_a_card_prints() {
    let mut dice = Scripted::new([3, 3, 3, 4, 5]);
    let mut game = Game::new(Rules::default());
    assert_eq!((game.turn(), game.hand()), (1, None));
    game.play(Action::Roll, &mut dice).unwrap();
    assert_eq!((game.turn(), game.hand()), (1, "33345".parse().ok()));
    game.play(Action::Score(ThreeKind), &mut dice).unwrap();
    assert_eq!((game.turn(), game.hand()), (2, None));
    let printed = game.cards()[0].to_string();
    assert!(
        printed.starts_with("ones              -\n") && printed.contains("three-kind       18\n")
    );
    assert!(printed.ends_with("bonus             0\ntotal            18"), "{printed}");
}

#[test]
fn written_points_are_five_alike_only_if_no_other_dice_give_them() {
    let mut start = Game::new(Rules::default().with_jokers(Jokers::Free));
    start.write(Yahtzee, 50).unwrap();
    let mut with_bonus = Vec::new();
    for category in Category::ALL.into_iter().filter(|&category| category != Yahtzee) {
        for points in 0..=60 {
            let mut game = start;
            let is_possible = category.possible_points().any(|possible| possible == points);
            match game.write(category, points) {
                Ok(Event::Scored { bonus: 100, .. }) => with_bonus.push((category, points)),
                Ok(event) => assert_eq!(event, Event::Scored { category, points, bonus: 0 }),
                Err(error) => assert_eq!((error, game), (Error::Points(category, points), start)),
            }
            assert_eq!(game != start, is_possible);
        }
    }
    let upper = [(Ones, 5), (Twos, 10), (Threes, 15), (Fours, 20), (Fives, 25), (Sixes, 30)];
    let four_kind = [5, 15, 20, 30].map(|points| (FourKind, points));
    let three_kind = [(ThreeKind, 5), (ThreeKind, 30)];
    let others = [(Chance, 5), (Chance, 30)];
    // 1 1 1 1 1 is the only way to make 5, and 1 1 1 1 6 is another way to make 10.
    assert_eq!(with_bonus, [&upper[..], &three_kind, &four_kind, &others].concat());
    assert!(Sixes.possible_points().eq([0, 6, 12, 18, 24, 30]));
    assert!(Chance.possible_points().eq(5..=30));
}

#[test]
fn written_five_alike_follow_the_joker_rule() {
    let mut game = Game::new(Rules::default());
    game.write(Yahtzee, 0).unwrap();
    assert_eq!(game.write(Chance, 30), Err(Error::JokerToUpper(Sixes)));
    assert_eq!(game.write(Sixes, 30), Ok(Event::Scored { category: Sixes, points: 30, bonus: 0 }));
    assert_eq!(game.write(Sixes, 6), Err(Error::Filled(Sixes)));
}

#[test]
fn a_card_is_read_as_it_is_printed_or_typed() {
    let card = Card::new([(Category::Ones, 3), (Category::Sixes, 30), (Category::Yahtzee, 50)], 1)
        .unwrap();
    for text in [
        &card.to_string(),
        &card.to_string().replace('\n', "\r\n\r\n"),
        "Aces: 3; 6s=30; full house -; YAHTZEE 50; total 183",
    ] {
        assert_eq!(text.parse(), Ok(card), "{text}");
    }
    for (text, error) in [
        ("ones 3, sevens 7", Error::UnknownEntry(2)),
        ("ones", Error::UnknownEntry(1)),
        ("ones 6", Error::Points(Category::Ones, 6)),
        ("ones 3, aces 2", Error::Filled(Category::Ones)),
        ("ones 3, total 4", Error::Sum(4)),
        ("ones 3, bonus 100", Error::ExtraYahtzees(1)),
    ] {
        assert_eq!(text.parse::<Card>(), Err(error), "{text}");
    }
    assert_eq!("Full House".parse(), Ok(Action::Score(Category::FullHouse)));
    assert_eq!(format!("{:?}", "keep 5 2".parse::<Action>().unwrap()), "Keep([2, 5])");
}

#[test]
fn a_seat_that_leaves_is_passed_over_and_cannot_win() {
    let mut game = Game::new(Rules::default().with_seats(3).unwrap());
    game.write(Category::Chance, 6).unwrap();
    game.write(Category::Yahtzee, 50).unwrap();
    game.leave(1).unwrap();
    assert_eq!((game.seat(), game.leave(1)), (2, Err(Error::CannotLeave(1))));
    game.write(Category::Chance, 7).unwrap();
    let mut alone = game;
    alone.leave(0).unwrap();
    assert_eq!((alone.seat(), alone.leave(2)), (2, Err(Error::CannotLeave(2))));
    for &category in &Category::ALL[..12] {
        for seat in [0, 2] {
            assert_eq!(game.seat(), seat);
            game.write(category, 0).unwrap();
        }
        assert!(!alone.is_endgame());
        alone.write(category, 0).unwrap();
    }
    assert_eq!((game.winner(), alone.is_over(), alone.winner()), (Some(2), true, None));
    game.leave(2).unwrap();
    assert_eq!(game.winner(), Some(2), "a full card still counts");
}
