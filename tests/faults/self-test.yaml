- name: the GPU computes a wrong sum
  board: orin-jp6.2
  setup: driver wrong_sum=1
  expect: {gpu.self-test: fail}
  says: {gpu.self-test: 'c[999]'}

- name: the launch fails, and the synchronize after it succeeds
  board: nano-jp4
  setup: driver fail=launch:209
  expect: {gpu.self-test: fail}
  says: {gpu.self-test: '209'}

- name: the driver crashes
  board: desktop
  setup: driver crash=context
  expect: {gpu.self-test: fail}

- name: the driver hangs
  board: thor-jp7
  setup: driver hang=synchronize
  args: run --timeout 8
  expect: {gpu.self-test: fail}

- name: a hang shows the fault in the kernel log
  board: orin-jp6.2
  setup: |
    driver hang=launch
    append /var/log/kern.log '[ 382.1] nvgpu: 17000000.gpu nvgpu_set_err_notifier_locked:140 [ERR]  error notifier set to 8 for ch 507'
  args: run --timeout 8
  expect: {gpu.self-test: fail, driver.kernel-log: skip}
  says: {gpu.self-test: error notifier set to 8}
