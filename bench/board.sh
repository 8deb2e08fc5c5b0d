#!/bin/bash
# Each command against one simulated Orin, beside a bare login, on loopback and at 50 ms.
#
#   board.sh [PART]...   by default: live offline peers
set -eu
shopt -s inherit_errexit
cd "$(dirname "$0")/.."
# shellcheck source=bench/measure.sh
. bench/measure.sh
# shellcheck source=bench/lab.sh
. bench/lab.sh

start_board
doctor=$JETSON_DOCTOR loopback="board -F $WORK/loopback" delayed="board -F $WORK/delayed"
program=tests/binaries/bin/aarch64-cuda12.6-sass87-ptx87

measure_live() {
  local floor="\`ssh board true\`" task
  compare "\`run\`, loopback" "$doctor run $loopback" "$floor" "ssh $loopback true"
  compare "\`run\`, 50 ms" "$doctor run $delayed" "$floor" "ssh $delayed true"
  compare "\`run --binary\`, 50 ms" "$doctor run $delayed --binary $program" "$floor" "ssh $delayed true"
  for task in deploy build container ncu; do
    compare "\`preflight --for $task\`, 50 ms" "$doctor preflight $delayed --for $task" "$floor" "ssh $delayed true"
  done
  compare "\`explain --target\`, 50 ms" "$doctor explain 100 --target $delayed" "$floor" "ssh $delayed true"
  compare "\`fix --dry-run\`, 50 ms" "$doctor fix $delayed --dry-run" "$floor" "ssh $delayed true"
  compare "\`bundle\`, 50 ms" "$doctor bundle $delayed --force --output $WORK/bundle.tar.gz" "$floor" "ssh $delayed true"
}

# The redactor's own test cases as a system log: one line in 20 contains a private value.
make_log() { # bytes
  sed -e '/^##/d; /^$/d; /PRIVATE KEY/d; s/«//g; s/»//g' src/redact/cases/private.txt >"$WORK/private"
  awk -v bytes="$1" '
    FNR == 1 { file++ }
    { lines[file, count[file]++] = $0 }
    END {
      for (written = 0; written < bytes; written += length(line) + 1) {
        kind = ++number % 20 ? 1 : 2
        line = sprintf("Jan  4 20:%02d:%02d rover7 app[%d]: %s", rand() * 60, rand() * 60, rand() * 9999, lines[kind, int(rand() * count[kind])])
        print line
      }
    }' src/redact/cases/evidence.txt "$WORK/private"
}

measure_offline() {
  local bundle=$WORK/bundle.tar.gz floor="\`true\`"
  # shellcheck disable=SC2086 # a list of arguments
  $doctor bundle $loopback --force --output "$bundle" >/dev/null
  compare "\`--help\`" "$doctor --help" "$floor" /bin/true
  compare "\`checks list\`" "$doctor checks list" "$floor" /bin/true
  compare "\`checks test\`" "$doctor checks test" "$floor" /bin/true
  compare "\`explain\`, one message" "$doctor explain 'no kernel image is available'" "$floor" /bin/true
  compare "\`run --from\`, a bundle of $(($(wc -c <"$bundle") / 1000)) kB" "$doctor run --from $bundle" "\`tar -xzO\`" "tar -xzOf $bundle"
  compare "\`diff\`, two bundles" "$doctor diff $bundle $bundle" "\`tar -xzO\`" "tar -xzOf $bundle"
  { make_log 100000000 && echo 'CUDA error: no kernel image is available for execution on the device'; } >"$WORK/log"
  ROUNDS=3 compare "\`explain -\`, a 100 MB log" "sh -c '$doctor explain - <$WORK/log'" "\`grep -ci\`, one phrase" "sh -c 'grep -ci \"no kernel\" $WORK/log | cat'"
  ROUNDS=3 compare "\`bundle --attach\`, a 100 MB log" "$doctor bundle $loopback --force --attach $WORK/log --output $WORK/large.tar.gz" "\`gzip\`" "gzip -c $WORK/log"
}

# The peers make 40 trivial probes, each over one kept connection.
measure_peers() {
  python3 -m venv "$WORK/peers"
  "$WORK/peers/bin/pip" install -q pytest-testinfra ansible-core
  cat >"$WORK/probes.py" <<END
import testinfra
host = testinfra.get_host("ssh://board", ssh_config="$WORK/delayed", ssh_extra_args="-o ControlPath=$WORK/socket")
for _ in range(40):
    host.check_output("cat /etc/os-release")
END
  ROUNDS=3 compare "\`run\`, 50 ms" "$doctor run $delayed" 'testinfra, 40 probes' \
    "$WORK/peers/bin/python $WORK/probes.py && ssh $delayed -S $WORK/socket -O exit"
  PATH=$WORK/peers/bin:$PATH TARGETS=1 bench/fleet.sh ansible
}

[ $# != 0 ] || set -- live offline peers
for part; do
  case $part in
    live | offline | peers) "measure_$part" ;;
    *) echo "board.sh: no part named '$part'" >&2 && exit 2 ;;
  esac
done
