//! Works out the kind of every value, and which values are known before the run.
//!
//! It starts by assuming the least of every name, and goes over the script until nothing more is
//! learnt. Each pass builds a plan and a list of mistakes, and only the last pass's count. A function
//! is checked once for each set of kinds that it is called with.

mod arguments;
mod assets;
mod assign;
mod attribute;
mod call;
mod compare;
mod comprehension;
mod convert;
mod expression;
mod fields;
mod flow;
mod instance;
mod intrinsic;
mod items;
mod logic;
mod loops;
mod machine;
mod named;
mod operator;
mod statement;
mod variable;
mod writing;

use std::{collections::BTreeSet, rc::Rc};

use dotcade_core::{engines::script::machine::Cause, screen::Display};
use rustc_hash::FxHashMap;

use crate::{
    Mistake, Span,
    constant::Constant,
    kind::{Kind, ListId, Lists},
    library,
    names::Globals,
    plan::{self, FunctionId, Node, Place, Plan, Step, TemporaryId, Value, VariableId},
    syntax::tree::Module,
};
use fields::Field;
use flow::Flow;
use instance::{Frame, Instance};
pub use named::{Named, Names};
use variable::Variable;

/// Far more than any script needs: each pass follows a chain of names at least one link further.
const MOST_PASSES: usize = 400;
const MAIN: FunctionId = FunctionId(0);

/// What the console needs to know of a script.
#[derive(Default)]
pub struct Facts {
    /// A bit for each key that it names.
    pub keys: u8,
    pub has_on_press: bool,
    pub takes_other_keys: bool,
    /// As in the program's header.
    pub traits: u8,
    pub cover: Option<Constant>,
    pub names: Names,
}

/// No value comes of an expression: after these steps the run has stopped, or goes on elsewhere for good.
struct Never(Vec<Step>);

impl Never {
    fn after(self, mut steps: Vec<Step>) -> Self {
        steps.extend(self.0);
        Self(steps)
    }
}

type Checked<T = Value> = Result<T, Never>;

struct Checker<'a> {
    globals: &'a Globals<'a>,
    screens: &'a [Display],
    /// Where each line of the text starts.
    lines: Vec<usize>,

    // What is learnt, and kept from pass to pass.
    has_grown: bool,
    lists: Lists,
    list_sites: FxHashMap<(FunctionId, &'static str, Span, usize), ListId>,
    variables: Vec<Variable>,
    global_variables: FxHashMap<(bool, String), VariableId>,
    fields: Vec<Field<'a>>,
    instances: Vec<Instance<'a>>,
    instance_keys: FxHashMap<(usize, Vec<Kind>), FunctionId>,
    callbacks: Vec<FunctionId>,
    /// Each text in the author's quotes that the run may get to.
    texts: BTreeSet<Rc<str>>,

    // The pass in hand.
    pass: usize,
    flow: Flow,
    /// The functions that are being checked, with the innermost last.
    frames: Vec<Frame<'a>>,
    /// How many expressions and statements it is in.
    depth: usize,
    temporaries: usize,
    facts: Facts,
    mistakes: Vec<Mistake>,
}

pub fn check<'a>(
    text: &str,
    module: &'a Module,
    globals: &'a Globals<'a>,
    screens: &'a [Display],
) -> Result<(Plan, Facts), Vec<Mistake>> {
    let mut checker = Checker {
        globals,
        screens,
        lines: [0].into_iter().chain(text.match_indices('\n').map(|(at, _)| at + 1)).collect(),
        has_grown: true,
        lists: Lists::default(),
        list_sites: FxHashMap::default(),
        variables: Vec::new(),
        global_variables: FxHashMap::default(),
        fields: fields::built_in(),
        instances: vec![Instance::main(globals.loop_names.clone())],
        instance_keys: FxHashMap::default(),
        callbacks: Vec::new(),
        texts: BTreeSet::new(),
        pass: 0,
        flow: Flow::start(),
        frames: Vec::new(),
        depth: 0,
        temporaries: 0,
        facts: Facts::default(),
        mistakes: Vec::new(),
    };
    while std::mem::take(&mut checker.has_grown) | std::mem::take(&mut checker.lists.has_grown) {
        if checker.pass == MOST_PASSES || checker.instances.len() > instance::MOST {
            return Err(vec![Mistake::new(Span::default(), instance::TOO_TANGLED)]);
        }
        checker.go_over(module);
    }
    checker.find_sleep_in_handlers();
    checker.find_idle_fields();
    // What follows a mistake is not reached, so a second one could be its echo.
    match checker.mistakes.first() {
        Some(first) => Err(vec![first.clone()]),
        None => Ok(checker.finish()),
    }
}

impl<'a> Checker<'a> {
    fn go_over(&mut self, module: &'a Module) {
        self.pass += 1;
        (self.flow, self.facts, self.mistakes) = (Flow::start(), Facts::default(), Vec::new());
        self.instances[MAIN.0].calls.clear();
        let mut body = Vec::new();
        for file in library::PARSED.iter() {
            self.frames = vec![Frame::new(MAIN, Some(file.name), Span::default())];
            body.extend(self.block(&file.module.body));
        }
        self.frames = vec![Frame::new(MAIN, None, Span::default())];
        body.extend(self.block(&module.body));
        if self.flow.is_reached() {
            let played = self.call_library("_play_on", Vec::new(), Span::default());
            body.extend(self.settle(played).effects());
        }
        self.instances[MAIN.0].body = body;
    }

    fn finish(mut self) -> (Plan, Facts) {
        self.note_heading();
        self.note_names();
        let functions = (0..self.instances.len()).map(|id| plan::Function {
            is_library: self.instances[id].is_library,
            locals: self.stored_locals(FunctionId(id)),
            shown: self.facts.names.shown_in(FunctionId(id)),
            body: std::mem::take(&mut self.instances[id].body),
        });
        let functions = functions.collect();
        let slots = self.variables.iter().enumerate();
        let shared =
            slots.filter_map(|(id, it)| Some((VariableId(id), it.shared? as u8))).collect();
        (Plan { functions, shared, fields: self.field_offsets(), lists: self.lists }, self.facts)
    }

    fn frame(&self) -> &Frame<'a> {
        self.frames.last().expect("the main program has a frame")
    }

    fn frame_mut(&mut self) -> &mut Frame<'a> {
        self.frames.last_mut().expect("the main program has a frame")
    }

    fn is_in_library(&self) -> bool {
        self.frame().file.is_some()
    }

    /// The author's text that `span` stands for: itself, or the call that led into the library.
    fn blamed(&self, span: Span) -> Span {
        if self.is_in_library() { self.frame().called_at } else { span }
    }

    fn line_of(&self, span: Span) -> usize {
        self.lines.partition_point(|&start| start <= span.start)
    }

    fn refuse<T>(&mut self, span: Span, message: impl Into<String>) -> Checked<T> {
        self.mistakes.push(Mistake::new(self.blamed(span), message));
        Err(Never(Vec::new()))
    }

    fn describe(&self, value: &Value) -> String {
        self.lists.describe(&value.kind)
    }

    /// For where other ways go on: an expression with no value becomes one that nothing follows.
    fn settle(&mut self, checked: Checked) -> Value {
        checked.unwrap_or_else(|Never(steps)| {
            self.flow.stop();
            Value { kind: Kind::Unknown, ..Value::NONE }.after(steps)
        })
    }

    /// Works `value` out now, into a place of its own that can be read any number of times.
    fn hold(&mut self, value: Value, steps: &mut Vec<Step>) -> Value {
        if value.constant().is_some() || matches!(value.place(), Some(Place::Temporary(_))) {
            return value;
        }
        self.temporary(value, steps).1
    }

    /// As [`Self::hold`], where no local variable is assigned to before the last reading.
    fn share(&mut self, value: Value, steps: &mut Vec<Step>) -> Value {
        match value.place() {
            Some(Place::Variable(id)) if !self.variables[id.0].is_global => value,
            _ => self.hold(value, steps),
        }
    }

    fn temporary(&mut self, value: Value, steps: &mut Vec<Step>) -> (Place, Value) {
        self.temporaries += 1;
        let (id, kind) = (TemporaryId(self.temporaries), value.kind.clone());
        steps.push(Step::Hold(id, value));
        (Place::Temporary(id), Value { kind, node: Node::Read(Place::Temporary(id)) })
    }

    /// The value that `build` gives, after the steps that it adds.
    fn with_steps(&mut self, build: impl FnOnce(&mut Self, &mut Vec<Step>) -> Checked) -> Checked {
        let mut steps = Vec::new();
        match build(self, &mut steps) {
            Ok(value) => Ok(value.after(steps)),
            Err(never) => Err(never.after(steps)),
        }
    }
}

/// Works out `values`, and then stops the run.
fn stop<T>(values: impl IntoIterator<Item = Value>, cause: Cause) -> Checked<T> {
    Err(Never(values.into_iter().flat_map(Value::effects).chain([Step::Stop(cause)]).collect()))
}
