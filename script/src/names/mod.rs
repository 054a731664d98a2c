//! What each name means. This looks at all of a script, also at code that never runs.

pub mod advice;
mod loops;
mod walk;

use std::collections::{BTreeMap, BTreeSet};

use loops::is_counter;
pub use loops::own_loop_names;
pub use walk::{Mention, Use, assigned_by, mentions, used_too_early};

use crate::{
    Mistake, Span,
    library::{self, Entry, HANDLERS, IMPORTED, NAMES},
    syntax::tree::{Alias, Form, Function, Module, Name, Statement},
};

#[derive(Clone, Copy, Debug)]
pub enum Binding<'a> {
    Variable,
    Function(&'a Function),
    Module(&'a str),
    Library(Entry),
}

/// The names at the top of a script.
#[derive(Default)]
pub struct Globals<'a> {
    bindings: BTreeMap<&'a str, (Binding<'a>, Span)>,
    /// Those that some function assigns to.
    pub changed_by_functions: BTreeSet<&'a str>,
    /// Those that only the main program's `for` loops use.
    pub loop_names: BTreeSet<&'a str>,
    mistakes: Vec<Mistake>,
}

/// A function's own variables, with its parameters first.
pub fn locals(function: &Function) -> Vec<&str> {
    let mentions = mentions(&function.body);
    let is_global =
        |name| mentions.iter().any(|it| it.how == Use::DeclaredGlobal && it.name == name);
    let mut names: Vec<&str> = function.parameters.iter().map(|it| it.name.text.as_str()).collect();
    for mention in mentions.iter().filter(|it| it.how == Use::Assigned) {
        if !names.contains(&mention.name) && !is_global(mention.name) {
            names.push(mention.name);
        }
    }
    names
}

impl<'a> Globals<'a> {
    pub fn of(module: &'a Module) -> Result<Self, Vec<Mistake>> {
        let mut globals = Self::default();
        let mut functions = Vec::new();
        for statement in &module.body {
            match &statement.form {
                Form::Def(function) => {
                    globals.bind(
                        &function.name.text,
                        function.name.span,
                        Binding::Function(function),
                    );
                    functions.push((function, mentions(&function.body), locals(function)));
                }
                Form::Import(aliases) => aliases.iter().for_each(|alias| globals.import(alias)),
                Form::ImportFrom { module, names } => globals.import_from(module, names),
                _ => {}
            }
        }
        let main = mentions(&module.body);
        let mut outer = main.clone();
        for (_, mentions, locals) in &functions {
            let theirs = mentions.iter().filter(|mention| !locals.contains(&mention.name));
            let assigned = theirs.clone().filter(|mention| mention.how == Use::Assigned);
            globals.changed_by_functions.extend(assigned.map(|mention| mention.name));
            outer.extend(theirs);
        }
        globals.loop_names = loops::loop_names(&module.body);
        globals.loop_names.retain(|name| outer[main.len()..].iter().all(|it| it.name != *name));
        for mention in outer.iter().filter(|mention| mention.how == Use::Assigned) {
            globals.bind(mention.name, mention.span, Binding::Variable);
        }

        let strays = Vec::from_iter(module.body.windows(2).flat_map(fallen_out));
        globals.find_unknown(&main, &[], &strays);
        for (function, mentions, locals) in &functions {
            globals.find_unknown(mentions, locals, &[]);
            let is_named = outer.iter().any(|mention| mention.name == function.name.text);
            globals.check_handler(function, is_named);
            globals.check_global_lines(function, mentions, locals);
        }
        globals.mistakes.sort_by_key(|mistake| mistake.span);
        if globals.mistakes.is_empty() { Ok(globals) } else { Err(globals.mistakes) }
    }

    pub fn get(&self, name: &str) -> Option<Binding<'a>> {
        let built_in =
            || NAMES.get(name).filter(|entry| entry.is_public() && entry.import().is_none());
        let own = self.bindings.get(name).map(|bound| bound.0);
        own.or_else(|| built_in().copied().map(Binding::Library))
    }

    /// Whether the script itself gives the name its meaning, as an import does.
    pub fn is_bound(&self, name: &str) -> bool {
        self.bindings.contains_key(name)
    }

    fn refuse(&mut self, span: Span, message: String) {
        self.mistakes.push(Mistake::new(span, message));
    }

    fn bind(&mut self, name: &'a str, span: Span, binding: Binding<'a>) {
        let (old, old_span) = *self.bindings.entry(name).or_insert((binding, span));
        let what = match (old, binding) {
            _ if old_span == span => return,
            (Binding::Variable, Binding::Variable) => return,
            (Binding::Module(old), Binding::Module(new)) if old == new => return,
            (Binding::Library(old), Binding::Library(new)) if old.name == new.name => return,
            (Binding::Function(_), _) => "a function",
            _ => "something that you import",
        };
        self.refuse(
            span,
            format!("`{name}` is also the name of {what}. Choose another name for one of them."),
        );
    }

    fn is_module(&mut self, Name { text, span }: &Name) -> bool {
        let is_known = text == "dotcade" || IMPORTED.contains(&text.as_str());
        if !is_known {
            self.refuse(*span, format!("There is no `{text}` to import. A script can import `random`, `math` and `time`."));
        }
        is_known
    }

    fn import(&mut self, Alias { name, known_as }: &'a Alias) {
        self.is_module(name);
        self.bind(&known_as.text, known_as.span, Binding::Module(&name.text));
    }

    fn import_from(&mut self, module: &'a Name, names: &'a [Alias]) {
        let is_known = self.is_module(module);
        // All of Dotcade's names are there anyway, and a script may use them for its own.
        let offered = NAMES.values().filter(|it| it.is_in(&module.text) && it.import().is_some());
        for entry in offered.filter(|_| names.is_empty()) {
            self.bind(entry.name, module.span, Binding::Library(*entry));
        }
        for Alias { name, known_as } in names {
            let binding = match member_of(&module.text, name) {
                Ok(entry) => Binding::Library(entry),
                Err(mistake) => {
                    self.mistakes.extend(is_known.then_some(mistake));
                    Binding::Variable
                }
            };
            self.bind(&known_as.text, known_as.span, binding);
        }
    }

    fn find_unknown(&mut self, mentions: &[Mention<'a>], locals: &[&'a str], strays: &[Mistake]) {
        let mut told = BTreeSet::new();
        for &Mention { name, span, how } in mentions {
            if how == Use::Read
                && !locals.contains(&name)
                && self.get(name).is_none()
                && told.insert(name)
            {
                let known = locals.iter().chain(self.bindings.keys()).copied();
                let stray = strays.iter().find(|it| it.span == span);
                let message =
                    stray.map_or_else(|| advice::unknown(name, known), |it| it.message.clone());
                self.refuse(span, message);
            }
        }
    }

    fn check_handler(&mut self, function: &Function, is_named: bool) {
        let Name { text: name, span } = &function.name;
        if let Some((_, wanted, _)) = HANDLERS.iter().find(|handler| handler.0 == name) {
            let needed = function.parameters.iter().filter(|it| it.default.is_none()).count();
            if !(needed..=function.parameters.len()).contains(&wanted.len()) {
                self.refuse(*span, format!("Write this as `def {name}({}):`.", wanted.join(", ")));
            }
            return;
        }
        let free = HANDLERS.iter().map(|it| it.0).filter(|it| !self.bindings.contains_key(it));
        let meant = match name.as_str() {
            "loop" | "draw" | "tick" => free.clone().find(|&handler| handler == "update"),
            "on_key" | "on_key_down" | "on_key_press" | "key_pressed" => {
                free.clone().find(|&it| it == "on_press")
            }
            _ => advice::nearest(name, free),
        };
        if let Some(meant) = meant.filter(|_| !is_named) {
            self.refuse(
                *span,
                format!("Nothing calls `{name}`. Name it `{meant}`, and the game will."),
            );
        }
    }

    fn check_global_lines(&mut self, function: &Function, mentions: &[Mention], locals: &[&str]) {
        let is_handler = library::HANDLERS.iter().any(|handler| handler.0 == function.name.text);
        for (place, &Mention { name, span, how }) in mentions.iter().enumerate() {
            let is_parameter = function.parameters.iter().any(|it| it.name.text == name);
            let is_early = |it: &Mention| it.name == name && it.how != Use::DeclaredGlobal;
            if how == Use::DeclaredGlobal && is_parameter {
                self.refuse(
                    span,
                    format!(
                        "`{name}` is in the function's brackets, so it cannot be `global` too."
                    ),
                );
            } else if how == Use::DeclaredGlobal && mentions[..place].iter().any(is_early) {
                self.refuse(span, format!("Move `global {name}` up to the function's first line."));
            }
            // Python allows this, but in a handler it can only be a slip.
            let is_lost = is_handler
                && how == Use::Assigned
                && !is_parameter
                && locals.contains(&name)
                && name != "_"
                && matches!(self.get(name), Some(Binding::Variable))
                && !mentions.iter().any(|it| it.name == name && it.how == Use::Read)
                && !mentions[..place].iter().any(is_early)
                && !is_counter(&function.body, span);
            if is_lost {
                self.refuse(span, missing_global(name));
            }
        }
    }
}

/// What to say of each of a function's own names, if it is unknown on the line that follows the function.
fn fallen_out(neighbours: &[Statement]) -> Vec<Mistake> {
    let Form::Def(function) = &neighbours[0].form else { return Vec::new() };
    let (owner, own, read) = (&function.name.text, locals(function), mentions(&neighbours[1..]));
    // A line that calls the function is meant to be outside it.
    if read.iter().any(|it| it.name == owner) {
        return Vec::new();
    }
    let advice = |it: &Mention| {
        let reason = format!("`{}` is known only there.", it.name);
        Mistake::new(
            it.span,
            format!("Indent this line by four spaces, to put it inside `{owner}`. {reason}"),
        )
    };
    read.iter().filter(|it| own.contains(&it.name)).map(advice).collect()
}

pub fn missing_global(name: &str) -> String {
    format!("To change `{name}` in a function, put `global {name}` on the function's first line.")
}

pub fn member_of(module: &str, Name { text, span }: &Name) -> Result<Entry, Mistake> {
    let offered = || NAMES.values().filter(|entry| entry.is_in(module));
    offered().find(|entry| entry.name == text).copied().ok_or_else(|| {
        let names = || offered().map(|entry| entry.name);
        let advice = match advice::nearest(text, names()) {
            Some(near) => format!("Did you mean `{near}`?"),
            None if module == "time" => {
                "Use `sleep` to wait, and `game.time` for the clock.".into()
            }
            None => format!("It has `{}`.", names().collect::<Vec<_>>().join("`, `")),
        };
        Mistake::new(*span, format!("`{module}` has no `{text}` here. {advice}"))
    })
}
