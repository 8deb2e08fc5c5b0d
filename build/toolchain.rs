//! Finds a Rust toolchain that can build the helper for a target.

use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;

/// Where scripts/toolchain.sh installs the second toolchain, relative to the user's cache directory.
const HELPER_TOOLCHAIN: &str = "jetson-doctor/helper-toolchain";

pub struct Toolchain {
    pub cargo: PathBuf,
    pub rustc: PathBuf,
    pub linker: PathBuf,
}

impl Toolchain {
    /// Returns the toolchain that runs this build if it supports `triple`, else the second one.
    pub fn find(triple: &str) -> Option<Self> {
        let [cargo, rustc] = ["CARGO", "RUSTC"].map(|name| get_cargo_variable(name).into());
        let mut watched_paths = Vec::new();
        let toolchain =
            Self::probe_toolchain(cargo, rustc, triple, &mut watched_paths).or_else(|| {
                let bin = get_cache_directory()?.join(HELPER_TOOLCHAIN).join("bin");
                watched_paths.push(bin.clone());
                Self::probe_toolchain(
                    bin.join("cargo"),
                    bin.join("rustc"),
                    triple,
                    &mut watched_paths,
                )
            });
        // Installing the target in either toolchain must rerun the build script.
        for path in watched_paths.iter().filter(|_| toolchain.is_none()) {
            println!("cargo::rerun-if-changed={}", path.display());
        }
        toolchain
    }

    fn probe_toolchain(
        cargo: PathBuf,
        rustc: PathBuf,
        triple: &str,
        watched_paths: &mut Vec<PathBuf>,
    ) -> Option<Self> {
        let standard_library = get_library_directory(&rustc, triple)?;
        let linker = get_library_directory(&rustc, &get_cargo_variable("HOST"))?
            .with_file_name("bin/rust-lld");
        let is_complete = standard_library.is_dir() && linker.exists();
        watched_paths.push(standard_library);
        is_complete.then_some(Self {
            cargo,
            rustc,
            linker,
        })
    }
}

fn get_library_directory(rustc: &Path, triple: &str) -> Option<PathBuf> {
    let mut command = Command::new(rustc);
    command.args(["--print=target-libdir", "--target", triple]);
    let stdout = String::from_utf8(command.output().ok()?.stdout).ok()?;
    Some(stdout.lines().next()?.into())
}

fn get_cache_directory() -> Option<PathBuf> {
    let configured = env::var_os("XDG_CACHE_HOME").filter(|path| !path.is_empty());
    configured
        .map(PathBuf::from)
        .or_else(|| Some(env::home_dir()?.join(".cache")))
}

pub fn get_cargo_variable(name: &str) -> String {
    env::var(name).unwrap_or_else(|_| panic!("cargo sets {name} for build scripts"))
}
