//! Snapshots of what the built program prints, for every command and format.
//!
//! `INSTA_UPDATE=always cargo test output::` rewrites them, for review with `git diff`.

use crate::lab::{Board, Host, Outcome, get_repository_path};

/// Inputs that never change: the frozen bundles, and programs that nvcc built.
const INPUTS: [(&str, &str); 4] = [
    ("tests/bundle/format-1.tar.gz", "no-video.tar.gz"),
    ("tests/bundle/format-1-binaries.tar.gz", "binaries.tar.gz"),
    ("tests/binaries/bin/aarch64-cuda12.6-sass72", "xavier-app"),
    (
        "tests/binaries/bin/aarch64-cuda12.6-sass87-ptx87",
        "orin-app",
    ),
];
const REPORT_FORMATS: [&str; 6] = ["table", "json", "markdown", "junit", "prometheus", "npd"];
const BASIC_FORMATS: [&str; 3] = ["table", "json", "markdown"];
/// Keeps the machine-readable snapshots short enough to review.
const ONLY_GPU_CHECKS: &str = "--only gpu.*";

fn create_host() -> Host {
    let host = Host::new();
    for (source, name) in INPUTS {
        std::fs::copy(get_repository_path(source), host.home().join(name)).unwrap();
    }
    host
}

fn split_arguments(command_line: &str) -> Vec<String> {
    shlex::split(command_line).unwrap()
}

#[track_caller]
fn assert_outcome_snapshot(name: &str, command_line: &str, outcome: &Outcome) {
    let text = format!(
        "$ jetson-doctor {command_line}\nexit: {}\n--- stdout\n{}--- stderr\n{}",
        outcome.code, outcome.stdout, outcome.stderr
    );
    let filters = vec![
        (
            env!("CARGO_PKG_VERSION").replace('.', r"\.").leak() as &str,
            "[VERSION]",
        ),
        (
            r"(?m)^(jetson_doctor_\w*timestamp\w*(\{.*\})?) \d+$",
            "$1 [TIME]",
        ),
        (r"\([\d.]+ KiB, \d+ files\)", "([SIZE], [COUNT] files)"),
        (r" +\d+ in \d+ \w+, as ", " [COUNTS], as "),
        (r"\d+ (cases|checks|facts)\b", "[COUNT] $1"),
    ];
    insta::with_settings!({filters => filters, prepend_module_to_snapshot => false, omit_expression => true}, {
        insta::assert_snapshot!(name, text);
    });
}

#[track_caller]
fn assert_command_snapshot(host: &Host, name: &str, command_line: &str) {
    let arguments = split_arguments(command_line);
    let outcome = host.run_doctor(&Vec::from_iter(arguments.iter().map(String::as_str)));
    assert_outcome_snapshot(name, command_line, &outcome);
}

#[track_caller]
fn assert_format_snapshots(host: &Host, name: &str, command_line: &str, formats: &[&str]) {
    for format in formats {
        let command_line = format!("{command_line} --format {format}");
        assert_command_snapshot(host, &format!("{name}_{format}"), &command_line);
    }
}

#[test]
fn help_of_every_command_matches_snapshots() {
    let host = Host::new();
    assert_command_snapshot(&host, "help", "--help");
    let commands = "run preflight inspect explain bundle diff merge fix checks completions trust";
    for command in commands.split(' ') {
        assert_command_snapshot(
            &host,
            &format!("help_{command}"),
            &format!("{command} --help"),
        );
    }
}

#[test]
fn run_in_every_format_matches_snapshots() {
    let host = create_host();
    let run = format!("run --from no-video.tar.gz {ONLY_GPU_CHECKS}");
    assert_format_snapshots(&host, "run", &run, &REPORT_FORMATS);
    assert_command_snapshot(&host, "run_verbose", "run --from no-video.tar.gz -v");
    assert_command_snapshot(
        &host,
        "run_binaries",
        "run --from binaries.tar.gz --only binary.* -v",
    );
}

#[test]
fn preflight_of_a_blocked_task_matches_snapshots() {
    let preflight = "preflight --from binaries.tar.gz --for ncu --skip binary.*";
    assert_format_snapshots(
        &create_host(),
        "preflight",
        preflight,
        &["table", "markdown"],
    );
}

#[test]
fn inspect_with_and_without_a_board_matches_snapshots() {
    let host = create_host();
    let inspect = "inspect xavier-app orin-app --board orin --jetpack 6.2";
    assert_format_snapshots(&host, "inspect", inspect, &REPORT_FORMATS);
    assert_format_snapshots(
        &host,
        "inspect_matrix",
        "inspect orin-app",
        &["table", "json"],
    );
}

#[test]
fn explain_an_error_and_a_check_matches_snapshots() {
    let host = Host::new();
    let explain = "explain 'no kernel image is available for execution on the device'";
    assert_format_snapshots(&host, "explain_error", explain, &["table", "json"]);
    assert_format_snapshots(
        &host,
        "explain_check",
        "explain cuda.nvcc-on-path",
        &BASIC_FORMATS,
    );
}

#[test]
fn diff_in_every_format_matches_snapshots() {
    let diff = "diff no-video.tar.gz binaries.tar.gz --only gpu.*";
    assert_format_snapshots(&create_host(), "diff", diff, &BASIC_FORMATS);
}

#[test]
fn merge_of_two_reports_matches_snapshots() {
    let host = create_host();
    for name in ["no-video", "binaries"] {
        let bundle = format!("{name}.tar.gz");
        let outcome = host.run_doctor(&["run", "--from", &bundle, "--only=gpu.*", "--format=json"]);
        let mut document = outcome.parse_json();
        document["reports"][0]["target"] = name.into();
        std::fs::write(
            host.home().join(format!("{name}.json")),
            document.to_string(),
        )
        .unwrap();
    }
    let formats = ["table", "junit", "prometheus", "npd"];
    assert_format_snapshots(
        &host,
        "merge",
        "merge no-video.json binaries.json",
        &formats,
    );
}

#[test]
fn checks_and_trust_matches_snapshots() {
    let host = Host::new();
    host.setup("put jetson-doctor.yaml 'targets: [orin]' 'waivers: [{check: power.mode, reason: Battery}]'");
    assert_command_snapshot(&host, "trust", "trust");
    for subcommand in ["list", "lint", "test"] {
        let command_line = format!("checks {subcommand} {ONLY_GPU_CHECKS}");
        assert_command_snapshot(&host, &format!("checks_{subcommand}"), &command_line);
    }
}

#[test]
fn bundle_fix_and_undo_on_a_board_matches_snapshots() {
    let board = Board::start_with("orin-jp6.2", "leave_group video; passwordless_sudo");
    for (name, command_line) in [
        ("bundle", "bundle --output board.tar.gz"),
        ("fix_dry_run", "fix --dry-run --only gpu.device-access"),
        ("fix", "fix --yes --only gpu.device-access"),
        ("fix_undo", "fix --undo --yes"),
    ] {
        let arguments = split_arguments(command_line);
        let mut outcome = board.run_doctor(&Vec::from_iter(arguments.iter().map(String::as_str)));
        outcome.stdout = outcome.stdout.replace(&board.ssh_config, "[SSH_CONFIG]");
        assert_outcome_snapshot(name, command_line, &outcome);
    }
}
