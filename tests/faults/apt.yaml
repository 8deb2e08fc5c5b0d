- name: the bootloader update failed
  board: orin-jp6.2
  setup: |
    package nvidia-l4t-bootloader 36.4.4-20000101000000 'install ok half-configured'
    package nvidia-l4t-kernel "$KERNEL-36.4.4-20000101000000" 'install ok unpacked'
  expect: {apt.unfinished-install: warn}
  says: {apt.unfinished-install: do not reboot}
- name: packages of two releases
  board: nano-jp4
  setup: package nvidia-l4t-cuda 32.7.2-20000101000000
  expect: {apt.l4t-versions: warn}
- name: the source still has its placeholder
  board: orin-jp6.2
  setup: sed -i 's/t234/<SOC>/' /etc/apt/sources.list.d/nvidia-l4t-apt-source.list
  expect: {apt.l4t-source: warn}
- name: CUDA's SBSA repository
  board: orin-jp6.2
  setup: &sbsa put /etc/apt/sources.list.d/cuda.list 'deb https://developer.download.nvidia.com/compute/cuda/repos/ubuntu2204/sbsa/ /'
  expect: {apt.l4t-source: warn}
  twin: {board: thor-jp7, setup: *sbsa}
- name: a vendor's kernel is not held
  board: orin-jp6.2
  setup: sed -i s/jetson-orin-nano-devkit-super/recomputer-orin-j40mini/ /etc/nv_boot_control.conf
  expect: {apt.vendor-kernel: warn}
  twin:
    setup: |
      sed -i s/jetson-orin-nano-devkit-super/recomputer-orin-j40mini/ /etc/nv_boot_control.conf
      package nvidia-l4t-bootloader "$L4T-20000101000000" 'hold ok installed'
      package nvidia-l4t-kernel "$KERNEL-$L4T-20000101000000" 'hold ok installed'
- name: Ubuntu 20.04 on JetPack 4
  board: nano-jp4
  setup: sed -i s/18.04/20.04/ /etc/os-release
  expect: {apt.ubuntu-release: warn}
- name: Thor's TensorRT on Orin
  board: orin-jp7.2
  setup: package libnvinfer10 10.13.3.9-1+cuda13.0
  expect: {apt.library-pairing: warn}
- name: the DLA compiler is missing
  board: orin-jp6.2
  setup: rm "$LIBCUDA_DIR/libnvdla_compiler.so"
  expect: {apt.dla-compiler: warn}
- name: neither CUDA nor NVIDIA's source
  board: orin-jp6.2
  setup: rm -r /usr/local/cuda* /etc/apt/sources.list.d/nvidia-l4t-apt-source.list
  expect: {apt.l4t-source: warn}
  twin: {setup: 'rm -r /usr/local/cuda*; mv /etc/apt/sources.list.d/nvidia-l4t-apt-source.list /etc/apt/sources.list'}
