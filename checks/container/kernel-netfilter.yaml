id: container.kernel-netfilter
title: The kernel has the netfilter modules that this Docker needs
why: >-
  Docker 28 adds rules to iptables' raw table, and 28.0.0 also needs ipset. JetPack 6's kernel has neither, so
  after an ordinary upgrade containers on a bridge network do not start.
applies: target.container.has_docker && known(target.container.docker_version) && target.container.docker_version >= '28'
not_applicable: Docker 28 or later is not installed on a board
tasks: [container]
outcomes:
  - {when: target.container.settings.without_iptables, status: pass, summary: Docker is set to leave iptables alone}
  - {when: "!target.container.engine.kernel_known", status: unknown, summary: Neither /proc/config.gz nor the kernel's modules.dep could be read}
  - when: target.container.docker_version == '28.0.0' && !target.container.engine.has_ipset
    status: warn
    blocks: [container]
    summary: Docker 28.0.0 needs ipset, which this kernel lacks, so the daemon does not start
    fix: &older-docker
      summary: Go back to Docker 27, or build the missing module
      steps:
        - on: target
          when: target.container.docker_package.name == 'docker-ce'
          command: "{{ target.apt.install }} --allow-downgrades 'docker-ce=5:27.5.1*' 'docker-ce-cli=5:27.5.1*' && sudo apt-mark hold docker-ce docker-ce-cli"
        - on: target
          when: target.apt.is_available && target.container.docker_package.name == 'docker.io'
          text: Install the newest version below 28 that this lists, and hold it with apt-mark.
          command: apt-cache madison docker.io
      then: >-
        From 28.0.2, DOCKER_INSECURE_NO_IPTABLES_RAW=1 in docker.service also works, but lets the local network
        reach ports that are published on 127.0.0.1. --network host needs no rules.
      avoid: Switching to iptables-nft.
  # iptables-nft creates its raw table in nftables, and does not need iptable_raw.
  - {when: target.container.engine.nft && target.container.engine.has_nft, status: pass, summary: nftables serves Docker's rules}
  - when: "!target.container.engine.has_raw && !(target.container.engine.skips_raw && target.container.docker_version >= '28.0.2')"
    status: warn
    blocks: [container]
    summary: >-
      Docker {{ release(target.container.docker_version) }} needs the iptables raw table
      (CONFIG_IP_NF_RAW), which this kernel lacks, so bridge networking fails
    fix: *older-docker
  - {status: pass, summary: Docker can set up its bridge network}
errors:
  - "failed to set up container networking: driver failed programming external connectivity on"
  - "can't initialize iptables table `raw': Table does not exist"
  - "Unable to enable DIRECT ACCESS FILTERING - DROP rule"
  - "Kernel module xt_set is not loaded in"
references:
  - https://github.com/moby/moby/issues/49557
  - https://github.com/moby/moby/issues/49505
  - https://github.com/TommyChangUMD/ros-humble-ros1-bridge-builder/issues/29
  - https://github.com/NVIDIA/NemoClaw/issues/1076
samples:
  docker-28: {like: orin-with-docker, target.container.docker_package: {name: docker-ce, version: "5:28.2.2-1~ubuntu.22.04~jammy"}}
cases:
  - {name: no raw table, like: docker-28, expect: warn, says: CONFIG_IP_NF_RAW}
  - {name: no ipset, like: docker-28, given: {target.container.docker_package: {name: docker-ce, version: "5:28.0.0-1"}}, expect: warn, says: ipset}
  - {name: iptable_raw is installed, like: docker-28, given: {target.container.engine: {docker: docker, kernel_known: true, has_raw: true}}, expect: pass}
  - {name: nftables provides the raw table, like: docker-28, given: {target.container.engine: {docker: docker, kernel_known: true, nft: true, has_nft: true}}, expect: pass}
  - {name: DOCKER_INSECURE_NO_IPTABLES_RAW is set, like: docker-28, given: {target.container.engine: {docker: docker, kernel_known: true, skips_raw: true}}, expect: pass}
  - {name: Docker 27, like: orin-with-docker, expect: skip}
  - {name: Docker from outside dpkg, like: orin-jp6.2, task: container, output: {target.container.engine: "docker=docker\nversion=28.2.2\nkernel_known=yes"}, expect: fail}
