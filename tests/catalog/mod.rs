//! Verifies the built-in checks, and tests `--checks` and the `checks` subcommands.

mod encodings;
mod errors;

use std::fs;

use jetson_doctor::catalog::{Catalog, Status};

use crate::lab::{Outcome, get_repository_path, run_doctor};

const VALID_CHECK: &str = "\
id: robot.greeting
title: The robot prints hello
facts:
  robot.text: {command: echo hello, type: string}
outcomes:
  - when: target.robot.text != 'hello'
    status: fail
    summary: It printed {{ target.robot.text }}
";

fn run_with_files(files: &[(&str, impl AsRef<[u8]>)], arguments: &[&str]) -> Outcome {
    let directory = tempfile::tempdir().unwrap();
    for (name, contents) in files {
        fs::write(directory.path().join(name), contents).unwrap();
    }
    run_doctor(&[arguments, &["--checks", directory.path().to_str().unwrap()]].concat())
}

#[test]
fn built_in_files_pass_the_validation_of_user_files() {
    let directory = get_repository_path("checks");
    run_doctor(&["checks", "lint", directory.to_str().unwrap()]).assert_success();
}

#[test]
fn every_built_in_fact_has_a_description() {
    let facts = run_doctor(&["checks", "facts", "--format", "json"]).parse_json();
    let facts = facts.as_array().unwrap();
    assert_eq!(facts.len(), Catalog::load(&[]).unwrap().facts.len());
    let undescribed: Vec<_> = (facts.iter())
        .filter(|fact| fact["description"].as_str().is_none_or(str::is_empty))
        .filter_map(|fact| fact["name"].as_str())
        .collect();
    assert!(undescribed.is_empty(), "{undescribed:?}");
}

#[test]
fn facts_are_listed_with_inferred_types_and_descriptions() {
    let text = VALID_CHECK
        .replace("facts:", "facts:\n  robot.words: {expr: \"this.robot.text.split(' ')\", description: The greeting's words}")
        .replace("target.robot.text != 'hello'", "size(target.robot.words) > 1");
    let files = [("robot.yaml", &text)];
    let table = run_with_files(&files, &["checks", "facts"]).assert_success();
    assert!(
        table.contains("\nrobot.words: [string]\n    The greeting's words\n"),
        "{table}"
    );
    assert!(table.contains("\ncuda.driver: version\n"), "{table}");
    let filtered = run_with_files(
        &files,
        &["checks", "facts", "--only", "robot.*", "--format", "json"],
    );
    assert_eq!(
        filtered.parse_json(),
        serde_json::json!([
            {"name": "robot.text", "full_names": ["target.robot.text", "host.robot.text"], "type": "string", "description": null},
            {"name": "robot.words", "full_names": ["target.robot.words", "host.robot.words"], "type": "[string]", "description": "The greeting's words"},
        ])
    );
}

#[test]
fn every_case_passes() {
    let outcome = run_doctor(&["checks", "test"]);
    assert_eq!(outcome.code, 0, "{outcome}");
}

#[test]
fn every_check_has_rationale_references_fixes_and_cases() {
    let mut violations = Vec::new();
    for (id, rules) in Catalog::load(&[]).unwrap().checks {
        let check = &rules.file;
        let expects = |statuses: &[Status]| {
            check
                .cases
                .iter()
                .any(|case| statuses.contains(&case.expect))
        };
        let can_warn_or_fail = check
            .outcomes
            .iter()
            .any(|outcome| outcome.status > Status::Pass);
        let requirements = [
            (
                rules.path == format!("{}.yaml", id.replacen('.', "/", 1)),
                "a path that follows its id",
            ),
            (!check.why.is_empty(), "a why"),
            (!check.references.is_empty(), "a reference"),
            (
                !can_warn_or_fail || expects(&[Status::Fail, Status::Warn]),
                "a case that expects a warning or failure",
            ),
            (
                expects(&[Status::Pass, Status::Skip]),
                "a case that expects a pass or skip",
            ),
            (
                check.outcomes.iter().all(|outcome| {
                    outcome.fix.is_some() || !matches!(outcome.status, Status::Fail | Status::Warn)
                }),
                "a fix for each fault",
            ),
        ];
        violations.extend(
            requirements
                .iter()
                .filter(|(met, _)| !met)
                .map(|(_, requirement)| format!("{id} lacks {requirement}")),
        );
    }
    assert!(violations.is_empty(), "{violations:#?}");
}

#[test]
fn user_check_replaces_the_built_in_one() {
    let replacement = VALID_CHECK
        .replace("robot.greeting", "gpu.self-test")
        .replace("echo hello", "echo bye");
    let outcome = run_with_files(
        &[("mine.yaml", &replacement)],
        &["run", "--only", "gpu.self-test"],
    );
    assert!(
        outcome.code == 1 && outcome.stdout.contains("It printed bye"),
        "{outcome}"
    );
}

#[test]
fn unknown_status_makes_the_verdict_incomplete_only_if_it_could_hide_a_failure() {
    let unknown_fact = VALID_CHECK.replace("echo hello", "cannot sensor offline");
    // A report without any evaluated check is always incomplete.
    let passing = VALID_CHECK
        .replace("greeting", "other")
        .replace("robot.text", "robot.other");
    for (status, code) in [("fail", 3), ("warn", 0)] {
        let text = unknown_fact.replace("status: fail", &format!("status: {status}"));
        let outcome = run_with_files(
            &[("robot.yaml", &text), ("passing.yaml", &passing)],
            &["run", "--only", "robot.*"],
        );
        assert!(
            outcome.code == code && outcome.stdout.contains("sensor offline"),
            "{outcome}"
        );
    }
}

#[test]
fn mistyped_id_is_a_usage_error() {
    let outcome = run_doctor(&["run", "--only", "gpu.selftest"]);
    assert!(
        outcome.code == 2 && outcome.stderr.contains("gpu.self-test"),
        "{outcome}"
    );
}

#[test]
fn schema_describes_rule_files() {
    let schema = run_doctor(&["checks", "schema"]).parse_json();
    assert_eq!(schema["additionalProperties"], false);
    assert!(schema["properties"]["outcomes"].is_object());
}
