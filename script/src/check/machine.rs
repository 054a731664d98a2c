//! The parts of the machine that the library names in quotes.

use dotcade_core::engines::script::{
    machine::{Cause, Op, Signal},
    stage::{Field, Shared},
};

macro_rules! by_name {
    ($($function:ident -> $kind:ident: $($case:ident)*;)*) => {$(
        pub fn $function(name: &str) -> $kind {
            match name {
                $(stringify!($case) => $kind::$case,)*
                _ => unreachable!("the library names no {name}"),
            }
        }
    )*};
}

by_name! {
    op -> Op: Get Set Length GetByte SetByte New Resize Random Touching Overlap TileUnder NextTile
        ReadMap;
    cause -> Cause: NoSuchItem NotFound Empty BadNumber NotANumber BadTile BadTune;
    signal -> Signal: Wait Print Play Music Hurt End;
    field -> Field: Picture Flags X Y;
    shared -> Shared: Time Alarm Event Held Width Height Score Lives ScrollX ScrollY Actors Texts Map
        TilePictures MapColumns MapRows TileWidth TileHeight;
}
