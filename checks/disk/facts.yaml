facts:
  disk.text:
    description: The output of df for /, /tmp and the home directory
    command: 'df -Pk / /tmp "$HOME"'
  disk.places:
    description: The file systems of /, /tmp and the home directory, in that order
    from: this.disk.text
    match: '^(?<device>\S+) +(?<size_kb>\d+) +\d+ +(?<free_kb>\d+) +\S+ +(?<mount>.+)$'
    type: [{device: string, size_kb: int, free_kb: int, mount: string}]
  disk.root:
    description: The file system of /
    expr: first(this.disk.places)
    listed: false
  disk.home:
    description: The file system of the home directory
    expr: "this.disk.places[2]"
    listed: false
  disk.mounts:
    description: The contents of /proc/mounts
    file: /proc/mounts
    limit: 1048576
  disk.root_is_read_only:
    description: Whether /proc/mounts shows / as read-only
    from: this.disk.mounts
    match: '^\S+ / \S+ ro[, ]'
    type: bool
  disk.mount_points:
    description: The path and options of each mount
    from: this.disk.mounts
    match: '^\S+ (?<path>/\S*) \S+ (?<options>\S+)'
    type: [{path: string, options: string}]
    listed: false

  # After an ext4 error, recent kernels reject writes without setting `ro`, so /proc/mounts and `test -w` miss it.
  disk.logged_remounts:
    description: The devices that the kernel log reports as remounted read-only
    from: this.kernel.complaints
    match: '-fs \(([\w-]+)\): Remounting filesystem read-only'
    type: [string]
    listed: false
  disk.counted_remounts:
    description: The ext4 devices mounted with errors=remount-ro that have recorded an error since boot
    lane: quick
    command: |
      for directory in /sys/fs/ext4/*; do
        read -r error_time <"$directory/last_error_time" && [ "$error_time" != 0 ] || continue
        device=${directory##*/}
        { cat "/proc/fs/ext4/$device/options"; grep "^/dev/$device " /proc/mounts; } | grep -q errors=remount-ro || continue
        # last_error_time persists across boots, so compare its age with the uptime.
        now=$(date +%s) && read -r uptime _ </proc/uptime || continue
        [ "$error_time" -gt "$now" ] || [ $((now - error_time)) -gt "${uptime%.*}" ] || say "$device"
      done
    type: [string]
    listed: false
  disk.remounted:
    description: The devices that the kernel has made read-only after an error
    expr: >-
      distinct(first_known(this.disk.logged_remounts, []) + first_known(this.disk.counted_remounts, [])
        + first_known(this.disk.emergency_mounts, []))
    listed: false
  disk.emergency_mounts:
    description: The ext4 devices that /proc/mounts marks with emergency_ro
    from: this.disk.mounts
    match: '^/dev/(\S+) \S+ ext4 \S*\bemergency_ro\b'
    type: [string]
    listed: false
  # df can name a device by an alias such as /dev/root. A kernel name that /proc/mounts lacks is taken to be that device.
  disk.remounted_mounts:
    description: The mount points of /, /tmp and the home directory that the kernel has made read-only after an error
    expr: >-
      size(this.disk.remounted) == 0 ? [] : this.disk.places.filter(entry, this.disk.remounted.exists(name,
        entry.device == '/dev/' + name || entry.device.matches(r'^/dev/(root$|mapper/|disk/)')
          && !this.disk.mounts.contains('/dev/' + name + ' '))).map(entry, entry.mount).distinct()
    listed: false
