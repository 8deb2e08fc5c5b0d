//! `fix` and `fix --undo` against simulated boards.

mod consent;
mod lockout;
mod output;
mod pending_edits;
mod round_trip;
mod trial;
mod undo;

use crate::lab::{Board, Outcome};

const DENY_ROOT: &str = "put /etc/ssh/sshd_config.d/10-lock.conf 'PermitRootLogin no'";

const BREAK_SFTP: &str = "rm /usr/lib/openssh/sftp-server";

/// Starts a board with passwordless sudo.
fn start_board(name: &str, setup: &str) -> Board {
    Board::start_with(name, &format!("passwordless_sudo\n{setup}"))
}

/// Returns the name, mode, owner and checksum of every file that a fix could touch, excluding the
/// backups and locks of usermod and sudo.
fn read_state(board: &Board) -> String {
    board.run_as_root(
        r"PATH=/.lab/bin; find /etc /root /home /var/lib /proc/sys/kernel /run/jetson-doctor* \
            \( -path /var/lib/sudo -o -path '/etc/*-' -o -name .pwd.lock -o -name '.sudo_as*' \) -prune -o \
            -printf '%p %m %U:%G %l\n' -type f -exec md5sum {} + 2>/dev/null | sort",
    )
}

#[track_caller]
fn assert_state(board: &Board, expected: &str) {
    let actual = read_state(board);
    let contains_line = |state: &str, line: &str| state.lines().any(|other| other == line);
    let lines = actual.lines().chain(expected.lines());
    let differing: Vec<_> = lines
        .filter(|line| contains_line(&actual, line) != contains_line(expected, line))
        .collect();
    assert!(differing.is_empty(), "the board differs in {differing:#?}");
}

fn run_fix(board: &Board, options: &str) -> Outcome {
    board.run_doctor(
        &["fix"]
            .into_iter()
            .chain(options.split(' '))
            .collect::<Vec<_>>(),
    )
}

/// Writes a check that always proposes `line` for sshd_config, and returns the options that fix it.
fn write_check_adding(board: &Board, line: &str) -> &'static str {
    board.host.setup(&format!(
        "put site/sshd.yaml 'id: site.sshd' 'title: A setting' 'outcomes:' '- status: warn' '  summary: Missing' \
         '  fix: {{summary: Add it, steps: [{{on: target, action: {{kind: sshd-config, file: /etc/ssh/sshd_config, lines: {line}}}}}]}}'"
    ));
    "--checks site --only site.sshd --yes"
}
