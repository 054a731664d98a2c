//! Turns a level's text into the map, which in bytecode would take several frames.

use super::{
    super::{program::Code, stage::Shared},
    Machine, Objects, cycles, times,
};

impl Machine {
    /// Does [`ReadMap`](super::Op::ReadMap). An empty line is no row.
    #[inline(never)]
    pub(super) fn read_map(&mut self, code: impl Code, text: i16, letters: i16) {
        // A long text takes as long as a whole slice.
        self.fuel = 1;
        let text = Objects { memory: &self.memory, code }.find(text);
        let (mut column, mut stranger) = (0, 0);
        self.memory.set_slot(Shared::MapRows as u8, 0);
        for at in 0..text.length {
            self.memory.spend(cycles::TO_READ_LETTER);
            let letter = Objects { memory: &self.memory, code }.byte(text, at);
            if letter == b'\n' {
                column = 0;
            } else if let Some(kind) = self.kind_of(letter, letters) {
                self.memory.spend(u16::from(kind) * cycles::TO_PASS_KIND);
                self.add_tile(column, kind);
                column = column.wrapping_add(1);
            } else {
                stranger = letter;
                break;
            }
        }
        self.give(stranger.into());
    }

    /// A space is as empty as a dot.
    #[inline(always)]
    fn kind_of(&self, letter: u8, letters: i16) -> Option<u8> {
        let mut kinds = self.memory.items(letters);
        Some(kinds.position(|&[[known, _]]| known == letter || letter == b' ')? as u8)
    }

    /// To the last row, or in column 0 to a new one.
    #[inline(never)]
    fn add_tile(&mut self, column: i16, kind: u8) {
        let slot = |slot: Shared| self.memory.slot(slot as u8);
        let rows = slot(Shared::MapRows).wrapping_add((column == 0).into());
        let columns = slot(Shared::MapColumns).max(column.wrapping_add(1));
        let map = slot(Shared::Map);
        self.memory.set_slot(Shared::MapRows as u8, rows);
        self.memory.set_slot(Shared::MapColumns as u8, columns);
        if kind != 0 && map != 0 {
            self.memory.spend(cycles::TO_SET_TILE);
            let number = times(rows.wrapping_sub(1), columns).wrapping_add(column) as u16;
            let map = self.memory.find(map);
            if let at = map.start + number / 2
                && at < map.end
            {
                let bits = if number as u8 & 1 == 0 { kind } else { kind << 4 };
                self.memory.set_byte(at, self.memory.word(at) as u8 | bits);
            }
        }
    }
}
