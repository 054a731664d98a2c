//! The lanes, as a host sees them.

use dotcade_core::{
    Random,
    engines::{
        EngineKind,
        lanes::{Course, Direction, EnemyLook, Pickup, Spawner, Steering, fires_by_itself},
    },
    input::{Controls, Key},
    screen::{Display, Family},
    variant::{Art, Rule, Rules, Variant},
};

use super::{Description, Level};
use crate::{
    bitmap::{Bitmap, Size},
    drawing::Drawing,
    validate::Flaw,
};

const MOST_LANES: usize = 4;

pub struct Lanes;

impl Description for Lanes {
    fn flaw(&self, variant: &Variant) -> Option<Flaw> {
        let (course, rules) = (variant.course(), variant.rules());
        let lanes = rules.lanes();
        let problem = match (0..course.length()).find(|&x| course.column(x) >> lanes != 0) {
            _ if rules.spawner() != Spawner::Course => return None,
            _ if course.length() == 0 => "is empty; draw a row of # and . for each lane".into(),
            x => format!("has an enemy below its {lanes} lanes in column {}", x? + 1),
        };
        Some(Flaw::Level("course", problem))
    }

    fn copy_level(&self, from: &Variant, to: &mut Variant) {
        let course = from.course();
        let length = usize::from(course.length()).min(Course::LIMIT);
        to.set_course(Course::from_fn(length, |x, lane| is_enemy(&course, x, lane)));
    }

    fn affects_play(&self, rule: &Rule, rules: &Rules, family: Family) -> bool {
        match rule.key {
            "direction" | "stride" => family == Family::Pixels,
            "panel" => family == Family::Cells,
            "ship_column" => family == Family::Cells || rules.direction() == Direction::Horizontal,
            // A course is played as it is drawn, and only a boss's attacks are spaced out.
            "room_ms" => rules.spawner() != Spawner::Course || rules.boss_every() > 0,
            _ => true,
        }
    }

    fn level_in_play(&self, variant: &Variant) -> Vec<u8> {
        let course = variant.course();
        let length = if variant.rules().spawner() == Spawner::Course { course.length() } else { 0 };
        (0..length).map(|x| course.column(x)).collect()
    }

    fn lends_a_hand(&self, rules: &Rules, controls: Controls) -> bool {
        fires_by_itself(rules, controls)
    }

    fn shows(&self, art: Art, rules: &Rules) -> bool {
        match art {
            Art::Ship | Art::Enemy => true,
            Art::Ship2 => rules.bob_ms() > 0,
            Art::OtherShip => rules.choose_ship(),
            Art::OtherShip2 => rules.choose_ship() && rules.bob_ms() > 0,
            Art::Enemy2 => rules.enemy_look() != EnemyLook::Still,
            Art::Boss => rules.boss_every() > 0,
            Art::Pickup => rules.pickup() != Pickup::None,
            Art::Bullet => rules.gun(),
        }
    }

    fn how_to_play(&self, variant: &Variant, display: Display, controls: Controls) -> String {
        let rules = &variant.rules();
        let has_trigger = rules.gun() && controls.has_spare_button();
        let steering = match rules.steering() {
            _ if controls == Controls::OneButton => "The button changes lane",
            Steering::Toggle if has_trigger => "Any direction changes lane",
            Steering::Toggle => "Any control changes lane",
            _ if !is_upright(rules, display) => "Up and down steer",
            _ if controls.has(Key::Left) => "Left and right steer",
            _ => "Up steers left, and down steers right",
        };
        let slides =
            rules.steering() == Steering::Row && rules.lanes() > 2 && controls.has(Key::Up);
        let aim = match rules.gun() {
            true if has_trigger => "The button fires. Shoot or dodge what comes",
            true => "The gun fires by itself. Shoot or dodge what comes",
            false => "Dodge what comes",
        };
        let prize = match rules.pickup() {
            Pickup::None => "",
            Pickup::Points => ", and collect points",
            Pickup::Life => ", and collect lives",
            Pickup::Shield => ", and collect shields",
        };
        format!("{steering}{}. {aim}{prize}.", if slides { "; hold to slide" } else { "" })
    }
}

/// Each sentence follows whether it holds.
pub fn adaptations(variant: &Variant, display: Display) -> Vec<(bool, &'static str)> {
    let (rules, in_cells) = (variant.rules(), display.family() == Family::Cells);
    let half_cells = in_cells && rules.lanes() > 2;
    vec![
        (
            in_cells && rules.direction() == Direction::Vertical,
            "The lanes run sideways on the 16x2, so up and down steer.",
        ),
        (half_cells, "Each lane is half a row of the 16x2, so pictures are half as tall."),
        (
            half_cells && rules.enemy_look() == EnemyLook::ByLane,
            "Enemies look the same in every lane, as the 16x2 has only eight glyphs.",
        ),
        (
            !in_cells && rules.lanes() == 4 && rules.display().family() == Family::Cells,
            "Sprites shrink to 11 pixels to fit four lanes.",
        ),
    ]
}

pub struct DrawnCourse;

impl Level for DrawnCourse {
    fn key(&self) -> &'static str {
        "course"
    }

    fn comment(&self) -> &'static str {
        "For spawner = \"course\": a row for each lane, met from left to right."
    }

    fn help(&self, rules: &Rules, display: Display) -> String {
        let side = if is_upright(rules, display) { "left" } else { "top" };
        format!(
            "Each row is a lane, and the first row is the {side} lane. Each dark square is an enemy. \
             You meet column 1 first, and after the last column the course starts again."
        )
    }

    fn starter(&self, rules: &Rules) -> Bitmap {
        let turns: &[usize] = match rules.lanes() {
            2 => &[0, 1, 0, 0, 1, 0, 1, 1],
            3 => &[1, 0, 2, 1, 2, 0, 1, 2],
            _ => &[1, 3, 0, 2, 1, 0, 3, 2],
        };
        // Three clear columns after each enemy leave time to dodge in the fastest built-in game.
        Bitmap::from_fn(4 * turns.len(), rules.lanes().into(), &|x, lane| {
            x % 4 == 0 && turns[x / 4] == lane
        })
    }

    fn is_played(&self, rules: &Rules) -> bool {
        rules.engine() == EngineKind::Lanes && rules.spawner() == Spawner::Course
    }

    fn switch(&self) -> (&'static str, u16) {
        ("spawner", Spawner::Course as u16)
    }

    fn get(&self, variant: &Variant) -> Bitmap {
        let course = variant.course();
        let used = (0..course.length()).fold(0, |lanes, x| lanes | course.column(x));
        let lanes = (u8::BITS - used.leading_zeros()).max(variant.rules().lanes().into());
        Bitmap::from_fn(course.length().into(), lanes as usize, &|x, lane| {
            is_enemy(&course, x, lane)
        })
    }

    fn set(&self, variant: &mut Variant, drawn: &Bitmap) {
        variant.set_course(Course::from_fn(drawn.size().0, |x, lane| drawn.pixel(x, lane)));
    }

    fn parse(&self, text: &str, rules: &Rules) -> Result<Bitmap, String> {
        let drawing = Drawing::parse_strips(text, rules.lanes().into(), Course::LIMIT, MOST_LANES)?;
        Ok(Bitmap::from_fn(drawing.width(), drawing.height(), &|x, lane| drawing.pixel(x, lane)))
    }

    fn most_columns(&self) -> Option<usize> {
        Some(Course::LIMIT)
    }

    fn size(&self, rules: &Rules, columns: usize) -> Size {
        (columns, rules.lanes().into())
    }

    fn kept_free(&self, _: &Rules) -> Bitmap {
        Bitmap::default()
    }

    fn field(&self, _: Display) -> Option<Bitmap> {
        None
    }

    fn cut_note(&self, rules: &Rules) -> String {
        format!("The course's enemies below lane {} are left out.", rules.lanes())
    }

    fn surprise(&self, rules: &Rules, random: &mut Random) -> Bitmap {
        let length = usize::from(random.below(Course::LIMIT as u16)) + 1;
        Bitmap::noise(self.size(rules, length), 5, random)
    }
}

fn is_upright(rules: &Rules, display: Display) -> bool {
    rules.direction() == Direction::Vertical && display.family() == Family::Pixels
}

fn is_enemy(course: &Course, x: usize, lane: usize) -> bool {
    course.column(x as u8) >> lane & 1 != 0
}
