//! An anonymised dump contains no private value, and evaluates to the same results.

use super::super::{AlgorithmKind, Server, anonymize};
use super::{ConfigDirectory, generate};

/// Returns every result that a check uses, excluding the patterns that are rewritten.
fn list_results(dump: &str) -> Vec<String> {
    let server = Server::parse(dump).unwrap();
    let mut results = vec![format!("{:?}", server.find_config_error())];
    for user in ["root", &server.user] {
        let Ok(settings) = server.evaluate_for_user(user) else {
            continue;
        };
        let blockers = settings.find_blockers().ok().map(|blockers| {
            let lines = blockers.into_iter().map(|blocker| blocker.setting);
            lines
                .map(|line| (line.keyword, line.source, line.in_match))
                .collect::<Vec<_>>()
        });
        results.push(format!(
            "{blockers:?} {:?}",
            settings.get_setting("PermitRootLogin").ok()
        ));
        results.push(format!(
            "{:?} {:?}",
            settings
                .evaluate_sftp()
                .ok()
                .as_ref()
                .map(std::mem::discriminant),
            settings.find_empty_passwords().ok()
        ));
        results.push(format!(
            "{:?} {:?}",
            settings.has_root_key().ok(),
            settings.list_algorithms(AlgorithmKind::Mac).ok()
        ));
    }
    results
}

fn assert_equivalent(dump: &str) {
    let anonymised = anonymize(dump);
    assert_eq!(
        list_results(&anonymised),
        list_results(dump),
        "\n{dump}\n{anonymised}"
    );
    for token in generate::PRIVATE_VALUES {
        assert!(
            !anonymised.contains(token),
            "{token} is still in:\n{anonymised}"
        );
    }
    assert_eq!(
        list_results(&anonymize(&anonymised)),
        list_results(dump),
        "a bundle of a bundle differs"
    );
}

#[test]
fn generated_configurations_keep_their_results() {
    for seed in 0..120 {
        let banner = ["OpenSSH_8.2p1", "OpenSSH_8.9p1", "OpenSSH_10.0p2"][seed as usize % 3];
        assert_equivalent(&generate::generate_configuration(seed).create_dump(banner));
    }
}

#[test]
fn commands_and_unknown_criteria_are_anonymised() {
    for text in [
        "ForceCommand /opt/gate --token secret\nSetEnv TOKEN=secret",
        "UseDNS yes\nMatch Host *.corp.example\nPermitRootLogin no",
        "UseDNS yes\nAllowUsers root@*.corp.example daemon",
        "Subsystem sftp internal-sftp -d /srv/alice\nBanner /home/alice/secret",
    ] {
        assert_equivalent(
            &ConfigDirectory::from_files(&[("main", text)]).create_dump("OpenSSH_8.9p1"),
        );
    }
}
