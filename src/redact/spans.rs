//! Byte ranges that may be private, and the slicing functions that locate them.

use std::ops::Range;

use super::{Kind, allowlist};

/// Bounds each search for the start of a line, so that one long line takes linear time.
const MAX_LOOKBEHIND_BYTES: usize = 256;

#[derive(Debug, Clone)]
pub(super) struct Span {
    pub range: Range<usize>,
    pub kind: Kind,
    pub scope: Scope,
}

/// Which occurrences of a span's value are replaced.
#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::FromRepr)]
#[repr(u8)]
pub(super) enum Scope {
    /// The context identifies the value, so it is registered and replaced elsewhere too.
    Global,
    /// Only this occurrence.
    Local,
    /// This occurrence, if the value was registered elsewhere.
    IfRegistered,
    /// Four dotted numbers: this occurrence, unless they were registered as a version.
    UnlessVersion,
    /// Four dotted numbers that are registered as a version and not replaced.
    Version,
}

/// The spans found in one normalized text.
pub(super) struct SpanCollector<'a> {
    pub text: &'a [u8],
    pub spans: Vec<Span>,
    /// The end of the last collection that was scanned. Nested ones are not scanned again.
    pub collection_end: usize,
}

impl<'a> SpanCollector<'a> {
    pub fn new(text: &'a [u8]) -> Self {
        Self {
            text,
            spans: Vec::new(),
            collection_end: 0,
        }
    }

    /// Adds a span unless its value is public.
    pub fn add(&mut self, range: Range<usize>, kind: Kind, scope: Scope) {
        if !allowlist::is_public(kind, &self.text[range.clone()]) {
            self.spans.push(Span { range, kind, scope });
        }
    }
}

/// Returns the maximal runs of bytes in `range` that satisfy `predicate`.
pub(super) fn find_runs(
    text: &[u8],
    range: Range<usize>,
    predicate: impl Fn(&u8) -> bool,
) -> impl Iterator<Item = Range<usize>> {
    let mut start = range.start;
    text[range]
        .split(move |byte| !predicate(byte))
        .filter_map(move |run| {
            let range = start..start + run.len();
            start = range.end + 1;
            (!run.is_empty()).then_some(range)
        })
}

/// Splits `range` at the first `delimiter`. Without one, the second range is empty.
pub(super) fn split_range(
    text: &[u8],
    range: Range<usize>,
    delimiter: u8,
) -> (Range<usize>, Range<usize>) {
    match memchr::memchr(delimiter, &text[range.clone()]) {
        Some(index) => (
            range.start..range.start + index,
            range.start + index + 1..range.end,
        ),
        None => (range.clone(), range.end..range.end),
    }
}

/// Returns `range` without leading and trailing bytes of the set `bytes`.
pub(super) fn trim_range(text: &[u8], range: Range<usize>, bytes: &[u8]) -> Range<usize> {
    let start = range.start + count_leading(&text[range.clone()], |byte| bytes.contains(byte));
    start..range.end - count_trailing(&text[start..range.end], |byte| bytes.contains(byte))
}

pub(super) fn count_leading(text: &[u8], predicate: impl Fn(&u8) -> bool) -> usize {
    text.iter().take_while(|byte| predicate(byte)).count()
}

pub(super) fn count_trailing(text: &[u8], predicate: impl Fn(&u8) -> bool) -> usize {
    text.iter().rev().take_while(|byte| predicate(byte)).count()
}

/// Returns at most `max_bytes` of `text` from `start`.
pub(super) fn slice_from(text: &[u8], start: usize, max_bytes: usize) -> &[u8] {
    &text[start.min(text.len())..text.len().min(start + max_bytes)]
}

/// Returns the offset after the bytes of the set `bytes` at `start`.
pub(super) fn skip_bytes(text: &[u8], start: usize, bytes: &[u8]) -> usize {
    start + count_leading(slice_from(text, start, 80), |byte| bytes.contains(byte))
}

/// Returns `text` up to its first line break.
pub(super) fn get_first_line(text: &[u8]) -> &[u8] {
    &text[..memchr::memchr(b'\n', text).unwrap_or(text.len())]
}

/// Returns the part of the line before `offset`, up to [`MAX_LOOKBEHIND_BYTES`].
pub(super) fn get_line_prefix(text: &[u8], offset: usize) -> &[u8] {
    let before = &text[offset.saturating_sub(MAX_LOOKBEHIND_BYTES)..offset];
    &before[memchr::memrchr(b'\n', before).map_or(0, |index| index + 1)..]
}

/// Returns the alphanumeric words of `text`.
pub(super) fn split_words(text: &[u8]) -> impl DoubleEndedIterator<Item = &[u8]> {
    text.split(|byte| !byte.is_ascii_alphanumeric())
        .filter(|word| !word.is_empty())
}

pub(super) fn contains_bytes(text: &[u8], needle: &[u8]) -> bool {
    memchr::memmem::find(text, needle).is_some()
}

/// Whether `text` ends in an escape such as `\n` or `%2F`, which is not part of the next word.
pub(super) fn ends_with_escape(text: &[u8]) -> bool {
    matches!(
        text,
        [.., b'\\', b'n' | b'r' | b't' | b'0'] | [.., b'%', b'0'..=b'7', _]
    )
}

/// Returns `text` as the rules read it, at the same offsets. NUL and CR become line breaks, color
/// codes become spaces, and an encoded double quote becomes a backslash-escaped one.
pub(super) fn normalize_text(text: &[u8]) -> Vec<u8> {
    let mut normalized = text.to_vec();
    for index in memchr::memchr2_iter(0, b'\r', text) {
        normalized[index] = b'\n';
    }
    for start in memchr::memmem::find_iter(text, b"\x1b[") {
        let parameters = slice_from(text, start + 2, 24);
        if let Some(length) = parameters.iter().position(u8::is_ascii_alphabetic) {
            normalized[start..=start + 2 + length].fill(b' ');
        }
    }
    for encoding in ["&quot;", "&#34;", "%22", r"\u0022", r"\x22"] {
        for start in memchr::memmem::find_iter(text, encoding) {
            let last_index = start + encoding.len() - 1;
            normalized[start..last_index].fill(b'\\');
            normalized[last_index] = b'"';
        }
    }
    normalized
}
