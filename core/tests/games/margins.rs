//! A display that is larger than the stage.

use dotcade_core::{
    Phase,
    draw::Bank,
    input::Controls,
    screen::{Display, Frame, font::Font},
};

use crate::desk::{Desk, variant};

fn desk_on(display: Display, recipe: &str) -> Desk {
    Desk::with(vec![variant(recipe)], display, Controls::StickAndSwitch, 1)
}

/// Whether the middle 84 columns of one of the OLED's banks say just this.
fn says(desk: &Desk, bank: u8, y: u8, font: Font, text: &str) -> bool {
    let Frame::Pixels(frame) = desk.console.frame() else { panic!("an OLED has pixels") };
    let mut expected = Bank::BLANK;
    expected.centred_text(y, font, text.as_bytes());
    frame.bank(bank)[22..106] == *expected.stage()
}

#[test]
fn every_game_shows_its_nokia_picture_in_the_middle_of_the_oled() {
    for game in dotcade_share::built_in::ALL {
        let mut desks =
            [Display::Nokia, Display::Oled].map(|it| desk_on(it, game.name).begin(7).piloted());
        for _ in 0..30 {
            let [nokia, oled] = desks.each_mut().map(|desk| desk.wait(330).console.frame());
            let is_same =
                |at: usize| nokia.pixel(at % 84, at / 84) == oled.pixel(22 + at % 84, 8 + at / 84);
            assert!((0..84 * 48).all(is_same), "{}", game.name);
        }
    }
}

#[test]
fn a_run_has_its_title_above_it_and_the_record_below() {
    let mut desk = desk_on(Display::Oled, "dodger; name_entry = false");
    assert!(says(&desk, 0, 0, Font::Large, "") && says(&desk, 7, 1, Font::Large, ""));
    desk = desk.begin(1);
    desk.wait_for(Phase::Over);
    let best = desk.score();
    desk = desk.begin(2);
    assert!(best > 0 && says(&desk, 0, 0, Font::Large, "Dodger"));
    assert!(says(&desk, 7, 1, Font::Large, &format!("Best{best:10}")));

    let long = desk_on(Display::Oled, "dodger; title = 'Sixteen letters!'").begin(1);
    assert!(says(&long, 0, 0, Font::Small, "Sixteen letters!"));
}
