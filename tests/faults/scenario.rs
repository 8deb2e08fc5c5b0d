//! A board, a host and a command line: one run of the program.

use std::env;

use crate::lab::{Board, Host, Outcome, get_repository_path};

/// The options that select checks. The others control collection, which a replay does not do.
const SELECTION_OPTIONS: [&str; 4] = ["--for", "--only", "--skip", "--checks"];

#[derive(PartialEq, Eq, Hash)]
pub struct Scenario {
    pub board: String,
    pub setup: String,
    pub host: String,
    pub args: String,
}

impl Scenario {
    pub fn start_board(&self) -> Board {
        let board = Board::start_with(&self.board, &self.setup);
        if !self.host.is_empty() {
            let repository = format!("REPOSITORY='{}'", get_repository_path("").display());
            board.host.setup(&format!("{repository}\n{}", self.host));
        }
        board
    }

    pub fn diagnose(&self, board: &Board) -> Outcome {
        let args = self.split_args();
        let args = args.iter().map(String::as_str).chain(["--format", "json"]);
        board.run_doctor(&Vec::from_iter(args))
    }

    /// Bundles `board`, and evaluates the bundle on another host.
    pub fn replay_bundle(&self, board: &Board) -> Outcome {
        let args = self.split_args();
        let args: Vec<&str> = args.iter().map(String::as_str).collect();
        let (command, options) = args.split_at(1);
        let bundled = board.run_doctor(&[&["bundle", "--output", "b.tar.gz"], options].concat());
        assert!(matches!(bundled.code, 0 | 3), "{bundled}");
        let bundle = board.host.home().join("b.tar.gz");
        let selection = options
            .array_windows()
            .filter(|[option, _]| SELECTION_OPTIONS.contains(option));
        let source = ["--from", bundle.to_str().unwrap(), "--format", "json"];
        let args = command.iter().chain(selection.flatten()).chain(&source);
        Host::new().run_doctor(&Vec::from_iter(args.copied()))
    }

    /// scripts/faults sets `LAB_CHECKS`, to test the checks on disk without a rebuild.
    fn split_args(&self) -> Vec<String> {
        let mut args = shlex::split(&self.args).expect("args has balanced quotes");
        if let Ok(directory) = env::var("LAB_CHECKS") {
            args.extend(["--checks".to_owned(), directory]);
        }
        args
    }
}
