//! `checks list`, `facts`, `lint`, `test` and `schema`.

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Result;
use clap::{Args, Subcommand};

use super::options::CheckArgs;
use crate::cases::run_cases;
use crate::catalog::Task;
use crate::lint::LintedCatalog;
use crate::output::checks::{self, ListFormat};
use crate::output::print;
use crate::session::Session;

#[derive(Args)]
pub struct Checks {
    #[command(subcommand)]
    action: Action,
    #[command(flatten)]
    checks: CheckArgs,
}

#[derive(Subcommand)]
enum Action {
    /// Show each check's id and title
    List {
        /// Only the checks of this preflight task
        #[arg(long = "for", value_enum, value_name = "TASK", ignore_case = true)]
        task: Option<Task>,
        #[command(flatten)]
        output: ListArgs,
    },
    /// Show each fact's name, type and meaning; with --only, those that the checks use
    Facts(ListArgs),
    /// Reject unknown or ineffective fields, unknown facts, wrong types, duplicate ids and cycles
    Lint(Directories),
    /// Run the test cases in each check's file
    Test(Directories),
    /// Print the JSON Schema of a rule file
    Schema,
}

#[derive(Args)]
struct ListArgs {
    /// The format of the list
    #[arg(long, value_enum, default_value_t = ListFormat::Table, ignore_case = true)]
    format: ListFormat,
}

#[derive(Args)]
struct Directories {
    /// The same as --checks
    #[arg(value_name = "DIR")]
    paths: Vec<PathBuf>,
}

impl Checks {
    pub fn execute(mut self) -> Result<ExitCode> {
        let mut task = None;
        match &mut self.action {
            Action::Schema => return print(checks::write_schema).map(|()| ExitCode::SUCCESS),
            Action::Lint(directories) | Action::Test(directories) => {
                self.checks.checks.append(&mut directories.paths)
            }
            Action::List { task: named, .. } => task = *named,
            Action::Facts(_) => {}
        }
        let session = Session::new(self.checks.to_session_options(task)?);
        let linted =
            LintedCatalog::new(session.get_catalog()?, session.options().selection.clone())?;
        match self.action {
            Action::List { output, .. } => {
                print(|out| checks::write_checks(out, &linted.list_checks(), output.format))?
            }
            Action::Facts(output) => {
                let facts = linted.list_facts()?;
                print(|out| checks::write_facts(out, &facts, output.format))?;
            }
            Action::Test(_) => {
                let results = run_cases(&linted);
                print(|out| checks::write_case_results(out, &results))?;
                return Ok(u8::from(!results.failures.is_empty()).into());
            }
            Action::Lint(_) | Action::Schema => {
                print(|out| checks::write_lint_summary(out, linted.catalog))?
            }
        }
        Ok(ExitCode::SUCCESS)
    }
}
