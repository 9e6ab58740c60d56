//! Finding the question at which a bot went wrong, and saying what it did there.
//!
//! Many questions wait at once, so a missing or an extra line puts every later answer out of step.
//! The bot is then started again, to find where the trouble began. Each message follows "the bot
//! NAME", and ends with the line that the bot was given, which its author can feed to it.

use super::process::{BotFault, Process, Silence};
use super::program::{AFTERTHOUGHT, BadBotAnswer, Program};
use super::prompt::{BotQuestion, Prompt, quoted};

/// Says what a bot did wrong in a `round` of questions, and at which one, in words that follow "the
/// bot NAME". It may start the bot again to find the question.
pub fn blame(
    program: &Program,
    process: &mut Process,
    round: &[impl BotQuestion],
    BadBotAnswer { index, fault }: BadBotAnswer,
) -> String {
    let place = match fault {
        BotFault::Extra(_) => "at or before",
        BotFault::Silent(_) if index == 0 => "at",
        // It may have passed over an earlier question.
        BotFault::Silent(_) | BotFault::Refused(_) if round.len() > 1 => {
            process.stop();
            match first_fault(program, &round[..=index]) {
                Some(problem) => return problem,
                None => "at or before",
            }
        }
        _ => "at",
    };
    if matches!(fault, BotFault::Extra(_) | BotFault::Refused(_))
        && let Some(problem) = first_doubled(program, process)
    {
        return problem;
    }
    let line = Prompt::new(&round[index]).line(&program.rule_fields);
    format!("{} {place} {line}", in_words(fault, program, process))
}

/// Puts `questions` to a new process one at a time, and describes the first fault.
fn first_fault(program: &Program, questions: &[impl BotQuestion]) -> Option<String> {
    let mut process = program.start_quietly()?;
    questions.chunks(1).find_map(|one| {
        let failed = program.exchange(&mut process, one).err()?;
        Some(blame(program, &mut process, one, failed))
    })
}

/// Finds and describes the first of the latest questions that gets two answers. It bisects them,
/// with a new process for each try.
fn first_doubled(program: &Program, process: &mut Process) -> Option<String> {
    process.stop();
    let mut lines = &*process.recent.make_contiguous();
    surplus(program, lines)?;
    while lines.len() > 1 {
        let (first, second) = lines.split_at(lines.len() / 2);
        lines = if surplus(program, first).is_some() { first } else { second };
    }
    let [one, two] = surplus(program, lines)?.map(|answer| quoted(&answer));
    Some(format!(
        "said more than it was asked, `{one}` and then `{two}` (print one line, and anything else to standard error), at {}",
        lines[0]
    ))
}

/// Sends `lines` to a new process. If it gives too many answers, returns the last one that was due
/// and the first extra one.
fn surplus(program: &Program, lines: &[String]) -> Option<[String; 2]> {
    let mut process = program.start_quietly()?;
    process.send(lines.into());
    let mut last = String::new();
    for _ in lines {
        last = process.receive(program.patience).ok()?;
    }
    match process.receive(AFTERTHOUGHT) {
        Err(BotFault::Extra(extra)) => Some([last, extra]),
        _ => None,
    }
}

fn in_words(fault: BotFault, program: &Program, process: &mut Process) -> String {
    let seconds = program.patience.as_secs_f64();
    match fault {
        BotFault::Silent(Silence::Total) => format!(
            "gave no answer within {seconds} s (does it read each line, end each answer with a newline, and flush it? --patience waits longer)"
        ),
        BotFault::Silent(Silence::BlankLines) => {
            format!("printed only blank lines, and no answer within {seconds} s,")
        }
        BotFault::Silent(Silence::Ended(status)) => format!(
            "ended ({status}) without an answer, while a child process kept its output open,"
        ),
        BotFault::Ended => match process.wind_up() {
            Some(status) => {
                // This waits for the rest of its standard error, where a crash explains itself.
                process.kill();
                let last = program.stderr.last_words();
                let last = last.map(|line| format!(", after printing `{}`,", quoted(line.trim())));
                format!("ended ({status}) without an answer{}", last.unwrap_or_default())
            }
            None => "closed its output without an answer".into(),
        },
        BotFault::Extra(line) => format!("said more than it was asked (`{}`)", quoted(&line)),
        BotFault::Unreadable(cause) => format!("cannot be read ({cause})"),
        BotFault::Refused(problem) => problem,
    }
}
