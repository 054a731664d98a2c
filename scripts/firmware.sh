# shellcheck shell=bash
# Builds the committed firmware images, and tells when they are stale.

# An image is named after its features: CHIP-DISPLAY-ENGINES.
images=(
  atmega328p-{nokia,oled,parallel,backpack}-{lanes,snake,lanes-snake,script}
  atmega2560-{nokia,oled,parallel,backpack}-lanes-snake-script
  atmega8-parallel-lanes
)
sources_hash_file=firmware/images/sources.sha256

# Together these leave 2 KB more for games. The classics are fast and small enough without them.
llvm_options_for_scripts=(
  # A caller saves only the registers that its callee uses.
  -enable-ipra
  # A call to a closure or an iterator is longer than its body.
  -inline-threshold=110
  # Each keeps more values alive than there are registers, or multiplies to find a remainder.
  '-opt-disable=argpromotion,licm,tailcallelim,div-rem-pairs' -disable-machine-cse
  # An AVR has no conditional move, so a branch is shorter.
  -two-entry-phi-node-folding-threshold=0
  # Fewer moves between registers, as measured.
  -greedy-reverse-local-assignment
)

# Runs `cargo COMMAND` for one image. The AVR target is unstable, and `core` is built from source.
avr_cargo() {
  local image=$1 command=$2 chip=${1%%-*} options=()
  local flags="'-Ctarget-cpu=$chip'"
  shift 2
  [[ $chip == atmega8 || $image == *-script ]] && options=(--config 'profile.firmware.opt-level="z"')
  [[ $image == *-script ]] && flags+=", '-Cllvm-args=${llvm_options_for_scripts[*]}'"
  [[ $chip == atmega2560 ]] && flags+=", '-Clink-arg=firmware/src/chip/atmega2560.ld'"
  (cd firmware && RUSTC_BOOTSTRAP=1 cargo "$command" --quiet --locked --profile firmware \
    --features "${image//-/,}" --target-dir "../target/$chip" \
    --config "target.avr-none.rustflags=[$flags]" "${options[@]}" "$@")
}

# Covers all that decides the images. Their bytes are not compared, as avr-gcc differs between systems.
hash_firmware_sources() {
  {
    echo "${rust_version:?}" "$(locked_version bytemuck)" "$(locked_version crc)"
    sed -n '/^\[profile.firmware\]/,/^$/p' Cargo.toml
    find core/{src,art,build.rs,Cargo.toml} scripts/firmware.sh firmware/{src,.cargo,Cargo.toml} \
      -type f ! -name '.*' ! -name '*~' -print0 | LC_ALL=C sort --zero-terminated | xargs --null sha256sum
  } | sha256sum | cut -d ' ' -f 1
}

check_images_are_fresh() {
  [[ $(hash_firmware_sources) == "$(cat "$sources_hash_file")" ]] ||
    fail "firmware/images/ is older than its sources; run ./dev firmware and commit the result"
}

lint_firmware() {
  # Cargo does not find the drivers, whose modules are chosen inside a macro.
  rustfmt --check --edition 2024 firmware/src/display/*.rs
  for image in "${images[@]}"; do
    avr_cargo "$image" clippy -- --deny warnings
  done
}

# Inlined code counts towards the part that it was inlined into.
print_sizes() {
  avr-size --format=sysv "$1" | awk '
    { size[$1] = $2 }
    END { printf "  %6d B flash, %d B static RAM\n", size[".text"] + size[".data"], size[".bss"] + size[".data"] }'
  "$(rustc --print target-libdir)/../bin/llvm-nm" --print-size --radix=d --demangle "$1" | awk '
    NF >= 4 && $3 ~ /^[tTwWrR]$/ {
      part = "start-up and libraries"
      if ($0 ~ /::BYTES$/) part = "fonts, art and words"
      else if (match($0, /dotcade_(core|firmware)::[a-z_]+/)) part = substr($0, RSTART + 8, RLENGTH - 8)
      else if ($4 ~ /^(main|__vector_)/) part = "firmware::main"
      bytes[part] += $2
    }
    END { for (part in bytes) printf "  %6d   %s\n", bytes[part], part }' | sort --reverse --numeric-sort
}

build_images() {
  need_avr_tools
  local elf
  rm -f firmware/images/*.bin
  for image in "${images[@]}"; do
    say "Building firmware/images/$image.bin"
    avr_cargo "$image" build
    elf=target/${image%%-*}/avr-none/firmware/dotcade-firmware.elf
    avr-objcopy --output-target binary --only-section .text --only-section .data \
      "$elf" "firmware/images/$image.bin"
    chmod -x "firmware/images/$image.bin"
    print_sizes "$elf"
  done
  hash_firmware_sources >"$sources_hash_file"
}
