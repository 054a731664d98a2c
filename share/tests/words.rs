//! Text for the LCDs.

use dotcade_share::words::{LcdText, for_lcd};

#[test]
fn letters_and_marks_get_their_nearest_and_pictures_are_left_out() {
    for (typed, text, left_out) in [
        ("Käfer", "Kafer", None),
        ("Ka\u{308}fer", "Kafer", None),
        ("Zoë’s “Straße” – ¡sí…", "Zoe's \"Strasse\" - !si...", None),
        ("Łódź\u{a0}Змея", "Lodz Zmeia", None),
        ("猫", "Mao", None),
        ("猫猫 2×3!", "Mao Mao 2x3!", None),
        ("£5 Bet", "5 Bet", Some('£')),
        ("9€©°™§", "9", Some('€')),
        ("Cat 🐱♥", "Cat ", Some('🐱')),
        ("a\\b~\tc", "abc", Some('\\')),
        ("K\u{fffd}fer", "Kfer", Some('\u{fffd}')),
    ] {
        assert_eq!(for_lcd(typed), LcdText { text: text.into(), left_out });
    }
}
