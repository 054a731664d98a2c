//! Pins and settings come from the cartridge.

use dotcade_core::serial::packet::{ATTENTION, Topic};
use dotcade_core::{Phase, input::Key};
use dotcade_emulator::{
    Board, MS,
    recipes::{game, rig},
};
use dotcade_flash::{
    Firmware,
    rig::{Backpack, Pin},
};

use crate::twins::Twins;

#[test]
fn any_pins_will_do() {
    for recipe in [
        "nokia-joystick; board = 'nano'; clk = 'A2'; din = 'D13'; dc = 'D2'; ce = 'A5'; rst = 'D8'; \
         stick_x = 'A7'; stick_y = 'A6'; invert_x = true; button = 'A0'",
        "lcd-one-button; rs = 'D12'; e = 'A3'; d4 = 'D7'; d5 = 'A0'; d6 = 'D9'; d7 = 'D2'; pressed = 'high'",
    ] {
        let mut twins = Twins::new(&[game("space-race")], &rig(recipe));
        twins.play(1, 10_000);
        assert!(twins.frames > 30);
    }
}

#[test]
fn every_kind_of_backpack_is_lit_and_found_at_every_address() {
    for (backpack, address) in Backpack::ALL.iter().cycle().zip((0x20..=0x27).chain(0x38..=0x3f)) {
        let (games, rig) =
            ([game("starship")], rig(&format!("i2c-joystick; backpack = '{}'", backpack.key)));
        let mut board = Board::with_games(&games, &rig);
        board.plug_i2c(Some(address));
        assert_eq!(Twins::on(board, &games, &rig).wait(1).press(Key::Down, 0).wait(50).frames, 2);
    }
}

#[test]
fn the_nokia_gets_the_rigs_contrast() {
    assert_eq!(
        Twins::new(&[game("snake")], &rig("nokia-joystick; contrast = 43")).board.contrast(),
        Some(43)
    );
}

#[test]
fn it_drives_no_pin_that_the_rig_does_not_name_for_output() {
    let rig = rig("lcd-one-button");
    let mut twins = Twins::new(&[game("dodger")], &rig);
    twins.play(1, 3000);
    let driven: Vec<_> =
        Pin::all().take(20).filter(|&pin| twins.board.output(pin).is_some()).collect();
    assert_eq!(driven, (2..=7).map(Pin::d).collect::<Vec<_>>());

    let mut without_cartridge =
        Board::new(Firmware::plan(&[game("dodger")], &rig).unwrap().0.bytes(), &rig);
    without_cartridge.run(100);
    assert!(Pin::all().take(20).all(|pin| without_cartridge.output(pin).is_none()));
}

#[test]
fn the_buzzer_plays_the_cores_notes_at_either_clock_and_then_rests_low() {
    for board in ["uno", "pro-mini-8mhz"] {
        let rig = rig(&format!("nokia-joystick; buzzer = 'A3'; board = '{board}'"));
        let mut twins = Twins::new(&[game("snake; tune.start = 'A4:8 A6:8'")], &rig);
        twins.press(Key::Up, 0).wait(50);
        for _ in 0..2 {
            let half_period = u64::from(twins.host.tone().unwrap().half_period_us) * 1000;
            twins.board.buzzer_edges.clear();
            let edges = twins.wait(200).board.buzzer_edges.len() as u64;
            assert!(edges.abs_diff(200 * MS / half_period) <= 1, "{edges} edges");
            twins.wait(200);
        }
        twins.board.buzzer_edges.clear();
        assert_eq!(
            (twins.wait(200).board.buzzer_edges.len(), twins.board.output(Pin::a(3))),
            (0, Some(false))
        );
    }
}

#[test]
fn a_phone_plays_snake_over_serial_and_hears_from_the_board() {
    let mut twins = Twins::new(&[game("snake")], &rig("nokia-bluetooth"));
    assert_eq!(twins.send("OK+CONN").said(), "READY Snake\r\n");
    twins.send("52").wait_for(Phase::Over);
    assert_eq!(twins.said(), "GAME OVER 0\r\n");
    let printed = twins.send("?").wait(5000).said().replace('\r', "");
    assert!(
        printed.starts_with("READY Snake\nKEYS ")
            && printed.ends_with(&twins.host.frame().to_string())
    );
}

#[test]
fn aref_is_joined_to_the_supply_only_where_something_analog_is_read() {
    for preset in dotcade_flash::rig::presets() {
        let mut board = Board::with_games(&[game("dodger")], &preset.rig);
        board.run(200);
        // Not even for the doctor.
        ATTENTION.into_iter().chain([Topic::Pins as u8]).for_each(|byte| board.send(byte));
        board.run(100);
        let is_analog = preset.rig.wiring().any(|(wire, _)| wire.is_analog());
        assert_eq!(board.drives_aref(), is_analog, "{}", preset.name);
    }
}

#[test]
fn no_change_of_screen_blanks_the_display() {
    for recipe in ["nokia-joystick", "lcd-one-button", "i2c-joystick"] {
        let mut twins = Twins::new(&[game("dodger"), game("snake")], &rig(recipe));
        twins.play(1, 15_000);
        assert_eq!(twins.board.blankings(), 1, "{recipe}");
    }
}
