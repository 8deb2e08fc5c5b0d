//! Redacts the private columns of CSV and similar tables, which only their header identifies.

use std::ops::Range;

use super::Kind;
use super::keys::{KeyClass, classify_name};
use super::spans::{Scope, SpanCollector, find_runs, get_first_line, slice_from, trim_range};
use super::values::{is_number, is_reference};

const MAX_ROW_BYTES: usize = 4 << 10;
const DELIMITERS: &[u8] = b",;\t|";

/// Keeps the current header from one window of a stream to the next.
#[derive(Default)]
pub(super) struct TableScanner {
    header: Option<Header>,
}

struct Header {
    delimiter: u8,
    /// The kind of each column that is private.
    columns: Vec<Option<Kind>>,
}

impl TableScanner {
    /// Scans the lines that overlap `active`.
    pub fn scan_lines(&mut self, collector: &mut SpanCollector, active: Range<usize>) {
        let text = collector.text;
        let first_start =
            memchr::memrchr(b'\n', &text[..active.start]).map_or(0, |index| index + 1);
        let line_breaks = memchr::memchr_iter(b'\n', &text[first_start..active.end]);
        let starts = line_breaks.map(|index| first_start + index + 1);
        for start in std::iter::once(first_start).chain(starts) {
            let line = get_first_line(slice_from(text, start, MAX_ROW_BYTES));
            // Blank lines and rules such as `+---+` do not end a table.
            if !line.iter().any(u8::is_ascii_alphanumeric) {
                continue;
            }
            match &self.header {
                Some(header) if header.matches_row(line) => {
                    header.scan_row(collector, start..start + line.len());
                }
                _ => self.header = Header::parse(line),
            }
        }
    }
}

impl Header {
    fn parse(line: &[u8]) -> Option<Self> {
        let is_header_byte = |byte: &u8| {
            byte.is_ascii_alphanumeric() || b"_-.\"%# ".contains(byte) || DELIMITERS.contains(byte)
        };
        if !line.iter().all(is_header_byte) {
            return None;
        }
        let delimiter = *line.iter().find(|byte| DELIMITERS.contains(byte))?;
        let classify_column = |name: &[u8]| {
            let name = name.trim_ascii();
            // A cell with several words or a number belongs to a sentence or a data row.
            let is_name = find_runs(name, 0..name.len(), |byte| *byte != b' ').count() <= 2
                && (name.is_empty() || !is_number(name));
            let class = classify_name(name, b"")
                .filter(|class| !matches!(class, KeyClass::BareKey | KeyClass::AmbiguousSecret));
            is_name.then(|| class.map(KeyClass::kind))
        };
        let columns: Option<Vec<_>> = (line.split(|byte| *byte == delimiter))
            .map(classify_column)
            .collect();
        // `"--password",` is an element of a list.
        let columns = columns
            .filter(|columns| columns.iter().any(Option::is_some) && !line.ends_with(b","))?;
        Some(Self { delimiter, columns })
    }

    fn matches_row(&self, line: &[u8]) -> bool {
        memchr::memchr_iter(self.delimiter, line).count() + 1 == self.columns.len()
    }

    fn scan_row(&self, collector: &mut SpanCollector, row: Range<usize>) {
        let (text, mut start) = (collector.text, row.start);
        for (cell, kind) in (text[row].split(|byte| *byte == self.delimiter)).zip(&self.columns) {
            let value = trim_range(text, start..start + cell.len(), b" \"");
            start += cell.len() + 1;
            let content = &text[value.clone()];
            if let Some(kind) = *kind
                && !is_reference(content)
                && (content.len() >= 4 || !is_number(content))
            {
                collector.add(value, kind, Scope::Local);
            }
        }
    }
}
