//! One test for each fault in the YAML files of this directory. docs/testing.md defines the format.
//!
//! A test injects the fault, compares the report with a healthy control's, and replays the board's
//! bundle, since redaction must not change a status.

#[expect(
    dead_code,
    unused_imports,
    reason = "the integration tests use the rest"
)]
#[path = "../lab/mod.rs"]
mod lab;
mod scenario;

use std::collections::{BTreeMap, HashMap};
use std::fs;
use std::process::ExitCode;
use std::sync::{Arc, OnceLock};

use itertools::Itertools;
use libtest_mimic::{Arguments, Failed, Trial};
use serde::Deserialize;
use serde_json::Value;

use lab::get_repository_path;
use scenario::Scenario;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Fault {
    name: String,
    board: String,
    #[serde(default)]
    setup: String,
    #[serde(default)]
    host: String,
    args: Option<String>,
    expect: BTreeMap<String, String>,
    #[serde(default, rename = "says")]
    expected_text: BTreeMap<String, String>,
    #[serde(default, rename = "also")]
    allowed_checks: Vec<String>,
    #[serde(default, rename = "twin")]
    control: Control,
}

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields, default)]
struct Control {
    board: Option<String>,
    setup: String,
    host: String,
    args: Option<String>,
}

impl Fault {
    fn to_scenario(&self) -> Scenario {
        Scenario {
            board: self.board.clone(),
            setup: self.setup.clone(),
            host: self.host.clone(),
            args: self.args.as_deref().unwrap_or("run").to_owned(),
        }
    }

    fn to_control_scenario(&self) -> Scenario {
        let faulty = self.to_scenario();
        Scenario {
            board: self.control.board.clone().unwrap_or(faulty.board),
            setup: self.control.setup.clone(),
            host: self.control.host.clone(),
            args: self.control.args.clone().unwrap_or(faulty.args),
        }
    }

    fn run_test(&self, control_findings: &OnceLock<Vec<Value>>) -> Result<(), Failed> {
        assert!(!self.expect.is_empty(), "the fault has no `expect`");
        let scenario = self.to_scenario();
        let board = scenario.start_board();
        let live = scenario.diagnose(&board);
        let control = control_findings.get_or_init(|| {
            let scenario = self.to_control_scenario();
            scenario.diagnose(&scenario.start_board()).get_findings()
        });
        let mut errors = self.compare_findings(&live.get_findings(), control);
        errors.extend(live.diff_statuses(&scenario.replay_bundle(&board)));
        match errors.is_empty() {
            true => Ok(()),
            false => Err(errors.join("\n").into()),
        }
    }

    fn compare_findings(&self, faulty: &[Value], control: &[Value]) -> Vec<String> {
        let mut errors = Vec::new();
        for (id, status) in &self.expect {
            if !has_status(faulty, id, status) {
                errors.push(format!(
                    "expected {id} to be {status}: {}",
                    summarize_check(faulty, id)
                ));
            } else if !matches!(status.as_str(), "pass" | "skip") && has_status(control, id, status)
            {
                errors.push(format!(
                    "{id} is also {status} on the control: {}",
                    summarize_check(control, id)
                ));
            }
        }
        for (id, text) in &self.expected_text {
            let quoted = Value::from(text.as_str()).to_string();
            let actual = filter_findings(faulty, id).join("");
            if !actual.contains(&quoted[1..quoted.len() - 1]) {
                errors.push(format!("expected {id} to contain {quoted}: {actual}"));
            }
        }
        for finding in faulty {
            let [id, status] = ["id", "status"].map(|key| finding[key].as_str().unwrap());
            let is_allowed = self
                .expect
                .keys()
                .chain(&self.allowed_checks)
                .any(|allowed| allowed == id);
            if matches!(status, "fail" | "warn") && !is_allowed && !has_status(control, id, status)
            {
                errors.push(format!(
                    "{id} is a second cause: {}",
                    summarize_check(faulty, id)
                ));
            }
        }
        errors
    }
}

fn filter_findings<'a>(findings: &'a [Value], id: &'a str) -> impl Iterator<Item = &'a Value> {
    findings.iter().filter(move |finding| finding["id"] == id)
}

fn has_status(findings: &[Value], id: &str, status: &str) -> bool {
    filter_findings(findings, id).any(|finding| finding["status"] == status)
}

fn summarize_check(findings: &[Value], id: &str) -> String {
    filter_findings(findings, id)
        .map(|finding| format!("{} {}", finding["status"], finding["summary"]))
        .join(", ")
}

fn main() -> ExitCode {
    // Many faults have the same control, which runs once.
    let mut controls: HashMap<Scenario, Arc<OnceLock<_>>> = HashMap::new();
    let mut trials = Vec::new();
    let entries = fs::read_dir(get_repository_path("tests/faults")).unwrap();
    for path in entries.map(|entry| entry.unwrap().path()).sorted() {
        let Some(area) = path
            .file_name()
            .unwrap()
            .to_str()
            .unwrap()
            .strip_suffix(".yaml")
        else {
            continue;
        };
        let faults: Vec<Fault> = serde_yaml::from_str(&fs::read_to_string(&path).unwrap())
            .unwrap_or_else(|error| panic!("{area}.yaml: {error}"));
        for fault in faults {
            let control = controls
                .entry(fault.to_control_scenario())
                .or_default()
                .clone();
            let name = format!("{area}::{}", fault.name);
            trials.push(Trial::test(name, move || fault.run_test(&control)));
        }
    }
    libtest_mimic::run(&Arguments::from_args(), trials).exit_code()
}
