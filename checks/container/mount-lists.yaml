id: container.mount-lists
title: The runtime has its lists of files to mount
why: >-
  On Jetson the runtime mounts what the CSV files in /etc/nvidia-container-runtime name. JetPack 4 images hold
  no CUDA of their own, and get that from the board too.
applies: target.is_jetson && target.container.has_docker && target.container.engine.runtime
not_applicable: Docker and NVIDIA's runtime are not both installed on a Jetson
tasks: [container]
outcomes:
  - when: size(target.container.engine.mount_lists) == 0
    status: warn
    blocks: [container]
    summary: /etc/nvidia-container-runtime/host-files-for-container.d has no lists, so containers get no driver
    fix:
      summary: Restore the board's lists
      steps:
        - {on: target, command: "{{ target.apt.reinstall }} -o Dpkg::Options::=--force-confmiss {{ target.apt.init_pins }}"}
  - when: known(target.l4t.version) && target.l4t.version < '34' && !('cuda.csv' in target.container.engine.mount_lists)
    status: warn
    summary: There is no cuda.csv, so JetPack 4 images get no CUDA libraries
    fix:
      summary: Install the lists, and the libraries that they name
      steps:
        - {on: target, command: "{{ target.apt.install }} nvidia-container-csv-cuda nvidia-container-csv-cudnn nvidia-container-csv-tensorrt"}
  - {status: pass, summary: "The runtime mounts {{ target.container.engine.mount_lists.join(', ') }}"}
errors:
  - "ImportError: libcublas.so.10: cannot open shared object file: No such file or directory"
  - "ImportError: /usr/lib/aarch64-linux-gnu/libcublas.so.10: file too short"
references:
  - https://github.com/dusty-nv/jetson-containers/issues/222
  - https://github.com/dusty-nv/jetson-containers/issues/179
  - https://github.com/NVIDIA/nvidia-container-runtime/issues/123
cases:
  - {name: no mount lists, like: orin-with-apt, task: container, output: {target.container.engine: "docker=docker\nruntime=yes"}, expect: fail, says: nvidia-l4t-init=36.4.3-}
  - {name: JetPack 4 without cuda.csv, like: nano-jp4, task: container, output: {target.container.engine: "docker=docker\nruntime=yes\nmount_lists=l4t.csv"}, expect: warn}
  - {name: stock, like: orin-with-docker, task: container, expect: pass}
  - {name: only a warning in run, like: orin-jp6.2, output: {target.container.engine: "docker=docker\nruntime=yes"}, expect: warn}
