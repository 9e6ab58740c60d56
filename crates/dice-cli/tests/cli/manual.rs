//! The completions and the man page, against `--help`.

use std::collections::BTreeSet;

use crate::harness::dice;

struct Help {
    /// The words after `dice`.
    path: String,
    flags: BTreeSet<String>,
}

/// The help of the command at `path`, and of all below it.
fn helps(path: &str) -> Vec<Help> {
    let help = dice(&format!("{path} --help"), "").out;
    let first_words = |heading: &str, indent: usize| {
        let section = help.split_once(heading).unwrap_or_default().1.split("\n\n").next().unwrap();
        let entries = section.lines().filter(|line| line.find(|c| c != ' ') == Some(indent));
        entries.map(|line| line.split_whitespace().next().unwrap().to_owned()).collect::<Vec<_>>()
    };
    let flags = first_words("Options:\n", 6).iter().map(|flag| flag[2..].to_owned()).collect();
    let below = first_words("Commands:\n", 2).into_iter().filter(|name| name != "help");
    let below = below.flat_map(|name| helps(format!("{path} {name}").trim()));
    [Help { path: path.into(), flags }].into_iter().chain(below).collect()
}

#[test]
fn every_shell_knows_every_flag() {
    let flags: BTreeSet<_> = helps("").into_iter().flat_map(|help| help.flags).collect();
    assert!(flags.len() > 20);
    for (shell, prefix) in
        [("bash", "--"), ("zsh", "--"), ("fish", "-l "), ("powershell", "--"), ("elvish", "--")]
    {
        let script = dice(&format!("completions {shell}"), "");
        flags.iter().for_each(|flag| script.says(&format!("{prefix}{flag}")));
    }
}

#[test]
fn the_man_page_has_every_command_with_its_synopsis_and_flags() {
    let page = dice("man", "").out.replace(r"\-", "-");
    for Help { path, flags } in helps("").into_iter().skip(1) {
        let heading = format!(".SH \"DICE {}\"\n", path.to_uppercase());
        let section = page.split_once(&heading).unwrap().1.split("\n.SH").next().unwrap();
        assert!(section.contains(&format!(r"\fBdice {path}\fR")), "{section}");
        for flag in flags.iter().filter(|flag| !["color", "plain"].contains(&flag.as_str())) {
            assert!(section.contains(&format!(r"\fB--{flag}\fR")), "{path}: {flag}");
        }
    }
    for part in ["Aliases: 21, twenty-one", "DICE_HOME", "EXIT STATUS"] {
        assert!(page.contains(part), "{part}");
    }
}

#[cfg(unix)]
#[test]
fn bash_completes_flags_and_seats_and_offers_files_only_for_paths() {
    let home = crate::harness::Home::new();
    home.write("completions", home.run("completions bash", "").out);
    let offered = |words: &str| {
        let script = format!(
            "source completions; COMP_WORDS=(dice {words}); COMP_CWORD=$((${{#COMP_WORDS[@]}} - 1)); \
             _dice dice \"${{COMP_WORDS[COMP_CWORD]}}\" \"${{COMP_WORDS[COMP_CWORD-1]}}\"; echo ${{COMPREPLY[@]}}"
        );
        let mut bash = std::process::Command::new("bash");
        let output = bash.args(["-c", &script]).current_dir(home.path("")).output().unwrap();
        String::from_utf8(output.stdout).unwrap().trim().to_owned()
    };
    for Help { path, flags } in helps("") {
        let offered = offered(&format!("{path} --"));
        for flag in flags {
            assert!(offered.split(' ').any(|word| word == format!("--{flag}")), "{path}: {flag}");
        }
    }
    assert_eq!(offered("pig --opponent ''"), "coin hold-at- optimal human");
    assert_eq!(offered("simulate 21 --strategy s"), "stand-at-");
    assert_eq!(offered("pig --goal ''"), "");
    assert_eq!(offered("pig --record scorecard-o"), "scorecard-one-line.jsonl");
}
