id: container.disk-space
title: Docker's disk has room for a GPU image
why: >-
  An image with CUDA and PyTorch unpacks to more than 10 GB. Pulls have failed on an eMMC that was only 70%
  full, so the free space counts, not the percentage.
applies: target.container.has_docker
not_applicable: Docker is not installed on a board
requires: [disk.free-space]
in_run: false
tasks: [container]
facts:
  container.data_disk:
    description: The mount point and free space in kB of Docker's data directory
    command: |
      root=$(sed -n 's/.*"data-root" *: *"\([^"]*\)".*/\1/p' /etc/docker/daemon.json)
      df -Pk "${root:-/var/lib/docker}" || df -Pk /var/lib
    match: '^\S+ +\d+ +\d+ +(?<free_kb>\d+) +\S+ +(?<mount>.+)$'
    type: {free_kb: int, mount: string}
outcomes:
  - when: target.container.data_disk.free_kb < 15 * 1048576
    status: warn
    summary: "Docker's disk ({{ target.container.data_disk.mount }}) has {{ target.container.data_disk.free_kb / 1024 }} MB free, and a GPU image needs 10 GB or more"
    fix:
      summary: Remove images that you do not need, or move Docker's data to a larger disk
      steps:
        - {on: target, command: sudo docker system df}
        - {on: target, text: 'To move it: stop Docker, copy /var/lib/docker with cp -a, and name the copy as "data-root" in /etc/docker/daemon.json.'}
      avoid: Moving only your checkout. Images are not kept there.
  - {status: pass, summary: "Docker's disk has {{ target.container.data_disk.free_kb / 1048576 }} GB free"}
errors:
  - "write /usr/local/cuda-11.4/bin/...: no space left on device"
  - "failed to register layer: ... no space left on device"
references:
  - https://github.com/dusty-nv/jetson-inference/issues/1501
  - https://github.com/dusty-nv/jetson-inference/issues/1569
  - https://github.com/NVIDIA-ISAAC-ROS/isaac_ros_common/issues/53
cases:
  - {name: 70% used, like: orin-with-docker, task: container, output: {target.container.data_disk: /dev/mmcblk0p1 28768292 18600000 8700000 69% /}, expect: warn, says: data-root}
  - {name: an SSD, like: orin-with-docker, task: container, output: {target.container.data_disk: /dev/nvme0n1 480000000 1000 400000000 1% /ssd}, expect: pass}
