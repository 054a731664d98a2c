//! Finds which slots of the frame are still to be read, and drops what only fills the others.

use std::ops::BitOr;

use dotcade_core::engines::script::machine::Op;

use super::effects::{is_harmless, slots};
use crate::generate::code::{Byte, Item, Operand, Routine, Slot};

/// A bit for each slot of the frame.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
struct Needed([u32; 8]);

impl Needed {
    /// Anything may read a global.
    fn has(self, slot: Slot) -> bool {
        let Slot::Local(at) = slot else { return true };
        self.0.get(at / 32).is_none_or(|bits| bits >> (at % 32) & 1 != 0)
    }

    fn set(&mut self, slot: Slot, is_needed: bool) {
        if let Slot::Local(at) = slot
            && let Some(bits) = self.0.get_mut(at / 32)
        {
            *bits = *bits & !(1 << (at % 32)) | u32::from(is_needed) << (at % 32);
        }
    }

    fn wants(self, item: Item) -> bool {
        let is_idle = |run| slots(run).all(|slot| !self.has(slot));
        !matches!(item, Item::Plain(op, ..) if is_harmless(op) && item.writes().is_some_and(is_idle))
    }
}

impl BitOr for Needed {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(std::array::from_fn(|at| self.0[at] | other.0[at]))
    }
}

pub fn drop_unused(routine: &mut Routine) {
    let needs = needed_after_each(routine);
    for ((item, line), needed) in std::mem::take(&mut routine.items).into_iter().zip(needs) {
        if needed.wants(item) {
            routine.items.push((item, line));
            write_directly(routine, needed);
        }
    }
}

/// If the last items only copy the result of the one before them, that one writes it there itself.
fn write_directly(routine: &mut Routine, needed: Needed) {
    for words in [1, 2] {
        let Some(place) = routine.items.len().checked_sub(words + 1) else { return };
        let (maker, first_copy) = (routine.items[place].0, routine.items[place + 1].0);
        if let Item::Plain(op, _, b, c) = maker
            && let Item::Plain(Op::Copy, Byte::Slot(target), ..) = first_copy
            && let Some(made) = maker.writes().filter(|it| it.1 == words)
            && let copies = slots((target, words)).zip(slots(made))
            && copies
                .clone()
                .map(|(to, from)| Item::copy(to, Operand::Slot(from)))
                .eq(routine.items[place + 1..].iter().map(|it| it.0))
            && copies.clone().all(|(to, from)| !needed.has(from) && slots(made).all(|it| it != to))
            && let Some(b) = if op == Op::New {
                last_in_use(made.0, target).filter(|_| b == made.0.into())
            } else {
                Some(b)
            }
        {
            routine.items.truncate(place + 1);
            routine.items[place].0 = Item::Plain(op, target.into(), b, c);
            return;
        }
    }
}

/// For a new object that goes to `target` and not to the `top` of the frame, if the collector finds it there.
fn last_in_use(top: Slot, target: Slot) -> Option<Byte> {
    match (top, target) {
        (Slot::Local(top), Slot::Local(at)) if at >= top => None,
        (Slot::Local(top), _) => Some(Slot::Local(top - 1).into()),
        (Slot::Global(_), _) => None,
    }
}

fn needed_after_each(routine: &Routine) -> Vec<Needed> {
    // The author may be shown these at any time.
    let mut shown = Needed::default();
    (1..if routine.is_library { 0 } else { routine.named })
        .for_each(|at| shown.set(Slot::Local(at), true));
    let mut after = vec![shown; routine.items.len()];
    let mut at_labels = vec![Needed::default(); routine.labels];
    let mut has_grown = true;
    while std::mem::take(&mut has_grown) {
        let mut needed = shown;
        for (&(mut item, line), after) in routine.items.iter().zip(&mut after).rev() {
            if item.never_goes_on() {
                needed = Needed::default();
            }
            needed = needed | shown | item.destination().map_or(shown, |to| at_labels[to.0]);
            let in_loops =
                routine.shown.iter().filter(|it| line.is_some_and(|line| it.1.contains(&line)));
            in_loops.for_each(|it| needed.set(Slot::Local(it.0), true));
            *after = needed;
            if let Item::Label(label) = item {
                has_grown |= std::mem::replace(&mut at_labels[label.0], needed) != needed;
            } else if needed.wants(item) {
                let called =
                    item.first_lost().filter(|_| matches!(item, Item::Plain(Op::Call, ..)));
                let lost =
                    called.map(|start| (Slot::Local(start), routine.size.saturating_sub(start)));
                item.writes()
                    .or(lost)
                    .into_iter()
                    .flat_map(slots)
                    .for_each(|it| needed.set(it, false));
                let reads = item.reads(routine.result).into_iter().flatten().flat_map(slots);
                reads.for_each(|it| needed.set(it, true));
            }
        }
    }
    after
}
