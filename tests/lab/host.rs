//! The side that the program runs on: an empty home, and only basic utilities on PATH.

use std::path::Path;
use std::process::Command;

use tempfile::TempDir;

use super::{Outcome, get_repository_path, run_board_script};

pub struct Host {
    home: TempDir,
    temporary: TempDir,
    path: String,
}

impl Host {
    pub fn new() -> Self {
        let home = TempDir::new().unwrap();
        Self {
            path: run_board_script(&["host", home.path().to_str().unwrap()]).assert_success(),
            temporary: TempDir::new().unwrap(),
            home,
        }
    }

    /// `$HOME`, which is also the program's working directory.
    pub fn home(&self) -> &Path {
        self.home.path()
    }

    /// The program's `$TMPDIR`.
    pub fn temporary_directory(&self) -> &Path {
        self.temporary.path()
    }

    /// Runs bash with the host's verbs in the home directory: `toolkit 12.3; java 17.0.15`.
    pub fn setup(&self, commands: &str) {
        run_board_script(&["host", self.home().to_str().unwrap(), commands]).assert_success();
    }

    pub fn run_doctor(&self, args: &[&str]) -> Outcome {
        Outcome::from_command(&mut self.build_command(args))
    }

    /// Returns the command that `run_doctor` would run, for a test that needs to add to it or to start it.
    pub fn build_command(&self, args: &[&str]) -> Command {
        let mut command = self.build_program_command(super::get_program_path());
        command.args(args);
        command
    }

    /// Returns a command for the program, limited to 200 MB and 30 s of CPU time.
    pub fn limit_resources(&self) -> Command {
        let mut command = self.build_program_command("/usr/bin/prlimit");
        command.args(["--data=200000000", "--cpu=30", "--core=0"]);
        command.arg(super::get_program_path());
        command
    }

    /// Returns a command for any program in this host's environment. It has no terminal, even when the tests have one.
    pub fn build_program_command(&self, program: &str) -> Command {
        let mut command = Command::new("setsid");
        command.arg(get_repository_path("tests/lab/machine/without-sdks"));
        command.arg(program).current_dir(self.home()).env_clear();
        command.env("HOME", self.home()).env("PATH", &self.path);
        command.env("TMPDIR", self.temporary_directory());
        command
    }
}
