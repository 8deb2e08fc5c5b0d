//! `jetson-doctor.yaml`: trust, and waivers.

use super::*;

const PROJECT_FILE: &str = "jetson-doctor.yaml";
const MARKER_CHECK: &str = "
id: robot.marker
title: A probe of the project's ran
facts:
  robot.mark: {script: ../mark.sh, type: string}
outcomes:
  - {when: host.robot.mark == 'marked', status: fail, summary: Marked}
";

fn create_project_with_check() -> Host {
    let host = Host::new();
    write_file(&host, "checks/marker.yaml", MARKER_CHECK);
    write_file(&host, "mark.sh", "touch \"$HOME/ran\"; echo marked");
    write_file(
        &host,
        PROJECT_FILE,
        "checks: [checks]\nwaivers: [{check: robot.marker, reason: It is a test}]\n",
    );
    host
}

/// Returns whether the project's command ran, and stderr.
fn run_locally(host: &Host, options: &[&str]) -> (bool, String) {
    let outcome = host.run_doctor(&[&["run", "--only=[rs]*,platform.identity"], options].concat());
    assert_eq!(outcome.code, 0, "{outcome}");
    (
        fs::remove_file(host.home().join("ran")).is_ok(),
        outcome.stderr,
    )
}

#[test]
fn a_found_file_does_nothing_until_it_is_named_or_trusted() {
    let host = create_project_with_check();
    let (ran, stderr) = run_locally(&host, &[]);
    assert!(
        !ran && stderr.contains("jetson-doctor.yaml was ignored"),
        "{stderr}"
    );
    assert_eq!(
        run_locally(&host, &["--project", PROJECT_FILE]),
        (true, String::new())
    );
    assert!(!run_locally(&host, &[]).0);

    host.run_doctor(&["trust"]).assert_success();
    assert_eq!(run_locally(&host, &[]), (true, String::new()));
    assert_eq!(
        run_locally(&host, &["--no-project"]),
        (false, String::new())
    );
    host.run_doctor(&["trust", "--revoke"]).assert_success();
    assert!(!run_locally(&host, &[]).0);

    write_file(&host, PROJECT_FILE, "not: [yaml");
    assert!(run_locally(&host, &[]).1.contains("was ignored"));
}

#[test]
fn trust_lapses_when_the_file_a_check_or_its_script_changes() {
    let host = create_project_with_check();
    for (path, addition) in [
        (PROJECT_FILE, "# more"),
        ("checks/marker.yaml", "# more"),
        ("mark.sh", " # more"),
        ("checks/new.yml", "facts: {robot.new: {command: id}}"),
    ] {
        host.run_doctor(&["trust"]).assert_success();
        let before = fs::read_to_string(host.home().join(path)).unwrap_or_default();
        write_file(&host, path, before + addition);
        let outcome = host.run_doctor(&["run"]);
        assert!(
            outcome.code == 2 && outcome.stderr.contains("changed since you trusted it"),
            "{path}: {outcome}"
        );
        assert!(!host.home().join("ran").exists());
        assert_rejected(
            &host.run_doctor(&["fix", "--dry-run"]),
            "changed since you trusted it",
        );
    }
}

#[test]
fn the_projects_targets_apply_only_after_opting_in_and_when_none_is_named() {
    let board = Board::start("orin-jp6.2");
    add_aliases(&board);
    write_file(
        &board.host,
        PROJECT_FILE,
        "\u{feff}targets:\r\n  - orin-1\r\n  - orin-2\r\n",
    );
    let run = |options: &[&str]| {
        list_verdicts(
            &board.host.run_doctor(
                &[
                    &[
                        "run",
                        "-F",
                        &board.ssh_config,
                        "--format=json",
                        ONLY_QUICK_CHECKS,
                    ],
                    options,
                ]
                .concat(),
            ),
        )
    };
    assert_eq!(run(&[]), ["this machine=ready"]);
    assert_eq!(
        run(&["--project", PROJECT_FILE]),
        ["orin-1=ready", "orin-2=ready"]
    );
    assert_eq!(
        run(&["--project", PROJECT_FILE, "orin-3"]),
        ["orin-3=ready"]
    );
}

#[test]
fn a_waived_finding_stays_visible_and_its_consequences_stand_alone() {
    let board = Board::start_with("orin-jp6.2", "leave_group video");
    let run = |waiver: &str, options: &[&str]| {
        write_file(
            &board.host,
            PROJECT_FILE,
            format!("waivers: [{{reason: Runs as root, {waiver}}}]"),
        );
        board.run_doctor(
            &[
                &[
                    "run",
                    "--project",
                    PROJECT_FILE,
                    "--only=gpu.device-access,gpu.self-test",
                ],
                options,
            ]
            .concat(),
        )
    };
    let json = ["--format=json"];

    let cause_only = run("check: gpu.device-access, expires: 2999-01-01", &json);
    let waived = cause_only.get_finding("gpu.device-access");
    assert_eq!(
        [
            &waived["status"],
            &waived["summary"],
            &waived["waived"]["status"]
        ],
        ["skip", "Waived until 2999-01-01: Runs as root", "fail"]
    );
    assert_eq!(
        (
            cause_only.code,
            cause_only.get_status("gpu.self-test").as_str()
        ),
        (1, "fail")
    );

    let both = run("check: 'gpu.*', targets: ['boa*']", &[]).assert_success();
    assert!(
        both.contains("Waived: Runs as root") && both.contains("2 findings waived"),
        "{both}"
    );
    let page = run("check: 'gpu.*'", &["--format=markdown"]).assert_success();
    assert!(
        page.contains("Waived: Runs as root") && page.contains("Otherwise fail"),
        "{page}"
    );

    for scope in ["targets: [other]", "subject: app"] {
        assert_eq!(
            run(&format!("check: 'gpu.*', {scope}"), &json).get_status("gpu.device-access"),
            "fail"
        );
    }
    let expired = run("check: 'gpu.*', expires: 2020-01-31", &[]);
    assert!(
        expired.code == 1
            && expired
                .stdout
                .contains("gpu.device-access expired on 2020-01-31"),
        "{expired}"
    );
}

#[test]
fn fix_and_bundle_follow_the_project() {
    let board = Board::start_with("orin-jp6.2", "leave_group video; passwordless_sudo");
    add_aliases(&board);
    let run = |project: &str, command: &[&str]| {
        write_file(&board.host, PROJECT_FILE, project);
        let options = [
            "--project",
            PROJECT_FILE,
            "-F",
            &board.ssh_config,
            "--only=gpu.device-access",
        ];
        board.host.run_doctor(&[command, &options].concat())
    };
    let is_in_video = || {
        board
            .run_over_ssh("id -nG")
            .assert_success()
            .contains("video")
    };
    let waiver = "waivers: [{check: 'gpu.*', reason: Runs as root, targets: [orin-1]}]";

    let two_targets = format!("targets: [orin-1, orin-2]\n{waiver}");
    assert_rejected(&run(&two_targets, &["fix", "--yes"]), "name one of them");
    let bundled = run(
        &two_targets,
        &["bundle", "--output=bundles", "--format=json"],
    )
    .parse_json();
    assert_eq!(
        [0, 1].map(|index| &bundled["reports"][index]["verdict"]),
        ["ready", "not-ready"]
    );

    run(&format!("targets: [orin-1]\n{waiver}"), &["fix", "--yes"]).assert_success();
    assert!(!is_in_video());
    run("targets: [orin-1]", &["fix", "--yes"]).assert_success();
    assert!(is_in_video());
}

#[test]
fn no_waiver_makes_an_unreachable_board_ready() {
    let host = Host::new();
    let (_listener, port) = bind_silent_port();
    write_file(
        &host,
        PROJECT_FILE,
        format!(
            "targets: ['ssh://127.0.0.1:{port}']\nwaivers: [{{check: '*', reason: Anything goes}}]"
        ),
    );
    let outcome = host.run_doctor(&[
        "run",
        "--project",
        PROJECT_FILE,
        "-F",
        "/dev/null",
        "--timeout=1",
        "--format=json",
        ONLY_QUICK_CHECKS,
    ]);
    assert_eq!(
        (outcome.code, outcome.get_status("ssh.connect").as_str()),
        (3, "fail")
    );
}

#[test]
fn an_invalid_file_is_rejected_with_its_cause() {
    let host = Host::new();
    let (deep, large) = (
        format!("targets: {}", "[".repeat(100_000)),
        "#".repeat(2 << 20),
    );
    for (text, cause) in [
        (
            "waivers: [{check: gpu.self-test}]",
            "missing field `reason`",
        ),
        (
            "waivers: [{check: gpu.self-test, reason: ' '}]",
            "needs a reason",
        ),
        (
            "waivers: [{check: gpu.selftest, reason: x}]",
            "did you mean `gpu.self-test`",
        ),
        (
            "waivers: [{check: gpu.self-test, reason: x, expires: 01-02-27}]",
            "YYYY-MM-DD",
        ),
        (
            "waivers: [{check: gpu.self-test, reason: x, expiry: 2027-01-02}]",
            "unknown field `expiry`",
        ),
        (
            "waivers: [{check: ssh.connect, reason: x}]",
            "cannot be waived",
        ),
        (
            "waivers:\n- check: power.mode\n  reason: x\n  targets:\n",
            "no value",
        ),
        (
            "waivers:\n- check: power.mode\n  reason: x\n  expires:\n",
            "no value",
        ),
        (
            "waivers: [{check: power.mode, reason: x, subject: ~}]",
            "no value",
        ),
        (
            "waivers: [{check: power.mode, reason: x, targets: []}]",
            "`targets` is empty",
        ),
        (
            "waivers: [{check: power.mode, reason: x, targets: ['']}]",
            "pattern is empty",
        ),
        (
            "waivers: [{check: power.mode, reason: x, expires: ''}]",
            "YYYY-MM-DD",
        ),
        ("targets:\n# - orin\n", "no value"),
        ("binaries:\n", "no value"),
        ("targets: ['-oProxyCommand=id']", "targets[0]"),
        (&deep, "nest"),
        (&large, "limit of 1 MiB"),
    ] {
        write_file(&host, PROJECT_FILE, text);
        assert_rejected(&host.run_doctor(&["run", "--project", PROJECT_FILE]), cause);
    }
}
