facts:
  tables.l4t_systems:
    description: The kernel series and Ubuntu release of each major L4T release
    type: [{l4t: version, kernel: version, ubuntu: version}]
    rows:
      - {l4t: "32", kernel: "4.9", ubuntu: "18.04"}
      - {l4t: "35", kernel: "5.10", ubuntu: "20.04"}
      - {l4t: "36", kernel: "5.15", ubuntu: "22.04"}
      - {l4t: "38", kernel: "6.8", ubuntu: "24.04"}
      - {l4t: "39", kernel: "6.8", ubuntu: "24.04"}

  apt.kernel_reinstall:
    description: The arguments that start a reinstall of kernel packages; absent unless the kernel is NVIDIA's
    expr: "this.apt.has_nvidia_kernel ? this.apt.reinstall : null"
    listed: false

  apt.libcuda_pin:
    description: NAME=VERSION for the BSP package that contains libcuda
    expr: "first(this.apt.pins.filter(pin, pin.startsWith(this.driver.package + '=')))"
    listed: false
  apt.init_pins:
    description: NAME=VERSION for the BSP packages that contain the udev rules and container mount lists
    expr: "this.apt.pins.filter(pin, pin.startsWith('nvidia-l4t-init'))"
    listed: false
  apt.kernel_pins:
    description: NAME=VERSION for the kernel and GPU module packages, at the installed kernel's version
    expr: >-
      this.driver.kernel_packages.map(name, name + '=' + string(first_known(
        first(this.packages.installed.filter(deb, deb.name == name)).version, this.apt.kernel_package.version)))
    listed: false

  apt.flashed_as:
    description: The board configuration that was flashed, from TNSPEC in /etc/nv_boot_control.conf
    file: /etc/nv_boot_control.conf
    match: '^TNSPEC (?:[^-\s]*-){6}(\S*?)-?$'
    type: string
  # A vendor's configuration can start with `jetson-` too, so each token must be one of NVIDIA's.
  apt.has_vendor_configuration:
    description: Whether the flashed board configuration is a carrier vendor's
    expr: >-
      this.apt.flashed_as != null && !(this.apt.flashed_as.matches(r'^(jetson|igx|p\d{4})\b')
        && this.apt.flashed_as.lowerAscii().replace('+', '-').split('-').all(token,
          token.matches(r'^(jetson|igx|agx|nano|nx|tx1|tx2i?|xavier|orin|thor|t\d000|jao|p?\d{4}|[ab]\d\d?)$')
          || token.matches(r'^(devkit|industrial|ind|noecc|safety|super|maxn|slvs|ec|as|(nano|nx)?\d+gb)$')
          || token.matches(r'^(emmc|qspi|sd|nvme|internal|external|(mmcblk\d|nvme\dn\d)p\d+|sd[a-z]\d+)$')))
    listed: false
  apt.kernel_package:
    description: The dpkg entry of nvidia-l4t-kernel
    expr: "first(this.packages.all.filter(deb, deb.name == 'nvidia-l4t-kernel'))"
    listed: false
  apt.has_nvidia_kernel:
    description: Whether the board has one of NVIDIA's configurations and a kernel package that is not held
    expr: >-
      this.apt.flashed_as != null && !this.apt.has_vendor_configuration
      && this.apt.kernel_package.state.startsWith('i')
    listed: false

  apt.sources_text:
    description: The apt source lines for NVIDIA's servers, each after its file name; lines with credentials are omitted
    lane: quick
    command: |
      for file in /etc/apt/sources.list /etc/apt/sources.list.d/*.list /etc/apt/sources.list.d/*.sources; do
        [ ! -r "$file" ] || while read -r line || [ "$line" ]; do
          case $line in *//*@*) ;; *download.nvidia.com/*) say "$file $line" ;; esac
        done <"$file"
      done
  apt.l4t_sources:
    description: The enabled Jetson repositories, each with its source file, repository name (`part`) and release
    from: this.apt.sources_text
    match: '^(?<file>\S+) deb .*download\.nvidia\.com/jetson/(?<part>[^\s/]+)/? +r(?<release>\d[\d.]*)'
    type: [{file: string, part: string, release: version}]
samples:
  orin-with-apt:
    like: orin-jp6.2
    target.apt.flashed_as: jetson-orin-nano-devkit-super
    target.packages.all:
      - {state: ii, name: nvidia-l4t-core, version: 36.4.3-20250107174145}
      - {state: ii, name: nvidia-l4t-kernel, version: 5.15.148-tegra-36.4.3-20250107174145}
  xavier-with-apt:
    like: xavier-jp5
    target.packages.all: [{state: ii, name: nvidia-l4t-core, version: 35.4.1-20230801124926}]
  orin-jp7.2-with-apt:
    like: orin-jp7.2
    target.apt.flashed_as: jetson-orin-nano-devkit-super
    target.packages.all:
      - {state: ii, name: nvidia-l4t-core, version: 39.2.0-20260601141651}
      - {state: ii, name: nvidia-l4t-kernel, version: 6.8.12-tegra-39.2.0-20260601141651}
