//! `trust`: opts in to the project file in the working directory.

use std::process::ExitCode;

use anyhow::{Context, Result};
use clap::Args;
use itertools::Itertools;

use crate::config::{Project, trust};
use crate::output::print;
use crate::text::{format_count, sanitize_line};

#[derive(Args)]
pub struct Trust {
    /// Revoke the trust
    #[arg(long)]
    revoke: bool,
}

impl Trust {
    pub fn execute(self) -> Result<ExitCode> {
        let path = Project::find_file()?.context("this directory has no jetson-doctor.yaml")?;
        let name = path.display();
        if self.revoke {
            trust::revoke_trust(path)?;
            print(|out| writeln!(out, "{name} is not trusted."))?;
            return Ok(ExitCode::SUCCESS);
        }
        let project = Project::read(path)?;
        crate::plan::lint(&project.load_catalog(&[])?)?;
        trust::grant_trust(&project)?;
        let directories = project.checks.iter().map(|path| path.display().to_string());
        let waived_checks = project
            .waivers
            .iter()
            .map(|waiver| waiver.check.to_string());
        let permissions = [
            ("Logs in to", "target", project.targets.clone()),
            (
                "Runs the commands in",
                "check path",
                directories.collect_vec(),
            ),
            ("Applies", "waiver", waived_checks.collect_vec()),
        ];
        print(|out| {
            writeln!(
                out,
                "{name} now applies in this directory, until it or its checks change."
            )?;
            for (verb, noun, items) in permissions.iter().filter(|(.., items)| !items.is_empty()) {
                let (count, items) = (format_count(items.len(), noun), items.join(", "));
                writeln!(out, "{verb} {count}: {}", sanitize_line(&items))?;
            }
            Ok(())
        })?;
        Ok(ExitCode::SUCCESS)
    }
}
