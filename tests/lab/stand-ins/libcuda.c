// A mock of the CUDA driver, which adds vectors on the CPU. It reads /.lab/driver.conf, or the
// file in $LAB_DRIVER_CONF. Each line is KEY=VALUE, and the last of a key wins:
//
//   version=12060  sm=87  name=Orin  devices=1
//   tegra=1            a cubin loads only on its own SM, unless ...
//   loads_sm=80        ... it is this one
//   needs=PATH:CODE    cuInit returns CODE unless the caller may open PATH (every such line counts)
//   fail=STEP:CODE     hang=STEP     crash=STEP     wrong_sum=1
//
// STEP is init, device, context, compile, memory, launch or synchronize.
#include <errno.h>
#include <signal.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { OK, INVALID_VALUE, STUB = 34, NO_DEVICE = 100, INVALID_IMAGE = 200, NO_BINARY = 209,
       INVALID_PTX = 218, PTX_TOO_NEW = 222, JIT_DISABLED = 223 };

// The verb `libcuda` overwrites the digits with a version or "stub.".
static const char *volatile own_version = "own-version=00000";
static const char *get_embedded_version(void) { return strchr(own_version, '=') + 1; }

static char lines[128][256];
static int line_count;

__attribute__((constructor)) static void read_settings(void) {
  const char *path = getenv("LAB_DRIVER_CONF");
  FILE *file = fopen(path ? path : "/.lab/driver.conf", "r");
  if (!file) return;
  while (line_count < 128 && fgets(lines[line_count], sizeof *lines, file)) {
    char *line = lines[line_count++];
    line[strcspn(line, "\n")] = 0;
  }
  fclose(file);
}

static const char *strip_prefix(const char *text, const char *prefix) {
  return strncmp(text, prefix, strlen(prefix)) ? NULL : text + strlen(prefix);
}

static const char *get_setting(const char *key, const char *fallback) {
  for (int index = line_count - 1; index >= 0; index--)
    if (strip_prefix(lines[index], key)) return strip_prefix(lines[index], key);
  return fallback;
}

// Not atoi, which newer toolchains bind to a symbol that old boards lack.
static int parse_integer(const char *text) {
  int value = 0;
  while (*text >= '0' && *text <= '9') value = value * 10 + *text++ - '0';
  return value;
}

static int get_integer_setting(const char *key) { return parse_integer(get_setting(key, "0")); }
static int get_driver_version(void) { return parse_integer(get_embedded_version()) ? parse_integer(get_embedded_version()) : get_integer_setting("version="); }

static int run_step(const char *name) {
  if (strip_prefix(get_embedded_version(), "stub")) return STUB;
  if (!strcmp(get_setting("crash=", ""), name)) raise(SIGSEGV);
  while (!strcmp(get_setting("hang=", ""), name)) pause();
  const char *code = strip_prefix(get_setting("fail=", ""), name);
  return code ? parse_integer(code + 1) : OK;
}

int cuDriverGetVersion(int *out) {
  if (strip_prefix(get_embedded_version(), "stub")) return STUB;
  *out = get_driver_version();
  return OK;
}

int cuInit(unsigned flags) {
  int error = flags ? INVALID_VALUE : run_step("init");
  if (error) return error;
  for (int index = 0; index < line_count; index++) {
    const char *need = strip_prefix(lines[index], "needs=");
    if (!need) continue;
    char path[sizeof *lines] = "";
    size_t length = strcspn(need, ":");
    memcpy(path, need, length);
    if (!access(path, R_OK | W_OK)) continue;
    if (strstr(path, "nvmap")) fprintf(stderr, "NvRmMemInitNvmap failed with %s\n", strerror(errno));
    return parse_integer(need + length + 1);
  }
  const char *visible = getenv("CUDA_VISIBLE_DEVICES");
  return visible && *visible != '0' ? NO_DEVICE : OK;
}

int cuDeviceGetCount(int *count) { return *count = parse_integer(get_setting("devices=", "1")), run_step("device"); }
int cuDeviceGet(int *device, int ordinal) { return *device = ordinal, OK; }
int cuDeviceGetName(char *name, int capacity, int device) {
  snprintf(name, capacity, "%s", get_setting("name=", "Simulated GPU"));
  return device ? INVALID_VALUE : OK;
}
int cuDeviceGetAttribute(int *value, int attribute, int device) {
  enum { MAJOR = 75, MINOR = 76 };
  *value = attribute == MAJOR ? get_integer_setting("sm=") / 10 : get_integer_setting("sm=") % 10;
  return device || (attribute != MAJOR && attribute != MINOR) ? INVALID_VALUE : OK;
}
int cuDevicePrimaryCtxRetain(void **context, int device) {
  *context = lines;
  return device ? INVALID_VALUE : run_step("context");
}
int cuCtxSetCurrent(void *context) { return context == lines ? OK : INVALID_VALUE; }
int cuCtxSynchronize(void) { return run_step("synchronize"); }

static int load_cubin(int sm) {
  int gpu = get_integer_setting("sm=");
  if (sm == gpu || sm == get_integer_setting("loads_sm=")) return OK;
  return !get_integer_setting("tegra=") && sm / 10 == gpu / 10 && sm < gpu ? OK : NO_BINARY;
}

static int load_ptx(int major, int minor, int sm) {
  int cuda = get_driver_version() / 1000 * 10 + get_driver_version() % 1000 / 10;
  int newest = cuda == 102 ? 65 : cuda - 40 - (cuda >= 126 && cuda <= 129);
  const char *disabled = getenv("CUDA_DISABLE_PTX_JIT");
  if (sm > get_integer_setting("sm=")) return NO_BINARY;
  if (disabled && *disabled == '1') return JIT_DISABLED;
  if (major * 10 + minor <= newest) return OK;
  return cuda < 110 ? INVALID_PTX : PTX_TOO_NEW;
}

static uint64_t read_field(const char *bytes, size_t size) {
  uint64_t value = 0;
  return memcpy(&value, bytes, size), value;
}

static int load_fatbin(const char *image) {
  const char *entry = image + read_field(image + 6, 2), *end = entry + read_field(image + 8, 8);
  int result = NO_BINARY;
  for (; entry < end && result; entry += read_field(entry + 4, 4) + read_field(entry + 8, 8)) {
    int sm = read_field(entry + 28, 4), is_ptx = read_field(entry, 2) == 1;
    int loaded = is_ptx ? load_ptx(read_field(entry + 26, 2), read_field(entry + 24, 2), sm) : load_cubin(sm);
    if (loaded != NO_BINARY) result = loaded;
  }
  return result;
}

int cuModuleLoadData(void **module, const char *image) {
  int error = run_step("compile");
  if (error) return error;
  *module = lines;
  if (read_field(image, 4) == 0xba55ed50) return load_fatbin(image);
  // From ELF ABI version 8, the SM is in the second byte of e_flags.
  if (strip_prefix(image, "\177ELF")) return load_cubin(read_field(image + 48 + (image[8] >= 8), 1));
  const char *isa = strstr(image, "\n.version "), *target = strstr(image, "\n.target sm_");
  if (!isa || !target) return INVALID_IMAGE;
  return load_ptx(parse_integer(isa + 10), parse_integer(isa + 12), parse_integer(target + 12));
}
int cuModuleUnload(void *module) { return module == lines ? OK : INVALID_VALUE; }
int cuModuleGetFunction(void **function, void *module, const char *name) {
  return *function = module, strcmp(name, "vector_add") ? 500 : OK;
}

int cuMemAlloc_v2(void **address, size_t size) { return *address = malloc(size), run_step("memory"); }
int cuMemcpyHtoD_v2(void *to, const void *from, size_t size) { return memcpy(to, from, size), OK; }
int cuMemcpyDtoH_v2(void *to, const void *from, size_t size) { return memcpy(to, from, size), OK; }

#pragma GCC diagnostic ignored "-Wunused-parameter"
int cuLaunchKernel(void *function, unsigned blocks, unsigned blocks_y, unsigned blocks_z,
                   unsigned threads, unsigned threads_y, unsigned threads_z, unsigned shared,
                   void *stream, void **arguments, void **extra) {
  int error = run_step("launch");
  if (error) return error;
  float *a = *(float **)arguments[0], *b = *(float **)arguments[1], *c = *(float **)arguments[2];
  unsigned count = *(int *)arguments[3];
  for (unsigned index = 0; index < count && index < blocks * threads; index++) c[index] = a[index] + b[index];
  c[count - 1] += get_integer_setting("wrong_sum=");
  return OK;
}
