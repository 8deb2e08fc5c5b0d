//! Captures the two sides of `diff`.

use std::path::Path;

use anyhow::Result;

use super::{CaptureSource, Session};
use crate::bundle;
use crate::capture::Capture;
use crate::diff::{Comparison, Operand};

impl Session {
    /// Compares two bundles or targets. With `is_public`, the result names neither.
    pub fn compare(
        &self,
        operands: [Operand; 2],
        is_public: bool,
        verbose: bool,
    ) -> Result<Comparison> {
        // A bad bundle is reported before any target is contacted.
        let [first, second] = operands.each_ref().map(|operand| match operand {
            Operand::Bundle(path) => bundle::read(Path::new(path)).map(Some),
            Operand::Live(_) => Ok(None),
        });
        let mut replayed = [first?, second?].into_iter().flatten();
        let targets = operands.iter().filter_map(|operand| match operand {
            Operand::Live(target) => Some(target.clone()),
            Operand::Bundle(_) => None,
        });
        let mut live = self
            .capture(CaptureSource::Live(targets.collect()))?
            .into_iter();
        let [first, second] = operands.each_ref().map(|operand| -> Result<Capture> {
            Ok(match operand {
                Operand::Bundle(_) => replayed.next().expect("each bundle was read"),
                // Redacted as a bundle is, so that names and addresses do not count as differences.
                Operand::Live(_) => {
                    self.redact(&live.next().expect("each target was captured"))?
                        .capture
                }
            })
        });
        let names = operands
            .each_ref()
            .map(|operand| match (operand, is_public) {
                (Operand::Bundle(_), true) => "a bundle",
                (Operand::Live(_), true) => "a live target",
                (Operand::Bundle(path), false) => path,
                (Operand::Live(target), false) => &target.name,
            });
        Ok(Comparison::new(
            self.plan()?,
            names,
            [&first?, &second?],
            verbose,
        ))
    }
}
