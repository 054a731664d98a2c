//! Every built-in name, declared once, in Python. A game gets the code of only those that it uses.

use std::{collections::BTreeMap, sync::LazyLock};

use crate::syntax::{
    self,
    tree::{Expression, Form, Function, Module, Statement, Term},
};

/// The modules that a script imports. Names from any other file need no import.
pub const IMPORTED: [&str; 3] = ["random", "math", "time"];
pub const KEYS: [&str; 5] = ["UP", "DOWN", "LEFT", "RIGHT", "BUTTON"];
/// The functions that the library calls if a script has them, each with its parameters and a line of help.
pub const HANDLERS: [(&str, &[&str], &str); 4] = [
    ("update", &[], "Runs 30 times a second, after the actors have moved."),
    ("on_press", &["key"], "Runs at once when a key goes down."),
    ("on_release", &["key"], "Runs at once when a key comes up."),
    ("on_bump", &["actor", "column", "row"], "Runs when a solid tile stops a solid actor."),
];

macro_rules! files {
    ($($name:literal),*) => { [$(($name, include_str!(concat!("../library/", $name, ".py")))),*] };
}
const FILES: [(&str, &str); 11] = files!(
    "game",
    "time",
    "actors",
    "tiles",
    "builtins",
    "lists",
    "random",
    "math",
    "operators",
    "writing",
    "machine"
);

pub struct File {
    pub name: &'static str,
    pub text: &'static str,
    pub module: Module,
}

impl File {
    pub fn is_pythons(&self) -> bool {
        matches!(self.name, "builtins" | "lists" | "random" | "math")
    }
}

pub static PARSED: LazyLock<Vec<File>> = LazyLock::new(|| {
    let parse = |(name, text)| {
        let module = syntax::parse_library(text).expect("the tests compile the library");
        File { name, text, module }
    };
    FILES.into_iter().map(parse).collect()
});

pub static NAMES: LazyLock<BTreeMap<&str, Entry>> = LazyLock::new(|| {
    let in_file = |file: &'static File| {
        file.module.body.iter().filter_map(move |statement| {
            let (name, meaning) = match &statement.form {
                Form::Def(function) => (&function.name.text, Meaning::Function(function)),
                Form::Class { name, methods, .. } => (&name.text, Meaning::Class(methods)),
                Form::Assign { targets, .. } if let Term::Name(name) = &targets[0].term => {
                    (name, Meaning::Variable)
                }
                _ => return None,
            };
            Some((name.as_str(), Entry { name, file: file.name, meaning }))
        })
    };
    PARSED.iter().flat_map(in_file).collect()
});

#[derive(Clone, Copy, Debug)]
pub struct Entry {
    pub name: &'static str,
    pub file: &'static str,
    pub meaning: Meaning,
}

#[derive(Clone, Copy, Debug)]
pub enum Meaning {
    Function(&'static Function),
    Class(&'static [Function]),
    Variable,
}

impl Entry {
    /// Whether a script may name it. `Actor` is a kind, and no value.
    pub fn is_public(&self) -> bool {
        is_public(self.name) && self.name != "Actor"
    }

    /// The module that it must be imported from, if any.
    pub fn import(&self) -> Option<&'static str> {
        Some(self.file).filter(|file| IMPORTED.contains(file) && self.name != "sleep")
    }

    /// Whether `import module` offers it.
    pub fn is_in(&self, module: &str) -> bool {
        self.is_public()
            && (self.file == module || (module == "dotcade" && self.import().is_none()))
    }
}

pub fn is_public(name: &str) -> bool {
    !name.starts_with('_') || name.starts_with("__")
}

pub fn function(name: &str) -> &'static Function {
    match NAMES[name].meaning {
        Meaning::Function(function) => function,
        _ => unreachable!("{name} is a function of the library"),
    }
}

/// Whether Python has it too, and so decides how it may be called.
pub fn is_pythons(function: &Function) -> bool {
    let has_it = |statement: &Statement| match &statement.form {
        Form::Def(own) => std::ptr::eq(own, function),
        Form::Class { methods, .. } => methods.iter().any(|own| std::ptr::eq(own, function)),
        _ => false,
    };
    PARSED.iter().filter(|file| file.is_pythons()).any(|file| file.module.body.iter().any(has_it))
}

pub fn members(class: &str) -> &'static [Function] {
    match NAMES[class].meaning {
        Meaning::Class(members) => members,
        _ => unreachable!("{class} is a class of the library"),
    }
}

/// What a function in a class is, by the line above it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Method,
    /// `@field` is stored. `@field("X")` is stored where the core looks for it.
    Field(Option<&'static str>),
    /// `@property` works a value out.
    Getter,
    /// `@name.setter` runs when a script assigns to it.
    Setter,
}

pub fn role(member: &'static Function) -> Role {
    match member.decorator.as_ref().map(|decorator| &decorator.term) {
        None => Role::Method,
        Some(Term::Name(name)) if name == "property" => Role::Getter,
        Some(Term::Attribute(..)) => Role::Setter,
        Some(Term::Call(_, arguments)) if let Term::Text(place) = &arguments[0].value.term => {
            Role::Field(Some(place))
        }
        Some(_) => Role::Field(None),
    }
}

/// The name that an annotation is, or nothing.
pub fn annotated(annotation: Option<&Expression>) -> &str {
    match annotation.map(|annotation| &annotation.term) {
        Some(Term::Name(name)) => name,
        _ => "",
    }
}

/// Whether its body is `...`, which leaves it to the compiler.
pub fn is_intrinsic(function: &Function) -> bool {
    matches!(&function.body[..], [only] if matches!(&only.form, Form::Expression(it) if it.term == Term::Ellipsis))
}
