//! Runs a kernel on the GPU, in a child process that a broken driver may hang or crash.
//!
//! `self-test --deadline SECS [--no-gpu]` prints the lines of [`crate::protocol::self_test`].
//!
//! `self-test --in-process` is for running under a profiler or debugger, which may not follow a
//! fork and writes its data at a normal exit. It has no timeout, and prints each step as it starts.

mod child;
mod driver;
mod steps;

use std::io::Write;
use std::time::Duration;

use crate::protocol::self_test::{key, result};
use child::{ChildOutput, ParentChannel, Termination};
use steps::LOAD_RESULT_KEY;

const DEFAULT_TIMEOUT: Duration = Duration::from_secs(10);
const MAX_TIMEOUT_SECS: f64 = 86_400.0;

/// Runs the `self-test` command. The status is 0 for `pass` and `not-run`, 2 for bad usage, else 1.
pub fn run(arguments: &[String]) -> i32 {
    if arguments == ["--in-process"] {
        return i32::from(!steps::run_self_test(&ParentChannel::STDOUT, true));
    }
    let Some((timeout, use_gpu)) = parse_arguments(arguments) else {
        eprintln!("usage: self-test --deadline SECS [--no-gpu]");
        return 2;
    };
    let child_output = match child::run(timeout, |parent| _ = steps::run_self_test(parent, use_gpu))
    {
        Ok(child_output) => child_output,
        Err(error) => {
            // This error is unrelated to the GPU, so there is no `result` line.
            eprintln!("cannot start the self-test's process: {error}");
            return 1;
        }
    };
    let result = match child_output.termination {
        Termination::Finished => child_output
            .get_last_value(key::RESULT)
            .unwrap_or(result::CRASHED),
        Termination::Hung => result::HUNG,
        Termination::Crashed(_) => result::CRASHED,
    };
    let succeeded = matches!(result, result::PASS | result::NOT_RUN);

    let get_line = |key| Some((key, child_output.get_last_value(key)?.to_owned()));
    let mut lines = Vec::new();
    lines.extend(
        [
            key::LIBCUDA,
            key::DRIVER_VERSION,
            key::DEVICES,
            key::GPU,
            key::SM,
            key::ERROR,
        ]
        .map(get_line),
    );
    if !succeeded {
        lines.extend([key::STEP, key::ERROR_NAME].map(get_line));
        lines.push(format_detail(&child_output, timeout).map(|detail| (key::DETAIL, detail)));
    }
    lines.push(Some((key::RESULT, result.to_owned())));
    let mut stdout = std::io::stdout();
    let report: String = (lines.iter().flatten())
        .map(|(key, value)| format!("{key}={value}\n"))
        .collect();
    let is_written = stdout.write_all(report.as_bytes()).is_ok();
    i32::from(!(succeeded && is_written))
}

/// Loads each image (a cubin, a fatbin or PTX text) into the driver, and launches no kernel.
///
/// Returns `cuModuleLoadData`'s result code for each. It is `None` if the driver failed to
/// initialize, or hung or crashed before it returned a result for that image.
pub fn load_without_running(images: &[&[u8]], timeout: Duration) -> Vec<Option<u32>> {
    if images.is_empty() {
        return Vec::new();
    }
    let child_output = child::run(timeout, |parent| steps::load_images(parent, images));
    let result_codes = child_output
        .iter()
        .flat_map(|output| output.get_values(LOAD_RESULT_KEY));
    let mut codes: Vec<_> = result_codes.map(|code| code.parse().ok()).collect();
    codes.resize(images.len(), None);
    codes
}

fn parse_arguments(arguments: &[String]) -> Option<(Duration, bool)> {
    let (mut timeout, mut use_gpu) = (DEFAULT_TIMEOUT, true);
    let mut arguments = arguments.iter();
    while let Some(argument) = arguments.next() {
        match argument.as_str() {
            "--no-gpu" => use_gpu = false,
            "--deadline" => {
                let seconds: f64 = arguments.next()?.parse().ok()?;
                timeout = (seconds > 0.0)
                    .then(|| Duration::from_secs_f64(seconds.min(MAX_TIMEOUT_SECS)))?;
            }
            _ => return None,
        }
    }
    Some((timeout, use_gpu))
}

fn format_detail(child_output: &ChildOutput, timeout: Duration) -> Option<String> {
    match &child_output.termination {
        Termination::Hung => Some(format!("no response from the driver within {timeout:?}")),
        Termination::Crashed(cause) => Some(cause.clone()),
        // Tegra's driver reports some errors only on stderr, such as no access to /dev/nvmap.
        Termination::Finished => (child_output.get_last_value(key::DETAIL).map(str::to_owned))
            .or_else(|| child_output.first_driver_line.clone()),
    }
}
