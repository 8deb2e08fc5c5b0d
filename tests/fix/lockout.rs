//! Whatever happens during a change to sshd, the board stays reachable.

use std::process::{Child, Stdio};
use std::time::Duration;

use super::{DENY_ROOT, assert_state, read_state, run_fix, start_board, write_check_adding};
use crate::lab::{Board, wait_until};

/// Pauses the board at the step whose number is in /tmp/steps/stop, until that file is removed. The
/// steps are before and after each rename, reload and commit, and the login that follows the reload.
const PAUSE_AT_STEP: &str = r#"
mkdir -m 777 /tmp/steps
script /usr/local/bin/step 'cd /tmp/steps; [ -e stop ] || exit 0
  echo >>passed; [ "$(wc -l <passed)" = "$(cat stop)" ] || exit 0
  : >stopped; while [ -e stop ]; do sleep 0.02; done'
for program in mv rmdir systemctl; do
  script /usr/local/bin/$program "[ \"\$1\" != show ] || exec /usr/bin/$program \"\$@\"
    step; /usr/bin/$program \"\$@\" || exit; step"
done
sed -i '1i for pending in /run/jetson-doctor.*; do [ ! -e $pending ] || step; done' $LOGIN_HOME/.bashrc
"#;

const STEP_AFTER_RELOAD: usize = 6;

/// With [`REJECT_THE_MARKER`], this line ends every session that arrives over TCP. The temporary
/// sshd accepts it, so only the watchdog can recover.
const UNDETECTABLE_LOCKOUT: &str = "SetEnv MARKER=1";
const REJECT_THE_MARKER: &str =
    r#"sed -i '1i case $MARKER$SSH_CONNECTION in 1127.*) exit 1 ;; esac' $LOGIN_HOME/.bashrc"#;

/// Starts `fix`, and waits until the board has paused at `step`. `None` if there are fewer steps.
fn start_fix_and_pause(board: &Board, options: &str, step: usize) -> Option<Child> {
    board.run_as_root(&format!(
        "cd /tmp/steps; rm -f stopped; : >passed; chmod 666 passed; echo {step} >stop"
    ));
    let mut command = board.build_command(
        &["fix"]
            .into_iter()
            .chain(options.split(' '))
            .collect::<Vec<_>>(),
    );
    let mut client = command.stdout(Stdio::null()).spawn().unwrap();
    let is_paused = || board.run_as_root("ls /tmp/steps").contains("stopped");
    assert!(wait_until(
        || is_paused() || client.try_wait().unwrap().is_some()
    ));
    if is_paused() {
        return Some(client);
    }
    client.wait().unwrap();
    None
}

/// Resumes the board, and waits until its shells have exited.
fn resume_board(board: &Board) {
    board.run_as_root("rm -f /tmp/steps/stop");
    assert!(
        wait_until(|| board.run_as_root("pgrep -x sh || :").is_empty()),
        "{}",
        board.run_as_root("ps -ef")
    );
}

/// Returns the first step at which the change was committed.
fn kill_at_each_step(board: &Board, options: &str, min_step_count: usize) -> Option<usize> {
    let before = read_state(board);
    let mut first_committed_step = None;
    for step in 1.. {
        let Some(mut client) = start_fix_and_pause(board, options, step) else {
            assert!(step > min_step_count, "there were only {} steps", step - 1);
            break;
        };
        client.kill().unwrap();
        client.wait().unwrap();
        resume_board(board);
        assert_eq!(
            board.run_over_ssh("true").code,
            0,
            "unreachable after step {step}"
        );
        if read_state(board) != before {
            first_committed_step.get_or_insert(step);
            run_fix(board, "--undo --yes").assert_success();
            resume_board(board);
        }
        assert_state(board, &before);
    }
    first_committed_step
}

#[test]
fn killing_the_client_at_any_step_rolls_back() {
    let board = start_board("orin-jp6.2", &format!("{DENY_ROOT}\n{PAUSE_AT_STEP}"));
    // At step 8 the new login has succeeded, and the client has sent the commit.
    assert_eq!(
        kill_at_each_step(&board, "--only ssh.root-login --yes", 9),
        Some(8)
    );
}

#[test]
fn killing_the_client_during_a_lockout_rolls_back() {
    let board = start_board(
        "orin-jp6.2",
        &format!("{REJECT_THE_MARKER}\n{PAUSE_AT_STEP}"),
    );
    assert_eq!(
        kill_at_each_step(&board, write_check_adding(&board, UNDETECTABLE_LOCKOUT), 12),
        None
    );
}

#[test]
fn a_stalled_connection_causes_a_rollback() {
    let board = start_board(
        "orin-jp6.2",
        &format!("{REJECT_THE_MARKER}\n{PAUSE_AT_STEP}"),
    );
    let options = format!(
        "{} --timeout 4",
        write_check_adding(&board, UNDETECTABLE_LOCKOUT)
    );
    let (before, direct_port) = (read_state(&board), board.port);
    let proxy = board.start_proxy(Duration::ZERO);

    let mut client = start_fix_and_pause(&board, &options, STEP_AFTER_RELOAD).unwrap();
    proxy.freeze();
    board.run_as_root("rm /tmp/steps/stop");
    board.configure_client(&format!("Port {direct_port}"));
    assert_ne!(
        board.run_over_ssh("true").code,
        0,
        "the change never took effect"
    );
    assert!(wait_until(|| board.run_over_ssh("true").code == 0));
    assert!(wait_until(|| read_state(&board) == before));
    assert_ne!(client.wait().unwrap().code(), Some(0));
}

#[test]
fn a_change_that_is_invalid_or_locks_out_is_not_kept() {
    let board = start_board("xavier-jp5", REJECT_THE_MARKER);
    let before = read_state(&board);
    for (line, cause) in [
        ("Nonsense yes", "Bad configuration option"),
        (
            "DenyUsers jetson",
            "/etc/ssh/sshd_config:1: DenyUsers jetson",
        ),
        (
            "ForceCommand false",
            "/etc/ssh/sshd_config:1: ForceCommand false",
        ),
        (UNDETECTABLE_LOCKOUT, "no fresh login worked"),
    ] {
        let outcome = run_fix(&board, write_check_adding(&board, line));
        assert!(
            outcome.code == 1 && outcome.stdout.contains(cause),
            "{outcome}"
        );
        assert_state(&board, &before);
        board.run_over_ssh("true").assert_success();
    }
}

#[test]
fn an_edit_after_the_trial_is_not_loaded_by_the_rollback() {
    let board = start_board("orin-jp6.2", &format!("{DENY_ROOT}\n{PAUSE_AT_STEP}"));
    let mut client =
        start_fix_and_pause(&board, "--only ssh.root-login --yes", STEP_AFTER_RELOAD).unwrap();
    board.run_as_root("put /etc/ssh/sshd_config.d/late.conf 'DenyUsers jetson'");
    client.kill().unwrap();
    client.wait().unwrap();
    resume_board(&board);
    assert!(
        !board
            .run_as_root("cat /etc/ssh/sshd_config")
            .contains("\nPermitRootLogin")
    );
    board.run_over_ssh("true").assert_success();
}

#[test]
fn an_undo_does_not_lock_out_its_own_user() {
    let board = start_board("nano-jp4", "");
    run_fix(&board, "--only ssh.root-key --yes").assert_success();
    let outcome = run_fix(&board, "board-root --undo --yes");
    assert!(
        outcome.code == 1 && outcome.stdout.contains("no fresh login worked"),
        "{outcome}"
    );
    board
        .run_doctor(&["run", "board-root", "--only", "ssh.connect"])
        .assert_success();
}

#[test]
fn sshd_is_reloaded_without_systemd_too() {
    let board = start_board(
        "orin-jp6.2",
        &format!("{DENY_ROOT}; authorize root; rm /usr/bin/systemctl"),
    );
    assert!(
        run_fix(&board, "--only ssh.root-login --yes")
            .assert_success()
            .contains("kill -HUP")
    );
    board
        .run_doctor(&["run", "board-root", "--only", "ssh.connect"])
        .assert_success();
}
