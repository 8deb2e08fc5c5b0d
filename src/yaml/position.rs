//! Resolves a field path to its line and column. This parses the text again, so it is for errors only.

use std::fmt;

use saphyr_parser::{Event, Marker, Parser, ScalarStyle};

/// The path of a field, such as `outcomes[0].when`. Building one allocates nothing.
#[derive(Clone, Copy)]
pub enum FieldPath<'a> {
    Root,
    Key(&'a FieldPath<'a>, &'a str),
    Index(&'a FieldPath<'a>, usize),
}

impl<'a> FieldPath<'a> {
    /// Returns the path of a top-level field.
    pub fn new(key: &'a str) -> Self {
        Self::Key(&FieldPath::Root, key)
    }

    pub fn with_key(&'a self, key: &'a str) -> Self {
        Self::Key(self, key)
    }

    pub fn with_index(&'a self, index: usize) -> Self {
        Self::Index(self, index)
    }
}

impl fmt::Display for FieldPath<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Root => Ok(()),
            Self::Key(Self::Root, key) => formatter.write_str(key),
            Self::Key(parent, key) => write!(formatter, "{parent}.{key}"),
            Self::Index(parent, index) => write!(formatter, "{parent}[{index}]"),
        }
    }
}

/// Both numbers start at 1, and `column` counts characters.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub struct Position {
    pub line: usize,
    pub column: usize,
}

impl From<Marker> for Position {
    fn from(marker: Marker) -> Self {
        Self {
            line: marker.line(),
            column: marker.col() + 1,
        }
    }
}

/// A mapping or sequence whose end has not been parsed yet.
struct OpenCollection {
    path: String,
    is_mapping: bool,
    /// In a mapping, keys and values both count.
    child_count: usize,
    last_key: Option<(String, Position)>,
}

/// Returns the position of the key at `field_path`, or with `value_offset`, of that byte of its value.
///
/// For a field that is missing or behind an alias, returns the position of its nearest ancestor.
/// Of duplicate keys, the last one is used.
pub fn find_position(
    text: &str,
    field_path: &str,
    value_offset: Option<usize>,
) -> Option<Position> {
    let mut open: Vec<OpenCollection> = Vec::new();
    let mut nearest = None;
    let mut nearest_path_length = 0;
    for (event, span) in Parser::new_from_str(text).map_while(Result::ok) {
        match event {
            Event::MappingEnd | Event::SequenceEnd => {
                open.pop();
                continue;
            }
            Event::Scalar(..)
            | Event::Alias(_)
            | Event::MappingStart(..)
            | Event::SequenceStart(..) => {}
            _ => continue,
        }
        let start = Position::from(span.start);
        let (mut path, mut position) = (String::new(), start);
        if let Some(parent) = open.last_mut() {
            let index = parent.child_count;
            parent.child_count += 1;
            if parent.is_mapping
                && index % 2 == 0
                && let Event::Scalar(key, ..) = &event
            {
                parent.last_key = Some((key.to_string(), start));
                continue;
            }
            (path, position) = match parent.last_key.take() {
                Some((key, key_start)) if parent.path.is_empty() => (key, key_start),
                Some((key, key_start)) => (format!("{}.{key}", parent.path), key_start),
                None => (format!("{}[{index}]", parent.path), start),
            };
        }
        let is_ancestor_or_self = (field_path.strip_prefix(&path))
            .is_some_and(|rest| path.is_empty() || rest.is_empty() || rest.starts_with(['.', '[']));
        if is_ancestor_or_self && path.len() >= nearest_path_length {
            if path == field_path
                && let (Some(offset), Event::Scalar(value, style, ..)) = (value_offset, &event)
            {
                position = find_in_scalar(text, start, *style, value, offset).unwrap_or(start);
            }
            (nearest, nearest_path_length) = (Some(position), path.len());
        }
        if let Event::MappingStart(..) | Event::SequenceStart(..) = event {
            open.push(OpenCollection {
                path,
                is_mapping: matches!(event, Event::MappingStart(..)),
                child_count: 0,
                last_key: None,
            });
        }
    }
    nearest
}

/// Maps a byte `offset` in a scalar's `value` to `text`, in which the scalar begins at `start`.
///
/// Folding changes only whitespace, and quoting only adds characters. So the other characters of
/// `value` occur in `text` in the same order.
fn find_in_scalar(
    text: &str,
    start: Position,
    style: ScalarStyle,
    value: &str,
    offset: usize,
) -> Option<Position> {
    let is_quoted = matches!(style, ScalarStyle::SingleQuoted | ScalarStyle::DoubleQuoted);
    // A block scalar's header line may end with a comment.
    let start = match style {
        ScalarStyle::Literal | ScalarStyle::Folded => Position {
            line: start.line + 1,
            column: 1,
        },
        _ => start,
    };
    let mut source_characters = (text.lines().zip(1..))
        .flat_map(|(text, line)| {
            (text.chars().zip(1..))
                .map(move |(character, column)| (character, Position { line, column }))
        })
        .skip_while(|(_, position)| *position < start)
        .skip(usize::from(is_quoted));
    let mut position = None;
    for (index, expected) in value
        .char_indices()
        .filter(|(_, character)| !character.is_whitespace())
    {
        position = Some(
            source_characters
                .find(|(character, _)| *character == expected)?
                .1,
        );
        if index >= offset {
            break;
        }
    }
    position
}

#[cfg(test)]
mod tests {
    use super::*;

    const DOCUMENT: &str = "\
# é
a.b:
  - {plain: x + y, quoted: 'é ''x'' y'}
  - folded: >- # x y
      x +
      y
    anchored: &list [1, 2]
alias: *list
";

    #[test]
    fn field_paths_resolve_to_line_and_column() {
        for (field_path, value_offset, line, column) in [
            ("a.b", None, 2, 1),
            ("a.b[0].plain", None, 3, 6),
            ("a.b[0].plain", Some(4), 3, 17),
            ("a.b[0].quoted", Some(7), 3, 37),
            ("a.b[1].folded", Some(0), 5, 7),
            ("a.b[1].folded", Some(4), 6, 7),
            ("a.b[1].anchored[1]", None, 7, 25),
            ("a.b[1].missing", Some(0), 4, 5),
            ("alias[1]", None, 8, 1),
        ] {
            for text in [DOCUMENT.to_owned(), DOCUMENT.replace('\n', "\r\n")] {
                assert_eq!(
                    find_position(&text, field_path, value_offset),
                    Some(Position { line, column }),
                    "{field_path} at {value_offset:?}"
                );
            }
        }
    }
}
