//! What a script prints and plays.

use dotcade_core::input::{Key, Keys};
use dotcade_emulator::MS;

use super::{RIGS, for_any_screen, playing, playing_alone, said_in};

#[test]
fn a_board_prints_what_the_host_does_however_far_the_line_falls_behind() {
    let text = for_any_screen(
        "for n in range(-20, 20):\n    print(n, n * 811, n // 7, n % 7, n / 7, f'<{n * 0.37}>')",
    );
    for recipe in RIGS {
        let mut twins = playing(&text, recipe);
        let expected = String::from_utf8(twins.host.take_printed()).unwrap().replace('\n', "\r\n");
        assert_eq!(expected.lines().count(), 40);
        assert_eq!(twins.said() + &said_in(&mut twins.board, 4000), expected, "{recipe}");
    }
}

#[test]
fn a_script_cannot_forge_a_packet() {
    let mut board = playing_alone("print('=4700')", RIGS[0]);
    assert_eq!(said_in(&mut board, 100), " =4700\r\n");
}

#[test]
fn the_buzzer_plays_its_notes() {
    for recipe in RIGS {
        let mut board = playing_alone(&for_any_screen("music('A4:8')"), recipe);
        board.run(100);
        board.buzzer_edges.clear();
        board.run(200);
        let edges = &board.buzzer_edges;
        let half_period = (edges[edges.len() - 1] - edges[0]) / (edges.len() as u64 - 1);
        assert!((435..=445).contains(&(500 * MS / half_period)), "{recipe}: {half_period} ns");
    }
}

#[test]
fn a_stick_gives_a_script_both_directions_of_a_diagonal() {
    let text = "def on_press(key):\n    print(held(UP), held(RIGHT))";
    let mut board = playing_alone(text, RIGS[0]);
    board.run(1200);
    board.take_serial();
    board.set_keys(Keys::from(Key::Up).with(Key::Right));
    assert_eq!(said_in(&mut board, 100), "True False\r\nTrue True\r\n");
}
