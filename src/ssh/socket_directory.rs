//! The temporary directory of a control socket, which is removed even if this process is killed.

use std::env;
use std::fs::{self, DirBuilder};
use std::io::{self, PipeWriter, Write};
use std::os::unix::fs::DirBuilderExt;
use std::path::{Path, PathBuf};
use std::process::Stdio;

use tokio::process::{Child, Command};

/// A socket path is limited to about 100 bytes, to which ssh adds a temporary suffix.
const MAX_PARENT_PATH_BYTES: usize = 55;
/// Reads kill targets until EOF, which occurs when this process dies, and then removes directory $1.
/// The second `rm` covers a socket that ssh created during the first.
const CLEANUP_SCRIPT: &str = r#"while read -r line; do target=$line; done
[ -z "$target" ] || kill -s TERM -- "$target"
PATH=$PATH:/bin:/usr/bin; rm -rf -- "$1" || rm -rf -- "$1""#;

pub struct SocketDirectory {
    path: PathBuf,
    /// Declared before `cleanup_stdin`, so that a drop kills it before it reads EOF.
    _cleanup_process: Child,
    cleanup_stdin: PipeWriter,
}

impl SocketDirectory {
    pub fn create() -> io::Result<Self> {
        let parents = [
            Some(env::temp_dir()),
            env::var_os("XDG_RUNTIME_DIR").map(PathBuf::from),
            Some("/dev/shm".into()),
        ];
        (parents.into_iter().flatten())
            .filter(|parent| parent.as_os_str().len() <= MAX_PARENT_PATH_BYTES)
            .find_map(|parent| Self::create_in(&parent).ok())
            .map_or_else(|| Self::create_in(Path::new("/tmp")), Ok)
    }

    /// The cleanup process starts first, so the directory never exists without it.
    fn create_in(parent: &Path) -> io::Result<Self> {
        let path = parent.join(format!("jetson-doctor.{:010x}", fastrand::u64(..1 << 40)));
        let (reader, cleanup_stdin) = io::pipe()?;
        let cleanup_process = Command::new("/bin/sh")
            .args(["-c", CLEANUP_SCRIPT, "jetson-doctor-cleanup"])
            .arg(&path)
            // A signal to this process's group must not reach it.
            .process_group(0)
            .stdin(reader)
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            .kill_on_drop(true)
            .spawn()?;
        DirBuilder::new().mode(0o700).create(&path)?;
        Ok(Self {
            path,
            _cleanup_process: cleanup_process,
            cleanup_stdin,
        })
    }

    pub fn get_socket_path(&self) -> PathBuf {
        self.path.join("s")
    }

    /// If this process dies, `kill_target` gets SIGTERM. It is a pid, or a negated process group id.
    pub fn terminate_on_death(&self, kill_target: i64) -> io::Result<()> {
        (&self.cleanup_stdin).write_all(format!("{kill_target}\n").as_bytes())
    }
}

impl Drop for SocketDirectory {
    fn drop(&mut self) {
        // A destructor cannot report the error.
        let _ = fs::remove_dir_all(&self.path);
    }
}
