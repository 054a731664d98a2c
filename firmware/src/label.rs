//! What this image says of itself, for whoever puts a cartridge behind it.

use dotcade_core::{
    cartridge::{FORMAT, Label},
    engines::BUILT_IN,
};

// No code reads it, so the linker is told by this name to keep it.
#[used]
#[unsafe(export_name = "dotcade_label")]
#[unsafe(link_section = ".progmem.data")]
static LABEL: Label = Label {
    magic: Label::MAGIC,
    format: FORMAT,
    chip: crate::chip::registers::SIGNATURE,
    screen: crate::display::SCREEN,
    engines: BUILT_IN,
    checks_itself: cfg!(feature = "serial") as u8,
};
