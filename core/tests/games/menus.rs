//! Menus, choices, pause and name entry, with each set of controls.

use dotcade_core::{
    Phase,
    input::{Controls, Key},
    screen::Display,
    variant::Difficulty,
};

use crate::desk::{Desk, variant};

/// A key that moves on, on a rig with these controls.
fn any_key(controls: Controls) -> Key {
    if controls == Controls::OneButton { Key::Button } else { Key::Down }
}

fn cartridge(controls: Controls) -> Desk {
    let games = ["snake", "dodger; choose_ship = true; choose_difficulty = true", "starship"];
    Desk::with(games.map(variant).into(), Display::Lcd, controls, 1)
}

#[test]
fn taps_and_holds_alone_lead_from_the_menu_through_a_record_and_back() {
    for controls in Controls::ALL {
        let (mut desk, key) = (cartridge(controls), any_key(controls));
        assert_eq!(desk.rows(), ["     Snake      ", " > Game 1 of 3  "]);
        assert_eq!(desk.tap(key).rows(), ["     Dodger     ", " > Game 2 of 3  "]);
        assert_eq!(desk.hold(key).rows(), ["     Dodger     ", "> Push to play @"]);
        assert_eq!(desk.tap(key).tap(key).rows()[1], "   > < Orb >    ");
        assert_eq!(desk.hold(key).tap(key).rows()[1], "    < Hard >    ");
        desk.hold(key);
        let setup = *desk.console.setup();
        assert_eq!(
            (setup.other_ship, setup.difficulty, desk.step_ms()),
            (true, Difficulty::Hard, 225)
        );

        desk.wait_for(Phase::Over);
        assert_eq!(desk.tap(key).rows()[1], " Name [A] A  A  ");
        desk.tap(key).hold(key).hold(key).tap(key).tap(key);
        assert_eq!(desk.rows()[1], " Name  B  A [C] ");
        assert_eq!((desk.hold(key).phase(), desk.console.record().name), (Phase::Title, *b"BAC"));

        desk.tap(key).hold(key).hold(key).wait_for(Phase::Over);
        assert_eq!(desk.hold(key).rows()[1], " > Game 2 of 3  ", "{controls:?}");
    }
}

#[test]
fn a_keypad_which_cannot_hold_gets_everywhere_too() {
    let mut desk = cartridge(Controls::StickAndSwitch);
    assert_eq!(desk.send("4").rows()[0], "    Starship    ");
    desk.send("55").wait_for(Phase::Over);
    assert_eq!(desk.send("5").send("2565").send("5").console.record().name, *b"ZBA");
    assert_eq!(desk.send("0").phase(), Phase::Menu);
}

#[test]
fn a_switch_beside_a_stick_confirms_at_once() {
    for controls in [Controls::StickAndSwitch, Controls::AxisAndSwitch] {
        assert_eq!(cartridge(controls).press(Key::Button).phase(), Phase::Title);
    }
    assert_eq!(cartridge(Controls::OneButton).press(Key::Button).wait(699).phase(), Phase::Menu);
}

#[test]
fn the_press_that_confirms_does_nothing_on_the_next_screen() {
    let mut desk = cartridge(Controls::OneButton);
    assert_eq!(desk.press(Key::Button).wait(10_000).release().phase(), Phase::Title);
}

#[test]
fn a_spare_switch_pauses_unless_there_is_a_gun_and_p_always_does() {
    assert_eq!(
        Desk::playing("dodger").tap(Key::Button).rows(),
        [">         PAUSED", "                "]
    );
    assert_eq!(Desk::playing("starship").tap(Key::Button).phase(), Phase::Playing);
    assert_eq!(
        Desk::at_title("dodger", Controls::OneButton).begin(1).tap(Key::Button).phase(),
        Phase::Playing
    );
    assert_eq!(Desk::playing("starship").tap(Key::Pause).phase(), Phase::Paused);
    assert_eq!(
        Desk::at_title("starship", Controls::OneButton).begin(1).send("p").phase(),
        Phase::Paused
    );
}

#[test]
fn a_pause_stops_the_run_to_the_millisecond_and_lets_the_host_sleep() {
    let mut straight = Desk::playing("starship");
    let mut paused = straight.clone();
    paused.wait(1234).console.pause();
    assert_eq!(paused.wait(60_000).console.next_work(), None);
    paused.tap(Key::Down).wait(777);
    assert_eq!((paused.rows(), paused.score()), (straight.wait(2011).rows(), 2011));
}

#[test]
fn a_long_title_wraps_on_the_nokia() {
    let desk = Desk::at_title("space-race; title = 'Cat Dodges Rain'", Controls::Stick);
    assert_eq!(
        desk.pixels(10, 0, 64, 17),
        [
            "################################################################",
            "###...#########.##########...#############.#####################",
            "##.###.########.##########.##.############.##....###############",
            "##.######...##...#########.###.##...###..#.#.###.##...###...####",
            "##.#########.##.##########.###.#.###.#.##..#.###.#.###.#.#######",
            "##.######....##.##########.###.#.###.#.###.##....#.....##...####",
            "##.###.#.###.##.##.#######.##.##.###.#.###.#####.#.#########.###",
            "###...###....###..########...####...###....##...###...##....####",
            "################################################################",
            "####################....##########.#############################",
            "####################.###.#######################################",
            "####################.###.##...###..###.#..######################",
            "####################....######.###.###..##.#####################",
            "####################.#.####....###.###.###.#####################",
            "####################.##.##.###.###.###.###.#####################",
            "####################.###.##....##...##.###.#####################",
            "################################################################"
        ]
    );
}

#[test]
fn a_run_waits_a_second_for_the_player_and_the_first_move_ends_that_and_counts() {
    let mut waiting = Desk::at_title("starship", Controls::StickAndSwitch);
    waiting.tap(Key::Button).wait(300);
    let mut eager = waiting.clone();
    assert_eq!(waiting.wait(700).score(), 0);
    assert_eq!(waiting.wait(50).score(), 50);
    assert_eq!((eager.tap(Key::Down).wait(50).score(), eager.lanes().lane()), (50, 1));
}
