// write-loader-cache DIRECTORY...: writes /etc/ld.so.cache as ldconfig would, for aarch64 and x86-64.
#define _GNU_SOURCE
#include <dirent.h>
#include <elf.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

struct library { char *name, *path; uint32_t flags; int order; };
static struct library libraries[4096];
static uint32_t count;

static const char *read_soname(const char *file) {
  const Elf64_Ehdr *header = (void *)file;
  const Elf64_Shdr *sections = (void *)(file + header->e_shoff);
  for (const Elf64_Shdr *section = sections; section < sections + header->e_shnum; section++) {
    if (section->sh_type != SHT_DYNAMIC) continue;
    for (const Elf64_Dyn *entry = (void *)(file + section->sh_offset); entry->d_tag; entry++)
      if (entry->d_tag == DT_SONAME) return file + sections[section->sh_link].sh_offset + entry->d_un.d_val;
  }
  return NULL;
}

static void add_library(const char *directory, const char *name, const Elf64_Ehdr *header) {
  char *path;
  if (asprintf(&path, "%s/%s", directory, name) < 0) exit(1);
  for (uint32_t index = 0; index < count; index++)
    if (!strcmp(libraries[index].path, path)) return;
  uint32_t flags = header->e_machine == EM_AARCH64 ? 0x0a03 : 0x0303;
  libraries[count] = (struct library){strdup(name), path, flags, count};
  count++;
}

// A library is listed under its soname, which gets a link if it has none, and under a plain .so name.
static void scan_directory(const char *directory) {
  DIR *listing = opendir(directory);
  for (struct dirent *entry; listing && (entry = readdir(listing));) {
    const char *name = entry->d_name, *suffix = strstr(name, ".so");
    struct stat metadata;
    int descriptor = suffix ? openat(dirfd(listing), name, O_RDONLY) : -1;
    if (descriptor < 0 || fstat(descriptor, &metadata)) continue;
    void *file = mmap(NULL, metadata.st_size, PROT_READ, MAP_PRIVATE, descriptor, 0);
    close(descriptor);
    if (file == MAP_FAILED || memcmp(file, ELFMAG "\2", SELFMAG + 1)) continue;
    const char *cache_name = read_soname(file) ? read_soname(file) : name;
    if (faccessat(dirfd(listing), cache_name, F_OK, 0) && symlinkat(name, dirfd(listing), cache_name)) continue;
    add_library(directory, cache_name, file);
    if (!strcmp(suffix, ".so")) add_library(directory, name, file);
  }
}

static int is_new_directory(char **directories, int index) {
  struct stat current, earlier;
  if (stat(directories[index], &current)) return 0;
  while (--index > 0)
    if (!stat(directories[index], &earlier) && earlier.st_ino == current.st_ino) return 0;
  return 1;
}

// The loader's binary search requires descending names, where digit runs compare numerically and above other characters.
static int compare_libraries(const void *left, const void *right) {
  const struct library *first = left, *second = right;
  char *a = first->name, *b = second->name;
  while (*a || *b) {
    int a_digit = *a >= '0' && *a <= '9', b_digit = *b >= '0' && *b <= '9';
    long difference = a_digit != b_digit ? b_digit - a_digit
                      : a_digit          ? strtol(b, &b, 10) - strtol(a, &a, 10)
                                         : *b++ - *a++;
    if (difference) return difference > 0 ? 1 : -1;
  }
  return first->order - second->order;
}

int main(int directory_count, char **directories) {
  for (int index = 1; index < directory_count; index++)
    if (is_new_directory(directories, index)) scan_directory(directories[index]);
  qsort(libraries, count, sizeof *libraries, compare_libraries);

  FILE *cache = fopen("/etc/ld.so.cache~", "w");
  if (!cache) return perror("ldconfig: Can't create temporary cache file /etc/ld.so.cache~"), 1;
  enum { HEADER_SIZE = 48, ENTRY_SIZE = 24, LITTLE_ENDIAN_FLAG = 2 };
  uint32_t strings = 0, offset = HEADER_SIZE + ENTRY_SIZE * count;
  for (uint32_t index = 0; index < count; index++) strings += strlen(libraries[index].path) + 1;
  fputs("glibc-ld.so.cache1.1", cache);
  fwrite((uint32_t[7]){count, strings, LITTLE_ENDIAN_FLAG}, sizeof(uint32_t), 7, cache);
  for (struct library *library = libraries; library < libraries + count; library++) {
    uint32_t end = offset + strlen(library->path);
    fwrite((uint32_t[6]){library->flags, end - strlen(library->name), offset}, ENTRY_SIZE, 1, cache);
    offset = end + 1;
  }
  for (uint32_t index = 0; index < count; index++) fprintf(cache, "%s%c", libraries[index].path, 0);
  return fclose(cache) || rename("/etc/ld.so.cache~", "/etc/ld.so.cache");
}
