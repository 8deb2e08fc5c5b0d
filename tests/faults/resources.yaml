- name: memory is nearly full
  board: orin-jp6.2
  setup: memory 7620 210 3810
  expect: {memory.available: warn}
- name: the kernel killed a compiler
  board: nano-jp4
  setup: "append /var/log/kern.log '[  812.100000] Killed process 9120 (cc1plus) total-vm:2400000kB'"
  expect: {memory.available: warn}
  says: {memory.available: make -j2}
- name: too little memory for a compiler on each core
  board: nano-jp4
  args: preflight --for build
  expect: {memory.build-jobs: warn}
  twin: {setup: "append /proc/swaps '/swapfile file 8388604 0 -1'"}
- name: the page cache uses the available memory
  board: thor-jp7
  args: preflight --for deploy
  setup: "sed -i 's/^MemFree:.*/MemFree: 2000000 kB/' /proc/meminfo"
  expect: {memory.page-cache: warn}
- name: L4T 36.4.7
  board: orin-jp6.2
  setup: "sed -i 's/REVISION: 4.3/REVISION: 4.7/' /etc/nv_tegra_release; sed -i s/36.4.3/36.4.7/ /var/lib/dpkg/status"
  expect: {memory.large-allocations: warn}
  says: {memory.large-allocations: Upgrade to L4T 36.5}
- name: the root disk is full
  board: nano-jp4
  args: preflight --for deploy
  setup: disk_free 40
  expect: {disk.free-space: fail}
- name: no disk space for a report
  board: orin-jp6.2
  args: preflight --for nsys --only disk.*
  setup: disk_free 40
  expect: {disk.report-space: fail}
- name: the root was not grown to its drive
  board: xavier-jp5
  setup: |
    tool /usr/local/bin/df '/dev/nvme0n1p1 14384136 9000000 5000000 65% /'
    put /proc/partitions ' 259 0 488386584 nvme0n1' ' 259 1 14680064 nvme0n1p1'
  expect: {disk.root-size: warn}
  twin:
    setup: |
      tool /usr/local/bin/df '/dev/nvme0n1p1 479000000 9000000 450000000 2% /'
      put /proc/partitions ' 259 0 488386584 nvme0n1' ' 259 1 487000000 nvme0n1p1'
- name: a damaged SD card
  board: nano-jp4
  setup: put /sys/fs/ext4/mmcblk0p1/errors_count 2
  expect: {disk.errors: warn}
  twin: {setup: put /sys/fs/ext4/mmcblk0p1/errors_count 0}
- name: the clock is 230 days behind
  board: orin-jp6.2
  setup: script /usr/local/bin/date 'exec /usr/bin/date -d "230 days ago" "$@"'
  expect: {clock.time: warn}
  says: {clock.time: days behind}
- name: an image without USB device mode
  board: nano-jp4
  setup: mkdir -p /sys/class/udc/700d0000.xudc
  expect: {usb.device-mode: warn}
  twin: {setup: mkdir -p /sys/class/udc/700d0000.xudc /sys/class/net/l4tbr0}
- name: neither the ext4 error count nor the kernel log is readable
  board: orin-jp6.2
  setup: rm -r /sys/fs/ext4; chmod 600 /var/log/kern.log
  expect: {disk.errors: unknown}
- name: the home directory is owned by root
  board: nano-jp4
  args: preflight --for deploy
  setup: 'chown root: "$LOGIN_HOME"; chmod 755 "$LOGIN_HOME"'
  expect: {disk.home: fail}
- name: a compiler was killed despite enough memory per core
  board: thor-jp7
  args: preflight --for build --sudo
  setup: "passwordless_sudo; append /var/log/kern.log '[  812.1] Out of memory: Killed process 9120 (cicc) total-vm:9400000kB'"
  expect: {memory.build-jobs: warn}
  twin: {setup: passwordless_sudo}
- name: ext4 is read-only after an error, and /proc/mounts shows rw
  board: orin-jp6.2
  args: preflight --for deploy
  setup: "append /var/log/kern.log '[  900.2] EXT4-fs (mmcblk0p1): Remounting filesystem read-only'"
  expect: {disk.errors: fail, disk.home: skip}
- name: ext4 is read-only after an error, and the kernel log is unreadable
  board: orin-jp6.2
  args: preflight --for deploy --only disk.*
  setup: |
    chmod 600 /var/log/kern.log; put /proc/fs/ext4/mmcblk0p1/options rw errors=remount-ro
    put /sys/fs/ext4/mmcblk0p1/errors_count 1; put /sys/fs/ext4/mmcblk0p1/last_error_time $((EPOCHSECONDS - 60))
  expect: {disk.errors: fail, disk.home: skip}
  twin:
    setup: |
      chmod 600 /var/log/kern.log; put /proc/fs/ext4/mmcblk0p1/options rw errors=remount-ro
      put /sys/fs/ext4/mmcblk0p1/errors_count 1; put /sys/fs/ext4/mmcblk0p1/last_error_time $((EPOCHSECONDS - 86400))
- name: the NVMe controller was reset
  board: orin-jp6.2
  setup: "append /var/log/kern.log '[ 5118.7] nvme nvme0: I/O 704 QID 2 timeout, reset controller'"
  expect: {disk.errors: warn}
- name: a cgroup's OOM kill and an rpmb read error are harmless
  board: nano-jp4
  setup: |
    append /var/log/kern.log '[ 9.1] Memory cgroup out of memory: Kill process 7 (node) score 1000 or sacrifice child' \
      '[ 9.2] Killed process 7 (node) total-vm:1kB' '[ 9.3] blk_update_request: I/O error, dev mmcblk0rpmb, sector 0'
  expect: {memory.available: pass, disk.errors: pass}
