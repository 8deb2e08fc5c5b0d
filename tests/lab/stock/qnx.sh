# shellcheck shell=bash source-path=SCRIPTDIR
# A Linux approximation of QNX: a Korn shell, few utilities, no /sys, and a nearly empty /proc.
# shellcheck source=accounts.sh
. /.lab/stock/accounts.sh

put /etc/ssh/sshd_config 'PermitRootLogin yes' 'Subsystem sftp internal-sftp'
install_toolkit_files "$CUDA" aarch64-qnx
rm -r /usr/local/cuda/bin/nvcc /usr/lib/ld-linux-aarch64.so.1 /usr/lib/aarch64-linux-gnu
sed -i 's/^printf %s /print -rn -- /' /usr/local/cuda/bin/*
keep_only cat chmod cp date df grep id ln ls mkdir mv rm sleep uname
ln -s /.lab/bin/mksh /usr/bin/sh
ln -s sh /usr/bin/ksh
sed -i 's|/bin/bash|/bin/sh|' /etc/passwd
mkdir /proc/boot
script /usr/bin/uname "case \$1 in '' | -s) echo QNX ;; -r) echo $KERNEL ;; -n) echo $HOST ;; -m) echo SIMULATED_BOARD ;;
  -p) echo aarch64le ;; -sr) echo QNX $KERNEL ;; -sm) echo QNX SIMULATED_BOARD ;; -srm) echo QNX $KERNEL SIMULATED_BOARD ;;
  *) echo QNX $HOST $KERNEL 2000/01/01-00:00:00UTC SIMULATED_BOARD aarch64le ;; esac"
