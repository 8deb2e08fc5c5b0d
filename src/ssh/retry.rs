//! Retries the logins that sshd drops because this process started too many at once.
//!
//! By default sshd drops connections at random once 10 are unauthenticated (`MaxStartups
//! 10:30:100`). A fleet behind one jump host reaches that limit immediately.

use std::ops::Range;
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};
use std::time::Duration;

use tokio::time::Instant;

/// The delay is random, so that dropped logins do not retry simultaneously.
const RETRY_DELAY_MILLIS: Range<u64> = 100..700;

const DISCONNECT_MESSAGES: [&str; 5] = [
    "_exchange_identification: ",
    "Connection closed by ",
    "Connection reset by ",
    "banner exchange: ",
    "exited without a message",
];
const PERMANENT_ERROR_MESSAGES: [&str; 7] = [
    "forwarding failed",
    "Permission denied",
    "verification failed",
    "authentication failures",
    "connect to host",
    "Could not resolve",
    "timed out",
];

static PENDING_LOGIN_COUNT: AtomicU32 = AtomicU32::new(0);

/// Counts as one of this process's pending logins until it is dropped.
pub struct PendingLogin {
    started_concurrently: bool,
}

impl PendingLogin {
    pub fn register() -> Self {
        Self {
            started_concurrently: PENDING_LOGIN_COUNT.fetch_add(1, Relaxed) > 0,
        }
    }

    /// Returns the backoff before a retry, if `stderr` indicates sshd's `MaxStartups` limit, other
    /// logins overlapped this one, and the retry can start before `deadline`.
    pub fn compute_retry_delay(self, stderr: &str, deadline: Instant) -> Option<Duration> {
        let was_concurrent = self.started_concurrently || count_pending_logins() > 1;
        let delay = Duration::from_millis(fastrand::u64(RETRY_DELAY_MILLIS));
        (was_concurrent && is_dropped_before_banner(stderr) && Instant::now() + delay < deadline)
            .then_some(delay)
    }
}

impl Drop for PendingLogin {
    fn drop(&mut self) {
        PENDING_LOGIN_COUNT.fetch_sub(1, Relaxed);
    }
}

pub fn count_pending_logins() -> u32 {
    PENDING_LOGIN_COUNT.load(Relaxed)
}

/// A failing jump host causes the same disconnect message, but after its own error.
fn is_dropped_before_banner(stderr: &str) -> bool {
    let contains_any = |messages: &[&str]| messages.iter().any(|message| stderr.contains(message));
    // An ssh that writes to the closed socket can exit without an error message.
    let has_only_debug_lines = stderr
        .lines()
        .all(|line| line.starts_with("debug") || line.starts_with("OpenSSH_"));
    (contains_any(&DISCONNECT_MESSAGES) || has_only_debug_lines)
        && !contains_any(&PERMANENT_ERROR_MESSAGES)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_unreachable_board_behind_a_jump_host_is_not_retried() {
        let disconnect = "kex_exchange_identification: Connection closed by remote host\nConnection closed by UNKNOWN port 65535";
        assert!(is_dropped_before_banner(disconnect));
        let no_route =
            "channel 0: open failed: connect failed: No route to host\nstdio forwarding failed";
        assert!(!is_dropped_before_banner(&format!(
            "{no_route}\n{disconnect}"
        )));
        assert!(!is_dropped_before_banner(
            "dev@gate: Permission denied (publickey)."
        ));
    }
}
