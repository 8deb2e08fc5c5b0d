//! Renders a comparison as a table, as Markdown or as JSON.

use std::collections::BTreeMap;
use std::io::{self, Write};

use serde_json::{Value as Json, json};

use crate::diff::{Comparison, FactChange};
use crate::output::Style;
use crate::output::json::{SCHEMA, write_value};
use crate::output::markdown_text::escape_cell;
use crate::text::{format_count, sanitize_line, truncate_text};

const SIDE_LABELS: [&str; 2] = ["A", "B"];
/// At least this many entries of one list that differ in the same way share a row.
const MIN_GROUP_SIZE: usize = 4;

type Row = [String; 3];

pub fn write_table(out: &mut dyn Write, comparison: &Comparison, style: Style) -> io::Result<()> {
    format_target_headings(comparison)
        .iter()
        .try_for_each(|line| style.write_paragraph(out, "", line))?;
    for (title, rows) in build_sections(comparison, style.verbose) {
        let mut table = style.create_table();
        table
            .set_header([title, SIDE_LABELS[0], SIDE_LABELS[1]])
            .add_rows(
                rows.iter()
                    .map(|row| row.each_ref().map(|text| sanitize_line(text))),
            );
        writeln!(out, "{}", table.trim_fmt())?;
    }
    style.write_paragraph(out, "", &format_conclusion(comparison))
}

pub fn write_markdown(
    out: &mut dyn Write,
    comparison: &Comparison,
    verbose: bool,
) -> io::Result<()> {
    format_target_headings(comparison)
        .iter()
        .try_for_each(|line| writeln!(out, "- {}", escape_cell(line)))?;
    for (title, rows) in build_sections(comparison, verbose) {
        writeln!(out, "\n| {title} | A | B |\n|---|---|---|")?;
        rows.iter().try_for_each(|row| {
            writeln!(
                out,
                "| {} |",
                row.each_ref().map(|text| escape_cell(text)).join(" | ")
            )
        })?;
    }
    writeln!(out, "\n{}", format_conclusion(comparison))
}

pub fn write_json(out: &mut dyn Write, comparison: &Comparison) -> io::Result<()> {
    write_value(out, &json!({"schema": SCHEMA, "diff": comparison}))
}

fn format_target_headings(comparison: &Comparison) -> [String; 2] {
    [0, 1].map(|side| {
        let machine = &comparison.targets[side];
        let headline = if machine.is_connected {
            &machine.headline
        } else {
            "connection failed; `jetson-doctor run` shows why"
        };
        format!(
            "{} is {}: {headline} ({})",
            SIDE_LABELS[side], machine.name, machine.verdict
        )
    })
}

fn format_conclusion(comparison: &Comparison) -> String {
    if !comparison
        .targets
        .iter()
        .all(|machine| machine.is_connected)
    {
        "Cannot compare the targets: a connection failed.".to_owned()
    } else if comparison.is_empty() {
        "No differences that matter.".to_owned()
    } else {
        format!(
            "They differ in {} and {}.",
            format_count(comparison.findings.len(), "check"),
            format_count(comparison.facts.len(), "fact")
        )
    }
}

fn build_sections(
    comparison: &Comparison,
    verbose: bool,
) -> impl Iterator<Item = (&'static str, Vec<Row>)> {
    let findings = comparison.findings.iter().map(|change| {
        let [first, second] = [0, 1].map(|side| {
            format!(
                "{} {}",
                change.statuses[side].to_string().to_uppercase(),
                change.summaries[side]
            )
        });
        [change.id.clone(), first, second]
    });
    [
        ("Check", findings.collect()),
        ("Fact", build_fact_rows(&comparison.facts, verbose)),
    ]
    .into_iter()
    .filter(|(_, rows): &(_, Vec<Row>)| !rows.is_empty())
}

fn build_fact_rows(changes: &[FactChange], verbose: bool) -> Vec<Row> {
    let rows = changes.iter().map(|change| {
        let [first, second] = change
            .values
            .each_ref()
            .map(|value| format_value(value, if verbose { usize::MAX } else { 200 }));
        [
            change.name.trim_start_matches("target.").to_owned(),
            first,
            second,
        ]
    });
    let rows: Vec<Row> = rows.collect();
    let get_group_key = |[name, first, second]: &Row| {
        name.split_once('[')
            .filter(|_| !verbose)
            .map(|(list, _)| [list, first, second].map(str::to_owned))
    };
    let mut counts: BTreeMap<Row, usize> = BTreeMap::new();
    rows.iter()
        .filter_map(get_group_key)
        .for_each(|key| *counts.entry(key).or_default() += 1);
    let fold = |mut row: Row| match get_group_key(&row).and_then(|key| counts.get_mut(&key)) {
        Some(0) => None,
        Some(count) if *count >= MIN_GROUP_SIZE => {
            row[0] += &format!(" and {} more", std::mem::take(count) - 1);
            Some(row)
        }
        _ => Some(row),
    };
    rows.into_iter().filter_map(fold).collect()
}

fn format_value(value: &Json, max_characters: usize) -> String {
    match value {
        Json::Null => "-".to_owned(),
        Json::Bool(true) => "yes".to_owned(),
        Json::String(text) => truncate_text(text, max_characters),
        Json::Array(items) if items.is_empty() => "-".to_owned(),
        Json::Array(items) => truncate_text(
            &format!(
                "also {}",
                items
                    .iter()
                    .filter_map(Json::as_str)
                    .collect::<Vec<_>>()
                    .join(", ")
            ),
            max_characters,
        ),
        other => other.to_string(),
    }
}
