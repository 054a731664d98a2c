//! Scripts on a 16x2, where `*` stands for a cell with a glyph.

use dotcade_core::screen::Display;

use crate::desk::Desk;

fn playing(text: &str) -> Desk {
    super::playing(&format!("SCREEN = '16x2'\n{text}"), Display::Lcd)
}

fn lacks_glyphs(desk: &Desk) -> bool {
    desk.console.run().script().unwrap().lacks_glyphs(desk.console.game())
}

#[test]
fn text_falls_in_cells_and_is_cut_at_both_ends() {
    let desk = playing("text(-10, 0, 'Hello')\ntext(64, 11, 'Goodbye')");
    assert_eq!(desk.rows(), ["llo             ", "            Good"]);
}

#[test]
fn a_picture_moves_through_cells_a_pixel_at_a_time() {
    let mut desk = playing("spawn(picture('###\\n#..'), 2, 7).vx = 30");
    assert_eq!(desk.rows(), ["*               ", "*               "]);
    assert_eq!(desk.wait(34).pixels(0, 6, 8, 4), ["........", "...###..", "...#....", "........"]);
    assert_eq!(desk.rows(), ["**              ", "*               "]);
}

#[test]
fn cells_that_look_alike_share_a_glyph_and_full_ones_need_none() {
    let (post, level) = ("#....\n".repeat(8), "o".repeat(16));
    let desk = playing(&format!(
        "tile('o', picture({post:?}))\nshow_map({level:?})\nspawn(block(80, 8), 0, 8)"
    ));
    assert!(!lacks_glyphs(&desk));
    assert_eq!(desk.pixels(70, 6, 10, 3), ["#....#....", "#....#....", "##########"]);
}

#[test]
fn past_eight_glyphs_the_youngest_actors_become_characters() {
    let dots = |count| {
        playing(&format!(
            "for n in range({count}):\n    spawn(block(1 + n // 8, 1), 75 - 5 * n, n % 8)"
        ))
    };
    assert!(!lacks_glyphs(&dots(8)) && lacks_glyphs(&dots(9)));
    assert_eq!(dots(16).rows()[0], r#"___--"""********"#);
}

#[test]
fn the_tally_keeps_out_of_the_way() {
    let with = |text: &str| playing(&format!("game.lives = 2\ngame.score = 15\n{text}")).rows();
    assert_eq!(with(""), ["           x2 15", "                "]);
    assert_eq!(with("text(50, 0, 'A')"), ["          A     ", "           x2 15"]);
    let both = with("text(50, 0, 'A')\ntext(75, 8, 'B')");
    assert_eq!(both, ["          A     ", "               B"]);
}
