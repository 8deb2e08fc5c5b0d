//! A file with one target on each line.

use std::path::Path;

use anyhow::{Context, Result, ensure};

use crate::ssh::validate_destination;
use crate::text::{read_user_file, resolve_stdin_path};

/// Returns the destinations in the file, or on stdin for `-`.
pub fn read_destinations(path: &Path) -> Result<Vec<String>> {
    parse_destinations(&read_user_file(resolve_stdin_path(path))?)
        .with_context(|| path.display().to_string())
}

fn parse_destinations(text: &str) -> Result<Vec<String>> {
    let mut destinations = Vec::new();
    let lines = text.lines().flat_map(|line| line.split('\r'));
    for (index, line) in lines.enumerate() {
        let name = line.split('#').next().unwrap_or_default().trim();
        if !name.is_empty() {
            validate_line(name).with_context(|| format!("line {}", index + 1))?;
            destinations.push(name.to_owned());
        }
    }
    // Falling back to this machine would report an empty fleet as ready.
    ensure!(!destinations.is_empty(), "the file names no target");
    Ok(destinations)
}

fn validate_line(name: &str) -> Result<()> {
    ensure!(
        !name.starts_with('[')
            && !name.contains("ansible_")
            && !name.ends_with(':')
            && name != "---",
        "this looks like an Ansible inventory; name it with --inventory"
    );
    ensure!(
        !name.contains([' ', '\t', ',', ';']),
        "a line contains one target and nothing else; start a comment with #"
    );
    validate_destination(name)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn comments_blanks_and_any_line_ending_are_skipped() {
        let text = "# lab\r\n\r\n  orin-1\t\r\ndev@orin-2 # spare\rssh://orin-3:2222";
        assert_eq!(
            parse_destinations(text).unwrap(),
            ["orin-1", "dev@orin-2", "ssh://orin-3:2222"]
        );
    }

    #[test]
    fn an_error_names_the_line_and_the_cause() {
        for (text, cause) in [
            ("a\n\nb, c", "line 3: a line contains one target"),
            ("[robots]\na", "--inventory"),
            ("a:22", "ssh://a:22"),
            ("# nothing\n", "names no target"),
        ] {
            let message = format!("{:#}", parse_destinations(text).unwrap_err());
            assert!(message.contains(cause), "{message}");
        }
    }
}
