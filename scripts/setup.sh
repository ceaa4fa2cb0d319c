#!/usr/bin/env bash
# Installs what is missing for one job: `build`, `test`, `browsers`, `open_edx` or `fuzz`.
# A tool on PATH is used if its version is known to work. Others go to $TOOLS, which make puts first on PATH.
set -euo pipefail
cd "$(dirname "$0")/.."
: "${TOOLS:?run this through make}"

CONDA_RUST=1.96.0
# Trunk 0.22 needs a newer Rust than this crate does.
TRUNK=0.21.14
# The wasm-opt crate is Binaryen 116, which rejects the module.
BINARYEN=121
CARGO_FUZZ=0.13.2
OPEN_EDX_PLAYER=19.0.5
XBLOCK_SDK=0.14.0
OLDEST_RUST=$(sed -n 's/^rust-version = "\(.*\)"/\1/p' Cargo.toml)
OLDEST_NODE=20.19
TARGET=wasm32-unknown-unknown

has() { command -v "$1" >/dev/null 2>&1; }
at_least() { [ "$(printf '%s\n' "$1" "$2" | sort -V | head -n 1)" = "$2" ]; }
stop() {
  echo "Set-up cannot go on: $1" >&2
  exit 1
}

version_of() { "$1" --version 2>/dev/null | grep -oE '[0-9]+(\.[0-9]+)*' | head -n 1; }
has_version() { at_least "$(version_of "$1")" "$2"; }

has_recent_rust() { has_version rustc "$OLDEST_RUST"; }
has_wasm_rust() { has_recent_rust && [ -d "$(rustc --print target-libdir --target $TARGET)" ]; }
has_node() { has npm && has_version node "$OLDEST_NODE"; }
has_trunk() { has_version trunk "$TRUNK" && ! has_version trunk 0.22; }
has_wasm_opt() { has_version wasm-opt "$BINARYEN"; }

from_conda() {
  local verb=create
  [ -d "$TOOLS/conda/conda-meta" ] && verb=install
  echo "Installing $* into $TOOLS"
  micromamba "$verb" --yes --quiet --prefix "$TOOLS/conda" --channel conda-forge "$@"
  hash -r
}

# Takes a command, its version and its crate. It is built unoptimised, because these tools take far
# longer to compile than to run.
from_cargo() {
  echo "Building $1 $2 (a few minutes, once)"
  local install=(cargo install --quiet --debug --force --root "$TOOLS" --bin "$1" --version "$2" "$3")
  # The newest dependencies may need a newer Rust, but a mirror may lack the locked ones.
  "${install[@]}" --locked || {
    echo "Trying $1 again without its lock file"
    "${install[@]}"
  }
  hash -r
}

from_debian() {
  local as_root=()
  has apt-get || return 1
  if [ "$(id -u)" != 0 ]; then
    has sudo || return 1
    as_root=(sudo)
  fi
  echo "Installing $* with apt-get"
  "${as_root[@]}" apt-get update -qq &&
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "$@" >/dev/null
}

compilers_from_conda() {
  local wanted=()
  has_wasm_rust || wanted+=("rust=$CONDA_RUST" "rust-std-$TARGET=$CONDA_RUST")
  has_trunk || wanted+=("trunk=$TRUNK")
  has_wasm_opt || wanted+=("binaryen=$BINARYEN")
  has_node || wanted+=(nodejs)
  [ ${#wanted[@]} = 0 ] || from_conda "${wanted[@]}"
}

compilers_from_rustup() {
  has_node || stop "install Node.js $OLDEST_NODE or later (https://nodejs.org), or micromamba."
  if ! has_wasm_rust; then
    has rustup || stop "install rustup (https://rustup.rs) or micromamba."
    has_recent_rust || stop "Rust $OLDEST_RUST or later is needed. Run: rustup update"
    rustup target add $TARGET
  fi
  has_trunk || from_cargo trunk "$TRUNK" trunk
  has_wasm_opt || npm install --global --prefix "$TOOLS" --no-audit --no-fund --force "binaryen@$BINARYEN"
  hash -r
}

for_build() {
  if has micromamba; then compilers_from_conda; else compilers_from_rustup; fi
  # The command must match the library in Cargo.lock exactly.
  local version
  version=$(sed -n '/^name = "wasm-bindgen"$/{n;s/version = "\(.*\)"/\1/p;}' Cargo.lock)
  [ "$(version_of wasm-bindgen)" = "$version" ] || from_cargo wasm-bindgen "$version" wasm-bindgen-cli
  has_wasm_rust && has_trunk && has_wasm_opt || stop "an old Rust, Trunk or wasm-opt comes first on PATH. Empty $TOOLS and try again."
  node scripts/install-packages.js
}

for_test() {
  if ! cargo clippy --version >/dev/null 2>&1 || ! cargo fmt --version >/dev/null 2>&1; then
    has rustup || stop "install clippy and rustfmt for your Rust."
    rustup component add clippy rustfmt
  fi
  node scripts/chromium.js >/dev/null || from_debian chromium chromium-headless-shell || npx playwright install chromium
}

for_browsers() {
  has firefox || has firefox-esr || from_debian firefox-esr || stop "install Firefox."
  has WebKitWebDriver || from_debian webkit2gtk-driver || stop "install WebKitGTK's WebKitWebDriver."
  has xvfb-run || from_debian xvfb xauth || stop "install Xvfb."
  has mkdocs || { python3 -m venv "$TOOLS/python" && "$TOOLS/python/bin/pip" install --quiet "mkdocs<2"; } || stop "install MkDocs."
  has geckodriver && return
  if has micromamba; then from_conda geckodriver; else cargo install geckodriver --locked --root "$TOOLS"; fi
}

for_open_edx() {
  local home="$TOOLS/open-edx"
  [ -x "$home/bin/pip" ] || python3 -m venv "$home" || stop "install Python 3.11, with venv."
  # The workbench needs the last two, and does not ask for them.
  "$home/bin/pip" install --quiet --disable-pip-version-check \
    "openedx-scorm-xblock==$OPEN_EDX_PLAYER" "xblock-sdk==$XBLOCK_SDK" openedx-django-pyfs lazy ||
    stop "pip could not install Open edX's player."
}

for_fuzz() {
  has cargo-fuzz || from_cargo cargo-fuzz "$CARGO_FUZZ" cargo-fuzz
}

"for_$1"
