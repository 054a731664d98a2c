use dotcade_core::Phase;

use crate::desk::Desk;

#[test]
fn a_question_mark_prints_the_greeting_the_keys_and_the_screen() {
    let mut desk = Desk::playing("starship");
    desk.said();
    let expected = [
        "READY Starship",
        "KEYS w a s d or 2 4 8 6 steer, f or 5 button, p pause, m or 0 menu",
        "               0",
        ">-              ",
    ];
    assert_eq!(desk.send("sf?").said().split_terminator("\r\n").collect::<Vec<_>>(), expected);
}

#[test]
fn the_nokia_is_printed_two_pixels_to_a_character() {
    let said = Desk::playing("snake").send("?").said();
    let screen: Vec<&str> = said.lines().skip(2).collect();
    assert_eq!((screen.len(), screen[0].len()), (24, 84));
    assert_eq!(
        [&screen[0][..4], &screen[11][38..45], &screen[12][38..45]],
        ["#\"\"\"", "...##. ", "\"\"\"##\" "]
    );
}

/// Sends bytes as fast as the line carries them, and then nothing for a moment.
fn burst<'a>(desk: &'a mut Desk, bytes: &[u8]) -> &'a mut Desk {
    for &byte in bytes {
        desk.console.receive(byte);
        desk.wait(1);
    }
    desk.wait(3)
}

#[test]
fn keys_work_in_either_case_with_or_without_line_endings() {
    for keys in ["d", "D", "6", "d\n", "D\r\n", " d, ", "DAD", "6adadadadadadad", "OK\r\nd"] {
        let mut desk = Desk::playing("space-race");
        assert_eq!(burst(desk.send("a"), keys.as_bytes()).lanes().lane(), 1, "{keys:?}");
    }
}

#[test]
fn every_key_ends_a_pause_even_just_after_a_modules_words() {
    for key in b"wasdfpWASDFP24685" {
        let mut desk = Desk::playing("space-race");
        burst(desk.send("p"), b"OK+CONN");
        assert_eq!(burst(&mut desk, &[*key]).phase(), Phase::Playing, "{}", char::from(*key));
    }
}

#[test]
fn noise_and_the_words_of_modules_and_modem_probes_are_not_keys() {
    let noise: Vec<u8> = (0x80..=0xff).chain(1..b'0').collect();
    let words = [
        "OK+CONN",
        "OK+LOST",
        "OK+CONN:001EC0F2A5D4",
        "+DISC:SUCCESS\r\n",
        "CONNECTED\r\n",
        "DISCONNECTED",
        "+CONNECTING<<00:15:83:00:56:42\r\n",
        "AT",
        "AT\r",
        "AT+GCAP\r",
        "ATE0\r",
        "AT+NAME?",
        "FAIL",
        "Disconnected\n",
        "ready\r\n",
        "%CONNECT,1,A2F5%",
    ];
    for bytes in words.iter().map(|word| word.as_bytes()).chain([&noise[..]]) {
        let mut desk = Desk::playing("space-race");
        desk.said();
        assert_eq!(burst(&mut desk, bytes).lanes().lane(), 1);
        assert_eq!(burst(desk.send("p"), bytes).phase(), Phase::Paused, "{}", bytes.escape_ascii());
        assert_eq!(desk.said(), "");
    }
}

#[test]
fn scores_that_come_faster_than_the_line_merge_into_the_latest() {
    let mut desk = Desk::playing("dodger-levels").piloted();
    desk.said();
    desk.wait_until(|desk| desk.score() == 99);
    assert_eq!(desk.said(), "SCORE 99\r\nLEVEL 2\r\n");
}

#[test]
fn a_win_is_reported_as_one() {
    let mut desk = Desk::playing("dodger; win_score = 3");
    assert_eq!(desk.wait(2000).said(), "SCORE 3\r\nWON 3\r\nREADY Dodger\r\n");
}
