facts:
  # Most releases restrict dmesg to root and the journal to the adm group, so no check may depend on this fact alone.
  kernel.complaints:
    description: The last 300 kernel log lines that report a GPU, power, memory or storage fault, or `unreadable`
    sudo: true
    command: |
      [ -e /sys/devices/soc0/family ] || [ -e /proc/device-tree/compatible ] || [ -d /proc/driver/nvidia ] || exit 0
      gpu='nvgpu.*\[ERR|NVRM: .*(Xid|failed!|fallen off)|(nvgpu|nvmap|nvidia[a-z_]*|host1x): (disagrees|version magic)'
      host1x='syncpoint id [0-9]+ .*stuck waiting|cdma_(handle_timeout|timeout_handler): timeout'
      memory='Killed process|Memory cgroup out of memory'
      disk='EXT4-fs error|Remounting filesystem read-only|(I/O|critical medium) error, dev (mmcblk|nvme)'
      nvme='nvme nvme[0-9]+: (I/O .*timeout|controller is down|Removing after probe failure|Disabling device|Device not ready)'
      # An nvgpu falcon dump has several hundred [ERR] lines, which would displace its cause.
      { dmesg || journalctl -k -b -q -o cat | grep . || say unreadable; } |
        grep -E "^unreadable\$|$gpu|$host1x|OC ALARM|$memory|$disk|$nvme" |
        awk '!/falcon_dump_(imblk|imem|dmem|pc_trace)/ { lines[count++ % 300] = $0 }
          END { for (i = count > 300 ? count - 300 : 0; i < count; i++) print lines[i % 300] }'
  kernel.log_is_readable:
    description: Whether the user can read the kernel log
    expr: "!this.kernel.complaints.matches(r'^unreadable$')"
    listed: false
