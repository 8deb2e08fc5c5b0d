//! Unusual boards and failure conditions. Each must produce a correct report or a clear error, and
//! leave no file or process on either machine.

mod busybox;
mod hostile_text;
mod hung_probes;
mod interruptions;
mod limits;
mod logging;
mod logins;
mod probes;
mod sudo;

use std::sync::LazyLock;

use crate::lab::{Board, Outcome};

const BOARD: &str = "orin-jp6.2";
/// For a run that must reach its timeout. Every other probe finishes within it even under load.
const SHORT_TIMEOUT: &str = "--timeout=12";
/// For a run that must not depend on its timeout.
const LONG_TIMEOUT: &str = "--timeout=300";

static STOCK_OUTCOME: LazyLock<Outcome> = LazyLock::new(|| Board::start(BOARD).run(&[]));

/// Returns the ids of the checks whose status differs from the stock board's.
fn list_changed_checks(outcome: &Outcome) -> Vec<String> {
    let list_statuses = |outcome: &Outcome| -> Vec<(String, String)> {
        let get_field =
            |finding: &serde_json::Value, key: &str| finding[key].as_str().unwrap().to_owned();
        (outcome.get_findings().iter())
            .map(|finding| (get_field(finding, "id"), get_field(finding, "status")))
            .collect()
    };
    let stock_statuses = list_statuses(&STOCK_OUTCOME);
    (list_statuses(outcome).into_iter())
        .filter(|status| !stock_statuses.contains(status))
        .map(|(id, _)| id)
        .collect()
}

/// Asserts that the board is ready, and that only checks with `ignored_prefixes` differ from stock.
#[track_caller]
fn assert_matches_stock(outcome: &Outcome, ignored_prefixes: &[&str]) {
    assert_eq!(outcome.code, 0, "{outcome}");
    let mut changed_ids = list_changed_checks(outcome);
    changed_ids.retain(|id| !ignored_prefixes.iter().any(|prefix| id.starts_with(prefix)));
    assert!(changed_ids.is_empty(), "{changed_ids:?} in {outcome}");
}

/// Returns the program's command for `board`, with a SUDO_ASKPASS that prints `password`. Each
/// prompt appends a line to ~/prompts.
fn build_askpass_command(board: &Board, password: &str, args: &[&str]) -> std::process::Command {
    let code = r#"echo "$1" >>"$HOME/prompts"; cat "$HOME/password""#;
    board.host.setup(&format!("script askpass '{code}'"));
    std::fs::write(board.host.home().join("password"), format!("{password}\n")).unwrap();
    let mut command = board.build_command(args);
    command.env("SUDO_ASKPASS", board.host.home().join("askpass"));
    command
}

/// Writes a check `test.NAME` on the host, for `--checks checks`. It passes with the output of
/// `probe` in its summary, and fails if there is none.
fn add_check(board: &Board, name: &str, probe: &str) {
    let check = format!(
        "id: test.{name}
title: The probe prints something
why: A test needs it.
facts:
  test.{name}: {{{probe}, type: string}}
outcomes:
  - {{when: target.test.{name} == null, status: fail, summary: Nothing}}
  - {{status: pass, summary: 'It printed {{{{ target.test.{name} }}}}'}}
"
    );
    let directory = board.host.home().join("checks");
    std::fs::create_dir_all(&directory).unwrap();
    std::fs::write(directory.join(format!("{name}.yaml")), check).unwrap();
}
