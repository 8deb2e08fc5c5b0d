# Redaction replaces every occurrence of these values. src/redact/identities.rs parses the lines.
facts:
  bundle.identity:
    description: The user names, host name, machine id and serial number; a bundle stores only their aliases
    lane: quick
    command: |
      say "user=${USER:-$LOGNAME}"
      say "host=$(uname -n)"
      print_first_line() {
        line=
        [ ! -r "$2" ] || read -r line <"$2"
        [ -z "$line" ] || say "$1=$line"
      }
      print_first_line host /etc/hostname
      print_first_line id /etc/machine-id
      print_first_line serial /proc/device-tree/serial-number
      print_first_line serial /sys/module/tegra_fuse/parameters/tegra_chip_uid
      [ ! -r /etc/passwd ] || while IFS=: read -r name _ uid _ gecos _; do
        case $uid in 6553[45] | ? | ?? | ???) continue ;; esac
        say "user=$name"
        [ -z "${gecos%%,*}" ] || say "user=${gecos%%,*}"
      done </etc/passwd
