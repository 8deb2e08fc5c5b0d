//! The output of `fix`, and its consent policy.

use std::io::{self, Write};

use crate::prompt::has_terminal;
use crate::text::sanitize_line;

pub struct Dialog {
    /// `--yes`
    pub assumes_yes: bool,
    pub is_dry_run: bool,
    /// If false, stdout is reserved for a machine-readable report.
    pub uses_stdout: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Consent {
    Granted,
    NeedsPrompt,
    Unavailable,
}

impl Dialog {
    /// Ignores write errors, so that a closed pipe cannot interrupt a change.
    pub(super) fn print(&self, text: &str) {
        let text: String = text
            .lines()
            .map(|line| sanitize_line(&line.replace('\t', "    ")) + "\n")
            .collect();
        let _ = match self.uses_stdout {
            true => io::stdout().write_all(text.as_bytes()),
            false => io::stderr().write_all(text.as_bytes()),
        };
    }

    pub(super) fn print_indented(&self, texts: impl IntoIterator<Item = String>) {
        for text in texts {
            self.print(&textwrap::indent(&text, "  "));
        }
    }

    /// `--yes` does not apply to a step that `needs_explicit_consent`.
    pub(super) fn resolve_consent(&self, needs_explicit_consent: bool) -> Consent {
        match () {
            () if self.is_dry_run => Consent::Unavailable,
            () if self.assumes_yes && !needs_explicit_consent => Consent::Granted,
            () if has_terminal() => Consent::NeedsPrompt,
            () => Consent::Unavailable,
        }
    }
}
