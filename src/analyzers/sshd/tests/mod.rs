//! Every test runs the real probe over files on disk, and reads its output.

mod anonymised;
mod cases;
mod differential;
mod generate;

use std::fs;
use std::os::unix::fs::{MetadataExt, PermissionsExt};
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::Command;

use tempfile::TempDir;

use super::PROBE;

const CLIENT: &str = "10.1.2.3";
const SERVER: &str = "10.1.2.200";
/// An account that every Linux system has, in a group of the same name.
const USER: &str = "daemon";

/// A directory of configuration files, in which `@DIR` expands to its path.
struct ConfigDirectory(TempDir);

impl ConfigDirectory {
    fn new() -> Self {
        let directory = TempDir::new().unwrap();
        // Under root, `command` runs as an unprivileged user, who must own the directory.
        std::os::unix::fs::chown(directory.path(), Some(65534), None).ok();
        fs::set_permissions(directory.path(), fs::Permissions::from_mode(0o755)).unwrap();
        Self(directory)
    }

    fn from_files(files: &[(&str, &str)]) -> Self {
        let directory = Self::new();
        files
            .iter()
            .for_each(|(name, text)| directory.write(name, text));
        directory
    }

    fn join_path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn write(&self, name: &str, text: &str) {
        let path = self.join_path(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text.replace("@DIR", self.0.path().to_str().unwrap())).unwrap();
    }

    /// Runs unprivileged, because root can read every file and sshd then requires /run/sshd.
    fn build_command(&self, program: impl AsRef<Path>) -> Command {
        let mut command = Command::new(program.as_ref());
        if fs::metadata("/proc/self").unwrap().uid() == 0 {
            command.uid(65534).gid(65534);
        }
        command.current_dir("/");
        command
    }

    fn run_probe(&self, shell: &[&str]) -> String {
        let connection = format!("{CLIENT} 50123 {SERVER} 22");
        let mut command = self.build_command(shell[0]);
        command
            .args(&shell[1..])
            .args(["-c", PROBE])
            .env("SSH_CONNECTION", connection);
        let output = command
            .env("USER", USER)
            .env("sshd_config", self.join_path("main"))
            .output()
            .unwrap();
        assert_eq!(String::from_utf8_lossy(&output.stderr), "");
        String::from_utf8(output.stdout).unwrap()
    }

    /// The probe's output for the file `main`, as if sshd were the release `banner`.
    fn create_dump(&self, banner: &str) -> String {
        format!("{}version {banner}\n", self.run_probe(&["sh"]))
    }
}

/// Whether a test can use `program`. In CI, its absence fails the test.
fn is_installed(program: &str) -> bool {
    let exists = Path::new(program).exists();
    if !exists {
        assert!(
            std::env::var_os("CI").is_none(),
            "{program} is not installed"
        );
        eprintln!("SKIPPED: {program} is not installed");
    }
    exists
}
