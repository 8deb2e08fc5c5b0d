# shellcheck shell=sh disable=SC2154 # the collector defines the variables
# Prints the native and aarch64 C++ compilers that nvcc would use, and the toolkit's target platforms.

# On Debian the compiler is a symlink to NAME-VERSION, so the version is known without running it.
print_compiler() { # key path
  say "$1=$2"
  for versioned_path in /usr/bin/"${2##*/}"-[0-9]*; do
    # shellcheck disable=SC3013 # dash, ksh and BusyBox all have -ef
    [ ! "$2" -ef "$versioned_path" ] || { say "$1_version=${versioned_path##*-}" && return; }
  done
  version_output=$("$2" --version)
  case $version_output in *clang*) ;; *) say "$1_version=$("$2" -dumpversion)" ;; esac
}

# nvcc runs gcc, not g++, and searches its own directory before PATH.
compiler=${NVCC_CCBIN:-${CUDAHOSTCXX-}}
[ ! -d "$compiler" ] || compiler=$compiler/gcc
case $compiler in '' | /*) ;; *) find_on_path "$compiler" && compiler=$found ;; esac
for bundled_gcc in "$cuda_home/bin/gcc" /usr/lib/nvidia-cuda-toolkit/bin/gcc; do
  case $bundled_gcc:$cuda_home in /bin/gcc:* | /usr/bin/gcc:* | /usr/lib/*:/usr/?* | /usr/lib/*:/[!u]* | /usr/lib/*:) continue ;; esac
  [ -n "$compiler" ] || [ ! -x "$bundled_gcc" ] || compiler=$bundled_gcc
done
[ -n "$compiler" ] || ! find_on_path gcc || compiler=$found
[ ! -x "$compiler" ] || print_compiler gcc "$compiler"
! find_on_path g++ || say has_cxx=yes
for versioned_path in /usr/bin/g++-[0-9]*; do [ ! -x "$versioned_path" ] || say "others=${versioned_path##*-}"; done

if find_on_path aarch64-linux-gnu-g++ || find_on_path aarch64-buildroot-linux-gnu-g++ || find_on_path aarch64-none-linux-gnu-g++; then
  print_compiler cross "$found"
fi
for target in "$cuda_home"/targets/* "$cuda_home"/*/targets/*; do
  [ -z "$cuda_home" ] || [ ! -e "$target/include/cuda_runtime.h" ] || say "targets=${target##*/}"
done
