//! `diff`: why it works on that board and not on this one.

use std::process::ExitCode;

use anyhow::Result;
use clap::Args;

use super::options::{CheckArgs, ProbeArgs};
use crate::catalog::Task;
use crate::diff::Operand;
use crate::output::{BasicFormat, Style, diff, print};
use crate::session::{Purpose, Session};

#[derive(Args)]
#[command(
    after_help = "Exit status: 0 no differences that matter, 1 differences, 2 bad usage or input, 3 connection failed"
)]
pub struct Diff {
    /// A bundle, an SSH destination, or `.` for this machine
    #[arg(value_name = "A")]
    first: String,
    /// The same for the other side
    #[arg(value_name = "B")]
    second: String,
    /// Compare what this task needs
    #[arg(long = "for", value_enum, value_name = "TASK", ignore_case = true)]
    task: Option<Task>,
    /// The format of the differences
    #[arg(long, value_enum, default_value_t = BasicFormat::Table, ignore_case = true)]
    format: BasicFormat,
    /// Show every difference, measurements such as free memory too
    #[arg(short, long)]
    verbose: bool,
    #[command(flatten)]
    checks: CheckArgs,
    #[command(flatten)]
    probing: ProbeArgs,
}

impl Diff {
    pub fn execute(self) -> Result<ExitCode> {
        let mut options = self.checks.to_session_options(self.task)?;
        options.capture = self.probing.to_options()?;
        options.purpose = Purpose::Comparison;
        let [first, second] =
            [self.first, self.second].map(|name| Operand::parse(name, &self.probing.ssh));
        let is_public = self.format == BasicFormat::Markdown;
        let comparison =
            Session::new(options).compare([first?, second?], is_public, self.verbose)?;
        print(|out| match self.format {
            BasicFormat::Table => {
                diff::write_table(out, &comparison, Style::for_stdout(self.verbose))
            }
            BasicFormat::Json => diff::write_json(out, &comparison),
            BasicFormat::Markdown => diff::write_markdown(out, &comparison, self.verbose),
        })?;
        Ok(comparison.get_verdict().into())
    }
}
