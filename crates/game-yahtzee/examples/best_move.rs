//! Gives the best move for a card that is typed in, some dice, and the rolls left:
//!
//! ```sh
//! cargo run --example best_move -- "aces 3, sixes 24, full house 25" "6 6 5 2 1" 2
//! ```

use game_yahtzee::scorecard::solver::Solution;
use game_yahtzee::scorecard::{Card, Rules};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [card, dice, rolls_left] = &arguments[..] else {
        return Err("give a card, five dice, and the rolls left".into());
    };
    let rules = Rules::default();
    let card: Card = card.parse()?;
    let view = card.view(rules).with_dice(dice.parse()?, rolls_left.parse()?)?;

    let solution = Solution::optimal(rules);
    if let Some(best) = solution.best(view) {
        let total = f64::from(card.total()) + solution.value(view);
        println!("{best}, for a final total of {total:.1} on average");
    }
    Ok(())
}
