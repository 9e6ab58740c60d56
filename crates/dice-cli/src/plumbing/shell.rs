//! Commands that a user may paste into a shell.

use std::path::Path;

use dice_core::text::escape;

/// The command line `dice COMMAND FILE`, with the file quoted for a shell.
pub fn suggestion(command: &str, file: &Path) -> String {
    format!("dice {command} {}", path(file))
}

/// A path as one word, which no shell changes and `dice` does not take for a flag.
pub fn path(file: &Path) -> String {
    let bytes = file.as_os_str().as_encoded_bytes();
    word(&[if bytes.starts_with(b"-") { &b"./"[..] } else { &[] }, bytes].concat())
}

pub fn word(bytes: &[u8]) -> String {
    if cfg!(windows) { windows_word(&String::from_utf8_lossy(bytes)) } else { posix_word(bytes) }
}

/// A command line of our own, with the quotes that this system's shells take.
pub fn example(line: &str) -> String {
    if cfg!(windows) { line.replace('\'', "\"") } else { line.into() }
}

/// Quotes `text` as one word for Windows. Both `cmd` and PowerShell take double quotes and plain
/// backslashes. PowerShell would still expand a few characters inside them, so those are escaped.
fn windows_word(text: &str) -> String {
    if text.chars().all(|letter| letter.is_alphanumeric() || r"\/:._-".contains(letter)) {
        return text.into();
    }
    let guarded = |letter: char| {
        if "`$\"“”„".contains(letter) { format!("`{letter}") } else { letter.into() }
    };
    format!("\"{}\"", escape(text).chars().map(guarded).collect::<String>())
}

fn posix_word(bytes: &[u8]) -> String {
    let printable = str::from_utf8(bytes).ok().filter(|text| escape(text) == *text);
    match printable.and_then(|text| shlex::try_quote(text).ok()) {
        Some(quoted) => quoted.into_owned(),
        // What a terminal cannot show has to be spelt out.
        None => {
            let spelt = |&byte: &u8| match byte {
                b'/' | b'.' | b'0'..=b'9' | b'A'..=b'Z' | b'a'..=b'z' => char::from(byte).into(),
                _ => format!("\\{byte:03o}"),
            };
            format!("\"$(printf '{}')\"", bytes.iter().map(spelt).collect::<String>())
        }
    }
}

#[test]
fn windows_gets_double_quotes_and_its_backslashes() {
    assert_eq!(windows_word(r"C:\games\a.jsonl"), r"C:\games\a.jsonl");
    assert_eq!(windows_word(r"C:\my games\it's.jsonl"), r#""C:\my games\it's.jsonl""#);
    assert_eq!(windows_word("$(calc).jsonl"), r#""`$(calc).jsonl""#);
}
