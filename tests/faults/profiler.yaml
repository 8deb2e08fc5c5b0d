- name: the same nvprof on the host and a QNX target
  board: qnx
  host: toolkit 10.2.244; java 1.8.0_392
  expect: {profiler.nvprof-version: warn}
  says: {profiler.nvprof-version: QNX}
  twin: {board: nano-jp4, host: toolkit 10.2.300}

- name: another nvprof on the host
  board: nano-jp4
  host: toolkit 10.2.89
  expect: {profiler.nvprof-version: warn}
  twin: {host: toolkit 10.2.300}

- name: nvprof on Orin
  board: orin-jp6.2
  setup: authorize root
  args: preflight board-root --for nvprof
  expect: {profiler.nvprof-version: fail}
  says: {profiler.nvprof-version: nsys}
  twin: {board: nano-jp4, setup: authorize root}
  also: [power.mode]

- name: RmProfilingAdminOnly is 0 on Orin
  board: orin-jp6.2
  setup: &switch "sed -i 's/AdminOnly: 1/AdminOnly: 0/' /proc/driver/nvidia/params"
  args: preflight --for ncu
  expect: {profiler.counter-access: fail}
  says: {profiler.counter-access: display driver}
  twin: {board: desktop, setup: *switch}
  also: [profiler.sudo-path, power.mode, power.clocks-locked]

- name: sudo is used only with --sudo
  board: thor-jp7
  setup: passwordless_sudo
  args: preflight --for ncu
  expect: {profiler.counter-access: fail}
  twin: {setup: passwordless_sudo, args: preflight --for ncu --sudo}

- name: CUDA 13 without the profiling nodes
  also: [debug.gpu-access]
  board: orin-jp7.2
  expect: {profiler.counter-access: warn}
  says: {profiler.counter-access: usermod -aG debug}
  twin: {setup: passwordless_sudo, args: run --sudo}

- name: sudo does not find ncu
  board: orin-jp6.2
  setup: passwordless_sudo
  args: preflight --for ncu --sudo
  expect: {profiler.sudo-path: warn, profiler.counter-access: pass}
  says: {profiler.sudo-path: sudo /usr/local/cuda/bin/ncu}
  twin: {setup: passwordless_sudo; link /usr/local/cuda/bin/ncu /usr/local/bin/ncu}

- name: GPU tools are off in the device tree
  board: orin-jp6.2
  setup: printf '\0\0\0\0' >"/sys/firmware/devicetree/base/$GPU_NODE/support-gpu-tools"
  expect: {profiler.gpu-tools: warn}
  says: {profiler.gpu-tools: /bus@0/gpu@17000000}
  twin:
    setup: printf '\0\0\0\1' >"/sys/firmware/devicetree/base/$GPU_NODE/support-gpu-tools"

- name: an nsys that did not come with JetPack
  board: orin-jp6.2
  setup: rm /usr/local/bin/nsys; tool /usr/local/bin/nsys 'NVIDIA Nsight Systems version 2026.1.1.204-261137176666v0'
  expect: {profiler.nsys-release: warn}

- name: the server build of nsys
  board: orin-jp6.2
  setup: rm -r /opt/nvidia/nsight-systems; nsys=/opt/nvidia/nsight-systems/2024.5.1/target-linux-sbsa-armv8/nsys; tool $nsys 'NVIDIA Nsight Systems version 2024.5.1.113-2v0'; link $nsys /usr/local/bin/nsys
  args: preflight --for nsys
  expect: {profiler.nsys-release: fail}

- name: nsys is not installed
  board: orin-jp6.2
  setup: passwordless_sudo; rm -r /opt/nvidia/nsight-systems /usr/local/bin/nsys
  args: preflight --for nsys --sudo
  expect: {profiler.nsys-installed: fail}
  twin: {setup: passwordless_sudo}

- name: the host's viewer is older
  board: orin-jp6.2
  host: tool bin/nsys 'NVIDIA Nsight Systems version 2023.4.4.54-2v0'
  args: preflight --for nsys
  expect: {profiler.report-viewer: warn}

- name: no CPU samples
  board: orin-jp6.2
  setup: put /proc/sys/kernel/perf_event_paranoid 4
  args: preflight --for nsys
  expect: {profiler.cpu-sampling: warn}

- name: a firewall
  board: orin-jp6.2
  setup: put /etc/ufw/ufw.conf ENABLED=yes
  args: preflight --for nsys
  expect: {profiler.nsys-port: warn}
  twin: {setup: put /etc/ufw/ufw.conf ENABLED=no}

- name: /tmp is noexec
  board: orin-jp6.2
  setup: append /proc/mounts 'tmpfs /tmp tmpfs rw,nosuid,noexec 0 0'
  args: preflight --for nsys
  expect: {profiler.temp-folder: fail}

- name: root's ncu left its lock
  board: desktop
  setup: "sed -i 's/AdminOnly: 1/AdminOnly: 0/' /proc/driver/nvidia/params; put /tmp/nsight-compute-lock ''"
  args: preflight --for ncu
  expect: {profiler.temp-folder: fail}
  twin: {setup: *switch}

- name: run lists the tasks that a noexec /tmp blocks
  board: orin-jp6.2
  setup: append /proc/mounts 'tmpfs /tmp tmpfs rw,nosuid,noexec 0 0'
  expect: {profiler.temp-folder: warn}

- name: the user's lock file blocks root's ncu
  board: thor-jp7
  setup: passwordless_sudo; put /proc/sys/fs/protected_regular 2; put /tmp/nsight-compute-lock ''; chown "$LOGIN" /tmp/nsight-compute-lock
  args: preflight --for ncu --sudo
  expect: {profiler.temp-folder: fail}
  twin: {setup: "passwordless_sudo; put /proc/sys/fs/protected_regular 2; put /tmp/nsight-compute-lock ''"}

- name: Nsight Graphics opens its own SSH session and cannot use sudo
  board: thor-jp7
  setup: passwordless_sudo
  host: tool bin/ngfx-ui
  args: preflight --for nsight-graphics --sudo
  expect: {profiler.counter-access: fail}
  twin: {setup: "passwordless_sudo; sed -i 's/AdminOnly: 1/AdminOnly: 0/' /proc/driver/nvidia/params", host: tool bin/ngfx-ui}

- name: an nsys from before the driver's CUDA
  board: thor-jp7
  setup: rm /usr/local/bin/nsys; tool /usr/local/bin/nsys 'NVIDIA Nsight Systems version 2024.6.2.225-2v0'
  expect: {profiler.nsys-release: warn}

- name: ncu on the Nano
  board: nano-jp4
  setup: authorize root
  args: preflight board-root --for ncu
  expect: {profiler.ncu-support: fail}
  twin: {board: xavier-jp5, setup: authorize root}

- name: an ncu for CUDA 13
  board: orin-jp6.2
  setup: tool /usr/local/bin/ncu 'Version 2026.1.1.0 (build 0) (public-release)'
  args: preflight --for ncu
  expect: {profiler.ncu-support: fail}

- name: ncu prints a privilege error and exits with 0
  board: orin-jp6.2
  setup: |
    passwordless_sudo
    script /usr/local/bin/ncu '[ "$1" != --version ] || exec echo Version 2024.3.1.0
    echo "==WARNING== Insufficient privileges to launch app for profiling. Launch app with root privileges"'
  args: preflight --for ncu --sudo --trial
  expect: {profiler.trial: fail}
  says: {profiler.trial: Insufficient privileges}
  twin:
    setup: &working_ncu |
      passwordless_sudo
      script /usr/local/bin/ncu '[ "$1" != --version ] || exec echo Version 2024.3.1.0
      [ "$1 $2 $(id -u)" = "--clock-control none 0" ] && shift 4 && "$@" && echo "==PROF== Profiling \"vector_add\" - 0: 1 pass"'

- name: the trial runs the kernel under ncu as root with --clock-control none
  board: orin-jp6.2
  setup: *working_ncu
  args: preflight --for ncu --sudo --trial
  expect: {profiler.trial: pass}

- name: Nsight Graphics is on neither host nor target
  board: desktop
  args: preflight --for nsight-graphics
  expect: {profiler.nsight-graphics: fail}
  twin: {host: tool bin/ngfx-ui}

- name: nvvp is ready once root's key login succeeds
  board: nano-jp4
  setup: authorize root
  host: toolkit 10.2.300; tool cuda/bin/nvvp; java 1.8.0_392
  args: preflight --for nvvp
  expect: {profiler.counter-access: pass, ssh.root-key: pass, host.nvvp-installed: pass}
  twin: {setup: authorize root, host: toolkit 10.2.300; tool cuda/bin/nvvp; java 1.8.0_392}

- name: DCGM reserves the counters
  board: desktop
  setup: put /proc/99999/comm nv-hostengine; put /proc/99999/cmdline /usr/bin/nv-hostengine
  args: preflight --for ncu
  expect: {profiler.counters-free: warn}
  twin: {setup: put /proc/99999/comm ncu; put /proc/99999/cmdline 'ncu --version'}

- name: the ncu trial passes on a stock board with --sudo
  board: orin-jp6.2
  setup: passwordless_sudo
  args: preflight --for ncu --sudo --trial
  expect: {profiler.trial: pass}
  twin: {setup: passwordless_sudo}
