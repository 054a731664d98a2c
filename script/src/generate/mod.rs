//! From a plan to bytecode.

mod assemble;
mod code;
mod data;
mod emit;
mod improve;
mod pack;
mod places;
mod steps;
mod values;

use std::collections::HashMap;

use dotcade_core::engines::script::{program::Header, stage::SHARED_SLOTS};

use crate::{
    constant::Constant,
    kind::Kind,
    plan::{FunctionId, Place, Plan, VariableId},
};
use code::{Routine, Word};
use data::Object;
use emit::Emitter;
use pack::Pool;
pub use places::Places;

/// What all the functions of a program share.
struct Generator<'a> {
    plan: &'a Plan,
    globals: HashMap<VariableId, usize>,
    global_slots: usize,
    pool: Pool,
    objects: Vec<Object>,
    routines: Vec<Routine>,
    routine_of: HashMap<FunctionId, usize>,
    frames: HashMap<FunctionId, HashMap<Place, usize>>,
    /// The routines that were called before they were finished, and so have to keep their numbers.
    called_early: Vec<usize>,
}

/// The program, whose `header` lacks only what this works out. The error is a message.
pub fn generate(
    plan: &Plan,
    header: Header,
    cover: Option<&Constant>,
) -> Result<(Vec<u8>, Places), String> {
    let mut generator = Generator {
        plan,
        globals: plan.shared.iter().map(|&(variable, slot)| (variable, slot.into())).collect(),
        global_slots: SHARED_SLOTS.into(),
        pool: Pool::default(),
        objects: Vec::new(),
        routines: Vec::new(),
        routine_of: HashMap::new(),
        frames: HashMap::new(),
        called_early: Vec::new(),
    };
    let main = generator.routine(FunctionId(0));
    let cover =
        cover.map_or(Word::Number(0), |picture| generator.words(picture, &Kind::Picture)[0]);
    let callbacks = generator.objects.iter().flat_map(Object::routines);
    improve::improve(&mut generator.routines, &Vec::from_iter(callbacks.chain([main])));
    generator.routines.iter_mut().for_each(|routine| generator.pool.pack(routine));
    generator.assemble(header, main, cover)
}

impl Generator<'_> {
    fn routine(&mut self, function: FunctionId) -> usize {
        if let Some(&number) = self.routine_of.get(&function) {
            self.called_early.extend(self.routines[number].items.is_empty().then_some(number));
            return number;
        }
        let number = self.routines.len();
        self.routines.push(Routine::default());
        self.routine_of.insert(function, number);
        let (routine, frame) = Emitter::routine(self, &self.plan.functions[function.0]);
        self.frames.insert(function, frame);
        match self.routines.iter().position(|other| *other == routine) {
            Some(twin) if !self.called_early.contains(&number) => {
                self.routine_of.insert(function, twin);
                twin
            }
            _ => {
                self.routines[number] = routine;
                number
            }
        }
    }

    fn global(&mut self, variable: VariableId, size: usize) -> usize {
        *self.globals.entry(variable).or_insert_with(|| {
            self.global_slots += size;
            self.global_slots - size
        })
    }
}
