//! The files and processes of a board and its host, to show that a run leaves none behind.

use std::collections::BTreeSet;
use std::fs;
use std::process::Command;

use super::{Board, Outcome, wait_until};

/// Every change to the board's disk is in `changes`. sudo keeps its own records of any use, and a
/// zombie only awaits reaping by init.
const LIST_BOARD_STATE: &str = "
    PATH=/.lab/bin
    find /.lab/disk/changes /dev/shm -regex '.*/[.]lab\\|.*/run/sudo\\|.*/[.]sudo_as_admin.*' -prune \\
      -o -type d -print -o -printf '%p %m %s %T@\n'
    ps -e -o stat=,args= | sed -nE '/sshd: .usr/d; s/^[^Z ]+ +//p'";

pub struct Footprint<'a> {
    board: &'a Board,
    before: BTreeSet<String>,
}

impl<'a> Footprint<'a> {
    pub fn from_board(board: &'a Board) -> Self {
        let before = list_files_and_processes(board);
        Self { board, before }
    }

    #[track_caller]
    pub fn assert_unchanged(&self) {
        let mut changes = Vec::new();
        wait_until(|| {
            changes = (list_files_and_processes(self.board)
                .symmetric_difference(&self.before)
                .cloned())
            .collect();
            changes.is_empty()
        });
        assert!(changes.is_empty(), "left behind or changed: {changes:#?}");
    }
}

fn list_files_and_processes(board: &Board) -> BTreeSet<String> {
    let mut find = Command::new("find");
    find.args([board.host.home(), board.host.temporary_directory()]);
    let file_listing =
        board.run_as_root(LIST_BOARD_STATE) + "\n" + &Outcome::from_command(&mut find).stdout;

    // The host's processes are those that inherited its home.
    let home = format!("HOME={}\0", board.host.home().display());
    let read_text =
        |path| String::from_utf8_lossy(&fs::read(path).unwrap_or_default()).into_owned();
    let processes = (fs::read_dir("/proc").unwrap().flatten())
        .filter(|process| read_text(process.path().join("environ")).contains(&home))
        .map(|process| format!("on the host: {}", read_text(process.path().join("cmdline"))));
    file_listing
        .lines()
        .map(str::to_owned)
        .chain(processes)
        .collect()
}
