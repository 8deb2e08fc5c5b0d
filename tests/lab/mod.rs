//! Simulated boards behind a real sshd, and a bare host to run the program from.
//!
//! board.sh does the work; docs/testing.md describes the boards and the verbs of a setup script.

mod board;
mod footprint;
mod host;
mod outcome;
mod proxy;
mod terminal;

use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;
use std::time::{Duration, Instant};

pub use board::{Board, LINUX_BOARDS, PASSWORD};
pub use footprint::Footprint;
pub use host::Host;
pub use outcome::Outcome;
pub use proxy::Proxy;
pub use terminal::Terminal;

/// The program under test. `LAB_PROGRAM` names another build, to show that a test fails on it.
pub fn get_program_path() -> &'static str {
    static OVERRIDE: LazyLock<Option<String>> = LazyLock::new(|| std::env::var("LAB_PROGRAM").ok());
    OVERRIDE
        .as_deref()
        .unwrap_or(env!("CARGO_BIN_EXE_jetson-doctor"))
}

/// Runs the program from a fresh host, with no board.
pub fn run_doctor(args: &[&str]) -> Outcome {
    Host::new().run_doctor(args)
}

pub fn get_repository_path(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

/// Encodes `text` as PowerShell's `>` does: UTF-16LE with a byte order mark.
pub fn encode_utf16(text: &str) -> Vec<u8> {
    let text = format!("\u{feff}{text}");
    text.encode_utf16().flat_map(u16::to_le_bytes).collect()
}

/// Reports that a test cannot run on this machine. In CI that is a failure.
pub fn skip_test(reason: &str) {
    assert!(std::env::var_os("CI").is_none(), "cannot run: {reason}");
    // Written directly, as the test harness hides what a passing test prints.
    let line = format!("\nSKIPPED: {reason}\n");
    std::io::Write::write_all(&mut std::io::stderr(), line.as_bytes()).unwrap();
}

/// Polls `condition`, and returns whether it became true within a timeout long enough for a busy machine.
pub fn wait_until(mut condition: impl FnMut() -> bool) -> bool {
    let started = Instant::now();
    while !condition() {
        if started.elapsed() > Duration::from_secs(30) {
            return false;
        }
        std::thread::sleep(Duration::from_millis(50));
    }
    true
}

fn run_board_script(args: &[&str]) -> Outcome {
    let mut command = Command::new(get_repository_path("tests/lab/board.sh"));
    command.env("LAB_OWNER", std::process::id().to_string());
    Outcome::from_command(command.args(args))
}
