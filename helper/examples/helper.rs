//! The program that jetson-doctor uploads to a board. The main package's build.rs builds it.
//!
//! It is an example target because `cargo install --git` rejects a repository in which two packages
//! have binaries.
#![no_main]

use std::ffi::{CStr, c_char, c_int};
use std::io::Write;

/// A C `main`, because std finds the arguments through an initialiser that `_start` below skips.
#[unsafe(no_mangle)]
unsafe extern "C" fn main(count: c_int, values: *const *const c_char) -> c_int {
    let arguments: Vec<String> = (1..count as usize)
        // SAFETY: glibc passes `count` C strings.
        .map(|index| unsafe { CStr::from_ptr(*values.add(index)) })
        .map(|argument| argument.to_string_lossy().into_owned())
        .collect();
    let status = if cfg!(without_reader) {
        jetson_doctor_helper::run_without_reader(&arguments)
    } else {
        jetson_doctor_helper::run(&arguments)
    };
    std::io::stdout().flush().map_or(1, |()| status)
}

/// Replaces the C runtime's start-up code and static symbols, and needs only glibc 2.17.
#[cfg(without_c_runtime)]
mod c_runtime {
    use std::ffi::{c_char, c_int, c_void};

    // Calls __libc_start_main(main, argc, argv, no init, no fini, the loader's fini, stack end).
    #[cfg(target_arch = "aarch64")]
    std::arch::global_asm!(
        ".globl _start",
        "_start:",
        "mov x29, #0",
        "mov x30, #0",
        "mov x5, x0",
        "ldr x1, [sp]",
        "add x2, sp, #8",
        "mov x6, sp",
        "adrp x0, main",
        "add x0, x0, :lo12:main",
        "mov x3, #0",
        "mov x4, #0",
        "bl __libc_start_main",
    );
    #[cfg(target_arch = "x86_64")]
    std::arch::global_asm!(
        ".globl _start",
        "_start:",
        "xor ebp, ebp",
        "mov r9, rdx",
        "pop rsi",
        "mov rdx, rsp",
        "and rsp, -16",
        "push rax",
        "push rsp",
        "xor r8d, r8d",
        "xor ecx, ecx",
        "lea rdi, [rip + main]",
        "call __libc_start_main@PLT",
    );

    // A panic aborts, so nothing unwinds. With these the board needs no libgcc_s, and the
    // optimiser can drop std's backtrace printer.
    macro_rules! define_aborting_stubs {
        ($($name:ident)*) => {$(
            #[unsafe(no_mangle)]
            extern "C" fn $name() -> ! {
                std::process::abort()
            }
        )*};
    }
    define_aborting_stubs! {
        _Unwind_Backtrace _Unwind_GetDataRelBase _Unwind_GetIP _Unwind_GetIPInfo
        _Unwind_GetLanguageSpecificData _Unwind_GetRegionStart _Unwind_GetTextRelBase
        _Unwind_Resume _Unwind_SetGR _Unwind_SetIP
    }

    // Before 2.33, glibc kept the stat family in a static library.
    #[unsafe(no_mangle)]
    unsafe extern "C" fn fstatat64(
        directory_fd: c_int,
        path: *const c_char,
        out: *mut c_void,
        flags: c_int,
    ) -> c_int {
        unsafe { libc::syscall(libc::SYS_newfstatat, directory_fd, path, out, flags) as c_int }
    }

    #[unsafe(no_mangle)]
    unsafe extern "C" fn stat64(path: *const c_char, out: *mut c_void) -> c_int {
        unsafe { fstatat64(libc::AT_FDCWD, path, out, 0) }
    }

    #[unsafe(no_mangle)]
    unsafe extern "C" fn lstat64(path: *const c_char, out: *mut c_void) -> c_int {
        unsafe { fstatat64(libc::AT_FDCWD, path, out, libc::AT_SYMLINK_NOFOLLOW) }
    }

    #[unsafe(no_mangle)]
    unsafe extern "C" fn fstat64(file: c_int, out: *mut c_void) -> c_int {
        unsafe { fstatat64(file, c"".as_ptr(), out, libc::AT_EMPTY_PATH) }
    }

    /// An unversioned symbol binds to glibc's oldest version. On x86-64, that realpath rejects a
    /// null buffer, which is what std passes.
    #[unsafe(no_mangle)]
    unsafe extern "C" fn realpath(path: *const c_char, _no_buffer: *mut c_char) -> *mut c_char {
        unsafe extern "C" {
            fn canonicalize_file_name(path: *const c_char) -> *mut c_char;
        }
        unsafe { canonicalize_file_name(path) }
    }
}
