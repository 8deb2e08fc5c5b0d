# Fact values of stock machines, for test cases. A sample inherits from the one that its `like` names.
samples:
  linux:
    run.target: board
    run.ssh_command: [ssh, board]
    run.gpu_work: true
    host.os.kernel_name: Linux
    host.os.id: ubuntu
    host.os.arch: x86_64
    host.user: dev
    host.uid: 1000
    target.os.kernel_name: Linux
    target.os.id: ubuntu
    target.user: jetson
    target.uid: 1000
  jetson:
    like: linux
    target.os.arch: aarch64
  nano-jp4:
    like: jetson
    target.os.version: "18.04"
    target.os.kernel_release: 4.9.337-tegra
    target.board.module: Jetson Nano
    target.soc.name: tegra210
    target.l4t.version: "32.7.6"
    target.groups: [jetson, sudo, video]
    target.gpu.kernel_driver: nvgpu
    target.gpu.self_test: {result: pass, libcuda: /usr/lib/aarch64-linux-gnu/tegra/libcuda.so.1.1, driver_version: 10020, sm: 53}
    target.cuda.toolkits: [{path: /usr/local/cuda-10.2, version: "10.2", selected: true, has_nvcc: true}]
  xavier-jp5:
    like: jetson
    target.os.version: "20.04"
    target.os.kernel_release: 5.10.120-tegra
    target.board.module: Jetson Xavier NX
    target.soc.name: tegra194
    target.l4t.version: "35.4.1"
    target.groups: [jetson, sudo, video, render]
    target.gpu.kernel_driver: nvgpu
    target.gpu.self_test: {result: pass, libcuda: /usr/lib/aarch64-linux-gnu/tegra/libcuda.so.1.1, driver_version: 11040, sm: 72}
    target.cuda.toolkits: [{path: /usr/local/cuda-11.4, version: "11.4", selected: true, has_nvcc: true}]
  orin-jp6.0:
    like: jetson
    target.os.version: "22.04"
    target.os.kernel_release: 5.15.136-tegra
    target.board.module: Jetson AGX Orin
    target.soc.name: tegra234
    target.l4t.version: "36.3.0"
    target.groups: [jetson, sudo, video, render]
    target.gpu.kernel_driver: nvgpu
    target.gpu.self_test: {result: pass, libcuda: /usr/lib/aarch64-linux-gnu/nvidia/libcuda.so.1.1, driver_version: 12020, sm: 87}
    target.cuda.toolkits: [{path: /usr/local/cuda-12.2, version: "12.2", selected: true, has_nvcc: true}]
  orin-jp6.2:
    like: jetson
    target.os.version: "22.04"
    target.os.kernel_release: 5.15.148-tegra
    target.board.module: Jetson Orin Nano 8GB
    target.soc.name: tegra234
    target.l4t.version: "36.4.3"
    target.groups: [jetson, sudo, video, render]
    target.gpu.kernel_driver: nvgpu
    target.gpu.self_test: {result: pass, libcuda: /usr/lib/aarch64-linux-gnu/nvidia/libcuda.so.1.1, driver_version: 12060, sm: 87}
    target.cuda.toolkits: [{path: /usr/local/cuda-12.6, version: "12.6", selected: true, has_nvcc: true}]
  orin-jp7.2:
    like: jetson
    target.os.version: "24.04"
    target.os.kernel_release: 6.8.12-1021-tegra
    target.board.module: Jetson Orin Nano 8GB
    target.soc.name: tegra234
    target.l4t.version: "39.2.0"
    target.groups: [jetson, sudo, video, render]
    target.gpu.kernel_driver: nvgpu
    target.gpu.self_test: {result: pass, libcuda: /opt/nvidia/l4t-gpu-libs/nvgpu/libcuda.so.1.1, driver_version: 13020, sm: 87}
    target.cuda.toolkits: [{path: /usr/local/cuda-13.2, version: "13.2", selected: true, has_nvcc: true}]
  thor-jp7:
    like: jetson
    target.os.version: "24.04"
    target.os.kernel_release: 6.8.12-tegra
    target.board.module: Jetson AGX Thor T5000
    target.soc.name: tegra264
    target.l4t.version: "38.2.2"
    target.groups: [jetson, sudo, video, render]
    target.gpu.kernel_driver: nvidia
    target.gpu.self_test: {result: pass, libcuda: /usr/lib/aarch64-linux-gnu/nvidia/libcuda.so.1.1, driver_version: 13000, sm: 110}
    target.cuda.toolkits: [{path: /usr/local/cuda-13.0, version: "13.0", selected: true, has_nvcc: true}]
  qnx:
    like: linux
    target.os.kernel_name: QNX
    target.os.id: null
    target.os.arch: aarch64
    target.user: root
    target.uid: 0
    target.cuda.toolkits: [{path: /usr/local/cuda, version: "10.2", selected: true}]
  pc:
    like: linux
    target.os.arch: x86_64
    target.os.version: "24.04"
  desktop:
    like: pc
    target.pci.nvidia_gpus: ["0000:01:00.0"]
    target.gpu.kernel_driver: nvidia
    target.gpu.self_test: {result: pass, libcuda: /usr/lib/x86_64-linux-gnu/libcuda.so.570.86.10, driver_version: 12080, sm: 89}
    target.cuda.toolkits: [{path: /usr/local/cuda-12.8, version: "12.8", selected: true, has_nvcc: true}]
