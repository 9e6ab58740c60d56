//! A chat bot that plays Pig with several users, and keeps only text between their messages.
//!
//! Each line of input is a message, such as `ann: roll` or `ann: hint`.

use std::collections::HashMap;
use std::error::Error;

use game_pig::console::{Name, tidy};
use game_pig::dialogue::Computer;
use game_pig::solver::Solver;
use game_pig::{Action, Game, HoldAt, Rules, Seeded, Strategy, words};

/// All that is saved for one user.
type Table = (Game, Seeded, Computer);

fn main() -> Result<(), Box<dyn Error>> {
    let opponent = HoldAt(20);
    // Solved once: the user's best reply to that opponent.
    let best_reply = Solver::new(Rules::default()).seat(1, opponent).solve()?;
    let mut saved: HashMap<String, String> = HashMap::new();
    for line in std::io::stdin().lines() {
        let line = line?;
        let Some((user, message)) = line.split_once(':') else {
            eprintln!("Type a name, a colon and a message, such as: ann: roll");
            continue;
        };
        let (mut table, message): (Table, _) = match saved.remove(user) {
            Some(text) => (serde_json::from_str(&text)?, message),
            None => (new_table()?, ""),
        };
        if tidy(message) == "hint" {
            println!("{}", words::hint(&best_reply, table.0.view())?);
        }
        let answer = words::read_answer(message);
        for reply in replies(&mut table, &Name::person(user), answer, &opponent)? {
            println!("{reply}");
        }
        if !table.0.is_over() {
            saved.insert(user.into(), serde_json::to_string(&table)?);
        }
    }
    Ok(())
}

fn new_table() -> Result<Table, game_pig::Error> {
    let seed = Seeded::fresh_seed()?;
    Ok((Game::new(Rules::default()), Seeded::new(seed), Computer::new(seed)))
}

/// Plays on until the user must be asked, or the game is over.
fn replies(
    (game, dice, computer): &mut Table,
    user: &Name,
    mut answer: Option<Action>,
    opponent: &dyn Strategy,
) -> Result<Vec<String>, game_pig::Error> {
    let names = [user.clone(), Name::computer()];
    let mut lines = Vec::new();
    while !game.is_over() {
        let before = game.view();
        let action = if before.turn_total == 0 {
            lines.push(words::turn(game, &names));
            Action::Roll
        } else if before.seat == 1 {
            opponent.choose(before, &mut computer.coin)?
        } else if let Some(action) = answer.take() {
            action
        } else {
            lines.push(words::QUESTION.into());
            break;
        };
        let event = game.play(action, dice)?;
        lines.push(words::event(before, event, &names[before.seat]));
        lines.extend(words::ending(game, &names));
        lines.extend(computer.remark(before, event).map(|remark| names[1].says(remark)));
    }
    Ok(lines)
}
