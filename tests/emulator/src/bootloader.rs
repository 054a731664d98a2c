//! The real bootloaders, from Debian's `arduino-core-avr`.

use std::{fs, path::Path, process::Command, sync::OnceLock};

use dotcade_flash::{Board, Bootloader, hex};

const FOLDER: &str = "/usr/share/arduino/hardware/arduino/avr/bootloaders";

/// Debian's own build of Optiboot overruns the flash. These are its Makefile's flags, and those that
/// make today's compiler fit it into 512 bytes.
const OPTIBOOT_FLAGS: &str = "-mmcu=atmega328p -DF_CPU=16000000L -DLED_START_FLASHES=3 \
    -DBAUD_RATE=115200 -Os -fno-split-wide-types -fno-move-loop-invariants -fno-tree-scev-cprop \
    -Wl,--section-start=.text=0x7e00,--section-start=.version=0x7ffe,--relax,--gc-sections \
    -nostartfiles -nostdlib -w";

/// The flash of a new `board`: erased, but for its bootloader.
pub fn factory_flash(board: &Board) -> Vec<u8> {
    match (board.bootloader, board.mhz) {
        _ if board.is_small() => read("atmega8/ATmegaBOOT.hex"),
        (Bootloader::Optiboot, _) => optiboot().to_vec(),
        (Bootloader::Stk500Boot, _) => read("stk500v2/stk500boot_v2_mega2560.hex"),
        (_, 8) => read("atmega/ATmegaBOOT_168_atmega328_pro_8MHz.hex"),
        _ => read("atmega/ATmegaBOOT_168_atmega328.hex"),
    }
}

fn read(file: impl AsRef<Path>) -> Vec<u8> {
    let text = fs::read_to_string(Path::new(FOLDER).join(file));
    hex::read(&text.expect("arduino-core-avr is installed")).expect("a bootloader is Intel HEX")
}

fn optiboot() -> &'static [u8] {
    static BUILT: OnceLock<Vec<u8>> = OnceLock::new();
    BUILT.get_or_init(|| {
        let folder = tempfile::tempdir().expect("there is room for a temporary folder");
        let file = folder.path().join("optiboot.hex");
        let mut gcc = Command::new("avr-gcc");
        gcc.args(OPTIBOOT_FLAGS.split_whitespace()).arg(format!("{FOLDER}/optiboot/optiboot.c"));
        assert!(gcc.arg("-o").arg(&file).status().expect("gcc-avr is installed").success());
        let mut copy = Command::new("avr-objcopy");
        assert!(copy.args(["-O", "ihex"]).arg(&file).status().is_ok_and(|it| it.success()));
        read(file)
    })
}
