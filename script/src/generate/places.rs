//! Where things have come to lie, for whoever looks into a run.

use std::collections::HashMap;

use dotcade_core::engines::script::program::FIRST_OBJECT;

use super::{Generator, data::Object};
use crate::plan::{FunctionId, Place, VariableId};

pub struct Places {
    /// The slot of each global variable that takes memory.
    pub globals: HashMap<VariableId, usize>,
    /// For each function, the slot of each thing in its frame.
    pub frames: HashMap<FunctionId, HashMap<Place, usize>>,
    /// The reference to each picture, with the place in the text that made it.
    pub pictures: Vec<(i16, usize)>,
    /// The address of each function. Equal ones share theirs.
    pub functions: Vec<(usize, FunctionId)>,
}

impl Generator<'_> {
    /// From the address of each object and of each routine.
    pub(super) fn places(&self, objects: &[usize], routines: &[usize]) -> Places {
        let picture = |(object, &address): (&Object, &usize)| match object {
            Object::Bytes(_, Some(made_at)) => {
                Some(((address as u16 + FIRST_OBJECT) as i16, *made_at))
            }
            _ => None,
        };
        let called = self.routine_of.iter().filter(|it| !self.routines[*it.1].items.is_empty());
        Places {
            globals: self.globals.clone(),
            frames: self.frames.clone(),
            pictures: self.objects.iter().zip(objects).filter_map(picture).collect(),
            functions: called.map(|(&id, &number)| (routines[number], id)).collect(),
        }
    }
}
