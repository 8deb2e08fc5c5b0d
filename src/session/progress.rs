//! The spinner of a live capture. It is drawn on stderr, and only on a terminal.

use std::sync::Once;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressFinish, ProgressStyle};

use crate::prompt::PROGRESS_DISPLAY;
use crate::ssh::Target;
use crate::text::sanitize_line;

const TICK_INTERVAL: Duration = Duration::from_millis(100);

pub struct Progress {
    bar: ProgressBar,
    first_show: Once,
}

impl Progress {
    pub fn new(target_count: usize) -> Self {
        let template = match target_count {
            1 => "{spinner} Checking {msg}",
            _ => "{spinner} Checked {pos} of {len} {wide_bar}",
        };
        let style = ProgressStyle::with_template(template).expect("the template is valid");
        let length = Some(target_count as u64);
        let bar = ProgressBar::with_draw_target(length, ProgressDrawTarget::hidden());
        Self {
            bar: bar.with_style(style).with_finish(ProgressFinish::AndClear),
            first_show: Once::new(),
        }
    }

    /// Call this only after a login, since ssh may prompt until then. Debug logging replaces it.
    pub fn show_progress(&self, target: &Target) {
        if ProgressDrawTarget::stderr().is_hidden() || tracing::enabled!(tracing::Level::DEBUG) {
            return;
        }
        self.first_show.call_once(|| {
            PROGRESS_DISPLAY.add(self.bar.clone());
            self.bar.set_message(sanitize_line(&target.name));
            self.bar.enable_steady_tick(TICK_INTERVAL);
        });
    }

    pub fn count_finished_target(&self) {
        self.bar.inc(1);
    }
}
