# shellcheck shell=bash
# Builds, serves and tests the playground.

# The pinned tools are on the PATH, so Trunk has nothing to download.
run_trunk() {
  need_page_tools
  cargo fetch --locked
  trunk --offline --skip-version-check "$@"
}

serve_page() { run_trunk serve "$@"; }

build_page() { run_trunk build; }

need_page_test_tools() {
  need_page_tools
  need_conda_packages "${test_packages[@]:?}"
}

# Debian packages both browsers. Ubuntu's are stubs for snaps, so there Chromium comes from
# Playwright, and Firefox from conda-forge.
need_browsers() {
  if grep --quiet --line-regexp ID=debian /etc/os-release; then
    need_system_packages chromium firefox-esr
    export CHROMIUM=${CHROMIUM:-$(command -v chromium)} FIREFOX=${FIREFOX:-$(command -v firefox-esr)}
    return
  fi
  need_conda_packages firefox=157.0
  export FIREFOX=${FIREFOX:-$(command -v firefox)}
  export PLAYWRIGHT_BROWSERS_PATH=${cache:?}/browsers
  local installed answer
  installed=$PLAYWRIGHT_BROWSERS_PATH/$(npx playwright --version | tr ' ' -)
  [[ -e $installed ]] && return
  say "Installing Chromium into $PLAYWRIGHT_BROWSERS_PATH, and the system packages that both browsers need"
  if ((EUID != 0)); then
    read -r -p "This needs sudo. Go ahead? [y/N] " answer || true
    [[ ${answer:-} == [yY]* ]] || fail "the page's tests need both browsers"
  fi
  npx playwright install-deps chromium firefox
  npx playwright install --no-shell chromium
  touch "$installed"
}

lint_page() {
  cargo clippy --locked --package dotcade-web --target wasm32-unknown-unknown --all-targets -- --deny warnings
  for features in "" script; do
    cargo clippy --locked --package dotcade-web --target wasm32-unknown-unknown \
      --no-default-features --features "$features" -- --deny warnings
  done
  npx biome ci --error-on-warnings
  npx tsc --project tsconfig.json
  npx tsc --project web/tsconfig.json
}

test_page() {
  need_page_test_tools
  need_browsers
  say "Testing the page in Chromium and Firefox"
  # A folder of its own, which a running `./dev serve` leaves alone.
  run_trunk build --dist target/site
  build_test_programs
  npx playwright test
}

bench_page() {
  need_page_test_tools
  need_browsers
  run_trunk build --dist target/site
  wasm-as tests/bench/cart.wat --output target/cart.wasm
  npx w4 bundle target/cart.wasm --html target/wasm4.html
  say "Measuring the page beside WASM-4"
  node --disable-warning=ExperimentalWarning tests/bench/page.ts
  say "Measuring the code editor"
  node --disable-warning=ExperimentalWarning tests/bench/editor.ts
  say "Measuring the page's longest stalls"
  node --disable-warning=ExperimentalWarning tests/bench/stalls.ts
  say "Measuring collections"
  node --disable-warning=ExperimentalWarning tests/bench/collections.ts
}
