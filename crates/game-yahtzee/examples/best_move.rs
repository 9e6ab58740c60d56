//! Gives the best move for a card that is typed in, some dice, and the rolls left:
//!
//! ```sh
//! cargo run --example best_move -- "aces 3, sixes 24, full house 25" "6 6 5 2 1" 2
//! ```

use std::process::ExitCode;

use game_yahtzee::scorecard::solver::Solution;
use game_yahtzee::scorecard::{Card, Rules};

fn main() -> ExitCode {
    let Err(error) = advise() else { return ExitCode::SUCCESS };
    eprintln!("error: {error}");
    ExitCode::FAILURE
}

fn advise() -> Result<(), Box<dyn std::error::Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [card, dice, rolls_left] = &arguments[..] else {
        return Err(
            r#"give a card, five dice, and the rolls left: "aces 3, sixes 24" 66521 2"#.into()
        );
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
