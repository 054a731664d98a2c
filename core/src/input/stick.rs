//! Turns the readings of an analog stick into directions.

use super::{Key, Keys};

const CENTRE: u8 = 128;
/// Sticks rest as far off as 790 of 1023. Nearer an end, it is being held or is not plugged in.
const BELIEVABLE_REST: core::ops::RangeInclusive<u8> = 40..=215;

/// One g on an ADXL335: 330 mV, read against 5 V. Half of it is a tilt of 30 degrees.
const TILT_TRAVEL: u8 = 16;

/// A stick whose readings run from 0 (left, up) to 255 (right, down).
#[derive(Clone, Copy, Debug)]
pub struct Stick {
    /// Whether it is really an accelerometer, whose readings move far less.
    pub is_tilt_sensor: bool,
    x: Axis,
    y: Axis,
    direction: Keys,
}

#[derive(Clone, Copy, Debug)]
struct Axis {
    rest: u8,
    /// Until the axis has been near its rest position, it may be a loose wire.
    seen_at_rest: bool,
    pushed: Keys,
}

impl Stick {
    /// A stick that has not been read yet.
    pub const UNMEASURED: Self = {
        let axis = Axis { rest: 0, seen_at_rest: false, pushed: Keys::NONE };
        Self { is_tilt_sensor: false, x: axis, y: axis, direction: Keys::NONE }
    };

    /// Says that a reading at an end of an axis is a push, and no loose wire.
    pub fn trust(&mut self) {
        self.x.seen_at_rest = true;
        self.y.seen_at_rest = true;
    }

    /// The direction held, if any. The first readings are taken as the rest position.
    pub fn sample(&mut self, x: u8, y: u8) -> Keys {
        let across = self.x.sample(x, Key::Left, Key::Right, self.is_tilt_sensor);
        let along = self.y.sample(y, Key::Up, Key::Down, self.is_tilt_sensor);
        // A push that drifts into a diagonal stays the push it began as.
        if self.direction.0 & (across.0 | along.0) == 0 {
            self.direction = if across == Keys::NONE { along } else { across };
        }
        self.direction
    }

    /// The directions at the last sample, which are two on a diagonal.
    pub fn directions(&self) -> Keys {
        Keys(self.x.pushed.0 | self.y.pushed.0)
    }
}

impl Axis {
    /// Pushed from half-way to an end, and released within a quarter.
    #[inline(never)]
    fn sample(&mut self, reading: u8, low: Key, high: Key, is_tilt_sensor: bool) -> Keys {
        if self.rest == 0 {
            self.rest = if BELIEVABLE_REST.contains(&reading) { reading } else { CENTRE };
        }
        let (key, travel) = if reading < self.rest { (low, self.rest) } else { (high, !self.rest) };
        let travel = if is_tilt_sensor { TILT_TRAVEL } else { travel };
        let push = reading.abs_diff(self.rest);
        if push < travel / 4 {
            self.seen_at_rest = true;
            self.pushed = Keys::NONE;
        } else if push > travel / 2 && self.seen_at_rest {
            self.pushed = key.into();
        }
        self.pushed
    }
}
