// The mock nvcc's output for kernels/vector_add.cu: the same steps and output, through libcuda.
#include <stdio.h>
#include <stdlib.h>

// Declared without parameters, so each argument below has the exact type that the driver takes.
extern int cuDriverGetVersion(), cuInit(), cuDeviceGetName(), cuDeviceGetAttribute(),
    cuDevicePrimaryCtxRetain(), cuLaunchKernel(), cuCtxSynchronize();

static void exit_on_error(const char *step, int error) {
  if (!error) return;
  printf("step=%s\nerror=%d\nresult=fail\n", step, error);
  exit(1);
}

static void run_self_test(void) {
  int version = 0, major, minor, count = 1;
  char name[64];
  void *context;
  cuDriverGetVersion(&version);
  printf("driver_version=%d\n", version);
  fflush(stdout);
  exit_on_error("init", cuInit(0));
  exit_on_error("device", cuDeviceGetName(name, (int)sizeof name, 0));
  cuDeviceGetAttribute(&major, 75, 0);
  cuDeviceGetAttribute(&minor, 76, 0);
  printf("devices=1\ngpu=%s\nsm=%d%d\n", name, major, minor);
  exit_on_error("context", cuDevicePrimaryCtxRetain(&context, 0));
  float values[] = {1, 2, -1}, *a = values, *b = values + 1, *c = values + 2;
  void *arguments[] = {&a, &b, &c, &count};
  exit_on_error("launch", cuLaunchKernel(NULL, 1, 1, 1, 1, 1, 1, 0, NULL, arguments, NULL));
  exit_on_error("synchronize", cuCtxSynchronize());
  if (*c == 3) return (void)puts("result=pass");
  printf("step=verify\ndetail=c[0] is %g, not 3\nresult=fail\n", *c);
  exit(1);
}

// The toolchain's startup code needs a newer glibc than JetPack 4 and 5 have.
#ifdef __x86_64__
__attribute__((force_align_arg_pointer))
#endif
void _start(void) {
  run_self_test();
  exit(0);
}
