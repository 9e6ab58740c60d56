//! Plays one game with fresh dice, and prints each roll.

use game_yahtzee::{Error, Game, Optimal, Seeded, Strategy};

fn main() -> Result<(), Error> {
    let mut dice = Seeded::fresh()?;
    let mut game = Game::new(&mut dice)?;
    while !game.is_over() {
        println!("{}", game.hand());
        game.play(Optimal.choose(game.hand()), &mut dice)?;
    }
    println!("{} on turn {}", game.hand(), game.turns());
    Ok(())
}
