//! Reads text files, and keeps text from a user or a board inert in a shell or a terminal.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use anyhow::{Context, Result, ensure};
use encoding_rs_io::DecodeReaderBytesBuilder;
use itertools::Itertools;

/// The size limit of a rule, project or targets file.
const MAX_USER_FILE_BYTES: u64 = 1 << 20;

/// Returns a reader of UTF-8, transcoded from UTF-16 if `input` starts with its byte order mark.
pub fn create_decoder(input: impl Read) -> impl Read {
    DecodeReaderBytesBuilder::new()
        .strip_bom(true)
        .utf8_passthru(true)
        .build(input)
}

/// Returns the text of `input`, or `None` if it exceeds `max_bytes`. Invalid bytes become U+FFFD.
pub fn decode_text(input: impl Read, max_bytes: u64) -> io::Result<Option<String>> {
    let mut bytes = Vec::new();
    create_decoder(input)
        .take(max_bytes + 1)
        .read_to_end(&mut bytes)?;
    Ok((bytes.len() as u64 <= max_bytes).then(|| String::from_utf8_lossy_owned(bytes)))
}

/// Reads a rule, project or targets file.
pub fn read_user_file(path: &Path) -> Result<String> {
    let name = path.display();
    let text = File::open(path)
        .and_then(|file| decode_text(file, MAX_USER_FILE_BYTES))
        .with_context(|| format!("cannot read {name}"))?
        .with_context(|| format!("{name} exceeds the limit of 1 MiB; split it"))?;
    ensure!(
        !text.contains('\0'),
        "{name} contains NUL bytes, as a binary file or UTF-16 without a byte order mark does; save it as UTF-8"
    );
    Ok(text)
}

/// Returns the path to open for an argument in which `-` means stdin.
pub fn resolve_stdin_path(path: &Path) -> &Path {
    if path == "-" {
        Path::new("/dev/stdin")
    } else {
        path
    }
}

/// Quotes `text` as one argument for a POSIX shell or fish.
pub fn quote_shell_argument(text: &str) -> String {
    let is_plain =
        |character: char| character.is_ascii_alphanumeric() || "_-+=,./:@%".contains(character);

    if !text.is_empty() && text.chars().all(is_plain) {
        return text.to_owned();
    }
    let mut quoted = String::from("'");
    let mut characters = text.chars().peekable();
    while let Some(character) = characters.next() {
        match (character, characters.peek()) {
            ('\'', _) => quoted += r"'\''",
            // Even within quotes, fish reads a backslash before another or a quote as an escape.
            ('\\', None | Some('\\' | '\'')) => quoted += r"'\\'",
            _ => quoted.push(character),
        }
    }
    quoted + "'"
}

/// Returns one line without the control characters that move the cursor, set colors or reorder text.
pub fn sanitize_line(text: &str) -> String {
    let is_bidi_control =
        |character: char| matches!(character, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    text.chars()
        .map(|character| match character {
            '\n' | '\t' | '\0' => ' ',
            _ if character.is_control() || is_bidi_control(character) => {
                char::REPLACEMENT_CHARACTER
            }
            _ => character,
        })
        .collect()
}

/// As [`sanitize_line`], keeping line breaks.
pub fn sanitize_lines(text: &str) -> String {
    text.lines().map(sanitize_line).join("\n")
}

/// Returns the first `max_characters` characters, and an ellipsis if there are more.
pub fn truncate_text(text: &str, max_characters: usize) -> String {
    match text.char_indices().nth(max_characters) {
        Some((end, _)) => format!("{}...", &text[..end]),
        None => text.to_owned(),
    }
}

/// Returns `1 check` or `3 checks`.
pub fn format_count(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// Returns `; did you mean …?` if one of `candidates` is close to `typed`, else an empty string.
pub fn suggest_name<'a>(typed: &str, candidates: impl IntoIterator<Item = &'a str>) -> String {
    // The edit distance costs time and memory proportional to the product of both lengths.
    const MAX_NAME_BYTES: usize = 100;
    candidates
        .into_iter()
        .filter(|candidate| typed.len().max(candidate.len()) <= MAX_NAME_BYTES)
        .map(|candidate| (strsim::damerau_levenshtein(typed, candidate), candidate))
        .filter(|(distance, _)| *distance <= 1 + typed.len() / 4)
        .min()
        .map(|(_, candidate)| format!("; did you mean `{candidate}`?"))
        .unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_shell_reads_a_quoted_argument_back_unchanged() {
        for argument in [
            "", "a b", "it's", "$(id)", "`id`", "a\nb", "*", "~", "\\", "\\';id;'", "a;b", r"\s\\n",
        ] {
            for shell in ["sh", "zsh", "fish"] {
                let script = format!("printf %s {}", quote_shell_argument(argument));
                let output = std::process::Command::new(shell)
                    .args(["-c", &script])
                    .output();
                let stdout = output.expect("scripts/test installs the shells").stdout;
                assert_eq!(String::from_utf8(stdout).unwrap(), argument, "{shell}");
            }
        }
    }

    #[test]
    fn only_a_name_of_a_usual_length_gets_a_suggestion() {
        assert_eq!(suggest_name("nvc", ["nvcc"]), "; did you mean `nvcc`?");
        let huge = "a".repeat(500_000);
        assert_eq!(suggest_name(&huge, [&huge[1..]]), "");
    }

    #[test]
    fn escapes_do_not_reach_the_terminal() {
        assert_eq!(sanitize_line("a\x1b[2J\r\nb"), "a\u{fffd}[2J\u{fffd} b");
    }
}
