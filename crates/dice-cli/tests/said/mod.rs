//! The assignments' sentences, from each game's `words`, so that no test keeps a copy of one.

#![allow(dead_code, unused_imports, reason = "each test program uses some of them")]

use dice_core::Scripted;
use dice_core::console::Name;
pub use dice_core::console::{FAREWELL, PLAY_AGAIN};
pub use game_pig::words::QUESTION as PIG_QUESTION;
pub use game_twentyone::words::{GAME_OVER, QUESTION as TWENTYONE_QUESTION};
pub use game_yahtzee::words::QUESTION as YAHTZEE_QUESTION;

fn name(who: &str) -> Name {
    if who == "You" { Name::you() } else { Name::person(who) }
}

pub fn pig_welcome(goal: u32) -> String {
    game_pig::words::welcome(game_pig::Rules::default().with_goal(goal).unwrap())
}

/// What opens the first turn of Pig.
pub fn pig_first_turn(players: [&str; 2]) -> String {
    game_pig::words::turn(&game_pig::Game::new(Default::default()), &players.map(name))
}

/// What is said when `who`, with nothing banked and `turn_total` at risk, rolls `face`.
pub fn pig_roll(who: &str, turn_total: u32, face: u32) -> String {
    let mut game = game_pig::Game::at(Default::default(), &[0, 0], 0, turn_total).unwrap();
    let before = game.view();
    let event = game.play(game_pig::Action::Roll, &mut Scripted::new([face])).unwrap();
    game_pig::words::event(before, event, &name(who))
}

/// The last lines of twenty-one, when `who` stands after these rolls. The computer's come first.
pub fn twentyone_ending(who: &str, rolls: &[u32]) -> String {
    use game_twentyone::Action::{Roll, Stand};
    let mut game = game_twentyone::Game::new(Default::default());
    let mut dice = Scripted::new(rolls.to_vec());
    for action in vec![Roll; rolls.len() / 4].into_iter().chain([Stand]) {
        game.play(action, &mut dice).unwrap();
    }
    game_twentyone::words::ending(game.outcome().unwrap(), &name(who))
}

/// What is said when `who` has five of `face`.
pub fn five_alike(who: &str, face: u32, turns: u32) -> String {
    game_yahtzee::words::ending(game_yahtzee::Face::new(face).unwrap(), turns, &name(who))
}
