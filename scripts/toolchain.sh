# shellcheck shell=sh
# Sourced by the other scripts: finds or gets a Rust that can build the helper, and other tools.

BOARD_TARGET=aarch64-unknown-linux-gnu
RUST_VERSION=1.100.0       # Cargo.toml's rust-version
HELPER_RUST_VERSION=1.94.0 # helper/Cargo.toml's rust-version
CACHE=${XDG_CACHE_HOME:-$HOME/.cache}/jetson-doctor

has() { command -v "$1" >/dev/null 2>&1; }

as_root() {
  if [ "$(id -u)" = 0 ]; then "$@"; else sudo "$@"; fi
}

# Installs those of the named Debian packages that are missing.
apt_install() {
  missing=
  for package; do
    dpkg-query -W -f '${Status}' "$package" 2>/dev/null | grep -q ' installed' || missing="$missing $package"
  done
  [ -n "$missing" ] || return 0
  echo "Installing with apt:$missing" >&2
  as_root apt-get update -qq || echo 'apt-get update failed; trying the package lists at hand' >&2
  # shellcheck disable=SC2086 # a list of arguments
  as_root env DEBIAN_FRONTEND=noninteractive apt-get install -qq -y --no-install-recommends $missing
}

is_rust_supported() {
  has cargo && version=$(rustc --version 2>/dev/null | cut -d' ' -f2) &&
    printf '%s\n' "$RUST_VERSION" "$version" | sort -V -C
}

has_target() { [ -d "$(rustc --print target-libdir --target "$1")" ]; }

# add_target TRIPLE: succeeds if the Rust on PATH has that standard library, or rustup can add it.
add_target() { has_target "$1" || { has rustup && rustup target add "$1" && has_target "$1"; }; }

# For this run only: the user's default toolchain is not changed.
install_rust_with_rustup() {
  if ! has rustup && has apt-get; then apt_install ca-certificates rustup; fi
  has rustup && rustup toolchain install --no-self-update --profile minimal \
    --component clippy,rustfmt $RUST_VERSION || return 1
  export RUSTUP_TOOLCHAIN=$RUST_VERSION
  PATH=$(dirname "$(rustup which rustc)"):$PATH
}

# build/toolchain.rs looks here when the default toolchain lacks the aarch64 standard library.
HELPER_TOOLCHAIN=$CACHE/helper-toolchain

has_helper_toolchain() { [ -d "$HELPER_TOOLCHAIN/lib/rustlib/$BOARD_TARGET" ]; }

install_helper_toolchain() {
  has micromamba || return 1
  echo "Installing Rust $HELPER_RUST_VERSION from conda-forge into $HELPER_TOOLCHAIN, to cross-build the helper" >&2
  micromamba create -q -y -p "$HELPER_TOOLCHAIN" -c conda-forge \
    "rust=$HELPER_RUST_VERSION" "rust-std-$BOARD_TARGET=$HELPER_RUST_VERSION" >&2
}

# Puts a supported Rust on PATH, and installs a linker and a toolchain that can cross-build the helper.
use_rust() {
  if ! has cc && has apt-get; then apt_install gcc libc6-dev; fi
  if ! is_rust_supported && ! install_rust_with_rustup; then
    echo "Rust $RUST_VERSION or newer was not found. Install rustup (https://rustup.rs), and run this again." >&2
    return 1
  fi
  has_helper_toolchain || add_target $BOARD_TARGET || install_helper_toolchain && return
  cat >&2 <<END
The $BOARD_TARGET standard library was not found and could not be installed.
Install rustup (https://rustup.rs) or micromamba (https://mamba.readthedocs.io), and run this again.
END
  return 1
}

# Puts the tools that build and try the packages on PATH. They come from PyPI.
use_release_tools() {
  set -- cargo-zigbuild==0.24.1 ziglang==0.17.1 wheel==0.48.0 pipx==1.22.0
  tools=$CACHE/release-tools-$(echo "$*" | cksum | cut -d' ' -f1)
  if [ ! -e "$tools/complete" ]; then
    if has apt-get; then apt_install python3-venv binutils xz-utils; fi
    python3 -m venv "$tools"
    "$tools/bin/pip" install --quiet "$@"
    : >"$tools/complete"
  fi
  PATH=$tools/bin:$PATH
}
