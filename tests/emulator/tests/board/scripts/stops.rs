//! Mistakes at run time, and loops that never end.

use dotcade_core::Phase;
use dotcade_emulator::recipes::glass_of;

use super::{RIGS, for_any_screen, playing, said_in};
use crate::parity::RAM_BUDGET;

const MISTAKES: [(&str, &str); 5] = [
    ("n = 0\nsleep(0.1)\nprint(1 // n)", "Line 3: Divided by 0"),
    ("n = 1\nwhile n:\n    n *= 2", "Line 3: Number too big"),
    ("row = [1, 2]\ndef update():\n    row[len(row)] = 3", "Line 3: No such item"),
    ("rows = [[1]]\nwhile True:\n    rows.append([0] * 40)", "Line 3: Out of memory"),
    ("def down(n):\n    return down(n + 1) + 1\nprint(down(0))", "Line 2: Too many calls"),
];

#[test]
fn a_mistake_is_shown_and_told_as_on_the_host() {
    for recipe in RIGS {
        for (text, words) in MISTAKES {
            let mut twins = playing(&for_any_screen(text), recipe);
            let said = twins.wait(1500).said();
            assert_eq!(twins.host.phase(), Phase::Over);
            assert_eq!(twins.board.frame(), Some(glass_of(twins.host.frame())));
            assert_eq!(said, format!("{words}\r\nGAME OVER 0\r\n"), "{recipe}");
            assert!(twins.board.peak_ram() <= RAM_BUDGET);
        }
    }
}

#[test]
fn an_endless_loop_in_a_frame_is_stopped() {
    for recipe in RIGS {
        let text = for_any_screen("def update():\n    while True: pass");
        let mut twins = playing(&text, recipe);
        let said = said_in(&mut twins.board, 6000);
        assert_eq!(said, "Line 2: Endless loop\r\nGAME OVER 0\r\n", "{recipe}");
    }
}

#[test]
fn an_endless_loop_leaves_the_serial_line_and_the_way_to_the_title() {
    for recipe in RIGS {
        for text in ["while True: pass", "while True: print('on and on')"] {
            let mut twins = playing(&for_any_screen(text), recipe);
            let board = &mut twins.board;
            board.run(500);
            board.send(b'?');
            let mut said = String::new();
            let has_answered = (0..40).any(|_| {
                said += &said_in(board, 100);
                said.contains("\r\nKEYS w a s d")
            });
            assert!(has_answered, "{recipe}: {text}");
            for letter in *b"pm" {
                board.send(letter);
                board.run(300);
            }
            board.run(1000);
            twins.host.receive(b'm');
            twins.host.receive(b'\n');
            assert_eq!(twins.host.phase(), Phase::Title);
            assert_eq!(twins.board.frame(), Some(glass_of(twins.host.frame())), "{recipe}: {text}");
        }
    }
}
