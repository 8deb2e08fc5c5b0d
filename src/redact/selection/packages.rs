//! Selects the packages and libraries of NVIDIA's stack.

use itertools::Itertools;

use super::{filter_lines, map_lines, strip_comments};
use crate::redact::word_set::WordSet;

/// Prefixes of package and library names, after `lib` or `python3-`.
static STACK_PREFIXES: WordSet = WordSet::new(
    "nv cuda cudnn cublas cufft cufile curand cusolver cusparse cudla cupti cupva cutensor npp nccl nsight
     tensorrt onnx-graphsurgeon graphsurgeon-tf uff-converter-tf vpi deepstream jetson tegra opencv pycuda
     docker moby- containerd podman linux- xserver-xorg-video-nvidia",
);
/// Prefixes of system libraries that CUDA programs depend on.
static SYSTEM_LIBRARY_PREFIXES: WordSet = WordSet::new(
    "ld-linux libc.so libm.so libstdc++ libgcc_s libgomp libpython libssl libcrypto.so libegl libgl.so libglx
     libgles libvulkan libdrm libv4l libgstreamer libopenblas libmpi",
);
static APT_COMMANDS: WordSet = WordSet::new(
    "apt apt-get aptitude unattended-upgrade install reinstall remove purge autoremove upgrade dist-upgrade
     full-upgrade --reinstall --fix-broken --allow-downgrades",
);
static APT_ACTIONS: WordSet = WordSet::new("install reinstall upgrade downgrade remove purge");

fn is_stack_package(name: &str) -> bool {
    let name = name.trim_prefix("python3-").trim_prefix("python-");
    STACK_PREFIXES.contains_prefix_of(name.trim_prefix("lib"))
}

/// Keeps the transactions that changed a package of the stack, reduced to those packages.
pub(super) fn select_apt_history(text: &str) -> String {
    text.split("\n\n").filter_map(select_transaction).join("\n")
}

fn select_transaction(record: &str) -> Option<String> {
    let mut has_stack_package = false;
    let selected = map_lines(record, |line| {
        let (field, value) = line.split_once(": ")?;
        let value = match field {
            "Start-Date" | "End-Date" | "Requested-By" | "Error" => value.to_owned(),
            "Commandline" => (value.split(' '))
                .map(|argument| argument.trim_prefix("/usr/bin/"))
                .filter(|argument| APT_COMMANDS.contains(argument) || is_stack_package(argument))
                .join(" "),
            _ if APT_ACTIONS.contains(field) => {
                let entries = value.trim_suffix(")").split("), ");
                let entries = entries.filter(|entry| is_stack_package(entry));
                let entries = entries.map(|entry| format!("{entry})")).join(", ");
                has_stack_package |= !entries.is_empty();
                entries
            }
            _ => return None,
        };
        (!value.is_empty()).then(|| format!("{field}: {value}"))
    });
    has_stack_package.then_some(selected)
}

/// Keeps the sources that are enabled. Each line is a file name and a line of that file.
pub(super) fn select_apt_sources(text: &str) -> String {
    filter_lines(&strip_comments(text), |line| line.contains(' '))
}

/// dpkg's globs, such as `*cuda*`, also match private packages.
pub(super) fn select_package_list(text: &str) -> String {
    filter_lines(text, |line| {
        line.split_whitespace().nth(1).is_some_and(is_stack_package)
    })
}

pub(super) fn select_loader_cache(text: &str) -> String {
    filter_lines(text, |line| {
        line.trim_start()
            .split_once(" => ")
            .is_some_and(|(name, path)| {
                is_stack_package(name)
                    || SYSTEM_LIBRARY_PREFIXES.contains_prefix_of(name)
                    || [
                        "-linux-gnu/tegra",
                        "-linux-gnu/nvidia/",
                        "/opt/nvidia/",
                        "/usr/local/cuda",
                    ]
                    .iter()
                    .any(|directory| path.contains(directory))
            })
    })
}
