//! One running board, stopped when it is dropped.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use super::{Footprint, Host, Outcome, Proxy, run_board_script};

pub const LINUX_BOARDS: [&str; 7] = [
    "nano-jp4",
    "xavier-jp5",
    "orin-jp6.0",
    "orin-jp6.2",
    "orin-jp7.2",
    "thor-jp7",
    "desktop",
];
/// The password of the user `jetson`, for SSH and for sudo.
pub const PASSWORD: &str = "lab-password";

pub struct Board {
    /// Contains the client's key `id`, `known_hosts` and `ssh_config`.
    pub directory: PathBuf,
    /// Defines the aliases `board` and `board-root`.
    pub ssh_config: String,
    pub port: u16,
    pub host: Host,
}

impl Board {
    pub fn start(name: &str) -> Self {
        Self::start_with(name, "")
    }

    /// `setup` is bash with the lab's verbs. It runs as root before sshd starts.
    pub fn start_with(name: &str, setup: &str) -> Self {
        let directory = run_board_script(&["start", name, setup]).assert_success();
        let port = fs::read_to_string(format!("{directory}/port")).unwrap();
        let board = Self {
            ssh_config: format!("{directory}/ssh_config"),
            port: port.trim().parse().unwrap(),
            directory: directory.into(),
            host: Host::new(),
        };
        // The default key exchange costs a tenth of a second of CPU time for each connection.
        board.configure_client("KexAlgorithms curve25519-sha256");
        board
    }

    /// Runs bash with the lab's verbs as root in the board. It must succeed; returns trimmed stdout.
    pub fn run_as_root(&self, commands: &str) -> String {
        run_board_script(&["exec", self.directory.to_str().unwrap(), commands]).assert_success()
    }

    /// Runs a command over SSH as the ordinary user.
    pub fn run_over_ssh(&self, command: &str) -> Outcome {
        Outcome::from_command(&mut self.build_ssh_command(command))
    }

    /// Copies a file of this machine to the board, readable and runnable by all.
    pub fn upload(&self, file: impl AsRef<Path>, path: &str) {
        let mut send = self.build_ssh_command("cat >/tmp/upload");
        Outcome::from_command(send.stdin(fs::File::open(file).unwrap())).assert_success();
        let path = shlex::try_quote(path).unwrap();
        self.run_as_root(&format!("install -D /tmp/upload {path}; rm /tmp/upload"));
    }

    /// Runs the program against this board: `["run", "-v"]` becomes `run board -F CONFIG -v`.
    pub fn run_doctor(&self, args: &[&str]) -> Outcome {
        Outcome::from_command(&mut self.build_command(args))
    }

    /// Returns the JSON report of `run` with these options, which must leave nothing behind.
    #[track_caller]
    pub fn run(&self, options: &[&str]) -> Outcome {
        let footprint = Footprint::from_board(self);
        let outcome = self.run_doctor(&[&["run", "--format", "json"], options].concat());
        footprint.assert_unchanged();
        outcome
    }

    /// Returns the command that `run_doctor` would run. It adds no target when `args` name one of the board's aliases.
    pub fn build_command(&self, args: &[&str]) -> Command {
        let is_alias = |arg: &&str| matches!(arg.rsplit('@').next(), Some("board" | "board-root"));
        let target = (!args.iter().any(is_alias)).then_some("board");
        let mut command = self.host.build_command(&args[..1]);
        command.args(target).args(["-F", &self.ssh_config]);
        command.args(&args[1..]);
        command
    }

    /// Puts lines first in `ssh_config`, where they override the lab's own.
    pub fn configure_client(&self, lines: &str) {
        let rest = fs::read_to_string(&self.ssh_config).unwrap();
        fs::write(&self.ssh_config, format!("{lines}\n{rest}")).unwrap();
    }

    /// Routes the board's SSH aliases through a new proxy, and returns the proxy.
    pub fn start_proxy(&self, round_trip: std::time::Duration) -> Proxy {
        let proxy = Proxy::start(self.port, round_trip);
        self.configure_client(&format!("Port {}", proxy.port));
        proxy
    }

    fn build_ssh_command(&self, remote: &str) -> Command {
        let mut ssh = Command::new("ssh");
        ssh.args(["-F", &self.ssh_config, "-oBatchMode=yes", "board", remote]);
        ssh
    }
}

impl Drop for Board {
    fn drop(&mut self) {
        run_board_script(&["stop", self.directory.to_str().unwrap()]);
    }
}
