# shellcheck shell=sh disable=SC2034,SC2154 # script.rs sets variables, and probes read the rest
# The probe shell API. It must work with Yocto's default BusyBox, which lacks head -c and timeout.
export LC_ALL=C

# QNX's ksh and mksh have no printf builtin, but they have print.
if [ -n "${KSH_VERSION-}" ]; then
  say() { print -r -- "$*"; }
else
  say() { printf '%s\n' "$*"; }
fi

have() { command -v "$1" >/dev/null 2>&1; }

# If --sudo was given, a trailing "; try --sudo" is replaced by the reason why sudo failed, if it did.
cannot() {
  say
  reason=$*
  case $use_sudo:$reason in
    yes:*'; '???' --sudo') say "${reason%;*}${sudo_problem:+, and $sudo_problem}" ;;
    *) say "$reason" ;;
  esac
  exit 77
}

copy_lines() { while IFS= read -r line || [ -n "$line" ]; do say "$line"; done; }

# limit_bytes COUNT: copies at most COUNT bytes of stdin. A head without -c fails before it reads.
if have head || have dd; then
  limit_bytes() { head -c "$1" || dd bs=1 count="$1" 2>/dev/null; }
else
  limit_bytes() { copy_lines; }
fi

read_file() { # max-bytes path
  if [ -f "$2" ] && [ -r "$2" ]; then
    limit_bytes "$1" <"$2" || cannot "reading $2 failed"
  elif [ -f "$2" ]; then
    cannot "no permission to read $2; try --sudo"
  elif [ -e "$2" ]; then
    cannot "$2 is not a regular file"
  else
    directory=${2%/*}
    while [ -n "$directory" ] && [ ! -d "$directory" ]; do directory=${directory%/*}; done
    [ -x "$directory/" ] || cannot "no permission to access $directory; try --sudo"
  fi
}

find_on_path() {
  search_path=$PATH:
  while [ -n "$search_path" ]; do
    found=${search_path%%:*}/$1 search_path=${search_path#*:}
    [ -f "$found" ] && [ -x "$found" ] && return
  done
  found=
  false
}

find_tool() {
  find_on_path "$1" && return
  tool=$1
  shift
  for found in "${cuda_home:-/usr/local/cuda}/bin/$tool" "/usr/sbin/$tool" "/sbin/$tool" "$@"; do
    [ -f "$found" ] && [ -x "$found" ] && return
  done
  found=
  false
}

# run_with_timeout SECONDS COMMAND...: returns COMMAND's status, or 137 after SECONDS.
# The timer kills the reader of COMMAND's output, since COMMAND may be unkillable or have children
# that keep the pipe open. stop_run kills COMMAND.
run_with_timeout() (
  timeout_seconds=$1
  shift
  # Only the reader keeps the caller's stdout open.
  exec 3>&1 >/dev/null
  # A forked mksh keeps copies of redirected descriptors, so new shells wait for COMMAND and the timer.
  # shellcheck disable=SC2016 # for the inner shell
  { exec 3>&-; sh -c '"$@"; echo "$0-status $?"' "$nonce" "$@" & } | {
    exec >&3
    while IFS= read -r line; do
      case $line in *"$nonce-status "*) break ;; *) say "$line" ;; esac
    done
    [ -z "${line%"$nonce-status "*}" ] || say "${line%"$nonce-status "*}"
    exit "${line##* }"
  } &
  reader_pid=$!
  # shellcheck disable=SC2016 # for the inner shell
  sh -c 'sleep "$0" && kill -s KILL "$1"' "$timeout_seconds" $reader_pid 3>&- 2>/dev/null &
  wait $reader_pid 2>/dev/null
  status=$?
  kill -s KILL $! 2>/dev/null
  exit $status
)

# Runs "$@ DIRECTORY" for each writable temporary directory, until one call succeeds.
try_temporary_directories() {
  for directory in "${XDG_RUNTIME_DIR-}" /dev/shm /tmp /var/tmp "${HOME-}"; do
    [ -d "$directory" ] && [ -w "$directory" ] && "$@" "$directory" && return
  done
  false
}

# allocate_executable PATH SIZE: fails on a noexec mount, or if SIZE bytes do not fit.
allocate_executable() {
  (set -C && umask 077 && say 'exit 0' >"$1") && chmod 700 "$1" && "$1" &&
    dd if=/dev/zero bs="$2" count=1 >"$1" 2>/dev/null
}

create_scratch() {
  scratch=$1/jetson-doctor.$nonce.$probe.scratch
  mkdir -m 700 "$scratch" || return
  trap 'cd / && rm -rf "$scratch"' EXIT
  allocate_executable "$scratch/reserve" 8000000 && rm "$scratch/reserve" && return
  rm -rf "$scratch"
  false
}

in_scratch() {
  try_temporary_directories create_scratch && cd "$scratch" && export TMPDIR="$scratch" && return
  have mkdir || cannot 'the target has no mkdir'
  cannot 'no temporary directory has free space and allows execution'
}
