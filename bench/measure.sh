# shellcheck shell=bash
# Times two commands side by side, and prints a row of a Markdown table.

JETSON_DOCTOR=$(realpath "${JETSON_DOCTOR:?name the program to measure}")
ROUNDS=${ROUNDS:-7}
WORK=$(mktemp -d)
trap 'rm -rf "$WORK"' EXIT

measure_microseconds() { # command
  local start=${EPOCHREALTIME/./} status=0
  eval "$1" >/dev/null 2>"$WORK/stderr" </dev/null || status=$?
  echo $((${EPOCHREALTIME/./} - start))
  # 1 and 3 are verdicts. Anything else means that the work was not done.
  case $status in 0 | 1 | 3) ;; *) echo "$1 ended with $status: $(<"$WORK/stderr")" >&2 && return 1 ;; esac
}

compute_median() { printf '%s\n' "$@" | sort -n | sed -n "$((($# + 1) / 2))p"; }

# Measures the largest process that the command waited for.
measure_peak_kilobytes() {
  [ -x /usr/bin/time ] || { echo 0 && return; }
  eval "/usr/bin/time -f %M -o $WORK/memory $1" >/dev/null 2>&1 </dev/null || :
  tail -n 1 "$WORK/memory"
}

# The two commands alternate, so that background load affects both equally.
compare() { # what command other-name other-command
  local own_times=() other_times=() round
  measure_microseconds "$2" >/dev/null
  for ((round = 0; round < ROUNDS; round++)); do
    own_times+=("$(measure_microseconds "$2")")
    other_times+=("$(measure_microseconds "$4")")
  done
  awk -v what="$1" -v other="$3" -v own_time="$(compute_median "${own_times[@]}")" -v other_time="$(compute_median "${other_times[@]}")" \
    -v memory="$(measure_peak_kilobytes "$2")" '
    function format_time(time) { return sprintf(time >= 1e6 ? "%.2f s" : time >= 1e4 ? "%.0f ms" : "%.1f ms", time / (time >= 1e6 ? 1e6 : 1e3)) }
    BEGIN {
      ratio = other_time >= 2 * own_time ? sprintf("%.1fx faster", other_time / own_time) : sprintf("%.2fx", own_time / other_time)
      printf "| %s | %s%s | %s | %s | %s |\n", what, format_time(own_time), memory ? sprintf(", %.0f MB", memory / 1000) : "", other, format_time(other_time), ratio
    }'
}

report_skipped() { echo "Skipped: $*" >&2; }
