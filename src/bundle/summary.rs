//! The summary that `bundle` prints: what was written, redacted and not collected.

use std::io::{self, Write};
use std::path::Path;

use indicatif::HumanBytes;

use super::format_v1::Manifest;
use super::{Bundle, CONNECTION_ENTRY};
use crate::output::Style;
use crate::output::phrases::format_verdict;
use crate::text::{format_count, quote_shell_argument, sanitize_line};

/// `target` is the unredacted name. `path` is `None` after a preview.
pub(super) fn write_summary(
    out: &mut dyn Write,
    bundle: &Bundle,
    target: &str,
    path: Option<&Path>,
    style: Style,
) -> io::Result<()> {
    let target = sanitize_line(target);
    let file_count = format_count(bundle.manifest.files.len() + 1, "file");
    match path {
        Some(path) => writeln!(
            out,
            "Wrote {} for {target} ({}, {file_count})",
            sanitize_line(&path.to_string_lossy()),
            HumanBytes(path.metadata()?.len())
        )?,
        None => writeln!(
            out,
            "That is the whole bundle for {target} ({file_count}). Nothing was written."
        )?,
    }
    style.write_paragraph(out, "", &format_verdict(&bundle.report))?;
    write_redactions(out, &bundle.manifest, style)?;
    write_missing_probes(out, &bundle.manifest, style)?;
    if let Some(path) = path {
        let file = sanitize_line(&quote_shell_argument(&path.to_string_lossy()));
        writeln!(
            out,
            "\nTo review the bundle before you post it:\n  tar -xzOf {file} | less"
        )?;
        writeln!(
            out,
            "To print the page for your post:\n  jetson-doctor run --from {file} --format markdown\n"
        )?;
    }
    Ok(())
}

fn write_redactions(out: &mut dyn Write, manifest: &Manifest, style: Style) -> io::Result<()> {
    let suffix = if manifest.redacted.is_empty() {
        " nothing"
    } else {
        ""
    };
    writeln!(out, "\nRedacted:{suffix}")?;
    for entry in &manifest.redacted {
        let occurrences = format_count(entry.occurrence_count as usize, "occurrence");
        writeln!(
            out,
            "  {:<27} {:>4} in {occurrences}, as {}",
            entry.kind, entry.value_count, entry.alias
        )?;
    }
    for (id, status) in &manifest.replays_differently {
        let note =
            format!("{id} is `{status}`, but depends on a redacted value, so a replay differs.");
        style.write_paragraph(out, "  ", &note)?;
    }
    Ok(())
}

fn write_missing_probes(out: &mut dyn Write, manifest: &Manifest, style: Style) -> io::Result<()> {
    let mut reasons = manifest.not_collected.clone();
    if let Some(reason) = reasons.remove(CONNECTION_ENTRY) {
        writeln!(out)?;
        style.write_paragraph(
            out,
            "",
            &format!("The target could not be read in full: {reason}"),
        )?;
    }
    if !reasons.is_empty() {
        let hint = if style.verbose {
            ""
        } else {
            " (-v and manifest.json list the reasons)"
        };
        writeln!(
            out,
            "\nNot collected: {}{hint}",
            format_count(reasons.len(), "probe")
        )?;
    }
    for (name, reason) in reasons {
        // The user requested the bug report explicitly, so its absence is always explained.
        if style.verbose || name.ends_with("nvidia_bug_report") {
            style.write_paragraph(out, "  ", &format!("{name}: {reason}"))?;
        }
    }
    Ok(())
}
