- name: CUDA 12.3 on host and target, and a 12.2 driver
  board: orin-jp6.0
  setup: toolkit 12.3
  host: toolkit 12.3
  expect: {cuda.toolkit-parity: pass, cuda.driver-parity: warn}
  says: {cuda.driver-parity: /usr/local/cuda-12.2/bin}

- name: a newer major toolkit whose cuda-compat is not on the library path
  board: xavier-jp5
  setup: toolkit 12.2; libcuda /usr/local/cuda-12.2/compat 12.2
  expect: {cuda.driver-parity: fail}
  says: {cuda.driver-parity: LD_LIBRARY_PATH=/usr/local/cuda-12.2/compat}
  twin:
    setup: |
      toolkit 12.2; libcuda /usr/local/cuda-12.2/compat 12.2
      sed -i '1i export LD_LIBRARY_PATH=/usr/local/cuda-12.2/compat' "$LOGIN_HOME/.bashrc"

- name: the host has a newer minor version
  board: orin-jp6.2
  host: toolkit 12.8
  expect: {cuda.toolkit-parity: warn}
  twin: {host: toolkit 12.6}

- name: the host has a newer major version
  board: nano-jp4
  host: toolkit 12.6
  expect: {cuda.toolkit-parity: warn}
  says: {cuda.toolkit-parity: will not run there}
  twin: {host: toolkit 10.2}

- name: cuda-compat is on the library path only in interactive shells
  board: xavier-jp5
  setup: |
    toolkit 12.2; libcuda /usr/local/cuda-12.2/compat 12.2
    append "$LOGIN_HOME/.bashrc" 'export LD_LIBRARY_PATH=/usr/local/cuda-12.2/compat:$LD_LIBRARY_PATH'
  expect: {cuda.driver-parity: fail}
  says: {cuda.driver-parity: only in a terminal}

- name: PATH is exported below the line at which .bashrc returns
  board: nano-jp4
  setup: append "$LOGIN_HOME/.bashrc" 'export PATH=/usr/local/cuda/bin:$PATH'
  args: preflight --for build
  expect: {cuda.nvcc-on-path: fail}
  twin:
    setup: sed -i '1i export PATH=/usr/local/cuda/bin:$PATH' "$LOGIN_HOME/.bashrc"

- name: the /usr/local/cuda symlink is missing
  board: nano-jp4
  setup: rm /usr/local/cuda
  expect: {cuda.selected-toolkit: warn}

- name: PATH and the symlink select different toolkits
  board: orin-jp6.2
  setup: |
    toolkit 12.2
    sed -i '1i export PATH=/usr/local/cuda-12.6/bin:$PATH' "$LOGIN_HOME/.bashrc"
  expect: {cuda.selected-toolkit: warn}

- name: an L4T newer than the tables
  also: [apt.l4t-source, apt.l4t-versions]
  board: thor-jp7
  setup: |
    sed -i '1s/R38/R41/' /etc/nv_tegra_release
    sed -i 's/^Version: 38\./Version: 41./' /var/lib/dpkg/status
  expect: {platform.identity: warn, gpu.self-test: pass, cuda.driver-parity: pass}

- name: a toolkit that is too new does not block deploying a compatible program
  board: orin-jp6.2
  setup: toolkit 13.0
  host: &compatible '"$REPOSITORY/tests/binaries/forge" app gpu=bin/aarch64-cuda12.6-sass87-ptx87'
  args: preflight --for deploy --binary app
  expect: {cuda.driver-parity: warn, binary.gpu-code: pass}
  twin: {host: *compatible}

- name: the login shell reads no start-up file
  board: orin-jp6.2
  setup: usermod -s /bin/sh "$LOGIN"
  expect: {cuda.nvcc-on-path: warn}
  says: {cuda.nvcc-on-path: /etc/environment}
  twin: {setup: "sed -i '1i export PATH=/usr/local/cuda/bin:$PATH' $LOGIN_HOME/.bashrc"}

- name: the host has a newer major version, which did not build the named program
  board: orin-jp6.2
  host: toolkit 13.0; "$REPOSITORY/tests/binaries/forge" app gpu=bin/aarch64-cuda12.6-sass87-ptx87
  args: run --binary app
  expect: {cuda.toolkit-parity: warn, binary.gpu-code: pass}
  twin: {host: *compatible}

- name: an unlisted patch release uses the values of its minor release
  board: orin-jp6.2
  setup: |
    sed -i 's/REVISION: 4.3/REVISION: 5.9/' /etc/nv_tegra_release
    sed -i s/36.4.3/36.5.9/ /var/lib/dpkg/status; sed -i s/r36.4/r36.5/ /etc/apt/sources.list.d/*
    toolkit 12.8
  expect: {platform.identity: pass, cuda.driver-parity: warn}
  says: {platform.identity: values of L4T 36.5.2, cuda.driver-parity: cuda-compat-12-8}

- name: an unlisted minor release blocks no other check
  board: orin-jp6.2
  setup: |
    sed -i 's/REVISION: 4.3/REVISION: 9.0/' /etc/nv_tegra_release
    sed -i s/36.4.3/36.9.0/ /var/lib/dpkg/status; sed -i s/r36.4/r36.9/ /etc/apt/sources.list.d/*
    toolkit 12.8
  expect: {platform.identity: warn, cuda.driver-parity: warn}

- name: L4T 39.2.2 with TensorRT 11 is a known release
  board: orin-jp7.2
  setup: |
    sed -i 's/REVISION: 2.0/REVISION: 2.2/' /etc/nv_tegra_release; sed -i s/39.2.0/39.2.2/ /var/lib/dpkg/status
    package libnvinfer11 11.4.1.31-1+cuda13.4
  expect: {platform.identity: pass, apt.library-pairing: pass}
  says: {platform.identity: JetPack 7.2.2}
