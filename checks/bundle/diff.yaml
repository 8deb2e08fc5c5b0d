# The facts that `diff` compares. `diff -v` ignores the exclusions.
facts:
  tables.diff:
    description: The globs, without a side, of the facts that diff adds (`unlisted`), compares as numbers (`numbers`) or ignores (`passing`)
    type: {unlisted: [string], numbers: [string], passing: [string]}
    rows:
      # Too long for reports, but compared.
      unlisted: [packages.all, diff.*]
      # Any other number is treated as a measurement, and ignored.
      numbers: [diff.memory_gb, gpu.sm, power.gpu_top_mhz, '*paranoid*', '*admin_only*', debug.ptrace_scope, '*_version']
      passing:
        # These vary between runs. A relevant difference changes a check's status.
        - disk.places*
        - memory.*
        - power.zones*
        - power.throttles*
        - power.alarm_counters*
        - power.cpu_clock*
        - profiler.running*
        # A line number is not a setting.
        - 'ssh.*.source'
        # These duplicate another fact.
        - gpu.self_test.*
        - cuda.compiler_folder
        - cuda.default_toolkit
        - cuda.loaded_driver
        - container.board_ubuntu
        - container.docker_package.*
        - container.toolkit
        - power.modes*
        - apt.l4t_sources*.file
        - driver.compat_*
        - driver.module_folders
        - os.version
        - soc.id

  # Persistent settings that no check reads.
  diff.memory_gb:
    description: The total memory in GiB, rounded up because each kernel reserves a different amount
    expr: "(this.memory.total_kb + 1048575) / 1048576"
    listed: false
  diff.kernel_options:
    description: The kernel options that affect CPUs, memory or the GPU driver
    expr: >-
      this.bundle.kernel_command_line.split(' ').filter(option,
        option.matches(r'^(isolcpus|nohz_full|maxcpus|mem|cma|iommu[a-z.]*|swiotlb|hugepages|firmware_class\.path|nv\w+\.\w+)='))
    listed: false
  diff.docker_data_root:
    description: Docker's data-root setting
    from: this.container.daemon_file
    match: '"data-root"\s*:\s*"([^"]*)"'
    type: string
    listed: false
