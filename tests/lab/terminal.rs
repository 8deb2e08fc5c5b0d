//! Runs the program on a pseudo-terminal, so that a test can respond to its prompts.

use std::io::{Read, Write};
use std::process::{Child, Command, Stdio};

use super::{Host, Outcome};

pub struct Terminal {
    process: Child,
    output: Vec<u8>,
}

impl Terminal {
    /// `command` is one from `Host::command` or `Board::command`.
    pub fn start(host: &Host, command: &Command) -> Self {
        let arguments = command
            .get_args()
            .map(|argument| argument.to_str().unwrap());
        // A test suite that was started in the background inherits an ignored SIGINT.
        let command_line = format!(
            "exec /usr/bin/env --default-signal=INT {}",
            shlex::try_join(arguments).unwrap()
        );
        let mut script = host.build_program_command("/usr/bin/script");
        script.args([
            "--quiet",
            "--return",
            "--command",
            &command_line,
            "/dev/null",
        ]);
        script.env("TERM", "xterm");
        script.stdin(Stdio::piped()).stdout(Stdio::piped());
        Self {
            process: script.spawn().unwrap(),
            output: Vec::new(),
        }
    }

    /// Waits until `prompt` is printed, and then sends `keys`.
    #[track_caller]
    pub fn respond_to_prompt(&mut self, prompt: &str, keys: &str) {
        let (start_offset, stdout) = (self.output.len(), self.process.stdout.as_mut().unwrap());
        while !self.output[start_offset..].ends_with(prompt.as_bytes()) {
            let mut byte = [0];
            let is_eof = stdout.read(&mut byte).unwrap() == 0;
            assert!(!is_eof, "no {prompt:?} in {}", self.output.escape_ascii());
            self.output.extend(byte);
        }
        let stdin = self.process.stdin.as_mut().unwrap();
        stdin.write_all(keys.as_bytes()).unwrap();
    }

    /// Waits for the program to exit. `stdout` contains all of the terminal's output.
    pub fn finish(mut self) -> Outcome {
        let _stdin = self.process.stdin.take();
        let mut result = self.process.wait_with_output().unwrap();
        result.stdout.splice(..0, self.output);
        result.into()
    }
}
