//! The values of facts and expressions.

use std::cmp::Ordering;
use std::collections::BTreeMap;
use std::fmt;
use std::sync::Arc;

use serde_json::Value as Json;

use super::Type;
use crate::text::truncate_text;
use crate::version::Version;

#[derive(Clone, Debug)]
pub enum Value {
    /// Known not to exist. Written `null` in a rule.
    Absent,
    Bool(bool),
    Int(i64),
    Float(f64),
    String(Arc<str>),
    Version(Arc<Version>),
    List(Arc<[Value]>),
    Record(Arc<BTreeMap<String, Value>>),
}

impl Value {
    /// Returns the value of a fact of this type whose source does not exist.
    pub fn absent(declared: &Type) -> Self {
        match declared {
            Type::Bool => Self::Bool(false),
            Type::List(_) => Self::List(Arc::new([])),
            _ => Self::Absent,
        }
    }

    /// Reads a scalar from probe output; `None` if the text is not of that type.
    pub fn parse(text: &str, declared: &Type) -> Option<Self> {
        let text =
            text.trim_matches(|character: char| character.is_whitespace() || character == '\0');
        match declared {
            Type::Bool => Some(Self::Bool(true)),
            Type::Int => text.parse().ok().map(Self::Int),
            Type::Float => text.parse().ok().map(Self::Float),
            Type::Version => Version::parse(text).map(Self::from),
            Type::String | Type::Any => Some(text.into()),
            Type::List(_) | Type::Record(_) => None,
        }
    }

    /// Reads a table, a test case or a recorded fact as its declared type.
    pub fn from_json(json: &Json, declared: &Type) -> Result<Self, String> {
        let value = match (json, declared) {
            (Json::Null, _) => Some(Self::absent(declared)),
            (Json::Bool(flag), Type::Bool) => Some(Self::Bool(*flag)),
            (Json::Number(number), Type::Int) => number.as_i64().map(Self::Int),
            (Json::Number(number), Type::Float) => number.as_f64().map(Self::Float),
            (Json::Number(number), Type::Version | Type::String) => {
                return Err(format!(
                    "put {number} in quotes: YAML reads a bare 12.10 as 12.1"
                ));
            }
            (Json::String(text), Type::String) => Some(text.as_str().into()),
            (Json::String(text), Type::Version) => Version::parse(text).map(Self::from),
            (Json::Array(elements), Type::List(element)) => {
                return elements
                    .iter()
                    .map(|json| Self::from_json(json, element))
                    .collect();
            }
            (Json::Object(entries), Type::Record(fields)) => {
                if let Some(unknown_field) = entries.keys().find(|name| !fields.contains_key(*name))
                {
                    return Err(format!("`{unknown_field}` is not a field of {declared}"));
                }
                let field = |(name, field): (&String, &Type)| {
                    Ok((
                        name.clone(),
                        Self::from_json(entries.get(name).unwrap_or(&Json::Null), field)?,
                    ))
                };
                return fields
                    .iter()
                    .map(field)
                    .collect::<Result<_, _>>()
                    .map(|fields| Self::Record(Arc::new(fields)));
            }
            _ => None,
        };
        value.ok_or_else(|| {
            format!(
                "{} is not of type {declared}",
                truncate_text(&json.to_string(), 80)
            )
        })
    }

    pub fn to_json(&self) -> Json {
        match self {
            Self::Absent => Json::Null,
            Self::Bool(flag) => (*flag).into(),
            Self::Int(number) => (*number).into(),
            Self::Float(number) => (*number).into(),
            Self::String(_) | Self::Version(_) => self.to_string().into(),
            Self::List(elements) => elements.iter().map(Self::to_json).collect(),
            Self::Record(fields) => fields
                .iter()
                .map(|(name, field)| (name.clone(), field.to_json()))
                .collect(),
        }
    }

    pub fn is_absent(&self) -> bool {
        matches!(self, Self::Absent)
    }

    pub fn is_true(&self) -> bool {
        matches!(self, Self::Bool(true))
    }

    pub fn as_str(&self) -> Option<&str> {
        match self {
            Self::String(text) => Some(text),
            _ => None,
        }
    }

    pub fn as_int(&self) -> Option<i64> {
        match self {
            Self::Int(number) => Some(*number),
            _ => None,
        }
    }

    pub fn as_float(&self) -> Option<f64> {
        match self {
            Self::Int(number) => Some(*number as f64),
            Self::Float(number) => Some(*number),
            _ => None,
        }
    }

    pub fn as_version(&self) -> Option<&Version> {
        match self {
            Self::Version(version) => Some(version),
            _ => None,
        }
    }

    /// The elements of a list; an absent list has none.
    pub fn elements(&self) -> &[Value] {
        match self {
            Self::List(elements) => elements,
            _ => &[],
        }
    }

    /// A record's field; every field of an absent record is absent.
    pub fn field(&self, name: &str) -> Value {
        match self {
            Self::Record(fields) => fields.get(name).cloned().unwrap_or(Self::Absent),
            _ => Self::Absent,
        }
    }

    pub fn compare(&self, other: &Self) -> Option<Ordering> {
        match (self, other) {
            (Self::Int(left), Self::Int(right)) => Some(left.cmp(right)),
            (Self::String(left), Self::String(right)) => Some(left.cmp(right)),
            (Self::Version(left), Self::Version(right)) => Some(left.compare(right)),
            _ => self.as_float()?.partial_cmp(&other.as_float()?),
        }
    }
}

impl PartialEq for Value {
    fn eq(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Absent, Self::Absent) => true,
            (Self::Bool(left), Self::Bool(right)) => left == right,
            (Self::List(left), Self::List(right)) => left == right,
            (Self::Record(left), Self::Record(right)) => left == right,
            _ => self.compare(other) == Some(Ordering::Equal),
        }
    }
}

impl From<&str> for Value {
    fn from(text: &str) -> Self {
        Self::String(text.into())
    }
}

impl From<String> for Value {
    fn from(text: String) -> Self {
        Self::String(text.into())
    }
}

impl From<Version> for Value {
    fn from(version: Version) -> Self {
        Self::Version(Arc::new(version))
    }
}

impl FromIterator<Value> for Value {
    fn from_iter<I: IntoIterator<Item = Value>>(elements: I) -> Self {
        Self::List(elements.into_iter().collect())
    }
}

/// Formats a value for a message.
impl fmt::Display for Value {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Absent => formatter.write_str("none"),
            Self::Bool(flag) => flag.fmt(formatter),
            Self::Int(number) => number.fmt(formatter),
            Self::Float(number) => write!(formatter, "{number:.1}"),
            Self::String(text) => formatter.write_str(text),
            Self::Version(version) => version.fmt(formatter),
            Self::List(elements) if elements.is_empty() => formatter.write_str("none"),
            Self::List(elements) => formatter.write_str(
                &elements
                    .iter()
                    .map(Self::to_string)
                    .collect::<Vec<_>>()
                    .join(", "),
            ),
            Self::Record(fields) => {
                let present = fields.iter().filter(|(_, field)| !field.is_absent());
                let fields: Vec<String> = present
                    .map(|(name, field)| format!("{name}={field}"))
                    .collect();
                write!(formatter, "({})", fields.join(" "))
            }
        }
    }
}
