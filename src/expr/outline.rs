//! Renders a template for the manual, where no values are available.

use cel::common::ast::{Expr, LiteralValue, operators};
use cel::parser::PrattParser;

use super::compile::MAX_NESTING_DEPTH;
use super::template::split_placeholder;

/// Replaces each placeholder with the name of its value, as in `usermod -aG video <user>`.
///
/// `constants` has the text to show instead for some facts, by full name.
pub fn outline_template(template: &str, constants: &[(&str, &str)]) -> String {
    let mut outlined = String::new();
    let mut rest = template.trim_end();
    while let Some((literal, expression, after)) = split_placeholder(rest) {
        let parsed = PrattParser::new()
            .max_recursion_depth(MAX_NESTING_DEPTH)
            .parse(expression);
        outlined += literal;
        outlined += &parsed.map_or_else(
            |_| format_placeholder(None),
            |parsed| outline_expression(&parsed.expr, constants),
        );
        rest = after;
    }
    outlined + rest
}

/// Keeps string literals, and shows both branches of a conditional.
fn outline_expression(expr: &Expr, constants: &[(&str, &str)]) -> String {
    match expr {
        Expr::Literal(LiteralValue::String(text)) => text.to_string(),
        Expr::List(list) => {
            let elements = list
                .elements
                .iter()
                .map(|element| outline_expression(&element.expr, constants));
            elements.collect::<Vec<_>>().join(" ")
        }
        Expr::Call(call) => match (call.func_name.as_str(), call.args.as_slice()) {
            (operators::ADD, [left, right]) => {
                outline_expression(&left.expr, constants)
                    + &outline_expression(&right.expr, constants)
            }
            (operators::CONDITIONAL, [_, then, otherwise]) => {
                let mut branches = vec![
                    outline_expression(&then.expr, constants),
                    outline_expression(&otherwise.expr, constants),
                ];
                branches.dedup();
                match branches.as_slice() {
                    [only] => only.clone(),
                    _ => {
                        branches.retain(|branch| !branch.is_empty());
                        format!("[{}]", branches.join(" | "))
                    }
                }
            }
            _ => format_placeholder(find_name(expr)),
        },
        _ if let Some(path) = join_path(expr)
            && let Some((_, text)) = constants.iter().find(|(name, _)| *name == path) =>
        {
            (*text).to_owned()
        }
        _ => format_placeholder(find_name(expr)),
    }
}

/// Returns `a.b.c` for an expression of that form.
fn join_path(expr: &Expr) -> Option<String> {
    match expr {
        Expr::Ident(name) => Some(name.clone()),
        Expr::Select(select) => Some(format!(
            "{}.{}",
            join_path(&select.operand.expr)?,
            select.field
        )),
        _ => None,
    }
}

fn format_placeholder(name: Option<&str>) -> String {
    format!("<{}>", name.unwrap_or("value").replace('_', "-"))
}

/// Returns the last segment of the first name that `expr` reads.
fn find_name(expr: &Expr) -> Option<&str> {
    match expr {
        Expr::Select(select) => Some(&select.field),
        Expr::Ident(name) => Some(name),
        Expr::Comprehension(comprehension) => find_name(&comprehension.iter_range.expr),
        Expr::List(list) => list
            .elements
            .iter()
            .find_map(|element| find_name(&element.expr)),
        Expr::Call(call) => {
            let mut operands = call.target.as_deref().into_iter().chain(&call.args);
            operands.find_map(|operand| find_name(&operand.expr))
        }
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn placeholders_become_names_and_keep_string_literals() {
        for (template, outlined) in [
            (
                "{{ target.apt.install }} {{ item.name }}",
                "sudo apt install <name>",
            ),
            ("id {{ target.user }}", "id <user>"),
            ("{{ '-arch=sm_' + string(target.gpu.sm) }}", "-arch=sm_<sm>"),
            ("{{ item.free_kb / 1024 }} MB", "<free-kb> MB"),
            (
                "ssh {{ a.b ? ['-t'] : [] }} {{ a.b ? 'x' : 'y' }}",
                "ssh [-t] [x | y]",
            ),
            (
                "{{ a.groups.map(group, group.name).join(',') }}",
                "<groups>",
            ),
            ("{{ '{{' }} and {{ unclosed", "{{ and {{ unclosed"),
        ] {
            assert_eq!(
                outline_template(template, &[("target.apt.install", "sudo apt install")]),
                outlined
            );
        }
    }
}
