# shellcheck shell=bash
# Builds, serves and tests the playground.

# The pinned tools are on the PATH, so Trunk has nothing to download.
run_trunk() {
  need_page_tools
  cargo fetch --locked
  trunk --offline --skip-version-check "$@"
}

serve_page() { run_trunk serve "$@"; }

build_page() { run_trunk build --release; }

need_page_test_tools() { need_conda_packages "${test_packages[@]:?}"; }
