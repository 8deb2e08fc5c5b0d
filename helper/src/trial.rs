//! Trial loads of the cubins whose compatibility NVIDIA's documents and user reports disagree on.

use std::time::Duration;

use crate::protocol::{CubinSample, TrialLoad};
use crate::self_test;

const MAX_TRIALS: usize = 16;

/// Loads `samples`, each paired with its file's path, and launches no kernel.
pub fn load_samples(samples: &[(&str, &CubinSample)], timeout: Duration) -> Vec<TrialLoad> {
    let samples = &samples[..samples.len().min(MAX_TRIALS)];
    let images: Vec<Vec<u8>> = (samples.iter().map(|(_, sample)| sample.decode_image())).collect();
    let images: Vec<&[u8]> = images.iter().map(Vec::as_slice).collect();
    let result_codes = self_test::load_without_running(&images, timeout);
    (samples.iter().zip(result_codes))
        .filter_map(|((path, sample), result_code)| {
            Some(TrialLoad {
                path: (*path).to_owned(),
                sm: sample.sm,
                result_code: result_code?,
            })
        })
        .collect()
}
