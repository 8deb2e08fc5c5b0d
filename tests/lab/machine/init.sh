# shellcheck shell=bash
# The board's first process, in new namespaces: init.sh DIRECTORY LAYERS NAME
# It assembles the root, runs the stock and the test's setup, and writes sshd's port to descriptor 3.
set -eu
directory=$1 layers=$2 name=$3
lab=${0%/*/*}
umask 022

mount_root() {
  mkdir "$directory/disk"
  # The size is only a limit. It is what df shows, independent of this machine's disk.
  mount -t tmpfs -o size=56g,mode=755 disk "$directory/disk"
  cd "$directory/disk"
  mkdir -p root work changes/{.old,.lab/disk,dev}
  cp -r "$lab"/{boards,machine,stand-ins,stock} "$directory"/{setup,host_key,host_key.pub,id.pub} changes/.lab/
  mount -t overlay -o "userxattr,lowerdir=$layers,upperdir=changes,workdir=work" /dev/mmcblk0p1 root
  mount --bind . root/.lab/disk
  cd root
}

mount_dev() {
  mount -t tmpfs -o mode=755 dev dev
  mkdir -m 1777 dev/{pts,shm}
  for device in null zero full random urandom tty; do
    : >dev/$device
    mount --bind /dev/$device dev/$device
  done
  mount -t devpts -o newinstance,ptmxmode=666 devpts dev/pts
  ln -s pts/ptmx /proc/self/fd dev/
  ln -s fd/0 dev/stdin
  ln -s fd/1 dev/stdout
  ln -s fd/2 dev/stderr
}

mount_proc() {
  mount -t proc proc .proc
  # Since Linux 6.7 a user namespace has its own binfmt_misc, so this is the board's alone.
  mount -t binfmt_misc none .proc/sys/fs/binfmt_misc
  cat /usr/lib/binfmt.d/qemu-aarch64.conf >.proc/sys/fs/binfmt_misc/register
  # Keeps process ids among the links in /proc. Before Linux 6.14 the limit is the whole machine's.
  if printf '%s\n' 6.14 "$(uname -r)" | sort -V -C; then echo 4096 >.proc/sys/kernel/pid_max; fi
  mount --rbind -o ro .proc/sys .proc/sys
}

# configure_listener PORT: adds Port and ListenAddress to the end of sshd_config's global section.
# It runs after the setup, which may replace the file.
configure_listener() {
  local config=/etc/ssh/sshd_config line is_added=
  local directives="Port $1"$'\n''ListenAddress 127.0.0.1'
  echo "$1" >/.lab/port
  [ -f $config ] || return 0
  [ -f /.lab/sshd_config ] || cp $config /.lab/sshd_config
  while IFS= read -r line || [ -n "$line" ]; do
    if [[ -z $is_added && ${line,,} =~ ^[[:space:]]*match[[:space:]=] ]]; then
      echo "$directives"
      is_added=yes
    fi
    printf '%s\n' "$line"
  done </.lab/sshd_config >$config
  [ -n "$is_added" ] || echo "$directives" >>$config
}

mount_root
mount_dev
mount_proc
pivot_root . .old
cd /
export PATH=/.lab/bin
umount -l /.old
rmdir /.old

echo "$name" >/.lab/name
# shellcheck disable=SC2016 # for the inner shell
for script in '/.lab/stock/$STOCK.sh' /.lab/setup; do
  env -i /.lab/bin/bash --norc -c ". /.lab/machine/session.sh; . $script" 3>&-
done

for _ in {1..20}; do
  # Below the kernel's ephemeral port range.
  configure_listener $((10000 + SRANDOM % 20000))
  if bash /.lab/stand-ins/ssh-service start 3>&-; then
    cat /.lab/port >&3
    exec 3>&-
    # Waiting also reaps the board's orphans.
    sleep infinity &
    wait
  fi
  grep -q 'Address already in use' /.lab/sshd.log || break
done
cat /.lab/sshd.log
exit 1
