//! For every automatic fix: inject the fault, fix it, fix it again with no effect, and undo it to
//! identical files. Then the printed command must produce the same files as the automatic fix.

use serde_json::Value;

use super::{DENY_ROOT, assert_state, read_state, run_fix, start_board};
use crate::lab::Board;

/// `selection` is a check's id, optionally followed by `--for TASK`. `reboot` is a script that
/// simulates a reboot, if the fix needs one.
#[track_caller]
fn assert_round_trip_on(board: Board, selection: &str, reboot: &str) {
    let arguments: Vec<_> = selection.split(' ').collect();
    let (check, command) = (
        arguments[0],
        if arguments.len() > 1 {
            "preflight"
        } else {
            "run"
        },
    );
    let run =
        || board.run_doctor(&[&[command, "--format", "json", "--only"], &arguments[..]].concat());
    let (faulty, before) = (run().get_finding(check), read_state(&board));
    assert!(
        ["warn", "fail"].contains(&faulty["status"].as_str().unwrap()),
        "{faulty}"
    );

    let fixed = run_fix(&board, &format!("--only {selection} --yes"));
    let expected_result = if reboot.is_empty() {
        "now passes"
    } else {
        "needs a reboot"
    };
    assert!(
        fixed.code == 0 && fixed.stdout.contains(&format!("{check} {expected_result}")),
        "{fixed}"
    );
    let (after, automatic_contents) = (read_state(&board), read_contents(&board));
    let second_run = run_fix(&board, &format!("--only {selection} --yes"));
    assert!(
        second_run.code == 0 && !second_run.stdout.contains("Done."),
        "{second_run}"
    );
    assert_state(&board, &after);
    board.run_as_root(reboot);
    assert_eq!(run().get_status(check), "pass");

    run_fix(&board, "--undo --yes").assert_success();
    board.run_as_root(reboot);
    assert_eq!(run().get_finding(check), faulty);
    assert_state(&board, &before);

    let steps = faulty["fix"]["steps"].as_array().unwrap().iter();
    for step in steps.filter(|step| step["action"].is_object()) {
        let command = shlex::try_quote(step["command"].as_str().unwrap()).unwrap();
        board.run_as_root(&format!("runuser -l jetson -s /bin/bash -c {command}"));
    }
    assert_eq!(read_contents(&board), automatic_contents);
    board.run_as_root(reboot);
    assert_eq!(
        run().get_status(check),
        "pass",
        "the printed command does not fix the finding"
    );
}

/// Returns the checksums of the files that an action can change. Of daemon.json it returns the two
/// settings, because nvidia-ctk rewrites the whole file.
fn read_contents(board: &Board) -> (String, [Value; 2]) {
    let checksums = board.run_as_root(
        r"find /etc/{group,ssh,sysctl.d,modprobe.d} /root /home /proc/sys/kernel -name '.jetson-doctor' -prune -o \
            -type f ! -name '.sudo_as*' -exec md5sum {} + 2>/dev/null | sort",
    );
    let daemon_json = board.run_as_root("cat /etc/docker/daemon.json 2>/dev/null || :");
    let json: Value = serde_json::from_str(&daemon_json).unwrap_or_default();
    (
        checksums,
        [
            json["default-runtime"].clone(),
            json["runtimes"]["nvidia"]["path"].clone(),
        ],
    )
}

#[track_caller]
fn assert_round_trip(name: &str, setup: &str, check: &str) {
    assert_round_trip_on(start_board(name, setup), check, "");
}

#[test]
fn gpu_groups_fix_round_trips() {
    assert_round_trip(
        "orin-jp6.2",
        "leave_group video; leave_group render",
        "gpu.device-access",
    );
}

#[test]
fn root_login_ahead_of_a_drop_in_is_fixed_and_undone() {
    assert_round_trip("orin-jp6.2", DENY_ROOT, "ssh.root-login");
}

#[test]
fn root_login_without_include_and_with_a_trailing_match_block_is_fixed_and_undone() {
    let lines = "'PermitRootLogin no' 'AllowUsers jetson' 'Match User guest' 'X11Forwarding no'";
    assert_round_trip(
        "nano-jp4",
        &format!("append /etc/ssh/sshd_config {lines}; chmod 664 /etc/ssh/sshd_config"),
        "ssh.root-login",
    );
}

#[test]
fn root_login_against_a_match_block_in_a_drop_in_is_fixed_and_undone() {
    let setup =
        "put /etc/ssh/sshd_config.d/lan.conf 'Match Address 127.0.0.0/8' 'PermitRootLogin no'";
    assert_round_trip("orin-jp7.2", setup, "ssh.root-login");
}

#[test]
fn roots_first_key_is_fixed_and_undone() {
    assert_round_trip("nano-jp4", "", "ssh.root-key");
}

#[test]
fn roots_key_beside_another_is_fixed_and_undone() {
    assert_round_trip(
        "orin-jp6.2",
        "mkdir -m 700 /root/.ssh; install -m 640 /.lab/host_key.pub /root/.ssh/authorized_keys",
        "ssh.root-key",
    );
}

#[test]
fn sftp_without_its_line_is_fixed_and_undone() {
    assert_round_trip(
        "xavier-jp5",
        "sed -i /^Subsystem/d /etc/ssh/sshd_config",
        "ssh.sftp",
    );
}

#[test]
fn sftp_without_its_program_is_fixed_and_undone() {
    assert_round_trip("orin-jp6.2", "rm /usr/lib/openssh/sftp-server", "ssh.sftp");
}

#[test]
fn algorithms_for_nvvp_are_fixed_and_undone() {
    let board = start_board(
        "xavier-jp5",
        "ssh-keygen -q -t rsa -b 2048 -N '' -f /etc/ssh/ssh_host_rsa_key",
    );
    board
        .host
        .setup("toolkit 11.4; put cuda-11.4/libnvvp/plugins/com.jcraft.jsch_0.1.50.jar ''");
    assert_round_trip_on(board, "ssh.nvvp-algorithms", "");
}

#[test]
fn nvcc_for_bash_through_a_link_is_fixed_and_undone() {
    let setup = "cd $LOGIN_HOME; mv .bashrc 'my bashrc'; ln -s 'my bashrc' .bashrc";
    assert_round_trip("orin-jp6.2", setup, "cuda.nvcc-on-path");
}

#[test]
fn nvcc_for_other_shells_is_fixed_and_undone() {
    for shell in ["zsh", "tcsh"] {
        assert_round_trip(
            "xavier-jp5",
            &format!("login_shell {shell}"),
            "cuda.nvcc-on-path",
        );
    }
}

#[test]
fn root_login_and_then_its_key_in_one_command() {
    let setup = format!(
        "{DENY_ROOT}; sed -i /^Subsystem/d /etc/ssh/sshd_config; append /etc/ssh/sshd_config 'MaxSessions 1'"
    );
    let board = start_board(
        "nano-jp4",
        &setup.replace(
            "put /etc/ssh/sshd_config.d/10-lock.conf",
            "append /etc/ssh/sshd_config",
        ),
    );
    let before = read_state(&board);
    run_fix(
        &board,
        "--only ssh.root-login,ssh.root-key,ssh.sftp,cuda.nvcc-on-path --yes",
    )
    .assert_success();
    let ready = board.run_doctor(&[
        "preflight",
        "--for",
        "eclipse",
        "--only",
        "ssh.*",
        "--format",
        "json",
    ]);
    assert!(
        ready.code == 0 && ready.get_status("ssh.root-key") == "pass",
        "{ready}"
    );
    assert!(
        board
            .run_as_root("sshd -T")
            .contains("permitrootlogin without-password")
            || board
                .run_as_root("sshd -T")
                .contains("permitrootlogin prohibit-password")
    );
    run_fix(&board, "--undo --yes").assert_success();
    assert_state(&board, &before);
}

#[test]
fn docker_group_fix_round_trips() {
    assert_round_trip("orin-jp6.2", "", "container.daemon --for container");
}

/// The lab's nvidia-ctk only prints its version. This mock writes the settings that NVIDIA documents.
const NVIDIA_CTK: &str = r#"script /usr/bin/nvidia-ctk '[ "$1" = runtime ] || exec echo NVIDIA Container Toolkit CLI version 1.16.2
  echo "{${4:+\"default-runtime\": \"nvidia\",} \"runtimes\": {\"nvidia\": {\"args\": [], \"path\": \"nvidia-container-runtime\"}}}" >/etc/docker/daemon.json'"#;

#[test]
fn docker_runtime_fix_round_trips() {
    assert_round_trip(
        "orin-jp6.2",
        &format!("rm /etc/docker/daemon.json; {NVIDIA_CTK}"),
        "container.nvidia-runtime",
    );
}

#[test]
fn docker_default_runtime_fix_round_trips() {
    assert_round_trip("xavier-jp5", NVIDIA_CTK, "container.default-runtime");
}

#[test]
fn debug_group_fix_round_trips() {
    assert_round_trip("orin-jp6.2", "", "debug.gpu-access");
}

#[test]
fn perf_event_paranoid_fix_round_trips() {
    assert_round_trip(
        "orin-jp6.2",
        "echo 4 >/proc/sys/kernel/perf_event_paranoid",
        "profiler.cpu-sampling",
    );
}

#[test]
fn the_counter_option_of_the_desktop_driver_is_fixed_and_undone() {
    let reload_module = r#"value=1; ! grep -rq 'AdminUsers=0' /etc/modprobe.d || value=0
        sed -i "/^RmProfilingAdminOnly/s/.$/$value/" /proc/driver/nvidia/params"#;
    assert_round_trip_on(
        start_board("desktop", ""),
        "profiler.counter-access",
        reload_module,
    );
}

#[test]
fn root_login_with_other_posix_shells() {
    for shell in ["busybox", "mksh"] {
        assert_round_trip(
            "orin-jp6.2",
            &format!("{DENY_ROOT}; ln -sf {shell} /usr/bin/sh"),
            "ssh.root-login",
        );
    }
}

#[test]
fn fix_and_undo_work_on_yocto_busybox() {
    // The lab's kernel parameter is a regular file, to which BusyBox's sysctl writes no newline.
    let board = start_board(
        "orin-jp6.2",
        &format!(
            "{DENY_ROOT}; leave_group video; printf 4 >/proc/sys/kernel/perf_event_paranoid; use_yocto_busybox"
        ),
    );
    let before = read_state(&board);
    let checks = [
        "ssh.root-login",
        "ssh.root-key",
        "gpu.device-access",
        "profiler.cpu-sampling",
    ];
    let output = run_fix(&board, &format!("--yes --only {}", checks.join(","))).assert_success();
    for check in checks {
        assert!(output.contains(&format!("{check} now passes")), "{output}");
    }
    run_fix(&board, "--undo --yes").assert_success();
    assert_state(&board, &before);
}

#[test]
fn warnings_on_stderr_are_not_parsed_as_data() {
    for preload in [
        "append /etc/environment LD_PRELOAD=/usr/lib/libgone.so",
        "put /etc/ld.so.preload /usr/lib/libgone.so",
    ] {
        let setup = format!("{}; leave_group video; {preload}", super::BREAK_SFTP);
        let board = start_board("orin-jp6.2", &setup);
        let before = read_state(&board);
        let checks = ["cuda.nvcc-on-path", "gpu.device-access", "ssh.sftp"];
        let output = run_fix(&board, &format!("--yes --only {}", checks.join(","))).stdout;
        for check in checks {
            assert!(output.contains(&format!("{check} now passes")), "{output}");
        }
        run_fix(&board, "--undo --yes").assert_success();
        assert_state(&board, &before);
    }
}
