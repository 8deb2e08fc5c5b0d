# shellcheck shell=sh disable=SC2154 # the collector defines the variables
# Prints the power mode, clocks, temperatures and alarm counters, reading sysfs with shell builtins.
[ -e /sys/devices/soc0/family ] || [ -e /proc/device-tree/compatible ] || [ -e /etc/nv_tegra_release ] || exit 0

# Sets $value to the first line of file $1. Fails if the line is empty, as for a powered-down sensor.
read_value() {
  value=
  read -r value <"$1"
  [ "$value" ]
}

if read_value /var/lib/nvpmodel/status; then
  say "mode ${value#pmode:}"
elif find_tool nvpmodel; then
  "$found" -q 2>&1 | while read -r line; do
    case $line in [0-9] | [0-9][0-9]) say "mode $line" ;; *"mode is not set"*) say "nvpmodel $line" ;; esac
  done
fi

for gpu in /sys/class/devfreq/*.gpu /sys/class/devfreq/*.g[mpva][0-9][0-9]b /sys/class/devfreq/gpu-gpc-0; do
  read_value "$gpu/min_freq" && min_hz=$value && read_value "$gpu/max_freq" && say "gpu-clock $min_hz $value"
  read_value "$gpu/available_frequencies" && say "gpu-steps $value"
done

cpufreq=/sys/devices/system/cpu/cpu0/cpufreq
read_value $cpufreq/scaling_max_freq && max_khz=$value && read_value $cpufreq/cpuinfo_max_freq && say "cpu-limit $max_khz $value"

for zone in /sys/class/thermal/thermal_zone*; do
  read_value "$zone/type" || continue
  # Read only the CPU and GPU zones: a Nano's PMIC-Die always reads 100 C, and other reads can wake a device.
  case $value in *CPU* | *GPU* | cpu* | gpu* | tj*) name=$value ;; *) continue ;; esac
  read_value "$zone/temp" && say "zone $name $value"
done

# Cooling devices indicate throttling, and trip points do not: Orin's passive trip at 70 C is only a hot-surface
# alert.
for device in /sys/class/thermal/cooling_device*; do
  { read_value "$device/cur_state" && [ "$value" != 0 ] && read_value "$device/type"; } || continue
  case $value in *cpufreq* | *devfreq* | *throttle-alert | *-balanced) say "throttle $value" ;; esac
done

for monitor in /sys/class/hwmon/hwmon*; do
  for counter in "$monitor"/oc[1-3]_event_cnt; do read_value "$counter" && say "alarms ${counter##*/} $value"; done
  read_value "$monitor/pwm1" && say "fan-pwm $value"
  read_value "$monitor/rpm" && say "fan-rpm $value"
  read_value "$monitor/in1_label" && [ "$value" = VDD_IN ] && read_value "$monitor/in1_input" && say "input-mv $value"
done
read_value /sys/devices/pwm-fan/cur_pwm && say "fan-pwm $value"
