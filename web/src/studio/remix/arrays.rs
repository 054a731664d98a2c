//! The picture on the pad as a C array, to copy into a sketch or paste from one.

use dotcade_share::byte_arrays::{self, Notation};
use dotcade_web::sentence;

use super::{fields, pad, pictures};
use crate::chosen_number;

pub fn start() {
    fields::on_typing("#array", |field| {
        byte_arrays::read(&field.value())
            .map(|bitmap| pad::replace(&bitmap))
            .err()
            .map(|error| sentence(&error))
    });
}

pub fn refresh() {
    let notation = [Notation::Arduino, Notation::Binary, Notation::Hex][chosen_number("notation")];
    let array = byte_arrays::write(pictures::chosen().key(), &pad::bitmap(), notation);
    fields::show_value("#array", &array);
}
