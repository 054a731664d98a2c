//! What goes wrong on a breadboard.

use dotcade_core::{
    Phase, Random,
    input::{Key, Keys},
};
use dotcade_emulator::{
    Board,
    recipes::{game, rig},
};
use dotcade_flash::rig::Wire;

use crate::twins::Twins;

fn starship_in_play() -> Twins {
    let mut twins = Twins::new(&[game("starship; lives = 9")], &rig("i2c-joystick"));
    // A second to get ready, and one of play.
    twins.press(Key::Button, 0).wait(2000);
    twins
}

/// Checks that the picture is back, and is the one that a game which never stopped would show.
fn assert_recovers(twins: &mut Twins) {
    let frames = twins.wait(500).frames;
    twins.watches_glass = true;
    twins.press(Key::Down, 0).press(Key::Up, 0).wait(100);
    assert!(twins.frames > frames);
}

#[test]
fn play_goes_on_without_the_backpack_which_is_picked_up_at_any_address_when_it_returns() {
    let mut twins = starship_in_play();
    twins.watches_glass = false;
    twins.board.plug_i2c(None);
    twins.said();
    assert_eq!(twins.wait(2000).said(), "SCORE 2000\r\nSCORE 3000\r\n");
    twins.board.plug_i2c(Some(0x3b));
    assert_recovers(&mut twins);
}

#[test]
fn a_backpack_that_loses_power_for_an_instant_on_a_still_screen_is_set_up_again() {
    let mut twins = Twins::new(&[game("starship")], &rig("i2c-joystick"));
    twins.watches_glass = false;
    twins.board.plug_i2c(Some(0x27));
    assert_recovers(&mut twins);
}

#[test]
fn so_is_one_that_loses_it_between_two_pictures() {
    let mut twins = starship_in_play();
    twins.watches_glass = false;
    twins.board.plug_i2c(Some(0x27));
    assert_recovers(twins.press(Key::Down, 0).press(Key::Up, 0));
}

#[test]
fn a_stick_is_read_truly_whenever_the_buzzer_wakes_the_board() {
    let tune = "tune.start = 'B6:8 A6:8 G6:8 F6:8 E6:8 D6:8'";
    let games = [game(&format!("space-race; lives = 9; {tune}"))];
    let mut twins = Twins::new(&games, &rig("nokia-joystick; buzzer = 'D9'"));
    // Here up does nothing, but a reading of it that was taken for the other axis would steer.
    twins.press(Key::Up, 0).press(Key::Up, 2000);
    assert!(twins.board.buzzer_edges.len() > 2000 && twins.frames > 2);
}

#[test]
fn a_display_that_cannot_answer_is_picked_up_at_the_next_screen() {
    for recipe in ["lcd-one-button", "nokia-joystick"] {
        let mut twins = Twins::new(&[game("starship")], &rig(recipe));
        let contrast = twins.board.contrast();
        twins.board.replug_display();
        // Until then it is sent bytes that it is not ready for.
        (twins.watches_glass, twins.board.forgives) = (false, true);
        assert!(twins.wait(200).board.frame().is_none());
        let frames = twins.send("f").wait_for(Phase::Playing).wait(50).frames;
        (twins.watches_glass, twins.board.forgives) = (true, false);
        assert!(twins.wait(1000).frames > frames);
        assert_eq!(twins.board.contrast(), contrast);
    }
}

#[test]
fn play_goes_on_while_a_line_is_held_low() {
    let mut twins = starship_in_play();
    twins.watches_glass = false;
    twins.board.hold_i2c(true);
    twins.said();
    assert_eq!(twins.wait(2000).said(), "SCORE 2000\r\nSCORE 3000\r\n");
    twins.board.hold_i2c(false);
    assert_recovers(&mut twins);
}

#[test]
fn the_display_comes_back_after_a_reset_at_any_moment() {
    let mut random = Random::new(1);
    for recipe in ["lcd-one-button", "i2c-joystick", "nokia-joystick", "oled-joystick"] {
        let (games, rig) = ([game("deep-dive")], rig(recipe));
        let mut board = Board::with_games(&games, &rig);
        for round in 0..60 {
            // Either while it sets the display up, or while it draws the first screen of play.
            board.run(if round % 2 == 0 { 55 + u64::from(random.below(40)) } else { 200 });
            board.send(b'f');
            board.run(6);
            (0..random.below(40_000)).for_each(|_| board.step());
            board.reset();
            let mut twins = Twins::on(board, &games, &rig);
            assert_eq!(twins.wait(5).frames, 1);
            board = twins.board;
            board.reset();
        }
    }
}

#[test]
fn a_noisy_stick_that_rests_far_off_centre_steers_and_does_nothing_else() {
    let (games, rig) = ([game("space-race")], rig("nokia-joystick"));
    let mut board = Board::with_games(&games, &rig);
    board.set_analog(Wire::StickX, 790);
    let mut twins = Twins::on(board, &games, &rig);
    let mut random = Random::new(1);
    for (key, reading) in [(Key::Right, 1023), (Key::Left, 0), (Key::Right, 1023)] {
        for _ in 0..200 {
            twins.board.set_analog(Wire::StickX, 750 + u32::from(random.below(80)));
            twins.wait(1);
        }
        twins.set_keys(key.into()).board.set_analog(Wire::StickX, reading);
        twins.wait(50).set_keys(Keys::NONE);
    }
    assert!(twins.host.phase() == Phase::Playing && twins.frames > 4);
}

#[test]
fn an_unplugged_stick_presses_nothing() {
    let (games, rig) = ([game("space-race")], rig("nokia-joystick"));
    let mut board = Board::with_games(&games, &rig);
    for wire in [Wire::StickX, Wire::StickY] {
        board.set_analog(wire, 1015);
    }
    assert_eq!(Twins::on(board, &games, &rig).wait(2000).frames, 1);
}

#[test]
fn a_bouncing_button_is_one_press_that_counts_at_once() {
    let mut twins = Twins::new(&[game("canyon-run; choose_ship = false")], &rig("lcd-one-button"));
    twins.wait(5).press(Key::Button, 0).wait(30);
    for keys in [Key::Button.into(), Keys::NONE, Key::Button.into(), Keys::NONE] {
        // The host sees one clean edge, and the board that edge and then chatter.
        twins.set_keys(keys).wait(1);
        for ms in 0..10 {
            twins.board.set_keys(if ms % 3 == 0 { Keys::NONE } else { Key::Button.into() });
            twins.wait(1);
        }
        twins.set_keys(keys).wait(60);
    }
    assert_eq!(twins.frames, 4);
}
