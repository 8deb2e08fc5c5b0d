use std::fs;
use std::io::Read;

use super::{create_bundle, extract_bundle};
use crate::lab::{Board, Host};

const LOG: &str = "\
jetson@rover-kestrel:~$ HF_TOKEN=tok-in-a-log ./train --password Hunter-22
retrying with Hunter-22 as oduarte on 10.77.3.14, cuDNN 9.3.0.75
-----BEGIN OPENSSH PRIVATE KEY-----
bm90LWEtcmVhbC1rZXk
-----END OPENSSH PRIVATE KEY-----
";

const PRIVATE_VALUES: &[&str] = &[
    "kestrel",
    "zanzibar",
    "5f3c1a9e8b7d4c2f",
    "1421022098765",
    "duarte",
    "omar",
    "2eea7ca9",
    "10.77.",
    "48:b0:2d",
    "4c530001230506",
    "2001:db8",
    "172.20.9.41",
    "ptanaka",
    "buildbot7",
    "pr0xy-pa55",
    "spl-77aa",
    "marguerite",
    "contractor9",
    "nightshift",
    "8675309",
    "open-sesame",
    "never-collected",
    "tok-in-a-log",
    "hunter-22",
    "bm90lwetcmvhbc1rzxk",
    "hostuser5",
    "$5$simulated",
    "/home/jetson",
    "(jetson)",
    "jetson@",
    "video jetson",
    "jetson is",
];

fn start_private_board() -> Board {
    let board = Board::start_with("orin-jp6.2", include_str!("private-board.sh"));
    fs::write(board.host.home().join("oduarte-on-10.77.3.14.log"), LOG).unwrap();
    board
}

#[track_caller]
fn assert_no_secret(location: &str, text: &str) {
    let text = text.to_lowercase();
    let leaks: Vec<&str> = text
        .lines()
        .filter(|line| PRIVATE_VALUES.iter().any(|secret| line.contains(secret)))
        .collect();
    assert!(leaks.is_empty(), "{location}: {leaks:#?}");
}

#[test]
fn a_bundle_contains_the_evidence_and_no_private_value() {
    let board = start_private_board();
    let mut command = board.build_command(&[
        "bundle",
        "jetson@board",
        "--sudo",
        "--output",
        "b.tar.gz",
        "--attach",
        "oduarte-on-10.77.3.14.log",
    ]);
    let summary =
        crate::lab::Outcome::from_command(command.env("LD_LIBRARY_PATH", "/home/hostuser5/lib"))
            .assert_success();
    let path = board.host.home().join("b.tar.gz");
    let files = extract_bundle(&path);
    files
        .iter()
        .for_each(|(name, text)| assert_no_secret(name, text));
    let mut archive_bytes = Vec::new();
    flate2::read::GzDecoder::new(fs::File::open(&path).unwrap())
        .read_to_end(&mut archive_bytes)
        .unwrap();
    assert_no_secret(
        "the names and headers",
        &String::from_utf8_lossy(&archive_bytes),
    );

    for kind in [
        "passwords",
        "user names",
        "host names",
        "IP addresses",
        "MAC addresses",
        "serial numbers",
        "machine ids",
    ] {
        assert!(summary.contains(kind), "{summary}");
    }
    let (name, log) = files
        .iter()
        .find(|(name, _)| name.starts_with("attachments/"))
        .unwrap();
    let (user, address) = name
        .strip_prefix("attachments/")
        .unwrap()
        .strip_suffix(".log")
        .unwrap()
        .split_once("-on-")
        .unwrap();
    assert!(
        log.starts_with("USER_1@HOST_1:~$")
            && log.contains(&format!("as {user} on {address}, cuDNN 9.3.0.75")),
        "{log}"
    );
    let evidence = [
        (
            "target/bundle.apt_history.txt",
            format!("Requested-By: {user} (1001)"),
        ),
        (
            "target/bundle.apt_history.txt",
            "(9.3.0.75-1), libnvinfer10:arm64 (10.3.0.30-1+cuda12.5)".into(),
        ),
        (
            "target/bundle.kernel_command_line.txt",
            format!("ip={address}::"),
        ),
        (
            "target/bundle.kernel_log.txt",
            "Hostname set to <HOST_1>".into(),
        ),
        (
            "target/container.daemon_file.txt",
            r#""default-runtime": "nvidia""#.into(),
        ),
        (
            "target/bundle.boot_control.txt",
            "jetson-orin-nano-devkit".into(),
        ),
        (
            "host/bundle.both.environment.txt",
            "LD_LIBRARY_PATH=/home/USER_".into(),
        ),
        (
            "target/bundle.kernel_log.txt",
            "SerialNumber: 3610000.usb".into(),
        ),
        ("README.md", "usermod -aG video USER_1".into()),
    ];
    for (name, text) in evidence {
        assert!(
            files[name].contains(&text),
            "{name} lacks {text}: {}",
            files[name]
        );
    }
}

#[test]
fn the_page_and_the_preview_are_redacted_and_match_the_bundle() {
    let board = start_private_board();
    let page = board.run_doctor(&["run", "--format", "markdown"]);
    assert_eq!(page.code, 1, "{page}");
    assert_no_secret("the page", &page.stdout);

    let preview = board
        .run_doctor(&[
            "bundle",
            "--preview",
            "--attach",
            "oduarte-on-10.77.3.14.log",
        ])
        .assert_success();
    assert_no_secret("the preview", &preview);
    assert!(
        preview.starts_with("==> README.md <==") && preview.contains("cuDNN 9.3.0.75"),
        "{preview}"
    );
    assert!(!fs::read_dir(board.host.home()).unwrap().any(|entry| {
        entry
            .unwrap()
            .file_name()
            .to_string_lossy()
            .contains("jetson-doctor")
    }));

    let stdout = board
        .run_doctor(&["bundle", "--output", "b.tar.gz", "--format", "markdown"])
        .stdout;
    assert_eq!(
        stdout,
        extract_bundle(board.host.home().join("b.tar.gz"))["README.md"]
    );
    assert_eq!(
        stdout,
        board
            .host
            .run_doctor(&["run", "--from", "b.tar.gz", "--format", "markdown"])
            .stdout
    );
    assert!(
        stdout.contains("| L4T | `36.4.3` |") && page.stdout.contains("| L4T | `36.4.3` |"),
        "{stdout}"
    );
}

#[test]
fn a_user_and_a_host_named_nvidia_are_redacted_without_losing_evidence() {
    let rename = "sed -i 's/^jetson:/nvidia:/; s/\\([:,]\\)jetson$/\\1nvidia/' /etc/{passwd,group,shadow}; hostname nvidia; put /etc/hostname nvidia";
    let board = Board::start_with("orin-jp6.2", rename);
    let files = extract_bundle(create_bundle(&board, "b.tar.gz", &["nvidia@board"]));
    assert!(files["target/login.id.txt"].starts_with("uid=1000(USER_1) gid=1000(USER_1)"));
    assert!(files["target/os.uname.txt"].starts_with("Linux HOST_1 "));
    assert_eq!(
        files["target/l4t.release_file.txt"].trim(),
        board.run_as_root("cat /etc/nv_tegra_release")
    );
    assert!(files["target/packages.text.txt"].contains(" nvidia-l4t-core "));
    assert!(files.values().all(|text| !text.contains("nvidia@")));
    let live = board.run_doctor(&["run", "nvidia@board", "--format", "json"]);
    assert_eq!(
        live.diff_statuses(
            &board
                .host
                .run_doctor(&["run", "--from", "b.tar.gz", "--format", "json"])
        ),
        [""; 0]
    );
}

#[test]
fn the_ssh_banner_is_omitted_from_a_connection_error() {
    let setup = r#"put /etc/banner 'Property of Zanzibar Robotics'; put /etc/ssh/sshd_config.d/banner.conf 'Banner /etc/banner'
        rm "$LOGIN_HOME/.ssh/authorized_keys""#;
    let board = Board::start_with("orin-jp6.2", setup);
    let preview = board.run_doctor(&["bundle", "--preview"]).stdout;
    assert!(preview.contains("Permission denied"), "{preview}");
    assert_no_secret("the preview", &preview);
}

/// The unit tests assert the exact output for each case. This one covers the path through `--attach`.
#[test]
fn an_attachment_loses_secrets_in_any_syntax_and_keeps_its_evidence() {
    let private_lines = [
        "\"--password\",\n  \"swordfish\",",
        " * /ntrip_client/password: marmalade",
        "mqtt_pw: periwinkle",
        "nmcli con modify lab wifi-sec.psk butterscotch",
        "rtsps://10.0.0.5:7441/kqzvbnwxyt",
        "Config: added 'ssid' value 'Mezzanine'",
        "latitude: 48.137154",
        "connecting to fleet.wombat.tech",
        "Setting local MAC: 0 4 4b 11 22 33",
    ];
    let private_values = [
        "swordfish",
        "marmalade",
        "periwinkle",
        "butterscotch",
        "kqzvbnwxyt",
        "Mezzanine",
        "48.137154",
        "wombat",
        "4b 11 22",
    ];
    let evidence = "expecting library version 10.3.0.30 got 10.7.0.23\nscsi host0: tegra_ahci\n";
    let host = Host::new();
    fs::write(
        host.home().join("robot.log"),
        private_lines.join("\n") + "\n" + evidence,
    )
    .unwrap();
    host.run_doctor(&[
        "bundle",
        "--skip",
        "gpu.self-test",
        "--output",
        "b.tar.gz",
        "--attach",
        "robot.log",
    ])
    .assert_success();
    let log = &extract_bundle(host.home().join("b.tar.gz"))["attachments/robot.log"];
    let leaks = Vec::from_iter(
        private_values
            .into_iter()
            .filter(|value| log.contains(value)),
    );
    assert!(
        leaks.is_empty() && log.ends_with(evidence),
        "{leaks:?} in {log}"
    );
}
