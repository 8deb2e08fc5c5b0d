//! Runs a closure in a forked child, whose hang or crash does not affect the caller. The child does
//! not outlive the caller, and writes no file.
//!
//! A process that is blocked in the GPU driver ignores even SIGKILL, so every wait has a timeout,
//! and the child closes the parent's descriptors.

use std::ffi::{CStr, c_int};
use std::fmt::Display;
use std::io::{self, PipeReader, PipeWriter, Read};
use std::os::fd::AsRawFd;
use std::time::{Duration, Instant};

/// Distinguishes the child's messages from the driver's output, which uses the same pipe.
const MESSAGE_PREFIX: char = '\u{1e}';
const FINISHED_MESSAGE: &str = "\u{1e}finished=\n";
/// Limits the memory that a driver's unbounded output can use.
const MAX_OUTPUT_BYTES: usize = 4 << 20;
/// The time to wait for the child to exit. After it, init reaps the child.
const EXIT_TIMEOUT: Duration = Duration::from_millis(250);
const FAULT_SIGNALS: [c_int; 7] = [
    libc::SIGSEGV,
    libc::SIGBUS,
    libc::SIGILL,
    libc::SIGFPE,
    libc::SIGABRT,
    libc::SIGTRAP,
    libc::SIGSYS,
];
/// A shell's convention for the exit status after a signal.
const SIGNAL_STATUS_BASE: c_int = 128;

pub enum Termination {
    Finished,
    Hung,
    Crashed(String),
}

/// The child's messages, and how it terminated.
pub struct ChildOutput {
    messages: Vec<(String, String)>,
    pub first_driver_line: Option<String>,
    pub termination: Termination,
}

impl ChildOutput {
    fn new(output: &[u8], termination: Termination) -> Self {
        let output = String::from_utf8_lossy(output);
        let messages = (output.lines())
            .filter_map(|line| line.strip_prefix(MESSAGE_PREFIX)?.split_once('='))
            .map(|(key, value)| (key.to_owned(), value.to_owned()))
            .collect();
        let first_driver_line = (output.lines())
            .find(|line| !line.starts_with(MESSAGE_PREFIX) && !line.trim().is_empty())
            .map(sanitize_line);
        Self {
            messages,
            first_driver_line,
            termination,
        }
    }

    pub fn get_values(&self, key: &'static str) -> impl Iterator<Item = &str> {
        let matching = self.messages.iter().filter(move |(name, _)| name == key);
        matching.map(|(_, value)| value.as_str())
    }

    pub fn get_last_value(&self, key: &'static str) -> Option<&str> {
        self.get_values(key).last()
    }
}

/// The channel from the child to its parent.
pub struct ParentChannel {
    prefix: Option<char>,
}

impl ParentChannel {
    /// For in-process runs, in which the messages need no prefix.
    pub const STDOUT: Self = Self { prefix: None };

    /// Sends a message unbuffered, so that it survives a hang or crash in the next driver call.
    pub fn send(&self, key: &str, value: impl Display) {
        let prefix = String::from_iter(self.prefix);
        let line = format!("\n{prefix}{key}={}\n", sanitize_line(&value.to_string()));
        // Bypasses std's stdout, whose lock and buffer are copies of the parent's.
        unsafe { libc::write(libc::STDOUT_FILENO, line.as_ptr().cast(), line.len()) };
    }
}

fn sanitize_line(text: &str) -> String {
    const MAX_LINE_CHARS: usize = 500;
    let replace_control = |character: char| {
        if character.is_control() {
            ' '
        } else {
            character
        }
    };
    text.trim()
        .chars()
        .take(MAX_LINE_CHARS)
        .map(replace_control)
        .collect()
}

pub fn run(timeout: Duration, work: impl FnOnce(&ParentChannel)) -> io::Result<ChildOutput> {
    let (reader, writer) = io::pipe()?;
    let parent_pid = std::process::id();
    // SAFETY: the child takes none of std's locks, and glibc resets those of malloc and dlopen.
    let child_pid = unsafe { libc::fork() };
    if child_pid < 0 {
        return Err(io::Error::last_os_error());
    }
    if child_pid == 0 {
        isolate_child(&writer, parent_pid);
        let parent = ParentChannel {
            prefix: Some(MESSAGE_PREFIX),
        };
        // A panic must not unwind into the copy of the caller.
        if std::panic::catch_unwind(std::panic::AssertUnwindSafe(|| work(&parent))).is_ok() {
            parent.send("finished", "");
        }
        // SAFETY: ends the process, skipping the caller's and the driver's exit handlers.
        unsafe { libc::_exit(0) };
    }
    drop(writer);

    let (output, termination) = read_output(reader, timeout);
    // A child that closed the pipe is already exiting, and keeps its own status.
    // SAFETY: the child has not been reaped, so the id is still its own.
    unsafe { libc::kill(child_pid, libc::SIGKILL) };
    let status = reap_child(child_pid);
    let termination =
        termination.unwrap_or_else(|| Termination::Crashed(describe_exit_status(status)));
    Ok(ChildOutput::new(&output, termination))
}

/// Reads until the child finishes or `timeout` expires. The termination is `None` if the child
/// closed the pipe without finishing.
fn read_output(mut reader: PipeReader, timeout: Duration) -> (Vec<u8>, Option<Termination>) {
    let started = Instant::now();
    let mut output = Vec::new();
    let mut buffer = [0; 4096];
    while let Some(remaining) = timeout.checked_sub(started.elapsed()) {
        let mut poll_entry = libc::pollfd {
            fd: reader.as_raw_fd(),
            events: libc::POLLIN,
            revents: 0,
        };
        let milliseconds = c_int::try_from(remaining.as_millis() + 1).unwrap_or(c_int::MAX);
        // SAFETY: `waiting` is one valid entry.
        if unsafe { libc::poll(&mut poll_entry, 1, milliseconds) } <= 0 {
            continue;
        }
        match reader.read(&mut buffer) {
            Ok(0) => {
                let finished = String::from_utf8_lossy(&output).contains(FINISHED_MESSAGE);
                return (output, finished.then_some(Termination::Finished));
            }
            Ok(count) if output.len() < MAX_OUTPUT_BYTES => output.extend(&buffer[..count]),
            _ => {}
        }
        if output.ends_with(FINISHED_MESSAGE.as_bytes()) {
            return (output, Some(Termination::Finished));
        }
    }
    (output, Some(Termination::Hung))
}

fn reap_child(child_pid: libc::pid_t) -> Option<c_int> {
    let started = Instant::now();
    let mut status = 0;
    while started.elapsed() < EXIT_TIMEOUT {
        // SAFETY: `status` is valid for writes.
        match unsafe { libc::waitpid(child_pid, &mut status, libc::WNOHANG) } {
            0 => std::thread::sleep(Duration::from_micros(200)),
            reaped => return (reaped == child_pid).then_some(status),
        }
    }
    None
}

fn describe_exit_status(status: Option<c_int>) -> String {
    let signal = match status {
        None => return "the process ended early".to_owned(),
        Some(status) if libc::WIFSIGNALED(status) => libc::WTERMSIG(status),
        Some(status) => match libc::WEXITSTATUS(status) {
            code if FAULT_SIGNALS.contains(&(code - SIGNAL_STATUS_BASE)) => {
                code - SIGNAL_STATUS_BASE
            }
            code => return format!("the process exited early with status {code}"),
        },
    };
    // SAFETY: strsignal returns a C string for any number.
    let name = unsafe { CStr::from_ptr(libc::strsignal(signal)) };
    format!("signal {signal} ({})", name.to_string_lossy())
}

/// Closes the inherited descriptors, and makes the child exit when its parent does.
fn isolate_child(pipe: &PipeWriter, parent_pid: u32) {
    const DESCRIPTORS_TO_CLOSE: c_int = 256;
    // A core limit of 0 does not stop a crash reporter such as apport, so faults become exits.
    extern "C" fn exit_on_fault(signal: c_int) {
        // SAFETY: _exit may be called in a signal handler.
        unsafe { libc::_exit(SIGNAL_STATUS_BASE + signal) }
    }
    // SAFETY: plain system calls in a process with one thread, which never again uses or drops
    // the objects that own the closed descriptors.
    unsafe {
        #[cfg(target_os = "linux")]
        libc::prctl(libc::PR_SET_PDEATHSIG, libc::SIGKILL);
        if libc::getppid().cast_unsigned() != parent_pid {
            libc::_exit(0);
        }
        for standard in 0..=libc::STDERR_FILENO {
            libc::dup2(pipe.as_raw_fd(), standard);
        }
        for descriptor in libc::STDERR_FILENO + 1..DESCRIPTORS_TO_CLOSE {
            libc::close(descriptor);
        }
        libc::setrlimit(libc::RLIMIT_CORE, &std::mem::zeroed());
        for signal in FAULT_SIGNALS {
            libc::signal(signal, exit_on_fault as *const () as libc::sighandler_t);
        }
        // The JIT cache writes to $HOME, and a cache hit would hide a broken JIT compiler.
        libc::setenv(c"CUDA_CACHE_DISABLE".as_ptr(), c"1".as_ptr(), 1);
        // Lazy loading would defer an image's errors until a kernel is launched.
        libc::setenv(c"CUDA_MODULE_LOADING".as_ptr(), c"EAGER".as_ptr(), 1);
    }
}
