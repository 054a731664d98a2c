use dotcade_core::{Phase, input::Key, records::Record};

use crate::desk::Desk;

#[test]
fn a_record_is_saved_at_the_crash_and_again_with_its_name() {
    let mut desk = Desk::playing("starship");
    let score = desk.wait_for(Phase::Ending { picture: 0 });
    let saved =
        |desk: &mut Desk| desk.console.records().store.values().copied().collect::<Vec<_>>();
    assert_eq!(saved(&mut desk), [Record { score, name: *b"---" }]);
    desk.wait(2000).send("f").send("sfff");
    assert_eq!(saved(&mut desk), [Record { score, name: *b"BAA" }]);
}

#[test]
fn equalling_the_record_does_not_take_it() {
    let mut desk = Desk::playing("starship");
    desk.wait_for(Phase::Over);
    assert!(desk.console.is_new_record());
    let mut again = desk.begin(1);
    again.wait_for(Phase::Over);
    assert!(!again.console.is_new_record());
}

#[test]
fn tapping_fire_through_a_crash_neither_signs_the_record_nor_starts_again() {
    let mut desk = Desk::playing("starship");
    desk.wait_for(Phase::Ending { picture: 0 });
    for _ in 0..40 {
        desk.tap(Key::Button).wait(250).send("f").wait(250);
    }
    assert_eq!(desk.phase(), Phase::Over);
    assert_eq!(desk.wait(350).tap(Key::Button).phase(), Phase::Naming { letter: 0 });
}

#[test]
fn a_name_can_be_typed_and_corrected() {
    let mut desk = Desk::playing("starship");
    assert!(!desk.console.type_letter('a') && !desk.console.previous_letter());
    desk.wait_for(Phase::Over);
    let console = &mut desk.tap(Key::Button).console;
    assert_eq!("ax7é".chars().filter(|&typed| console.type_letter(typed)).count(), 2);
    assert!(console.previous_letter() && console.type_letter('d') && console.type_letter('a'));
    assert_eq!(desk.rows()[1], " Name  A  D [A] ");
    assert_eq!(
        (desk.tap(Key::Button).phase(), desk.console.record().name),
        (Phase::Title, *b"ADA")
    );
}
