//! Redacts reports.

use std::collections::BTreeMap;

use anyhow::Result;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value as Json;

use super::identities::{list_destination_names, redact_destination};
use super::{Kind, Redactor, Scanner};
use crate::catalog::Status;
use crate::catalog::names::{check, fact};
use crate::report::Report;

/// Fields whose values are enum variants or check ids, which must still deserialize.
const ENUM_FIELDS: [&str; 8] = [
    "kind",
    "id",
    "status",
    "verdict",
    "task",
    "blocks",
    "blocked_by",
    "on",
];

/// A report without names, addresses or secrets. Only this type can be rendered as Markdown.
pub struct RedactedReport(Report);

impl RedactedReport {
    /// Redacts a report that has no capture: that of a file, or one that was read from JSON.
    pub fn from_report(report: &Report) -> Result<Self> {
        let has_destination = report
            .findings
            .iter()
            .any(|finding| finding.id == check::CONNECT);
        let user = report.facts.get(fact::USER).and_then(Json::as_str);
        let mut scanner = Scanner::new([]);
        let target_names = list_destination_names(&report.target).filter(|_| has_destination);
        for (kind, name) in user
            .map(|user| (Kind::User, user))
            .into_iter()
            .chain(target_names)
        {
            scanner.register_value(kind, name);
        }
        visit_strings(&mut serde_json::to_value(report)?, &mut |text| {
            scanner.scan(text.as_bytes())
        });

        let mut redactor = scanner.into_redactor();
        let user_alias = user.map(|user| (user, redactor.get_alias(Kind::User, user)));
        let mut redacted = map_text_fields(report, |text| {
            let text = redactor.redact_text(text);
            match &user_alias {
                Some((user, alias)) => replace_word(&text, user, alias),
                None => text,
            }
        })?;
        if has_destination {
            redacted.target = redact_destination(&report.target, &mut redactor);
        }
        Ok(Self(redacted))
    }

    /// Completes `replayed`, the report of a redacted capture, with the findings of `live` whose status
    /// differs. Also returns the live status of those checks, by id.
    pub(super) fn from_replay(
        mut replayed: Report,
        live: &Report,
        redactor: &mut Redactor,
    ) -> Result<(Self, BTreeMap<String, Status>)> {
        let replayed_statuses = group_statuses(&replayed);
        let changed_statuses: BTreeMap<_, _> = (group_statuses(live).into_iter())
            .filter(|(id, statuses)| replayed_statuses.get(id) != Some(statuses))
            .filter_map(|(id, statuses)| Some((id, *statuses.last()?)))
            .collect();

        replayed.verdict = live.verdict;
        replayed
            .findings
            .retain(|finding| !changed_statuses.contains_key(&finding.id));
        // Text from the catalog, such as the reason for a waiver, is not in the capture.
        for finding in &mut replayed.findings {
            *finding = map_text_fields(finding, |text| redactor.redact_registered(text))?;
        }
        for finding in live
            .findings
            .iter()
            .filter(|finding| changed_statuses.contains_key(&finding.id))
        {
            replayed
                .findings
                .push(map_text_fields(finding, |text| redactor.redact_text(text))?);
        }
        Ok((Self(replayed), changed_statuses))
    }

    pub fn fail_on_warnings(&mut self) {
        self.0.fail_on_warnings();
    }
}

impl std::ops::Deref for RedactedReport {
    type Target = Report;

    fn deref(&self) -> &Report {
        &self.0
    }
}

/// Returns the sorted statuses of each check's findings.
fn group_statuses(report: &Report) -> BTreeMap<String, Vec<Status>> {
    let mut statuses: BTreeMap<_, Vec<_>> = BTreeMap::new();
    for finding in &report.findings {
        statuses
            .entry(finding.id.clone())
            .or_default()
            .push(finding.status);
    }
    statuses.values_mut().for_each(|statuses| statuses.sort());
    statuses
}

/// Replaces `word` where it stands alone. A summary does not label the user, who may be named `nvidia`.
fn replace_word(text: &str, word: &str, replacement: &str) -> String {
    let replace_token = |token: &str| {
        let content = token.trim_end_matches([' ', ',', ':']);
        match content.trim_matches('`') == word {
            true => token.replacen(word, replacement, 1),
            false => token.to_owned(),
        }
    };
    text.split_inclusive(' ').map(replace_token).collect()
}

/// Applies `transform` to each string of a report or finding, except in [`ENUM_FIELDS`].
fn map_text_fields<T: Serialize + DeserializeOwned>(
    value: &T,
    mut transform: impl FnMut(&str) -> String,
) -> Result<T> {
    let mut json = serde_json::to_value(value)?;
    visit_json(&mut json, &ENUM_FIELDS, &mut |text| *text = transform(text));
    Ok(serde_json::from_value(json)?)
}

/// Visits every string, and every key that is a path or a library name.
pub(super) fn visit_strings(json: &mut Json, visit: &mut dyn FnMut(&mut String)) {
    visit_json(json, &[], visit);
}

fn visit_json(json: &mut Json, skipped_fields: &[&str], visit: &mut dyn FnMut(&mut String)) {
    match json {
        Json::String(text) => visit(text),
        Json::Array(items) => items
            .iter_mut()
            .for_each(|item| visit_json(item, skipped_fields, visit)),
        Json::Object(fields) => {
            for (mut key, mut value) in std::mem::take(fields) {
                if !skipped_fields.contains(&key.as_str()) {
                    visit_json(&mut value, skipped_fields, visit);
                }
                if key.contains('/') || key.contains(".so") {
                    visit(&mut key);
                }
                fields.insert(key, value);
            }
        }
        _ => {}
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn a_report_without_a_capture_is_redacted() {
        let summary = "nvidia is not in video on rover7, see /usr/lib/nvidia and 10.0.0.5";
        let report = json!({
            "target": "nvidia@rover7", "verdict": "not-ready", "facts": {"target.user": "nvidia"},
            "findings": [{"id": check::CONNECT, "status": "fail", "summary": summary}],
        });
        let report = RedactedReport::from_report(&serde_json::from_value(report).unwrap()).unwrap();
        assert_eq!(
            (report.target.as_str(), &report.facts["target.user"]),
            ("USER_1@HOST_1", &json!("USER_1"))
        );
        assert_eq!(
            report.findings[0].summary,
            "USER_1 is not in video on HOST_1, see /usr/lib/nvidia and IP_1"
        );
    }
}
