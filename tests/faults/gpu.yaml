- name: the user is not in the video group
  board: orin-jp6.2
  setup: leave_group video
  expect: {gpu.device-access: fail, gpu.self-test: skip}
  says: {gpu.device-access: usermod -aG video jetson}

- name: the user is not in the video group on JetPack 4
  board: nano-jp4
  setup: leave_group video
  expect: {gpu.device-access: fail}

- name: the user is in the video group but not in render
  board: orin-jp6.2
  setup: leave_group render
  expect: {gpu.device-access: fail}
  says: {gpu.device-access: usermod -aG render jetson}

- name: an image without the udev rules
  board: xavier-jp5
  setup: node 600 root /dev/nvhost-ctrl-gpu /dev/nvhost-as-gpu
  expect: {gpu.device-access: fail}
  says: {gpu.device-access: Only root}

- name: an image without the GPU's kernel module
  board: nano-jp4
  setup: |
    unload_module nvgpu
    rm -rf /dev/nvhost-*gpu /lib/modules/*/kernel/drivers/gpu
  expect: {gpu.kernel-module: fail, gpu.device-access: skip, gpu.self-test: skip}

- name: a desktop GPU with no loaded module
  board: desktop
  setup: |
    unload_module nvidia_uvm; unload_module nvidia_drm; unload_module nvidia_modeset; unload_module nvidia
    rm -rf /dev/nvidia* /proc/driver/nvidia
  expect: {gpu.kernel-module: fail}

- name: the GPU is hidden
  board: thor-jp7
  setup: sed -i '1i export CUDA_VISIBLE_DEVICES=' "$LOGIN_HOME/.bashrc"; driver devices=0
  expect: {gpu.self-test: fail}
  says: {gpu.self-test: CUDA_VISIBLE_DEVICES}

- name: cma= left the kernel with no pool
  board: orin-jp6.2
  setup: |
    sed -i /^CmaTotal/d /proc/meminfo; append /proc/meminfo 'CmaTotal:              0 kB'
    rm /dev/nvgpu/igpu0/{as,channel,ctrl,tsg}; driver fail=init:100
  expect: {gpu.contiguous-memory: fail, driver.firmware: skip, gpu.self-test: skip}

- name: nvgpu created no device nodes, and the self-test is skipped
  board: orin-jp6.2
  setup: rm -r /dev/nvgpu /dev/nvhost*
  args: run --skip gpu.self-test
  expect: {gpu.device-access: fail}

- name: no GPU module on a vendor's carrier
  board: xavier-jp5
  setup: |
    sed -i s/jetson-agx-xavier-devkit/jetson-xavier-rqx580/ /etc/nv_boot_control.conf
    unload_module nvgpu; rm -rf /dev/nvgpu /dev/nvhost-*gpu /lib/modules/*/{kernel,updates,extra}
  expect: {gpu.kernel-module: fail, apt.vendor-kernel: warn}
  says: {gpu.kernel-module: from the carrier's vendor}
