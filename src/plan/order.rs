//! Sorts checks topologically by `requires`.

use std::collections::HashSet;
use std::sync::Arc;

use crate::catalog::{Catalog, RuleError, RuleSource};
use crate::text::suggest_name;
use crate::yaml::FieldPath;

const MAX_REQUIRES_DEPTH: usize = 64;

/// Returns every check in order of id, except that each comes after those that it requires.
pub fn sort_checks(catalog: &Catalog) -> Result<Vec<&Arc<RuleSource>>, RuleError> {
    let mut sorter = Sorter {
        catalog,
        visited: HashSet::new(),
        sorted: Vec::new(),
        stack: Vec::new(),
    };
    catalog
        .checks
        .values()
        .try_for_each(|source| sorter.visit_check(source))?;
    Ok(sorter.sorted)
}

struct Sorter<'a> {
    catalog: &'a Catalog,
    visited: HashSet<&'a str>,
    sorted: Vec<&'a Arc<RuleSource>>,
    stack: Vec<&'a str>,
}

impl<'a> Sorter<'a> {
    fn visit_check(&mut self, source: &'a Arc<RuleSource>) -> Result<(), RuleError> {
        let id = source.file.id.as_str();
        if self.visited.contains(id) {
            return Ok(());
        }
        let field = FieldPath::new("requires");
        if let Some(start) = self.stack.iter().position(|outer| *outer == id) {
            let cycle = self.stack[start..].join(" -> ");
            return Err(source.create_error(field, format!("cycle of checks: {cycle} -> {id}")));
        }
        if self.stack.len() >= MAX_REQUIRES_DEPTH {
            return Err(source.create_error(
                field,
                format!("the depth of required checks exceeds the limit of {MAX_REQUIRES_DEPTH}"),
            ));
        }
        self.stack.push(id);
        for (index, required_id) in source.file.requires.iter().enumerate() {
            let checks = &self.catalog.checks;
            let required = checks.get(required_id).ok_or_else(|| {
                let hint = suggest_name(required_id, checks.keys().map(String::as_str));
                source.create_error(
                    field.with_index(index),
                    format!("unknown check `{required_id}`{hint}"),
                )
            })?;
            self.visit_check(required)?;
        }
        self.stack.pop();
        self.visited.insert(id);
        self.sorted.push(source);
        Ok(())
    }
}
