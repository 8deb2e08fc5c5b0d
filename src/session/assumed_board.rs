//! The stock board that `inspect` assumes in place of a live one.

use std::collections::BTreeMap;
use std::fmt;

use anyhow::{Context, Result, ensure};
use serde_json::{Value as Json, json};

use crate::analyzers::binary::platforms::Platform;
use crate::catalog::names::fact;
use crate::version::Version;

#[derive(Clone)]
pub struct AssumedBoard {
    pub sm: u32,
    pub driver: Version,
    /// `None` when only a GPU and a driver were named.
    pub platform: Option<Platform>,
}

impl AssumedBoard {
    /// `driver` overrides the release's own, as cuda-compat does.
    pub fn from_platform(platform: Platform, driver: Option<Version>) -> Result<Self> {
        let driver = driver
            .or_else(|| Version::parse(&platform.cuda))
            .with_context(|| {
                format!(
                    "invalid CUDA version `{}` in {}",
                    platform.cuda,
                    fact::RELEASES_TABLE
                )
            })?;
        Ok(Self {
            sm: platform.sm,
            driver,
            platform: Some(platform),
        })
    }

    /// Returns the facts that replace a live board's probes. With no `board`, each is null.
    pub fn to_facts(board: Option<&Self>) -> BTreeMap<&'static str, Json> {
        let platform = board.and_then(|board| board.platform.as_ref());
        BTreeMap::from([
            (fact::GPU_SM, json!(board.map(|board| board.sm))),
            (
                fact::CUDA_DRIVER,
                json!(board.map(|board| board.driver.to_string())),
            ),
            (
                fact::JETPACK_VERSION,
                json!(platform.map(|platform| &platform.jetpack)),
            ),
            (fact::CPU_ARCHITECTURE, json!(platform.map(|_| "aarch64"))),
            (fact::KERNEL_NAME, json!(platform.map(|_| "Linux"))),
            (fact::OS_ID, json!(platform.map(|_| "ubuntu"))),
        ])
    }
}

impl fmt::Display for AssumedBoard {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let gpu = format!("sm_{}, CUDA driver {}", self.sm, self.driver);
        match &self.platform {
            Some(platform) => write!(
                formatter,
                "{} with JetPack {} ({gpu})",
                platform.family, platform.jetpack
            ),
            None => formatter.write_str(&gpu),
        }
    }
}

pub fn parse_sm(text: &str) -> Result<u32> {
    let lowercase = text.trim().to_ascii_lowercase();
    let digits = lowercase
        .trim_start_matches("sm")
        .trim_start_matches('_')
        .replace('.', "");
    digits
        .parse()
        .ok()
        .filter(|sm| (20..1000).contains(sm))
        .context("expected a compute capability, such as 87 or 8.7")
}

pub fn parse_driver(text: &str) -> Result<Version> {
    // cuDriverGetVersion returns 12060 for 12.6.
    let dotted = text
        .parse::<u32>()
        .ok()
        .filter(|number| *number >= 8000)
        .map(|number| format!("{}.{}", number / 1000, number % 1000 / 10));
    let version = Version::parse(dotted.as_deref().unwrap_or(text))
        .context("expected a CUDA version, such as 12.6")?;
    ensure!(
        (8..28).contains(&version.major()),
        "expected the CUDA version that the driver supports, such as 12.6, not the driver's own number"
    );
    Ok(version.release())
}
