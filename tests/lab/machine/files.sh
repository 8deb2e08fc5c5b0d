# shellcheck shell=bash
# Verbs that write files, on a board and on the host side. They make missing directories.

check_writable() { :; }

make_parent() {
  check_writable "$1"
  [[ $1 != ?*/* || -d ${1%/*} ]] || mkdir -p "${1%/*}"
}

# append PATH [LINE]...: with no lines, takes stdin.
append() {
  make_parent "$1"
  if [ $# = 1 ]; then cat; else printf '%s\n' "${@:2}"; fi >>"$1"
}

# put PATH [LINE]...: replaces a file, or a link, with the lines or stdin.
put() {
  make_parent "$1"
  [ ! -L "$1" ] || rm "$1"
  : >"$1"
  append "$@"
}

# script PATH CODE: a program in sh.
script() {
  put "$1" '#!/bin/sh' "$2"
  [ -x "$1" ] || chmod 755 "$1"
}

# tool PATH [LINE]...: a program that prints the lines, whatever its arguments.
tool() {
  local text
  printf -v text '%s\n' "${@:2}"
  script "$1" "printf %s '${text//\'/\'\\\'\'}'"
}

# link TARGET PATH
link() {
  make_parent "$2"
  ln -sfn "$1" "$2"
}
