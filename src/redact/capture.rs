//! A capture without secrets and identities.

use std::collections::BTreeMap;

use anyhow::Result;

use super::identities::{IDENTITY_FACTS, Identity, list_names, parse_identities};
use super::metadata::{redact_argument, redact_metadata, scan_metadata};
use super::selection::select_output;
use super::{Kind, RedactedReport, Redactor, Scanner};
use crate::analyzers::sshd;
use crate::capture::{Capture, Probe};
use crate::catalog::names::fact;
use crate::catalog::{Catalog, Status};
use crate::evaluate::{Facts, evaluate};
use crate::expr::Value;
use crate::plan::Plan;

/// The board's and the host's address on every Jetson's USB network. They identify nobody.
const USB_ADDRESSES: &[&str] = &["192.168.55.1", "192.168.55.100"];

pub struct RedactedCapture {
    pub capture: Capture,
    pub redactor: Redactor,
}

impl RedactedCapture {
    /// `scan_attachments` registers further values, which are then replaced in the capture too.
    pub fn new(
        catalog: &Catalog,
        plan: &Plan,
        live: &Capture,
        scan_attachments: impl FnOnce(&mut Scanner) -> std::io::Result<()>,
    ) -> Result<Self> {
        let mut scanner = Scanner::new(list_vocabulary(catalog));
        scan_capture(plan, live, &mut scanner)?;
        scan_attachments(&mut scanner)?;

        let mut redactor = scanner.into_redactor();
        let probes = live.probes.iter().map(|(name, probe)| {
            let redacted = Probe {
                output: redact_output(live, name, probe, &mut redactor).into(),
                command: match is_built_in_command(catalog, name, probe) {
                    true => probe.command.clone(),
                    false => redactor.redact_text(&probe.command).into(),
                },
                ..*probe
            };
            (redactor.redact_registered(name), redacted)
        });
        let capture = Capture {
            probes: probes.collect(),
            target: redact_argument(live, &live.target, &mut redactor),
            metadata: redact_metadata(live, &mut redactor)?,
            ..Capture::default()
        };
        Ok(Self { capture, redactor })
    }

    /// Evaluates the redacted capture, so that even a user named `nvidia` is an alias in summaries.
    ///
    /// Where redaction changes a check's status, the report has the live finding, and the returned
    /// map has the check's id and live status.
    pub fn evaluate(
        &mut self,
        plan: &Plan,
        live: &Capture,
    ) -> Result<(RedactedReport, BTreeMap<String, Status>)> {
        let (live_report, replayed_report) = (evaluate(plan, live), evaluate(plan, &self.capture));
        RedactedReport::from_replay(replayed_report, &live_report, &mut self.redactor)
    }
}

/// Scans the complete output, because text that a bundle omits can identify a value that it contains.
fn scan_capture(plan: &Plan, capture: &Capture, scanner: &mut Scanner) -> Result<()> {
    let settings = capture.metadata.ssh_settings.as_ref();
    if settings.and_then(|settings| settings.host_name.as_deref()) == Some(USB_ADDRESSES[0]) {
        scanner.exempt_values(USB_ADDRESSES);
    }
    for (kind, name) in list_names(capture) {
        scanner.register_value(kind, &name);
    }
    let facts = Facts::new(plan, capture);
    for value in plan
        .facts
        .iter()
        .filter_map(|fact| facts.get(&fact.full_name)?.ok())
    {
        register_versions(&value, scanner);
    }
    for (name, probe) in &capture.probes {
        scanner.scan(&probe.output);
        if is_sshd_dump(name) {
            // Without their record prefix, the lines match the patterns for sshd_config.
            let dump = String::from_utf8_lossy(&probe.output);
            let lines = dump
                .lines()
                .filter_map(|record| record.strip_prefix("line ")?.split_once(' '));
            lines.for_each(|(_number, line)| scanner.scan(line.as_bytes()));
        }
    }
    scan_metadata(&capture.metadata, scanner)
}

fn is_sshd_dump(name: &str) -> bool {
    name.ends_with(fact::SSHD_DUMP.trim_prefix("target"))
}

/// Returns the code of every fact and condition. Replacing one of its words could change a status.
fn list_vocabulary(catalog: &Catalog) -> impl Iterator<Item = &str> {
    let fact_code = (catalog.facts.keys())
        .filter_map(|name| catalog.get_fact(name))
        .flat_map(|(_, rule)| {
            [
                &rule.file,
                &rule.command,
                &rule.from,
                &rule.expr,
                &rule.pattern,
            ]
        });
    let conditions = catalog.checks.values().flat_map(|rules| {
        let outcomes = rules.file.outcomes.iter();
        outcomes
            .map(|outcome| &outcome.when)
            .chain([&rules.file.applies])
    });
    fact_code
        .chain(conditions)
        .flatten()
        .flat_map(|text| text.lines())
        .filter(|line| !line.trim_start().starts_with('#'))
}

fn register_versions(value: &Value, scanner: &mut Scanner) {
    match value {
        Value::Version(version) => scanner.register_version(&version.to_string()),
        Value::List(items) => items
            .iter()
            .for_each(|item| register_versions(item, scanner)),
        Value::Record(fields) => fields
            .values()
            .for_each(|field| register_versions(field, scanner)),
        _ => {}
    }
}

fn redact_output(capture: &Capture, name: &str, probe: &Probe, redactor: &mut Redactor) -> Vec<u8> {
    if IDENTITY_FACTS.contains(&name) {
        let format_line = |Identity { label, kind, value }| {
            format!("{label}={}\n", redactor.get_alias(kind, &value))
        };
        let lines: String = parse_identities(probe)
            .into_iter()
            .map(format_line)
            .collect();
        lines.into_bytes()
    } else if is_sshd_dump(name) {
        // sshd's wildcards and masks would stop matching if they were replaced as text.
        let dump = String::from_utf8_lossy(&probe.output);
        let user = redactor.get_alias(
            Kind::User,
            &sshd::Server::parse(&dump).unwrap_or_default().user,
        );
        redactor.redact(
            sshd::anonymize(&dump)
                .replace(sshd::USER_ALIAS, &user)
                .as_bytes(),
        )
    } else {
        redactor.redact(&select_output(capture, name, probe))
    }
}

fn is_built_in_command(catalog: &Catalog, full_name: &str, probe: &Probe) -> bool {
    let rule = full_name
        .split_once('.')
        .and_then(|(_, name)| catalog.get_fact(name));
    !catalog.has_user_rules
        && rule.is_some_and(|(_, rule)| rule.command.as_deref() == Some(&*probe.command))
}

#[cfg(test)]
mod tests {
    use serde_json::{Value as Json, json};

    use super::*;
    use crate::plan::Selection;

    fn redact_recorded(target: &str, ssh: Json, command: &[&str]) -> Json {
        let catalog = Catalog::load(&[]).unwrap();
        let plan = Plan::with_facts(&catalog, Selection::default(), &[]).unwrap();
        let recorded = json!({"ssh": ssh, "ssh_command": command});
        let live = Capture {
            target: target.to_owned(),
            metadata: serde_json::from_value(recorded).unwrap(),
            ..Capture::default()
        };
        json!(
            RedactedCapture::new(&catalog, &plan, &live, |_| Ok(()))
                .unwrap()
                .capture
                .metadata
        )
    }

    #[test]
    fn destinations_are_redacted_even_if_they_are_common_words() {
        let (target, jumps) = ("ssh://nvidia@orin:2222", "admin@jetson,[2001:db8::1]:22");
        let ssh = json!({"user": "nvidia", "hostname": "orin", "proxyjump": jumps});
        let recorded = redact_recorded(target, ssh, &["ssh", "-J", jumps, "-l", "nvidia", target]);
        assert_eq!(
            recorded["ssh_command"],
            json!([
                "ssh",
                "-J",
                "USER_2@HOST_2,[IP_1]:22",
                "-l",
                "USER_1",
                "ssh://USER_1@HOST_1:2222"
            ])
        );
        assert_eq!(recorded["ssh"]["hostname"], "HOST_1");
    }

    #[test]
    fn an_inventory_destination_is_redacted() {
        let recorded = redact_recorded("kiwibot", json!({}), &["ssh", "wombat7"]);
        assert_eq!(recorded["ssh_command"], json!(["ssh", "HOST_2"]));
    }

    #[test]
    fn ssh_options_with_free_text_are_omitted() {
        let command = [
            "ssh",
            "-i",
            "/srv/acme/key",
            "-p",
            "22",
            "-o",
            "SetEnv=PIN=4711",
            "orin",
        ];
        let recorded = redact_recorded("orin", json!({}), &command);
        assert_eq!(
            recorded["ssh_command"],
            json!(["ssh", "-p", "22", "HOST_1"])
        );
    }

    #[test]
    fn the_usb_address_is_kept_only_for_a_usb_connection() {
        let redact_host_address = |hostname: &str| {
            redact_recorded("orin", json!({"hostname": hostname}), &["192.168.55.100"])["ssh_command"][0].clone()
        };
        assert_eq!(
            [
                redact_host_address("192.168.55.1"),
                redact_host_address("10.0.0.5")
            ],
            ["192.168.55.100", "IP_2"]
        );
    }
}
