//! Verdicts on mazes whose answers can be seen by eye.

use dotcade_core::{
    input::Controls,
    screen::Display::{self, Lcd, Nokia},
};
use dotcade_judge::{Finding::*, Place, Tone, Verdict};

use crate::{gist, verdict};

/// The full field with `rows` drawn from its top left, and `rest` in every other cell.
fn field(rest: char, rows: &[&str]) -> String {
    let row = |y: usize| {
        let drawn = rows.get(y).copied().unwrap_or_default().chars();
        drawn.chain(std::iter::repeat(rest)).take(27).collect()
    };
    let rows: Vec<String> = (0..15).map(row).collect();
    format!("maze = {rows:?};")
}

fn snake(recipe: &str, display: Display, controls: Controls) -> Verdict {
    verdict(&format!("engine = 'snake'; step_ms = 300; {recipe}"), display, controls)
}

fn cell(x: u8, y: u8) -> Option<Place> {
    Some(Place::Cell { column: x, row: y })
}

fn room() -> String {
    let indent = |row| format!("...................{row}");
    field('.', &["", &indent("####"), &indent("...#"), &indent("#..#"), &indent("####")])
}

#[test]
fn a_corridor_ends_every_life() {
    let mut rows = vec![""; 7];
    rows.extend(["#####............", "#####..########.."]);
    let with = |rules| snake(&(field('#', &rows) + rules), Nokia, Controls::Stick);
    assert_eq!(
        with("").to_string(),
        "Impassable: no life lasts more than 5 steps. The longest ends at column 16, row 9 of 27 x 15."
    );
    assert_eq!(with("").place(), cell(15, 8));
    assert_eq!(gist(&with("win_score = 6")), Impassable);
    assert_eq!(gist(&with("win_score = 5")), NeedsLuck);
    assert_eq!(gist(&with("start_length = 4; growth = 0")), Fair(300));
}

#[test]
fn a_room_is_a_trap_for_a_snake_that_is_too_long_to_turn_in_it() {
    let with = |rules| snake(&(room() + rules), Nokia, Controls::Stick);
    assert_eq!(
        with("").to_string(),
        "Impassable: fruit can land at column 20, row 3 of 27 x 15, where this snake cannot turn round."
    );
    assert_eq!((with("").tone(), with("").place()), (Tone::Bad, cell(19, 2)));
    assert_eq!(gist(&with("start_length = 4; growth = 0")), Fair(300));
    assert_eq!(gist(&with("start_length = 2; win_score = 3")), Fair(300));
    let later = with("start_length = 2");
    assert_eq!(gist(&later), NeedsLuck);
    assert!(later.to_string().ends_with("once it is 5 cells long."), "{later}");
}

#[test]
fn a_small_maze_is_judged_for_the_length_that_its_win_takes() {
    let wall = "#".repeat(16);
    let loops_of_six = [&wall, "##...#...#######", "##.......#######", &wall];
    let recipe = format!("maze = {loops_of_six:?}; start_length = 6; win_score = 2");
    assert_eq!(gist(&snake(&recipe, Lcd, Controls::Axis)), NeedsLuck);
}

#[test]
fn a_trap_is_only_a_risk_if_luck_can_win_before_the_fruit_lands_there() {
    let until =
        |win| gist(&snake(&format!("{} win_score = {win}", room()), Nokia, Controls::Stick));
    assert_eq!([until(0), until(10), until(1)], [Impassable, NeedsLuck, Fair(300)]);
}

#[test]
fn a_ring_that_needs_a_left_turn_cannot_be_played_with_one_button() {
    let (side, end) = ("###.############.", "###..............");
    let ring = field('#', &["", "", end, side, side, side, side, end]);
    assert_eq!(gist(&snake(&ring, Nokia, Controls::Axis)), Fair(300));
    let verdict = snake(&ring, Nokia, Controls::OneButton);
    assert!(verdict.is_impassable());
    assert!(
        verdict.to_string().ends_with("It needs a left turn, and one button only turns right.")
    );

    let mut clockwise = vec![""; 7];
    clockwise.extend([end, side, side, end]);
    assert_eq!(gist(&snake(&field('#', &clockwise), Nokia, Controls::OneButton)), Fair(300));
}

#[test]
fn a_cell_of_a_small_maze_is_counted_at_both_sizes_and_placed_on_the_whole_grid() {
    let maze = |top| format!("maze = [{top}, '................', '................'];");
    let shut_off = maze("'.............#..', '.............###'");
    let verdict = snake(&shut_off, Lcd, Controls::Axis);
    assert_eq!(
        verdict.to_string(),
        "Impassable: fruit can land at column 15, row 1 of 16 x 4 (column 20, row 6 of 27 x 15), \
         which the snake cannot reach."
    );
    assert_eq!(verdict.place(), cell(19, 5));
    let too_far = snake(&(shut_off + "win_score = 60"), Lcd, Controls::Axis);
    assert!(too_far.is_impassable() && too_far.to_string().contains("no room for a snake with 60"));

    let pocket = snake(&maze("'..........#.#...', '................'"), Lcd, Controls::Axis);
    assert!(pocket.to_string().contains("column 12, row 1 of 16 x 4 ("), "{pocket}");
    assert!(pocket.to_string().ends_with("which is a dead end."), "{pocket}");
}

#[test]
fn a_speed_that_the_snake_never_gets_to_does_not_count() {
    let rising = "speed_up = 'score'; speed_by_ms = 100; fastest_ms = 50;";
    let with =
        |rules, display| gist(&snake(&format!("{rising} {rules}"), display, Controls::Stick));
    assert_eq!(
        [with("win_score = 20", Nokia), with("win_score = 21", Nokia)],
        [Fair(200), Tight(100)]
    );
    // The 16x2 is full at 57 points.
    assert_eq!(
        [with("speed_every = 60", Lcd), with("speed_every = 60", Nokia)],
        [Fair(300), Tight(50)]
    );
}

#[test]
fn a_snake_that_wins_by_going_straight_needs_no_hands() {
    let (wall, row) = ("#".repeat(16), ".".repeat(16));
    let tunnel = format!("wrap = true; maze = {:?}", [&wall, &wall, &row, &wall]);
    assert_eq!(gist(&snake(&tunnel, Lcd, Controls::Stick)), NeedsNoHands);
}

#[test]
fn a_score_that_the_autopilot_cannot_reach_is_not_called_fair() {
    assert_eq!(gist(&snake("win_score = 50", Nokia, Controls::Stick)), Fair(300));
    assert_eq!(
        gist(&snake("win_score = 500", Lcd, Controls::Stick)),
        NeedsLuck,
        "it is full at 57"
    );
    let verdict = snake("win_score = 500", Nokia, Controls::Stick);
    assert_eq!(gist(&verdict), NotSure);
    assert!(verdict.to_string().ends_with("so it must fill every cell to win."), "{verdict}");
}

#[test]
fn a_snake_that_is_walled_in_has_nowhere_to_go() {
    let mut rows = vec![""; 7];
    rows.push("#######.......");
    assert_eq!(
        snake(&field('#', &rows), Nokia, Controls::Stick).to_string(),
        "Impassable: the snake has nowhere to go from its start at column 14, row 8 of 27 x 15."
    );
}

#[test]
fn a_game_that_is_in_doubt_is_not_also_called_passable() {
    let words = verdict("base = 'snake'; win_score = 9999", Nokia, Controls::Stick).to_string();
    assert!(words.starts_with("Not sure") && words.contains("most people need"), "{words}");
    assert!(!words.contains("Passable"), "{words}");
}
