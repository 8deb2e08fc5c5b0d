#!/bin/bash
# Fleet benchmarks of the program in $JETSON_DOCTOR, as rows of a Markdown table.
#
#   fleet.sh [PART]...   by default: scaling merge
#
#   scaling   `run` on TARGETS (100) targets at 50 ms, against a tenth as many
#   merge     `merge` of REPORTS (10000) reports, against a tenth as many
#   ansible   `run` on TARGETS targets, against Ansible making 40 probes on each with as many forks
#             as we have jobs. Its MODULE is `command`; `raw` skips Python on the board. This one
#             takes many minutes on a small machine.
#
# The targets are aliases of one simulated board, whose work falls on this machine's cores too.
# Each figure is one run. Memory is the peak of the largest process.
set -eu
shopt -s inherit_errexit
TARGETS=${TARGETS:-100} REPORTS=${REPORTS:-10000} MODULE=${MODULE:-command}
JOBS=32 PROBES=40
cd "$(dirname "$0")/.."
# shellcheck source=bench/measure.sh
. bench/measure.sh
# shellcheck source=bench/lab.sh
. bench/lab.sh

# Prints seconds and kilobytes. The command must end with this status, or its work was not done.
measure_command() { # status command...
  local status=0
  /usr/bin/time -f '%e %M' -o "$WORK/time" "${@:2}" >"$WORK/output" 2>&1 </dev/null || status=$?
  [ "$status" = "$1" ] || { echo "$2 ended with $status:" && tail -n 30 "$WORK/output"; false; } >&2
  tail -n 1 "$WORK/time"
}

print_row() { # what our-figures against their-figures speedup|growth
  echo "$2 $4" | awk -v what="$1" -v against="$3" -v kind="$5" '{
    ratio = kind == "speedup" ? sprintf("%.1fx faster", $3 / $1) : sprintf("%.1fx the time, %.1fx the memory", $1 / ($3 > 0 ? $3 : 0.01), $2 / $4)
    printf "| %s | %.2f s, %.0f MB | %s | %.2f s, %.0f MB | %s |\n", what, $1, $2 / 1000, against, $3, $4 / 1000, ratio
  }'
}

measure_run() { # count
  seq -f 'robot-%.0f' "$1" >"$WORK/targets"
  measure_command 0 "$JETSON_DOCTOR" run --no-project --targets-file "$WORK/targets" -F "$WORK/delayed" --jobs $JOBS --timeout 300
}

measure_scaling() {
  local few many
  few=$(measure_run $((TARGETS / 10)))
  many=$(measure_run "$TARGETS")
  print_row "\`run\`, $TARGETS targets at 50 ms" "$many" "$((TARGETS / 10)) targets" "$few" growth
}

# Ansible at its quickest: pipelining, one kept connection for each host, and no facts gathered.
measure_ansible() {
  local own_times other_times probe
  own_times=$(measure_run "$TARGETS")
  {
    printf '%s\n' '- hosts: all' '  gather_facts: false' '  tasks:'
    for ((probe = 0; probe < PROBES; probe++)); do echo "    - $MODULE: cat /etc/os-release"; done
  } >"$WORK/probes.yml"
  other_times=$(
    export LC_ALL=C.UTF-8 ANSIBLE_HOME=$WORK/ansible ANSIBLE_PIPELINING=true ANSIBLE_TIMEOUT=300
    export ANSIBLE_PYTHON_INTERPRETER=/usr/bin/python3 ANSIBLE_SSH_CONTROL_PATH_DIR=$WORK/sockets
    export ANSIBLE_SSH_ARGS="-F $WORK/delayed -o ControlMaster=auto -o ControlPersist=300"
    measure_command 0 ansible-playbook -i "$WORK/targets" --forks $JOBS "$WORK/probes.yml"
  )
  print_row "\`run\`, $TARGETS targets at 50 ms" "$own_times" "Ansible, $PROBES \`$MODULE\` probes on each" "$other_times" speedup
}

# Copies of the board's real report. Every third is not in video, under one of 50 user names.
write_reports() { # count
  mkdir "$WORK/$1"
  awk -v count="$1" -v directory="$WORK/$1" 'BEGIN { RS = "\001" } { text[NR] = $0 } END {
    for (number = 1; number <= count; number++) {
      report = text[number % 3 ? 1 : 2]
      sub(/"target": "board"/, "\"target\": \"robot-" number "\"", report)
      gsub(/jetson/, "user" number % 50, report)
      printf "%s", report >(file = directory "/" number ".json")
      close(file)
    }
  }' "$WORK/healthy.json" "$WORK/faulty.json"
}

measure_merge() {
  local report=("$JETSON_DOCTOR" run board --no-project -F "$WORK/delayed" --format json) format few many
  "${report[@]}" >"$WORK/healthy.json"
  tests/lab/board.sh exec "$board" 'leave_group video'
  "${report[@]}" >"$WORK/faulty.json" || [ $? = 1 ]
  tests/lab/board.sh exec "$board" 'join_group video'
  write_reports $((REPORTS / 10))
  write_reports "$REPORTS"
  for format in table junit; do
    few=$(measure_command 1 "$JETSON_DOCTOR" merge "$WORK/$((REPORTS / 10))" --format $format)
    many=$(measure_command 1 "$JETSON_DOCTOR" merge "$WORK/$REPORTS" --format $format)
    print_row "\`merge --format $format\`, $REPORTS reports" "$many" "$((REPORTS / 10)) reports" "$few" growth
  done
}

[ $# != 0 ] || set -- scaling merge
start_board
for part; do
  case $part in
    scaling | merge | ansible) "measure_$part" ;;
    *) echo "fleet.sh: no part named '$part'" >&2 && exit 2 ;;
  esac
done
