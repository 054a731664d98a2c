# shellcheck shell=bash
# Installs tools: pinned ones into the user's cache, and system packages through apt.

cache=${DOTCADE_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/dotcade}

rust_version=1.96.0
rust_packages=(
  "rust=$rust_version" "rust-src=$rust_version" "rust-std-wasm32-unknown-unknown=$rust_version"
  trunk=0.21.14 binaryen=121
)
node_package=nodejs=22.22.3
test_packages=(shellcheck=0.11.0)
test_runner=cargo-nextest=0.9.132
workflow_linter=actionlint=1.7.12
micromamba_release=2.9.0-0
micromamba_sha256=366cd9cd8be14df1ab8ed50352a82111082a36686b2d389fdb79a92c3fafb3e3

say() { printf '\n== %s\n' "$*" >&2; }

fail() {
  printf 'dev: %s\n' "$*" >&2
  exit 1
}

has() { command -v "$1" >/dev/null; }

# Stops with a list of what to install by hand, anywhere but on Debian or Ubuntu.
need_debian() {
  has apt-get && has dpkg-query && return
  cat >&2 <<END
dev: I can only install tools on Debian and Ubuntu. Here, please install them yourself.

To play and remix:
  rustup target add wasm32-unknown-unknown     (Rust 1.95 or later)
  cargo install --locked trunk
  npm ci                                       (Node 20 or later)
  trunk serve

For the command:
  cargo install --locked --path cli

To rebuild the firmware and run every test, use a Debian container. It will get:
  from conda-forge  ${rust_packages[*]} $node_package ${test_packages[*]} $test_runner $workflow_linter
  from crates.io    wasm-bindgen-cli $(locked_version wasm-bindgen)
  from apt          build-essential gcc-avr avr-libc libclang-dev libelf-dev libzstd-dev
                    zlib1g-dev pkg-config git python3 arduino-core-avr avrdude chromium firefox-esr
END
  exit 1
}

need_system_packages() {
  need_debian
  local package missing=() as_root=() answer
  for package in "$@"; do
    [[ $(dpkg-query --show --showformat '${db:Status-Status}' "$package" 2>/dev/null) == installed ]] ||
      missing+=("$package")
  done
  ((${#missing[@]})) || return 0

  say "Installing system packages: ${missing[*]}"
  if ((EUID != 0)); then
    as_root=(sudo)
    read -r -p "This needs sudo. Go ahead? [y/N] " answer || true
    [[ ${answer:-} == [yY]* ]] || fail "install them with: sudo apt-get install ${missing[*]}"
  fi
  "${as_root[@]}" apt-get update -qq
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get install -qq --no-install-recommends "${missing[@]}"
}

need_micromamba() {
  PATH=$PATH:$cache/bin
  has micromamba && return
  [[ $(uname -m) == x86_64 ]] || fail "please install micromamba; I can only fetch it for x86-64"
  need_system_packages curl ca-certificates
  say "Fetching micromamba $micromamba_release into $cache/bin"
  local download=$cache/micromamba.download
  mkdir -p "$cache/bin"
  curl --fail --location --silent --show-error --output "$download" \
    "https://github.com/mamba-org/micromamba-releases/releases/download/$micromamba_release/micromamba-linux-64"
  sha256sum --check --status <<<"$micromamba_sha256  $download" ||
    fail "the download of micromamba does not match its checksum"
  chmod +x "$download"
  mv "$download" "$cache/bin/micromamba"
}

# Puts a set of conda-forge packages on the PATH. Each set of versions has a folder of its own.
need_conda_packages() {
  local folder
  folder=$cache/tools-$(sha256sum <<<"$*" | cut -c 1-12)
  if [[ ! -e $folder/complete ]]; then
    need_micromamba
    say "Installing into $folder: $*"
    rm -rf "$folder"
    micromamba create --yes --quiet --root-prefix "$cache/conda" --prefix "$folder" \
      --override-channels --channel conda-forge "$@"
    touch "$folder/complete"
  fi
  PATH=$folder/bin:$PATH
}

locked_version() {
  grep --after-context 1 --line-regexp "name = \"$1\"" Cargo.lock | sed -n 's/^version = "\(.*\)"/\1/p'
}

need_rust() {
  need_system_packages build-essential ca-certificates
  need_conda_packages "${rust_packages[@]}"
  # This Rust would link with conda's own C compiler, which cannot see the system's libraries.
  export "CARGO_TARGET_$(uname -m | tr '[:lower:]' '[:upper:]')_UNKNOWN_LINUX_GNU_LINKER=cc"
}

# Only for the tests, which hold scripts to what CPython prints.
need_python() { need_system_packages python3; }

# The code editor and its bundler, and the page's test tools.
need_npm_packages() {
  need_conda_packages "$node_package"
  if ! cmp --silent package-lock.json node_modules/installed-from.json; then
    say "Installing the packages in package-lock.json into node_modules"
    npm ci --no-audit --no-fund >&2
    cp package-lock.json node_modules/installed-from.json
  fi
}

need_page_tools() {
  need_rust
  need_npm_packages
  local version folder
  version=$(locked_version wasm-bindgen)
  folder=$cache/wasm-bindgen-$version
  if [[ ! -x $folder/bin/wasm-bindgen ]]; then
    say "Building wasm-bindgen $version into $folder; this takes about two minutes, once"
    PATH=$folder/bin:$PATH cargo install --quiet --locked --debug --root "$folder" \
      --bin wasm-bindgen "wasm-bindgen-cli@$version"
  fi
  PATH=$folder/bin:$PATH
}

need_avr_tools() {
  need_rust
  need_system_packages gcc-avr avr-libc
}

need_emulator_libraries() {
  need_rust
  need_system_packages libclang-dev libelf-dev libzstd-dev zlib1g-dev pkg-config
  need_system_packages arduino-core-avr avrdude gcc-avr avr-libc
}
