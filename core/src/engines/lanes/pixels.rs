//! The lanes on a display of pixels.

use super::{
    Lanes, SHOT, Slice, Thing, has_spare_lives,
    track::{right_edge, ship_pixel, sprite_side},
};
use crate::{
    Game, Games,
    classic::{Stamp, draw_sprite},
    draw::{Bank, Ink, WIDTH},
    rom::{Rom, rom},
    run::Tally,
    screen::font::Font,
    variant::{Art, Glyph, Rules, SpeedUp},
};

/// The right border of vertical lanes, with the panel beyond it.
const BORDER_X: u8 = 50;
const PANEL_X: u8 = 54;
const HEART: Rom = rom!(&[0x06, 0x0f, 0x1e, 0x0f, 0x06]);

/// Where lanes and positions fall on the glass.
struct Layout {
    vertical: bool,
    side: u8,
    first_lane: u8,
    lane_pitch: u8,
    /// Where position 0 lies along the lanes.
    entry: u8,
    /// Added for each position; negative on horizontal lanes.
    stride: u8,
}

impl Layout {
    fn new(rules: &Rules, world: &Lanes) -> Self {
        let track = world.track();
        let side = sprite_side(rules);
        let (lane_pitch, first_lane) = match (track.vertical, rules.lanes()) {
            (true, 2) => (24, 6),
            (true, _) => (side + 1, 2),
            (false, 2) => (16, 12),
            (false, _) => (side + 1, 0),
        };
        let stride = if track.vertical { rules.stride() } else { rules.stride().wrapping_neg() };
        let entry = ship_pixel(rules).wrapping_sub(stride.wrapping_mul(track.ship));
        Self { vertical: track.vertical, side, first_lane, lane_pitch, entry, stride }
    }

    /// The top left corner of a sprite.
    #[inline(never)]
    fn corner(&self, lane: u8, position: u8) -> (u8, u8) {
        let across = self.first_lane + lane * self.lane_pitch;
        let along = self.entry.wrapping_add(position.wrapping_mul(self.stride));
        if self.vertical { (across, along) } else { (along, across) }
    }

    /// The top left corner of a glyph in the middle of a sprite's place.
    #[inline(never)]
    fn glyph_corner(&self, lane: u8, position: u8) -> (u8, u8) {
        let ((x, y), middle) = (self.corner(lane, position), self.side / 2);
        (x.wrapping_add(middle - 2), y + middle - 3)
    }
}

/// Gives the centre of the ship.
#[inline(never)]
pub fn draw(bank: &mut Bank, game: &Game<impl Games>, world: &Lanes, shows_ship: bool) -> (u8, u8) {
    let (rules, tally) = (game.rules(), &world.progress.tally);
    let layout = Layout::new(rules, world);
    road(bank, game, world, &layout);
    if let Some(boss) = world.boss() {
        let (x, y) = layout.corner(boss.lane, 0);
        let x = x.min(right_edge(rules) - layout.side);
        draw_sprite(bank, game, x, y, Art::Boss, layout.side);
        bank.rectangle(2, 0, boss.health, 3, Ink::Dark);
    }
    if let Some(bullet) = world.bullet() {
        let (x, y) = layout.glyph_corner(bullet.lane, bullet.position);
        if bank.meets(y, Glyph::HEIGHT as u8) {
            let mut glyph = Glyph::default();
            game.read_glyph(Art::Bullet, &mut glyph);
            bank.glyph(x, y, &glyph);
        }
    }
    let (x, y) = layout.corner(world.lane(), world.track().ship);
    if let Some(ship) = world.ship_art().filter(|_| shows_ship) {
        draw_sprite(bank, game, x, y, ship, layout.side);
    }
    if layout.vertical {
        panel(bank, rules, tally);
    } else if rules.lanes() == 2 {
        status_bar(bank, rules, tally);
    } else {
        slim_panel(bank, rules, tally);
    }
    (x + layout.side / 2, y + layout.side / 2)
}

#[inline(never)]
fn road(bank: &mut Bank, game: &Game<impl Games>, world: &Lanes, layout: &Layout) {
    let rules = game.rules();
    let (mut rest, mut stamp) = (world.road(), Stamp::default());
    while let Some(empty) = first_full(rest) {
        let tick = (world.road().len() - rest.len() + empty) as u8;
        let slice = rest[empty];
        rest = &rest[empty + 1..];
        for lane in 0..rules.lanes() {
            let Some(thing) = slice.thing(lane) else { continue };
            let picture = match thing {
                Thing::Enemy => world.enemy_art(rules, lane),
                Thing::Pickup => Art::Pickup,
                Thing::Shot => {
                    let (x, y) = layout.glyph_corner(lane, tick / 2);
                    bank.symbol(x, y, SHOT);
                    continue;
                }
            };
            let (x, y) = layout.corner(lane, tick / 2);
            if bank.meets(y, layout.side) {
                stamp.press(bank, game, x, y, picture, layout.side);
            }
        }
    }
}

/// Most of the road is empty. On its own, this loop keeps all that it needs in registers.
#[inline(never)]
fn first_full(road: &[Slice]) -> Option<usize> {
    road.iter().position(|slice| !slice.is_empty())
}

#[inline(never)]
fn panel(bank: &mut Bank, rules: &Rules, tally: &Tally) {
    bank.rectangle(0, 0, 1, 48, Ink::Dark);
    bank.rectangle(BORDER_X, 0, 1, 48, Ink::Dark);
    bank.rectangle(0, 47, BORDER_X, 1, Ink::Dark);
    let has_levels = rules.speed_up() == SpeedUp::Level;
    let name = if has_levels { rom!(b"LEVEL") } else { rom!(b"SPEED") };
    reading(bank, 1, name, u32::from(tally.speed) + u32::from(has_levels));
    reading(bank, 17, rom!(b"SCORE"), tally.points);
    if has_spare_lives(rules) {
        reading(bank, 33, rom!(b"LIVES"), tally.lives.into());
    }
}

#[inline(never)]
fn reading(bank: &mut Bank, y: u8, name: Rom, value: u32) {
    // The name has one bank and the value the next.
    if bank.meets(y, 1) {
        bank.label(PANEL_X, y, name);
    } else if bank.meets(y + 7, 1) {
        let length = bank.digits.spell(value);
        let font = if length <= 5 { Font::Large } else { Font::Small };
        bank.number(PANEL_X + font.width(length), y + 7, font);
    }
}

#[inline(never)]
fn status_bar(bank: &mut Bank, rules: &Rules, tally: &Tally) {
    bank.rectangle(0, 10, WIDTH, 1, Ink::Dark);
    bank.rectangle(0, 44, WIDTH, 1, Ink::Dark);
    let x = score(bank, Font::Large, tally.points);
    for life in 1..=hearts(rules, tally) {
        bank.symbol(x.wrapping_sub(2 + 6 * life), 2, HEART);
    }
}

#[inline(never)]
fn slim_panel(bank: &mut Bank, rules: &Rules, tally: &Tally) {
    let edge = right_edge(rules);
    bank.rectangle(edge, 0, WIDTH - edge, 48, Ink::Light);
    bank.rectangle(edge, 0, 1, 48, Ink::Dark);
    score(bank, Font::Small, tally.points.min(9999));
    for life in 0..hearts(rules, tally) {
        bank.symbol(WIDTH - 6 - life % 2 * 7, 10 + life / 2 * 7, HEART);
    }
}

/// Writes `points` in the top right corner, and gives the x where they start.
#[inline(never)]
fn score(bank: &mut Bank, font: Font, points: u32) -> u8 {
    if bank.top > 0 {
        return WIDTH;
    }
    bank.digits.spell(points);
    bank.number(WIDTH + 1, 1, font)
}

fn hearts(rules: &Rules, tally: &Tally) -> u8 {
    if has_spare_lives(rules) { tally.lives } else { 0 }
}
