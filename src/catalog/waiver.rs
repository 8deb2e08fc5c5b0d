//! A finding that a project accepts.

use std::time::SystemTime;

use anyhow::{Result, ensure};
use chrono::{DateTime, NaiveDate, Utc};
use glob::Pattern;
use serde::de::Error;
use serde::{Deserialize, Deserializer};

use super::Catalog;
use crate::text::suggest_name;
use crate::yaml::reject_null;

#[derive(Clone, Debug, Deserialize)]
#[serde(
    deny_unknown_fields,
    expecting = "a waiver with a `check` and a `reason`"
)]
pub struct Waiver {
    pub check: Glob,
    pub reason: String,
    #[serde(default, deserialize_with = "parse_present")]
    pub expires: Option<Expiry>,
    /// `None` covers every target.
    #[serde(default, deserialize_with = "parse_present")]
    targets: Option<Vec<Glob>>,
    /// `None` covers every subject.
    #[serde(default, deserialize_with = "parse_present")]
    subject: Option<Glob>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(try_from = "String")]
pub struct Glob(Pattern);

#[derive(Clone, Copy, Debug)]
pub struct Expiry {
    /// In UTC.
    pub last_day: NaiveDate,
    /// Computed when the file is read, so that evaluation needs no clock.
    pub has_passed: bool,
}

fn parse_present<'de, D: Deserializer<'de>, T: Deserialize<'de>>(
    deserializer: D,
) -> Result<Option<T>, D::Error> {
    reject_null(deserializer).map(Some)
}

impl Waiver {
    /// Validates the waiver against `catalog`: a mistyped check id would silently match nothing.
    pub fn validate(&self, catalog: &Catalog) -> Result<()> {
        ensure!(!self.reason.trim().is_empty(), "a waiver needs a reason");
        ensure!(
            self.targets
                .as_ref()
                .is_none_or(|targets| !targets.is_empty()),
            "`targets` is empty; list them, or remove the key to cover every target"
        );
        let ids = || catalog.checks.keys().map(String::as_str);
        ensure!(
            ids().any(|id| self.check.matches(id)),
            "no check matches `{}`{}",
            self.check,
            suggest_name(self.check.0.as_str(), ids())
        );
        Ok(())
    }

    pub fn covers(&self, target: &str, id: &str, subject: Option<&str>) -> bool {
        self.check.matches(id)
            && self
                .targets
                .as_ref()
                .is_none_or(|globs| globs.iter().any(|glob| glob.matches(target)))
            && self
                .subject
                .as_ref()
                .is_none_or(|glob| subject.is_some_and(|subject| glob.matches(subject)))
    }

    pub fn get_past_expiry(&self) -> Option<NaiveDate> {
        self.expires
            .filter(|expiry| expiry.has_passed)
            .map(|expiry| expiry.last_day)
    }
}

impl Glob {
    /// Text that contains brackets, as an IPv6 URL does, also matches itself.
    fn matches(&self, text: &str) -> bool {
        self.0.as_str() == text || self.0.matches(text)
    }
}

impl TryFrom<String> for Glob {
    type Error = anyhow::Error;

    fn try_from(text: String) -> Result<Self> {
        ensure!(!text.trim().is_empty(), "a pattern is empty");
        Ok(Self(Pattern::new(&text)?))
    }
}

impl std::fmt::Display for Glob {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.0.fmt(formatter)
    }
}

impl<'de> Deserialize<'de> for Expiry {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let text = String::deserialize(deserializer)?;
        // chrono would read 30-06-27 as a day of the year 30.
        let last_day = (text.find('-') == Some(4))
            .then(|| text.parse::<NaiveDate>().ok())
            .flatten();
        let last_day = last_day.ok_or_else(|| {
            D::Error::custom(format!(
                "`expires: {text}` is not a date of the form YYYY-MM-DD"
            ))
        })?;
        let today = DateTime::<Utc>::from(SystemTime::now()).date_naive();
        Ok(Self {
            last_day,
            has_passed: last_day < today,
        })
    }
}
