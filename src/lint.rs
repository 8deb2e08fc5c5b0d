//! The fully compiled catalog behind the `checks` subcommands, filtered by `--only` and `--skip`.

use std::collections::BTreeMap;

use anyhow::Result;
use serde::Serialize;

use crate::catalog::{Catalog, RuleFile};
use crate::plan::{Plan, Selection, list_full_names, list_used_facts, split_full_name};

pub struct LintedCatalog<'a> {
    pub catalog: &'a Catalog,
    /// Contains every check and fact, selected or not.
    pub plan: Plan,
    pub selection: Selection,
}

#[derive(Serialize)]
pub struct FactSummary<'a> {
    /// As declared, without a side.
    pub name: &'a str,
    pub full_names: Vec<String>,
    #[serde(rename = "type")]
    pub value_type: String,
    pub description: Option<&'a str>,
}

impl<'a> LintedCatalog<'a> {
    /// Fails if any check or fact does not compile.
    pub fn new(catalog: &'a Catalog, mut selection: Selection) -> Result<Self> {
        let plan = Plan::complete(catalog)?;

        selection.every_task = selection.task.is_none();
        selection.validate(catalog)?;
        Ok(Self {
            catalog,
            plan,
            selection,
        })
    }

    /// Returns the selected checks in order of id.
    pub fn list_checks(&self) -> Vec<&'a RuleFile> {
        let checks = self.catalog.checks.values().map(|source| &source.file);
        checks
            .filter(|check| self.selection.includes(check))
            .collect()
    }

    /// Returns the facts in order of name: all of them, or with a filter, those that the selected checks use.
    pub fn list_facts(&self) -> Result<Vec<FactSummary<'a>>> {
        let used_facts;
        let facts = if self.selection.only.is_empty() && self.selection.skip.is_empty() {
            &self.plan.facts
        } else {
            used_facts = list_used_facts(self.catalog, &self.selection)?;
            &used_facts
        };
        let types: BTreeMap<_, _> = (facts.iter())
            .map(|fact| (split_full_name(&fact.full_name).1, &fact.declared_type))
            .collect();
        let summaries = self.catalog.facts.iter().filter_map(|(name, source)| {
            Some(FactSummary {
                name,
                full_names: list_full_names(name),
                value_type: types.get(name.as_str())?.to_string(),
                description: source.file.facts[name].description.as_deref(),
            })
        });
        Ok(summaries.collect())
    }
}
