//! Compares two captures, ignoring values that vary over time or between identical machines.

mod facts;

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use anyhow::Result;
use serde::Serialize;

use crate::capture::Capture;
use crate::catalog::Status;
use crate::catalog::names::fact;
use crate::config::{Project, TargetSources};
use crate::evaluate::{Facts, evaluate};
use crate::plan::Plan;
use crate::report::{Finding, Report, Verdict};
use crate::ssh::{SshOptions, Target};
pub use facts::FactChange;

/// The facts that a comparison needs in its plan.
pub const FACTS: [&str; 5] = [
    fact::DIFF_TABLE,
    fact::ALL_PACKAGES,
    fact::DIFF_MEMORY_GB,
    fact::DIFF_KERNEL_OPTIONS,
    fact::DIFF_DOCKER_DATA_ROOT,
];

pub enum Operand {
    Bundle(String),
    Live(Target),
}

impl Operand {
    /// Anything that resembles a path is a bundle, so that a mistyped file name is not resolved as a host.
    pub fn parse(name: String, ssh: &SshOptions) -> Result<Self> {
        let lowercase = name.to_ascii_lowercase();
        let is_path =
            name.contains('/') || lowercase.ends_with(".gz") || lowercase.ends_with(".tgz");
        if !name.starts_with("ssh://") && (is_path || Path::new(&name).is_file()) {
            return Ok(Self::Bundle(name));
        }
        let destination = Some(name).filter(|name| name != ".");
        Ok(Self::Live(TargetSources::resolve_single_target(
            destination.as_ref(),
            &Project::default(),
            ssh,
        )?))
    }
}

/// Each pair contains the first capture's side, then the second's.
#[derive(Serialize)]
pub struct Comparison {
    pub targets: [ComparedTarget; 2],
    pub findings: Vec<FindingChange>,
    pub facts: Vec<FactChange>,
}

#[derive(Serialize)]
pub struct ComparedTarget {
    pub name: String,
    pub headline: String,
    pub verdict: Verdict,
    #[serde(rename = "reached")]
    pub is_connected: bool,
}

#[derive(Serialize)]
pub struct FindingChange {
    pub id: String,
    pub statuses: [Status; 2],
    pub summaries: [String; 2],
}

impl Comparison {
    /// `verbose` also includes measurements, consequences, and checks that only one side passes or skips.
    pub fn new(plan: &Plan, names: [&str; 2], captures: [&Capture; 2], verbose: bool) -> Self {
        let reports = captures.map(|capture| evaluate(plan, capture));
        let targets = [0, 1].map(|side| ComparedTarget {
            name: names[side].to_owned(),
            headline: reports[side].headline.clone(),
            verdict: reports[side].verdict,
            is_connected: captures[side].is_connected(),
        });
        if !targets.iter().all(|machine| machine.is_connected) {
            return Self {
                targets,
                findings: Vec::new(),
                facts: Vec::new(),
            };
        }
        let facts = facts::diff_facts(&captures.map(|capture| Facts::new(plan, capture)), verbose);
        Self {
            targets,
            findings: diff_findings(&reports, verbose),
            facts,
        }
    }

    /// Returns the verdict whose exit status `diff` uses: 0 for no difference, 1 for some.
    pub fn get_verdict(&self) -> Verdict {
        match self.is_empty() {
            _ if !self.targets.iter().all(|machine| machine.is_connected) => Verdict::Incomplete,
            true => Verdict::Ready,
            false => Verdict::NotReady,
        }
    }

    pub fn is_empty(&self) -> bool {
        self.findings.is_empty() && self.facts.is_empty()
    }
}

fn diff_findings(reports: &[Report; 2], verbose: bool) -> Vec<FindingChange> {
    let worst = reports.each_ref().map(index_worst_findings);
    let ids: BTreeSet<&str> = worst
        .iter()
        .flat_map(|findings| findings.keys().copied())
        .collect();
    let change = |id: &str| {
        let pair = worst.each_ref().map(|findings| findings.get(id));
        let statuses = pair.map(|finding| finding.map_or(Status::Skip, |finding| finding.status));
        let is_consequence = pair
            .iter()
            .flatten()
            .any(|finding| finding.blocked_by.is_some());
        let is_significant = statuses.iter().any(|status| *status > Status::Pass)
            && (!is_consequence || statuses.contains(&Status::Fail));
        let summaries = pair.map(|finding| {
            finding
                .map(|finding| finding.summary.clone())
                .unwrap_or_default()
        });
        (statuses[0] != statuses[1] && (is_significant || verbose)).then(|| FindingChange {
            id: id.to_owned(),
            statuses,
            summaries,
        })
    };
    let mut changes: Vec<_> = ids.into_iter().filter_map(change).collect();
    changes.sort_by_key(|change| {
        [Status::Fail, Status::Warn].map(|status| !change.statuses.contains(&status))
    });
    changes
}

fn index_worst_findings(report: &Report) -> BTreeMap<&str, &Finding> {
    let mut findings: Vec<&Finding> = report.findings.iter().collect();
    findings.sort_by_key(|finding| finding.status);
    findings
        .into_iter()
        .map(|finding| (finding.id.as_str(), finding))
        .collect()
}
