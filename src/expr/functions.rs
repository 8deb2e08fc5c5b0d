//! The operators and functions of the language: each with its typing rule and implementation.

use std::cmp::Ordering;
use std::collections::HashSet;

use cel::common::ast::operators;

use super::signatures::{
    get_element_type, infer_addition, infer_arithmetic, infer_equality, infer_ordering,
    infer_string_predicate, infer_string_transform, match_signature,
};
use super::{Type, Value};
use crate::text::quote_shell_argument;

#[derive(Debug)]
pub struct Function {
    pub name: &'static str,
    /// Returns the result type for these argument types, or `None` if they are invalid.
    pub infer_type: fn(&[Type]) -> Option<Type>,
    /// Returns `None` if the result is unknown, as it is for an absent operand.
    pub call: fn(&[Value]) -> Option<Value>,
}

const fn define_function(
    name: &'static str,
    infer_type: fn(&[Type]) -> Option<Type>,
    call: fn(&[Value]) -> Option<Value>,
) -> Function {
    Function {
        name,
        infer_type,
        call,
    }
}

pub static FUNCTIONS: &[Function] = &[
    define_function(operators::EQUALS, infer_equality, |values| {
        Some(Value::Bool(values[0] == values[1]))
    }),
    define_function(operators::NOT_EQUALS, infer_equality, |values| {
        Some(Value::Bool(values[0] != values[1]))
    }),
    define_function(operators::LESS, infer_ordering, |values| {
        compare_operands(values, Ordering::is_lt)
    }),
    define_function(operators::LESS_EQUALS, infer_ordering, |values| {
        compare_operands(values, Ordering::is_le)
    }),
    define_function(operators::GREATER, infer_ordering, |values| {
        compare_operands(values, Ordering::is_gt)
    }),
    define_function(operators::GREATER_EQUALS, infer_ordering, |values| {
        compare_operands(values, Ordering::is_ge)
    }),
    define_function(
        operators::LOGICAL_NOT,
        |types| match_signature(types, &[Type::Bool], Type::Bool),
        |values| Some(Value::Bool(!values[0].is_true())),
    ),
    define_function(
        operators::IN,
        |types| {
            types[0]
                .unify(&get_element_type(&types[1..])?)
                .map(|_| Type::Bool)
        },
        |values| Some(Value::Bool(values[1].elements().contains(&values[0]))),
    ),
    define_function(
        operators::INDEX,
        |types| get_element_type(&types[..1]).filter(|_| types[1] == Type::Int),
        get_element,
    ),
    define_function(operators::ADD, infer_addition, add_values),
    define_function(operators::SUBSTRACT, infer_arithmetic, |values| {
        apply_arithmetic(values, i64::checked_sub, |left, right| left - right)
    }),
    define_function(operators::MULTIPLY, infer_arithmetic, |values| {
        apply_arithmetic(values, i64::checked_mul, |left, right| left * right)
    }),
    define_function(operators::DIVIDE, infer_arithmetic, |values| {
        apply_arithmetic(values, i64::checked_div, |left, right| left / right)
    }),
    define_function(operators::MODULO, infer_arithmetic, |values| {
        apply_arithmetic(values, i64::checked_rem, |left, right| left % right)
    }),
    define_function(
        operators::NEGATE,
        |types| types[0].is_number().then(|| types[0].clone()),
        |values| {
            apply_arithmetic(
                &[Value::Int(0), values[0].clone()],
                i64::checked_sub,
                |left, right| left - right,
            )
        },
    ),
    define_function(
        "size",
        |types| matches!(types, [Type::String | Type::List(_)]).then_some(Type::Int),
        |values| {
            let size = values[0]
                .as_str()
                .map_or(values[0].elements().len(), |text| text.chars().count());
            size.try_into().ok().map(Value::Int)
        },
    ),
    define_function("first", get_element_type, |values| {
        Some(clone_or_absent(values[0].elements().first()))
    }),
    define_function("last", get_element_type, |values| {
        Some(clone_or_absent(values[0].elements().last()))
    }),
    define_function("max", get_element_type, |values| {
        Some(clone_or_absent(
            filter_present(&values[0]).max_by(|left, right| compare_elements(left, right)),
        ))
    }),
    define_function("min", get_element_type, |values| {
        Some(clone_or_absent(
            filter_present(&values[0]).min_by(|left, right| compare_elements(left, right)),
        ))
    }),
    define_function(
        "sum",
        |types| get_element_type(types).filter(Type::is_number),
        |values| {
            filter_present(&values[0]).try_fold(Value::Int(0), |total, next| {
                add_values(&[total, next.clone()])
            })
        },
    ),
    define_function(
        "distinct",
        |types| get_element_type(types).map(Type::list_of),
        |values| {
            let mut seen = HashSet::new();
            Some(
                filter_present(&values[0])
                    .filter(|value| seen.insert(value.to_string()))
                    .cloned()
                    .collect(),
            )
        },
    ),
    define_function(
        "join",
        |types| matches!(types, [Type::List(_), Type::String]).then_some(Type::String),
        |values| {
            Some(
                filter_present(&values[0])
                    .map(Value::to_string)
                    .collect::<Vec<_>>()
                    .join(values[1].as_str()?)
                    .into(),
            )
        },
    ),
    define_function(
        "split",
        |types| {
            match_signature(
                types,
                &[Type::String, Type::String],
                Type::list_of(Type::String),
            )
        },
        |values| {
            let segments = values[0]
                .as_str()
                .unwrap_or_default()
                .split(values[1].as_str()?);
            Some(
                segments
                    .filter(|segment| !segment.is_empty())
                    .map(Value::from)
                    .collect(),
            )
        },
    ),
    define_function("contains", infer_string_predicate, |values| {
        apply_string_predicate(values, |text, part| text.contains(part))
    }),
    define_function("startsWith", infer_string_predicate, |values| {
        apply_string_predicate(values, |text, part| text.starts_with(part))
    }),
    define_function("endsWith", infer_string_predicate, |values| {
        apply_string_predicate(values, |text, part| text.ends_with(part))
    }),
    define_function("trim", infer_string_transform, |values| {
        apply_string_transform(values, |text| text.trim().to_owned())
    }),
    define_function("lowerAscii", infer_string_transform, |values| {
        apply_string_transform(values, str::to_ascii_lowercase)
    }),
    define_function("quote", infer_string_transform, |values| {
        Some(quote_shell_argument(values[0].as_str()?).into())
    }),
    define_function(
        "replace",
        |types| {
            match_signature(
                types,
                &[Type::String, Type::String, Type::String],
                Type::String,
            )
        },
        |values| {
            let (old, new) = (values[1].as_str()?, values[2].as_str()?);
            apply_string_transform(values, |text| text.replace(old, new))
        },
    ),
    define_function(
        "string",
        |types| (types.len() == 1).then_some(Type::String),
        |values| Some(values[0].to_string().into()),
    ),
    define_function(
        "int",
        |types| matches!(types, [Type::String | Type::Float | Type::Int]).then_some(Type::Int),
        |values| match values[0] {
            Value::Float(number) => Some(Value::Int(number as i64)),
            _ => Some(convert_value(&values[0], &Type::Int)),
        },
    ),
    define_function(
        "double",
        |types| matches!(types, [Type::String | Type::Int]).then_some(Type::Float),
        |values| Some(convert_value(&values[0], &Type::Float)),
    ),
    define_function(
        "version",
        |types| match_signature(types, &[Type::String], Type::Version),
        |values| Some(convert_value(&values[0], &Type::Version)),
    ),
    define_function(
        "major",
        |types| match_signature(types, &[Type::Version], Type::Int),
        |values| {
            values[0]
                .as_version()?
                .major()
                .try_into()
                .ok()
                .map(Value::Int)
        },
    ),
    define_function(
        "minor",
        |types| match_signature(types, &[Type::Version], Type::Int),
        |values| {
            values[0]
                .as_version()?
                .minor()
                .try_into()
                .ok()
                .map(Value::Int)
        },
    ),
    define_function(
        "release",
        |types| match_signature(types, &[Type::Version], Type::Version),
        |values| {
            Some(
                values[0]
                    .as_version()
                    .map_or(Value::Absent, |version| version.release().into()),
            )
        },
    ),
];

fn compare_operands(values: &[Value], predicate: fn(Ordering) -> bool) -> Option<Value> {
    values[0]
        .compare(&values[1])
        .map(|ordering| Value::Bool(predicate(ordering)))
}

fn compare_elements(left: &Value, right: &Value) -> Ordering {
    left.compare(right).unwrap_or(Ordering::Equal)
}

fn filter_present(list: &Value) -> impl Iterator<Item = &Value> {
    list.elements().iter().filter(|value| !value.is_absent())
}

fn clone_or_absent(value: Option<&Value>) -> Value {
    value.cloned().unwrap_or(Value::Absent)
}

fn get_element(values: &[Value]) -> Option<Value> {
    let index = usize::try_from(values[1].as_int()?).ok()?;
    Some(clone_or_absent(values[0].elements().get(index)))
}

fn add_values(values: &[Value]) -> Option<Value> {
    match values {
        [Value::String(left), Value::String(right)] => Some(format!("{left}{right}").into()),
        [left @ Value::List(_), right] | [left, right @ Value::List(_)] => Some(
            left.elements()
                .iter()
                .chain(right.elements())
                .cloned()
                .collect(),
        ),
        _ => apply_arithmetic(values, i64::checked_add, |left, right| left + right),
    }
}

fn apply_arithmetic(
    values: &[Value],
    integer_operation: fn(i64, i64) -> Option<i64>,
    float_operation: fn(f64, f64) -> f64,
) -> Option<Value> {
    match values {
        [Value::Int(left), Value::Int(right)] => integer_operation(*left, *right).map(Value::Int),
        _ => Some(Value::Float(float_operation(
            values[0].as_float()?,
            values[1].as_float()?,
        ))),
    }
}

/// Returns false for an absent string.
fn apply_string_predicate(values: &[Value], predicate: fn(&str, &str) -> bool) -> Option<Value> {
    let part = values[1].as_str()?;
    Some(Value::Bool(
        values[0].as_str().is_some_and(|text| predicate(text, part)),
    ))
}

fn apply_string_transform(values: &[Value], transform: impl Fn(&str) -> String) -> Option<Value> {
    Some(
        values[0]
            .as_str()
            .map_or(Value::Absent, |text| transform(text).into()),
    )
}

fn convert_value(value: &Value, target_type: &Type) -> Value {
    Value::parse(&value.to_string(), target_type).unwrap_or(Value::Absent)
}
