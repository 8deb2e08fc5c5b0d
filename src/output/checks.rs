//! Renders the results of the `checks` subcommands.

use std::io::{self, Write};

use clap::ValueEnum;
use itertools::Itertools;
use serde_json::json;

use super::json::write_value;
use super::style::Style;
use crate::cases::CaseResults;
use crate::catalog::{Catalog, RuleFile};
use crate::lint::FactSummary;
use crate::text::{format_count, sanitize_line};

#[derive(Clone, Copy, ValueEnum)]
pub enum ListFormat {
    Table,
    Json,
}

pub fn write_checks(
    out: &mut dyn Write,
    checks: &[&RuleFile],
    format: ListFormat,
) -> io::Result<()> {
    if let ListFormat::Json = format {
        let objects = checks.iter().map(|check| {
            json!({
                "id": check.id,
                "title": check.title,
                "in_run": check.runs_for(None),
                "tasks": check.list_tasks(),
                "requires": check.requires,
                "references": check.references,
            })
        });
        return write_value(out, &objects.collect_vec());
    }
    let width = checks.iter().map(|check| check.id.len()).max().unwrap_or(0);
    (checks.iter())
        .try_for_each(|check| writeln!(out, "{:width$}  {}", check.id, sanitize_line(&check.title)))
}

/// A record type can fill a line, so the table puts each description on a line of its own.
pub fn write_facts(
    out: &mut dyn Write,
    facts: &[FactSummary],
    format: ListFormat,
) -> io::Result<()> {
    if let ListFormat::Json = format {
        return write_value(out, &facts);
    }
    let style = Style::for_stdout(false);
    for fact in facts {
        writeln!(
            out,
            "{}",
            sanitize_line(&format!("{}: {}", fact.name, fact.value_type))
        )?;
        if let Some(description) = fact.description {
            style.write_paragraph(out, "    ", description.trim())?;
        }
    }
    writeln!(
        out,
        "\nIn an expression, write target.NAME or host.NAME. run.* and tables.* take no prefix."
    )
}

pub fn write_lint_summary(out: &mut dyn Write, catalog: &Catalog) -> io::Result<()> {
    let checks = format_count(catalog.checks.len(), "check");
    let facts = format_count(catalog.facts.len(), "fact");
    writeln!(out, "{checks} and {facts} are valid")
}

pub fn write_case_results(out: &mut dyn Write, results: &CaseResults) -> io::Result<()> {
    for failure in &results.failures {
        writeln!(out, "{failure}")?;
    }
    let passed = format_count(results.passed_count, "case");
    writeln!(out, "{passed} passed, {} failed", results.failures.len())
}

pub fn write_schema(out: &mut dyn Write) -> io::Result<()> {
    writeln!(out, "{:#}", schemars::schema_for!(RuleFile).as_value())
}
