# shellcheck shell=sh disable=SC2154 # the collector defines the variables
# Prints "tool NAME REQUIRED_JAVA JAVA_VERSION PATH" for each Eclipse-based tool.

# Sets $version from the JVM's release file, or else from the slower `java -version`.
read_version() { # java
  for home in /usr/lib/jvm/*; do
    # shellcheck disable=SC3013 # dash, ksh and BusyBox all have -ef
    [ "$1" -ef "$home/bin/java" ] || [ "$1" -ef "$home/jre/bin/java" ] || continue
    [ -r "$home/release" ] || break
    while IFS='="' read -r key _ version _; do [ "$key" != JAVA_VERSION ] || return 0; done <"$home/release"
  done
  version_output=$("$1" -version 2>&1)
  case $version_output in
    *version\ \"[0-9]*) version=${version_output#*version \"} version=${version%%\"*} ;;
    *) version=none ;;
  esac
}

# Eclipse's launcher tries -vm in its ini file, then the adjacent jre directory, then PATH.
print_tool() { # name program directory
  required_java=8 java='' previous_line=''
  [ ! -r "$3/$1.ini" ] || while read -r line || [ -n "$line" ]; do
    line=${line%"${line##*[[:graph:]]}"}
    [ "$previous_line" != -vm ] || java=$line
    case $line in -Dosgi.requiredJavaVersion=*) required_java=${line#*=} required_java=${required_java#1.} ;; esac
    previous_line=$line
  done <"$3/$1.ini"
  case $java in '' | /*) ;; *) java=$3/$java ;; esac
  case $java in */libjvm.so) java=${java%/lib/*}/bin ;; esac
  [ ! -d "$java" ] || java=$java/java
  for candidate in "$3/jre/bin/java" "$3/../jre/bin/java"; do
    [ -n "$java" ] || [ ! -x "$candidate" ] || java=$candidate
  done
  [ -n "$java" ] || ! find_on_path java || java=$found
  version=none
  [ ! -x "$java" ] || read_version "$java"
  say "tool $1 $required_java $version $2"
}

for name in nvvp nsight; do
  ! find_tool $name || print_tool $name "$found" "${cuda_home:-${found%/*}/..}/lib$name"
done

eclipse_path=''
for program in /opt/eclipse/eclipse /snap/eclipse/current/eclipse "$HOME"/eclipse/eclipse "$HOME"/eclipse/*/eclipse/eclipse; do
  [ ! -f "$program" ] || eclipse_path=$program
done
! find_on_path eclipse || [ ! -e "$(readlink -f "$found").ini" ] || eclipse_path=$(readlink -f "$found")
for plugin in "${eclipse_path%/*}"/plugins/com.nvidia.cuda_* "${eclipse_path%/*}"/plugins/com.nvidia.cuda.core_* \
  "$HOME"/.p2/pool/plugins/com.nvidia.cuda.core_* "$HOME"/.eclipse/*/plugins/com.nvidia.cuda.core_*; do
  # Ignore an Eclipse installation without NVIDIA's plugins.
  [ -n "$eclipse_path" ] && [ -e "$plugin" ] && print_tool eclipse "$eclipse_path" "${eclipse_path%/*}" && break
done

for java in /usr/lib/jvm/*-8-*/jre/bin/java /usr/lib/jvm/*1.8*/jre/bin/java; do
  [ ! -x "$java" ] || say "java8 $java"
done
