//! Compares facts, one scalar at a time. checks/bundle/diff.yaml selects the significant ones.

use std::collections::{BTreeMap, BTreeSet};

use glob::Pattern;
use serde::Serialize;
use serde_json::Value as Json;

use crate::catalog::names::fact;
use crate::evaluate::Facts;
use crate::redact::strip_alias_numbers;

#[derive(Serialize)]
pub struct FactChange {
    /// Such as `target.packages.all[nvidia-l4t-core]`, whose value is its version.
    pub name: String,
    /// Null where that side has none. Of a list, each side has only what the other lacks.
    pub values: [Json; 2],
}

struct DiffRules {
    unlisted: Vec<Pattern>,
    numbers: Vec<Pattern>,
    volatile: Vec<Pattern>,
}

impl DiffRules {
    fn read(facts: &Facts) -> Self {
        let table = facts
            .get(fact::DIFF_TABLE)
            .and_then(Result::ok)
            .map(|table| table.to_json())
            .unwrap_or_default();
        let patterns = |key: &str| {
            table[key]
                .as_array()
                .into_iter()
                .flatten()
                .filter_map(|text| Pattern::new(text.as_str()?).ok())
                .collect()
        };
        Self {
            unlisted: patterns("unlisted"),
            numbers: patterns("numbers"),
            volatile: patterns("passing"),
        }
    }
}

fn matches_any(patterns: &[Pattern], name: &str) -> bool {
    let name = name.split_once('.').map_or(name, |(_side, name)| name);
    patterns.iter().any(|pattern| pattern.matches(name))
}

pub(super) fn diff_facts(sides: &[Facts; 2], verbose: bool) -> Vec<FactChange> {
    let rules = DiffRules::read(&sides[0]);
    let mut changes = Vec::new();
    for fact in &sides[0].plan.facts {
        let name = &fact.full_name;
        let has_side = name.starts_with("target.") || name.starts_with("host.");
        // A fact that one side could not read is not known to differ.
        let [Some(Ok(first)), Some(Ok(second))] = sides.each_ref().map(|facts| facts.get(name))
        else {
            continue;
        };
        if !has_side || !(fact.listed || matches_any(&rules.unlisted, name)) {
            continue;
        }
        let is_significant = |name: &str, value: &Json| {
            verbose
                || (!matches_any(&rules.volatile, name)
                    && (!value.is_number() || matches_any(&rules.numbers, name)))
        };
        let [mut first, mut second] = [first, second].map(|value| {
            let mut leaves = BTreeMap::new();
            flatten_value(name.clone(), value.to_json(), &mut |name, value| {
                if is_significant(&name, &value) {
                    leaves.insert(name, value);
                }
            });
            leaves
        });
        let mut one_sided: Option<String> = None;
        for name in first
            .keys()
            .chain(second.keys())
            .cloned()
            .collect::<BTreeSet<_>>()
        {
            let values = remove_common_items(
                [first.remove(&name), second.remove(&name)].map(Option::unwrap_or_default),
            );
            // An entry that one side lacks is one difference, not one for each of its fields.
            if values[0] == values[1]
                || one_sided
                    .as_ref()
                    .is_some_and(|entry| name.starts_with(entry))
            {
                continue;
            }
            if name.ends_with(']') && values.contains(&Json::Null) {
                one_sided = Some(name.clone());
            }
            changes.push(FactChange { name, values });
        }
    }
    changes.sort_by_cached_key(|change| {
        (
            change.name.starts_with("host."),
            change.name.contains('['),
            change.name.clone(),
        )
    });
    changes
}

/// Calls `visit_leaf` for each scalar and each list of strings, except false and null. Records in a
/// list are keyed by name or path, so that one added package does not shift all the others.
fn flatten_value(name: String, value: Json, visit_leaf: &mut dyn FnMut(String, Json)) {
    match value {
        Json::Null | Json::Bool(false) => {}
        Json::String(text) => visit_leaf(name, strip_alias_numbers(&text).into()),
        Json::Object(fields) => fields
            .into_iter()
            .for_each(|(key, field)| flatten_value(format!("{name}.{key}"), field, visit_leaf)),
        Json::Array(items) if items.iter().all(Json::is_string) => {
            let texts: Vec<String> = items
                .iter()
                .filter_map(Json::as_str)
                .map(strip_alias_numbers)
                .collect();
            visit_leaf(name, texts.into());
        }
        Json::Array(items) => {
            for (index, mut item) in items.into_iter().enumerate() {
                let key = ["name", "path"].into_iter().find_map(|key| {
                    item.as_object_mut()?
                        .remove(key)?
                        .as_str()
                        .map(strip_alias_numbers)
                });
                let name = format!("{name}[{}]", key.unwrap_or_else(|| index.to_string()));
                if let Some(fields) = item.as_object_mut() {
                    let version = fields.remove("version").filter(Json::is_string);
                    visit_leaf(name.clone(), version.unwrap_or_else(|| "present".into()));
                }
                flatten_value(name, item, visit_leaf);
            }
        }
        scalar => visit_leaf(name, scalar),
    }
}

fn remove_common_items(values: [Json; 2]) -> [Json; 2] {
    if !values.iter().any(Json::is_array) {
        return values;
    }
    let sets = values.each_ref().map(|list| {
        list.as_array()
            .into_iter()
            .flatten()
            .filter_map(Json::as_str)
            .collect::<BTreeSet<_>>()
    });
    [0, 1].map(|side| sets[side].difference(&sets[1 - side]).copied().collect())
}
