//! The driver calls that the child makes. They are synchronous, and all exist in CUDA 10.2.
//!
//! No resource is released: the process exits immediately afterwards, and the kernel frees them.

use std::ffi::{CStr, c_int, c_uint, c_void};
use std::ptr::{null_mut, without_provenance_mut};

use cudarc::driver::sys::{
    CUdevice, CUdevice_attribute, CUdeviceptr, CUfunction, CUjit_option, CUmodule, CUresult,
};

use super::child::ParentChannel;
use super::driver::{Driver, Failure, call};
use crate::protocol::self_test::{key, result, step};

/// The key under which [`load_images`] sends each result code.
pub const LOAD_RESULT_KEY: &str = "loaded";
const PTX: &str = include_str!("../../../kernels/vector_add.ptx");
/// Not a multiple of the block size, so that the kernel's bounds check matters.
const ELEMENT_COUNT: usize = 1000;
const BLOCK_SIZE: usize = 256;
type Vector = [f32; ELEMENT_COUNT];

/// Returns whether every step succeeded.
pub fn run_self_test(parent: &ParentChannel, use_gpu: bool) -> bool {
    parent.send(key::STEP, step::LOAD);
    let driver = match Driver::load() {
        Ok(driver) => driver,
        Err(failure) => {
            send_failure(parent, failure);
            return false;
        }
    };
    let session = Session { driver, parent };
    let version_error = session.send_driver_info();
    if !use_gpu {
        // Only the toolkit's stub fails `cuDriverGetVersion`.
        if let Some(code) = version_error {
            parent.send(key::ERROR, code);
        }
        parent.send(key::RESULT, result::NOT_RUN);
        return true;
    }
    let outcome = session.open_gpu().and_then(|()| session.add_vectors());
    let passed = outcome.is_ok();
    match outcome {
        Ok(()) => parent.send(key::RESULT, result::PASS),
        Err(failure) => {
            if let Some(name) = (failure.code).and_then(|code| session.driver.get_error_name(code))
            {
                parent.send(key::ERROR_NAME, name);
            }
            send_failure(parent, failure);
        }
    }
    passed
}

fn send_failure(parent: &ParentChannel, failure: Failure) {
    if let Some(code) = failure.code {
        parent.send(key::ERROR, code);
    }
    if let Some(detail) = failure.detail {
        parent.send(key::DETAIL, detail);
    }
    parent.send(key::RESULT, result::FAIL);
}

/// Sends the parent one result code for each of `images`, in order.
pub fn load_images(parent: &ParentChannel, images: &[&[u8]]) {
    let Ok(driver) = Driver::load() else { return };
    let session = Session { driver, parent };
    if session.open_gpu().is_err() {
        return;
    }
    for image in images {
        match session.load_module(&append_nul(image)) {
            Ok(module) => {
                parent.send(LOAD_RESULT_KEY, 0);
                // A board's GPU shares its memory, which many large modules would use up.
                // SAFETY: the module was just loaded, and is not used again.
                let _ = unsafe { call!(session.driver, cuModuleUnload(module)) };
            }
            Err(Failure { code: None, .. }) => return,
            Err(Failure {
                code: Some(code), ..
            }) => parent.send(LOAD_RESULT_KEY, code),
        }
    }
}

/// The driver takes no length, so PTX needs a NUL. The copy also aligns a cubin or fatbin.
fn append_nul(image: &[u8]) -> Vec<u8> {
    [image, &[0]].concat()
}

fn get_first_line(text: &[u8]) -> Option<String> {
    let text = CStr::from_bytes_until_nul(text).ok()?.to_string_lossy();
    text.lines().next().map(str::to_owned)
}

struct Session<'a> {
    driver: Driver,
    parent: &'a ParentChannel,
}

// SAFETY, for every driver call below: each pointer is to a live local of the type and size that
// the call documents, and each handle came from an earlier call that succeeded.
impl Session<'_> {
    fn begin_step(&self, step: &str) {
        self.parent.send(key::STEP, step);
    }

    /// Sends the driver's path and version. Returns the error code if `cuDriverGetVersion` fails.
    fn send_driver_info(&self) -> Option<u32> {
        if let Some(path) = self.driver.resolve_real_path() {
            self.parent.send(key::LIBCUDA, path.display());
        }
        let mut version = 0;
        let version_result = unsafe { call!(self.driver, cuDriverGetVersion(&raw mut version)) };
        if version_result.is_ok() && version > 0 {
            self.parent.send(key::DRIVER_VERSION, version);
        }
        version_result.err()?.code
    }

    fn open_gpu(&self) -> Result<(), Failure> {
        self.begin_step(step::INIT);
        unsafe { call!(self.driver, cuInit(0_u32)) }?;
        self.begin_step(step::DEVICE);
        let device = self.query_first_device()?;
        self.begin_step(step::CONTEXT);
        let mut context = null_mut();
        unsafe {
            call!(
                self.driver,
                cuDevicePrimaryCtxRetain(&raw mut context, device)
            )?;
            call!(self.driver, cuCtxSetCurrent(context))
        }
    }

    fn query_first_device(&self) -> Result<CUdevice, Failure> {
        let (mut count, mut device) = (0, 0);
        unsafe { call!(self.driver, cuDeviceGetCount(&raw mut count)) }?;
        self.parent.send(key::DEVICES, count);
        if count == 0 {
            Failure::check_code(CUresult::CUDA_ERROR_NO_DEVICE as u32)?;
        }
        unsafe { call!(self.driver, cuDeviceGet(&raw mut device, 0)) }?;

        let mut name = [0_u8; 256];
        let (start, capacity) = (name.as_mut_ptr().cast(), name.len() as c_int - 1);
        unsafe { call!(self.driver, cuDeviceGetName(start, capacity, device)) }?;
        self.parent
            .send(key::GPU, get_first_line(&name).unwrap_or_default());

        let get_attribute = |attribute| {
            let mut value = 0;
            unsafe {
                call!(
                    self.driver,
                    cuDeviceGetAttribute(&raw mut value, attribute, device)
                )
            }?;
            Ok::<c_int, Failure>(value)
        };
        let major =
            get_attribute(CUdevice_attribute::CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR)?;
        let minor =
            get_attribute(CUdevice_attribute::CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MINOR)?;
        self.parent.send(key::SM, format_args!("{major}{minor}"));
        Ok(device)
    }

    fn add_vectors(&self) -> Result<(), Failure> {
        self.begin_step(step::COMPILE);
        let kernel = self.compile()?;

        self.begin_step(step::MEMORY);
        // Every sum is exact and differs from its neighbours, its inputs and what it overwrites.
        let left: Vector = std::array::from_fn(|index| (index + 1) as f32);
        let right: Vector = std::array::from_fn(|index| (2 * index + 1) as f32);
        let mut sums: Vector = [-1.0; ELEMENT_COUNT];
        let device_vectors = [
            self.upload(&left)?,
            self.upload(&right)?,
            self.upload(&sums)?,
        ];

        // Only this call reports a rejected launch: the following synchronize succeeds.
        self.begin_step(step::LAUNCH);
        self.launch(kernel, device_vectors)?;
        self.begin_step(step::SYNCHRONIZE);
        unsafe { call!(self.driver, cuCtxSynchronize()) }?;

        self.begin_step(step::MEMORY);
        let start = sums.as_mut_ptr().cast();
        unsafe {
            call!(
                self.driver,
                cuMemcpyDtoH_v2(start, device_vectors[2], size_of::<Vector>())
            )
        }?;

        self.begin_step(step::VERIFY);
        for (index, sum) in sums.into_iter().enumerate() {
            let expected = left[index] + right[index];
            if sum != expected {
                return Err(Failure::from_detail(format!(
                    "c[{index}] is {sum}, not {expected}"
                )));
            }
        }
        Ok(())
    }

    fn compile(&self) -> Result<CUfunction, Failure> {
        let ptx = append_nul(PTX.as_bytes());
        let module = self.load_module(&ptx).map_err(|failure| Failure {
            detail: failure.detail.or_else(|| self.get_jit_log(&ptx)),
            ..failure
        })?;
        let (mut kernel, name) = (null_mut(), c"vector_add".as_ptr());
        unsafe {
            call!(
                self.driver,
                cuModuleGetFunction(&raw mut kernel, module, name)
            )
        }?;
        Ok(kernel)
    }

    fn load_module(&self, image: &[u8]) -> Result<CUmodule, Failure> {
        let (mut module, image) = (null_mut(), image.as_ptr().cast());
        unsafe { call!(self.driver, cuModuleLoadData(&raw mut module, image)) }?;
        Ok(module)
    }

    /// Compiles the failed `ptx` again to get the first line of the JIT error log.
    fn get_jit_log(&self, ptx: &[u8]) -> Option<String> {
        let mut log = [0_u8; 1024];
        let mut options = [
            CUjit_option::CU_JIT_ERROR_LOG_BUFFER,
            CUjit_option::CU_JIT_ERROR_LOG_BUFFER_SIZE_BYTES,
        ];
        let mut values = [
            log.as_mut_ptr().cast(),
            without_provenance_mut(log.len() - 1),
        ];
        let (count, options, values) = (
            options.len() as c_uint,
            options.as_mut_ptr(),
            values.as_mut_ptr(),
        );
        let (mut module, ptx) = (null_mut(), ptx.as_ptr().cast());
        let _ = unsafe {
            call!(
                self.driver,
                cuModuleLoadDataEx(&raw mut module, ptx, count, options, values)
            )
        };
        get_first_line(&log)
    }

    fn upload(&self, vector: &Vector) -> Result<CUdeviceptr, Failure> {
        let (mut address, size) = (0, size_of::<Vector>());
        unsafe {
            call!(self.driver, cuMemAlloc_v2(&raw mut address, size))?;
            call!(
                self.driver,
                cuMemcpyHtoD_v2(address, vector.as_ptr().cast::<c_void>(), size)
            )?;
        }
        Ok(address)
    }

    fn launch(&self, kernel: CUfunction, mut vectors: [CUdeviceptr; 3]) -> Result<(), Failure> {
        let mut count = ELEMENT_COUNT as c_int;
        let [left, right, sums] =
            (vectors.each_mut()).map(|vector| std::ptr::from_mut(vector).cast());
        let mut arguments: [*mut c_void; 4] = [left, right, sums, (&raw mut count).cast()];
        let (blocks, threads) = (
            ELEMENT_COUNT.div_ceil(BLOCK_SIZE) as c_uint,
            BLOCK_SIZE as c_uint,
        );
        let (shared_bytes, stream, extra) = (0, null_mut(), null_mut());
        let arguments = arguments.as_mut_ptr();
        let unit_extent: c_uint = 1;
        unsafe {
            call! { self.driver, cuLaunchKernel(
                kernel, blocks, unit_extent, unit_extent, threads, unit_extent, unit_extent, shared_bytes, stream, arguments, extra
            ) }
        }
    }
}
