//! Writes a strategy, and measures it against `optimal`: by playing, and exactly.

use game_pig::solver::Solver;
use game_pig::{Action, Error, Game, Optimal, Rules, Seeded, Strategy, View};

/// Holds at 21, later when behind and sooner when ahead. Near the end it races for the goal.
fn keep_pace(view: View) -> Action {
    let behind = f64::from(view.opponent_score) - f64::from(view.score);
    let racing = view.score.max(view.opponent_score) + 30 > view.rules.goal();
    let enough = f64::from(view.turn_total) >= 21.0 + behind / 8.0;
    if enough && !racing { Action::Hold } else { Action::Roll }
}

fn main() -> Result<(), Error> {
    let rules = Rules::default();
    let optimal = Optimal::new(rules)?;

    let games = 100_000;
    let seats: [&dyn Strategy; 2] = [&keep_pace, &optimal];
    let (mut dice, mut coin) = (Seeded::new(1), Seeded::new(2));
    let mut wins = 0;
    for _ in 0..games {
        let mut game = Game::new(rules);
        while !game.is_over() {
            let view = game.view();
            game.play(seats[view.seat].choose(view, &mut coin)?, &mut dice)?;
        }
        wins += u32::from(game.winner() == Some(0));
    }
    let share = f64::from(wins) / f64::from(games);
    let margin = 1.96 * (share * (1.0 - share) / f64::from(games)).sqrt();

    let exact = Solver::new(rules).seat(0, keep_pace).seat(1, optimal.clone()).solve()?;
    println!("Going first against optimal:");
    println!("keep_pace, {games} games  {share:.4} +/- {margin:.4}");
    println!("keep_pace, exactly       {:.4}", exact.start());
    println!("optimal, exactly         {:.4}", optimal.solution().start());
    Ok(())
}
