# shellcheck shell=bash
# Writes a private value of every kind to the files that a bundle reads. privacy.rs lists them. All are fictitious.
hostname rover-kestrel
put /etc/hostname rover-kestrel
put /proc/sys/kernel/hostname rover-kestrel
put /etc/machine-id 5f3c1a9e8b7d4c2fa1e0d9c8b7a69584
device_tree serial-number 1421022098765
append /etc/passwd 'oduarte:x:1001:1001:Omar Duarte,,,:/home/oduarte:/bin/bash'
put /proc/cmdline 'root=PARTUUID=2eea7ca9-2b58-4100-80a1-ba1b97bdc52b androidboot.serialno=1421022098765 ip=10.77.3.14::10.77.3.1'
append /var/log/kern.log \
  '[    3.1] systemd[1]: Hostname set to <rover-kestrel>.' \
  '[    4.0] nvethernet 2310000.ethernet: Ethernet MAC address: 48:b0:2d:5e:11:a7' \
  '[    4.2] usb 1-2: SerialNumber: 4C530001230506' \
  '[    4.2] usb 1-2: Product: Zanzibar phone' \
  '[    4.2] input: Zanzibar pad as /devices/virtual/misc/uhid/0005:054C:09CC.0001/input/input7' \
  '[    4.2] zanzibar_lidar: started' \
  '[    4.2] usb usb1: SerialNumber: 3610000.usb' \
  '[    4.3] tegra-fuse: module 1421022098765 is fused' \
  '[    9.0] [UFW BLOCK] SRC=2001:db8:77::beef DST=172.20.9.41' \
  '[   11.0] audit: name="/home/ptanaka/ptanaka_ws/run" comm="ptanaka"'
put /var/log/apt/history.log \
  'Commandline: apt-get -o Acquire::http::Proxy=http://buildbot7:Pr0xy-pa55@proxy.kestrel-labs.example:3128 install tensorrt' \
  'Requested-By: oduarte (1001)' \
  'Install: zanzibar-nav:arm64 (1.0), libcudnn9-cuda-12:arm64 (9.3.0.75-1), libnvinfer10:arm64 (10.3.0.30-1+cuda12.5)'
put /etc/docker/daemon.json '{"runtimes": {"nvidia": {"path": "nvidia-container-runtime"}}, "default-runtime": "nvidia",' \
  '"insecure-registries": ["registry.kestrel-labs.example:5000"], "labels": ["site=zanzibar"], "log-opts": {"splunk-token": "spl-77aa-token"}}'
put /etc/ssh/sshd_config.d/10-site.conf '# Ask Marguerite before you change this' 'AllowUsers jetson root contractor9@10.77.*' \
  'Match User nightshift Address 10.77.3.0/24' '  ForceCommand /opt/run --pin 8675309'
put /tmp/bashrc 'export LD_LIBRARY_PATH=/home/ptanaka/lib:/home/jetson/lib NGC_API_KEY=never-collected-key' \
  'echo "Zanzibar: welcome to rover-kestrel, wifi password: Open-Sesame-42"'
cat "$LOGIN_HOME/.bashrc" >>/tmp/bashrc || true
cp /tmp/bashrc "$LOGIN_HOME/.bashrc"
put "$LOGIN_HOME/.bash_history" 'never-collected-history'
put /etc/NetworkManager/system-connections/home 'psk=never-collected-psk'
append /boot/extlinux/extlinux.conf '# Tuned for Zanzibar' 'MENU TITLE Zanzibar' '      APPEND site=zanzibar'
append /etc/group 'zanzibar-ops:x:1500:oduarte' 'zanzibar-dev:x:1501:jetson'
append /etc/os-release 'SUPPORT_CONTACT="Zanzibar desk"'
append /etc/nvpmodel.conf '# Zanzibar'
append /etc/nv_boot_control.conf 'CUSTOMER Zanzibar'
append /proc/mounts 'nas:/zanzibar /mnt/zanzibar nfs4 rw 0 0'
package zanzibar-cuda-planner 1.0
passwordless_sudo
leave_group video
