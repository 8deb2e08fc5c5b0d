id: container.iptables-backend
title: iptables uses a backend that the kernel supports
why: >-
  Ubuntu 22.04 prefers iptables-nft, and an upgrade can switch to it. On a kernel without nft_compat the Docker
  daemon then fails at its next start, often only after a reboot.
applies: target.container.has_docker && !target.container.settings.without_iptables
not_applicable: Docker is not installed on a board, or leaves iptables alone
tasks: [container]
outcomes:
  - when: target.container.engine.nft && target.container.engine.kernel_known && !target.container.engine.has_nft
    status: warn
    blocks: [container]
    summary: iptables is the nftables variant, which this kernel cannot serve, so Docker does not start
    fix:
      summary: Select the legacy variant
      steps:
        - {on: target, command: sudo update-alternatives --set iptables /usr/sbin/iptables-legacy}
        - {on: target, command: sudo update-alternatives --set ip6tables /usr/sbin/ip6tables-legacy}
        - {on: target, command: sudo systemctl restart docker}
      avoid: Reinstalling Docker.
  - {status: pass, summary: No conflict was found between iptables and the kernel}
errors:
  - "failed to start daemon: Error initializing network controller"
  - "unable to add return rule in DOCKER-ISOLATION-STAGE-1 chain"
  - "(nf_tables):  RULE_APPEND failed (No such file or directory)"
  - "Could not fetch rule set generation id: Invalid argument"
references:
  - https://github.com/dusty-nv/jetson-containers/issues/400
  - https://github.com/dusty-nv/jetson-inference/issues/1795
cases:
  - {name: iptables-nft without nft_compat, like: orin-jp6.0, output: {target.container.engine: "docker=docker\nnft=yes\nkernel_known=yes"}, expect: warn, says: iptables-legacy}
  - {name: iptables-nft with nft_compat, like: thor-jp7, output: {target.container.engine: "docker=docker\nnft=yes\nkernel_known=yes\nhas_nft=yes"}, expect: pass}
  - {name: iptables-legacy, like: orin-with-docker, expect: pass}
