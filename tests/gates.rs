//! A gate opens only when everything that the user named was checked and will work.

use serde_json::json;

use crate::fleet::{assert_rejected, list_verdicts, write_file};
use crate::lab::{Board, Host, Outcome, get_repository_path};

const PROJECT_FILE: &str = "jetson-doctor.yaml";
const GATED_COMMAND: [&str; 3] = ["--", "touch", "deployed"];

fn copy_binaries(host: &Host) {
    for (name, fixture) in [
        ("orin-app", "aarch64-cuda12.6-sass87-ptx87"),
        ("xavier-app", "aarch64-cuda12.6-sass72"),
        ("x86-app", "x86_64-cuda12.9-sass87"),
    ] {
        let source = get_repository_path("tests/binaries/bin").join(fixture);
        std::fs::copy(source, host.home().join(name)).unwrap();
    }
}

fn run_gate(board: &Board, options: &[&str]) -> Outcome {
    board.run_doctor(
        &[
            &["preflight", "--for=deploy", "--format=json"],
            options,
            &GATED_COMMAND,
        ]
        .concat(),
    )
}

#[track_caller]
fn assert_gate_closed(host: &Host, outcome: &Outcome, expected_code: i32) {
    assert_eq!(outcome.code, expected_code, "{outcome}");
    assert!(!host.home().join("deployed").exists(), "{outcome}");
}

#[test]
fn lapsed_trust_stops_every_command_that_reads_the_project() {
    let board = Board::start("orin-jp6.2");
    let host = &board.host;
    copy_binaries(host);
    write_file(host, PROJECT_FILE, "binaries: [xavier-app]\n");
    host.run_doctor(&["trust"]).assert_success();
    assert_gate_closed(host, &run_gate(&board, &[]), 1);

    write_file(host, PROJECT_FILE, "binaries: [xavier-app]\n# comment\n");
    assert_gate_closed(host, &run_gate(&board, &[]), 2);
    let config = board.ssh_config.as_str();
    for command in [
        &["run", "board", "-F", config][..],
        &["run", "--demo"],
        &["bundle", "board", "-F", config],
        &["fix", "board", "-F", config, "--dry-run"],
        &["diff", "board", "board", "-F", config],
        &["explain", "gpu.self-test", "--target=board", "-F", config],
        &["inspect", "orin-app", "--board=orin"],
        &["checks", "list"],
    ] {
        assert_rejected(&host.run_doctor(command), "changed since you trusted it");
    }
    run_gate(&board, &["--no-project"]).assert_success();
    assert!(host.home().join("deployed").exists());
}

#[test]
fn an_untrusted_project_stops_a_gated_command() {
    let board = Board::start("desktop");
    write_file(&board.host, PROJECT_FILE, "targets: [orin]\n");
    let local_gate = [
        &[
            "preflight",
            "--for=deploy",
            "--only=ssh.connect,platform.identity",
        ][..],
        &GATED_COMMAND,
    ]
    .concat();
    for outcome in [board.host.run_doctor(&local_gate), run_gate(&board, &[])] {
        assert_gate_closed(&board.host, &outcome, 2);
        assert_rejected(&outcome, "is not trusted yet");
    }
    let subdirectory = board.host.home().join("build");
    std::fs::create_dir(&subdirectory).unwrap();
    let outcome = Outcome::from_command(
        board
            .host
            .build_command(&local_gate)
            .current_dir(subdirectory),
    );
    assert_rejected(&outcome, "does not apply in a subdirectory");
    write_file(&board.host, "jetson-doctor.yml", "targets: [thor]\n");
    assert_rejected(&board.host.run_doctor(&["trust"]), "both");
}

#[test]
fn an_observed_self_test_failure_counts_whatever_is_selected() {
    let board = Board::start("orin-jp6.2");
    copy_binaries(&board.host);
    for (fault, selection) in [
        ("driver fail=init:999", "--only=binary.*"),
        ("driver wrong_sum=1", "--only=binary.gpu-code"),
        ("driver crash=launch", "--only=cuda.*"),
    ] {
        board.run_as_root(fault);
        let outcome = run_gate(&board, &[selection, "--binary=orin-app"]);
        assert_gate_closed(&board.host, &outcome, 1);
        assert_eq!(outcome.get_status("gpu.self-test"), "fail", "{outcome}");
    }
    board.run_as_root("leave_group video");
    let outcome = run_gate(&board, &["--only=binary.*", "--binary=orin-app"]);
    assert_eq!(
        outcome.list_ids_with_status("fail"),
        ["gpu.device-access"],
        "{outcome}"
    );
    // Nothing runs on the GPU for this check, so no failure is observed.
    run_gate(&board, &["--only=disk.free-space"]).assert_success();
}

#[test]
fn a_selection_does_not_hide_a_named_binary() {
    let board = Board::start("orin-jp6.2");
    copy_binaries(&board.host);
    for (options, expected_code) in [
        (["--binary=x86-app", "--only=binary.libraries"], 1),
        (["--binary=xavier-app", "--only=binary.cpu-arch"], 1),
        (["--binary=xavier-app", "--only=disk.free-space"], 1),
        (["--remote-binary=/opt/absent", "--only=binary.gpu-code"], 1),
        (["--binary=x86-app", "--skip=binary.cpu-arch"], 1),
        (["--binary=x86-app", "--skip=binary.*"], 2),
    ] {
        assert_gate_closed(&board.host, &run_gate(&board, &options), expected_code);
    }
    let outcome = board.run_doctor(&["run", "--binary=x86-app", "--only=binary.release-fit"]);
    assert_eq!(outcome.code, 1, "{outcome}");
    let inspect = [
        "inspect",
        "x86-app",
        "--board=orin",
        "--only=binary.release-fit",
    ];
    assert_eq!(board.host.run_doctor(&inspect).code, 1);
    run_gate(&board, &["--binary=orin-app", "--only=binary.cpu-arch"]).assert_success();
}

#[test]
fn a_replay_checks_the_projects_binaries() {
    let board = Board::start("orin-jp6.2");
    copy_binaries(&board.host);
    board
        .run_doctor(&["bundle", "--output=orin.tar.gz"])
        .assert_success();
    let gate = [
        &[
            "preflight",
            "--for=deploy",
            "--from=orin.tar.gz",
            "--project",
            PROJECT_FILE,
        ][..],
        &GATED_COMMAND,
    ]
    .concat();
    for (project, expected_code) in [
        ("binaries: [xavier-app]", 1),
        ("remote_binaries: [/opt/app]", 3),
    ] {
        write_file(&board.host, PROJECT_FILE, project);
        assert_gate_closed(&board.host, &board.host.run_doctor(&gate), expected_code);
    }
}

#[test]
fn a_run_in_which_every_check_is_skipped_is_incomplete() {
    let board = Board::start("orin-jp6.2");
    assert_gate_closed(
        &board.host,
        &run_gate(&board, &["--only=binary.gpu-code", "--skip=gpu.self-test"]),
        3,
    );
    let junit = board.run_doctor(&["run", "--only=binary.release-fit", "--format=junit"]);
    assert!(junit.stdout.contains(r#"errors="1""#), "{junit}");
}

#[test]
fn a_merged_report_that_checked_nothing_is_incomplete() {
    let host = Host::new();
    copy_binaries(&host);
    let matrix = host
        .run_doctor(&["inspect", "xavier-app", "--format=json"])
        .assert_success();
    let create_document = |facts, findings| {
        let report = json!({"target": "xavier-app", "verdict": "ready", "facts": facts, "findings": findings});
        json!({"schema": 1, "reports": [report]}).to_string()
    };
    let create_finding =
        |status| json!([{"id": "binary.cpu-arch", "status": status, "summary": ""}]);
    for document in [
        matrix,
        create_document(json!({}), json!([])),
        create_document(json!({}), create_finding("skip")),
        // What release 0.1.0 printed for `inspect` with no board.
        create_document(json!({"binary.runs_on": []}), create_finding("pass")),
    ] {
        write_file(&host, "report.json", document);
        let outcome = host.run_doctor(&["merge", "report.json", "--format=json"]);
        assert_eq!(
            (outcome.code, list_verdicts(&outcome)),
            (3, vec!["xavier-app=incomplete".to_owned()])
        );
    }
}

#[test]
fn a_requested_trial_or_check_is_never_omitted() {
    let board = Board::start("orin-jp6.2");
    board
        .run_doctor(&["bundle", "--output=orin.tar.gz"])
        .assert_success();
    let trial = ["preflight", "--for=nsys", "--trial", "--format=json"];
    // The lab's nsys writes no report, so its trial fails.
    let outcome = board.run_doctor(&[&trial[..], &["--only=platform.*"], &GATED_COMMAND].concat());
    assert_gate_closed(&board.host, &outcome, 1);
    assert_eq!(outcome.get_status("profiler.trial"), "fail", "{outcome}");

    let outcome = board
        .host
        .run_doctor(&[&trial[..], &["--from=orin.tar.gz"], &GATED_COMMAND].concat());
    assert_gate_closed(&board.host, &outcome, 3);

    let demo = ["preflight", "--for=deploy", "--demo", "--skip=binary.*"];
    assert_gate_closed(
        &board.host,
        &board.host.run_doctor(&[&demo[..], &GATED_COMMAND].concat()),
        2,
    );

    let only = "--only=platform.identity,power.clocks-locked";
    let outcome = board.run_doctor(&["preflight", "--for=deploy", "--format=json", only]);
    assert_ne!(
        outcome.get_status("power.clocks-locked"),
        "skip",
        "{outcome}"
    );
}

#[test]
fn a_read_only_remount_counts_whenever_the_kernel_log_is_read() {
    let setup = "append /var/log/kern.log 'EXT4-fs (mmcblk0p1): Remounting filesystem read-only'";
    let board = Board::start_with("orin-jp6.2", setup);
    assert_gate_closed(&board.host, &run_gate(&board, &["--only=memory.*"]), 1);
    board.run_as_root(
        "script /usr/local/bin/awk 'exit 127'; put /sys/fs/ext4/mmcblk0p1/errors_count 1",
    );
    assert_gate_closed(&board.host, &run_gate(&board, &[]), 3);
}
