//! Groups findings by their text, ignoring the names and numbers of each board.

use std::cmp::Reverse;
use std::collections::HashSet;

use super::{group_by, group_by_frequency};
use crate::catalog::names::fact;
use crate::report::{Finding, Report};

/// The facts whose values identify one board.
pub const NAME_FACTS: [&str; 2] = [fact::USER, fact::ADDRESS];
const MAX_ALTERNATIVES: usize = 3;

/// The findings of several boards that share one cause.
pub struct Cause<'a> {
    /// In the order of the reports, and never empty.
    pub members: Vec<(&'a Report, &'a Finding)>,
}

/// Returns the causes sorted by urgency, then by the number of boards.
pub fn group_by_cause(reports: &[Report]) -> Vec<Cause<'_>> {
    let names: HashSet<&str> = reports
        .iter()
        .flat_map(list_names)
        .flat_map(split_tokens)
        .filter(|token| is_word(token))
        .collect();
    let notable = reports.iter().flat_map(|report| {
        let findings = report
            .findings
            .iter()
            .filter(|finding| finding.is_notable());
        findings.map(move |finding| (report, finding))
    });
    let groups = group_by(notable, |(_, finding)| {
        let fix_summary = finding
            .fix
            .as_ref()
            .map(|fix| mask_names_and_numbers(&fix.summary, &names));
        (
            &finding.id,
            finding.get_priority(),
            &finding.subject,
            mask_names_and_numbers(&finding.summary, &names),
            fix_summary,
        )
    });
    let mut causes: Vec<Cause> = groups
        .into_iter()
        .map(|members| Cause { members })
        .collect();
    causes.sort_by_key(|cause| {
        Reverse((
            cause.get_first_finding().get_priority(),
            cause.members.len(),
        ))
    });
    causes
}

impl<'a> Cause<'a> {
    pub fn get_first_finding(&self) -> &'a Finding {
        self.members[0].1
    }

    pub fn list_boards(&self) -> Vec<&'a str> {
        let mut members = self.members.clone();
        members.dedup_by(|one, other| std::ptr::eq(one.0, other.0));
        members
            .iter()
            .map(|(report, _)| report.target.as_str())
            .collect()
    }

    /// Merges the members' texts, with `<one|other>` where they differ. `get_text` must return part
    /// of the grouping key, so that the texts have the same tokens.
    pub fn merge_texts(&self, get_text: impl Fn(&'a Finding) -> &'a str) -> String {
        let mut columns: Vec<Vec<&str>> = Vec::new();
        let texts = group_by_frequency(
            self.members.iter().map(|(_, finding)| get_text(finding)),
            |text| *text,
        );
        for text in texts.iter().map(|group| group[0]) {
            for (index, token) in split_tokens(text).enumerate() {
                if index == columns.len() {
                    columns.push(Vec::new());
                }
                if columns[index].len() <= MAX_ALTERNATIVES && !columns[index].contains(&token) {
                    columns[index].push(token);
                }
            }
        }
        let format_column = |mut column: Vec<&str>| {
            if let Some(overflow) = column.get_mut(MAX_ALTERNATIVES) {
                *overflow = "...";
            }
            match column[..] {
                [only] => only.to_owned(),
                _ => format!("<{}>", column.join("|")),
            }
        };
        columns.into_iter().map(format_column).collect()
    }
}

fn list_names(report: &Report) -> impl Iterator<Item = &str> {
    let recorded = NAME_FACTS
        .iter()
        .filter_map(|name| report.facts.get(*name)?.as_str());
    recorded.chain([report.target.as_str()])
}

/// Returns `text` with a `#` for each name and each number.
fn mask_names_and_numbers(text: &str, names: &HashSet<&str>) -> String {
    let mut masked = String::new();
    for token in split_tokens(text) {
        if names.contains(token) {
            masked.push('#');
            continue;
        }
        let mut in_number = false;
        for character in token.chars() {
            let was_in_number = in_number;
            in_number = character.is_ascii_digit() || in_number && matches!(character, '.' | '-');
            match (was_in_number, in_number) {
                (_, false) => masked.push(character),
                (false, true) => masked.push('#'),
                (true, true) => {}
            }
        }
    }
    masked
}

/// Splits `text` into alternating words and separators, dropping nothing.
fn split_tokens(text: &str) -> impl Iterator<Item = &str> {
    let mut rest = text;
    std::iter::from_fn(move || {
        let in_word = is_word_character(rest.chars().next()?);
        let end = rest.find(|character| is_word_character(character) != in_word);
        let token;
        (token, rest) = rest.split_at(end.unwrap_or(rest.len()));
        Some(token)
    })
}

fn is_word(token: &str) -> bool {
    token.starts_with(is_word_character)
}

fn is_word_character(character: char) -> bool {
    character.is_alphanumeric() || matches!(character, '.' | '-' | '_')
}
