//! Parses a probe's output as its fact's type.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::sync::Arc;

use regex_lite::Regex;

use crate::capture::{Probe, ProbeEnd};
use crate::expr::{FactResult, Type, Unknown, Value, get_first_group};
use crate::plan::Fact;
use crate::text::truncate_text;

/// Returns the probe's output, unless the probe was incomplete or could not run.
pub fn get_probe_text<'a>(name: &str, probe: Option<&'a Probe>) -> Result<Cow<'a, str>, Unknown> {
    let probe = probe.ok_or_else(|| {
        Unknown(format!(
            "{name} was not collected; a live run that needs it collects it"
        ))
    })?;
    let text = String::from_utf8_lossy(&probe.output);
    Err(Unknown(match probe.end {
        ProbeEnd::Exit(ProbeEnd::UNKNOWN_STATUS) => {
            truncate_text(text.lines().last().unwrap_or(name), 400)
        }
        ProbeEnd::Exit(126 | 127) => {
            format!("a program that {name} needs is missing or cannot run")
        }
        // Shells add 128 to the number of a signal. Programs themselves often exit with 255.
        ProbeEnd::Exit(status @ 129..=192) => {
            format!("the probe for {name} was killed by signal {}", status - 128)
        }
        ProbeEnd::Exit(_) => return Ok(text),
        ProbeEnd::Truncated => format!("the probe for {name} exceeded its output limit"),
        ProbeEnd::Garbled => {
            format!("the output for {name} was mixed with other output; run again")
        }
        ProbeEnd::TimedOut => {
            format!("the probe for {name} timed out; try a longer --timeout")
        }
        ProbeEnd::Lost => format!("the connection ended before {name} was read; run again"),
    }))
}

pub fn parse_fact(fact: &Fact, text: &str) -> FactResult {
    if fact.is_raw {
        return Ok(if text.is_empty() {
            Value::Absent
        } else {
            text.into()
        });
    }
    let pattern = fact.pattern.as_ref();
    match (&fact.declared_type, pattern) {
        (Type::Bool, Some(pattern)) => Ok(Value::Bool(pattern.is_match(text))),
        (Type::Record(fields), _) => Ok(parse_record(fields, pattern, text)),
        (Type::List(element), Some(pattern)) => Ok(match &**element {
            Type::Record(fields) => parse_record_list(fields, pattern, text),
            scalar => parse_list(
                scalar,
                pattern
                    .captures_iter(text)
                    .map(|found| get_first_group(&found)),
            ),
        }),
        (Type::List(element), None) => Ok(parse_list(element, text.lines())),
        (scalar, _) => {
            let found = pattern.map_or(Some(text), |pattern| {
                pattern.captures(text).map(|found| get_first_group(&found))
            });
            match found.filter(|found| !is_blank(found)) {
                None => Ok(Value::absent(scalar)),
                Some(found) => Value::parse(found, scalar).ok_or_else(|| {
                    Unknown(format!(
                        "{} is `{}`, which is not a valid {scalar}",
                        fact.full_name,
                        truncate_text(found.trim(), 60)
                    ))
                }),
            }
        }
    }
}

fn is_blank(text: &str) -> bool {
    text.chars()
        .all(|character| character.is_whitespace() || character == '\0')
}

fn parse_list<'t>(element: &Type, texts: impl Iterator<Item = &'t str>) -> Value {
    texts
        .filter(|text| !is_blank(text))
        .filter_map(|text| Value::parse(text, element))
        .collect()
}

/// Parses a record's field from all of its matches.
fn parse_field<'t>(declared: &Type, mut found: impl Iterator<Item = &'t str>) -> Value {
    match declared {
        Type::List(element) => parse_list(element, found),
        Type::Bool => Value::Bool(found.next().is_some()),
        scalar => found
            .find(|text| !is_blank(text))
            .and_then(|text| Value::parse(text, scalar))
            .unwrap_or(Value::Absent),
    }
}

fn build_record(
    fields: &BTreeMap<String, Type>,
    get_value: impl Fn(&str, &Type) -> Value,
) -> Value {
    Value::Record(Arc::new(
        fields
            .iter()
            .map(|(name, declared)| (name.clone(), get_value(name, declared)))
            .collect(),
    ))
}

fn parse_record_list(fields: &BTreeMap<String, Type>, pattern: &Regex, text: &str) -> Value {
    let matches = pattern.captures_iter(text);
    matches
        .map(|found| {
            build_record(fields, |name, declared| {
                parse_field(
                    declared,
                    found.name(name).map(|group| group.as_str()).into_iter(),
                )
            })
        })
        .collect()
}

fn parse_record(fields: &BTreeMap<String, Type>, pattern: Option<&Regex>, text: &str) -> Value {
    let mut found: Vec<(&str, &str)> = match pattern {
        None => text
            .lines()
            .map(|line| line.split_once('=').unwrap_or((line, "")))
            .collect(),
        Some(pattern) => pattern
            .captures_iter(text)
            .flat_map(|found| {
                fields
                    .keys()
                    .filter_map(move |name| Some((name.as_str(), found.name(name)?.as_str())))
            })
            .collect(),
    };
    found.retain(|(name, _)| fields.contains_key(*name));
    if found.is_empty() {
        return Value::Absent;
    }
    build_record(fields, |name, declared| {
        parse_field(
            declared,
            found
                .iter()
                .filter(|(key, _)| *key == name)
                .map(|(_, text)| *text),
        )
    })
}
