use anyhow::{Context, Result};
use itertools::Itertools;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{format_sed_insertion, is_absolute_path, is_single_line};
use crate::text::quote_shell_argument;

/// Inserts lines at the start of one of sshd's files, and reloads sshd.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(inline)]
pub struct SshdConfig {
    pub file: String,
    pub lines: String,
    /// If not empty, the lines form a block with these criteria, before the first Match line.
    #[serde(default, rename = "match")]
    pub criteria: String,
    /// If not empty, the lines that start with these tokens are commented out.
    #[serde(default, rename = "disable")]
    pub disabled_prefix: String,
}

impl SshdConfig {
    pub(super) fn is_well_formed(&self) -> bool {
        is_absolute_path(&self.file)
            && self.lines.split('\n').all(is_single_line)
            && !self.criteria.contains(char::is_control)
            && (self.disabled_prefix.chars())
                .all(|character| character.is_ascii_alphanumeric() || character == ' ')
    }

    pub fn edit(&self, text: &str) -> Result<String> {
        let lines: Vec<&str> = text.split_inclusive('\n').collect();
        let (index, block) = match self.criteria.as_str() {
            "" => (0, format!("{}\n", self.lines)),
            _ => {
                let first_match = lines
                    .iter()
                    .position(|line| starts_with_tokens(line, "Match"));
                (
                    first_match.context("the file has no Match line")?,
                    self.format_match_block(),
                )
            }
        };
        let (head, tail) = lines.split_at(index);
        if tail.concat().starts_with(&block) {
            return Ok(text.to_owned());
        }
        let comment_out = |line: &&str| match starts_with_tokens(line, &self.disabled_prefix) {
            true => format!("#{line}"),
            false => (*line).to_owned(),
        };
        Ok((head.iter().map(comment_out))
            .chain([block])
            .chain(tail.iter().map(comment_out))
            .collect())
    }

    pub(super) fn to_command(&self) -> String {
        let mut scripts = Vec::new();
        if !self.disabled_prefix.is_empty() {
            let pattern = self.disabled_prefix.replace(' ', r#"[[:space:]="]+"#);
            scripts.push(format!(r#"s/^\s*{pattern}[[:space:]"]/#&/I"#));
        }
        if self.criteria.is_empty() {
            scripts.extend(
                self.lines
                    .lines()
                    .map(|line| format_sed_insertion("1i", line)),
            );
        } else {
            let replacement = (self.format_match_block().replace('\\', r"\\"))
                .replace('&', r"\&")
                .replace('/', r"\/")
                .replace('\n', r"\n");
            scripts.push(format!(r"0,/^\s*Match\b/I s//{replacement}&/"));
        }
        format!(
            "sudo sed -Ei --follow-symlinks -e {} {} && sudo sshd -t && sudo systemctl reload ssh",
            scripts
                .iter()
                .map(|script| quote_shell_argument(script))
                .join(" -e "),
            quote_shell_argument(&self.file)
        )
    }

    fn format_match_block(&self) -> String {
        format!(
            "Match {}\n    {}\n",
            self.criteria,
            self.lines.lines().join("\n    ")
        )
    }
}

fn starts_with_tokens(line: &str, prefix: &str) -> bool {
    let mut tokens = line
        .split([' ', '\t', '\r', '\n', '=', '"'])
        .filter(|token| !token.is_empty());
    (prefix.split(' ')).all(|expected| {
        tokens
            .next()
            .is_some_and(|token| token.eq_ignore_ascii_case(expected))
    })
}
