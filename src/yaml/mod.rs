//! Parses user-written YAML within resource limits, and locates its fields.

mod position;

use std::collections::HashMap;

use anyhow::{Result, anyhow, ensure};
use saphyr_parser::{Event, Parser};
use serde::de::{DeserializeOwned, Error};
use serde::{Deserialize, Deserializer};

pub use position::{FieldPath, Position, find_position};

const MAX_NESTING_DEPTH: usize = 64;
const MAX_EXPANDED_BYTES: usize = 4 << 20;

pub fn parse_yaml<T: DeserializeOwned>(text: &str) -> Result<T> {
    check_limits(text)?;
    Ok(serde_yaml::from_str(text)?)
}

/// Deserializes a key that may be omitted, but must have a value if present. An unset template
/// variable leaves such a key empty, and treating it as omitted would disable a restriction.
pub fn reject_null<'de, D: Deserializer<'de>, T: Deserialize<'de>>(
    deserializer: D,
) -> Result<T, D::Error> {
    Option::deserialize(deserializer)?
        .ok_or_else(|| D::Error::custom("a key has no value; set it, or remove the key"))
}

/// serde_yaml takes quadratic time on deep nesting, and copies an alias's value at each use.
fn check_limits(text: &str) -> Result<()> {
    let create_depth_error = |line: usize| {
        anyhow!("YAML nesting depth exceeds the limit of {MAX_NESTING_DEPTH} at line {line}")
    };
    let mut anchored_sizes = HashMap::new();
    // For each open sequence or mapping, its anchor and the size before it.
    let mut open = Vec::new();
    let mut size = 0;
    for event in Parser::new_from_str(text) {
        let (event, span) = match event {
            Ok(event) => event,
            Err(error) if error.info().contains("recursion limit") => {
                return Err(create_depth_error(error.marker().line()));
            }
            // serde_yaml reports syntax errors.
            Err(_) => break,
        };
        match event {
            Event::Scalar(value, _, anchor, _) => {
                anchored_sizes.insert(anchor, value.len() + 1);
                size += value.len() + 1;
            }
            Event::SequenceStart(anchor, _) | Event::MappingStart(anchor, _) => {
                open.push((anchor, size));
                size += 1;
            }
            Event::SequenceEnd | Event::MappingEnd => {
                anchored_sizes.extend(open.pop().map(|(anchor, before)| (anchor, size - before)));
            }
            Event::Alias(anchor) => size += anchored_sizes.get(&anchor).unwrap_or(&0),
            _ => {}
        }
        let line = span.start.line();
        ensure!(open.len() <= MAX_NESTING_DEPTH, create_depth_error(line));
        ensure!(
            size <= MAX_EXPANDED_BYTES,
            "YAML aliases expand to more than 4 MiB at line {line}"
        );
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn get_error(text: &str) -> String {
        parse_yaml::<serde_json::Value>(text)
            .unwrap_err()
            .to_string()
    }

    #[test]
    fn nesting_and_aliases_are_bounded() {
        assert!(get_error(&"[".repeat(500_000)).contains("nesting depth exceeds"));
        assert!(get_error(&"- ".repeat(100)).contains("limit of 64 at line 1"));
        let repeated = format!("a: &a {}\nb: [{}]", "x".repeat(100_000), "*a,".repeat(100));
        assert!(get_error(&repeated).contains("aliases expand"));
    }
}
