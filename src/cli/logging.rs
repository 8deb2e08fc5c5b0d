//! Diagnostic logging on stderr, enabled by `JETSON_DOCTOR_LOG`.

use std::io::{self, Write};

use anyhow::{Result, anyhow};
use tracing::level_filters::LevelFilter;
use tracing_subscriber::fmt::time::Uptime;

use crate::redact::redact_secrets;
use crate::text::sanitize_line;

const LEVEL_VARIABLE: &str = "JETSON_DOCTOR_LOG";

/// Installs a subscriber if the variable is set. Without one, each log statement costs one comparison.
pub fn initialize_logging() -> Result<()> {
    let Some(value) = std::env::var_os(LEVEL_VARIABLE).filter(|value| !value.is_empty()) else {
        return Ok(());
    };
    let value = sanitize_line(&value.to_string_lossy());
    let level: LevelFilter = (value.parse())
        .map_err(|_| anyhow!("{LEVEL_VARIABLE} is `{value}`; expected debug, trace or off"))?;
    tracing_subscriber::fmt()
        .with_max_level(level)
        .with_timer(Uptime::default())
        .with_target(false)
        .with_writer(|| RedactingStderr)
        .log_internal_errors(false)
        .init();
    Ok(())
}

/// Users paste logs into bug reports, and a probe's stderr or a user's probe may contain a secret.
struct RedactingStderr;

impl Write for RedactingStderr {
    /// The subscriber writes each record with one call.
    fn write(&mut self, record: &[u8]) -> io::Result<usize> {
        let text = redact_secrets(&String::from_utf8_lossy(record));
        io::stderr().write_all(text.as_bytes())?;
        Ok(record.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        io::stderr().flush()
    }
}
