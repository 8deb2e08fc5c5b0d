- name: the default 30 W mode
  board: orin-jp6.0
  expect: {power.mode: warn}
  says: {power.mode: nvpmodel -m 0}
  twin: {setup: nvpmodel -m 0}
- name: no mode was ever set
  board: nano-jp4
  setup: "rm /var/lib/nvpmodel/status /usr/sbin/nvpmodel; tool /usr/sbin/nvpmodel 'NVPM WARN: power mode is not set!'"
  expect: {power.mode: warn}
- name: Super mode with the old clock steps
  board: orin-jp6.2
  setup: nvpmodel -m 2; put "/sys/class/devfreq/$GPU_DEVFREQ/available_frequencies" '306000000 624750000'
  expect: {power.super-clocks: warn}
  twin: {setup: nvpmodel -m 2}
- name: the clocks are not fixed for a benchmark
  board: thor-jp7
  args: preflight --for benchmark
  expect: {power.clocks-locked: warn}
  twin: {setup: 'cp "/sys/class/devfreq/$GPU_DEVFREQ/"{max,min}_freq'}
- name: thermal throttling
  board: orin-jp6.2
  args: preflight --for benchmark
  setup: |
    put /sys/class/thermal/thermal_zone1/temp 99250
    put /sys/class/thermal/cooling_device0/type devfreq-17000000.gpu
    put /sys/class/thermal/cooling_device0/cur_state 3
  expect: {power.thermal: fail}
  twin:
    setup: |
      put /sys/class/thermal/thermal_zone1/temp 72000
      put /sys/class/thermal/cooling_device0/type hot-surface-alert
      put /sys/class/thermal/cooling_device0/cur_state 1
- name: a stopped fan
  board: xavier-jp5
  setup: put /sys/class/thermal/thermal_zone0/temp 86000; put /sys/class/hwmon/hwmon1/pwm1 0
  expect: {power.thermal: warn}
  twin: {setup: put /sys/class/hwmon/hwmon1/pwm1 0}
- name: a logged over-current alarm
  board: nano-jp4
  setup: "append /var/log/kern.log '[   91.200000] soctherm: OC ALARM 0x00000001'"
  expect: {power.supply: warn}
- name: over-current alarms
  board: orin-jp6.2
  setup: put /sys/class/hwmon/hwmon3/oc3_event_cnt 379
  expect: {power.supply: warn}
  twin: {setup: put /sys/class/hwmon/hwmon3/oc3_event_cnt 0}
- name: a CPU throttled to a quarter of its frequency
  board: thor-jp7
  args: run --sudo
  setup: |
    passwordless_sudo; cd /sys/devices/system/cpu/cpu0/cpufreq
    put ./scaling_min_freq 972000; put ./scaling_cur_freq 2601000; put ./cpuinfo_cur_freq 649000; chmod 400 cpuinfo_cur_freq
  expect: {power.cpu-clock: warn}
  twin: {setup: 'passwordless_sudo; cp /sys/devices/system/cpu/cpu0/cpufreq/{scaling,cpuinfo}_cur_freq'}
- name: a custom nvpmodel.conf caps the GPU in its only mode
  board: orin-jp6.2
  setup: |
    put /etc/nvpmodel.conf '< POWER_MODEL ID=0 NAME=ROBOT >' 'GPU MIN_FREQ 0' 'GPU MAX_FREQ 306000000' '< PM_CONFIG DEFAULT=0 >'
    nvpmodel -m 0; put "/sys/class/devfreq/$GPU_DEVFREQ/max_freq" 306000000
  expect: {power.mode: warn, power.super-clocks: skip}
  says: {power.mode: caps the GPU at 306 MHz}
  twin: {setup: nvpmodel -m 2}
