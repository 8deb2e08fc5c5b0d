//! The running sshd: its command line, and how to reload it.

use anyhow::{Context, Result, bail, ensure};

use crate::analyzers::sshd::{PROBE, Server};
use crate::fix::effect::Commands;
use crate::fix::shell::{Shell, join_arguments};
use crate::ssh::Target;
use crate::text::quote_shell_argument;

const LIBRARY: &str = include_str!("library.sh");
const DEFAULT_CONFIG: &str = "/etc/ssh/sshd_config";

pub struct LiveSshd {
    pub(super) program: String,
    pub(super) config_path: String,
    /// The command-line options that affect the configuration, except `-f`.
    pub(super) options: Vec<String>,
    /// `None` if sshd is stopped or starts for each connection, so that nothing is reloaded.
    pub(super) pid: Option<u32>,
    unit: Option<String>,
}

impl LiveSshd {
    pub async fn discover(shell: &mut Shell<'_>) -> Result<Self> {
        let script = format!("{LIBRARY}\ndump_sshd() (\nsshd_config=$1\n{PROBE}\n)");
        shell.source_checked(&script).await?;
        let server = Server::parse(&shell.run_checked("dump_sshd ''").await?)?;
        if let Some(name) = &server.other_server {
            bail!("the SSH server is not OpenSSH ({name}), so sshd_config does not apply");
        }
        let mut sshd = Self {
            program: server
                .program
                .clone()
                .context("the sshd program was not found")?,
            config_path: DEFAULT_CONFIG.to_owned(),
            options: Vec::new(),
            pid: server.listener,
            unit: None,
        };
        if let Some(command) = server.command.as_ref().filter(|_| sshd.pid.is_none()) {
            sshd.read_options(command)?;
        } else if sshd.pid.is_none() {
            // This shell does not descend from the listener, as on a console.
            let pids = shell.run("list_sshd_listeners").await?.to_text();
            ensure!(
                pids.lines().count() <= 1,
                "several sshd listeners are running; run `fix` over SSH to select one"
            );
            sshd.pid = pids.parse().ok();
        }
        if let Some(pid) = sshd.pid {
            sshd.read_options(
                &shell
                    .run_checked(&format!("print_command_line {pid}"))
                    .await?,
            )?;
            let unit = shell.run(&format!("find_sshd_unit {pid}")).await?.to_text();
            sshd.unit = (!unit.is_empty()).then_some(unit);
        }
        Ok(sshd)
    }

    /// Since OpenSSH 8.2 the command line is a process title, without quoting and possibly
    /// truncated. An option's value is taken to extend to the next argument that starts with a dash.
    fn read_options(&mut self, command_line: &str) -> Result<()> {
        let command = match command_line.strip_prefix("sshd: ") {
            Some(title) => {
                title
                    .rsplit_once(" [l")
                    .context("sshd's process title is truncated, so its options are unknown")?
                    .0
            }
            None => command_line,
        };
        let mut groups = command.split(" -");
        if let Some(program) = groups.next().filter(|program| program.starts_with('/')) {
            program.trim().clone_into(&mut self.program);
        }
        for group in groups {
            for (index, flag) in group.trim_end().char_indices() {
                let value = group[index + flag.len_utf8()..].trim();
                match flag {
                    'D' | 'd' | 'e' | 'i' | 'q' | 'r' => continue,
                    '4' | '6' => {
                        self.options.push(format!("-{flag}"));
                        continue;
                    }
                    'E' | 'b' | 'k' => {}
                    'f' if value.starts_with('/') => value.clone_into(&mut self.config_path),
                    'c' | 'g' | 'h' | 'o' | 'p' | 'u' => {
                        self.options.extend([format!("-{flag}"), value.to_owned()])
                    }
                    _ => bail!("cannot reproduce the option -{group} of the running sshd"),
                }
                break;
            }
        }
        Ok(())
    }

    /// Over SSH without a listener, the next connection loads the edit, so it is tested too.
    pub fn needs_trial(&self, target: &Target) -> bool {
        self.pid.is_some() || !target.is_local()
    }

    /// Returns the command that runs sshd in `mode` with the running sshd's options.
    pub(super) fn format_command(&self, mode: &str, config_path: &str) -> String {
        let config = ["-f", config_path]
            .into_iter()
            .filter(|_| config_path != DEFAULT_CONFIG);
        let options = self.options.iter().map(String::as_str);
        join_arguments(
            [self.program.as_str(), mode]
                .into_iter()
                .chain(config)
                .chain(options),
        )
    }

    pub fn to_commands(&self) -> Commands {
        let validate = self.format_command("-t", &self.config_path);
        let Some(pid) = self.pid else {
            return Commands {
                validate: Some(validate),
                ..Commands::default()
            };
        };
        let is_tested = format!(
            "is_sshd_config_tested {}",
            quote_shell_argument(&self.config_path)
        );
        let (reload, fallback) = match &self.unit {
            Some(unit) => (
                format!("systemctl reload {unit}"),
                format!(" || systemctl restart {unit}"),
            ),
            None => (format!("kill -HUP {pid}"), String::new()),
        };
        Commands {
            revert: vec![format!(
                "{is_tested} && {validate} && {{ {reload}{fallback}; }}"
            )],
            precondition: Some(is_tested),
            validate: Some(validate),
            activate: vec![reload],
        }
    }

    /// Parses the configuration in `config_path`, with the running sshd's `-o` and `-h` options.
    pub(super) async fn read_config(
        &self,
        config_path: &str,
        shell: &mut Shell<'_>,
    ) -> Result<Server> {
        let dump = shell
            .run_checked(&join_arguments(["dump_sshd", config_path]))
            .await?;
        Ok(Server::parse(&format!(
            "{dump}\ncommand sshd {}",
            self.options.join(" ")
        ))?)
    }
}
