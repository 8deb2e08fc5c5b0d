//! Loads the CUDA driver as a real program would, and calls it through cudarc without panicking.

use std::ffi::{CStr, c_char, c_void};
use std::path::PathBuf;

use cudarc::driver::sys::{self, CUresult};
use libloading::Library;

/// The cause of a failed step: the driver's result code, a message, or both.
pub struct Failure {
    pub code: Option<u32>,
    pub detail: Option<String>,
}

impl Failure {
    pub fn from_detail(detail: String) -> Self {
        Self {
            code: None,
            detail: Some(detail),
        }
    }

    pub fn check_code(code: u32) -> Result<(), Self> {
        if code == CUresult::CUDA_SUCCESS as u32 {
            return Ok(());
        }
        Err(Self {
            code: Some(code),
            detail: None,
        })
    }
}

pub struct Driver {
    library: Library,
    /// cudarc opens `libcuda.so` first, which may be a toolkit's stub that no program ever loads.
    pub is_shared_with_cudarc: bool,
}

/// Calls a driver function with cudarc's signature for it. It is as unsafe as that function.
///
/// The result is converted to an integer at once, since a newer driver may return a code that
/// cudarc's enum lacks.
macro_rules! call {
    (@inferred $argument:expr) => { _ };
    ($driver:expr, $function:ident($($argument:expr),*)) => {
        $driver.get_function_address(stringify!($function)).and_then(|address| {
            Failure::check_code(if $driver.is_shared_with_cudarc {
                cudarc::driver::sys::$function($($argument),*) as u32
            } else {
                let function: unsafe extern "C" fn($(call!(@inferred $argument)),*) -> u32 =
                    std::mem::transmute(address);
                function($($argument),*)
            })
        })
    };
}
pub(super) use call;

impl Driver {
    pub fn load() -> Result<Self, Failure> {
        // SAFETY: runs the driver's initializers, in a child process that isolates their faults.
        let library = unsafe { Library::new("libcuda.so.1") }.map_err(|error| {
            let loader_error = std::error::Error::source(&error).map(ToString::to_string);
            Failure::from_detail(loader_error.unwrap_or_else(|| error.to_string()))
        })?;
        let mut driver = Self {
            library,
            is_shared_with_cudarc: false,
        };
        let init_address = driver.get_function_address("cuInit")?;
        // SAFETY: as above. It cannot panic, as libcuda.so.1 is the last name it tries.
        driver.is_shared_with_cudarc =
            find_symbol(unsafe { sys::culib() }, "cuInit") == Some(init_address);
        Ok(driver)
    }

    pub fn get_function_address(&self, function: &str) -> Result<*mut c_void, Failure> {
        find_symbol(&self.library, function)
            .ok_or_else(|| Failure::from_detail(format!("libcuda.so.1 has no function {function}")))
    }

    pub fn resolve_real_path(&self) -> Option<PathBuf> {
        // SAFETY: Dl_info is plain data, and a successful dladdr sets its name to a C string.
        let path = unsafe {
            let mut found: libc::Dl_info = std::mem::zeroed();
            let is_found = libc::dladdr(find_symbol(&self.library, "cuInit")?, &mut found) != 0;
            is_found.then(|| CStr::from_ptr(found.dli_fname))?
        };
        std::fs::canonicalize(path.to_str().ok()?).ok()
    }

    /// Returns cudarc's name for a common `code`, since a stub's `cuGetErrorName` fails, or else
    /// the driver's name.
    pub fn get_error_name(&self, code: u32) -> Option<String> {
        if let Some(common) = COMMON_ERRORS.iter().find(|&&error| error as u32 == code) {
            return Some(format!("{common:?}"));
        }
        type GetErrorName = unsafe extern "C" fn(u32, *mut *const c_char) -> u32;
        let mut name = std::ptr::null();
        // SAFETY: cuGetErrorName's signature, with the code as an integer.
        unsafe {
            self.library.get::<GetErrorName>("cuGetErrorName").ok()?(code, &mut name);
            (!name.is_null()).then(|| CStr::from_ptr(name).to_string_lossy().into_owned())
        }
    }
}

fn find_symbol(library: &Library, function: &str) -> Option<*mut c_void> {
    // SAFETY: any symbol may be read as an address.
    unsafe { library.get(function).ok().map(|symbol| *symbol) }
}

const COMMON_ERRORS: [CUresult; 21] = [
    CUresult::CUDA_ERROR_INVALID_VALUE,
    CUresult::CUDA_ERROR_OUT_OF_MEMORY,
    CUresult::CUDA_ERROR_NOT_INITIALIZED,
    CUresult::CUDA_ERROR_STUB_LIBRARY,
    CUresult::CUDA_ERROR_NO_DEVICE,
    CUresult::CUDA_ERROR_INVALID_DEVICE,
    CUresult::CUDA_ERROR_INVALID_IMAGE,
    CUresult::CUDA_ERROR_NO_BINARY_FOR_GPU,
    CUresult::CUDA_ERROR_INVALID_PTX,
    CUresult::CUDA_ERROR_JIT_COMPILER_NOT_FOUND,
    CUresult::CUDA_ERROR_UNSUPPORTED_PTX_VERSION,
    CUresult::CUDA_ERROR_JIT_COMPILATION_DISABLED,
    CUresult::CUDA_ERROR_OPERATING_SYSTEM,
    CUresult::CUDA_ERROR_ILLEGAL_ADDRESS,
    CUresult::CUDA_ERROR_LAUNCH_TIMEOUT,
    CUresult::CUDA_ERROR_LAUNCH_FAILED,
    CUresult::CUDA_ERROR_NOT_PERMITTED,
    CUresult::CUDA_ERROR_NOT_SUPPORTED,
    CUresult::CUDA_ERROR_SYSTEM_DRIVER_MISMATCH,
    CUresult::CUDA_ERROR_COMPAT_NOT_SUPPORTED_ON_DEVICE,
    CUresult::CUDA_ERROR_UNKNOWN,
];
