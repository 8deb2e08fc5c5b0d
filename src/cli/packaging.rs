//! Shell completions and man pages, made from the same definitions as `--help`.

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Context, Result};
use clap::{Args, Command};
use clap_complete::Shell;

use crate::output::print;

#[derive(Args)]
pub struct Completions {
    /// The shell to print a script for
    #[arg(value_enum, ignore_case = true)]
    shell: Shell,
}

#[derive(Args)]
pub struct ManPages {
    /// The output directory, which receives one page for each command
    directory: PathBuf,
}

impl Completions {
    pub fn execute(self, mut program: Command) -> Result<ExitCode> {
        // Buffered, since the generator panics when a write fails.
        let (mut script, name) = (Vec::new(), program.get_name().to_owned());
        clap_complete::generate(self.shell, &mut program, name, &mut script);
        print(|out| out.write_all(&script))?;
        Ok(ExitCode::SUCCESS)
    }
}

impl ManPages {
    pub fn execute(self, program: Command) -> Result<ExitCode> {
        std::fs::create_dir_all(&self.directory)
            .and_then(|()| clap_mangen::generate_to(program, &self.directory))
            .with_context(|| format!("cannot write to {}", self.directory.display()))?;
        Ok(ExitCode::SUCCESS)
    }
}
