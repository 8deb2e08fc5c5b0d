//! The typed subset of CEL in which conditions, derived facts and messages are written.
//!
//! The `cel` crate parses. Types are checked and values computed here, because a condition must
//! compare versions, distinguish "absent" from "unknown", and record which facts it read.

mod coercion;
mod compile;
mod error;
mod evaluate;
mod functions;
mod outline;
mod regex;
mod signatures;
mod template;
mod types;
mod value;

pub use compile::{Scope, compile, compile_as};
pub use error::CompileError;
pub use evaluate::{Evaluator, FactResult, FactSource, Inputs, Unknown};
pub use outline::outline_template;
pub use regex::{compile_regex, get_first_group};
pub use template::{Quoting, Template, find_placeholders};
pub use types::Type;
pub use value::Value;

/// A fact's index in the compiled plan.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct FactId(pub usize);

/// An expression whose names and types have been checked.
#[derive(Debug)]
pub enum Node {
    Constant(Value),
    Fact(FactId),
    /// A loop variable or `item`, by its depth.
    Local(usize),
    Field(Box<Node>, String),
    List(Vec<Node>),
    Record(Vec<(String, Node)>),
    /// `&&` is decided by any false operand and `||` by any true one, even if others are unknown.
    Logic {
        decided_by: bool,
        operands: Vec<Node>,
    },
    Conditional(Box<[Node; 3]>),
    /// `all` is decided by any false element and `exists` by any true one.
    Quantifier {
        decided_by: bool,
        list: Box<Node>,
        test: Box<Node>,
    },
    /// `filter` and `map`.
    Collect {
        list: Box<Node>,
        keep: Option<Box<Node>>,
        element: Box<Node>,
    },
    IsKnown(Box<Node>),
    FirstKnown(Vec<Node>),
    Regex {
        text: Box<Node>,
        pattern: regex_lite::Regex,
        extract: bool,
    },
    Call(&'static functions::Function, Vec<Node>),
}

#[cfg(test)]
mod tests;
