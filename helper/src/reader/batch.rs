//! Reads the files of a directory or wheel in parallel.

use std::sync::Mutex;

use super::Result;
use crate::protocol::{Binary, ReadError};

/// Each thread may keep one wheel member in memory.
const MAX_THREADS: usize = 4;
/// Most files of a Python environment have these extensions, so they are not opened.
const SOURCE_AND_DATA_EXTENSIONS: [&str; 20] = [
    "py", "pyc", "pyi", "pyx", "pxd", "h", "hpp", "cuh", "inl", "c", "cpp", "cu", "txt", "md",
    "json", "yaml", "html", "js", "png", "cmake",
];

/// Each file's path and parse result.
pub type FileResults = Vec<(String, Result<Binary>)>;

pub fn is_source_or_data(name: &str) -> bool {
    name.rsplit_once('.')
        .is_some_and(|(_, extension)| SOURCE_AND_DATA_EXTENSIONS.contains(&extension))
}

/// Calls `read` for each index below `count`, and drops the [`ReadError::NotBinary`] results.
pub fn read_in_parallel(
    count: usize,
    read: &(dyn Fn(usize) -> (String, Result<Binary>) + Sync),
) -> FileResults {
    let progress = Mutex::new((0..count, Vec::new()));
    let lock_progress = || {
        progress
            .lock()
            .unwrap_or_else(|poisoned| poisoned.into_inner())
    };
    let take_index = || lock_progress().0.next();
    let run_worker = || {
        while let Some(index) = take_index() {
            let file_result = read(index);
            if !matches!(file_result.1, Err(ReadError::NotBinary(_))) {
                lock_progress().1.push(file_result);
            }
        }
    };
    // SAFETY: sysconf only reads a setting. `available_parallelism` would link a cgroup parser.
    let processor_count = unsafe { libc::sysconf(libc::_SC_NPROCESSORS_ONLN) }.max(1) as usize;
    std::thread::scope(|scope| {
        for _ in 1..processor_count.min(MAX_THREADS).min(count) {
            // If spawning fails, the current thread does the work.
            let _ = std::thread::Builder::new().spawn_scoped(scope, run_worker);
        }
        run_worker();
    });
    std::mem::take(&mut lock_progress().1)
}
