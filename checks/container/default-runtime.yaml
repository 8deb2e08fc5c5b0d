id: container.default-runtime
title: Containers get the GPU without being asked to
why: >-
  On Jetson only NVIDIA's runtime mounts the driver; --gpus alone does not. docker build, and tools that pass no
  --runtime, use the default one, which is runc on a stock board. The driver's libraries are then empty files.
applies: target.container.has_docker
not_applicable: Docker is not installed on a board
requires: [container.nvidia-runtime]
in_run: false
tasks: [container]
facts:
  container.has_stock_default:
    description: Whether Docker's default runtime is runc
    expr: "first_known(this.container.settings.default_runtime, 'runc') == 'runc'"
    listed: false
outcomes:
  - {when: target.container.settings.default_runtime == 'nvidia', status: pass, summary: nvidia is the default runtime}
  - status: warn
    factory_default: "target.container.has_stock_default"
    summary: "nvidia is not the default runtime: docker run needs --runtime=nvidia rather than --gpus, and docker build has no GPU driver"
    fix:
      summary: Pass --runtime=nvidia, or make it the default
      steps:
        - on: target
          when: target.container.has_stock_default && known(target.container.toolkit) && target.container.toolkit >= '1.12'
          action: {kind: docker-runtime, default: true}
        - on: target
          when: target.container.has_stock_default && (!known(target.container.toolkit) || target.container.toolkit < '1.12')
          text: 'Add "default-runtime": "nvidia" to /etc/docker/daemon.json, and run sudo systemctl reload docker.'
          action: {kind: docker-runtime, default: true, by_hand: true}
        - on: target
          when: "!target.container.has_stock_default"
          text: "Someone chose {{ target.container.settings.default_runtime }} as the default, so pass the option."
      then: BuildKit ignores the default runtime. Build with DOCKER_BUILDKIT=0 when a step needs the driver.
      avoid: --privileged, or copying the driver's libraries into the image.
errors:
  - "invoking the NVIDIA Container Runtime Hook directly (e.g. specifying the docker --gpus flag) is not supported."
  - "Please use the NVIDIA Container Runtime (e.g. specify the --runtime=nvidia flag) instead"
  - "File /usr/lib/aarch64-linux-gnu/tegra/libcuda.so.1 is empty, not checked."
  - "ImportError: /usr/lib/aarch64-linux-gnu/libcublas.so.10: file too short"
  - "libcublas.so: file not recognized: File truncated"
  - "libcuda.so: undefined reference to `NvRm"
  - "WARNING: The NVIDIA Driver was not detected.  GPU functionality will not be available."
references:
  - https://github.com/dusty-nv/jetson-containers/issues/1185
  - https://github.com/dusty-nv/jetson-containers/issues/1703
  - https://github.com/dusty-nv/jetson-inference/issues/1543
  - https://github.com/dusty-nv/jetson-inference/issues/1290
  - https://github.com/dusty-nv/jetson-containers/issues/130
cases:
  - {name: stock, like: orin-with-docker, task: container, expect: warn, says: --set-as-default}
  - {name: nvidia is the default runtime, like: orin-with-docker, task: container, given: {target.container.settings: {runtimes: [nvidia], default_runtime: nvidia}}, expect: pass}
  - {name: runsc is the default runtime, like: orin-with-docker, task: container, given: {target.container.settings: {runtimes: [nvidia], default_runtime: runsc}}, expect: warn, says: chose runsc}
