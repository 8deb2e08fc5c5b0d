//! Unifies the types of operands, and converts string literals to versions where one is expected.

use super::{Node, Type, Value};
use crate::version::Version;

pub type TypedNode = (Node, Type);

pub fn expect_type(mut typed: TypedNode, expected: &Type) -> Result<Node, String> {
    if contains_versions(expected) {
        convert_to_versions(&mut typed)?;
    }
    let (node, actual) = typed;
    (actual.unify(expected).map(|_| node))
        .ok_or_else(|| format!("expected {expected}, but this is {actual}"))
}

/// Returns the nodes of `values`, and their common type.
pub fn unify_types(mut values: Vec<TypedNode>) -> Result<(Vec<Node>, Type), String> {
    align_versions(&mut values)?;
    let common = values.iter().try_fold(Type::Any, |common, (_, next)| {
        common
            .unify(next)
            .ok_or_else(|| format!("these values differ in type: {common} and {next}"))
    })?;
    Ok((values.into_iter().map(|(node, _)| node).collect(), common))
}

fn contains_versions(declared: &Type) -> bool {
    *declared == Type::Version || *declared == Type::list_of(Type::Version)
}

/// A string literal that is combined with a version becomes a version, so that `'12.10'` is newer than 12.9.
pub fn align_versions(values: &mut [TypedNode]) -> Result<(), String> {
    if values
        .iter()
        .any(|(_, declared)| contains_versions(declared))
    {
        values.iter_mut().try_for_each(convert_to_versions)?;
    }
    Ok(())
}

fn convert_to_versions((node, declared): &mut TypedNode) -> Result<(), String> {
    let (literals, versions) = match node {
        Node::List(elements) => (elements.as_mut_slice(), Type::list_of(Type::Version)),
        single => (std::slice::from_mut(single), Type::Version),
    };
    if literals
        .iter()
        .all(|literal| matches!(literal, Node::Constant(Value::String(_))))
    {
        for literal in literals {
            if let Node::Constant(value) = literal {
                *value = Version::parse(&value.to_string())
                    .ok_or_else(|| format!("'{value}' is not a version"))?
                    .into();
            }
        }
        *declared = versions;
    }
    Ok(())
}
