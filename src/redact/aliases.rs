//! Assigns each private value an alias such as `USER_1`. An alias is one token in a regex, a shell
//! and Markdown, so that redacted text parses as the original did.

use std::collections::{BTreeMap, HashMap};
use std::hash::{BuildHasher, RandomState};
use std::net::Ipv6Addr;

use strum::VariantArray;

use super::spans::split_words;

/// Further values take their number from a keyed hash, which needs no memory.
const MAX_NUMBERED_VALUES: usize = 100_000;

#[derive(
    Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, strum::FromRepr, VariantArray,
)]
#[repr(u8)]
pub enum Kind {
    Secret,
    User,
    Host,
    Address,
    Mac,
    Serial,
    Id,
    Wifi,
    Position,
}

impl Kind {
    /// The prefix of its aliases.
    pub fn prefix(self) -> &'static str {
        match self {
            Self::Secret => "SECRET_",
            Self::User => "USER_",
            Self::Host => "HOST_",
            Self::Address => "IP_",
            Self::Mac => "MAC_",
            Self::Serial => "SERIAL_",
            Self::Id => "ID_",
            Self::Wifi => "WIFI_",
            Self::Position => "POSITION_",
        }
    }

    pub fn description(self) -> &'static str {
        match self {
            Self::Secret => "passwords, tokens and keys",
            Self::User => "user names",
            Self::Host => "host names",
            Self::Address => "IP addresses",
            Self::Mac => "MAC addresses",
            Self::Serial => "serial numbers",
            Self::Id => "machine ids and UUIDs",
            Self::Wifi => "Wi-Fi network names",
            Self::Position => "geographic coordinates",
        }
    }
}

pub(super) fn is_alias(token: &[u8]) -> bool {
    let is_number = |digits: &[u8]| !digits.is_empty() && digits.iter().all(u8::is_ascii_digit);
    token.last().is_some_and(u8::is_ascii_digit)
        && Kind::VARIANTS.iter().any(|kind| {
            token
                .strip_prefix(kind.prefix().as_bytes())
                .is_some_and(is_number)
        })
}

/// Converts `USER_2` to `USER`, to compare texts that were redacted separately.
pub fn strip_alias_numbers(text: &str) -> String {
    let mut stripped = String::new();
    for segment in text.split_inclusive('_') {
        let follows_prefix = (Kind::VARIANTS.iter()).any(|kind| stripped.ends_with(kind.prefix()));
        let rest = segment
            .trim_start_matches(|character: char| follows_prefix && character.is_ascii_digit());
        stripped.truncate(stripped.len() - usize::from(rest.len() < segment.len()));
        stripped.push_str(rest);
    }
    stripped
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct ReplacementCounts {
    pub kind: Kind,
    /// Distinct values, among the first [`MAX_NUMBERED_VALUES`] of all kinds.
    pub value_count: u64,
    pub occurrence_count: u64,
}

#[derive(Default)]
pub(super) struct Aliases {
    /// Values that are their own alias.
    pub exempt_values: &'static [&'static str],
    hasher: RandomState,
    numbers: HashMap<u64, u64>,
    counts: BTreeMap<Kind, ReplacementCounts>,
}

impl Aliases {
    /// Returns the number in the alias of `value`, assigning the next one if it has none.
    pub fn assign_number(&mut self, kind: Kind, value: &[u8]) -> u64 {
        let hash = self.hasher.hash_one((kind, normalize_value(kind, value)));
        let counts = self.counts.entry(kind).or_insert(ReplacementCounts {
            kind,
            value_count: 0,
            occurrence_count: 0,
        });
        if self.numbers.len() >= MAX_NUMBERED_VALUES {
            return self.numbers.get(&hash).copied().unwrap_or(hash);
        }
        *self.numbers.entry(hash).or_insert_with(|| {
            counts.value_count += 1;
            counts.value_count
        })
    }

    /// Returns the alias of `value`, and counts the occurrence.
    pub fn replace(&mut self, kind: Kind, value: &[u8]) -> String {
        if (self.exempt_values.iter()).any(|exempt| exempt.as_bytes() == value) {
            return String::from_utf8_lossy(value).into_owned();
        }
        let number = self.assign_number(kind, value);
        (self.counts.entry(kind)).and_modify(|counts| counts.occurrence_count += 1);
        format!("{}{number}", kind.prefix())
    }

    pub fn get_replacement_counts(&self) -> Vec<ReplacementCounts> {
        self.counts
            .values()
            .filter(|counts| counts.occurrence_count > 0)
            .copied()
            .collect()
    }
}

/// Returns the same bytes for every notation of one value.
fn normalize_value(kind: Kind, value: &[u8]) -> Vec<u8> {
    match kind {
        Kind::Secret | Kind::Wifi | Kind::Position => value.to_vec(),
        // Tegra's Ethernet driver prints each octet without its leading zero.
        Kind::Mac | Kind::Id => split_words(value)
            .flat_map(|group| (group.len() == 1).then_some(&b'0').into_iter().chain(group))
            .map(u8::to_ascii_lowercase)
            .collect(),
        Kind::Address => match String::from_utf8_lossy(value).parse::<Ipv6Addr>() {
            Ok(address) => address.octets().to_vec(),
            Err(_) => value.to_ascii_lowercase(),
        },
        Kind::Host => to_identifier(value).to_ascii_lowercase(),
        Kind::User | Kind::Serial => value.to_ascii_lowercase(),
    }
}

/// Returns `host` as ROS names and environment variables spell it, with `_` for `-`.
pub(super) fn to_identifier(host: &[u8]) -> Vec<u8> {
    let replace_hyphen = |byte: &u8| if *byte == b'-' { b'_' } else { *byte };
    host.iter().map(replace_hyphen).collect()
}
