//! Two-component versions: CUDA releases and PTX ISA versions.

use std::fmt;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// Serializes as a string such as `12.6`, unless a field selects one of the stored forms below.
#[derive(Clone, Copy, Debug, Default, Eq, Ord, PartialEq, PartialOrd)]
pub struct MajorMinor {
    pub major: u16,
    pub minor: u16,
}

impl MajorMinor {
    pub const fn new(major: u16, minor: u16) -> Self {
        Self { major, minor }
    }

    /// Parses `8.4` at the start of `text`.
    pub(crate) fn parse_prefix(text: &[u8]) -> Option<Self> {
        let mut components = text[..text.len().min(12)].split(|byte| !byte.is_ascii_digit());
        let mut parse_next = || str::from_utf8(components.next()?).ok()?.parse().ok();
        Some(Self::new(parse_next()?, parse_next()?))
    }

    /// Converts the form that cubin headers use, in which 126 is 12.6.
    pub(crate) fn from_integer(value: u32) -> Self {
        Self::new((value / 10) as u16, (value % 10) as u16)
    }
}

impl fmt::Display for MajorMinor {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}.{}", self.major, self.minor)
    }
}

impl Serialize for MajorMinor {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

/// Stores an optional version as `[8, 5]`.
pub(super) mod as_array {
    use super::*;

    pub fn serialize<S: Serializer>(
        version: &Option<MajorMinor>,
        serializer: S,
    ) -> Result<S::Ok, S::Error> {
        (version.map(|version| (version.major, version.minor))).serialize(serializer)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(
        deserializer: D,
    ) -> Result<Option<MajorMinor>, D::Error> {
        Ok(Option::deserialize(deserializer)?.map(|(major, minor)| MajorMinor::new(major, minor)))
    }
}

/// Stores an optional version as `126`.
pub(super) mod as_integer {
    use super::*;

    pub fn serialize<S: Serializer>(
        version: &Option<MajorMinor>,
        serializer: S,
    ) -> Result<S::Ok, S::Error> {
        (version.map(|version| u32::from(version.major) * 10 + u32::from(version.minor)))
            .serialize(serializer)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(
        deserializer: D,
    ) -> Result<Option<MajorMinor>, D::Error> {
        Ok(Option::deserialize(deserializer)?.map(MajorMinor::from_integer))
    }
}
