//! What a bot looks for.

/// The drawings that take turns, as rows with the leftmost pixel in bit 0.
#[derive(Clone)]
pub struct Picture {
    pub width: i32,
    pub drawings: Vec<Vec<u128>>,
}

impl Picture {
    /// The one that a script gives this name.
    pub fn named(text: &str, name: &str) -> Self {
        let (_, rest) = text.split_once(&format!("\n{name} = picture(")).expect(name);
        let (arguments, _) = rest.split_once(')').unwrap();
        let drawings = arguments.split("\"\"\"").skip(1).step_by(2).map(str::split_whitespace);
        let bits = |row: &str| row.bytes().rfold(0, |bits, it| bits << 1 | u128::from(it == b'#'));
        Self {
            width: drawings.clone().flatten().next().unwrap().len() as i32,
            drawings: drawings.map(|rows| rows.map(bits).collect()).collect(),
        }
    }

    pub fn mirrored(&self) -> Self {
        let turn = |row: &u128| row.reverse_bits() >> (128 - self.width);
        let drawings = self.drawings.iter().map(|rows| rows.iter().map(turn).collect());
        Self { width: self.width, drawings: drawings.collect() }
    }

    /// Whichever way it faces.
    pub fn either_way(mut self) -> Self {
        self.drawings.extend(self.mirrored().drawings);
        self
    }
}
