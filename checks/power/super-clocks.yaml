id: power.super-clocks
title: An Orin Nano can reach its Super clocks
why: >-
  From JetPack 6.2 an Orin Nano's GPU runs at about 1020 MHz instead of 625, but only when the board was flashed
  with the Super configuration. An upgrade with apt, or an image with older firmware, keeps the old limit.
applies: target.board.module.contains('Orin Nano') && known(target.l4t.version) && target.l4t.version >= '36.4.3' && size(target.power.modes) > 0
not_applicable: Not an Orin Nano with JetPack 6.2 or later
tasks: [benchmark, nsys, ncu, nvprof, nvvp, nsight-graphics]
outcomes:
  - when: target.power.mode.contains('SUPER') && target.power.gpu_top_mhz != null && target.power.gpu_top_mhz < 700
    status: warn
    summary: "The mode is {{ target.power.mode }}, yet the GPU's clock steps end at {{ target.power.gpu_top_mhz }} MHz instead of about 1020"
    fix: &flash
      summary: Flash firmware with the Super configuration, jetson-orin-nano-devkit-super on a developer kit
      steps:
        - {on: target, text: This shows what was flashed. On another carrier ask its vendor., command: grep TNSPEC /etc/nv_boot_control.conf}
      avoid: jetson_clocks, or editing nvpmodel.conf. Neither adds clock steps.
  - {when: "target.power.modes.exists(mode, mode.name.contains('SUPER'))", status: pass, summary: The Super modes are available}
  - when: >-
      first_known(target.power.gpu_top_mhz, 0) >= 700 || target.device_tree.compatible.exists(entry, entry.contains('-super'))
    status: skip
    summary: The board has the Super firmware and an /etc/nvpmodel.conf without its modes; see power.mode
  - status: warn
    summary: This Orin Nano has no MAXN_SUPER mode, so its GPU stops at 625 MHz instead of about 1020
    fix: *flash
errors:
  - "GPU MinFreq=306000000 MaxFreq=624750000"
  - "NVPM ERROR: request for bad power mode 2"
references:
  - https://github.com/balena-os/balena-jetson-orin/issues/605
  - https://github.com/anduril/jetpack-nixos/pull/488
  - https://github.com/pythops/jetson-image/pull/165
cases:
  - {name: capped, like: orin-with-modes, output: {target.power.text: "mode 0002\ngpu-steps 306000000 624750000"}, expect: warn, says: 624 MHz}
  - {name: no Super mode, like: orin-jp6.2, given: {target.power.modes: [{id: 0, name: 15W}, {id: 1, name: 7W}]}, expect: warn}
  - {name: Super firmware with a custom mode, like: orin-with-modes, given: {target.power.modes: [{id: 0, name: ROBOT}]}, expect: skip}
  - {name: full clocks, like: orin-with-modes, output: {target.power.text: "mode 0002\ngpu-steps 306000000 1020000000"}, expect: pass}
