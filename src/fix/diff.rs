//! Formats a file edit for display. Configuration files contain credentials, so the diff has no
//! context lines, and the changed lines are redacted.

use similar::{Algorithm, DiffTag, capture_diff_slices};

use super::file::FileEdit;
use crate::redact::redact_secrets;

pub fn format_diff(edit: &FileEdit) -> String {
    // Splitting without terminators hides a last line that only gains its newline.
    let [(old_name, old), (new_name, new)] = [&edit.before, &edit.after].map(|text| match text {
        Some(text) => (edit.path.as_str(), text.lines().collect()),
        None => ("/dev/null", Vec::new()),
    });
    let mut hunks = String::new();
    for operation in capture_diff_slices(Algorithm::Myers, &old, &new) {
        let (tag, old_range, new_range) = operation.as_tag_tuple();
        if tag == DiffTag::Equal {
            continue;
        }
        hunks += &format!("@@ line {} @@\n", old_range.start + 1);
        match (&old[old_range], &new[new_range]) {
            // One line of JSON can contain the whole configuration.
            ([old], [new]) if edit.path.ends_with(".json") => {
                let [old, new] = elide_common_text(old, new);
                // A pure insertion removes nothing, and a pure removal adds nothing.
                for (sign, line) in [('-', old), ('+', new)] {
                    if line.contains(|character| character != '.') {
                        hunks += &format!("{sign}{line}\n");
                    }
                }
            }
            (removed, added) => {
                hunks.extend(removed.iter().map(|line| format!("-{line}\n")));
                hunks.extend(added.iter().map(|line| format!("+{line}\n")));
            }
        }
    }
    format!("--- {old_name}\n+++ {new_name}\n{}", redact_secrets(&hunks))
}

/// Splits both lines after each JSON delimiter, and replaces the runs that they share with `...`.
fn elide_common_text(old: &str, new: &str) -> [String; 2] {
    let [old, new] =
        [old, new].map(|line| line.split_inclusive(['{', '}', ',']).collect::<Vec<_>>());
    let mut elided = [String::new(), String::new()];
    for operation in capture_diff_slices(Algorithm::Myers, &old, &new) {
        let (tag, old_range, new_range) = operation.as_tag_tuple();
        for (line, segments) in elided.iter_mut().zip([&old[old_range], &new[new_range]]) {
            match tag {
                DiffTag::Equal => line.push_str("..."),
                _ => line.push_str(&segments.concat()),
            }
        }
    }
    elided
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_insertion_into_one_line_of_json_has_no_removed_line() {
        let edit = FileEdit {
            path: "/daemon.json".to_owned(),
            mode: "644".to_owned(),
            before: Some(r#"{"z":1}"#.to_owned()),
            after: Some(r#"{"a":2,"z":1}"#.to_owned()),
            new_directories: Vec::new(),
        };
        let diff = format_diff(&edit);
        assert!(diff.ends_with("@@\n+...\"a\":2,...\n"), "{diff}");
    }
}
