# The probes that start external programs, with the BusyBox options of openembedded-core's defconfig.
- name: Docker 28 with the raw table only in modules.dep
  board: orin-jp6.2
  setup: |
    package docker.io 28.2.2-0ubuntu1; echo '# CONFIG_IP_NF_RAW is not set' | gzip >/proc/config.gz
    append "/lib/modules/$KERNEL/modules.dep" 'updates/iptable_raw.ko:'
    use_yocto_busybox
  expect: {container.kernel-netfilter: pass, disk.free-space: pass, clock.time: pass, driver.runtime-path: pass}

- name: faults that find, grep, ls and date detect
  board: orin-jp6.2
  setup: |
    leave_group render
    cp /.lab/id.pub /etc/ssh/keys; chmod 777 "$LOGIN_HOME"
    append /etc/ssh/sshd_config 'AuthorizedKeysFile .ssh/authorized_keys /etc/ssh/keys'
    append "$LOGIN_HOME/.bashrc" 'export CUDA_LAUNCH_BLOCKING=1'
    wheel ctranslate2 4.6.0; put "$SITE/ctranslate2.libs/libctranslate2-0.so.4" libgomp.so.1
    put /proc/fs/ext4/mmcblk0p1/options errors=remount-ro; put /sys/fs/ext4/mmcblk0p1/last_error_time $((EPOCHSECONDS - 60))
    use_yocto_busybox
  expect:
    {gpu.device-access: fail, ssh.key-permissions: warn, driver.launch-blocking: warn, python.cpu-only-wheel: warn, disk.errors: warn}
  says: {gpu.device-access: render, disk.errors: remounted}
