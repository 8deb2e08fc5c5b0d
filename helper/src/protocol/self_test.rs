//! The output of `self-test`: `key=value` lines, each key at most once.
//!
//! The fact `gpu.self_test` parses these lines, and bundles store them.

/// The keys of the lines.
pub mod key {
    /// The real path of the `libcuda.so.1` that the loader selected.
    pub const LIBCUDA: &str = "libcuda";
    /// 1000 × major + 10 × minor.
    pub const DRIVER_VERSION: &str = "driver_version";
    /// The number of GPUs.
    pub const DEVICES: &str = "devices";
    /// The first GPU's name.
    pub const GPU: &str = "gpu";
    /// The first GPU's compute capability.
    pub const SM: &str = "sm";
    /// The step that failed, hung or crashed.
    pub const STEP: &str = "step";
    /// The driver's result code, if it returned one.
    pub const ERROR: &str = "error";
    pub const ERROR_NAME: &str = "error_name";
    /// The loader's error, the JIT log's first line, the first wrong sum, or the signal.
    pub const DETAIL: &str = "detail";
    /// Always the last line.
    pub const RESULT: &str = "result";
}

/// The values of [`key::STEP`].
pub mod step {
    pub const LOAD: &str = "load";
    pub const INIT: &str = "init";
    pub const DEVICE: &str = "device";
    pub const CONTEXT: &str = "context";
    pub const COMPILE: &str = "compile";
    pub const MEMORY: &str = "memory";
    pub const LAUNCH: &str = "launch";
    pub const SYNCHRONIZE: &str = "synchronize";
    pub const VERIFY: &str = "verify";
}

/// The values of [`key::RESULT`].
pub mod result {
    pub const PASS: &str = "pass";
    pub const FAIL: &str = "fail";
    pub const HUNG: &str = "hung";
    pub const CRASHED: &str = "crashed";
    pub const NOT_RUN: &str = "not-run";
}
