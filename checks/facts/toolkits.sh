# shellcheck shell=sh disable=SC2154 # the collector defines the variables
# Lists each CUDA toolkit once, by its resolved directory, using shell builtins where possible.

# For the selected toolkit nvcc takes precedence, because a version file can be stale.
read_version() { # directory role
  version=
  if [ "$2" != selected ] || [ ! -x "$1/bin/nvcc" ] || ! read_nvcc_version "$1"; then
    read_version_file "$1" || read_nvcc_version "$1" || case $1 in *cuda-[0-9]*) version=${1##*cuda-} ;; esac
  fi
}

read_nvcc_version() {
  version_output=$("$1/bin/nvcc" --version)
  case $version_output in *release\ [0-9]*) version=${version_output##*release } version=${version%%[!0-9.]*} ;; *) false ;; esac
}

read_version_file() {
  for file in "$1/version.json" "$1/version.txt"; do
    [ -r "$file" ] || continue
    while read -r line || [ -n "$line" ]; do
      case $line in *\"version\"*[0-9]* | CUDA\ Version*)
        line=${line#*ersion} version=${line#"${line%%[0-9]*}"} version=${version%%[!0-9.]*}
        return
        ;;
      esac
    done <"$file"
  done
  false
}

! find_on_path nvcc || say "on-path $found"
if cd -P /usr/local/cuda; then say "default $PWD"; elif [ -h /usr/local/cuda ]; then say 'default nowhere'; fi

visited=: role=selected
for directory in "$cuda_home" /usr/local/cuda /usr/local/cuda-* /opt/cuda; do
  [ -n "$directory" ] && cd -P "$directory" && case $visited in *":$PWD:"*) false ;; esac && {
    visited=$visited$PWD: compiler=none
    [ ! -x bin/nvcc ] || compiler=nvcc
    for compat in "$PWD"/compat*; do [ ! -e "$compat/libcuda.so.1" ] || say "compat $compat"; done
    # Skip a directory that is left over from an uninstall or contains only cuda-compat.
    set -- lib64/libcudart.so* targets/*/lib/libcudart.so* version.json version.txt bin/nvcc bin/nvprof
    for toolkit_file; do
      [ -e "$toolkit_file" ] || continue
      read_version "$PWD" $role
      say "toolkit $role $compiler $version $PWD"
      break
    done
  }
  role=other
done
