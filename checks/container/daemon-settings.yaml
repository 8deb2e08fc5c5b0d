id: container.daemon-settings
title: Docker's daemon.json is valid
why: >-
  Jetson guides have you add default-runtime and data-root by hand. One missing comma, and the daemon does not
  start again.
applies: target.container.has_docker
not_applicable: Docker is not installed on a board
tasks: [container]
outcomes:
  - when: target.container.settings.error != null
    status: warn
    blocks: [container]
    summary: "/etc/docker/daemon.json is not valid JSON: {{ target.container.settings.error }}"
    fix: &edit
      summary: Correct the file, and restart Docker
      steps:
        - {on: target, command: sudoedit /etc/docker/daemon.json && sudo systemctl restart docker}
  - when: >-
      target.container.settings.default_runtime == 'nvidia' && !('nvidia' in target.container.settings.runtimes)
      && !target.container.engine.runtime_flag
    status: warn
    blocks: [container]
    summary: /etc/docker/daemon.json makes nvidia the default runtime, and does not define it under "runtimes"
    fix: *edit
  - {status: pass, summary: Docker can read its settings}
errors:
  - "unable to configure the Docker daemon with file /etc/docker/daemon.json"
  - "specified default runtime 'nvidia' does not exist"
  - "Job for docker.service failed because the control process exited with error code"
references:
  - https://github.com/dusty-nv/jetson-containers/blob/master/docs/setup.md
samples:
  docker-with-file: {like: orin-jp6.2, target.container.engine: {docker: /usr/bin/docker}}
cases:
  - {name: a missing comma, like: docker-with-file, output: {target.container.daemon_file: "{\"runtimes\": {}\n\"default-runtime\": \"nvidia\"}"}, expect: warn, says: line 2}
  - {name: an undefined default runtime, like: docker-with-file, output: {target.container.daemon_file: '{"default-runtime": "nvidia"}'}, expect: warn}
  - {name: valid, like: docker-with-file, output: {target.container.daemon_file: '{"runtimes": {"nvidia": {}}, "default-runtime": "nvidia"}'}, expect: pass}
  - {name: no file, like: docker-with-file, expect: pass}
