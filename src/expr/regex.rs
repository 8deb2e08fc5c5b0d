//! Regular expressions in `match`, `matches` and `extract`.

use regex_lite::{Captures, Regex, RegexBuilder};

/// Compiles a rule's regex, in which `^` and `$` match at each line.
pub fn compile_regex(pattern: &str) -> Result<Regex, String> {
    RegexBuilder::new(pattern)
        .multi_line(true)
        .crlf(true)
        .build()
        .map_err(|error| format!("invalid regex `{pattern}`: {error}"))
}

/// Returns the first group that participated in the match, or else the whole match.
pub fn get_first_group<'t>(captures: &Captures<'t>) -> &'t str {
    captures
        .iter()
        .skip(1)
        .flatten()
        .next()
        .or(captures.get(0))
        .map_or("", |group| group.as_str())
}
