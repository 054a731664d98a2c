# shellcheck shell=bash
# Runs the targets of tests/fuzz under libFuzzer. Corpora and failing inputs stay in target/fuzz.

# What cargo-fuzz passes, less the sanitizer, which finds nothing in safe Rust.
coverage_flags=(
  -Cpasses=sancov-module -Cllvm-args=-sanitizer-coverage-{level=4,inline-8bit-counters,pc-table,trace-compares}
  -Copt-level=3 -Ccodegen-units=1
)

fuzz_targets() { basename --suffix .rs tests/fuzz/src/targets/*.rs; }

fuzz() {
  local wanted=${1:-all} seconds=${2:-600} targets host name corpus
  mapfile -t targets < <(fuzz_targets)
  if [[ $wanted != all ]]; then
    [[ " ${targets[*]} " == *" $wanted "* ]] ||
      fail "there is no target called $wanted; choose all, or one of: ${targets[*]}"
    targets=("$wanted")
  fi
  [[ $seconds =~ ^[1-9][0-9]*$ ]] || fail "SECONDS must be a whole number from 1, not $seconds"

  need_rust
  # Naming the target keeps the flags away from build scripts.
  host=$(rustc --print host-tuple)
  RUSTFLAGS=${coverage_flags[*]} cargo build --locked --package dotcade-fuzz --target "$host" \
    --target-dir target/fuzz --features libfuzzer-sys/link_libfuzzer
  for name in "${targets[@]}"; do
    say "Fuzzing $name for $seconds seconds"
    corpus=target/fuzz/corpus/$name
    mkdir -p "$corpus"
    FUZZ_TARGET=$name FUZZ_CORPUS=$corpus nice "target/fuzz/$host/debug/dotcade-fuzz" "$corpus" \
      -max_total_time="$seconds" -timeout=20 -rss_limit_mb=1024 -print_final_stats=1 \
      -artifact_prefix="$corpus/"
  done
}
