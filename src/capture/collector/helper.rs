//! The helper program, which runs the self-test and reads binaries on the target.

use memchr::memchr_iter;

pub enum Helper {
    /// The path of this executable, which is its own helper on the local machine.
    CurrentExecutable(String),
    Uploaded {
        aarch64: HelperImage,
        x86_64: HelperImage,
    },
}

/// An embedded executable. It is empty if build.rs could not build it.
#[derive(Clone, Copy)]
pub struct HelperImage(pub &'static [u8]);

impl HelperImage {
    /// Returns the number of lines in the upload, which is the image followed by a newline.
    pub fn count_upload_lines(self) -> usize {
        memchr_iter(b'\n', self.0).count() + 1
    }
}

macro_rules! include_image {
    ($name:literal) => {
        HelperImage(include_bytes!(concat!(env!("OUT_DIR"), "/", $name)))
    };
}

impl Helper {
    pub fn from_current_executable() -> Option<Self> {
        let path = std::env::current_exe().ok()?.into_os_string();
        Some(Self::CurrentExecutable(path.into_string().ok()?))
    }

    /// The binary reader is most of the upload, so it is sent only if `needs_reader` is true.
    pub fn from_embedded(needs_reader: bool) -> Self {
        match needs_reader {
            true => Self::Uploaded {
                aarch64: include_image!("reader-aarch64"),
                x86_64: include_image!("reader-x86_64"),
            },
            false => Self::Uploaded {
                aarch64: include_image!("helper-aarch64"),
                x86_64: include_image!("helper-x86_64"),
            },
        }
    }
}
