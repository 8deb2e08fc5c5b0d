id: driver.preload
title: Every preloaded library exists
why: >-
  Jetson guides often preload libgomp or libGLdispatch. When an upgrade moves the file, the workaround stops
  working and every program prints a loader error.
applies: target.is_gpu_machine
tasks: [deploy, benchmark, nsys, ncu]
facts:
  driver.lost_preload:
    description: The last LD_PRELOAD entry whose file does not exist
    expr: "last(this.settings.missing.filter(setting, setting.name == 'LD_PRELOAD'))"
outcomes:
  - when: target.driver.lost_preload != null
    status: warn
    summary: "{{ target.driver.lost_preload.place }} preloads {{ target.driver.lost_preload.path }}, which does not exist"
    fix:
      summary: "Correct the path in {{ target.driver.lost_preload.place }}, or remove it"
      then: Preload a library only for the program that needs it.
  - {status: pass, summary: No missing library is preloaded}
errors:
  - "ERROR: ld.so: object '/usr/lib/aarch64-linux-gnu/libgomp.so.1' from LD_PRELOAD cannot be preloaded (cannot open shared object file): ignored."
  - "from LD_PRELOAD cannot be preloaded"
  - "from /etc/ld.so.preload cannot be preloaded"
references:
  - https://github.com/mit-han-lab/temporal-shift-module/issues/207
  - https://github.com/NVIDIA-AI-IOT/jetbot/issues/507
cases:
  - {name: a missing library, like: xavier-jp5, output: {target.settings.text: "missing /home/a/.bashrc:9 LD_PRELOAD=/home/a/libgomp-d22c30c5.so.1"}, expect: warn}
  - {name: an existing library, like: xavier-jp5, output: {target.settings.text: "set /home/a/.bashrc:9 LD_PRELOAD=/usr/lib/libgomp.so.1"}, expect: pass}
