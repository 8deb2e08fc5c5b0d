facts:
  tables.libraries:
    description: Libraries that need an exception to the default rules; each name is a glob for a path suffix or a soname
    type:
      - {names: [string], picks_variant: bool, is_cuda_library: bool, is_tool: bool, is_preloaded: bool, is_optional: bool,
         expects_gpu_code: bool}
    rows:
      # These contain per-GPU kernels and select them at run time. NVIDIA has two Arm builds of the first
      # row, and only the Jetson build has code for a Tegra GPU.
      - picks_variant: true
        is_cuda_library: true
        names: ["libcublas*", "libcufft*", "libcurand*", "libcusolver*", "libcusparse.*", "libcusparse_*", "libcusparse-*"]
      - picks_variant: true
        names:
          ["libcudnn*", "libcusparseLt*", "libcutensor*", "libcudss*", "libnpp*", "libnvjpeg*", "libnccl*", "libnvshmem*",
           "libnvinfer*", "libnvvpi*", "libtorch_cuda*", "libtorch.so*", "libonnxruntime_providers_cuda*", "libtensorflow*",
           "_pywrap_tensorflow_internal*", "xla_cuda_plugin*", "libtensorrt_llm*", "libtransformer_engine*", "libphi*",
           "vllm/*.so", "xformers/*.so"]
      # The driver, compilers and profilers contain GPU code that they do not launch.
      - is_tool: true
        names:
          ["libcuda.so*", "libnvidia-*", "libnvrtc*", "libnvJitLink*", "libnvvm*", "libnvptxcompiler*", "libnvfatbin*",
           "libcudadebugger*", "libcupti*", "libnvperf*", "libcheckpoint*", "libpcsamplingutil*", "libcudadevrt.a",
           ptxas, "ptxas-*", nvlink, nvdisasm, cuobjdump, cicc, fatbinary, "libtriton*"]
      # Python has loaded these by the time that an extension module needs them.
      - is_preloaded: true
        names: ["libc10*.so", "libtorch*.so", "libtensorflow_framework.so*"]
      # Optional package components. Their failures are warnings unless the file is named directly.
      - is_optional: true
        names:
          ["cupy*/cutensor*.so", "cupy*/cudnn*.so", "cupy*/nccl*.so", "cupy*/cusparselt*.so", "libcusparseLt*", "libcufile_rdma*",
           "nvshmem_bootstrap_*", "nvshmem_transport_*", "numba/np/ufunc/*pool.*", "mpi4py/MPI.*.*.so",
           "libonnxruntime_providers_tensorrt.so"]
      # A package that contains one of these and no GPU code is a CPU-only build.
      - expects_gpu_code: true
        names: ["libtorch_cpu.so", "torchvision/_C*.so"]
