# shellcheck shell=bash
# Builds BusyBox from the distribution's source package, with the options of Yocto's default image.

# The options that openembedded-core's defconfig and its default .cfg fragments enable for the shell
# and for the file, text and process utilities. Every other option is off. Notably absent: DESKTOP
# (od -A, ps -o), FEATURE_FANCY_HEAD (head -c), FEATURE_DD_IBS_OBS (iflag=, conv=), TIMEOUT, INSTALL,
# BASE64, CKSUM, PASTE and TAC.
YOCTO_BUSYBOX_OPTIONS=(
  BUSYBOX SHOW_USAGE LONG_OPTS LFS FEATURE_DEVPTS FEATURE_RTMINMAX FEATURE_NON_POSIX_CP FEATURE_USE_SENDFILE
  FEATURE_SKIP_ROOTFS MONOTONIC_SYSCALL FEATURE_VERBOSE FEATURE_HUMAN_READABLE UNICODE_SUPPORT
  ASH ASH_{OPTIMIZE_FOR_SIZE,INTERNAL_GLOB,BASH_COMPAT,JOB_CONTROL,ALIAS,ECHO,PRINTF,TEST,GETOPTS,CMDCMD}
  FEATURE_SH_{MATH,EXTRA_QUIET}
  GUNZIP ZCAT GZIP FEATURE_GZIP_DECOMPRESS TAR FEATURE_TAR_{CREATE,FROM,GNU_EXTENSIONS} FEATURE_SEAMLESS_GZ
  BASENAME CAT CHGRP CHMOD CHOWN CHROOT CP CUT DATE FEATURE_DATE_COMPAT DD FEATURE_DD_SIGNAL_HANDLING DF DIRNAME
  DU FEATURE_DU_DEFAULT_BLOCKSIZE_1K ECHO FEATURE_FANCY_ECHO ENV EXPR EXPR_MATH_SUPPORT_64 FALSE HEAD ID GROUPS LN
  LOGNAME LS FEATURE_LS_{FILETYPES,FOLLOWLINKS,RECURSIVE,WIDTH,SORTFILES,TIMESTAMPS,USERNAME} MD5SUM SHA1SUM
  SHA256SUM FEATURE_MD5_SHA1_SUM_CHECK MKDIR MKFIFO MKNOD MKTEMP MV NOHUP NPROC OD PRINTF PWD READLINK
  FEATURE_READLINK_FOLLOW REALPATH RM RMDIR SEQ SLEEP FEATURE_FANCY_SLEEP FLOAT_DURATION SORT FEATURE_SORT_BIG STAT
  FEATURE_STAT_{FORMAT,FILESYSTEM} STTY SYNC TAIL FEATURE_FANCY_TAIL TEE TEST TEST1 TEST2 FEATURE_TEST_64 TOUCH
  FEATURE_TOUCH_SUSV3 TR FEATURE_TR_CLASSES TRUE TTY UNAME UNIQ UNLINK USLEEP WC WHOAMI YES WHICH
  AWK FEATURE_AWK_{LIBM,GNU_EXTENSIONS} CMP DIFF FEATURE_DIFF_DIR SED GREP EGREP FGREP FEATURE_GREP_CONTEXT
  FIND FEATURE_FIND_{PRINT0,MTIME,MMIN,PERM,TYPE,XDEV,MAXDEPTH,NEWER,EXEC,EXEC_PLUS,USER,GROUP,NOT,DEPTH,PAREN}
  FEATURE_FIND_{SIZE,PRUNE,PATH,REGEX} XARGS FEATURE_XARGS_SUPPORT_REPL_STR
  DMESG FLOCK HEXDUMP MOUNTPOINT REV SETSID STRINGS TIME HOSTNAME
  FREE FUSER KILL KILLALL PGREP PIDOF PS FEATURE_PS_{WIDE,LONG} BB_SYSCTL UPTIME
)

# download_busybox_source DIRECTORY: uses private package lists, so apt's own state is unchanged.
download_busybox_source() {
  local file apt_options=(-qq -o Dir::Etc::SourceList=/dev/null -o "Dir::Etc::SourceParts=$1/sources"
    -o "Dir::State::Lists=$1/lists" -o "Dir::Cache=$1")
  mkdir -p "$1"/{sources,lists/partial}
  for file in /etc/apt/sources.list /etc/apt/sources.list.d/*; do
    [ ! -f "$file" ] || sed 's/^deb /deb-src /; s/^Types:.*/Types: deb-src/' "$file" >"$1/sources/${file##*/}"
  done
  # A third-party repository may have no source index.
  apt-get "${apt_options[@]}" update || true
  (cd "$1" && apt-get "${apt_options[@]}" source --download-only busybox)
}

# build_yocto_busybox OUTPUT_DIRECTORY
build_yocto_busybox() (
  download_busybox_source "$1/build"
  cd "$1/build" || exit
  tar -xf busybox_*.orig.tar.bz2 --strip-components=1
  make -s allnoconfig >/dev/null
  for option in "${YOCTO_BUSYBOX_OPTIONS[@]}"; do
    echo "s/^# CONFIG_$option is not set\$/CONFIG_$option=y/"
  done | sed -i -f - .config
  make -s -j "$(nproc)" EXTRA_CFLAGS='-O0 -w' busybox >/dev/null </dev/null
  mv busybox .config "$1/"
  rm -rf "$1/build"
)
