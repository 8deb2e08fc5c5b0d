//! Typing rules that functions share. Each returns the result type, or `None` for invalid argument types.

use super::Type;

pub fn match_signature(types: &[Type], expected: &[Type], result: Type) -> Option<Type> {
    (types == expected).then_some(result)
}

pub fn infer_equality(types: &[Type]) -> Option<Type> {
    types[0].unify(&types[1]).map(|_| Type::Bool)
}

pub fn infer_ordering(types: &[Type]) -> Option<Type> {
    matches!(
        types[0].unify(&types[1])?,
        Type::Int | Type::Float | Type::String | Type::Version
    )
    .then_some(Type::Bool)
}

pub fn infer_arithmetic(types: &[Type]) -> Option<Type> {
    types[0].unify(&types[1]).filter(Type::is_number)
}

pub fn infer_addition(types: &[Type]) -> Option<Type> {
    types[0]
        .unify(&types[1])
        .filter(|sum| matches!(sum, Type::Int | Type::Float | Type::String | Type::List(_)))
}

pub fn get_element_type(types: &[Type]) -> Option<Type> {
    match types {
        [Type::List(get_element_type)] => Some((**get_element_type).clone()),
        _ => None,
    }
}

pub fn infer_string_predicate(types: &[Type]) -> Option<Type> {
    match_signature(types, &[Type::String, Type::String], Type::Bool)
}

pub fn infer_string_transform(types: &[Type]) -> Option<Type> {
    match_signature(types, &[Type::String], Type::String)
}
