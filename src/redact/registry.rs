//! Stores private values, and finds their unlabelled occurrences.

use std::collections::{BTreeMap, HashSet};
use std::ops::Range;

use aho_corasick::{AhoCorasick, MatchKind};

use super::Kind;
use super::aliases::to_identifier;
use super::allowlist::{self, Vocabulary};
use super::spans::{Scope, Span, count_leading, ends_with_escape, slice_from};

/// These two limits bound the memory. A value beyond them is still replaced where it is labelled.
const MAX_VALUES_PER_KIND: usize = 2_000;
const MAX_VALUE_BYTES: usize = 200;
/// A value of this length does not occur inside another word by chance.
const MIN_SUBSTRING_BYTES: usize = 8;

/// Which unlabelled occurrences of a value are replaced.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum MatchMode {
    /// `nvidia`, most occurrences of which are not the name.
    Never,
    /// `orin-nano`, but not in `jetson-orin-nano-devkit`.
    Token,
    /// `ines`, also in `ines_ws` but not in `lines`.
    Word,
    Substring,
}

pub(super) struct Registry {
    vocabulary: Vocabulary,
    values: BTreeMap<Kind, BTreeMap<Vec<u8>, MatchMode>>,
    versions: HashSet<Vec<u8>>,
}

impl Registry {
    pub fn new<'a>(vocabulary: impl IntoIterator<Item = &'a str>) -> Self {
        Self {
            vocabulary: Vocabulary::new(vocabulary),
            values: BTreeMap::new(),
            versions: HashSet::new(),
        }
    }

    pub fn insert(&mut self, kind: Kind, value: &[u8]) {
        let values = self.values.entry(kind).or_default();
        if value.len() > MAX_VALUE_BYTES
            || values.len() >= MAX_VALUES_PER_KIND
            || values.contains_key(value)
            || allowlist::is_public(kind, value)
        {
            return;
        }
        let is_name = matches!(kind, Kind::User | Kind::Host);
        let is_one_word = value.iter().all(u8::is_ascii_alphanumeric);
        let is_number = (value.iter()).all(|byte| byte.is_ascii_digit() || b".-".contains(byte));
        let mode = match value.len() {
            _ if kind == Kind::Address => MatchMode::Word,
            ..3 => MatchMode::Never,
            3..6 if !is_name => MatchMode::Never,
            length if is_number && (is_name || length < MIN_SUBSTRING_BYTES) => MatchMode::Never,
            _ if is_number => MatchMode::Word,
            _ if self.vocabulary.contains_all_words(value) => match is_one_word {
                true => MatchMode::Never,
                false => MatchMode::Token,
            },
            length if length < MIN_SUBSTRING_BYTES => MatchMode::Word,
            _ => MatchMode::Substring,
        };
        values.insert(value.to_vec(), mode);
        if kind == Kind::Host {
            values.insert(to_identifier(value), mode);
        }
    }

    pub fn insert_version(&mut self, version: &[u8]) {
        if self.versions.len() < MAX_VALUES_PER_KIND {
            self.versions.insert(version.to_vec());
        }
    }

    pub fn into_matcher(self) -> Matcher {
        let entries = self
            .values
            .iter()
            .flat_map(|(kind, values)| values.iter().map(|(value, mode)| (value, (*kind, *mode))));
        let (patterns, pattern_properties): (Vec<_>, Vec<_>) = entries
            .filter(|(_, (_, mode))| *mode != MatchMode::Never)
            .unzip();
        let automaton = AhoCorasick::builder()
            .ascii_case_insensitive(true)
            .match_kind(MatchKind::LeftmostLongest)
            .build(patterns)
            .expect("MAX_VALUES_PER_KIND and MAX_VALUE_BYTES bound the automaton's size");
        Matcher {
            registry: self,
            automaton,
            pattern_properties,
        }
    }
}

pub(super) struct Matcher {
    registry: Registry,
    automaton: AhoCorasick,
    /// Indexed by the automaton's pattern id.
    pattern_properties: Vec<(Kind, MatchMode)>,
}

impl Matcher {
    pub fn contains(&self, kind: Kind, value: &[u8]) -> bool {
        (self.registry.values.get(&kind)).is_some_and(|values| values.contains_key(value))
    }

    pub fn contains_version(&self, value: &[u8]) -> bool {
        self.registry.versions.contains(value)
    }

    pub fn find_occurrences<'a>(&'a self, text: &'a [u8]) -> impl Iterator<Item = Span> + 'a {
        self.automaton.find_iter(text).filter_map(|occurrence| {
            let (kind, mode) = self.pattern_properties[occurrence.pattern()];
            let Range { start, end } = occurrence.range();
            let (before, value, after) = (&text[..start], &text[start..end], &text[end..]);
            let is_match = match mode {
                MatchMode::Never => false,
                MatchMode::Token => is_whole_token(before, after) && self.contains(kind, value),
                MatchMode::Word => is_whole_word(before, value, after),
                MatchMode::Substring => true,
            };
            // The digit of `ines2` would otherwise extend the alias's number.
            let digit_count = count_leading(slice_from(text, end, 20), u8::is_ascii_digit);
            is_match.then_some(Span {
                range: start..end + digit_count,
                kind,
                scope: Scope::Local,
            })
        })
    }
}

fn is_whole_token(before: &[u8], after: &[u8]) -> bool {
    let is_token_byte = |byte: &u8| byte.is_ascii_alphanumeric() || b"-_".contains(byte);
    let continues = match after {
        [b'.', next, ..] | [next, ..] => is_token_byte(next),
        [] => false,
    };
    !continues && !(before.last()).is_some_and(|byte| is_token_byte(byte) || b"/,:.".contains(byte))
}

fn is_whole_word(before: &[u8], value: &[u8], after: &[u8]) -> bool {
    let is_same_class = |inner: Option<&u8>, outer: Option<&u8>| {
        inner.zip(outer).is_some_and(|(inner, outer)| {
            (inner.is_ascii_digit() && outer.is_ascii_digit())
                || (inner.is_ascii_alphabetic() && outer.is_ascii_alphabetic())
        })
    };
    (!is_same_class(value.first(), before.last()) || ends_with_escape(before))
        && !is_same_class(value.last(), after.first())
}
