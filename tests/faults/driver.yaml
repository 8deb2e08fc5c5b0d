- name: the stubs directory at the end of .bashrc
  board: orin-jp6.2
  setup: append "$LOGIN_HOME/.bashrc" 'export LD_LIBRARY_PATH=/usr/local/cuda/lib64/stubs${LD_LIBRARY_PATH:+:${LD_LIBRARY_PATH}}'
  expect: {driver.stub-library: warn, gpu.self-test: pass}
  says: {driver.stub-library: '.bashrc:'}
  twin:
    setup: append "$LOGIN_HOME/.bashrc" 'export LD_LIBRARY_PATH=/usr/local/cuda/lib64${LD_LIBRARY_PATH:+:${LD_LIBRARY_PATH}}'

- name: the stub is linked as the driver
  board: nano-jp4
  setup: |
    link libcuda.so /usr/local/cuda/lib64/stubs/libcuda.so.1
    append /etc/environment LD_LIBRARY_PATH=/usr/local/cuda/lib64/stubs
  expect: {gpu.self-test: fail, driver.stub-library: skip}
  says: {gpu.self-test: stub}

- name: a custom image lists the wrong driver directory
  board: nano-jp4
  setup: put /etc/ld.so.conf.d/nvidia-tegra.conf /usr/lib/tegra; ldconfig
  expect: {driver.loader-path: fail, gpu.self-test: skip}
  says: {driver.loader-path: /usr/lib/aarch64-linux-gnu/tegra}

- name: libcuda is an empty file
  board: xavier-jp5
  setup: ': >"$LIBCUDA_DIR/libcuda.so.1.1"'
  expect: {driver.loader-path: fail, gpu.self-test: skip}
  says: {driver.loader-path: --reinstall nvidia-l4t-core=35.4.1-20000101000000 nvidia-l4t-cuda=35.4.1-20000101000000}

- name: the toolkit is not in the loader's cache
  board: orin-jp6.2
  setup: rm /etc/ld.so.conf.d/cuda-*; ldconfig
  expect: {driver.runtime-path: warn}

- name: nvidia-utils and a desktop driver are installed
  board: nano-jp4
  setup: package nvidia-utils-535 535.171.04-0ubuntu0.20.04.1; package nvidia-driver-535 535.171.04-0ubuntu0.20.04.1
  expect: {driver.desktop-packages: warn}
  says: {driver.desktop-packages: nvidia-driver-535}
  twin:
    setup: package libnvidia-container1 1.10.0-1; package nvidia-utils-535 535.1 'deinstall ok config-files'

- name: a desktop libcuda displaces the board's
  board: orin-jp6.2
  setup: |
    package libnvidia-compute-535 535.171.04-0ubuntu0.22.04.1
    libcuda /tmp/desktop 12.2
    mv /tmp/desktop/libcuda.so.1.1 /usr/lib/aarch64-linux-gnu/libcuda.so.535.171.04
    link libcuda.so.535.171.04 /usr/lib/aarch64-linux-gnu/libcuda.so.1
    ldconfig; driver fail=init:100
  expect: {driver.desktop-packages: fail, driver.foreign-library: skip, gpu.self-test: skip}
  also: [cuda.driver-parity]

- name: a private copy of libcuda comes first
  board: orin-jp6.2
  setup: libcuda /opt/app/lib; append /etc/environment LD_LIBRARY_PATH=/opt/app/lib
  expect: {driver.foreign-library: warn}

- name: Thor's cuda-compat on Orin
  board: orin-jp7.2
  setup: |
    libcuda /usr/local/cuda-13.3/compat 13.3
    append /etc/environment LD_LIBRARY_PATH=/usr/local/cuda-13.3/compat
    driver fail=init:100
  expect: {driver.compat-package: fail, gpu.self-test: skip}
  says: {driver.compat-package: cuda-compat-orin-13-3}
  twin:
    setup: libcuda /usr/local/cuda-13.3/compat_orin 13.3; append /etc/environment LD_LIBRARY_PATH=/usr/local/cuda-13.3/compat_orin

- name: a cuda-compat that is older than the driver
  board: orin-jp6.2
  setup: libcuda /usr/local/cuda-12.4/compat 12.4; append /etc/environment LD_LIBRARY_PATH=/usr/local/cuda-12.4/compat
  expect: {driver.compat-package: warn}

- name: the desktop driver was upgraded, with no reboot
  board: desktop
  setup: |
    mv "$LIBCUDA_DIR/libcuda.so.1.1" "$LIBCUDA_DIR/libcuda.so.999.10.01"
    link libcuda.so.999.10.01 "$LIBCUDA_DIR/libcuda.so.1"
    ldconfig; driver fail=init:803
  expect: {driver.version-match: fail, gpu.self-test: skip}

- name: a rebuilt kernel lost its version suffix
  board: orin-jp6.2
  setup: |
    mv /usr/lib/modules/5.15.148-tegra /usr/lib/modules/5.15.136-tegra
    unload_module nvgpu; rm -r /dev/nvgpu /dev/nvhost-*
  expect: {driver.kernel-match: fail, gpu.kernel-module: skip}

- name: a camera driver's kernel rejects the display module
  board: orin-jp6.0
  setup: "append /var/log/kern.log '[   15.726225] nvidia: disagrees about version of symbol i2c_get_adapter'"
  expect: {driver.kernel-match: warn}

- name: the firmware path does not exist
  board: orin-jp7.2
  setup: |
    put /proc/cmdline 'root=/dev/nvme0n1p1 firmware_class.path=/etc/firmware fbcon=map:0'
    append /var/log/kern.log '[    9.1] nvgpu: 17000000.gpu nvgpu_acr_bootstrap_hs_acr:96 [ERR]  ACR bootstrap failed'
    driver fail=init:100
  expect: {driver.firmware: fail, gpu.self-test: skip}
  says: {driver.firmware: /etc/firmware}
  twin:
    setup: put /proc/cmdline 'root=/dev/nvme0n1p1 firmware_class.path=/etc/firmware fbcon=map:0'

- name: the kernel and the firmware are of different releases
  board: xavier-jp5
  setup: |
    append /var/log/kern.log '[   23.0] nvgpu: 17000000.gv11b gv11b_bootstrap_hs_flcn:120 [ERR]  failed to load pmu ucode!!'
    driver fail=init:100
  expect: {driver.firmware: fail, gpu.self-test: skip}

- name: the watchdog killed a kernel
  board: nano-jp4
  setup: "append /var/log/kern.log '[  382.1] nvgpu: 57000000.gpu nvgpu_set_error_notifier_locked:137 [ERR]  error notifier set to 8 for ch 507'"
  expect: {driver.kernel-log: warn}
  says: {driver.kernel-log: watchdog}

- name: an Xid
  board: desktop
  setup: "append /var/log/kern.log '[22859.0] NVRM: Xid (PCI:0000:01:00): 31, pid=14292, name=python, Ch 00000030, intr 00000000. MMU Fault'"
  expect: {driver.kernel-log: warn}

- name: a second GPU is chosen at the end of .bashrc
  board: orin-jp6.2
  setup: |
    append "$LOGIN_HOME/.bashrc" 'export CUDA_VISIBLE_DEVICES=1  # the big card'
  expect: {driver.visible-devices: warn}
  twin:
    setup: |
      append "$LOGIN_HOME/.bashrc" '# export CUDA_VISIBLE_DEVICES=1' 'export CUDA_VISIBLE_DEVICES="0"'

- name: the JIT is forced
  board: orin-jp6.2
  setup: append /etc/environment CUDA_FORCE_PTX_JIT=1
  expect: {driver.jit-settings: warn}
  says: {driver.jit-settings: /etc/environment}

- name: a headless image has no PTX compiler
  board: xavier-jp5
  setup: remove_package nvidia-l4t-3d-core; rm "$LIBCUDA_DIR"/libnvidia-ptxjit*; driver fail=compile:221
  expect: {driver.jit-compiler: fail, gpu.self-test: skip}

- name: the JIT cache is off
  board: nano-jp4
  setup: append "$LOGIN_HOME/.profile" 'export CUDA_CACHE_DISABLE=1'
  expect: {driver.jit-cache: warn}

- name: root owns the JIT cache
  board: orin-jp6.2
  setup: mkdir -p "$LOGIN_HOME/.nv/ComputeCache"
  expect: {driver.jit-cache: warn}

- name: CUDA_LAUNCH_BLOCKING is set
  board: orin-jp6.2
  setup: put /etc/profile.d/debug.sh 'export CUDA_LAUNCH_BLOCKING=1'
  expect: {driver.launch-blocking: warn}

- name: a preloaded library has moved
  board: xavier-jp5
  setup: append "$LOGIN_HOME/.bashrc" 'export LD_PRELOAD=/opt/torch/libgomp-d22c30c5.so.1:$LD_PRELOAD'
  expect: {driver.preload: warn}
  twin:
    setup: library /opt/libgomp.so.1; append "$LOGIN_HOME/.bashrc" 'export LD_PRELOAD=/opt/libgomp.so.1:$HOME/lib/x.so:${PREFIX}/lib/y.so'

- name: the toolkit for Arm servers
  board: orin-jp6.2
  setup: rm -r /usr/local/cuda-12.6; CUDA_TARGET=sbsa-linux toolkit 12.6
  expect: {driver.server-libraries: warn}

- name: Ollama without its JetPack bundle
  board: orin-jp6.2
  setup: library /usr/local/lib/ollama/cuda_v12/libcublas.so.12
  expect: {driver.server-libraries: warn}
  twin:
    setup: library /usr/local/lib/ollama/cuda_{v12,jetpack6}/libcublas.so.12

- name: the GPU did not power on, and the log has no error
  board: orin-jp7.2
  setup: rm /dev/nvgpu/igpu0/{as,channel,ctrl,tsg}; driver fail=init:100
  expect: {driver.firmware: fail, gpu.self-test: skip}
  says: {driver.firmware: did not power on}

- name: there is no libcuda, and the self-test is skipped
  board: orin-jp6.2
  setup: rm "$LIBCUDA_DIR"/libcuda*; ldconfig
  args: run --skip gpu.self-test
  expect: {driver.loader-path: fail, cuda.driver-parity: skip}

- name: a desktop has no libcuda, and the self-test is skipped
  board: desktop
  setup: rm "$LIBCUDA_DIR"/libcuda*; ldconfig
  args: run --skip gpu.self-test
  expect: {driver.loader-path: fail}

- name: a start-up file hides the GPU from one command only
  board: orin-jp6.2
  setup: append "$LOGIN_HOME/.bashrc" 'CUDA_VISIBLE_DEVICES= python3 status.py' 'export CUDA_LAUNCH_BLOCKING=1' 'unset CUDA_LAUNCH_BLOCKING'
  expect: {driver.visible-devices: pass, driver.launch-blocking: pass}

- name: a setting shares its line with another
  board: orin-jp6.2
  setup: append "$LOGIN_HOME/.bashrc" 'export CUDA_VISIBLE_DEVICES= OTHER=private'
  expect: {driver.visible-devices: warn}
  says: {driver.visible-devices: "CUDA_VISIBLE_DEVICES='', which"}

- name: a copy of the stub loads, and the self-test is skipped
  board: orin-jp6.2
  setup: |
    libcuda /opt/lib stub; link libcuda.so /opt/lib/libcuda.so.1
    sed -i '1i export LD_LIBRARY_PATH=/opt/lib' "$LOGIN_HOME/.bashrc"
  args: run --skip gpu.self-test
  expect: {driver.stub-library: fail}
  also: [driver.foreign-library]

- name: nvgpu entered SW quiesce
  board: orin-jp6.2
  setup: "append /var/log/kern.log '[  90.1] nvgpu: 17000000.gpu nvgpu_sw_quiesce_thread:99 [ERR]  SW quiesce thread running'"
  expect: {driver.kernel-log: warn}

- name: the PMU reported an external error
  board: nano-jp4
  setup: "append /var/log/kern.log '[  3.8] nvgpu: 57000000.gpu gk20a_pmu_isr:700 [ERR]  pmu exterr intr not implemented. Clearing interrupt.'"
  expect: {driver.kernel-log: warn}

- name: the device tree is for another module
  board: orin-jp6.0
  setup: |
    append /var/log/kern.log '[  70.8] nvgpu: 17000000.gpu nvgpu_gr_falcon_load_secure_ctxsw_ucode:700 [ERR]  Unable to recover GR falcon'
    driver fail=init:100
  expect: {driver.firmware: fail, gpu.self-test: skip}
  says: {driver.firmware: device tree of this module}

- name: the PVA stalled
  board: xavier-jp5
  setup: "append /var/log/kern.log '[ 119.2] host1x 13e10000.host1x: app: syncpoint id 31 (pva_syncpt) stuck waiting 1, timeout=5000'"
  expect: {driver.kernel-log: warn}
