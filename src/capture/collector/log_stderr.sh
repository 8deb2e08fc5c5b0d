# shellcheck shell=sh disable=SC2154 # runner.sh sets the variables
# With debug logging, this replaces runner.sh's run_probe and sends the probe's stderr to the client.
# Lines stay below PIPE_BUF, so that they cannot interleave with other probes' output.
run_probe() {
  { { (eval "eval \"\$probe_$probe\"") 2>&1 >&3 3>&- 8>&-; say "
$nonce $?"; } | {
    line_count=0
    while IFS= read -r line; do
      case $line in "$nonce "*) exit "${line#* }" ;; '') continue ;; esac
      [ ${#line} -le 1000 ] || line="(a line of ${#line} bytes)"
      [ $((line_count += 1)) -gt 50 ] || send_event "stderr $probe $line"
    done
  }; } 3>&1
}
