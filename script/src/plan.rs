//! A checked script: what the checker hands to the code generator.
//!
//! Python's overloading is gone. Each operation is one that the machine has, or a call of the library.

use std::cmp::Ordering;

use std::ops::{Range, RangeInclusive};

use dotcade_core::engines::script::machine::{Cause, Op, Signal};

use crate::{
    constant::Constant,
    kind::{Kind, Lists},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct FunctionId(pub usize);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct VariableId(pub usize);

/// A value in between, which the script has no name for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct TemporaryId(pub usize);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Place {
    Variable(VariableId),
    Temporary(TemporaryId),
}

pub struct Plan {
    /// The main program is the first. Not all of the others are called.
    pub functions: Vec<Function>,
    /// Those of [`VariableId`] that the core knows too, with their slots.
    pub shared: Vec<(VariableId, u8)>,
    /// Where each field of an actor lies, in words. The last entry is its size.
    pub fields: Vec<usize>,
    pub lists: Lists,
}

/// A function, for one set of kinds of argument.
#[derive(Default)]
pub struct Function {
    pub is_library: bool,
    /// Its parameters first, in their order, each with its size. Any other variable is global.
    pub locals: Vec<(VariableId, usize)>,
    pub shown: Vec<Shown>,
    pub body: Vec<Step>,
}

/// Words that a loop's own name stands for. The author is shown them if the run stops on these lines.
pub struct Shown {
    pub place: Place,
    pub words: Range<usize>,
    pub lines: RangeInclusive<usize>,
}

#[derive(Clone, Debug)]
pub enum Step {
    /// What is held within it is let go after it. The author's statements have a line.
    Scope(Option<usize>, Vec<Step>),
    Hold(TemporaryId, Value),
    Assign(Place, Value),
    /// Its parts are worked out in this order.
    SetItem {
        value: Value,
        list: Value,
        index: Value,
    },
    SetField {
        value: Value,
        actor: Value,
        field: usize,
    },
    /// An instruction that reads all of its three operands.
    Put(Op, [Value; 3]),
    Glide {
        op: Op,
        actor: Value,
        place: usize,
        speed: usize,
    },
    Signal(Signal, Value),
    Do(Value),
    If(Value, Vec<Step>, Vec<Step>),
    While(Value, Vec<Step>),
    /// Counts up by one. `start` and `stop` are constant or held, and a temporary counter holds `start`.
    Count {
        counter: Place,
        start: Value,
        stop: Value,
        body: Vec<Step>,
    },
    Break,
    Continue,
    Return(Value),
    /// Stops unless the word is other than zero.
    Require(Value, Cause),
    Stop(Cause),
}

#[derive(Clone, Debug)]
pub struct Value {
    pub kind: Kind,
    pub node: Node,
}

#[derive(Clone, Debug)]
pub enum Node {
    Constant(Constant),
    Read(Place),
    /// Their words, one after the other.
    Words(Vec<Value>),
    /// Some of a value's words, from that one on.
    Part(Box<Value>, usize),
    /// A whole number as a fraction.
    Widen(Box<Value>),
    Operate(Op, Box<[Value; 2]>),
    /// Whether this branch instruction would jump.
    Compare(Op, Box<[Value; 2]>),
    Not(Box<Value>),
    Both(Box<[Value; 2]>),
    Either(Box<[Value; 2]>),
    /// The second if the first is true, or else the third.
    Choice(Box<[Value; 3]>),
    /// With the arguments for those of its parameters that are not constant.
    Call(FunctionId, Vec<Value>),
    CallBack(Box<Value>),
    /// A list, and an index into it.
    Item(Box<[Value; 2]>),
    Field(Box<Value>, usize),
    NewList(Vec<Value>),
    ActorSize,
    /// What the steps hold is kept for the value.
    After(Vec<Step>, Box<Value>),
}

impl Value {
    pub const NONE: Self = Self { kind: Kind::None, node: Node::Constant(Constant::None) };

    pub fn known(kind: Kind, constant: &Constant) -> Self {
        Self { node: Node::Constant(constant.widened(&kind)), kind }
    }

    pub fn whole(number: i16) -> Self {
        Self::known(Kind::Whole, &Constant::Whole(number))
    }

    pub fn truth(is_true: bool) -> Self {
        Self::known(Kind::Truth, &Constant::Whole(is_true.into()))
    }

    pub fn text(text: &str) -> Self {
        Self::known(Kind::Text, &Constant::Text(text.into()))
    }

    pub fn operate(op: Op, kind: Kind, left: Self, right: Self) -> Self {
        Self { kind, node: Node::Operate(op, Box::new([left, right])) }
    }

    pub fn constant(&self) -> Option<&Constant> {
        match &self.node {
            Node::Constant(constant) => Some(constant),
            _ => None,
        }
    }

    pub fn known_whole(&self) -> Option<i16> {
        match self.constant() {
            Some(Constant::Whole(number)) => Some(*number),
            _ => None,
        }
    }

    pub fn known_text(&self) -> Option<&str> {
        match self.constant() {
            Some(Constant::Text(text)) => Some(text),
            _ => None,
        }
    }

    /// Its words from `offset` on, taken as a value of `kind`.
    pub fn part(self, offset: usize, kind: Kind) -> Self {
        match self.node {
            Node::Field(..) if offset == 0 => Self { kind, ..self },
            _ => Self { kind, node: Node::Part(self.into(), offset) },
        }
    }

    /// This, once `steps` have been taken.
    pub fn after(self, steps: Vec<Step>) -> Self {
        if steps.is_empty() {
            return self;
        }
        Self { kind: self.kind.clone(), node: Node::After(steps, self.into()) }
    }

    /// The place that it is read from, if reading that is all that it takes.
    pub fn place(&self) -> Option<Place> {
        match &self.node {
            Node::Read(place) => Some(*place),
            Node::Part(whole, _) => whole.place(),
            _ => None,
        }
    }

    /// The step that works it out for nothing but its effects, if it may have any.
    pub fn effects(self) -> Vec<Step> {
        let is_plain = self.constant().is_some() || self.place().is_some();
        if is_plain { Vec::new() } else { vec![Step::Do(self)] }
    }

    /// Whether working it out could change a variable.
    pub fn may_call(&self) -> bool {
        match &self.node {
            Node::Constant(_) | Node::Read(_) | Node::ActorSize => false,
            Node::Call(..) | Node::CallBack(_) | Node::After(..) => true,
            Node::Part(inner, _)
            | Node::Widen(inner)
            | Node::Not(inner)
            | Node::Field(inner, _) => inner.may_call(),
            Node::Operate(_, two)
            | Node::Compare(_, two)
            | Node::Both(two)
            | Node::Either(two)
            | Node::Item(two) => two.iter().any(Self::may_call),
            Node::Choice(three) => three.iter().any(Self::may_call),
            Node::Words(all) | Node::NewList(all) => all.iter().any(Self::may_call),
        }
    }
}

/// Whether the branch `op` is taken when its sides are in this `order`.
pub fn jumps(op: Op, order: Ordering) -> bool {
    match op {
        Op::IfEqual => order.is_eq(),
        Op::IfLess => order.is_lt(),
        Op::IfNotLess => order.is_ge(),
        Op::IfGreater => order.is_gt(),
        Op::IfNotGreater => order.is_le(),
        _ => order.is_ne(),
    }
}
