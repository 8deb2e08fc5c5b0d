//! Compiles the expressions and templates in the fields of one check or fact.

use crate::catalog::{Catalog, RuleError, RuleSource, Side};
use crate::expr::{self, CompileError, FactId, Node, Quoting, Scope, Template, Type};
use crate::text::suggest_name;
use crate::yaml::FieldPath;

/// Whether the fact belongs to neither the host nor the target.
pub fn is_sideless(name: &str) -> bool {
    name.starts_with("run.") || name.starts_with("tables.")
}

/// Supplies the facts that expressions reference.
pub trait FactResolver {
    fn get_catalog(&self) -> &Catalog;

    /// Compiles the fact on first use.
    fn resolve_fact(&mut self, side: Option<Side>, name: &str) -> Result<ResolvedFact, RuleError>;
}

pub struct ResolvedFact {
    pub id: FactId,
    pub value_type: Type,
    pub needs_target: bool,
    pub needs_probe: bool,
}

pub struct FieldCompiler<'a> {
    resolver: &'a mut dyn FactResolver,
    pub source: &'a RuleSource,
    /// The side of the fact being compiled, which `this` refers to.
    pub side: Option<Side>,
    pub item_type: Option<Type>,
    /// Whether a referenced fact depends on a probe of the target.
    pub needs_target: bool,
    /// Whether a referenced fact depends on a probe of either side.
    pub needs_probe: bool,
    /// The facts that the fields compiled so far reference, in order.
    pub referenced_facts: Vec<FactId>,
    /// An error in a referenced fact, which is reported in that fact's own file.
    dependency_error: Option<RuleError>,
}

impl<'a> FieldCompiler<'a> {
    pub fn new(
        resolver: &'a mut dyn FactResolver,
        source: &'a RuleSource,
        side: Option<Side>,
    ) -> Self {
        Self {
            resolver,
            source,
            side,
            item_type: None,
            needs_target: false,
            needs_probe: false,
            referenced_facts: Vec::new(),
            dependency_error: None,
        }
    }

    pub fn compile_expression(
        &mut self,
        field: FieldPath,
        text: &str,
    ) -> Result<(Node, Type), RuleError> {
        expr::compile(text, self).map_err(|error| self.locate_error(field, error))
    }

    pub fn compile_as(
        &mut self,
        field: FieldPath,
        text: &str,
        expected: &Type,
    ) -> Result<Node, RuleError> {
        expr::compile_as(text, expected, self).map_err(|error| self.locate_error(field, error))
    }

    pub fn compile_condition(
        &mut self,
        field: FieldPath,
        text: Option<&str>,
    ) -> Result<Option<Node>, RuleError> {
        text.map(|text| self.compile_as(field, text, &Type::Bool))
            .transpose()
    }

    pub fn compile_template(
        &mut self,
        field: FieldPath,
        text: &str,
        quoting: Quoting,
    ) -> Result<Template, RuleError> {
        Template::compile(text, quoting, self).map_err(|error| self.locate_error(field, error))
    }

    pub fn compile_message(
        &mut self,
        field: FieldPath,
        text: Option<&str>,
    ) -> Result<Option<Template>, RuleError> {
        text.map(|text| self.compile_template(field, text, Quoting::Text))
            .transpose()
    }

    fn locate_error(&mut self, field: FieldPath, error: CompileError) -> RuleError {
        (self.dependency_error.take()).unwrap_or_else(|| {
            self.source
                .create_error_at(field, Some(error.offset), error.message)
        })
    }
}

impl Scope for FieldCompiler<'_> {
    fn resolve_name(&mut self, segments: &[&str]) -> Result<(FactId, Type, usize), String> {
        let (side, start) = match segments[0] {
            "target" => (Some(Side::Target), 1),
            "host" => (Some(Side::Host), 1),
            "this" if self.side.is_some() => (self.side, 1),
            "this" => return Err("`this` is for facts; write `target` or `host`".to_owned()),
            "run" | "tables" => (None, 0),
            _ => {
                return Err(format!(
                    "unknown fact `{}`; a fact starts with target., host., run. or tables.",
                    segments.join(".")
                ));
            }
        };
        let declared = &self.resolver.get_catalog().facts;
        let mut longest_first = (start + 1..=segments.len())
            .rev()
            .map(|end| (segments[start..end].join("."), end));
        let Some((name, segment_count)) = longest_first
            .find(|(name, _)| declared.contains_key(name) && is_sideless(name) == side.is_none())
        else {
            let hint = suggest_name(
                &segments[start..].join("."),
                declared.keys().map(String::as_str),
            );
            return Err(format!("unknown fact `{}`{hint}", segments.join(".")));
        };
        let fact = (self.resolver.resolve_fact(side, &name))
            .map_err(|error| self.dependency_error.insert(error).message.clone())?;
        self.needs_target |= fact.needs_target;
        self.needs_probe |= fact.needs_probe;
        self.referenced_facts.push(fact.id);
        Ok((fact.id, fact.value_type, segment_count))
    }

    fn item_type(&self) -> Option<Type> {
        self.item_type.clone()
    }
}
