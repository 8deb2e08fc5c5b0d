//! Renders the built-in checks' commands for a board that is described by constant facts.

use std::fs;
use std::sync::LazyLock;

use itertools::Itertools;
use serde_json::{Map, Value, json};

use crate::lab::{get_repository_path, run_doctor};

const GENERATED_CHECK_ID: &str = "generated.steps";

#[derive(Debug)]
pub struct RenderedStep {
    pub check_id: String,
    pub command: String,
}

/// A command on the target, with the conditions under which it is printed.
struct StepTemplate {
    check_id: String,
    command: String,
    /// The check's `applies`, and the `when` of the outcome and the step.
    required: Vec<String>,
    /// The `when` of each earlier outcome.
    excluded: Vec<String>,
}

static RULE_FILES: LazyLock<Vec<Value>> = LazyLock::new(|| {
    let list_directory = |path| {
        fs::read_dir(path)
            .unwrap()
            .map(|entry| entry.unwrap().path())
    };
    list_directory(get_repository_path("checks"))
        .flat_map(list_directory)
        .filter(|path| {
            path.extension()
                .is_some_and(|extension| extension == "yaml")
        })
        .map(|path| serde_yaml::from_str(&fs::read_to_string(path).unwrap()).unwrap())
        .collect()
});

fn list_elements(list: &Value) -> &[Value] {
    list.as_array().map_or(&[], Vec::as_slice)
}

/// Returns the top-level `&&` operands of `conditions` that do not use a check's `item`.
fn list_conditions<'a>(conditions: impl IntoIterator<Item = &'a Value>) -> Vec<String> {
    conditions
        .into_iter()
        .filter_map(Value::as_str)
        .flat_map(
            |condition| match condition.contains("item") && !condition.contains("||") {
                true => condition.split("&&").collect(),
                false => vec![condition],
            },
        )
        .filter(|operand| {
            !operand.contains("item")
                && operand.matches('(').count() == operand.matches(')').count()
        })
        .map(str::to_owned)
        .collect()
}

fn list_step_templates() -> Vec<StepTemplate> {
    let mut templates = Vec::new();
    for check in &*RULE_FILES {
        let outcomes = list_elements(&check["outcomes"]);
        for (index, outcome) in outcomes.iter().enumerate() {
            let earlier = outcomes[..index]
                .iter()
                .filter_map(|earlier| earlier["when"].as_str());
            let excluded = earlier
                .filter(|when| !when.contains("item"))
                .map(str::to_owned);
            let excluded = excluded.collect_vec();
            for step in list_elements(&outcome["fix"]["steps"]) {
                let Some(command) = step["command"].as_str() else {
                    continue;
                };
                if step["on"] == "target"
                    && ["apt", "dpkg"].iter().any(|name| command.contains(name))
                {
                    templates.push(StepTemplate {
                        check_id: check["id"].as_str().unwrap().to_owned(),
                        command: remove_item_placeholders(command),
                        required: list_conditions([
                            &check["applies"],
                            &outcome["when"],
                            &step["when"],
                        ]),
                        excluded: excluded.clone(),
                    });
                }
            }
        }
    }
    templates
}

/// Removes each `{{ }}` that uses `item`, whose value comes from the user's files.
fn remove_item_placeholders(command: &str) -> String {
    command
        .split_inclusive("}}")
        .map(|segment| match segment.split_once("{{") {
            Some((literal, expression)) if expression.contains("item") => literal,
            _ => segment,
        })
        .collect()
}

/// Evaluates `steps` with `facts`, while every probe's fact is unknown, and returns those printed.
fn evaluate_steps(facts: &Map<String, Value>, steps: Vec<Value>) -> Vec<Value> {
    let mut definitions = Map::new();
    for (name, fact) in RULE_FILES
        .iter()
        .filter_map(|file| file["facts"].as_object())
        .flatten()
    {
        if ["file", "command", "script"]
            .iter()
            .any(|key| fact.get(key).is_some())
        {
            let mut disabled = json!({"command": ":", "only_if": "false"});
            for key in ["type", "match"] {
                if let Some(value) = fact.get(key) {
                    disabled[key] = value.clone();
                }
            }
            definitions.insert(name.clone(), disabled);
        }
    }
    definitions.extend(facts.clone());
    let check = json!({
        "id": GENERATED_CHECK_ID,
        "title": "Generated",
        "facts": definitions,
        "outcomes": [{"status": "warn", "summary": "Generated", "fix": {"summary": "Generated", "steps": steps}}],
    });
    let directory = tempfile::tempdir().unwrap();
    fs::write(directory.path().join("generated.yaml"), check.to_string()).unwrap();
    let path = directory.path().to_str().unwrap();
    let outcome = run_doctor(&[
        "run",
        "--checks",
        path,
        "--only",
        GENERATED_CHECK_ID,
        "--format",
        "json",
    ]);
    assert_ne!(outcome.code, 2, "{outcome}");
    list_elements(&outcome.get_finding(GENERATED_CHECK_ID)["fix"]["steps"]).to_vec()
}

pub fn evaluate_expressions(facts: &Value, expressions: &[&str]) -> Vec<String> {
    let steps = expressions
        .iter()
        .map(|expression| json!({"on": "target", "text": format!("{{{{ {expression} }}}}")}));
    evaluate_steps(facts.as_object().unwrap(), steps.collect())
        .iter()
        .map(|step| step["text"].as_str().unwrap_or_default().to_owned())
        .collect()
}

/// Returns each apt or dpkg command that some fault can make a check print on this board.
///
/// Conditions are evaluated with only the release known, so a step is excluded only by the release.
/// Commands are rendered with the `stock.` facts as well.
pub fn render_steps(facts: &Value) -> Vec<RenderedStep> {
    let templates = list_step_templates();
    let conditions = templates
        .iter()
        .flat_map(|template| template.required.iter().chain(&template.excluded))
        .map(String::as_str)
        .unique()
        .collect_vec();
    let values = evaluate_expressions(facts, &conditions);
    assert_eq!(values.len(), conditions.len());
    let any_has_value = |candidates: &[String], expected: &str| {
        std::iter::zip(&conditions, &values).any(|(condition, value)| {
            value == expected && candidates.iter().any(|candidate| candidate == condition)
        })
    };
    let steps = templates
        .iter()
        .filter(|template| !any_has_value(&template.required, "false") && !any_has_value(&template.excluded, "true"))
        .map(|template| json!({"on": "target", "text": template.check_id, "command": template.command}));
    let stock_facts = facts
        .as_object()
        .unwrap()
        .iter()
        .map(|(name, fact)| (name.trim_prefix("stock.").to_owned(), fact.clone()));
    evaluate_steps(&stock_facts.collect(), steps.collect())
        .iter()
        .map(|step| RenderedStep {
            check_id: step["text"].as_str().unwrap().to_owned(),
            command: step["command"].as_str().unwrap().to_owned(),
        })
        .collect()
}
