//! Plays one game with fresh dice, and prints each move.

use game_twentyone::{Error, Game, Rules, Seeded, StandAt, Strategy};

fn main() -> Result<(), Error> {
    let mut dice = Seeded::fresh()?;
    let mut game = Game::new(Rules::default());
    loop {
        println!("{:?}", game.play(StandAt(15).choose(game.view()), &mut dice)?);
        if let Some(outcome) = game.outcome() {
            println!("{outcome:?}");
            return Ok(());
        }
    }
}
