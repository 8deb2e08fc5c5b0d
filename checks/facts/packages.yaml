# How a fix installs packages. These are shared with checks/binary, for which `inspect` loads this directory.
facts:
  apt.is_available:
    description: Whether the OS uses apt; assumed true where the OS is unknown
    expr: >-
      first_known(this.os.kernel_name, 'Linux') == 'Linux' && first_known(this.os.id in ['ubuntu', 'debian']
        || !this.is_tegra && this.os.release.matches(r'^ID_LIKE=.*(debian|ubuntu)'), true)
    listed: false
  apt.manages_board:
    description: Whether apt manages this Jetson's BSP; false inside a container
    expr: >-
      this.is_jetson && this.apt.is_available && !this.os.in_container
      && this.packages.all.exists(deb, deb.name == 'nvidia-l4t-core')
    listed: false
  apt.install:
    description: The arguments that start an apt install command; absent without apt, which omits the step
    expr: "this.apt.is_available ? ['sudo', 'apt', 'install'] : null"
    listed: false
  apt.reinstall:
    description: The arguments that start a reinstall of BSP packages; absent unless apt manages the BSP
    expr: "this.apt.manages_board ? this.apt.install + ['--reinstall'] : null"
    listed: false
  # NVIDIA keeps all patch releases in one suite, so apt would select a newer one for an unpinned name.
  apt.pins:
    description: NAME=VERSION for each user-space BSP package, at its installed version or else that of nvidia-l4t-core
    expr: >-
      distinct(['nvidia-l4t-core', 'nvidia-l4t-3d-core', 'nvidia-l4t-init', 'nvidia-l4t-firmware', 'nvidia-l4t-dla-compiler',
        this.driver.package] + this.packages.installed.map(deb, deb.name.extract(r'^nvidia-l4t-(?:init|firmware)-(?:nvgpu|openrm)$')))
      .map(name, name + '=' + string(first_known(first(this.packages.installed.filter(deb, deb.name == name)).version,
        first(this.packages.all.filter(deb, deb.name == 'nvidia-l4t-core')).version)))
    listed: false
  apt.dla_compiler_package:
    description: The apt argument that installs the DLA compiler; absent if the release has no such package
    expr: >-
      this.l4t.version >= '36.3' && this.l4t.version < '37' ? first(this.apt.pins.filter(pin, pin.startsWith('nvidia-l4t-dla-compiler=')))
      : this.l4t.version >= '39.2.2' ? 'libnvinfer-dla-compiler11' : null
    listed: false

  driver.variant:
    description: "The suffix of the JetPack 7 packages for this GPU's kernel driver: nvgpu or openrm"
    expr: "first_known(this.soc.row.kernel_driver, this.gpu.kernel_driver, 'nvidia') == 'nvgpu' ? 'nvgpu' : 'openrm'"
    listed: false
  driver.package:
    description: The name of this release's package for libcuda
    expr: >-
      !this.is_jetson ? null
      : !known(this.l4t.version) || this.l4t.version < '39' ? 'nvidia-l4t-cuda'
      : 'nvidia-l4t-cuda-' + this.driver.variant
    listed: false
