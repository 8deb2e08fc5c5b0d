// The self-test for a board that gets no helper: its own nvcc compiles this file.
// It prints the helper's key=value lines (helper/src/protocol/self_test.rs).
#include <dlfcn.h>
#include <stdio.h>
#include <stdlib.h>

extern "C" __global__ void vector_add(const float *a, const float *b, float *c, int n) {
  int index = blockIdx.x * blockDim.x + threadIdx.x;
  if (index < n) c[index] = a[index] + b[index];
}

static void check(const char *step, cudaError_t error) {
  if (error == cudaSuccess) return;
  printf("step=%s\nerror=%d\nerror_name=%s\ndetail=%s\nresult=fail\n", step, (int)error,
         cudaGetErrorName(error), cudaGetErrorString(error));
  exit(1);
}

int main() {
  enum { COUNT = 1000, BLOCK = 256 };
  static float host[3][COUNT];
  setvbuf(stdout, NULL, _IOLBF, 0);
  setenv("CUDA_CACHE_DISABLE", "1", 1);

  void *library = dlopen("libcuda.so.1", RTLD_LAZY);
  if (!library) return printf("step=load\ndetail=%s\nresult=fail\n", dlerror()), 1;
  Dl_info found;
  char *path = dladdr(dlsym(library, "cuInit"), &found) ? realpath(found.dli_fname, NULL) : NULL;
  if (path) printf("libcuda=%s\n", path);
  int version = 0, devices = 0;
  cudaDriverGetVersion(&version);
  if (version) printf("driver_version=%d\n", version);

  check("init", cudaGetDeviceCount(&devices));
  cudaDeviceProp gpu;
  check("device", cudaGetDeviceProperties(&gpu, 0));
  printf("devices=%d\ngpu=%s\nsm=%d%d\n", devices, gpu.name, gpu.major, gpu.minor);
  check("context", cudaFree(0));

  for (int i = 0; i < COUNT; i++) host[0][i] = i, host[1][i] = 2 * i + 1, host[2][i] = -1;
  float *device;
  check("memory", cudaMalloc(&device, sizeof host));
  check("memory", cudaMemcpy(device, host, sizeof host, cudaMemcpyHostToDevice));
  vector_add<<<(COUNT + BLOCK - 1) / BLOCK, BLOCK>>>(device, device + COUNT, device + 2 * COUNT, COUNT);
  check("launch", cudaGetLastError());
  check("synchronize", cudaDeviceSynchronize());
  check("memory", cudaMemcpy(host, device, sizeof host, cudaMemcpyDeviceToHost));
  for (int i = 0; i < COUNT; i++)
    if (host[2][i] != 3 * i + 1)
      return printf("step=verify\ndetail=c[%d] is %g, not %d\nresult=fail\n", i, host[2][i], 3 * i + 1), 1;
  puts("result=pass");
}
