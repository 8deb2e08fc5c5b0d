# shellcheck shell=sh disable=SC2154 # the collector defines the variables
# Prints the state of Docker and NVIDIA's runtime from files. Connecting to the socket would start the daemon.
have podman && say podman=yes
find_tool nvidia-container-runtime && say runtime=yes
for mount_list in /etc/nvidia-container-runtime/host-files-for-container.d/*.csv; do
  [ ! -e "$mount_list" ] || say "mount_lists=${mount_list##*/}"
done
find_tool docker /snap/bin/docker || exit 0
say "docker=$found"
if [ -d /snap/docker/current ]; then
  say snap=yes
elif [ ! -e /var/lib/dpkg/info/docker.io.list ] && [ ! -e /var/lib/dpkg/info/docker-ce.list ]; then
  # Run `docker --version`, which is slow, only if dpkg does not record the version.
  version_output=$("$found" --version)
  case $version_output in Docker\ version\ [0-9]*) version_output=${version_output#Docker version } && say "version=${version_output%%[!0-9.]*}" ;; esac
fi

[ ! -r /etc/docker/daemon.json ] || while read -r line || [ "$line" ]; do
  case $line in *'"path"'*nvidia-container-runtime\"*) ;; *) continue ;; esac
  program=${line%nvidia-container-runtime\"*}
  program=${program##*\"}nvidia-container-runtime
  case $program in /*) [ -x "$program" ] ;; *) find_tool "$program" ;; esac || say "lost_runtime=$program"
done </etc/docker/daemon.json

for unit in /etc/systemd/system/docker.service /etc/systemd/system/docker.service.d/*.conf; do
  [ ! -r "$unit" ] || while read -r line || [ "$line" ]; do
    case $line in
    \#*) ;;
    *--add-runtime*nvidia*) say runtime_flag=yes ;;
    *DOCKER_INSECURE_NO_IPTABLES_RAW=1*) say skips_raw=yes ;;
    esac
  done <"$unit"
done
# shellcheck disable=SC3013 # every Linux sh has -ef
[ ! /etc/alternatives/iptables -ef /usr/sbin/xtables-nft-multi ] || say nft=yes

# A netfilter module can be loaded, installed, built in, or listed only in the kernel configuration.
read -r _ _ release _ </proc/version
modules=/lib/modules/$release
[ -r /proc/config.gz ] || [ -r "$modules/modules.dep" ] || exit 0
say kernel_known=yes
# BusyBox's zcat rejects uncompressed files, even with -f.
netfilter_matches=$(zcat /proc/config.gz |
  grep -hoE '^CONFIG_(IP_NF_RAW|NETFILTER_XT_SET|NFT_COMPAT)=|(^|/)(iptable_raw|xt_set|nft_compat)[. ]' \
    - /proc/modules "$modules/modules.dep" "$modules/modules.builtin")
case $netfilter_matches in *NF_RAW* | *iptable_raw*) say has_raw=yes ;; esac
case $netfilter_matches in *XT_SET* | *xt_set*) say has_ipset=yes ;; esac
case $netfilter_matches in *NFT_COMPAT* | *nft_compat*) say has_nft=yes ;; esac
