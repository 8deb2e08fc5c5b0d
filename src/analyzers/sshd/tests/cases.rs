//! Results that `sshd -T` does not print: source lines, Allow and Deny lists, and unknown values.

use std::fs;
use std::os::unix::fs::PermissionsExt;

use super::super::{Server, Sftp};
use super::{ConfigDirectory, generate, is_installed};

const JAMMY: &str = "OpenSSH_8.9p1";

/// Returns the blocking directives as `Keyword file:line`, or the unknown reason.
fn describe_root_blockers(directory: &ConfigDirectory) -> String {
    let server = Server::parse(&directory.create_dump(JAMMY)).unwrap();
    let text = match server
        .evaluate_for_user("root")
        .and_then(|settings| settings.find_blockers())
    {
        Ok(blockers) => {
            let lines = blockers.iter().map(|blocker| &blocker.setting);
            lines
                .map(|line| format!("{} {}", line.keyword, line.source))
                .collect::<Vec<_>>()
                .join(", ")
        }
        Err(reason) => format!("unknown: {reason}"),
    };
    text.replace(directory.join_path("").to_str().unwrap(), "")
}

#[test]
fn reports_the_line_that_blocks_root() {
    for (text, expected) in [
        ("", ""),
        (
            "# note\n\nPermitRootLogin no\nPermitRootLogin yes",
            "PermitRootLogin main:3",
        ),
        (
            "Include @DIR/*.conf\nPermitRootLogin yes",
            "PermitRootLogin lock.conf:2",
        ),
        ("PermitRootLogin yes\nInclude @DIR/*.conf", ""),
        (
            "PermitRootLogin yes\nMatch Address 10.0.0.0/8\n PermitRootLogin no",
            "PermitRootLogin main:3",
        ),
        ("AllowUsers alice\nAllowUsers bob", "AllowUsers main:1"),
        ("AllowUsers alice\nAllowUsers root@10.1.2.0/24", ""),
        ("AllowUsers root@10.9.*", "AllowUsers main:1"),
        ("AllowUsers root\nDenyUsers r??t", "DenyUsers main:2"),
        ("AllowUsers root\nAllowGroups sudo", "AllowGroups main:2"),
        (
            "DenyGroups ro*\nPubkeyAuthentication no",
            "PubkeyAuthentication main:2, DenyGroups main:1",
        ),
        (
            "AuthenticationMethods publickey,password",
            "AuthenticationMethods main:1",
        ),
        ("AuthenticationMethods publickey,password publickey", ""),
        (
            "Match Group root\nForceCommand internal-sftp",
            "ForceCommand main:2",
        ),
    ] {
        let directory =
            ConfigDirectory::from_files(&[("main", text), ("lock.conf", "\nPermitRootLogin no\n")]);
        assert_eq!(describe_root_blockers(&directory), expected, "{text}");
    }
}

#[test]
fn unreadable_files_are_unknown() {
    for (hidden, reason) in [("d/a.conf", "d/a.conf"), ("d", "d/"), ("main", "main")] {
        let directory = ConfigDirectory::from_files(&[
            ("main", "PermitRootLogin yes\nInclude @DIR/d/*.conf"),
            ("d/a.conf", ""),
        ]);
        fs::set_permissions(
            directory.join_path(hidden),
            fs::Permissions::from_mode(0o000),
        )
        .unwrap();
        assert_eq!(
            describe_root_blockers(&directory),
            format!("unknown: {reason} cannot be read; try --sudo")
        );
        fs::set_permissions(
            directory.join_path(hidden),
            fs::Permissions::from_mode(0o755),
        )
        .unwrap();
    }
}

#[test]
fn match_host_with_use_dns_is_unknown() {
    let directory = ConfigDirectory::from_files(&[(
        "main",
        "UseDNS yes\nMatch Host *.lab\nPermitRootLogin no",
    )]);
    assert!(describe_root_blockers(&directory).starts_with("unknown: main:2: with UseDNS"));
}

#[test]
fn reports_the_line_that_sshd_rejects() {
    for (text, message) in [
        (
            "\u{feff}# saved by Notepad\n",
            "main:1: the file starts with a byte order mark",
        ),
        (
            "\nPermitRootLogn yes",
            "main:2: permitrootlogn is not a keyword",
        ),
        (
            "Match User a\nSubsystem sftp internal-sftp",
            "main:2: subsystem is not allowed in a Match block",
        ),
    ] {
        let description = describe_root_blockers(&ConfigDirectory::from_files(&[("main", text)]));
        assert!(description.contains(message), "{description}");
    }
}

#[test]
fn recursive_include_terminates() {
    let directory = ConfigDirectory::from_files(&[("main", "Include @DIR/main\n")]);
    assert!(describe_root_blockers(&directory).starts_with("unknown"));
}

#[test]
fn sftp_needs_its_line_and_its_program() {
    let sftp = |text| {
        let server =
            Server::parse(&ConfigDirectory::from_files(&[("main", text)]).create_dump(JAMMY))
                .unwrap();
        server
            .evaluate_for_user("root")
            .unwrap()
            .evaluate_sftp()
            .unwrap()
    };
    assert_eq!(sftp("#Subsystem sftp internal-sftp"), Sftp::NotConfigured);
    assert!(matches!(
        sftp("Subsystem\tsftp\t@DIR/gone -l INFO"),
        Sftp::ProgramMissing(_)
    ));
    assert!(matches!(sftp("Subsystem sftp /bin/sh"), Sftp::Available(_)));
}

#[test]
fn a_forced_command_is_not_a_key_for_root() {
    let has_key = |keys| {
        let directory =
            ConfigDirectory::from_files(&[("main", "AuthorizedKeysFile @DIR/%u"), ("root", keys)]);
        let server = Server::parse(&directory.create_dump(JAMMY)).unwrap();
        server.evaluate_for_user("root").unwrap().has_root_key()
    };
    assert_eq!(has_key("ssh-ed25519 AAAA laptop"), Ok(true));
    assert_eq!(
        has_key("# ssh-rsa AAAA\ncommand=\"echo no\" ssh-rsa AAAA\n"),
        Ok(false)
    );
}

#[test]
fn command_line_options_override_the_file() {
    let dump = ConfigDirectory::from_files(&[("main", "PermitRootLogin yes")]).create_dump(JAMMY);
    let server = Server::parse(&format!("{dump}command sshd -D -o PermitRootLogin=no\n")).unwrap();
    let blockers = server
        .evaluate_for_user("root")
        .unwrap()
        .find_blockers()
        .unwrap();
    assert_eq!(
        blockers[0].setting.source.to_string(),
        "sshd's command line"
    );
    assert_eq!(blockers[0].override_line, None);
}

#[test]
fn probe_output_is_identical_in_every_shell() {
    let shells: [&[&str]; 3] = [&["/bin/bash"], &["/bin/busybox", "sh"], &["/bin/mksh"]];
    for shell in shells.into_iter().filter(|shell| is_installed(shell[0])) {
        for directory in (0..8).map(generate::generate_configuration) {
            // Shells differ in the trailing whitespace that `read` keeps.
            let [expected, plain] = [shell, &["sh"]].map(|shell| directory.run_probe(shell));
            let is_match = expected
                .lines()
                .map(str::trim_end)
                .eq(plain.lines().map(str::trim_end));
            assert!(is_match, "{shell:?}\n{expected}\n{plain}");
        }
    }
}
