use dotcade_core::{Phase, input::Controls};

use crate::desk::Desk;

#[test]
fn a_question_mark_prints_the_greeting_the_keys_and_the_screen() {
    let mut desk = Desk::playing("starship");
    desk.said();
    let expected = [
        "READY Starship",
        "KEYS w a s d or 2 4 8 6 steer, f or 5 button, p pause, m or 0 menu",
        "                ",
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
        ["#\"\"\"", "###\"#  ", "\"\"\"\"\"  "]
    );
}

#[test]
fn keys_work_in_either_case_with_or_without_line_endings() {
    for keys in ["d", "D", "6", "d\n", "D\r\n"] {
        let mut desk = Desk::playing("space-race");
        assert_eq!(desk.send("a").send(keys).lanes().lane(), 1, "{keys:?}");
    }
}

#[test]
fn noise_and_a_modules_status_words_are_not_keys() {
    let mut desk = Desk::at_title("starship", Controls::StickAndSwitch);
    (0x80..=0xff).chain(1..b'0').for_each(|byte| desk.console.receive(byte));
    assert_eq!(desk.send("OK+CONNOK+LOST").phase(), Phase::Title);
    assert_eq!(desk.send("S").phase(), Phase::Playing);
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
