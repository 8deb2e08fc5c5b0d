//! Machine code for one GPU: an ELF file whose flags name the target.

use memchr::memmem;

use super::source::{parse_identifier, read_le_uint};
use crate::protocol::{Encoding, Image, ImageFormat, MajorMinor, TargetScope};

/// The `e_machine` of a cubin.
pub const EM_CUDA: u16 = 190;
/// From this ABI on, used for Blackwell and by CUDA 13, the flags have another layout.
const BLACKWELL_ABI_VERSION: u64 = 8;
/// The attribute of `.nv.compat` with which CUDA 13 marks an `a` target.
const ARCHITECTURE_SPECIFIC: &[u8] = b"\x02\x09\x01\x00";

/// Parses the target from the ELF `header` and the `.nv.compat` section, which may be empty.
pub fn parse_image(header: &[u8], compatibility: &[u8]) -> Image {
    let flags = read_le_uint(header, 48, 4) as u32;
    let (sm, is_specific) = if read_le_uint(header, 8, 1) < BLACKWELL_ABI_VERSION {
        (flags & 0xff, flags & 0x800 != 0)
    } else {
        let has_attribute = compatibility.starts_with(ARCHITECTURE_SPECIFIC);
        (flags >> 8 & 0xff, has_attribute || flags & 0x8 != 0)
    };
    // An `f` cubin is the same as a plain one, and runs on the same GPUs.
    // Before sm_90, the flag for `a` had another meaning.
    let scope = if is_specific && sm >= 90 {
        TargetScope::Architecture
    } else {
        TargetScope::Portable
    };
    Image {
        format: ImageFormat::Cubin,
        sm,
        scope,
        isa: None,
        encoding: Encoding::Bare,
    }
}

/// Returns the version of the toolkit that built `cubin`.
pub fn parse_toolkit_version(cubin: &[u8]) -> Option<MajorMinor> {
    if read_le_uint(cubin, 8, 1) < BLACKWELL_ABI_VERSION {
        // The older ABI stores it in `e_version`.
        return Some(read_le_uint(cubin, 20, 4) as u32)
            .filter(|version| (50..130).contains(version))
            .map(MajorMinor::from_integer);
    }
    let marker = b"Cuda compilation tools, release ";
    let release = &cubin[memmem::find(cubin, marker)? + marker.len()..];
    MajorMinor::parse_prefix(release)
}

/// Each function has a section named after it.
pub fn find_first_kernel(cubin: &[u8]) -> Option<String> {
    let prefix = b".text.";
    Some(parse_identifier(
        &cubin[memmem::find(cubin, prefix)? + prefix.len()..],
    ))
}
