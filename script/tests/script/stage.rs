use std::mem::offset_of;

use dotcade_core::{
    engines::script::{Request, Session, program::Header},
    input::Key,
    screen::Display,
};
use dotcade_script::compile;

use crate::{printed, run_for};

/// What it prints and plays in a second, with each key going down or up at its millisecond.
fn played(text: &str, keys: &[(u16, Key, bool)]) -> String {
    let (script, mut session, mut log) = (compile(text).unwrap(), Session::IDLE, String::new());
    let code = script.program.as_slice();
    let mut work = |session: &mut Session| {
        while session.is_busy() {
            match session.work(code) {
                Some(Request::Print(letter)) => log.push(letter.into()),
                Some(Request::Play(tune)) => {
                    log += &format!("({} notes)", session.scene(code).objects.find(tune).length)
                }
                Some(other) => log += &format!("({other:?})"),
                None => {}
            }
        }
    };
    session.start(code, Display::Nokia.geometry(), 1);
    for ms in 0..1000 {
        work(&mut session);
        for &(_, key, is_down) in keys.iter().filter(|key| key.0 == ms) {
            session.set_key(key, is_down);
            work(&mut session);
        }
        session.elapse(1);
    }
    log.replace('\n', " ").trim_end().into()
}

#[test]
fn time_starts_when_the_main_program_first_sleeps() {
    let text = "frames = 0\ndef update():\n    global frames\n    frames += 1\nfor i in range(5000): pass\n\
                print(game.time, frames)\nsleep(0.01)\nprint(game.time, frames)\nsleep(0.99)\nprint(game.time, frames)";
    assert_eq!(printed(text), "0.0 0\n0.01 0\n1.0 30");
}

#[test]
fn timers_keep_their_time_to_the_millisecond() {
    let text = "def tick():\n    print(game.time)\ndef once():\n    print(\"once\", game.time)\nevery(0.25, tick)\nafter(0.3, once)";
    assert_eq!(run_for(1, text).printed, "0.25\nonce 0.3\n0.5\n0.75\n1.0\n");
}

#[test]
fn keys_are_heard_at_once_and_a_tap_is_held_for_one_frame() {
    let text = "def on_press(key):\n    print(key == LEFT, game.time)\ndef on_release(key):\n    print(\"up\", game.time)\n\
                def update():\n    if held(LEFT):\n        print(\"held\")";
    let keys = [
        (10, Key::Left, true),
        (10, Key::Left, false),
        (205, Key::Left, true),
        (280, Key::Left, false),
    ];
    assert_eq!(played(text, &keys), "True 0.01 up 0.01 held True 0.205 held held up 0.28");
}

#[test]
fn the_last_life_ends_the_run_at_once() {
    let text = "game.lives = 2\nwhile True:\n    game.lose()\n    print(game.lives)";
    assert_eq!(played(text, &[]), "(Hurt)1 (End { is_won: false })");
    assert_eq!(played("game.win()\nprint(1)", &[]), "(End { is_won: true })");
}

#[test]
fn notes_can_be_kept_in_a_list() {
    let text =
        "TUNES = [\"C5\", \"C5 D5 E5:4\"]\nfor notes in TUNES:\n    play(notes)\nplay(\"G5 -\")";
    assert_eq!(played(text, &[]), "(1 notes)(3 notes)(2 notes)");
}

#[test]
fn speeds_and_gravity_are_per_second() {
    let text = "a = spawn(block(2, 2), 10, 0)\na.vx = -6\na.ay = 30\nsleep(1)\nprint(a.x, round(a.y, 1), a.vy)";
    assert_eq!(printed(text), "4.0 15.5 30.0");
}

#[test]
fn boxes_touch_when_they_overlap_and_pictures_that_look_alike_are_two() {
    let text = "A = block(4, 4)\nB = block(4, 4)\na = spawn(A, 0, 0)\nb = spawn(B, 4, 3)\n\
                print(a.touching(B) is None)\nb.x -= 0.5\nprint(a.touching(B) is b, b.touching(a) is a, a.touching(A) is None)\n\
                b.remove()\nprint(a.touching(B) is None, b.touching(A) is None)";
    assert_eq!(printed(text), "True\nTrue True True\nTrue True");
}

#[test]
fn a_removed_actor_is_never_taken_for_a_new_one() {
    let text = "A = block(4, 4)\nold = spawn(A, 1, 1)\nold.hits = 3\nold.remove()\nfor i in range(200):\n    new = spawn(A, 2, 2)\n\
                \x20   old.remove()\n    old.x = 1\n    if new == old or len(actors(A)) != 1:\n        print(\"confused\")\n    new.remove()\nprint(old.hits, new.hits)";
    assert_eq!(printed(text), "3 0");
}

#[test]
fn what_flies_off_frees_its_memory_and_what_is_coming_stays() {
    let text = "SHOT = block(1, 1)\nROCK = block(2, 2)\nspawn(ROCK, 500, 0).vx = -1\nspawn(ROCK, -300, 0)\n\
                thrown = spawn(ROCK, 0, 0)\nthrown.vy = -30\nthrown.ay = 0.1\nball = spawn(block(3, 3), 0, 0)\nball.vx = 200\n\
                for i in range(500):\n    spawn(SHOT, 40, 20).vy = 100 if i % 2 else -100\n    sleep(0.1)\nsleep(2)\n\
                print(len(actors(SHOT)), len(actors(ROCK)), len(actors()))\nball.x = 0\nprint(len(actors()))";
    let outcome = run_for(60, text);
    assert_eq!((&*outcome.printed, outcome.mistake), ("0 3 3\n4\n", None));
}

#[test]
fn edges_stop_an_actor_or_bounce_it() {
    let text = "a = spawn(block(4, 4), 70, 40)\nb = spawn(block(4, 4), 10, 0)\na.vx = a.vy = 30\nb.vx = -30\nb.bounciness = 0.5\n\
                def update():\n    a.stay_inside(bottom=False)\n    b.stay_inside()\nsleep(1)\nprint(a.x, a.vx, a.y, b.vx)";
    assert_eq!(printed(text), "80.0 0.0 70.0 15.0");
    let text = "WALL = block(4, 40)\nspawn(WALL, 20, 0)\nball = spawn(block(2, 2), 10, 10)\nball.vx, ball.vy = 30, 6\n\
                def update():\n    ball.bounce_off(WALL)\nsleep(1)\nprint(ball.vx, ball.vy)";
    assert_eq!(printed(text), "-30 6");
}

#[test]
fn steering_follows_the_keys() {
    let text = "ship = spawn(block(2, 2), 0, 0)\ndef update():\n    ship.steer(30, 60)\nsleep(0.9)\nprint(ship.x, ship.y)";
    let keys = [
        (90, Key::Right, true),
        (190, Key::Down, true),
        (390, Key::Right, false),
        (290, Key::Down, false),
    ];
    assert_eq!(played(text, &keys), "9.0 6.0");
}

#[test]
fn only_the_keys_that_steer_count_as_named() {
    let keys = |speeds| {
        compile(&format!("a = spawn(block(2, 2), 0, 0)\na.steer({speeds})")).unwrap().program
            [offset_of!(Header, keys)]
    };
    assert_eq!(keys("0, 50"), Key::Up as u8 | Key::Down as u8);
    assert_eq!(keys("50"), Key::Left as u8 | Key::Right as u8);
}

#[test]
fn a_map_is_read_changed_and_stood_on() {
    let text = "tile(\"#\", block(4, 4), solid=True)\nshow_map(\"\"\"\n.p  o\n.\n....#\n#####\n\"\"\")\n\
                print(get_tile(4, 0), get_tile(2, 0), get_tile(5, 0) == \"\", find_tiles(\"o\"), count_tiles(\"#\"))\n\
                hero = spawn_tiles(\"p\", block(3, 3))[0]\nprint(hero.x, hero.y, count_tiles(\"p\"), hero.standing())\n\
                hero.solid = True\nhero.ay = 200\nsleep(1)\nhero.vx = 40\n\
                def on_bump(actor, column, row):\n    if row == 2:\n        set_tile(column, row, \"x\")\n\
                sleep(1)\nprint(hero.x, int(hero.y), hero.vx, hero.standing(), get_tile(4, 2))\n\
                hero.x = 14\nprint(hero.touching_tile(\"x\"), hero.touching_tile(\"o\"))";
    assert_eq!(printed(text), "o . True [(4, 0)] 6\n4.0 1.0 0 False\n13.0 9 0 True x\n(4, 2) None");
}

#[test]
fn the_screen_follows_an_actor_as_far_as_the_map_goes() {
    let text = "tile(\"#\", block(8, 8))\nempty_map(30, 6)\nhero = spawn(block(4, 4), 0, 0)\n\
                for x in [10, 100, 230]:\n    hero.x = x\n    game.follow(hero)\n    print(game.scroll_x, game.scroll_y)";
    assert_eq!(printed(text), "0 0\n60 0\n156 0");
}

#[test]
fn an_actors_place_counts_pixels_and_tiles_as_it_is() {
    let text = "show_map([\".#\", \"..\"])\nhero = spawn(block(4, 4), 12.5, 0)\ngame.scroll_x = hero.x - 40\n\
                print(get_tile(hero.x // 8, hero.y / 8), game.scroll_x)";
    assert_eq!(printed(text), "# -28");
}

#[test]
fn dice_reach_both_ends_and_shuffling_loses_nothing() {
    let text = "from random import *\nthrows = [0] * 4\nfor _ in range(400):\n    throws[randint(-1, 2)] += 1\nprint(min(throws) > 70)\n\
                cards = list(range(20))\nshuffle(cards)\nprint(cards != sorted(cards) == list(range(20)), 0 <= random() < 1, choice(\"aa\"))";
    assert_eq!(printed(text), "True\nTrue True a");
}

#[test]
fn an_else_for_the_other_keys_gets_the_button() {
    let keys = |rest: &str| {
        let text = format!("def on_press(key):\n    if key == LEFT:\n        print(1)\n{rest}");
        compile(&text).unwrap().program[offset_of!(Header, keys)]
    };
    assert_eq!(keys(""), Key::Left as u8);
    assert_eq!(keys("    else:\n        print(2)"), Key::Left as u8 | Key::Button as u8);
}

#[test]
fn short_rows_of_a_picture_are_filled_out_and_a_list_can_be_touched() {
    let text = "a = spawn(picture('#\\n###\\n.#'), 0, 0)
others = [spawn(block(1, 1), x, 0) for x in [5, 2]]
print(a.width, a.height, a.touching(others).x, a.touching(others[:1]) is None)";
    assert_eq!(printed(text), "3 3 2.0 True");
}

#[test]
fn atan2_is_right_to_three_places_all_the_way_round() {
    for step in 0..48 {
        let (y, x) = (f64::from(step) * 0.13 - 3.1).sin_cos();
        let (y, x) = ((40.0 * y).round(), (40.0 * x).round());
        let printed = printed(&format!("import math\nprint(math.atan2({y}, {x}))"));
        let exact = (y + 0.0).atan2(x);
        assert!((printed.parse::<f64>().unwrap() - exact).abs() < 0.001, "{y} {x}: {printed}");
    }
}
