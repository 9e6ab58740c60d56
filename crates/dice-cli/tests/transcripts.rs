//! Snapshots of the console: a test for each file in `tests/cases` and in `tests/reference`.
//!
//! A case is a shell script. It runs in `sh`, with `dice` on its path, in a folder that holds the
//! version 1 fixtures. After a change, run `cargo xtask transcripts`.

use std::fs;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode, Stdio};

use libtest_mimic::{Arguments, Failed, Trial};
use similar::TextDiff;

fn main() -> ExitCode {
    let cases = files("cases").map(|path| trial("case", path, matches_its_snapshot));
    let references = files("reference").map(|path| trial("reference", path, comes_out_as_written));
    let shell = Trial::test("a_case_is_real_shell", || {
        a_case_is_real_shell();
        Ok(())
    });
    let trials = cases.chain(references).chain([shell]);
    let has_sh = cfg!(unix) && Command::new("sh").args(["-c", ":"]).status().is_ok();
    let trials = trials.map(|trial| trial.with_ignored_flag(!has_sh)).collect();
    libtest_mimic::run(&Arguments::from_args(), trials).exit_code()
}

fn trial(kind: &str, path: PathBuf, check: fn(&Path) -> Result<(), Failed>) -> Trial {
    Trial::test(format!("{kind}::{}", name(&path)), move || check(&path))
}

fn name(path: &Path) -> &str {
    path.file_stem().unwrap().to_str().unwrap()
}

fn matches_its_snapshot(case: &Path) -> Result<(), Failed> {
    let shown = transcript(&read(case));
    insta::with_settings!(
        {prepend_module_to_snapshot => false, omit_expression => true},
        { insta::assert_snapshot!(name(case), shown) }
    );
    Ok(())
}

/// These guard the assignments' wording, so they are rewritten only if that is asked for.
fn comes_out_as_written(reference: &Path) -> Result<(), Failed> {
    let expected = read(reference);
    let shown = transcript(expected.lines().next().unwrap().strip_prefix("$ ").unwrap());
    if shown == expected {
        return Ok(());
    } else if std::env::var_os("DICE_REWRITE_REFERENCES").is_some() {
        println!("\nupdated {}", reference.display());
        return Ok(fs::write(reference, shown)?);
    }
    Err(format!(
        "{} holds the assignment's wording (-), and the game now prints otherwise (+):\n{}\
         If that is meant, run `cargo xtask transcripts --references`.",
        reference.display(),
        TextDiff::from_lines(&expected, &shown).unified_diff().context_radius(0)
    )
    .into())
}

fn a_case_is_real_shell() {
    for case in [
        "echo y | dice 21 --seed 1",
        r"printf 'y\ny\n' | dice 21 --seed 1",
        "SEED=1\ndice 21 \\\n--seed $SEED <<END\ny\nEND",
    ] {
        let total = game_twentyone::words::total(6, &dice_core::console::Name::you());
        assert!(transcript(case).contains(&format!(" y\n{total}\n")), "{case}");
    }
    assert_eq!(transcript("false\necho $?"), "$ false\n[exit status 1]\n\n$ echo $?\n1\n");
}

/// Runs `case` in one shell, and shows each command before its output.
fn transcript(case: &str) -> String {
    let announced = |command: &String| {
        let prompt = shlex::try_quote(command).unwrap();
        format!(
            "printf '$ %s\\n' {prompt}; (exit ${{last_status:-0}})\n{command}\n\
             last_status=$?; [ $last_status = 0 ] || echo \"[exit status $last_status]\"\n"
        )
    };
    let script = commands(case).iter().map(announced).collect::<Vec<_>>().join("echo\n");

    let home = tempfile::tempdir().unwrap();
    for fixture in files("fixtures/v1") {
        fs::write(home.path().join(fixture.file_name().unwrap()), read(&fixture)).unwrap();
    }
    let programs = Path::new(env!("CARGO_BIN_EXE_dice")).parent().unwrap();
    // One pipe for both streams keeps them in the order that a console shows.
    let (mut console, sink) = std::io::pipe().unwrap();
    let mut shell = Command::new("sh")
        .args(["-c", &script])
        .current_dir(home.path())
        .env_clear()
        .env("PATH", format!("{}:{}", programs.display(), std::env::var("PATH").unwrap()))
        .env("DICE_HOME", home.path().join("saved"))
        .stdin(Stdio::null())
        .stdout(sink.try_clone().unwrap())
        .stderr(sink)
        .spawn()
        .unwrap();
    let mut shown = String::new();
    console.read_to_string(&mut shown).unwrap();
    assert!(shell.wait().unwrap().success(), "the shell stopped early:\n{shown}");
    shown
}

/// Splits a script into commands. The shell itself says where each one ends.
fn commands(case: &str) -> Vec<String> {
    let is_whole = |command: &str| {
        let mut parser = Command::new("sh");
        parser.args(["-n", "-c", &format!("{{ {command}}}")]).output().unwrap().status.success()
    };
    let mut commands = Vec::new();
    let mut command = String::new();
    for line in case.lines() {
        if command.is_empty() && (line.trim().is_empty() || line.trim().starts_with('#')) {
            continue;
        }
        command += &format!("{line}\n");
        if is_whole(&command) {
            commands.push(std::mem::take(&mut command).trim_end().into());
        }
    }
    assert!(command.is_empty(), "sh cannot parse {command}");
    assert!(!commands.is_empty(), "the case has no command");
    commands
}

fn files(folder: &str) -> impl Iterator<Item = PathBuf> + use<> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests").join(folder);
    fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path())
}

fn read(path: &Path) -> String {
    fs::read_to_string(path).unwrap().replace("\r\n", "\n")
}
