//! The relation between CUDA versions and PTX ISA versions.

use jetson_doctor_helper::protocol::{Binary, MajorMinor};

use crate::version::Version;

pub fn to_major_minor(version: &Version) -> MajorMinor {
    let saturate = |component: u64| component.try_into().unwrap_or(u16::MAX);
    MajorMinor::new(saturate(version.major()), saturate(version.minor()))
}

/// Returns the newest PTX ISA that the toolkit `cuda` emits and its driver compiles.
pub fn get_newest_isa(cuda: MajorMinor) -> MajorMinor {
    match (cuda.major, cuda.minor) {
        (..9, _) => MajorMinor::new(5, 0),
        (9, minor) => MajorMinor::new(6, minor),
        (10, minor) => MajorMinor::new(6, minor.saturating_add(3)),
        // 12.6 kept the ISA of 12.5.
        (12, minor @ 6..) => MajorMinor::new(8, minor - 1),
        (major, minor) => MajorMinor::new(major - 4, minor),
    }
}

/// Returns the first CUDA version that supports `isa`.
fn get_min_cuda(isa: MajorMinor) -> MajorMinor {
    match (isa.major, isa.minor) {
        (..6, _) => MajorMinor::new(8, 0),
        (6, minor @ ..3) => MajorMinor::new(9, minor),
        (6, minor) => MajorMinor::new(10, minor - 3),
        (8, minor @ 6..) => MajorMinor::new(12, minor.saturating_add(1)),
        (major, minor) => MajorMinor::new(major.saturating_add(4), minor),
    }
}

/// Returns the oldest toolkit that can have built the GPU code of `file`.
pub fn infer_toolkit(file: &Binary) -> Option<MajorMinor> {
    let isas = file.gpu.images().filter_map(|image| image.isa);
    isas.map(get_min_cuda).chain(file.gpu.toolkit).max()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_toolkit_maps_to_the_isa_that_it_emits() {
        let parse = |text| to_major_minor(&Version::parse(text).unwrap());
        for (cuda, isa) in [
            ("9.0", "6.0"),
            ("10.0", "6.3"),
            ("10.2", "6.5"),
            ("11.4", "7.4"),
            ("12.5", "8.5"),
            ("12.8", "8.7"),
            ("13.2", "9.2"),
        ] {
            let (cuda, isa) = (parse(cuda), parse(isa));
            assert_eq!((get_newest_isa(cuda), get_min_cuda(isa)), (isa, cuda));
        }
        assert_eq!(get_newest_isa(parse("12.6")), parse("8.5"));
    }
}
