//! What a finished command printed, with accessors for its report.

use std::fmt;
use std::process::{Command, Output};

use itertools::Itertools;
use serde_json::Value;

pub struct Outcome {
    /// The exit status, or -1 after a signal.
    pub code: i32,
    pub stdout: String,
    pub stderr: String,
}

impl Outcome {
    pub fn from_command(command: &mut Command) -> Self {
        command.output().unwrap().into()
    }

    /// The trimmed stdout of a command that must have succeeded.
    #[track_caller]
    pub fn assert_success(self) -> String {
        assert_eq!(self.code, 0, "{self}");
        self.stdout.trim().to_owned()
    }

    /// This and the methods below need `--format json`.
    #[track_caller]
    pub fn parse_json(&self) -> Value {
        serde_json::from_str(&self.stdout).unwrap_or_else(|error| panic!("{error} in {self}"))
    }

    /// The findings of the first report.
    #[track_caller]
    pub fn get_findings(&self) -> Vec<Value> {
        serde_json::from_value(self.parse_json()["reports"][0]["findings"].take()).unwrap()
    }

    /// The first finding of a check.
    #[track_caller]
    pub fn get_finding(&self, id: &str) -> Value {
        let found = self
            .get_findings()
            .into_iter()
            .find(|found| found["id"] == id);
        found.unwrap_or_else(|| panic!("no finding {id} in {self}"))
    }

    #[track_caller]
    pub fn get_status(&self, id: &str) -> String {
        self.get_finding(id)["status"].as_str().unwrap().to_owned()
    }

    /// Asserts a finding's status, and that it contains `text` anywhere.
    #[track_caller]
    pub fn assert_finding(&self, id: &str, status: &str, text: &str) {
        let finding = self.get_finding(id);
        let is_expected = finding["status"] == status && finding.to_string().contains(text);
        assert!(is_expected, "expected {status} with {text:?}: {finding:#}");
    }

    #[track_caller]
    pub fn list_ids_with_status(&self, status: &str) -> Vec<String> {
        (self.get_findings().iter())
            .filter(|finding| finding["status"] == status)
            .map(|finding| finding["id"].as_str().unwrap().to_owned())
            .collect()
    }

    /// Describes each difference in exit code or status between this report and its replay.
    #[track_caller]
    pub fn diff_statuses(&self, replayed: &Self) -> Vec<String> {
        let [live, replayed] = [self, replayed].map(|outcome| {
            (outcome.get_findings().iter())
                .map(|finding| format!("{} {}", finding["id"], finding["status"]))
                .chain([format!("exit {}", outcome.code)])
                .counts()
        });
        (live.keys().chain(replayed.keys()).unique())
            .map(|key| (key, live.get(key), replayed.get(key)))
            .filter(|(_, live, replayed)| live != replayed)
            .map(|(key, live, replayed)| format!("{key}: {live:?} live, {replayed:?} replayed"))
            .collect()
    }
}

impl From<Output> for Outcome {
    fn from(output: Output) -> Self {
        Self {
            code: output.status.code().unwrap_or(-1),
            stdout: String::from_utf8_lossy(&output.stdout).into_owned(),
            stderr: String::from_utf8_lossy(&output.stderr).into_owned(),
        }
    }
}

/// For a failed assertion. A JSON report is reduced to its findings that need attention.
impl fmt::Display for Outcome {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        writeln!(out, "exit {}\n{}", self.code, self.stderr)?;
        let report: Value = serde_json::from_str(&self.stdout).unwrap_or_default();
        let Some(findings) = report["reports"][0]["findings"].as_array() else {
            return out.write_str(&self.stdout);
        };
        for finding in findings {
            let [status, id, summary] = ["status", "id", "summary"].map(|key| &finding[key]);
            if status != "pass" && status != "skip" {
                writeln!(out, "{status} {id} {summary}")?;
            }
        }
        Ok(())
    }
}
