#!/bin/bash
# Simulated boards: a real sshd on loopback whose SSH sessions see a Jetson. See docs/testing.md.
#
#   board.sh start NAME [SETUP]   starts boards/NAME.sh, runs the SETUP commands in it as root,
#                                 and prints its directory. Then: ssh -F DIRECTORY/ssh_config board
#   board.sh exec DIRECTORY COMMANDS  runs commands in the board as root, with the verbs
#   board.sh stop DIRECTORY          ends the board and removes its directory
#   board.sh host DIRECTORY [SETUP]  makes DIRECTORY a bare home for the host side, and prints its PATH
#
# With LAB_OWNER=PID, a board stops by itself when that process ends.
set -eu
shopt -s inherit_errexit
export PATH=/usr/sbin:/usr/bin:/sbin:/bin LC_ALL=C
LAB=$(cd "$(dirname "$0")" && pwd)
# shellcheck source=tests/lab/machine/base.sh
. "$LAB/machine/base.sh"

die() {
  echo "board.sh: $*" >&2
  exit 1
}

# Prints the first id of this user's range in /etc/subuid or /etc/subgid.
get_subordinate_id() {
  awk -F: -v user="$(id -un)" '$1 == user && $3 >= 65535 { print $2; found = 1; exit } END { exit !found }' "$1" ||
    die "a board has several users, so it needs root or a range of 65536 ids for $(id -un) in $1"
}

map_ids() {
  local process=$1 users groups
  if [ "$UID" = 0 ]; then
    echo '0 0 65536' >"/proc/$process/uid_map"
    echo '0 0 65536' >"/proc/$process/gid_map"
  else
    users=$(get_subordinate_id /etc/subuid)
    groups=$(get_subordinate_id /etc/subgid)
    newuidmap "$process" 0 "$UID" 1 1 "$users" 65535
    newgidmap "$process" 0 "$(id -g)" 1 1 "$groups" 65535
  fi
}

write_client_files() {
  local directory=$1 port=$2
  echo "lab-board $(<"$directory/host_key.pub")" >"$directory/known_hosts"
  cat >"$directory/ssh_config" <<END
Host board-root
  User root
Host board board-root
  HostName 127.0.0.1
  Port $port
  User $LOGIN
  HostKeyAlias lab-board
  IdentityFile $directory/id
  IdentitiesOnly yes
  IdentityAgent none
  UserKnownHostsFile $directory/known_hosts
  GlobalKnownHostsFile /dev/null
END
}

start_board() {
  local name=$1 setup=${2:-} directory status_pipe process base libc
  [ -f "$LAB/boards/$name.sh" ] || die "no board named '$name'; see $LAB/boards"
  LOGIN=jetson
  # shellcheck source=/dev/null
  . "$LAB/boards/$name.sh"
  base=$(get_base_layer)
  libc=$(get_libc_layer "$base" "$MACHINE" "$GLIBC" "$GLIBCXX")

  directory=$(mktemp -d "${TMPDIR:-/tmp}/lab-board.XXXXXX")
  # shellcheck disable=SC2064 # the directory is known now
  trap "stop_board '$directory'" EXIT
  printf '%s\n' "$setup" >"$directory/setup"
  ssh-keygen -q -t ed25519 -N '' -C lab -f "$directory/host_key"
  ssh-keygen -q -t ed25519 -N '' -C lab -f "$directory/id"
  mkfifo "$directory/status_pipe" "$directory/mapped"

  # The new user namespace has no capabilities until its ids are mapped from outside.
  # shellcheck disable=SC2016 # for the inner shell
  setsid unshare --user sh -c 'echo >&3; read -r _ <"$2/mapped"
    exec unshare --mount --pid --uts --ipc --fork --kill-child bash "$@"' \
    - "$LAB/machine/init.sh" "$directory" "$libc:$base/root" "$name" \
    </dev/null >"$directory/log" 2>&1 3>"$directory/status_pipe" &
  process=$!
  exec {status_pipe}<"$directory/status_pipe"
  read -r _ <&"$status_pipe" || die "this machine allows no user namespace: $(<"$directory/log")"
  echo "$process" >"$directory/pid"
  map_ids "$process"
  echo >"$directory/mapped"
  read -r port <&"$status_pipe" || die "$name did not start: $(<"$directory/log")"
  echo "$port" >"$directory/port"
  write_client_files "$directory" "$port"

  if [ -n "${LAB_OWNER:-}" ]; then
    # shellcheck disable=SC2016 # for the inner shell
    setsid sh -c 'while [ -d "$2" ] && kill -0 "$1"; do sleep 2; done; "$3" stop "$2"' \
      - "$LAB_OWNER" "$directory" "$LAB/board.sh" </dev/null >/dev/null 2>&1 &
  fi
  trap - EXIT
  echo "$directory"
}

# Prints the pid of the board's init process. When it ends, so does every process and mount of the board.
get_init_pid() {
  local process
  [ -f "$1/pid" ] && process=$(<"$1/pid") && grep -qsF "$1" "/proc/$process/cmdline" && pgrep -P "$process"
}

stop_board() {
  local directory=$1 init
  [ -f "$directory/setup" ] || die "$directory is not a board's directory"
  if init=$(get_init_pid "$directory"); then
    kill -s KILL "$init"
  elif [ -p "$directory/mapped" ]; then
    : <>"$directory/mapped" # releases a start that never got its ids
  fi
  rm -rf "$directory"
}

run_inside() {
  local init
  init=$(get_init_pid "$1") || die "no board runs in $1"
  # shellcheck disable=SC2016 # for the inner shell
  exec env -i "$(command -v nsenter)" --target "$init" --user --mount --pid --uts --ipc --root --wd \
    /.lab/bin/bash --norc -c '. /.lab/machine/session.sh; eval "$1"' - "$2"
}

set_up_host() {
  local base
  base=$(get_base_layer)
  export HOME=$1
  mkdir -p "$HOME/bin"
  cd "$HOME"
  (
    # shellcheck source=tests/lab/machine/host.sh
    . "$LAB/machine/host.sh"
    eval "${2:-}"
  ) >&2
  echo "$HOME/bin:$base/host-bin"
}

case ${1:-}:$# in
  start:[23]) start_board "${@:2}" ;;
  exec:3) run_inside "$2" "$3" ;;
  stop:2) stop_board "$2" ;;
  host:[23]) set_up_host "${@:2}" ;;
  *) sed -n '2,10s/^# \?//p' "$0" >&2; exit 2 ;;
esac
