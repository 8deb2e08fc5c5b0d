//! Predicts whether a driver can load one translation unit.

use jetson_doctor_helper::protocol::{
    Encoding, Image, ImageFormat, MajorMinor, TargetScope, TrialLoad,
};

use super::cuda_version::get_newest_isa;

/// Their cubins run on no other GPU, and no other GPU's cubins are supported on them.
const TEGRA_SMS: [u32; 5] = [53, 62, 72, 87, 101];
/// User reports conflict on whether Orin loads other GPUs' cubins, and there are none for DRIVE
/// Thor.
const UNCERTAIN_TEGRA_SMS: [u32; 2] = [87, 101];
/// If both the toolkit and the driver are at least this version, Orin follows the desktop rule.
const MIN_CUDA_FOR_ORIN_DESKTOP_RULE: MajorMinor = MajorMinor::new(13, 2);
const MIN_CUDA_FOR_ZSTD: MajorMinor = MajorMinor::new(12, 4);

// `CUresult` values.
const INVALID_IMAGE: u32 = 200;
const NO_BINARY_FOR_GPU: u32 = 209;
const INVALID_PTX: u32 = 218;
const UNSUPPORTED_PTX_VERSION: u32 = 222;
const NOT_FOUND: u32 = 500;

pub fn is_tegra(sm: u32) -> bool {
    TEGRA_SMS.contains(&sm)
}

/// Ordered from worst to best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Compatibility {
    Fails(LoadError),
    /// The image that might load.
    Uncertain(Image),
    Jit(Image),
    /// LTO code in an object, which the device link compiles.
    NeedsDeviceLink,
    Native(Image),
}

/// If a unit's images have different errors, the driver reports the greatest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum LoadError {
    NoImage,
    /// PTX outside a fatbin goes directly to the JIT compiler, which rejects a later GPU's target.
    PtxForLaterGpu,
    /// The driver links relocatable code without the unit, and then finds no such kernel.
    OmittedFromLink,
    /// The driver does not link cubins from a toolkit newer than itself.
    TooNewToLink,
    PtxTooNew(MajorMinor),
    CubinTooNew,
    Zstd,
}

impl LoadError {
    pub fn to_cuda_error(self, driver: MajorMinor) -> u32 {
        match self {
            Self::NoImage | Self::TooNewToLink => NO_BINARY_FOR_GPU,
            Self::PtxTooNew(_) if driver.major > 10 => UNSUPPORTED_PTX_VERSION,
            Self::PtxTooNew(_) | Self::PtxForLaterGpu => INVALID_PTX,
            Self::OmittedFromLink => NOT_FOUND,
            Self::CubinTooNew | Self::Zstd => INVALID_IMAGE,
        }
    }
}

/// The GPU, the driver, and the properties of the file that contains the unit.
pub struct LoadContext {
    pub sm: u32,
    pub driver: MajorMinor,
    pub toolkit: Option<MajorMinor>,
    /// A runtime that is too new fails before any image is loaded, and another check reports it.
    pub uses_runtime: bool,
    pub is_unlinked: bool,
    /// The trial loads of this file's cubins.
    pub trials: Vec<TrialLoad>,
}

impl LoadContext {
    pub fn evaluate_unit(&self, images: &[Image]) -> Compatibility {
        images
            .iter()
            .map(|image| self.evaluate_image(*image))
            .max()
            .unwrap_or(Compatibility::Fails(LoadError::NoImage))
    }

    /// Returns the unit's error if its uncertain image does not load.
    pub fn get_fallback_error(&self, images: &[Image]) -> LoadError {
        let errors = images
            .iter()
            .filter_map(|image| match self.evaluate_image(*image) {
                Compatibility::Fails(error) => Some(error),
                _ => None,
            });
        errors.max().unwrap_or(LoadError::NoImage)
    }

    fn evaluate_image(&self, image: Image) -> Compatibility {
        let compatibility = match image.format {
            ImageFormat::Cubin => self.evaluate_cubin(image),
            ImageFormat::Ptx => self.evaluate_ptx(image),
            ImageFormat::Lto if self.is_unlinked && self.accepts_virtual_target(image) => {
                return Compatibility::NeedsDeviceLink;
            }
            ImageFormat::Lto => Compatibility::Fails(LoadError::NoImage),
        };
        match compatibility {
            Compatibility::Fails(_) => compatibility,
            _ if image.encoding == Encoding::Zstd
                && self.driver < MIN_CUDA_FOR_ZSTD
                && !self.is_toolkit_major_newer() =>
            {
                Compatibility::Fails(LoadError::Zstd)
            }
            Compatibility::Native(_) if self.is_toolkit_major_newer() && !self.uses_runtime => {
                Compatibility::Fails(LoadError::CubinTooNew)
            }
            _ => compatibility,
        }
    }

    fn is_toolkit_major_newer(&self) -> bool {
        self.toolkit
            .is_some_and(|toolkit| toolkit.major > self.driver.major)
    }

    fn evaluate_cubin(&self, image: Image) -> Compatibility {
        let (native, no_image) = (
            Compatibility::Native(image),
            Compatibility::Fails(LoadError::NoImage),
        );
        if image.sm == self.sm {
            return native;
        }
        if !image.may_load_on(self.sm) {
            return no_image;
        }
        let has_desktop_rule = self.driver >= MIN_CUDA_FOR_ORIN_DESKTOP_RULE
            && self.toolkit >= Some(MIN_CUDA_FOR_ORIN_DESKTOP_RULE);
        let trial = self.trials.iter().find(|trial| trial.sm == image.sm);
        match trial.map(|trial| trial.result_code) {
            Some(0) => native,
            Some(NO_BINARY_FOR_GPU) => no_image,
            _ if image.is_alias_of(self.sm) => Compatibility::Uncertain(image),
            _ if is_tegra(image.sm) => no_image,
            _ if !is_tegra(self.sm) || has_desktop_rule => native,
            _ if UNCERTAIN_TEGRA_SMS.contains(&self.sm) && image.scope == TargetScope::Portable => {
                Compatibility::Uncertain(image)
            }
            _ => no_image,
        }
    }

    fn evaluate_ptx(&self, image: Image) -> Compatibility {
        let too_new = image.isa.filter(|isa| *isa > get_newest_isa(self.driver));
        let is_eligible = self.accepts_virtual_target(image);
        let is_bare = image.encoding == Encoding::Bare;
        match too_new {
            Some(isa) if is_eligible || is_bare => Compatibility::Fails(LoadError::PtxTooNew(isa)),
            None if is_eligible => Compatibility::Jit(image),
            None if image.is_alias_of(self.sm) => Compatibility::Uncertain(image),
            _ if is_bare => Compatibility::Fails(LoadError::PtxForLaterGpu),
            _ => Compatibility::Fails(LoadError::NoImage),
        }
    }

    fn accepts_virtual_target(&self, image: Image) -> bool {
        match image.scope {
            TargetScope::Portable => image.sm <= self.sm,
            // Thor, as sm_101, is a family of its own.
            TargetScope::Family if !is_tegra(image.sm) && !is_tegra(self.sm) => {
                image.sm / 10 == self.sm / 10 && image.sm <= self.sm
            }
            TargetScope::Family | TargetScope::Architecture => image.sm == self.sm,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// `code` is a value of nvcc's `code=`. `cuda` is the version of both the toolkit and the
    /// driver.
    fn classify_code(code: &str, sm: u32, cuda: MajorMinor) -> &'static str {
        let (prefix, target) = code.split_once('_').unwrap();
        let image = Image {
            format: if prefix == "sm" {
                ImageFormat::Cubin
            } else {
                ImageFormat::Ptx
            },
            sm: target.trim_end_matches(['a', 'f']).parse().unwrap(),
            scope: match target.chars().last() {
                Some('a') => TargetScope::Architecture,
                Some('f') => TargetScope::Family,
                _ => TargetScope::Portable,
            },
            isa: (prefix != "sm").then_some(get_newest_isa(cuda)),
            encoding: Encoding::Fatbin,
        };
        let context = LoadContext {
            sm,
            driver: cuda,
            toolkit: Some(cuda),
            uses_runtime: true,
            is_unlinked: false,
            trials: Vec::new(),
        };
        match context.evaluate_unit(&[image]) {
            Compatibility::Fails(_) => "fails",
            Compatibility::Uncertain(_) => "uncertain",
            _ => "runs",
        }
    }

    #[test]
    fn tegra_has_its_own_cubin_rules() {
        for (code, sm, cuda, expected) in [
            ("sm_80", 86, MajorMinor::new(12, 6), "runs"),
            ("sm_86", 80, MajorMinor::new(12, 6), "fails"),
            ("sm_87", 89, MajorMinor::new(12, 6), "fails"),
            ("sm_72", 75, MajorMinor::new(11, 4), "fails"),
            ("sm_52", 53, MajorMinor::new(10, 2), "fails"),
            ("sm_61", 62, MajorMinor::new(10, 2), "fails"),
            ("sm_70", 72, MajorMinor::new(11, 4), "fails"),
            ("sm_80", 87, MajorMinor::new(12, 6), "uncertain"),
            ("sm_86", 87, MajorMinor::new(13, 0), "uncertain"),
            ("sm_80", 87, MajorMinor::new(13, 2), "runs"),
            ("compute_52", 53, MajorMinor::new(10, 2), "runs"),
        ] {
            assert_eq!(classify_code(code, sm, cuda), expected, "{code} on {sm}");
        }
    }

    #[test]
    fn target_suffixes_and_the_thor_alias_limit_compatibility() {
        for (code, sm, expected) in [
            ("compute_90", 110, "runs"),
            ("compute_90a", 110, "fails"),
            ("sm_100a", 103, "fails"),
            ("sm_100f", 103, "runs"),
            ("compute_100f", 103, "runs"),
            ("compute_103f", 100, "fails"),
            ("compute_100f", 110, "fails"),
            ("compute_100f", 101, "fails"),
            ("sm_100f", 101, "fails"),
            ("sm_100", 110, "fails"),
            ("sm_120", 110, "fails"),
            ("sm_110f", 110, "runs"),
            ("sm_101", 110, "uncertain"),
            ("compute_101a", 110, "uncertain"),
            ("compute_101", 110, "runs"),
            ("sm_101", 103, "fails"),
        ] {
            assert_eq!(
                classify_code(code, sm, MajorMinor::new(13, 0)),
                expected,
                "{code} on {sm}"
            );
        }
    }
}
