//! Lets go when the bar is half as long as the way to the flag.

use dotcade_core::input::{Key, Keys};

use crate::{Bot, picture::Picture};

pub fn bot(text: &str) -> Bot {
    let [golfer, flag] = ["GOLFER", "FLAG"].map(|name| Picture::named(text, name));
    let turned = golfer.mirrored();
    Box::new(move |screen| {
        let place = |picture| (0..screen.width).find(|&x| screen.has_ink_of(picture, (x, 8)));
        let ball = place(&golfer).map(|x| x + 6).or(place(&turned).map(|x| x - 3));
        let is_bar = |&x: &i32| (0..8).all(|y| screen.is_ink(x, y) == (2..6).contains(&y));
        let bar = (0..).take_while(is_bar).count() as i32;
        match (ball, place(&flag)) {
            (Some(ball), Some(flag)) if 2 * bar >= (flag + 2 - ball).abs() => Keys::NONE,
            _ => Key::Button.into(),
        }
    })
}
