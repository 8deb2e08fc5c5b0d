//! A machine to diagnose, and the `ssh` arguments that connect to it.

use clap::Args;

/// The options that are passed on to `ssh` unchanged.
#[derive(Args, Clone, Debug, Default)]
#[command(next_help_heading = "SSH")]
pub struct SshOptions {
    /// Configuration file
    #[arg(short = 'F', value_name = "FILE")]
    pub config: Option<String>,
    /// Identity file
    #[arg(short = 'i', value_name = "FILE")]
    pub identities: Vec<String>,
    /// Port
    #[arg(short = 'p', value_name = "PORT")]
    pub port: Option<u16>,
    /// Jump host
    #[arg(short = 'J', value_name = "HOST")]
    pub jump: Option<String>,
    /// Any ssh_config option
    #[arg(short = 'o', value_name = "OPTION")]
    pub options: Vec<String>,
}

impl SshOptions {
    pub fn to_arguments(&self) -> Vec<String> {
        let port = self.port.map(|port| port.to_string());
        let groups: [(&str, &[String]); 5] = [
            ("-F", self.config.as_slice()),
            ("-i", &self.identities),
            ("-p", port.as_slice()),
            ("-J", self.jump.as_slice()),
            ("-o", &self.options),
        ];
        groups
            .iter()
            .flat_map(|(flag, values)| {
                values
                    .iter()
                    .flat_map(|value| [(*flag).to_owned(), value.clone()])
            })
            .collect()
    }
}

#[derive(Clone, Debug)]
pub struct Target {
    /// The name in reports.
    pub name: String,
    /// `None` for this machine.
    pub destination: Option<String>,
    pub ssh_arguments: Vec<String>,
}

impl Target {
    pub fn local() -> Self {
        Self {
            name: "this machine".to_owned(),
            destination: None,
            ssh_arguments: Vec::new(),
        }
    }

    pub fn from_destination(destination: &str, options: &SshOptions) -> Self {
        Self {
            name: destination.to_owned(),
            destination: Some(destination.to_owned()),
            ssh_arguments: options.to_arguments(),
        }
    }

    pub fn is_local(&self) -> bool {
        self.destination.is_none()
    }

    /// Returns the user's options and the destination, after `--` if it starts with `-`.
    pub fn to_arguments(&self) -> impl Iterator<Item = &str> {
        let destination = self.destination.as_deref();
        let end_of_options = destination
            .filter(|name| name.starts_with('-'))
            .map(|_| "--");
        self.ssh_arguments
            .iter()
            .map(String::as_str)
            .chain(end_of_options)
            .chain(destination)
    }
}
