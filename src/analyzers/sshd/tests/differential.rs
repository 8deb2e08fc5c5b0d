//! Compares the evaluator with `sshd -T -C`. `TEST_SSHD` names another sshd to compare with, and
//! `TEST_SSHD_CONFIGS` how many configurations to generate.

use std::collections::{BTreeMap, BTreeSet};
use std::env;
use std::process::Output;

use super::super::{AlgorithmKind, Server, UserSettings};
use super::{CLIENT, ConfigDirectory, SERVER, USER, generate, is_installed};

const SINGLE_VALUE_KEYWORDS: [&str; 6] = [
    "PermitRootLogin",
    "PubkeyAuthentication",
    "PasswordAuthentication",
    "PermitEmptyPasswords",
    "AuthenticationMethods",
    "AuthorizedKeysFile",
];
const LIST_KEYWORDS: [&str; 4] = ["AllowUsers", "DenyUsers", "AllowGroups", "DenyGroups"];

/// Each keyword that `sshd -T` printed, with the arguments of all its lines.
type EffectiveConfig = BTreeMap<String, Vec<String>>;

struct Sshd {
    program: String,
    keys: ConfigDirectory,
}

impl Sshd {
    fn new(program: String) -> Self {
        let keys = ConfigDirectory::new();
        let mut keygen = keys.build_command("ssh-keygen");
        keygen
            .args(["-q", "-t", "ed25519", "-N", "", "-f"])
            .arg(keys.join_path("key"));
        assert!(keygen.status().unwrap().success());
        Self { program, keys }
    }

    fn read_banner(&self) -> String {
        let output = self
            .keys
            .build_command(&self.program)
            .arg("-V")
            .output()
            .unwrap();
        let text = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
        text[text.find("OpenSSH_").unwrap()..]
            .split([' ', ','])
            .next()
            .unwrap()
            .to_owned()
    }

    fn read_settings(
        &self,
        directory: &ConfigDirectory,
        user: &str,
    ) -> Result<EffectiveConfig, Output> {
        let connection = format!("user={user},host={CLIENT},addr={CLIENT},laddr={SERVER},lport=22");
        let mut command = self.keys.build_command(&self.program);
        command
            .args(["-T", "-C", &connection, "-h"])
            .arg(self.keys.join_path("key"));
        let output = command
            .arg("-f")
            .arg(directory.join_path("main"))
            .output()
            .unwrap();
        if !output.status.success() {
            return Err(output);
        }
        let mut effective = EffectiveConfig::new();
        for line in String::from_utf8(output.stdout).unwrap().lines() {
            let mut tokens = line.split(' ').map(String::from);
            effective
                .entry(tokens.next().unwrap().to_lowercase())
                .or_default()
                .extend(tokens);
        }
        Ok(effective)
    }
}

fn assert_same_settings(
    server: &Server,
    settings: &UserSettings<'_>,
    effective: &EffectiveConfig,
    context: &str,
) {
    let tokens = |keyword: &str| {
        effective
            .get(&keyword.to_lowercase())
            .cloned()
            .unwrap_or_default()
    };
    let plain = |value: String| {
        value
            .to_lowercase()
            .replace("without-password", "prohibit-password")
    };
    // Only a release before 8.4 has unknown results for these files.
    let decided = |decision: Result<String, _>| {
        assert!(
            decision.is_ok() || server.get_syntax_release().is_before(8, 4),
            "{decision:?} {context}"
        );
        decision.ok()
    };
    for keyword in SINGLE_VALUE_KEYWORDS {
        if let Some(actual) = decided(
            settings
                .get_setting(keyword)
                .map(|setting| setting.format_value()),
        ) {
            assert_eq!(
                plain(actual),
                plain(tokens(keyword).join(" ")),
                "{keyword} {context}"
            );
        }
    }
    for keyword in LIST_KEYWORDS {
        let values = settings.list_settings(keyword).map(|lines| {
            lines
                .iter()
                .map(|line| line.format_value())
                .collect::<Vec<_>>()
                .join(" ")
        });
        if let Some(actual) = decided(values) {
            assert_eq!(actual, tokens(keyword).join(" "), "{keyword} {context}");
        }
    }
    use AlgorithmKind::{Cipher, HostKey, KeyExchange, Mac};
    for kind in [KeyExchange, Cipher, Mac, HostKey] {
        let list = tokens(kind.to_keyword()).concat();
        let is_known = |name: &&str| {
            kind.list_names(server.get_syntax_release())
                .any(|(known, _)| known == *name)
        };
        let expected: BTreeSet<_> = list.split(',').filter(is_known).collect();
        let actual = BTreeSet::from_iter(settings.list_algorithms(kind).unwrap().0);
        assert_eq!(actual, expected, "{kind:?} {context}");
    }
}

#[test]
fn agrees_with_the_real_sshd() {
    let program = env::var("TEST_SSHD").unwrap_or("/usr/sbin/sshd".into());
    if !is_installed(&program) {
        return;
    }
    let count = env::var("TEST_SSHD_CONFIGS").map_or(150, |count| count.parse().unwrap());
    let sshd = Sshd::new(program);
    let banner = sshd.read_banner();
    let (mut rejected_count, mut match_count, mut include_count) = (0, 0, 0);
    for seed in 0..count {
        let directory = generate::generate_configuration(seed);
        let dump = directory.create_dump(&banner);
        let server = Server::parse(&dump).unwrap();
        for user in ["root", USER] {
            let context = format!("for {user}, seed {seed}:\n{dump}");
            match (
                server.evaluate_for_user(user),
                sshd.read_settings(&directory, user),
            ) {
                (Ok(settings), Ok(effective)) => {
                    assert_same_settings(&server, &settings, &effective, &context);
                    if let Ok(setting) = settings.get_setting("PermitRootLogin") {
                        match_count += u64::from(setting.in_match);
                        include_count += u64::from(setting.source.to_string().contains(".conf"));
                    }
                }
                (Err(_), Err(_)) => rejected_count += 1,
                // OpenSSH 9.6 crashes on some Subsystem lines in a Match block.
                (Ok(_), Err(output)) if output.status.code().is_none() => {}
                (Ok(_), Err(output)) => panic!("only sshd rejects the file: {output:?} {context}"),
                (Err(reason), Ok(_)) => {
                    panic!("only the evaluator rejects the file: {reason} {context}")
                }
            }
        }
    }
    eprintln!(
        "{banner}: {rejected_count} rejected, {match_count} by Match, {include_count} by a drop-in"
    );
    let has_include = !banner.starts_with("OpenSSH_7");
    let is_balanced =
        rejected_count < count && match_count > count / 20 && include_count > count / 50;
    assert!(
        rejected_count > 0 && (is_balanced || !has_include),
        "the generated configurations cover too few cases"
    );
}
