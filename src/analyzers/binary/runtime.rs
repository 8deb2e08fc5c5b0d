//! Errors in the CUDA libraries that a file uses. Detecting them needs no live board.

use jetson_doctor_helper::path::get_file_name;
use jetson_doctor_helper::protocol::{Binary, ImageFormat, MajorMinor};
use serde::Serialize;

use super::board::{Board, LibraryFlag};
use super::compatibility::is_tegra;
use super::cuda_version::{infer_toolkit, to_major_minor};
use super::subject::Subject;
use crate::version::Version;

/// From this CUDA major version, Jetson uses the same libraries as Arm servers (SBSA).
const MIN_SBSA_CUDA_MAJOR: u16 = 13;

/// States of both `binary.libraries` and `binary.release-fit`.
#[derive(Serialize)]
#[cfg_attr(test, derive(strum::EnumIter))]
#[serde(tag = "state", rename_all = "kebab-case")]
pub enum RuntimeState {
    RuntimeTooNew {
        needed_by: String,
        toolkit: MajorMinor,
        driver: MajorMinor,
    },
    ServerArm {
        names: Vec<String>,
        path: String,
        driver: MajorMinor,
    },
}

pub fn evaluate_runtime(subject: &Subject, board: &Board) -> Vec<RuntimeState> {
    let Some(driver) = board.get_driver_for(subject) else {
        return Vec::new();
    };
    let native_files = || subject.list_files().filter(|file| !board.is_foreign(file));
    // CUDA 10 has no minor version compatibility.
    let is_too_new = |runtime: &MajorMinor| {
        runtime.major > driver.major || (driver.major <= 10 && *runtime > driver)
    };
    let too_new = native_files().find_map(|file| {
        let runtime = detect_runtime(file).filter(is_too_new)?;
        // A soname has only the major version.
        let toolkit = infer_toolkit(file).filter(|toolkit| toolkit.major == runtime.major);
        Some(RuntimeState::RuntimeTooNew {
            needed_by: subject.to_relative_path(&file.path),
            toolkit: toolkit.map_or(runtime, |toolkit| toolkit.max(runtime)),
            driver,
        })
    });

    let needs_tegra_builds = board.sm.is_some_and(is_tegra) && driver.major < MIN_SBSA_CUDA_MAJOR;
    let sbsa_files: Vec<&Binary> = native_files()
        .filter(|file| needs_tegra_builds && is_sbsa_build(file, board))
        .collect();
    let server_arm = sbsa_files.first().map(|first| RuntimeState::ServerArm {
        names: (sbsa_files
            .iter()
            .map(|file| get_file_name(&file.path).to_owned()))
        .collect(),
        path: first.path.clone(),
        driver,
    });
    too_new.into_iter().chain(server_arm).collect()
}

/// Returns X if `name` is `libcudart.so.X`.
pub fn parse_runtime_version(name: &str) -> Option<MajorMinor> {
    let (stem, version) = get_file_name(name).split_once(".so.")?;
    // auditwheel adds a hash to the name of a library that it bundles.
    let is_runtime = stem == "libcudart" || stem.starts_with("libcudart-");
    is_runtime.then_some(to_major_minor(&Version::parse(version)?))
}

/// Returns the version of the CUDA runtime that `file` is, needs, or links statically.
fn detect_runtime(file: &Binary) -> Option<MajorMinor> {
    let mut names = file.linkage.soname.iter().chain(&file.linkage.needed);
    (names.find_map(|name| parse_runtime_version(name)))
        .or_else(|| infer_toolkit(file).filter(|_| file.gpu.uses_runtime))
}

/// SBSA and Tegra builds are both AArch64 files. Only their directory and cubin targets differ.
fn is_sbsa_build(file: &Binary, board: &Board) -> bool {
    let cubins = || (file.gpu.images()).filter(|image| image.format == ImageFormat::Cubin);
    let is_arm = file.cpu.is_some_and(|cpu| cpu.to_string() == "aarch64");
    let lacks_tegra_cubin = cubins().next().is_some() && !cubins().any(|image| is_tegra(image.sm));
    let has_sbsa_targets = lacks_tegra_cubin
        && board.file_has_flag(file, LibraryFlag::CudaLibrary)
        && !file.path.contains("/targets/aarch64-linux/");
    is_arm && (file.path.contains("/targets/sbsa-linux/") || has_sbsa_targets)
}
