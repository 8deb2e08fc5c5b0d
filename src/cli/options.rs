//! The arguments that several commands share, and their conversion to library options.

use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use clap::builder::NonEmptyStringValueParser;
use clap::{Args, ValueEnum};
use glob::Pattern;

use crate::capture::CaptureMetadata;
use crate::catalog::Task;
use crate::config::{ProjectChoice, TargetSources, trust};
use crate::output::{Format, OutputOptions};
use crate::plan::Selection;
use crate::session::{BinaryPaths, CaptureOptions, SessionOptions};
use crate::ssh::SshOptions;

const MAX_TIMEOUT: Duration = Duration::from_hours(24);

/// Other options can conflict with all of these at once, as the group `targets`.
#[derive(Args)]
#[group(id = "targets")]
pub struct TargetArgs {
    /// An SSH destination: an alias, user@host or ssh://user@host:port [default: the project's targets, else this machine]
    #[arg(value_name = "TARGET")]
    destinations: Vec<String>,
    /// Add the targets in this file, one on each line; - is stdin
    #[arg(long, value_name = "FILE", help_heading = "Fleets")]
    targets_file: Vec<PathBuf>,
    /// Add the hosts of this Ansible inventory, with their users, ports and keys
    #[arg(long, value_name = "SOURCE", help_heading = "Fleets")]
    inventory: Vec<String>,
    /// Use only these groups or hosts of the inventory, as Ansible's --limit does
    #[arg(long, value_name = "PATTERN", requires = "inventory", help_heading = "Fleets", value_parser = NonEmptyStringValueParser::new())]
    limit: Option<String>,
}

impl TargetArgs {
    pub fn to_sources(&self) -> TargetSources<'_> {
        TargetSources {
            destinations: &self.destinations,
            files: &self.targets_file,
            inventories: &self.inventory,
            inventory_limit: self.limit.as_deref(),
        }
    }
}

#[derive(Args)]
#[command(next_help_heading = "Binaries")]
pub struct BinaryArgs {
    /// Check this file, directory or wheel on the host against the target
    #[arg(long, value_name = "FILE")]
    binary: Vec<PathBuf>,
    /// Check this file or directory on the target, reading it there
    #[arg(long, value_name = "PATH", value_parser = NonEmptyStringValueParser::new())]
    remote_binary: Vec<String>,
}

impl BinaryArgs {
    pub fn to_paths(&self) -> BinaryPaths {
        BinaryPaths {
            on_host: self.binary.clone(),
            on_target: self.remote_binary.clone(),
        }
    }
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum FailOn {
    Fail,
    Warn,
}

#[derive(Args)]
#[command(next_help_heading = "Report")]
pub struct OutputArgs {
    /// The format of the report
    #[arg(long, value_enum, default_value_t = Format::Table, ignore_case = true)]
    pub format: Format,
    /// The lowest status that makes a target not ready
    #[arg(long, value_enum, value_name = "STATUS", default_value_t = FailOn::Fail, ignore_case = true)]
    fail_on: FailOn,
    /// Also show what passed or was skipped; with several targets, each one's own report
    #[arg(short, long)]
    verbose: bool,
}

impl OutputArgs {
    pub fn to_options(&self) -> OutputOptions {
        OutputOptions {
            format: self.format,
            fails_on_warnings: self.fail_on == FailOn::Warn,
            verbose: self.verbose,
            summarizes_fleet: true,
        }
    }
}

#[derive(Args)]
#[command(next_help_heading = "Checks")]
pub struct CheckArgs {
    /// Run only these checks (globs allowed)
    #[arg(long, value_name = "ID", value_delimiter = ',', global = true)]
    only: Vec<Pattern>,
    /// Exclude these checks (globs allowed). Skipping gpu.self-test keeps all work off the GPU
    #[arg(long, value_name = "ID", value_delimiter = ',', global = true)]
    skip: Vec<Pattern>,
    /// Add the checks in this directory, or override built-in ones
    #[arg(long, value_name = "DIR", global = true)]
    pub checks: Vec<PathBuf>,
    /// Read targets, binaries, checks and waivers from this file [default: ./jetson-doctor.yaml, once trusted]
    #[arg(long, value_name = "FILE", global = true)]
    project: Option<PathBuf>,
    /// Ignore ./jetson-doctor.yaml, even if it is trusted
    #[arg(long, conflicts_with = "project", global = true)]
    no_project: bool,
}

impl CheckArgs {
    pub fn to_project_choice(&self) -> ProjectChoice<'_> {
        match &self.project {
            Some(path) => ProjectChoice::Named(path),
            None if self.no_project => ProjectChoice::None,
            None => ProjectChoice::Discovered,
        }
    }

    /// Loads the project file, if one applies.
    pub fn to_session_options(&self, task: Option<Task>) -> Result<SessionOptions> {
        Ok(SessionOptions {
            project: trust::load_project(&self.to_project_choice())?,
            check_directories: self.checks.clone(),
            selection: Selection {
                task,
                only: self.only.clone(),
                skip: self.skip.clone(),
                ..Selection::default()
            },
            ..SessionOptions::default()
        })
    }
}

#[derive(Args)]
#[command(next_help_heading = "Probing")]
pub struct ProbeArgs {
    /// Also run the probes that need root, through sudo. It prompts once if sudo needs a password
    #[arg(long)]
    sudo: bool,
    /// The timeout for each target, in seconds
    #[arg(long, value_name = "SECONDS", default_value = "20", value_parser = parse_timeout)]
    timeout: Duration,
    /// How many targets to check at once
    #[arg(long, value_name = "N", default_value = "32")]
    jobs: NonZeroUsize,
    /// The host's CUDA toolkit [default: that of nvcc on PATH, else /usr/local/cuda]
    #[arg(long, value_name = "DIR")]
    cuda_home: Option<PathBuf>,
    #[command(flatten)]
    pub ssh: SshOptions,
}

impl ProbeArgs {
    pub fn to_options(&self) -> Result<CaptureOptions> {
        let cuda_home = self.cuda_home.as_ref().map(|directory| {
            ensure!(
                directory.is_dir(),
                "--cuda-home {} is not a directory",
                directory.display()
            );
            Ok(std::path::absolute(directory)?.display().to_string())
        });
        Ok(CaptureOptions {
            timeout: self.timeout,
            max_jobs: self.jobs.get(),
            metadata: CaptureMetadata {
                uses_sudo: self.sudo,
                host_cuda_home: cuda_home.transpose()?,
                ..CaptureMetadata::default()
            },
            ..CaptureOptions::default()
        })
    }
}

fn parse_timeout(text: &str) -> Result<Duration> {
    let seconds = text.trim_suffix('s').parse().ok();
    seconds
        .and_then(|seconds| Duration::try_from_secs_f64(seconds).ok())
        .filter(|timeout| !timeout.is_zero() && *timeout <= MAX_TIMEOUT)
        .context("expected seconds, above 0 and up to 86400")
}
