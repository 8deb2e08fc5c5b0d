//! Reads index.yaml, the facts taken from NVIDIA's package index.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde_json::{Value, json};

#[derive(Deserialize)]
struct Index {
    releases: Vec<Release>,
    /// The first and last L4T release that has each package.
    packages: BTreeMap<String, [String; 2]>,
    cuda_upgrades: BTreeMap<String, Vec<String>>,
}

#[derive(Deserialize)]
pub struct Release {
    pub l4t: String,
    pub jetpack: String,
    pub cuda: String,
    pub cudnn: u32,
    pub tensorrt: u32,
    pub kernel: String,
    pub newest_nsys: String,
    container_toolkit: String,
    #[serde(skip)]
    packages: Vec<String>,
}

/// Replaces the timestamp in the version of a BSP package.
const BUILD_TIMESTAMP: &str = "20000101000000";

pub fn load_releases() -> Vec<Release> {
    let Index {
        mut releases,
        packages,
        cuda_upgrades,
    } = serde_yaml::from_str(include_str!("index.yaml")).unwrap();
    for release in &mut releases {
        // Every L4T version has the form NN.N.N, so text order is version order.
        release.packages = packages
            .iter()
            .filter(|(_, [first, last])| (first..=last).contains(&&release.l4t))
            .map(|(name, _)| name.replace("{cuda}", &release.cuda.replace('.', "-")))
            .collect();
        for suffix in cuda_upgrades.get(&release.l4t[..2]).into_iter().flatten() {
            let names =
                ["compat", "compat-orin", "libraries"].map(|name| format!("cuda-{name}-{suffix}"));
            release.packages.extend(names);
        }
    }
    releases
}

impl Release {
    /// One SoC for each kernel driver that the release supports.
    pub fn list_socs(&self) -> &'static [&'static str] {
        match &self.l4t[..2] {
            "38" => &["tegra264"],
            "39" => &["tegra234", "tegra264"],
            _ => &["tegra234"],
        }
    }

    pub fn has_package(&self, name: &str) -> bool {
        self.packages.iter().any(|package| package == name)
    }

    /// Returns the version of `name` in this release, if it is a BSP package.
    pub fn get_bsp_version(&self, name: &str) -> Option<String> {
        Some(match name.strip_prefix("nvidia-l4t-")? {
            "cudadebuggingsupport" => format!("{}-0.0", self.cuda),
            component if component.starts_with("kernel") => {
                format!("{}-tegra-{}-{BUILD_TIMESTAMP}", self.kernel, self.l4t)
            }
            _ => format!("{}-{BUILD_TIMESTAMP}", self.l4t),
        })
    }

    /// Fact definitions for a developer kit with this release. Those named `stock.NAME` are the
    /// values of `NAME` that a fault can change.
    pub fn to_facts(&self, soc: &str) -> Value {
        let to_package =
            |name, version: &str| json!({"state": "ii", "name": name, "version": version});
        let to_bsp_package = |name| to_package(name, &self.get_bsp_version(name).unwrap());
        let cudnn_package = match self.cudnn {
            8 => "libcudnn8".to_owned(),
            major => format!("libcudnn{major}-cuda-{}", &self.cuda[..2]),
        };
        let packages = [
            to_bsp_package("nvidia-l4t-core"),
            to_bsp_package("nvidia-l4t-kernel"),
            to_package(&cudnn_package, "1"),
            to_package("nvidia-container-toolkit", &self.container_toolkit),
        ];
        let toolkit = json!({"path": "/usr/local/cuda", "version": self.cuda, "selected": true, "has_nvcc": true});
        json!({
            "os.id": {"type": "string", "rows": "ubuntu"},
            "os.kernel_name": {"type": "string", "rows": "Linux"},
            "os.in_container": {"type": "bool", "rows": false},
            "drive.version": {"expr": "version('')"},
            "soc.name": {"type": "string", "rows": soc},
            "l4t.version": {"type": "version", "rows": self.l4t},
            "apt.flashed_as": {"type": "string", "rows": "jetson-agx-orin-devkit"},
            "stock.packages.all": {
                "type": [{"state": "string", "name": "string", "version": "version"}],
                "rows": packages,
            },
            "stock.cuda.toolkits": {
                "type": [{"path": "string", "version": "version", "selected": "bool", "has_nvcc": "bool"}],
                "rows": [toolkit],
            },
        })
    }
}
