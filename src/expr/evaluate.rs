//! Evaluates a [`Node`] in three-valued logic, and records the facts that it reads.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::{FactId, Node, Value, get_first_group};

/// Why a value could not be determined.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[error("{0}")]
pub struct Unknown(pub String);

pub type FactResult = Result<Value, Unknown>;

/// The values that a fact passes to a builtin, by name.
pub type Inputs<'a> = BTreeMap<&'a str, FactResult>;

pub trait FactSource {
    fn get_value(&self, id: FactId) -> FactResult;
    fn name(&self, id: FactId) -> &str;
}

pub struct Evaluator<'a> {
    facts: &'a dyn FactSource,
    locals: Vec<Value>,
    /// The facts read so far, in order. They are a finding's default evidence.
    pub reads: Vec<FactId>,
}

impl<'a> Evaluator<'a> {
    pub fn new(facts: &'a dyn FactSource, item: Option<Value>) -> Self {
        Self {
            facts,
            locals: item.into_iter().collect(),
            reads: Vec::new(),
        }
    }

    pub fn evaluate_condition(&mut self, condition: &Node) -> Result<bool, Unknown> {
        self.evaluate(condition).map(|value| value.is_true())
    }

    pub fn evaluate(&mut self, node: &Node) -> FactResult {
        match node {
            Node::Constant(value) => Ok(value.clone()),
            Node::Fact(id) => {
                if !self.reads.contains(id) {
                    self.reads.push(*id);
                }
                self.facts.get_value(*id)
            }
            Node::Local(depth) => Ok(self.locals[*depth].clone()),
            Node::Field(record, name) => Ok(self.evaluate(record)?.field(name)),
            Node::List(elements) => elements
                .iter()
                .map(|element| self.evaluate(element))
                .collect(),
            Node::Record(fields) => {
                let fields = fields
                    .iter()
                    .map(|(name, field)| Ok((name.clone(), self.evaluate(field)?)));
                Ok(Value::Record(Arc::new(fields.collect::<Result<_, _>>()?)))
            }
            Node::Logic {
                decided_by,
                operands,
            } => fold_logic(
                *decided_by,
                operands.iter().map(|operand| self.evaluate(operand)),
            ),
            Node::Conditional(operands) => {
                let [test, then, otherwise] = &**operands;
                let branch = if self.evaluate_condition(test)? {
                    then
                } else {
                    otherwise
                };
                self.evaluate(branch)
            }
            Node::Quantifier {
                decided_by,
                list,
                test,
            } => {
                let list = self.evaluate(list)?;
                fold_logic(
                    *decided_by,
                    list.elements()
                        .iter()
                        .map(|element| self.evaluate_with_local(element, test)),
                )
            }
            Node::Collect {
                list,
                keep,
                element,
            } => self.collect(list, keep.as_deref(), element),
            Node::IsKnown(inner) => Ok(Value::Bool(
                self.evaluate(inner).is_ok_and(|value| !value.is_absent()),
            )),
            Node::FirstKnown(candidates) => self.find_first_known(candidates),
            Node::Regex {
                text,
                pattern,
                extract,
            } => {
                let text = self.evaluate(text)?;
                if !extract {
                    return Ok(Value::Bool(
                        text.as_str().is_some_and(|text| pattern.is_match(text)),
                    ));
                }
                let found = text.as_str().and_then(|text| pattern.captures(text));
                Ok(found.map_or(Value::Absent, |found| get_first_group(&found).into()))
            }
            Node::Call(function, arguments) => {
                let values: Vec<Value> = arguments
                    .iter()
                    .map(|argument| self.evaluate(argument))
                    .collect::<Result<_, _>>()?;
                (function.call)(&values).ok_or_else(|| {
                    let absent = arguments
                        .iter()
                        .zip(&values)
                        .find(|(_, value)| value.is_absent());
                    Unknown(match absent {
                        Some((argument, _)) => {
                            format!("{} was not found", self.describe_node(argument))
                        }
                        None => "a number is out of range".to_owned(),
                    })
                })
            }
        }
    }

    fn evaluate_with_local(&mut self, local: &Value, body: &Node) -> FactResult {
        self.locals.push(local.clone());
        let result = self.evaluate(body);
        self.locals.pop();
        result
    }

    fn collect(&mut self, list: &Node, keep: Option<&Node>, element: &Node) -> FactResult {
        let mut collected = Vec::new();
        for candidate in self.evaluate(list)?.elements() {
            if keep
                .map_or(Ok(Value::Bool(true)), |keep| {
                    self.evaluate_with_local(candidate, keep)
                })?
                .is_true()
            {
                collected.push(self.evaluate_with_local(candidate, element)?);
            }
        }
        Ok(Value::List(collected.into()))
    }

    fn find_first_known(&mut self, candidates: &[Node]) -> FactResult {
        let mut fallback = Ok(Value::Absent);
        for candidate in candidates {
            match self.evaluate(candidate) {
                Ok(Value::Absent) => {}
                Ok(value) => return Ok(value),
                Err(unknown) => fallback = fallback.and(Err(unknown)),
            }
        }
        fallback
    }

    fn describe_node(&self, node: &Node) -> String {
        match node {
            Node::Fact(id) => self.facts.name(*id).to_owned(),
            Node::Field(record, name) => format!("{name} of {}", self.describe_node(record)),
            Node::Call(_, arguments) if !arguments.is_empty() => self.describe_node(&arguments[0]),
            _ => "a value".to_owned(),
        }
    }
}

/// Returns `decided_by` if any operand equals it, else the first unknown, else its negation.
fn fold_logic(decided_by: bool, operands: impl Iterator<Item = FactResult>) -> FactResult {
    let mut undecided = Ok(Value::Bool(!decided_by));
    for operand in operands {
        match operand {
            Ok(value) if value.is_true() == decided_by => return Ok(Value::Bool(decided_by)),
            Ok(_) => {}
            Err(unknown) => undecided = undecided.and(Err(unknown)),
        }
    }
    undecided
}
