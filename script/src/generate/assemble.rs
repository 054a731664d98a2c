//! Gives everything its address, and writes the program's bytes.

use dotcade_core::engines::script::{
    machine::{Mode, Op},
    program::{FIRST_OBJECT, Header, MOST_BYTES, POOL, VERSION},
};

use super::{
    Generator, Places,
    code::{Byte, Item, Label, Operand, Routine, Slot, Word, opposite},
    data::Object,
    pack::{Pool, small},
};

const INSTRUCTION: usize = 4;

/// Where a routine's items lie, counted in instructions from its start.
struct Layout {
    starts: Vec<usize>,
    /// Of the labels, among the items.
    places: Vec<usize>,
}

struct Addresses<'a> {
    pool: &'a Pool,
    globals: usize,
    objects: Vec<usize>,
    routines: Vec<usize>,
}

impl Generator<'_> {
    pub(super) fn assemble(
        &self,
        mut header: Header,
        main: usize,
        cover: Word,
    ) -> Result<(Vec<u8>, Places), String> {
        let frame = self.routines.iter().map(|routine| routine.size).max().unwrap_or(0);
        let Ok(reach) = u8::try_from(self.global_slots + frame) else {
            return Err(
                "This script has too many variables for a board. Keep some of them in a list."
                    .into(),
            );
        };
        let layouts: Vec<Layout> = self.routines.iter().map(Layout::of).collect();
        let mut order: Vec<usize> = (0..self.routines.len()).collect();
        order.sort_by_key(|&number| !self.routines[number].is_library);

        let mut end = usize::from(POOL) + 2 * self.pool.0.len();
        let mut take = |size: usize| {
            end += size;
            end - size
        };
        let objects = self.objects.iter().map(|object| take(2 + object.length())).collect();
        let mut at = Addresses {
            pool: &self.pool,
            globals: self.global_slots,
            objects,
            routines: vec![0; order.len()],
        };
        for &number in &order {
            at.routines[number] = take(INSTRUCTION * layouts[number].length());
        }
        let own = order.iter().filter(|&&number| !self.routines[number].is_library);
        let own_code = own.clone().next().map_or(end, |&number| at.routines[number]);
        let lines =
            line_table(own.flat_map(|&number| layouts[number].lines(&self.routines[number])));
        if end + lines.len() > MOST_BYTES {
            return Err(format!(
                "This script comes to {} bytes of code, and the most is {MOST_BYTES}. Make it shorter.",
                end + lines.len()
            ));
        }

        (header.version, header.globals, header.reach) = (VERSION, self.global_slots as u8, reach);
        [header.entry, header.own_code, header.lines] =
            [at.routines[main], own_code, end].map(|it| (it as u16).to_le_bytes());
        header.cover = at.word(cover);
        let mut bytes = bytemuck::bytes_of(&header).to_vec();
        bytes.extend(self.pool.0.iter().flat_map(|&word| at.word(word)));
        for object in &self.objects {
            bytes.extend((object.length() as u16).to_le_bytes());
            match object {
                Object::Bytes(own, _) => bytes.extend(own),
                Object::Words(words) => bytes.extend(words.iter().flat_map(|&word| at.word(word))),
            }
        }
        for &number in &order {
            at.write(&self.routines[number], &layouts[number], at.routines[number], &mut bytes);
        }
        bytes.extend(lines);
        Ok((bytes, self.places(&at.objects, &at.routines)))
    }
}

impl Layout {
    /// A branch reaches 127 instructions. One that must go further skips a leap instead.
    fn of(routine: &Routine) -> Self {
        let is_code = |item: &Item| !matches!(item, Item::Label(_));
        let mut sizes: Vec<usize> = routine.items.iter().map(|it| is_code(&it.0).into()).collect();
        loop {
            let ends =
                sizes.iter().scan(0, |end, size| Some(*end + size).inspect(|next| *end = *next));
            let starts: Vec<usize> = [0].into_iter().chain(ends).collect();
            let layout = Self { places: routine.places(), starts };
            let mut has_grown = false;
            for (place, (item, _)) in routine.items.iter().enumerate() {
                if let Item::Branch(op, .., label) = item
                    && sizes[place] == 1
                    && layout.distance(place, *label).is_none()
                {
                    (sizes[place], has_grown) = (if opposite(*op).is_some() { 2 } else { 3 }, true);
                }
            }
            if !has_grown {
                return layout;
            }
        }
    }

    fn length(&self) -> usize {
        self.starts[self.starts.len() - 1]
    }

    fn size(&self, place: usize) -> usize {
        self.starts[place + 1] - self.starts[place]
    }

    fn start_of(&self, label: Label) -> usize {
        self.starts[self.places[label.0]]
    }

    fn distance(&self, place: usize, label: Label) -> Option<i8> {
        (self.start_of(label) as isize - self.starts[place] as isize - 1).try_into().ok()
    }

    /// The line of each instruction. What the library adds to the main program counts as the line before.
    fn lines(&self, routine: &Routine) -> Vec<usize> {
        let (mut lines, mut line) = (Vec::new(), 1);
        for (place, (_, own)) in routine.items.iter().enumerate() {
            line = own.unwrap_or(line);
            lines.extend(std::iter::repeat_n(line, self.size(place)));
        }
        lines
    }
}

impl Addresses<'_> {
    fn word(&self, word: Word) -> [u8; 2] {
        match word {
            Word::Number(number) => number.to_le_bytes(),
            Word::Object(number) => (self.objects[number] as u16 + FIRST_OBJECT).to_le_bytes(),
            Word::Routine(number) => (self.routines[number] as u16).to_le_bytes(),
        }
    }

    fn byte(&self, byte: impl Into<Byte>) -> u8 {
        match byte.into() {
            Byte::Slot(Slot::Global(slot)) => slot as u8,
            Byte::Slot(Slot::Local(slot)) => (self.globals + slot) as u8,
            Byte::Plain(byte) => byte,
        }
    }

    fn instruction(&self, op: Op, a: Byte, b: Byte, c: Operand) -> [u8; 4] {
        let (mode, c) = match c {
            Operand::Slot(slot) => (Mode::Slot, self.byte(slot)),
            _ if let Some(number) = small(c) => (Mode::Small, number as u8),
            Operand::Constant(words) => {
                (Mode::Pooled, self.pool.place(op, words).expect("it was packed"))
            }
            Operand::Widened(slot) => (Mode::Widened, self.byte(slot)),
        };
        [op as u8 | mode as u8, self.byte(a), self.byte(b), c]
    }

    fn write(&self, routine: &Routine, layout: &Layout, address: usize, bytes: &mut Vec<u8>) {
        let with_word =
            |op: Op, a: u8, [low, high]: [u8; 2]| [op as u8 | Mode::Small as u8, a, low, high];
        let leap =
            |to: usize| with_word(Op::Leap, 0, ((address + INSTRUCTION * to) as u16).to_le_bytes());
        for (place, &(item, _)) in routine.items.iter().enumerate() {
            match item {
                Item::Label(_) => {}
                Item::Plain(Op::Copy, a, _, c @ Operand::Constant([word, _]))
                    if small(c).is_none() =>
                {
                    bytes.extend(with_word(Op::Load, self.byte(a), self.word(word)));
                }
                Item::Plain(op, a, b, c) => bytes.extend(self.instruction(op, a, b, c)),
                Item::Jump(label) => bytes.extend(match layout.distance(place, label) {
                    Some(distance) => with_word(Op::Jump, distance as u8, [0; 2]),
                    None => leap(layout.start_of(label)),
                }),
                Item::Branch(op, left, right, label) => {
                    let branch = |op, distance: i8| {
                        self.instruction(op, Byte::Plain(distance as u8), left.into(), right)
                    };
                    let far = leap(layout.start_of(label));
                    match (
                        layout.distance(place, label).filter(|_| layout.size(place) == 1),
                        opposite(op),
                    ) {
                        (Some(distance), _) => bytes.extend(branch(op, distance)),
                        (None, Some(opposite)) => bytes.extend([branch(opposite, 1), far].concat()),
                        (None, None) => bytes
                            .extend([branch(op, 1), with_word(Op::Jump, 1, [0; 2]), far].concat()),
                    }
                }
            }
        }
    }
}

/// As `line_of` reads it, from the line of each instruction.
fn line_table(lines: impl Iterator<Item = usize>) -> Vec<u8> {
    let (lines, mut table, mut last) = (lines.collect::<Vec<_>>(), Vec::new(), 0);
    for run in lines.chunk_by(|a, b| a == b).flat_map(|run| run.chunks(u8::MAX.into())) {
        let mut step = run[0] as isize - last;
        while i8::try_from(step).is_err() {
            let most = step.clamp(i8::MIN.into(), i8::MAX.into());
            table.extend([most as u8, 0]);
            step -= most;
        }
        table.extend([step as u8, run.len() as u8]);
        last = run[0] as isize;
    }
    // Not zeros, which a game's body sheds at its end.
    table.extend([u8::MAX; 2]);
    table
}
