//! Renders a fix as a block to paste into a shell. Every format uses this one rendering.

use std::io::{self, Write};

use super::Style;
use super::markdown_text::make_fence;
use super::phrases::get_machine_name;
use crate::catalog::{Side, Status};
use crate::report::{Finding, Fix, Step};
use crate::text::sanitize_lines;

pub(super) fn write_fix(
    out: &mut dyn Write,
    finding: &Finding,
    fix: &Fix,
    style: Style,
) -> io::Result<()> {
    // A healthy board has a few warnings, and they should fit one screen.
    let notes = list_fix_notes(fix, style.verbose || finding.status != Status::Warn);
    if fix.steps.is_empty() && notes.is_empty() {
        return Ok(());
    }
    let subject = finding
        .subject
        .as_ref()
        .map_or_default(|subject| format!(" for {subject}"));
    let first = fix.steps.first().map(|step| step.on);
    let only_side = first.filter(|side| fix.steps.iter().all(|step| step.on == *side));
    let location = only_side
        .map(|side| format!(", on the {}", get_machine_name(side)))
        .unwrap_or_default();
    writeln!(out)?;
    style.write_paragraph(
        out,
        "",
        &format!("To fix {}{subject}{location}:", finding.id),
    )?;
    write_steps(out, &fix.steps, only_side, style)?;
    write_comments(out, &notes, style)
}

/// Writes a whole fix, for a heading that names no machine.
pub(super) fn write_fix_steps(out: &mut dyn Write, fix: &Fix, style: Style) -> io::Result<()> {
    write_steps(out, &fix.steps, None, style)?;
    write_comments(out, &list_fix_notes(fix, true), style)
}

/// Returns a whole fix as a fenced Markdown code block.
pub(super) fn format_markdown_block(fix: &Fix) -> io::Result<Option<String>> {
    let mut block = Vec::new();
    write_fix_steps(&mut block, fix, Style::PLAIN)?;
    let block = String::from_utf8_lossy_owned(block);
    let fence = make_fence(&block, 3);
    Ok((!block.is_empty()).then(|| format!("{fence}sh\n{block}{fence}")))
}

fn list_fix_notes(fix: &Fix, with_avoid: bool) -> Vec<String> {
    let avoid = fix.avoid.as_ref().filter(|_| with_avoid);
    let notes = [
        fix.reboot.then(|| "This needs a reboot.".to_owned()),
        fix.then.as_ref().map(|then| format!("Then: {then}")),
        avoid.map(|avoid| format!("Avoid: {avoid}")),
    ];
    notes.into_iter().flatten().collect()
}

fn write_comments(out: &mut dyn Write, lines: &[String], style: Style) -> io::Result<()> {
    lines
        .iter()
        .try_for_each(|line| style.write_paragraph(out, "  # ", line))
}

/// Everything except the commands is written as shell comments, so that a whole block can be pasted. `current_side` is the
/// machine that the heading has named.
pub(super) fn write_steps(
    out: &mut dyn Write,
    steps: &[Step],
    mut current_side: Option<Side>,
    style: Style,
) -> io::Result<()> {
    for step in steps {
        if current_side.replace(step.on) != Some(step.on) {
            writeln!(out, "  # on the {}", get_machine_name(step.on))?;
        }
        if let Some(text) = &step.text {
            style.write_paragraph(out, "  # ", text)?;
        }
        if let Some(widens) = &step.widens {
            style.write_paragraph(out, "  # ", &format!("This widens access: {widens}"))?;
        }
        if let Some(command) = &step.command {
            // Only the first line is indented, as the rest may be inside quotes.
            writeln!(out, "  {}", sanitize_lines(command))?;
        }
    }
    Ok(())
}
