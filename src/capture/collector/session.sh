# shellcheck shell=sh disable=SC2034,SC2154 # script.rs sets variables, and probes read the rest
# The parts that only the SSH user's shell runs: the watchdog, the helper upload and sudo.
session_pid=$$ sudo_problem='' helper_problem=''
eval "$library$runner"

# Ends the run if the connection dies without closing.
start_watchdog() { # seconds
  has_own_process_group || return
  (exec >/dev/null 7<&- 8>&- 9>&- && sleep "$1" && stop_run) &
  watchdog_pid=$!
}

restart_watchdog() {
  kill -s KILL "$watchdog_pid"
  start_watchdog "$1"
}

# Sets $found to the target of the symlink $found. Every probe waits for this, so it must not hang.
resolve_nvcc_symlink() {
  for toolkit in /usr/local/cuda-*; do
    # shellcheck disable=SC3013 # dash, ash and ksh all support -ef
    [ ! -h "$toolkit" ] && [ "$toolkit/bin/nvcc" -ef "$found" ] && found=$toolkit/bin/nvcc && return
  done
  found=$(run_with_timeout $((probe_timeout / 4 + 1)) readlink -f "$found")
}

select_cuda_home() {
  [ -z "$cuda_home" ] || return
  cuda_home=/usr/local/cuda
  if find_on_path nvcc; then
    [ ! -h "$found" ] || resolve_nvcc_symlink
    cuda_home=${found%/bin/nvcc}
  fi
  [ -d "$cuda_home" ] || cuda_home=
}

# Sets $machine as `uname -sm` would. Where the dynamic loaders decide it, no process can hang here.
detect_machine() {
  loaders=
  [ ! -e /lib/ld-linux-aarch64.so.1 ] || loaders=aarch64
  [ ! -e /lib64/ld-linux-x86-64.so.2 ] || [ -e /etc/nv_tegra_release ] || loaders=${loaders}x86_64
  case $loaders in
    aarch64 | x86_64) [ ! -e /proc/meminfo ] || { machine="Linux $loaders" && return; } ;;
  esac
  machine=$(run_with_timeout $((probe_timeout / 4 + 1)) uname -sm)
}

# The file is unlinked before it is filled, so it cannot be left behind.
open_helper_file() { # size directory
  file=$2/jetson-doctor.$nonce.helper
  # shellcheck disable=SC2094 # descriptor 5 writes it, and descriptor 6 executes it
  allocate_executable "$file" "$1" && exec 5<>"$file" 6<"$file"
  status=$?
  rm -f "$file"
  return $status
}

# The upload is measured in lines, as BusyBox may lack head -c. head can read ahead, so the client
# sends nothing more until the next event.
receive_helper() { # size line-count
  if ! try_temporary_directories open_helper_file "$1"; then
    helper_problem='no temporary directory has free space for the helper and allows execution'
    have dd || helper_problem='the target has no dd to store the helper'
  elif head -n "$2" <&7 >&5; then
    helper=/proc/self/fd/6 helper_shared=/proc/$$/fd/6
  else
    helper_problem='the helper upload failed'
  fi
  exec 5>&-
}

# The client sends the aarch64 helper without a request, which saves a Jetson one round trip.
install_helper() { # aarch64-size aarch64-line-count x86_64-size x86_64-line-count
  detect_machine
  helper_problem="there is no helper for ${machine:-this machine, whose uname failed}"
  case $machine:$1:$3 in
    'Linux aarch64':0:* | 'Linux x86_64':*:0)
      helper_problem='this build of jetson-doctor has no helper (scripts/install builds one)'
      ;;
    'Linux aarch64':*) receive_helper "$1" "$2" ;;
    'Linux x86_64':*)
      head -n "$2" <&7 >/dev/null
      send_event request-x86_64
      receive_helper "$3" "$4"
      ;;
  esac
}

# Copies the client's next line, a password or a command for root's shell, to sudo's stdin. It uses
# only builtins, so the line reaches no argument list, and a subshell, which takes any SIGPIPE.
forward_line() (
  set +ax
  unset line
  IFS= read -r line <&7 && say "$line" >&9
)

# One sudo process serves all of root's probes, so the user authenticates once.
run_sudo() { # NAME=VALUE... command...
  # shellcheck disable=SC2016 # for the inner shell
  sh -c 'echo "$0:sudo-pid $$" >&2; exec sudo "$@"' "$nonce" -S -p "$nonce:sudo-prompt
" env "PATH=$PATH" "USER=${USER-}" "SSH_CONNECTION=${SSH_CONNECTION-}" "cuda_home=$cuda_home" \
    "helper=$helper_shared" "helper_shared=$helper_shared" "helper_problem=$helper_problem" "nonce=$nonce" \
    "patience=$patience" "session_pid=$$" use_sudo=yes sudo_problem= "$@" 2>&8 7<&- 8>&-
  send_event "sudo-exit $?"
}

serve_commands_with_sudo() { # event run_sudo-argument...
  exec 4>&1
  (exec 9>&1 >&4 4>&- && serve_commands "$1") | (exec >&4 4>&- && shift && run_sudo "$@")
}
