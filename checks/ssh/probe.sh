# shellcheck shell=sh
# Prints the input of the sshd evaluator, one record per line; see src/analyzers/sshd/dump.rs.
# It is read-only, needs no root, and uses builtins, because each process costs milliseconds.
# The caller may set $sshd_config to the file to read.
LC_ALL=C
connection=${SSH_CONNECTION:-} user=${USER:-${LOGNAME:-}} config=${sshd_config:-}
buffer='' remaining_lines=20000 needs_groups='' program=sshd root_home=~root
# The ksh of QNX has no printf, but it has print.
if [ -n "${KSH_VERSION-}" ]; then
  whitespace=$(print ' \t\r')
  write() { print -rn -- "$1"; }
else
  whitespace=$(printf ' \t\r')
  write() { printf %s "$1"; }
fi
IFS= # An unquoted pattern is then one glob, spaces and all.

# Buffered, to save writes. echo would rewrite backslashes in dash.
emit() {
  buffer="$buffer$1
"
  [ "${#buffer}" -lt 16000 ] || flush
}
flush() {
  write "$buffer"
  buffer=
}

# Moves the first token of $rest, unquoted, to $token. Fails at the end or at a comment.
read_token() {
  rest=${rest#"${rest%%[!"$whitespace"=]*}"}
  case $rest in
    '' | \#*) return 1 ;;
    \"*\"*) rest=${rest#?} token=${rest%%\"*} rest=${rest#*\"} ;;
    \'*\'*) rest=${rest#?} token=${rest%%\'*} rest=${rest#*\'} ;;
    *) token=${rest%%["$whitespace"]*} rest=${rest#"$token"} ;;
  esac
}

# The server is whichever ancestor of this shell accepted the connection.
find_server() {
  pid=$PPID server=hidden listener=
  while [ "$pid" -gt 0 ] && read -r stat <"/proc/$pid/stat"; do
    name=${stat#*\(} name=${name%\)*}
    case $server:$name in
      *:sshd | *:sshd-session) server=openssh listener=$pid ;;
      openssh:*) break ;;
      *:dropbear* | *:tailscaled | *:teleport | *:tinysshd) server=$name; break ;;
    esac
    pid=${stat##*\) ? } pid=${pid%% *}
    [ "$server:$pid" != hidden:0 ] || server=other
    # Session processes have the user name in their title; the first ancestor without it is the listener.
    [ -n "$listener" ] || continue
    title=
    read -r title <"/proc/$listener/cmdline"
    case $title in
      'sshd: /'* | 'sshd: sshd '*) rest=${title#sshd: } ;;
      'sshd: '* | 'sshd-session: '*) continue ;;
      *) rest=$(tr '\0' ' ' <"/proc/$listener/cmdline") ;;
    esac
    rest=${rest% \[l*}
    emit "command $rest"
    case "$rest " in *' -i '*) ;; *) emit "listener $listener" ;; esac
    read_token && program=$token
    while read_token; do
      case $token in
        -f | -[DdeqR46]f) read_token && config=$token ;;
        -f?*) config=${token#-f} ;;
        -h) read_token && report_host_key "$token" ;;
        -o*)
          remaining_options=$rest rest=${token#-o}${rest%% -*}
          inspect_line
          rest=$remaining_options
          ;;
      esac
    done
    break
  done 2>/dev/null
  # Without an SSH connection, this shell's ancestors do not identify the server.
  [ "$server:$connection" != other: ] || server=hidden
  emit "server $server"
}

report_host_key() {
  if [ -s "$1" ]; then
    kind=
    [ ! -r "$1.pub" ] || IFS=$whitespace read -r kind _ <"$1.pub"
    emit "hostkey ${kind:-unknown} $1"
  elif [ -e "$1" ]; then
    emit "hostkey empty $1"
  elif [ -d "${1%/*}" ] && [ ! -x "${1%/*}" ]; then
    emit "hostkey unknown $1"
  fi
}

# Reports whether the AuthorizedKeysFile pattern $1 contains an unrestricted key for root.
report_root_keys() {
  keys=$1
  while :; do
    case $keys in
      *%h*) keys=${keys%%\%h*}$root_home${keys#*\%h} ;;
      *%u*) keys=${keys%%\%u*}root${keys#*\%u} ;;
      *%U*) keys=${keys%%\%U*}0${keys#*\%U} ;;
      *) break ;;
    esac
  done
  case $keys in /*) ;; \~/*) keys=$root_home${keys#?} ;; *) keys=$root_home/$keys ;; esac
  state=none directory=${keys%/*}
  while [ -n "$directory" ] && [ ! -e "$directory" ]; do directory=${directory%/*}; done
  if [ -f "$keys" ] && [ -r "$keys" ]; then
    while IFS=$whitespace read -r key || [ -n "$key" ]; do
      case $key in \#* | *command=\"*) ;; *ssh-* | *ecdsa-*) state=some ;; esac
    done <"$keys"
  elif [ -e "$keys" ] || [ ! -x "$directory/" ]; then
    state=hidden
  fi
  emit "rootkeys $state $1"
}

# Inspects the files that the line in $rest references. Leaves an Include's patterns in $rest.
inspect_line() {
  rest=${rest#"${rest%%[!"$whitespace"\"]*}"}
  keyword=${rest%%["$whitespace"=\"]*} rest=${rest#"$keyword"} rest=${rest#\"}
  case $keyword$rest in *[Gg][Rr][Oo][Uu][Pp][Ss"$whitespace"=\"]*) needs_groups=yes ;; esac
  case $keyword in
    [Ii][Nn][Cc][Ll][Uu][Dd][Ee]) return ;;
    [Hh][Oo][Ss][Tt][Kk][Ee][Yy]) read_token && report_host_key "$token" ;;
    [Aa][Uu][Tt][Hh]*[Kk][Ee][Yy][Ss][Ff][Ii][Ll][Ee]) while read_token; do report_root_keys "$token"; done ;;
    [Ss][Uu][Bb][Ss][Yy][Ss][Tt][Ee][Mm])
      read_token && read_token && case $token in /*) [ -x "$token" ] || emit "noprogram $token" ;; esac
      ;;
  esac
  rest=
}

# The recursive functions keep their state in their arguments, since POSIX sh has no `local`.
dump_file() { # path depth
  if [ ! -r "$1" ] || [ "$2" -gt 16 ] || [ "$remaining_lines" -le 0 ]; then
    emit "unreadable $1"
    return
  fi
  [ -f "$1" ] || return 0
  emit "file $1"
  number=0
  # shellcheck disable=SC2094 # the file is only read
  while IFS=$whitespace read -r line || [ -n "$line" ]; do
    number=$((number + 1)) remaining_lines=$((remaining_lines - 1))
    [ "$remaining_lines" -gt 0 ] || { emit "toolong $1"; break; }
    case $line in '' | \#*) continue ;; esac
    emit "line $number $line"
    rest=$line
    inspect_line
    set -- "$1" "$2" "$number"
    [ -z "$rest" ] || dump_includes "$rest" "$(($2 + 1))"
    number=$3 line=
  done <"$1"
  emit end
}

dump_includes() { # patterns depth
  rest=$1
  while read_token; do
    set -- "$rest" "$2"
    case $token in /* | \~*) ;; *) token=/etc/ssh/$token ;; esac
    # A glob silently omits the files of a directory that cannot be listed.
    suffix=${token#/} prefix=
    while [ "$suffix" != "${suffix#*/}" ]; do
      prefix=$prefix/${suffix%%/*} suffix=${suffix#*/}
      for directory in $prefix; do
        [ -d "$directory" ] || continue
        case ${suffix%%/*} in *[*?[]*) [ -r "$directory" ] ;; esac && [ -x "$directory" ] && continue
        emit "unreadable $directory/"
      done
    done
    for included in $token; do
      [ ! -e "$included" ] || dump_file "$included" "$2"
    done
    rest=$1
  done
}

emit "connection $connection"
emit "user $user"
emit "roothome $root_home"
[ -n "$config" ] || find_server
for program in "$program" /usr/sbin/sshd /usr/bin/sshd /proc/boot/sshd; do
  case $program in /*) [ -x "$program" ] || continue ;; *) continue ;; esac
  # Before 9.2 there is no -V, and the usage message contains the version.
  version=$("$program" -V 2>&1 </dev/null)
  case $version in *OpenSSH_*) version=OpenSSH_${version#*OpenSSH_}; emit "version ${version%%[ ,]*}" ;; esac
  emit "program $program"
  break
done
for kind in rsa ecdsa ed25519; do report_host_key "/etc/ssh/ssh_host_${kind}_key"; done
report_root_keys .ssh/authorized_keys
report_root_keys .ssh/authorized_keys2
dump_file "${config:-/etc/ssh/sshd_config}" 0
if [ -n "$needs_groups" ]; then
  for name in root "$user"; do
    groups=$(id -Gn "$name" 2>/dev/null) && emit "groups $name $groups"
  done
fi
emit complete
flush
