//! Rigs, their files, and the cartridges that hold them.

use std::mem::offset_of;

use dotcade_core::{
    Random,
    cartridge::{GameEntry, Header},
    input::Controls,
};
use dotcade_flash::{
    cartridge::{self, Unreadable},
    rig::{self, Rig, file, link},
};
use dotcade_share::surprise;

fn rig(recipe: &str) -> Result<Rig, String> {
    let (base, changes) = recipe.split_once(';').unwrap_or((recipe, ""));
    file::read(&format!("base = '{base}'\n{}", changes.replace(';', "\n")))
        .map_err(|error| error.to_string())
}

fn cartridge(games: &[dotcade_core::variant::Variant], rig: &Rig) -> Vec<u8> {
    cartridge::write(games, rig).unwrap()
}

const CHANGED: [&str; 7] = [
    "nokia-joystick; board = 'nano'; clk = 13; stick_x = 'a7'; invert_x = true; tilt = true; contrast = 0; buzzer = 'A2'",
    "i2c-joystick; backpack = 'lcdxio'; board = 'pro-mini-8mhz'; bluetooth = true",
    "lcd-one-button; up = 'D9'; down = 'D10'; pressed = 'high'",
    "elegoo-kit; display = '20x4'; rw = 3; backlight = 13; invert_backlight = true",
    "i2c-joystick; display = '20x4-i2c'; left = 3; right = 4",
    "nokia-joystick; ce = 'none'; backlight = 9",
    "keypad-shield; board = 'nano'; keypad = 'A7'; buzzer = 3",
];

#[test]
fn a_mega_has_its_own_pins_bus_and_bare_numbers() {
    let pins = "button = 14; buzzer = 'd53'; stick_x = 69; stick_y = 'A4'; sda = 20";
    let mega = rig(&format!("oled-joystick; {pins}; board = 'Elegoo MEGA 2560 R3'")).unwrap();
    let labels: Vec<_> = mega.wiring().map(|(_, pin)| pin.to_string()).collect();
    assert_eq!(labels, ["A15", "A4", "D14", "D53"]);
    assert_eq!(dotcade_flash::rig::file::read(&dotcade_flash::rig::file::write(&mega)), Ok(mega));
    for (line, refusal) in [
        ("button = 21", "D20 and D21 are the display's SDA and SCL"),
        ("sda = 'A4'", "is always on D20"),
        ("stick_y = 'D22'", "a stick needs an analog pin"),
        ("button = 70", "must be D2 to D53, A0 to A15 or none"),
    ] {
        let error = rig(&format!("oled-joystick; board = 'mega'; {line}")).unwrap_err();
        assert!(error.contains(refusal), "{error}");
    }
}

#[test]
fn the_presets_have_the_published_pins_and_controls() {
    for (name, wiring, controls) in [
        (
            "nokia-joystick",
            "clk D7 din D6 dc D5 ce D4 rst D3 stick_x A1 stick_y A0",
            Controls::Stick,
        ),
        (
            "elegoo-kit",
            "rs D7 e D8 d4 D9 d5 D10 d6 D11 d7 D12 stick_x A0 stick_y A1 button D2",
            Controls::StickAndSwitch,
        ),
        ("arduino-kit", "rs D12 e D11 d4 D5 d5 D4 d6 D3 d7 D2 button D6", Controls::OneButton),
        ("keypad-shield", "rs D8 e D9 d4 D4 d5 D5 d6 D6 d7 D7 keypad A0", Controls::StickAndSwitch),
        ("oled-joystick", "stick_x A0 stick_y A1 button D2", Controls::StickAndSwitch),
        ("oled-buttons", "up D2 down D3 left D4 right D5 button D6", Controls::StickAndSwitch),
        ("i2c-joystick", "stick_y A1 button D2", Controls::AxisAndSwitch),
        ("lcd-one-button", "rs D7 e D6 d4 D5 d5 D4 d6 D3 d7 D2 button D8", Controls::OneButton),
        ("atmega8-two-buttons", "rs D7 e D6 d4 D5 d5 D4 d6 D3 d7 D2 up D8 down D9", Controls::Axis),
        ("nokia-bluetooth", "clk D7 din D6 dc D5 ce D4 rst D3", Controls::StickAndSwitch),
    ] {
        let rig = rig::preset(name).unwrap();
        let pins: Vec<_> =
            rig.wiring().map(|(wire, pin)| format!("{} {pin}", wire.key())).collect();
        assert_eq!(
            (pins.join(" ").as_str(), rig.controls(), rig.validate()),
            (wiring, controls, Ok(()))
        );
        assert_eq!(
            (rig.invert_y, rig.pressed_is_high),
            (name == "i2c-joystick", ["arduino-kit", "atmega8-two-buttons"].contains(&name))
        );
    }
}

#[test]
fn a_rig_comes_back_whole_from_its_file_and_from_a_cartridge() {
    let presets = rig::presets().into_iter().map(|preset| preset.rig);
    for rig in presets.chain(CHANGED.map(|recipe| rig(recipe).unwrap())) {
        assert_eq!(file::read(&file::write(&rig)).as_ref(), Ok(&rig));
        if !rig.board.is_small() {
            let games: Vec<_> = (0..8).map(surprise::variant).collect();
            assert_eq!(cartridge::read(&cartridge(&games, &rig)), Ok((rig, games)));
        }
    }
}

#[test]
fn a_rig_as_people_type_it_is_the_clean_one() {
    for (clean, ways) in [
        (
            "board = 'uno'",
            &["board = 'Arduino Uno'", "Board = 'UNO R3'", "board = 'Elegoo Uno'"][..],
        ),
        ("board = 'nano-old'", &["board = 'Nano (Old Bootloader)'", "board = 'arduino nano old'"]),
        ("board = 'pro-mini'", &["board = 'ProMini'", "board = 'Arduino Pro Mini 5V'"]),
        (
            "board = 'pro-mini-8mhz'",
            &["board = 'Pro Mini 3.3 V'", "board = 'Pro Mini, 3.3 V and 8 MHz'"],
        ),
        ("display = 'nokia'", &["display = 'Nokia 5110'", "screen = 'PCD8544'"]),
        (
            "display = '16x2'",
            &["display = 'LCD1602'", "display = '16x2 LCD'", "display = '16x2 parallel'"],
        ),
        (
            "display = '16x2-i2c'",
            &["display = 'I2C'", "display = 'LCD 1602 with I2C backpack'", "display = 'i2c lcd'"],
        ),
        (
            "ce = 'D10'",
            &["cs = 10", "SCE = 'pin 10'", "[pins];CS_PIN = '~10'", "[display];cs = 'd 10'"],
        ),
        (
            "clk = 13; din = 11; dc = 9; rst = 8",
            &["SCLK = 13; MOSI = 11; 'D/C' = 'D09'; reset = 8.0"],
        ),
        ("stick_x = 'A2'; button = 2", &["VRx = 'a2'; SW = 2", "button = 2;[joystick];x = 16"]),
        ("ce = 'none'", &["ce = 'GND'", "CS = 'ground'"]),
        ("backlight = 9", &["BL = 9", "light = 'D9'"]),
        ("backlight = 'none'", &["backlight = '3.3V'"]),
        ("display = '20x4'", &["display = 'LCD2004'", "display = '20x4 LCD'"]),
        ("display = '20x4-i2c'", &["display = 'I2C LCD 2004'"]),
        ("buzzer = 'none'", &["buzzer = false", "piezo = 'No'", "buzzer = ''"]),
        (
            "invert_y = true; pressed = 'high'",
            &["invertY = 'yes'; pressed = 'HIGH'", "invert-y = 1; pressed = '5V'"],
        ),
    ] {
        let on_nokia = |changes| rig(&format!("nokia-joystick; {changes}")).unwrap();
        ways.iter().for_each(|typed| assert_eq!(on_nokia(*typed), on_nokia(clean), "{typed}"));
    }
}

#[test]
fn a_line_that_would_do_nothing_or_is_not_toml_is_refused_with_its_cure() {
    const FOREIGN: &str = "change the display, or delete this line";
    for (recipe, message) in [
        (
            "lcd-one-button; backpack = 'usual'",
            &*format!(
                "backpack is for display = \"16x2-i2c\", and this rig has \"16x2\"; {FOREIGN}"
            ),
        ),
        (
            "nokia-joystick; rs = 12; e = 11",
            &format!("rs is for display = \"16x2\", and this rig has \"nokia\"; {FOREIGN}"),
        ),
        (
            "i2c-joystick; contrast = 50",
            &format!(
                "contrast is for display = \"nokia\", and this rig has \"16x2-i2c\"; {FOREIGN}"
            ),
        ),
        (
            "oled-joystick; backlight = 3",
            &format!(
                "backlight is for display = \"nokia\" or \"16x2\", and this rig has \"oled\"; {FOREIGN}"
            ),
        ),
        (
            "nokia-joystick; res = '3.3V'",
            "rst needs a pin of its own; move its wire to a free one, and name that here",
        ),
        ("nokia-joystick; buzzer = none", "text needs quotes; write: buzzer = \"none\""),
        ("nokia-joystick; buzzer = D9", "text needs quotes; write: buzzer = \"D9\""),
        ("nokia-joystick; #define PIN_CS 10", "#define is for sketches; write: ce = \"D10\""),
    ] {
        assert_eq!(rig(recipe), Err(format!("line 2: {message}")));
    }
    for board in ["Arduino Uno R4", "Nano Every", "Nano 33", "Pro Mini 5V 8MHz", "Pro Micro"] {
        assert!(rig(&format!("nokia-joystick; board = '{board}'")).is_err(), "{board}");
    }
    assert!(rig("nokia-joystick; display = 'I2C Nokia'").is_err());
    for name in ["I2C OLED", "SSD1306", "SH1106 OLED", "OLED 128x64", "128x64 I2C OLED display"] {
        assert_eq!(
            rig(&format!("oled-joystick; display = '{name}'")),
            rig("oled-joystick"),
            "{name}"
        );
    }
}

#[test]
fn impossible_wiring_is_refused_with_the_reason() {
    for (recipe, message) in [
        (
            "nokia-joystick; button = 'D5'",
            "line 2: button cannot be on D5: the display's dc is there already",
        ),
        (
            "nokia-joystick; clk = 'D1'",
            "line 2: clk cannot be on D1: D0 and D1 are the serial line, which uploads need",
        ),
        (
            "nokia-joystick; stick_x = 'D9'",
            "line 2: stick_x cannot be on D9: a stick needs an analog pin, such as A0",
        ),
        (
            "nokia-joystick; stick_x = 'A6'",
            "line 2: stick_x cannot be on A6: the Arduino Uno has no such pin",
        ),
        (
            "nokia-joystick; board = 'nano'; button = 'A6'",
            "line 3: button cannot be on A6: A6 and A7 can only read a stick",
        ),
        (
            "i2c-joystick; buzzer = 'A5'",
            "line 2: buzzer cannot be on A5: A4 and A5 are the display's SDA and SCL",
        ),
        ("nokia-joystick; rst = 'none'", "line 2: rst needs a pin, or the display cannot work"),
        ("nokia-joystick; contrast = 91", "line 2: contrast must be 0 to 90, not \"91\""),
        (
            "nokia-joystick; dc = 'D14'",
            "line 2: dc cannot be on D14: the Arduino Uno has no such pin",
        ),
        (
            "nokia-joystick; dc = 'D54'",
            "line 2: dc must be D2 to D13, A0 to A5 or none, not \"D54\"",
        ),
        ("lcd-one-button; up = 'D9'", "line 2: up needs down too; a single button goes on button"),
        ("oled-buttons; right = 'none'", "left needs right too; a single button goes on button"),
        (
            "lcd-one-button; left = 9; right = 10",
            "line 2: left needs up and down too; two buttons alone go on up and down",
        ),
        (
            "keypad-shield; button = 2",
            "line 2: button cannot be used beside a keypad shield, which has its own",
        ),
        (
            "oled-joystick; keypad = 'A2'",
            "line 2: keypad is part of a shield, whose display must be \"16x2\"",
        ),
        ("lcd-one-button; buton = 'D9'", "line 2: buton is not a key; did you mean button?"),
        (
            "atmega8-two-buttons; buzzer = 'D10'",
            "line 2: buzzer cannot be used on an ATmega8, which has no room for more",
        ),
    ] {
        assert_eq!(rig(recipe).unwrap_err(), message);
    }
}

#[test]
fn a_damaged_cartridge_is_refused_or_reads_as_a_valid_one_and_a_newer_one_says_so() {
    let whole = cartridge(&[surprise::variant(1)], &rig(CHANGED[1]).unwrap());
    let mut random = Random::new(1);
    let mut refused = 0;
    for _ in 0..5000 {
        let mut bytes = whole.clone();
        let reach = [48, 150, bytes.len() as u16][usize::from(random.below(3))];
        bytes[usize::from(random.below(reach))] = random.bits() as u8;
        bytes.truncate(random.below(8000).into());
        match cartridge::read(&bytes) {
            Ok((rig, games)) => {
                assert!(rig.hazard().is_some() || cartridge::write(&games, &rig).is_ok())
            }
            Err(_) => refused += 1,
        }
    }
    assert!(refused > 1000);
    let mut newer = whole;
    newer[4] += 1;
    assert_eq!(cartridge::read(&newer), Err(Unreadable::Newer));
}

#[test]
fn a_board_with_a_newer_engine_choice_display_or_wire_says_so() {
    let whole = cartridge(&[surprise::variant(1)], &rig(CHANGED[1]).unwrap());
    let (entry, screen) = (size_of::<Header>(), offset_of!(Header, wiring.screen));
    let spawner = usize::from(whole[entry + offset_of!(GameEntry, body_at)]) + 26;
    for at in [entry + offset_of!(GameEntry, engine), spawner, screen, offset_of!(Header, spare)] {
        let mut newer = whole.clone();
        newer[at] = 99;
        assert_eq!(cartridge::read(&newer), Err(Unreadable::Newer), "byte {at}");
    }
}

#[test]
fn a_stored_rig_with_a_button_on_d13_opens_with_its_reason_and_gets_no_firmware() {
    let games = [surprise::variant(1)];
    let unsafe_rig =
        dotcade_flash::rig::file::read("base = 'lcd-one-button'\nbutton = 'D13'").unwrap();
    let reason = unsafe_rig.hazard().unwrap().to_string();
    assert!(reason.starts_with("button cannot be on D13: the board drives that pin"));
    assert_eq!(cartridge::write(&games, &unsafe_rig).unwrap_err().to_string(), reason);

    let mut on_a_board = cartridge(&games, &dotcade_flash::rig::preset("lcd-one-button").unwrap());
    on_a_board[offset_of!(Header, wiring.button)] = 13;
    assert_eq!(cartridge::read(&on_a_board).unwrap().0, unsafe_rig);
}

#[test]
fn an_i2c_rig_names_its_bus_and_may_be_told_it_but_not_move_it() {
    let oled = rig("oled-joystick").unwrap();
    assert!(dotcade_flash::rig::file::write(&oled).contains("SDA is always on A4, and SCL on A5"));
    for display in ["0.96 OLED", "0.96\" I2C OLED display", "1.3 inch OLED"] {
        let typed = format!("oled-joystick; display = '{display}'; sda = 'A4'; SCL = 'a5'");
        assert_eq!(rig(&typed).as_ref(), Ok(&oled));
    }
    assert!(rig("i2c-joystick; sda = 'A5'").unwrap_err().contains("sda is always on A4"));
    assert!(rig("nokia-joystick; scl = 'A5'").unwrap_err().contains("scl is for display"));
}

#[test]
fn nothing_gets_firmware_that_would_drive_a_shields_d10() {
    for changes in
        ["buzzer = 10", "backlight = 10", "rs = 10", "keypad = 'none'; button = 2; backlight = 10"]
    {
        let refusal = rig(&format!("keypad-shield; {changes}")).unwrap().check().unwrap_err();
        assert!(refusal.problem.contains("a keypad shield has its light there"), "{changes}");
    }
}

#[test]
fn a_board_or_display_that_is_not_supported_is_named_as_such() {
    for (line, name) in [
        ("board = 'Arduino Uno R4 WiFi'", "the Uno R4"),
        ("board = 'leonardo'", "the Leonardo"),
        ("board = 'ESP32'", "the ESP32"),
        ("board = 'Pico W'", "the Raspberry Pi Pico"),
        ("display = 'ILI9341'", "colour TFTs"),
        ("display = 'OLED 128x32'", "the 128x32 OLED"),
    ] {
        let message = rig(&format!("elegoo-kit; {line}")).unwrap_err();
        assert!(
            message.starts_with(&format!("line 2: Dotcade does not support {name}")),
            "{message}"
        );
    }
}

#[test]
fn a_rig_comes_back_whole_from_its_link() {
    let presets = rig::presets().into_iter().map(|preset| preset.rig);
    for rig in presets.chain(CHANGED.map(|recipe| rig(recipe).unwrap())) {
        let url = link::add(&rig, "https://example.org/#snake");
        let found = link::find(&format!("Open {url}, please")).unwrap().unwrap();
        assert_eq!(file::write(&found), file::write(&rig), "{url}");
    }
    // Links that have been handed out must go on opening.
    let mine = rig("elegoo-kit; button = 3; invert_y = true").unwrap();
    assert_eq!(link::add(&mine, "x/#snake"), "x/?rig=elegoo-kit.button.D3.invert_y.true#snake");
    assert_eq!(link::find("x/?fbclid=1&rig=Elegoo-Kit.button.D3.invert_y.true."), Some(Ok(mine)));

    assert_eq!(link::find("x/?keypad#snake"), None);
    for (code, reason) in [
        ("elegoo-kit.button", "cut short"),
        ("elegoo-kit.button.D1", "button cannot be on D1"),
        ("elegoo", "base must be"),
        ("", "base must be"),
    ] {
        let refusal = link::find(&format!("?rig={code}")).unwrap().unwrap_err();
        assert!(refusal.contains(reason), "{refusal}");
    }
}
