//! Plays `optimal` against `greedy` with fresh dice, and prints both cards.

use game_yahtzee::Seeded;
use game_yahtzee::scorecard::{Category, Error, Game, Greedy, Optimal, Rules, Strategy};

fn main() -> Result<(), Error> {
    let rules = Rules::default().with_seats(2)?;
    let seats: [&dyn Strategy; 2] = [&Optimal::new(rules), &Greedy::default()];
    let mut dice = Seeded::fresh()?;
    let mut game = Game::new(rules);
    while !game.is_over() {
        game.play(seats[game.seat()].choose(game.view()), &mut dice)?;
    }

    let [first, second] = [game.cards()[0], game.cards()[1]];
    println!("{:14} optimal greedy", "");
    for category in Category::ALL {
        let [first, second] = [first, second].map(|card| card.points(category).unwrap_or(0));
        println!("{category:14} {first:7} {second:6}");
    }
    println!("{:14} {:7} {:6}", "bonus", first.bonus(), second.bonus());
    println!("{:14} {:7} {:6}", "total", first.total(), second.total());
    Ok(())
}
