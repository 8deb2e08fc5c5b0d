//! Limits the number of concurrent targets by `RLIMIT_NOFILE`.

use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};

/// Each target needs a pidfd and a pipe for each of two processes, the control socket, and both ends
/// of three pipes while its session starts.
const FILES_PER_JOB: u64 = 12;
const RESERVED_FILES: u64 = 32;

/// Raises the soft limit as `job_count` jobs require, and returns how many of them fit.
pub fn limit_jobs_by_open_files(job_count: usize) -> usize {
    let required_files = RESERVED_FILES + FILES_PER_JOB * job_count as u64;
    let limit = getrlimit(Resource::Nofile);
    if limit
        .current
        .is_some_and(|current| current < required_files)
    {
        let current = Some(limit.maximum.unwrap_or(required_files).min(required_files));
        // If this fails, fewer targets run at once.
        let _ = setrlimit(Resource::Nofile, Rlimit { current, ..limit });
    }
    let available_files = getrlimit(Resource::Nofile)
        .current
        .unwrap_or(required_files)
        .min(required_files);
    (available_files.saturating_sub(RESERVED_FILES) / FILES_PER_JOB).max(1) as usize
}
