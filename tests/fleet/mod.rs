//! Many boards at once, the formats for machines, and the project file.

mod ansible;
mod concurrency;
mod encodings;
mod formats;
mod project;
mod summary;

use std::fs;
use std::net::{Ipv4Addr, TcpListener};

use serde_json::{Value, json};

use crate::lab::{Board, Host, Outcome};

/// Checks that need no GPU work, so that a hundred targets stay quick.
const ONLY_QUICK_CHECKS: &str = "--only=ssh.connect,platform.identity";

pub fn write_file(host: &Host, path: &str, text: impl AsRef<[u8]>) {
    let path = host.home().join(path);
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(path, text).unwrap();
}

/// Makes every name that starts with `orin-` another alias of the board.
fn add_aliases(board: &Board) {
    let config = fs::read_to_string(&board.ssh_config).unwrap();
    fs::write(
        &board.ssh_config,
        config.replace("Host board ", "Host orin-* board "),
    )
    .unwrap();
}

/// Returns a port that accepts connections and never responds, until the listener is dropped.
fn bind_silent_port() -> (TcpListener, u16) {
    let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).unwrap();
    let port = listener.local_addr().unwrap().port();
    (listener, port)
}

/// Returns each report as `target=verdict`.
pub fn list_verdicts(outcome: &Outcome) -> Vec<String> {
    let verdict = |report: &Value| {
        format!(
            "{}={}",
            report["target"].as_str().unwrap(),
            report["verdict"].as_str().unwrap()
        )
    };
    outcome.parse_json()["reports"]
        .as_array()
        .unwrap()
        .iter()
        .map(verdict)
        .collect()
}

fn format_document(reports: &[Value]) -> String {
    json!({"schema": 1, "reports": reports}).to_string()
}

fn create_report(target: &str, verdict: &str, mut findings: Value) -> Value {
    if findings == json!([]) {
        findings = json!([{"id": "platform.identity", "status": "pass", "summary": "Orin"}]);
    }
    json!({"target": target, "verdict": verdict, "facts": {}, "findings": findings})
}

#[track_caller]
pub fn assert_rejected(outcome: &Outcome, cause: &str) {
    assert!(
        outcome.code == 2 && outcome.stdout.is_empty() && outcome.stderr.contains(cause),
        "{outcome}"
    );
}
