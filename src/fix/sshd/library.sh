# shellcheck shell=sh disable=SC2154 # ../library.sh and live.rs define the other names
# The functions that inspect the running sshd and prepare a trial of its configuration.

# Prints the PID of each listening sshd of this system, excluding those in containers.
list_sshd_listeners() {
  for process in /proc/[0-9]*; do
    { read -r name <"$process/comm"; } 2>/dev/null || continue
    [ "$name" = sshd ] || continue
    [ ! -e "$process/root/etc" ] || [ "$(stat -c %d:%i "$process/root/etc")" = "$(stat -c %d:%i /etc)" ] || continue
    case "$(print_command_line "${process#/proc/}") " in
      *' -i '* | *' -R '*) ;;
      'sshd: /'* | /*) echo "${process#/proc/}" ;;
    esac
  done
}

print_command_line() { tr '\0' ' ' <"/proc/$1/cmdline"; }

get_parent_pid() {
  read -r stat <"/proc/$1/stat" && stat=${stat##*\) ? } && echo "${stat%% *}"
}

# Prints the systemd unit whose main process is $1.
find_sshd_unit() {
  for unit in ssh sshd; do
    [ "$(systemctl show --property=MainPID $unit 2>/dev/null)" != "MainPID=$1" ] || { echo $unit; return; }
  done
}

# Prints the sockets of process $1, those of its parent, and the kernel's TCP tables.
list_sockets() {
  for pid in "$1" "$(get_parent_pid "$1")"; do
    # shellcheck disable=SC2012 # only the link targets are read
    ls -l "/proc/$pid/fd/" 2>/dev/null | sed -n "s/.*socket:\[\([0-9]*\)\]$/${prefix:-own} \1/p"
    prefix=parent
  done
  prefix=''
  cat "/proc/$1/net/tcp" "/proc/$1/net/tcp6" 2>/dev/null | grep ' 0A '
}

# Prints the variable $1 of the nearest ancestor that has it. sudo removes SSH_CONNECTION.
find_ancestor_variable() {
  pid=$$
  while [ "$pid" -gt 1 ]; do
    { tr '\0' '\n' <"/proc/$pid/environ"; } 2>/dev/null | sed -n "s/^$1=//p" | grep . && return
    pid=$(get_parent_pid "$pid") || return 0
  done
}

trial_directory=$runtime_directory/jetson-doctor-trial.$nonce

create_trial_directory() {
  mkdir -m 700 "$trial_directory" && echo "$trial_directory"
}

# Writes the text $2 beside the authorized keys file $1, with the same owner and mode, so that
# StrictModes produces the same result. Prints the path of the copy.
stage_key_file() {
  copy=$1.jetson-doctor.$nonce
  printf '%s\n' "$copy" >>"$trial_directory/key-files" &&
    rm -f "$copy" && cp -p "$1" "$copy" && printf %s "$2" >"$copy" && printf %s "$copy"
}

remove_trial_files() {
  [ -d "$trial_directory" ] || return 0
  if [ -f "$trial_directory/key-files" ]; then
    while IFS= read -r copy; do rm -f "$copy"; done <"$trial_directory/key-files"
  fi
  rm -r "$trial_directory"
}

# Succeeds if the configuration in the main file $1 is still the one that passed the trial.
is_sshd_config_tested() {
  [ "$(dump_sshd "$1")" != "${tested_dump:-}" ] || return 0
  echo "sshd's configuration has changed since it was tested, so sshd was not reloaded"
  return 1
}
