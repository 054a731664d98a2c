//! A function as it is for one set of kinds of argument.

use std::collections::BTreeSet;

use super::{Checked, Checker, Never, flow::Flow, variable::Cell};
use crate::{
    Mistake, Span,
    kind::Kind,
    library, names,
    plan::{FunctionId, Node, Place, Step, Value, VariableId},
    syntax::tree::Function,
};

/// How many there may be, counting those that later passes have no use for.
pub const MOST: usize = 5000;
/// How many functions may be calling each other at once, with the library's.
const MOST_NESTED: usize = 48;
pub const TOO_TANGLED: &str =
    "This script calls too many functions from within each other. Make it simpler.";

pub struct Instance<'a> {
    function: Option<&'a Function>,
    pub is_library: bool,
    /// Its parameters come first.
    pub locals: Vec<(&'a str, VariableId)>,
    /// Those that only `for` assigns to, and that are read only within it.
    pub loop_names: BTreeSet<&'a str>,
    result: Kind,
    /// What all its callers are sure to have assigned, and what is when it returns.
    entry: Flow,
    exit: Flow,
    checked_in_pass: usize,
    /// Whom it calls, and the author's text that leads there.
    pub calls: Vec<(FunctionId, Span)>,
    pub body: Vec<Step>,
}

impl<'a> Instance<'a> {
    pub fn main(loop_names: BTreeSet<&'a str>) -> Self {
        Self { loop_names, ..Self::new(None, false, Vec::new()) }
    }

    fn new(
        function: Option<&'a Function>,
        is_library: bool,
        locals: Vec<(&'a str, VariableId)>,
    ) -> Self {
        let (entry, exit, calls, body) = (Flow::UNREACHED, Flow::UNREACHED, Vec::new(), Vec::new());
        Self {
            function,
            is_library,
            locals,
            loop_names: function.map(names::own_loop_names).unwrap_or_default(),
            result: Kind::Unknown,
            entry,
            exit,
            checked_in_pass: 0,
            calls,
            body,
        }
    }

    fn is_of(&self, function: &Function) -> bool {
        self.function.is_some_and(|own| std::ptr::eq(own, function))
    }
}

/// An instance while it is being checked.
pub struct Frame<'a> {
    pub instance: FunctionId,
    /// Nothing for the author's code. For the library's, its file if it is the main program.
    pub file: Option<&'static str>,
    pub called_at: Span,
    /// For each loop that it is in, the ways out so far.
    pub loop_exits: Vec<Flow>,
    /// The names of the comprehensions that it is in.
    pub bound: Vec<(&'a str, Value)>,
}

impl Frame<'_> {
    pub fn new(instance: FunctionId, file: Option<&'static str>, called_at: Span) -> Self {
        Self { instance, file, called_at, loop_exits: Vec::new(), bound: Vec::new() }
    }
}

impl<'a> Checker<'a> {
    pub(super) fn call_library(
        &mut self,
        name: &str,
        arguments: Vec<Value>,
        span: Span,
    ) -> Checked {
        let function = library::function(name);
        let arguments =
            self.coerce_all(function, arguments.into_iter().map(|it| (it, span)).collect(), span)?;
        self.enter(function, true, arguments, span)
    }

    pub(super) fn call_method(
        &mut self,
        class: &str,
        name: &str,
        arguments: Vec<Value>,
        span: Span,
    ) -> Checked {
        let method = library::members(class).iter().find(|member| member.name.text == name);
        self.enter(method.expect("the library has it"), true, arguments, span)
    }

    /// Calls `function` with a value for each of its parameters, which are worked out in their order.
    pub(super) fn enter(
        &mut self,
        function: &'a Function,
        is_library: bool,
        arguments: Vec<Value>,
        span: Span,
    ) -> Checked {
        let id = self.instance_for(function, is_library, &arguments);
        let mut passed = Vec::new();
        for (place, argument) in arguments.into_iter().enumerate() {
            let parameter = self.instances[id.0].locals[place].1;
            let argument = self.admit(parameter, argument, span)?;
            passed.extend(self.variables[parameter.0].cell.varies().then_some(argument));
        }
        self.visit(id, span)?;
        let Instance { result, exit, .. } = &self.instances[id.0];
        self.flow.continue_after(exit);
        let call = Value { kind: self.lists.settled(result), node: Node::Call(id, passed) };
        if self.flow.is_reached() { Ok(call) } else { Err(Never(call.effects())) }
    }

    pub(super) fn instance_for(
        &mut self,
        function: &'a Function,
        is_library: bool,
        arguments: &[Value],
    ) -> FunctionId {
        // Recursion goes back to the same instance, or each new list on the way could ask for another.
        let mut callers = self.frames.iter().map(|frame| frame.instance);
        if let Some(id) = callers.find(|id| !is_library && self.instances[id.0].is_of(function)) {
            return id;
        }
        let kinds = arguments.iter().map(|argument| self.lists.settled(&argument.kind)).collect();
        let key = (std::ptr::from_ref(function).addr(), kinds);
        if let Some(&id) = self.instance_keys.get(&key) {
            return id;
        }
        let names = names::locals(function).into_iter();
        let locals: Vec<_> =
            names.map(|name| (name, self.new_variable(name, false, is_library))).collect();
        // Each class of lists has an instance of its own. With no constants in them, those share their code.
        let is_shared = is_library && arguments.iter().any(|it| matches!(it.kind, Kind::List(_)));
        for (_, parameter) in locals.iter().take(arguments.len()).filter(|_| is_shared) {
            self.variables[parameter.0].cell = Cell::varying(Kind::Unknown);
        }
        self.instances.push(Instance::new(Some(function), is_library, locals));
        self.instance_keys.insert(key, FunctionId(self.instances.len() - 1));
        FunctionId(self.instances.len() - 1)
    }

    /// Notes a call from here, and checks the instance if this pass has not yet.
    pub(super) fn visit(&mut self, id: FunctionId, span: Span) -> Checked<()> {
        let (caller, called_at) = (self.frame().instance, self.blamed(span));
        self.instances[caller.0].calls.push((id, called_at));
        let flow = self.flow_of_globals();
        let instance = &mut self.instances[id.0];
        let is_news = instance.entry.merge(&flow);
        if instance.checked_in_pass == self.pass {
            self.has_grown |= is_news;
            return Ok(());
        }
        if self.frames.len() == MOST_NESTED || self.instances.len() > MOST {
            return self.refuse(span, TOO_TANGLED);
        }
        let instance = &mut self.instances[id.0];
        let function = instance.function.expect("nothing calls the main program");
        (instance.checked_in_pass, instance.calls) = (self.pass, Vec::new());
        self.frames.push(Frame::new(id, instance.is_library.then_some(""), called_at));
        let callers_flow = std::mem::replace(&mut self.flow, instance.entry.clone());

        let mut body = Vec::new();
        for (place, (_, local)) in instance.locals.clone().into_iter().enumerate() {
            if place < function.parameters.len() {
                self.note_assigned(local);
            }
            let flag = self.variables[local.0].flag;
            body.extend(flag.map(|flag| Step::Assign(Place::Variable(flag), Value::truth(false))));
        }
        body.extend(self.block(&function.body));
        if self.flow.is_reached() {
            body.extend(self.steps(|this, _| this.leave(Value::NONE, function.name.span)));
        }
        self.instances[id.0].body = body;
        self.frames.pop();
        self.flow = callers_flow;
        Ok(())
    }

    fn flow_of_globals(&self) -> Flow {
        self.flow
            .without(self.instances[self.frame().instance.0].locals.iter().map(|local| local.1))
    }

    pub(super) fn leave(&mut self, value: Value, span: Span) -> Checked<()> {
        let id = self.frame().instance.0;
        let old = self.lists.settled(&self.instances[id].result);
        let Some(kind) = self.lists.join(&old, &value.kind) else {
            let (old, new) = (self.lists.describe(&old), self.describe(&value));
            return self.refuse(span, format!("This function returns {old} elsewhere, but {new} here. Make it return one kind of value, or `None`."));
        };
        let flow = self.flow_of_globals();
        self.has_grown |= self.instances[id].exit.merge(&flow) | (kind != self.lists.settled(&old));
        self.instances[id].result = kind.clone();
        Err(Never(vec![Step::Return(self.convert(value, &kind))]))
    }

    /// Those that take memory, with their sizes.
    pub(super) fn stored_locals(&self, id: FunctionId) -> Vec<(VariableId, usize)> {
        let locals = self.instances[id.0].locals.iter().map(|local| local.1);
        let flags = locals.clone().filter_map(|local| self.variables[local.0].flag);
        let stored = locals.chain(flags).filter(|local| self.variables[local.0].cell.varies());
        stored.map(|local| (local, self.variables[local.0].cell.kind.size())).collect()
    }

    /// Handlers run within the main program's `sleep`, so one that slept would call itself without end.
    pub(super) fn find_sleep_in_handlers(&mut self) {
        let wait = library::function("_wait");
        let is_current =
            |instance: &Instance| instance.checked_in_pass == self.pass && instance.is_of(wait);
        let mut reached: Vec<bool> = self.instances.iter().map(is_current).collect();
        let mut waiting: Vec<usize> = (0..reached.len()).filter(|&id| reached[id]).collect();
        while let Some(id) = waiting.pop() {
            for &(callee, span) in &self.instances[id].calls {
                let is_called =
                    |name: &&str| self.instances[callee.0].is_of(library::function(name));
                if let Some(name) = ["sleep", "next_frame"].into_iter().find(is_called) {
                    let message = format!(
                        "Only the main program can use `{name}`, and this runs during a frame or a key. Use `after(seconds, function)` to do something later."
                    );
                    return self.mistakes.insert(0, Mistake::new(span, message));
                }
                if !std::mem::replace(&mut reached[callee.0], true) {
                    waiting.push(callee.0);
                }
            }
        }
    }
}
