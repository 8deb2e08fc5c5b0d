//! Builds the helper (helper/examples/helper.rs) for each kind of target, for the program to embed.
//!
//! It needs only Rust's standard library for that target. A C cross toolchain would bind the helper
//! to its own glibc, too new for JetPack 4 and 5, so rust-lld links it against empty libraries that
//! carry only a name, and the board's loader finds the symbols.

use std::path::Path;
use std::process::{Command, Stdio};
use std::{env, fs};

use crate::toolchain::Toolchain;

struct Target {
    architecture: &'static str,
    lld_emulation: &'static str,
    loader: &'static str,
}

const TARGETS: [Target; 2] = [
    Target {
        architecture: "aarch64",
        lld_emulation: "aarch64linux",
        loader: "/lib/ld-linux-aarch64.so.1",
    },
    Target {
        architecture: "x86_64",
        lld_emulation: "elf_x86_64",
        loader: "/lib64/ld-linux-x86-64.so.2",
    },
];

/// The helper's DT_NEEDED entries.
const NEEDED_LIBRARIES: [&str; 3] = ["libc.so.6", "libdl.so.2", "libpthread.so.0"];
/// What std passes to the linker as `-l`.
const LINKED_NAMES: [&str; 7] = ["c", "dl", "gcc_s", "m", "pthread", "rt", "util"];

pub fn build_all(out_dir: &Path) {
    println!("cargo::rerun-if-env-changed=JETSON_DOCTOR_NO_HELPER");
    let is_enabled = env::var_os("JETSON_DOCTOR_NO_HELPER").is_none_or(|value| value != "1");
    // OUT_DIR is below <target>/<profile>/build. Every profile shares one helper build.
    let cache = out_dir
        .ancestors()
        .find(|directory| directory.ends_with("build"))
        .and_then(|build| build.ancestors().nth(2))
        .unwrap_or(out_dir)
        .join("helper-build");

    for target in &TARGETS {
        let triple = target.get_triple();
        let toolchain = is_enabled.then(|| Toolchain::find(&triple)).flatten();
        if is_enabled && toolchain.is_none() && target.architecture == "aarch64" {
            println!(
                "cargo::warning=building without the helper for Jetson boards, as this Rust lacks \
                 rust-lld or the {triple} standard library. Run scripts/install to get a full build."
            );
        }
        // The larger build, with the binary reader, is uploaded only when a binary is named.
        for (name, with_reader) in [("helper", false), ("reader", true)] {
            let program = toolchain
                .as_ref()
                .map_or_default(|toolchain| target.build(toolchain, &cache, with_reader));
            let embedded = out_dir.join(format!("{name}-{}", target.architecture));
            fs::write(embedded, program).expect("OUT_DIR is writable");
        }
    }
}

impl Target {
    fn get_triple(&self) -> String {
        format!("{}-unknown-linux-gnu", self.architecture)
    }

    /// Returns the helper's bytes.
    fn build(&self, toolchain: &Toolchain, cache: &Path, with_reader: bool) -> Vec<u8> {
        let triple = self.get_triple();
        // Two toolchains would invalidate each other's artifacts.
        let cache = &cache.join(self.architecture);
        let libraries = cache.join("empty-libraries");
        self.write_empty_libraries(&toolchain.linker, &libraries);

        let mut cargo = Command::new(&toolchain.cargo);
        cargo
            .args(["rustc", "--locked", "--package=jetson-doctor-helper"])
            .args(["--example=helper", "--profile=helper", "--target", &triple])
            .args(["--", "--cfg=without_c_runtime", "-Clinker=rust-lld"])
            .args(["-Clinker-flavor=ld.lld", "-Clink-arg=--no-as-needed"])
            .arg("-Clink-arg=--unresolved-symbols=ignore-all")
            .arg(format!("-Clink-arg=--dynamic-linker={}", self.loader))
            .arg(format!("-Lnative={}", libraries.display()))
            .args(NEEDED_LIBRARIES.map(|name| format!("-Clink-arg=-l:{name}")))
            .args((!with_reader).then_some("--cfg=without_reader"))
            .env("RUSTC", &toolchain.rustc)
            .env("CARGO_TARGET_DIR", cache)
            .env("CARGO_BUILD_BUILD_DIR", cache)
            // The caller's flags are for the caller's machine. An empty value outranks them all.
            .env("CARGO_ENCODED_RUSTFLAGS", "")
            .env_remove("RUSTC_WORKSPACE_WRAPPER")
            .env_remove("CUDARC_CUDA_VERSION");
        run_command(&mut cargo);
        let program = cache.join(triple).join("helper/examples/helper");
        fs::read(program).expect("cargo built the helper")
    }

    fn write_empty_libraries(&self, linker: &Path, directory: &Path) {
        fs::create_dir_all(directory).expect("the build directory is writable");
        for name in LINKED_NAMES {
            let archive = directory.join(format!("lib{name}.a"));
            fs::write(archive, "!<arch>\n").expect("the build directory is writable");
        }
        for name in NEEDED_LIBRARIES {
            run_command(
                Command::new(linker)
                    .args(["-flavor", "gnu", "-m", self.lld_emulation, "-shared"])
                    .args(["-soname", name, "-o", name, "libc.a"])
                    .current_dir(directory),
            );
        }
    }
}

fn run_command(command: &mut Command) {
    let status = command.stdout(Stdio::null()).status();
    assert!(
        status.is_ok_and(|status| status.success()),
        "cannot build the helper: {command:?} failed. Set JETSON_DOCTOR_NO_HELPER=1 to build without it."
    );
}
