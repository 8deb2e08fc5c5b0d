//! Scans values that span several scalars: lists, maps, argument tuples and YAML blocks.

use std::ops::Range;

use super::Kind;
use super::keys::{Key, KeyClass, METADATA_WORDS, classify_name, normalize_name};
use super::scalars::find_quoted_content;
use super::separators::Separator;
use super::spans::{
    Scope, SpanCollector, contains_bytes, count_leading, find_runs, get_first_line,
    get_line_prefix, skip_bytes, slice_from, trim_range,
};
use super::values::{Candidate, classify_value, is_reference};
use super::word_set::WordSet;

const MAX_COLLECTION_BYTES: usize = 8 << 10;

/// Fields that contain the value of their parent.
static VALUE_FIELDS: WordSet = WordSet::new("value data default plaintext");

/// A scalar in a collection.
struct Leaf {
    field: Option<Range<usize>>,
    value: Range<usize>,
    is_quoted: bool,
}

/// Scans the list, map or tuple at `start`. Returns false if there is none.
pub(super) fn scan_flow(collector: &mut SpanCollector, key: &Key, start: usize) -> bool {
    let text = collector.text;
    if !matches!(text.get(start), Some(b'[' | b'{' | b'(')) {
        return false;
    }
    if start < collector.collection_end {
        return true;
    }
    let rest = slice_from(text, start, MAX_COLLECTION_BYTES);
    let closed_length = measure_flow(rest);
    let length = closed_length.unwrap_or(rest.len());
    collector.collection_end = start + length;
    // A password can start with a bracket.
    let is_closed = closed_length.is_some()
        && !text
            .get(start + length)
            .is_some_and(u8::is_ascii_alphanumeric);
    let is_collection = is_closed || text[start + 1..].starts_with(b"\n");
    if is_collection {
        add_leaves(collector, key, start..start + length);
    }
    is_collection
}

/// Returns the length up to the bracket that closes the one that `text` starts with.
fn measure_flow(text: &[u8]) -> Option<usize> {
    let (mut offset, mut depth) = (0, 0);
    while offset < text.len() {
        match text[offset] {
            b'[' | b'{' | b'(' => depth += 1,
            b']' | b'}' | b')' => depth -= 1,
            b'"' | b'\'' | b'\\' if let Some(content) = find_quoted_content(&text[offset..]) => {
                offset += content.end + content.start - 1;
            }
            _ => {}
        }
        offset += 1;
        if depth == 0 {
            return Some(offset);
        }
    }
    None
}

/// Scans the indented lines after `line_end`. Returns false if there are none.
pub(super) fn scan_block(
    collector: &mut SpanCollector,
    key: &Key,
    line_end: usize,
    is_block_scalar: bool,
) -> bool {
    if line_end < collector.collection_end && !is_block_scalar {
        return false;
    }
    let text = collector.text;
    let block = find_block(text, line_end);
    collector.collection_end = block.end;
    if is_block_scalar && key.class.kind() == Kind::Secret {
        for line in find_runs(text, block.clone(), |byte| *byte != b'\n') {
            collector.add(trim_range(text, line, b" \t"), Kind::Secret, Scope::Global);
        }
    } else {
        add_leaves(collector, key, block.clone());
    }
    !block.is_empty()
}

/// Scans the `data` or `stringData` map of a Kubernetes manifest, if it is a Secret.
pub(super) fn scan_kubernetes_data(collector: &mut SpanCollector, line_end: usize) {
    let text = collector.text;
    let block = find_block(text, line_end);
    let is_secret = [line_end.saturating_sub(1000), block.end]
        .into_iter()
        .any(|start| contains_bytes(slice_from(text, start, 1000), b"kind: Secret"));
    if is_secret {
        for leaf in find_leaves(text, block) {
            collector.add(leaf.value, Kind::Secret, Scope::Global);
        }
    }
}

/// Scans netplan's `access-points` map, whose keys are network names.
pub(super) fn scan_access_points(collector: &mut SpanCollector, line_end: usize) {
    let text = collector.text;
    let mut key_indentation = None;
    for line in find_runs(text, find_block(text, line_end), |byte| *byte != b'\n') {
        let indentation = measure_indentation(&text[line.clone()]);
        if *key_indentation.get_or_insert(indentation) == indentation {
            let name = trim_range(text, line, b" \t\"':{}");
            collector.add(name, Kind::Wifi, Scope::Global);
        }
    }
}

fn measure_indentation(line: &[u8]) -> usize {
    count_leading(line, |byte| b" \t".contains(byte))
}

/// Returns the lines after `line_end` that YAML nests under the line that ends there.
fn find_block(text: &[u8], line_end: usize) -> Range<usize> {
    let parent = get_line_prefix(text, line_end);
    let parent_indentation = count_leading(parent, |byte| b" \t-".contains(byte));
    let limit = text.len().min(line_end + MAX_COLLECTION_BYTES);
    let lines = find_runs(text, line_end..limit, |byte| *byte != b'\n').take_while(|line| {
        let line = &text[line.clone()];
        let indentation = measure_indentation(line);
        indentation > parent_indentation
            || (indentation == parent_indentation && line[indentation..].starts_with(b"- "))
    });
    line_end..lines.last().map_or(line_end, |line| line.end)
}

fn add_leaves(collector: &mut SpanCollector, key: &Key, range: Range<usize>) {
    let text = collector.text;
    // In `secrets: {mqtt: X}` every field is a secret, and in `auth: {mode: X}` none is.
    let has_secret_fields = matches!(key.class, KeyClass::Password | KeyClass::Token);
    for Leaf {
        field,
        value,
        is_quoted,
    } in find_leaves(text, range)
    {
        let is_value = match field.map(|field| &text[field]) {
            None => is_quoted || key.class != KeyClass::AmbiguousSecret,
            Some(field) => {
                let name = normalize_name(field);
                let last_word = name.rsplit(' ').next().unwrap_or_default();
                VALUE_FIELDS.contains(last_word)
                    || (has_secret_fields
                        && !METADATA_WORDS.contains(last_word)
                        && classify_name(field, b"").is_none())
            }
        };
        let candidate = Candidate {
            value: &text[value.clone()],
            after: b"",
            separator: if is_quoted {
                Separator::Strict
            } else {
                Separator::Colon
            },
        };
        if is_value
            && !is_reference(candidate.value)
            && let Some(scope) = classify_value(key, &candidate)
        {
            collector.add(value, key.class.kind(), scope);
        }
    }
}

/// Returns the scalars in `range`, each with the field that it is the value of.
fn find_leaves(text: &[u8], range: Range<usize>) -> Vec<Leaf> {
    let text = &text[..range.end];
    let (mut leaves, mut field, mut offset) = (Vec::new(), None, range.start);
    while offset < range.end {
        let rest = &text[offset..];
        let (value, end, is_quoted) = match rest {
            [b',' | b'\n' | b'[' | b']' | b'{' | b'}' | b'(' | b')', ..] => {
                (field, offset) = (None, offset + 1);
                continue;
            }
            [b' ' | b'\t' | b':' | b'=', ..] | [b'-', b' ', ..] => {
                offset += 1;
                continue;
            }
            [b'#', ..] => {
                offset += get_first_line(rest).len();
                continue;
            }
            _ if let Some(content) = find_quoted_content(rest) => {
                let end = skip_bytes(text, offset + content.end, b"\\\"'`");
                (offset + content.start..offset + content.end, end, true)
            }
            _ => {
                let is_end = |index: &usize| {
                    matches!(
                        rest[*index..],
                        [b',' | b'\n' | b']' | b'}' | b')', ..]
                            | [b':']
                            | [b':', b' ' | b'\n', ..]
                            | [b'=', b'"' | b'\'', ..]
                            | [b' ', b'#', ..]
                    )
                };
                let end = offset + (1..rest.len()).find(is_end).unwrap_or(rest.len());
                (trim_range(text, offset..end, b" \t"), end, false)
            }
        };
        offset = skip_bytes(text, end, b" \t");
        match text.get(offset) {
            Some(b':' | b'=') => field = Some(value),
            _ => leaves.push(Leaf {
                field: field.take(),
                value,
                is_quoted,
            }),
        }
    }
    leaves
}
