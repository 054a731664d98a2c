//! Editing the file that `dotcade show` writes.

use dotcade_core::variant::{Art, Variant};
use dotcade_share::{built_in, file, surprise};

const CROSS: &str = "['.#.', '###', '.#.']";

fn canyon_run() -> &'static Variant {
    &built_in::find("canyon-run").unwrap().variant
}

fn changed(changes: &str) -> Variant {
    file::read(&format!("base = 'canyon-run'\n{changes}")).unwrap()
}

fn redrawn(text: &str, key: &str, drawing: &str) -> String {
    let (before, rest) = text.split_once(&format!("\n{key} = '''\n")).unwrap();
    format!("{before}\n{key} = {drawing}{}", rest.split_once("'''").unwrap().1)
}

fn without_lines(text: &str, start: &str) -> String {
    text.split_inclusive('\n').filter(|line| !line.starts_with(start)).collect()
}

#[test]
fn redrawing_does_what_a_file_with_only_those_drawings_does() {
    for keys in [
        &["sprite.ship"][..],
        &["glyph.ship"],
        &["sprite.ship", "glyph.ship"],
        &["sprite.ship", "sprite.ship_2"],
        &["glyph.ship_2"],
        &["sprite.enemy", "glyph.other_ship"],
    ] {
        let shown =
            keys.iter().fold(file::write(canyon_run()), |text, key| redrawn(&text, key, CROSS));
        let changes: String = keys.iter().map(|key| format!("{key} = {CROSS}\n")).collect();
        let opened = file::open(&shown).unwrap();
        assert!(opened.variant == changed(&changes) && opened.remarks.is_empty(), "{keys:?}");
    }
}

#[test]
fn a_redrawn_ship_leaves_none_of_the_old_one_in_any_game() {
    let cross = changed(&format!("sprite.ship = {CROSS}"));
    for game in (0..20).map(surprise::variant) {
        let new = file::read(&redrawn(&file::write(&game), "sprite.ship", CROSS)).unwrap();
        assert_eq!(new.glyph(Art::Ship), cross.glyph(Art::Ship));
        assert!(new.glyph(Art::Ship2).is_blank() && new.sprite(Art::Ship2).unwrap().is_blank());
        assert_eq!(new.glyph(Art::Enemy2), game.glyph(Art::Enemy2));
    }
}

#[test]
fn without_its_mark_a_picture_is_redrawn_alone() {
    let shown = without_lines(&file::write(canyon_run()), "as_shown.ship =");
    let mut alone = canyon_run().clone();
    alone.set_sprite(
        Art::Ship,
        changed(&format!("sprite.ship = {CROSS}")).sprite(Art::Ship).unwrap(),
    );
    assert_eq!(file::read(&redrawn(&shown, "sprite.ship", CROSS)), Ok(alone));
}

#[test]
fn an_emptied_glyph_is_made_from_its_sprite_and_the_second_frame_stays() {
    let new = file::read(&redrawn(&file::write(canyon_run()), "glyph.ship", "''")).unwrap();
    assert_ne!(new.glyph(Art::Ship), canyon_run().glyph(Art::Ship));
    assert_eq!(new.sprite(Art::Ship2), canyon_run().sprite(Art::Ship2));
}

#[test]
fn the_first_releases_files_have_no_marks_and_give_just_what_they_hold() {
    for game in (0..100).map(surprise::variant) {
        assert_eq!(file::read(&without_lines(&file::write(&game), "as_shown.")), Ok(game));
    }
    let old = without_lines(&file::write(canyon_run()), "as_shown.");
    let remarks = file::open(&redrawn(&old, "sprite.ship", CROSS)).unwrap().remarks;
    assert_eq!(remarks.len(), 3);
    assert!(remarks[0].ends_with(
        "glyph.ship is still the old picture; set it to \"\" to have it follow the new one"
    ));
}

#[test]
fn only_a_redrawn_course_that_is_not_played_gets_a_remark() {
    for game in
        (0..50).map(surprise::variant).chain(built_in::ALL.iter().map(|it| it.variant.clone()))
    {
        assert_eq!(file::open(&file::write(&game)).unwrap().remarks, [""; 0]);
    }
    let remarks =
        file::open(&redrawn(&file::write(canyon_run()), "course", "'..#'")).unwrap().remarks;
    assert!(remarks.concat().ends_with("course has no effect unless spawner is \"course\""));
}

/// Files keep them, so other marks for the same pictures would make old files look redrawn.
#[test]
fn marks_never_change() {
    let shown = file::write(canyon_run());
    let marks: Vec<&str> = shown.lines().filter(|line| line.starts_with("as_shown.")).collect();
    assert_eq!(
        [marks[0], marks[marks.len() - 1]],
        ["as_shown.ship = \"a34f8f3a 2d36b457\"", "as_shown.levels = \"c559483c 00000000\""]
    );
}
