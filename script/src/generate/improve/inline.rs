//! Puts a library function's instructions in place of its call, where that is no longer.

use dotcade_core::engines::script::machine::Op;

use super::polish;
use crate::generate::code::{Byte, Item, Label, Operand, Routine, Slot};

/// A call takes this many with its argument.
const FEW_INSTRUCTIONS: usize = 2;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Progress {
    Waiting,
    Started,
    Finished,
}

pub struct Inliner<'a> {
    routines: &'a mut [Routine],
    mentions: Vec<usize>,
    progress: Vec<Progress>,
}

impl<'a> Inliner<'a> {
    pub fn new(routines: &'a mut [Routine], kept: &[usize]) -> Self {
        let mentions = mentions(routines, kept);
        Self { progress: vec![Progress::Waiting; routines.len()], routines, mentions }
    }

    pub fn finish_all(mut self, kept: &[usize]) {
        kept.iter().for_each(|&number| self.finish(number));
        let mentions = mentions(self.routines, kept);
        for (routine, _) in self.routines.iter_mut().zip(mentions).filter(|it| it.1 == 0) {
            *routine = Routine::default();
        }
    }

    /// After all that it calls, so that those are as short as they get.
    fn finish(&mut self, number: usize) {
        if self.progress[number] != Progress::Waiting {
            return;
        }
        self.progress[number] = Progress::Started;
        let mut routine = std::mem::take(&mut self.routines[number]);
        for (item, line) in std::mem::take(&mut routine.items) {
            let callee = item.routine().inspect(|&callee| self.finish(callee));
            match (item, callee) {
                (Item::Plain(Op::Call, Byte::Plain(start), ..), Some(callee))
                    if self.is_worth_it(callee, start.into()) =>
                {
                    insert(&mut routine, &self.routines[callee], start.into(), line);
                }
                _ => routine.items.push((item, line)),
            }
        }
        polish(&mut routine);
        (self.routines[number], self.progress[number]) = (routine, Progress::Finished);
    }

    /// The author's own functions stay, so that a mistake has its place and its variables.
    fn is_worth_it(&self, callee: usize, start: usize) -> bool {
        let routine = &self.routines[callee];
        let is_work = |item: &Item| !matches!(item, Item::Label(_) | Item::Plain(Op::Return, ..));
        let work = routine.items.iter().filter(|(item, _)| is_work(item)).count();
        routine.is_library
            && self.progress[callee] == Progress::Finished
            && start + routine.size <= super::MOST_SLOTS
            && (self.mentions[callee] == 1 || work <= FEW_INSTRUCTIONS)
    }
}

/// How often each routine is named, in those that can be reached from the `kept`.
fn mentions(routines: &[Routine], kept: &[usize]) -> Vec<usize> {
    let (mut mentions, mut waiting) = (vec![0; routines.len()], kept.to_vec());
    while let Some(number) = waiting.pop() {
        mentions[number] += 1;
        if mentions[number] == 1 {
            waiting.extend(routines[number].items.iter().filter_map(|(item, _)| item.routine()));
        }
    }
    mentions
}

/// The callee's frame becomes part of the caller's, from `start` on.
fn insert(caller: &mut Routine, callee: &Routine, start: usize, line: Option<usize>) {
    let (end, first_label) = (caller.label(), caller.labels);
    caller.labels += callee.labels;
    caller.size = caller.size.max(start + callee.size);
    let label = |label: Label| Label(first_label + label.0);
    let slot = |slot| if let Slot::Local(at) = slot { Slot::Local(start + at) } else { slot };
    let byte = |byte| if let Byte::Slot(it) = byte { Byte::Slot(slot(it)) } else { byte };
    let operand = |operand| match operand {
        Operand::Slot(it) => Operand::Slot(slot(it)),
        Operand::Widened(it) => Operand::Widened(slot(it)),
        Operand::Constant(_) => operand,
    };
    for &(item, _) in &callee.items {
        let item = match item {
            Item::Label(it) => Item::Label(label(it)),
            Item::Jump(to) => Item::Jump(label(to)),
            Item::Branch(op, b, c, to) => Item::Branch(op, slot(b), operand(c), label(to)),
            Item::Plain(Op::Return, .., c) => {
                caller.items.push((Item::copy(Slot::Local(start), operand(c)), line));
                Item::Jump(end)
            }
            Item::Plain(Op::Call, Byte::Plain(inner), b, c) => {
                Item::Plain(Op::Call, Byte::Plain(start as u8 + inner), byte(b), operand(c))
            }
            Item::Plain(op, a, b, c) => Item::Plain(op, byte(a), byte(b), operand(c)),
        };
        caller.items.push((item, line));
    }
    caller.items.push((Item::Label(end), line));
}
