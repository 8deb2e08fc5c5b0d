//! Splits a configuration line into tokens. OpenSSH has two tokenizers, and the release and the
//! keyword determine which one parses the arguments.

use super::release::Release;

const WHITESPACE: [char; 3] = [' ', '\t', '\r'];

/// Returns the lower-case keyword and its arguments, or `None` for an empty line. The arguments are
/// `None` if a quote is unterminated.
pub fn tokenize_line(line: &str, release: Release) -> Option<(String, Option<Vec<String>>)> {
    let line = match line.split_once('#') {
        Some((before, _)) if release < Release(8, 9) => before,
        _ => line,
    };
    let line = line
        .trim_start_matches(WHITESPACE)
        .trim_end_matches([' ', '\t', '\r', '\x0c']);
    if line.is_empty() || line.starts_with('#') {
        return None;
    }
    let (keyword, rest) = read_delimited_token(line)?;
    let keyword = keyword.to_ascii_lowercase();
    let shell_style_since = if keyword == "match" {
        Release(9, 9)
    } else {
        Release(8, 7)
    };
    let arguments = if keyword == "forcecommand" {
        Some(Vec::from_iter((!rest.is_empty()).then(|| rest.to_owned())))
    } else if release >= shell_style_since {
        split_shell_tokens(rest)
    } else {
        split_delimited_tokens(rest)
    };
    Some((keyword, arguments))
}

/// `strdelim` in misc.c: double quotes only, and one `=` is treated as whitespace.
fn read_delimited_token(text: &str) -> Option<(String, &str)> {
    let Some(end) = text.find([' ', '\t', '\r', '"', '=']) else {
        return Some((text.to_owned(), ""));
    };
    let (token, rest) = text.split_at(end);
    if let Some(quoted) = rest.strip_prefix('"') {
        let (inside, rest) = quoted.split_once('"')?;
        return Some((
            format!("{token}{inside}"),
            rest.trim_start_matches(WHITESPACE),
        ));
    }
    let rest = rest.trim_start_matches(WHITESPACE);
    let rest = rest.strip_prefix('=').unwrap_or(rest);
    Some((token.to_owned(), rest.trim_start_matches(WHITESPACE)))
}

fn split_delimited_tokens(mut text: &str) -> Option<Vec<String>> {
    let mut tokens = Vec::new();
    while !text.is_empty() && !text.starts_with('#') {
        let (token, rest) = read_delimited_token(text)?;
        tokens.push(token);
        text = rest;
    }
    Some(tokens)
}

/// `argv_split` in misc.c. Unlike a shell, it keeps the backslash of an unknown escape sequence.
fn split_shell_tokens(text: &str) -> Option<Vec<String>> {
    let mut tokens = Vec::new();
    let mut token: Option<String> = None;
    let mut quote = None;
    let mut characters = text.chars().peekable();
    while let Some(character) = characters.next() {
        match character {
            ' ' | '\t' if quote.is_none() => tokens.extend(token.take()),
            '#' if token.is_none() => break,
            '\\' => {
                let escaped = characters.next_if(|next| {
                    matches!(next, '\'' | '"' | '\\') || (*next == ' ' && quote.is_none())
                });
                token.get_or_insert_default().push(escaped.unwrap_or('\\'));
            }
            '"' | '\'' if quote.is_none() => {
                quote = Some(character);
                token.get_or_insert_default();
            }
            _ if quote == Some(character) => quote = None,
            _ => token.get_or_insert_default().push(character),
        }
    }
    tokens.extend(token);
    quote.is_none().then_some(tokens)
}
