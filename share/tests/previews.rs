//! What shows a game off: the autopilot, the speed plot, and GIFs.

use dotcade_core::{
    input::Controls,
    run::{Engine, Setup},
    screen::Display,
    variant::{Difficulty, SpeedUp},
};
use dotcade_share::{built_in, demo, displays::Glass, file, link, pace, picture, surprise};

const SETUP: Setup = Setup {
    display: Display::Nokia,
    controls: Controls::StickAndSwitch,
    difficulty: Difficulty::Normal,
    other_ship: false,
    seed: 0xdead_beef,
};

#[test]
fn the_autopilot_scores_in_every_built_in_game() {
    for game in built_in::ALL {
        for &display in Display::ALL {
            let replay = demo::replay(&game.variant, Setup { display, ..SETUP });
            assert!(replay.rerun().run().score() > 0, "{}", game.name);
        }
    }
}

#[test]
fn the_speed_plot_agrees_with_the_engine() {
    let mut faster = 0;
    for variant in
        built_in::ALL.iter().map(|it| it.variant.clone()).chain((0..200).map(surprise::variant))
    {
        let rules = variant.rules();
        // In these, it is not points that are counted.
        if rules.speed_up() == SpeedUp::Step {
            continue;
        }
        let replay = demo::replay(&variant, Setup { difficulty: rules.difficulty(), ..SETUP });
        let console = replay.rerun();
        let (score, step_ms) = (console.run().tally().points, console.run().step_ms());
        assert_eq!(pace::step_ms(&rules, score), step_ms);
        let is_at_top = step_ms == rules.fastest_step_ms(rules.difficulty());
        assert!(is_at_top || score < pace::count_at_top(&rules));
        faster += usize::from(step_ms < pace::step_ms(&rules, 0));
    }
    assert!(faster > 10, "{faster}");
}

#[test]
fn a_gif_lasts_as_long_as_the_run_and_ends_on_its_last_screen() {
    for &display in Display::ALL {
        let replay = demo::replay(&link::open("dodger").unwrap(), Setup { display, ..SETUP });
        let file = picture::gif(&replay, drop);
        let mut decoder = gif::DecodeOptions::new().read_info(&file[..]).unwrap();
        let width = usize::from(decoder.width());
        let (mut canvas, mut ms) = (vec![0; width * usize::from(decoder.height())], 0);
        while let Some(frame) = decoder.read_next_frame().unwrap() {
            for (y, row) in (usize::from(frame.top)..).zip(frame.buffer.chunks(frame.width.into()))
            {
                let start = width * y + usize::from(frame.left);
                for (shown, &color) in canvas[start..].iter_mut().zip(row) {
                    if Some(color) != frame.transparent {
                        *shown = color;
                    }
                }
            }
            ms += 10 * u32::from(frame.delay);
        }
        assert!((1000..5000).contains(&(ms - replay.tape.length_ms())));

        let (mut console, mut playback) = replay.start();
        playback.advance(&mut console, u32::MAX);
        assert!(console.run().score() > 0 && !console.is_new_record());
        let last = console.frame();
        let (columns, rows) = last.size();
        for (x, y) in (0..columns * rows).map(|at| (at % columns, at / columns)) {
            let (column, row) = Glass::of(display).dot(x, y);
            assert_eq!(canvas[(15 + 6 * row) * width + 15 + 5 * column] == 2, last.pixel(x, y));
        }
    }
}

#[test]
fn the_gif_of_a_long_run_shows_its_last_ten_minutes() {
    let slow = file::read("base = 'dodger'\nstep_ms = 2000\nwin_score = 0").unwrap();
    let replay = demo::replay(&slow, Setup { display: Display::Lcd, ..SETUP });
    assert!(replay.tape.length_ms() > 900_000);
    let file = picture::gif(&replay, drop);
    let frames = gif::DecodeOptions::new().read_info(&file[..]).unwrap().into_iter();
    let ms: u32 = frames.map(|frame| 10 * u32::from(frame.unwrap().delay)).sum();
    assert!((600_000..605_000).contains(&ms), "{ms}");
}
