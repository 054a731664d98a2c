//! Scripts on displays of pixels.

use dotcade_core::screen::Display::{self, Nokia, Oled};

use super::playing;
use crate::desk::Desk;

const FLAG: &str = "SCREEN = 'nokia', 'oled'\nFLAG = picture('###\\n##.\\n#..')\n";

fn on_both(text: &str) -> [Desk; 2] {
    [Nokia, Oled].map(|display| playing(&format!("{FLAG}{text}"), display))
}

fn ink(desk: &Desk, display: Display) -> usize {
    let geometry = display.geometry();
    desk.pixels(0, 0, geometry.width.into(), geometry.height.into()).concat().matches('#').count()
}

#[test]
fn a_tall_picture_is_whole_at_every_height_and_clipped_at_every_edge() {
    let rows = Vec::from_iter((0..19u32).map(|y| {
        String::from_iter((0..7).map(|x| if (x * x + 3 * y + x * y) % 5 < 2 { '#' } else { '.' }))
    }));
    for (display, y, x) in (-20..66).flat_map(|y| [(Nokia, y, y - 4), (Oled, y, 2 * y)]) {
        let is_mirrored = y % 3 == 0;
        let text = format!(
            "{FLAG}one = spawn(picture({:?}), {x}, {y})\none.mirrored = {} == 1",
            rows.join("\n"),
            u8::from(is_mirrored)
        );
        let (frame, geometry) = (playing(&text, display).console.frame(), display.geometry());
        for down in 0..i32::from(geometry.height) {
            for across in 0..i32::from(geometry.width) {
                let column = if is_mirrored { x + 6 - across } else { across - x };
                let row = rows.get((down - y) as usize);
                let is_dark = row.and_then(|row| row.chars().nth(column as usize)) == Some('#');
                let shown = frame.pixel(across as usize, down as usize);
                assert_eq!(shown, is_dark, "at {x}, {y}:\n{frame}");
            }
        }
    }
}

#[test]
fn actors_add_their_ink_unless_they_are_hidden() {
    let text = "spawn(FLAG, 0, 6)\nspawn(block(3, 2), 1, 8)\nspawn(FLAG, 2, 6).hidden = True";
    for desk in on_both(text) {
        assert_eq!(desk.pixels(0, 6, 5, 5), ["###..", "##...", "####.", ".###.", "....."]);
    }
}

#[test]
fn drawings_take_turns() {
    for mut desk in on_both("spawn(picture('#.', '.#', seconds=0.1), 0, 0)") {
        let seen = [99, 1, 99, 1].map(|ms| desk.wait(ms).pixels(0, 0, 2, 1).concat());
        assert_eq!(seen, ["#.", ".#", ".#", "#."]);
    }
}

#[test]
fn the_map_and_the_actors_scroll_together() {
    let text = "tile('f', FLAG)\nshow_map('f.f\\n.f.')\nspawn(block(1, 1), 8, 4)\n\
                game.scroll_x, game.scroll_y = 1, -4";
    for desk in on_both(text) {
        assert_eq!(
            desk.pixels(0, 3, 9, 7),
            [
                ".........",
                "##...###.",
                "#....##..",
                ".....#...",
                "..###....",
                "..##...#.",
                "..#......",
            ]
        );
    }
}

#[test]
fn text_covers_the_scene_and_does_not_scroll() {
    for desk in on_both("spawn(block(40, 40), 0, 0)\ngame.scroll_x = 9\ntext(1, 5, 'T')") {
        let rows = desk.pixels(0, 4, 8, 4);
        assert_eq!(rows, ["########", "######.#", "#..#...#", "#..#...#"]);
    }
}

#[test]
fn empty_text_takes_away_what_stood_there() {
    let mut desk = playing("text(9, 9, 'Hello')\nsleep(0.1)\ntext(9, 9, '')", Nokia);
    assert_ne!(ink(&desk, Nokia), 0);
    assert_eq!(ink(desk.wait(100), Nokia), 0);
}

#[test]
fn lives_and_score_stand_in_the_top_right_corner() {
    for (desk, width) in on_both("game.lives = 3\ngame.score = 7").iter().zip([84, 128]) {
        assert_eq!(
            desk.pixels(width - 18, 0, 18, 5),
            [
                "..#.#..###.....###",
                ".#####...#.......#",
                ".#####..#.......#.",
                "..###....#.....#..",
                "...#...##......#.."
            ]
        );
    }
}

#[test]
fn a_larger_display_centres_a_smaller_screen_and_clips_to_it() {
    for (screen, display, (x, y), (width, height)) in [
        ("16x2", Nokia, (2, 16), (80, 16)),
        ("16x2", Oled, (24, 24), (80, 16)),
        ("nokia", Oled, (22, 8), (84, 48)),
    ] {
        let with = |actor| playing(&format!("SCREEN = {screen:?}\n{actor}"), display);
        let (empty, full) = (with(""), with("spawn(block(200, 200), -50, -50)"));
        assert!(!full.pixels(x, y, width, height).concat().contains('.'));
        assert_eq!(ink(&full, display) - ink(&empty, display), width * height);
    }
}
