//! The bots that the tests play. Each is this test program, started again, so none needs a shell.

use std::collections::{HashMap, HashSet};
use std::fmt;
use std::fs::{self, File};
use std::io::{self, Write};
use std::process::{Command, exit};
use std::time::Duration;

use serde_json::Value;

use crate::harness::Home;

/// The argument that makes this program a bot.
pub const AS_BOT: &str = "--as-bot";

/// The flag that enters this program as the bot `mine`.
pub const BOT: BotFlag = BotFlag;

pub struct BotFlag;

impl fmt::Display for BotFlag {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let bot = format!("mine={} bot.txt", command());
        write!(f, "--bot {}", shlex::try_quote(&bot).unwrap())
    }
}

/// The command that plays as the file which follows it says.
pub fn command() -> String {
    format!("\"{}\" {AS_BOT}", std::env::current_exe().unwrap().display())
}

/// A folder in which `mine` has this `behaviour`: a name from [`play`], and perhaps a `:` and its
/// setting.
pub fn home_with(behaviour: &str) -> Home {
    let home = Home::new();
    home.write("bot.txt", behaviour);
    home
}

/// Plays as the file at `path` says.
pub fn play(path: &str) {
    let behaviour = fs::read_to_string(path).unwrap();
    let (name, setting) = behaviour.split_once(':').unwrap_or((&behaviour, ""));
    let setting_number = || setting.parse::<u64>().unwrap();
    match name {
        // It is asked so often that parsing the prompts would take most of the tests' time.
        "always" => io::stdin().lines().for_each(|_| println!("{setting}")),
        "hold-at" => answer(|prompt, _| hold_at(setting_number(), prompt)),
        "first-choice" => answer(|prompt, _| prompt["choices"][0].as_str().unwrap().to_owned()),
        "reads-its-seat" => answer(|prompt, _| if prompt["seat"] == 0 { "0.5" } else { "hold" }),
        "says-in-turn" => {
            answer(|_, asked| setting.split('|').nth(asked).unwrap_or_else(|| exit(3)))
        }
        "logs" => {
            let mut log = File::options().create(true).append(true).open("asked").unwrap();
            answer(|prompt, _| {
                log.write_all(format!("{prompt}\n").as_bytes()).unwrap();
                hold_at(20, prompt)
            })
        }
        "thinks-aloud" => {
            answer(|_, _| {
                eprintln!("thinking");
                "hold"
            });
            eprintln!("bye");
        }
        "leaves-a-mark" => fs::write("started", "").unwrap(),
        "waits-for-the-mark" => {
            while !fs::exists("started").unwrap() {
                std::thread::sleep(Duration::from_millis(10));
            }
            answer(|prompt, _| hold_at(20, prompt))
        }
        "holds-a-lock" => {
            let lock = File::create("alive").unwrap();
            lock.lock_shared().unwrap();
            fs::write("locked", "").unwrap();
            hang()
        }
        "has-a-child" => {
            start_child("holds-a-lock");
            answer(|prompt, _| hold_at(20, prompt));
            hang()
        }
        _ => broken(name, setting).or_else(|| unsteady(name, setting)).unwrap(),
    }
}

/// `None` if it is none of these.
fn broken(name: &str, setting: &str) -> Option<()> {
    let is_at = |prompt: &Value, [score, opponent_score, turn_total]: [u64; 3]| {
        prompt["score"] == score
            && prompt["opponent_score"] == opponent_score
            && prompt["turn_total"] == turn_total
    };
    match name {
        "crashes" => {
            eprint!("{setting}");
            exit(3)
        }
        "hangs" => hang(),
        "only-reads" => drop(io::copy(&mut io::stdin(), &mut io::sink())),
        "leaves-its-child" => {
            start_child("hangs");
            exit(3)
        }
        "floods" => while io::stdout().write_all(setting.as_bytes()).is_ok() {},
        "adds-a-line" => answer(|prompt, _| match is_at(prompt, [7, 4, 5]) {
            true => format!("roll\n{setting}"),
            false => "roll".into(),
        }),
        "skips-one" => {
            prompts().filter(|prompt| !is_at(prompt, [4, 3, 5])).for_each(|_| println!("roll"))
        }
        _ => return None,
    }
    Some(())
}

/// `None` if it is none of these.
fn unsteady(name: &str, setting: &str) -> Option<()> {
    let field = |prompt: &Value, name: &str| prompt[name].as_u64().unwrap();
    let roll_if = |rolls: bool| if rolls { "roll" } else { "stand" };
    match name {
        // It holds at 10, until the points that it has counted for itself would reach 30. That
        // never happens in a game to 30, but soon does when it is asked out of order.
        "counts-its-score" => {
            eprint!("{setting}");
            let mut score = 0;
            answer(|prompt, _| {
                let holds = score < 30 && field(prompt, "turn_total") >= 10;
                score += if holds { field(prompt, "turn_total") } else { 0 };
                if holds { "hold" } else { "roll" }
            })
        }
        // It fills the first box that it does not remember filling.
        "remembers-its-boxes" => {
            let mut filled = HashSet::new();
            answer(|prompt, _| {
                let choices = prompt["choices"].as_array().unwrap().iter();
                let mut boxes =
                    choices.filter_map(Value::as_str).filter(|name| !name.starts_with("keep"));
                boxes.find(|name| filled.insert(name.to_string())).unwrap_or("none").to_owned()
            })
        }
        "every-seventh" => answer(|_, asked| if asked % 7 == 6 { setting } else { "roll" }),
        "reads-turns" => {
            answer(
                |prompt, _| if Ok(field(prompt, "turns")) == setting.parse() { "1" } else { "2" },
            )
        }
        "lasts-a-while" => answer(|_, asked| if asked < 500 { "hold" } else { exit(0) }),
        "minds-double-six" => {
            let mut last = 0;
            answer(|prompt, _| {
                let total = field(prompt, "total");
                roll_if(std::mem::replace(&mut last, total) + 12 != total && total < 15)
            })
        }
        "forgets-rounds" => {
            let mut said = HashMap::new();
            answer(|prompt, _| {
                *said.entry(field(prompt, "total")).or_insert(roll_if(field(prompt, "rounds") < 2))
            })
        }
        "counts-rounds" => {
            answer(
                |prompt, asked| {
                    if prompt["rounds"] == asked { roll_if(asked < 2) } else { exit(1) }
                },
            )
        }
        // Its starts are numbered, so that the test leaves nothing to chance.
        "odd-one-in-twenty" => {
            let start = (0..).find(|number| fs::create_dir(format!("start{number}")).is_ok())?;
            answer(|_, _| if start % 20 == 19 { "roll" } else { "hold" })
        }
        _ => return None,
    }
    Some(())
}

/// Prints what `reply` makes of each prompt, and of how many came before it.
fn answer<T: fmt::Display>(mut reply: impl FnMut(&Value, usize) -> T) {
    prompts().enumerate().for_each(|(asked, prompt)| println!("{}", reply(&prompt, asked)));
}

fn prompts() -> impl Iterator<Item = Value> {
    io::stdin().lines().map(|line| serde_json::from_str(&line.unwrap()).unwrap())
}

fn hold_at(enough: u64, prompt: &Value) -> &'static str {
    if prompt["turn_total"].as_u64() >= Some(enough) { "hold" } else { "roll" }
}

#[expect(clippy::zombie_processes, reason = "`dice` must end it")]
fn start_child(behaviour: &str) {
    fs::write(behaviour, behaviour).unwrap();
    Command::new(std::env::current_exe().unwrap()).args([AS_BOT, behaviour]).spawn().unwrap();
}

fn hang() -> ! {
    std::thread::sleep(Duration::from_secs(600));
    exit(0)
}
