//! Combines the compatibility of a file's translation units into the state of the file.

use jetson_doctor_helper::protocol::{
    Binary, FileKind, ImageFormat, MajorMinor, UnitGroup, UnitRole,
};
use serde::Serialize;

use super::compatibility::{Compatibility, LoadContext, LoadError};
use super::cuda_version::get_newest_isa;
use super::listing;

/// Ordered from worst to best.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[cfg_attr(test, derive(strum::EnumIter))]
#[serde(rename_all = "kebab-case")]
pub enum FileState {
    Fails,
    #[serde(rename = "doubt")]
    Uncertain,
    /// Some units of a library are incompatible.
    Partial,
    /// An optional component of a package is incompatible.
    Optional,
    /// An incompatible standalone image in a directory that also has a compatible one.
    #[serde(rename = "spare")]
    UnusedAlternative,
    Jit,
    #[serde(rename = "at-link")]
    NeedsDeviceLink,
    /// The library selects among per-GPU units at run time, and some are native.
    Variants,
    Native,
}

#[derive(Clone, Copy, Serialize)]
#[cfg_attr(test, derive(strum::EnumIter))]
#[serde(rename_all = "kebab-case")]
pub enum FailureCause {
    NoImage,
    PtxTooNew,
    CubinTooNew,
    Zstd,
}

#[derive(Serialize)]
pub struct FileResult {
    pub state: FileState,
    /// The number of units that the driver loads.
    pub total: u32,
    /// `None` if `total` is 0.
    #[serde(flatten)]
    pub details: Option<UnitDetails>,
}

/// Describes the unit group that determines the file's state.
#[derive(Default, Serialize)]
pub struct UnitDetails {
    cause: Option<FailureCause>,
    cuda_error: Option<u32>,
    /// The image that the driver selects.
    image: Option<String>,
    #[serde(rename = "is_renamed")]
    is_alias: bool,
    isa: Option<MajorMinor>,
    #[serde(rename = "holds")]
    images: String,
    example: Option<String>,
    is_relocatable: bool,
    #[serde(rename = "failing")]
    failing_count: u32,
    toolkit: Option<MajorMinor>,
    driver: MajorMinor,
    newest_isa: MajorMinor,
    #[serde(rename = "tried_sm")]
    trial_sm: Option<u32>,
    #[serde(rename = "tried_result")]
    trial_result: Option<u32>,
}

#[derive(Clone, Copy)]
struct LoadedGroup<'a> {
    group: &'a UnitGroup,
    compatibility: Compatibility,
}

/// Ordered from worst to best. Among equals, the first unit's error is the likeliest to be seen.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Severity {
    /// PTX that is too new fails the whole device link.
    LinkFailure,
    Failure,
    /// The program may never pass this embedded image to the driver.
    EmbeddedFailure,
    Uncertain,
    Jit,
    NeedsDeviceLink,
    Native,
}

impl LoadedGroup<'_> {
    fn is_failing(&self) -> bool {
        matches!(self.compatibility, Compatibility::Fails(_))
    }

    fn is_uncertain(&self) -> bool {
        matches!(self.compatibility, Compatibility::Uncertain(_))
    }

    fn get_severity(&self) -> Severity {
        match (self.compatibility, self.group.role) {
            (Compatibility::Fails(LoadError::PtxTooNew(_)), UnitRole::Relocatable) => {
                Severity::LinkFailure
            }
            (
                Compatibility::Fails(LoadError::NoImage | LoadError::PtxForLaterGpu),
                UnitRole::Embedded,
            ) => Severity::EmbeddedFailure,
            (Compatibility::Fails(_), _) => Severity::Failure,
            (Compatibility::Uncertain(_), _) => Severity::Uncertain,
            (Compatibility::Jit(_), _) => Severity::Jit,
            (Compatibility::NeedsDeviceLink, _) => Severity::NeedsDeviceLink,
            (Compatibility::Native(_), _) => Severity::Native,
        }
    }
}

/// `selects_variant` is true for a library, such as cuBLAS, that selects per-GPU units at run time.
pub fn evaluate_file(file: &Binary, context: &LoadContext, selects_variant: bool) -> FileResult {
    let groups = list_loaded_groups(file, context);
    let total = count_units(&groups, |_| true);
    let running = count_units(&groups, |loaded| {
        !loaded.is_failing() && !loaded.is_uncertain()
    });
    let is_library = matches!(file.kind, FileKind::Library | FileKind::Archive);
    let decisive = if selects_variant {
        select_best_variant(&groups)
    } else {
        // A library with no certain unit may still work if an uncertain one loads.
        let only_uncertain =
            is_library && running == 0 && count_units(&groups, LoadedGroup::is_uncertain) > 0;
        (groups
            .iter()
            .filter(|loaded| !only_uncertain || loaded.is_uncertain()))
        .min_by_key(|loaded| loaded.get_severity())
    };
    let Some(
        decisive @ &LoadedGroup {
            group,
            compatibility,
        },
    ) = decisive
    else {
        return FileResult {
            state: FileState::Native,
            total: 0,
            details: None,
        };
    };

    let severity = decisive.get_severity();
    let may_be_unused =
        severity == Severity::EmbeddedFailure || is_library || has_static_variant_library(&groups);
    let breaks_link = severity == Severity::LinkFailure && !context.is_unlinked;
    let is_partial = may_be_unused && running > 0 && !selects_variant && !breaks_link;
    let (state, image, error) = match compatibility {
        Compatibility::Fails(error) if is_partial => (FileState::Partial, None, Some(error)),
        Compatibility::Fails(error) => (FileState::Fails, None, Some(error)),
        Compatibility::Uncertain(image) => (
            FileState::Uncertain,
            Some(image),
            Some(context.get_fallback_error(&group.images)),
        ),
        Compatibility::Jit(image) => (FileState::Jit, Some(image), None),
        Compatibility::NeedsDeviceLink => (FileState::NeedsDeviceLink, None, None),
        Compatibility::Native(image) if running < total => (FileState::Variants, Some(image), None),
        Compatibility::Native(image) => (FileState::Native, Some(image), None),
    };
    let trial = context.trials.iter().find(|trial| {
        (group.images.iter())
            .any(|image| image.format == ImageFormat::Cubin && image.sm == trial.sm)
    });
    let details = UnitDetails {
        cause: error.map(FailureCause::from),
        cuda_error: error.map(|error| error.to_cuda_error(context.driver)),
        image: image.map(|image| image.to_string()),
        is_alias: image.is_some_and(|image| image.is_alias_of(context.sm)),
        isa: match error {
            None => image.and_then(|image| image.isa),
            Some(LoadError::PtxTooNew(isa)) => Some(isa),
            Some(_) => None,
        },
        images: listing::format_images(&group.images),
        example: group.example.clone().filter(|_| total > 1),
        is_relocatable: matches!(group.role, UnitRole::Relocatable | UnitRole::Linked),
        failing_count: total - running,
        toolkit: context.toolkit,
        driver: context.driver,
        newest_isa: get_newest_isa(context.driver),
        trial_sm: trial.map(|trial| trial.sm),
        trial_result: trial.map(|trial| trial.result_code),
    };
    FileResult {
        state,
        total,
        details: Some(details),
    }
}

impl From<LoadError> for FailureCause {
    fn from(error: LoadError) -> Self {
        match error {
            LoadError::NoImage | LoadError::PtxForLaterGpu | LoadError::OmittedFromLink => {
                Self::NoImage
            }
            LoadError::PtxTooNew(_) => Self::PtxTooNew,
            LoadError::CubinTooNew | LoadError::TooNewToLink => Self::CubinTooNew,
            LoadError::Zstd => Self::Zstd,
        }
    }
}

fn count_units<'a>(
    groups: &[LoadedGroup<'a>],
    predicate: impl Fn(&LoadedGroup<'a>) -> bool,
) -> u32 {
    let matching = groups.iter().filter(|loaded| predicate(loaded));
    matching.fold(0, |sum, loaded| sum.saturating_add(loaded.group.count))
}

/// Returns the unit groups that the driver loads.
fn list_loaded_groups<'a>(file: &'a Binary, context: &LoadContext) -> Vec<LoadedGroup<'a>> {
    let groups = &file.gpu.unit_groups;
    let worst_linked = (groups.iter())
        .filter(|group| group.role == UnitRole::Linked && group.has_kernels)
        .map(|group| context.evaluate_unit(&group.images))
        .min();
    // If the device link's output is not native, the driver links the relocatable inputs again.
    let relinks = groups
        .iter()
        .any(|group| group.role == UnitRole::Relocatable)
        && !matches!(worst_linked, Some(Compatibility::Native(_)));
    let is_linked = !context.is_unlinked && file.kind != FileKind::Cubin;
    let is_too_new_to_link = is_linked && context.toolkit > Some(context.driver);

    let evaluate_group = |group: &'a UnitGroup| {
        let compatibility = match (group.role, context.evaluate_unit(&group.images)) {
            (UnitRole::Linked, _) if relinks => return None,
            (UnitRole::Relocatable, _) if !relinks => return None,
            // This fails the link even if the unit has no kernel.
            (UnitRole::Relocatable, error @ Compatibility::Fails(LoadError::PtxTooNew(_))) => error,
            _ if !group.has_kernels => return None,
            (UnitRole::Relocatable, Compatibility::Fails(LoadError::NoImage)) => {
                Compatibility::Fails(LoadError::OmittedFromLink)
            }
            (UnitRole::Relocatable, Compatibility::Native(_)) if is_too_new_to_link => {
                Compatibility::Fails(LoadError::TooNewToLink)
            }
            (_, compatibility) => compatibility,
        };
        Some(LoadedGroup {
            group,
            compatibility,
        })
    };
    groups.iter().filter_map(evaluate_group).collect()
}

/// Returns the best evidence that a variant-selecting library supports the GPU: native code, or
/// else the units with the most targets, which are built for every supported GPU.
fn select_best_variant<'a, 'b>(groups: &'a [LoadedGroup<'b>]) -> Option<&'a LoadedGroup<'b>> {
    let max_target_count = groups.iter().map(|loaded| loaded.group.images.len()).max();
    (groups.iter())
        .filter(|loaded| {
            matches!(
                loaded.compatibility,
                Compatibility::Native(_) | Compatibility::Uncertain(_)
            ) || Some(loaded.group.images.len()) == max_target_count
        })
        .max_by_key(|loaded| (loaded.get_severity(), loaded.group.count))
}

/// Returns whether a program statically links a library such as cuBLAS: its own units come first and
/// are compatible, and many later ones target different GPUs. A wrong `-arch` flag would instead
/// produce the same targets in every unit.
fn has_static_variant_library(groups: &[LoadedGroup]) -> bool {
    const MIN_FAILING_UNITS: u32 = 50;
    const MIN_TARGET_LISTS: usize = 3;
    groups.first().is_some_and(|first| !first.is_failing())
        && groups.iter().filter(|loaded| loaded.is_failing()).count() >= MIN_TARGET_LISTS
        && count_units(groups, LoadedGroup::is_failing) >= MIN_FAILING_UNITS
}
