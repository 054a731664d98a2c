//! The built-in names for people and their editors, taken from the library's own declarations.

use crate::{
    library::{self, File, HANDLERS, PARSED, Role},
    syntax::tree::{Expression, Form, Function, Statement, Term},
};

/// One name that a script can use.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Name {
    /// What its part of the library is about.
    pub topic: &'static str,
    /// What stands before its dot, such as `game`, `actor` or `random`; or nothing.
    pub owner: &'static str,
    /// The name itself.
    pub name: &'static str,
    /// How it is written, with its parameters and their defaults.
    pub usage: String,
    /// A sentence or two on what it does.
    pub help: &'static str,
    /// Its line in a `.pyi` file, if a script does not have to define or import it.
    stub: Option<String>,
}

/// Every one, in the order of the manual.
pub fn names() -> Vec<Name> {
    let handlers = HANDLERS.map(|(name, parameters, help)| {
        let usage = format!("def {name}({}):", parameters.join(", "));
        Name {
            topic: "Functions of yours that the game calls.",
            owner: "",
            name,
            usage,
            help,
            stub: None,
        }
    });
    handlers.into_iter().chain(PARSED.iter().flat_map(in_file)).collect()
}

/// The text of `dotcade.pyi`, which tells an editor of the names that Python does not have.
pub fn stubs() -> String {
    let mut text = String::from(
        "\"\"\"Dotcade's names, for editors. Keep this beside a script that starts with `from dotcade import *`.\"\"\"\n\
         from typing import Any, Callable\n\nFloored = float\nTune = str\n\nclass Picture: ...\n",
    );
    let names = names();
    for (owner, head, tail) in [
        (
            "actor",
            "class Actor:",
            "    def __getattr__(self, name: str) -> Any: ...\n    def __setattr__(self, name: str, value: Any) -> None: ...\n",
        ),
        ("game", "class Game:", "\ngame: Game\n"),
        ("", "", ""),
    ] {
        let indent = if owner.is_empty() { "" } else { "    " };
        text += &format!("\n{head}\n").replace("\n\n", "\n");
        for Name { stub, help, .. } in names.iter().filter(|name| name.owner == owner) {
            if let Some(stub) = stub {
                let inner = if stub.ends_with(':') { "    " } else { "" };
                text += &format!("{indent}{stub}\n{indent}{inner}'''{help}'''\n");
            }
        }
        text += tail;
    }
    text
}

fn in_file(file: &'static File) -> Vec<Name> {
    let topic = file.module.docstring.as_deref().unwrap_or_default();
    let module = library::IMPORTED
        .into_iter()
        .find(|&it| it == file.name && it != "time")
        .unwrap_or_default();
    let is_pythons = file.is_pythons();
    let name = |owner: &'static str,
                name: &'static str,
                help: Option<&'static String>,
                tail: String,
                stub: String| {
        let usage = [owner, if owner.is_empty() { "" } else { "." }, name, &tail].concat();
        let stub = (!is_pythons).then_some(stub);
        Some(Name { topic, owner, name, usage, help: help?, stub })
            .filter(|_| !name.starts_with('_'))
    };
    let function = |owner, function: &'static Function| {
        let (text, result) =
            (&function.name.text, function.result.as_ref().map(|it| source(file, it)));
        let (tail, stub) = match library::role(function) {
            Role::Method => {
                let result = result.map_or(String::new(), |result| format!(" -> {result}"));
                let stub = format!("def {text}({}){result}:", parameters(file, function, true));
                (format!("({})", parameters(file, function, false)), stub)
            }
            _ => (String::new(), format!("{text}: {}", result?)),
        };
        name(owner, text, function.docstring.as_ref(), tail, stub)
    };
    let mut names = Vec::new();
    for (place, Statement { form, .. }) in file.module.body.iter().enumerate() {
        match form {
            Form::Def(definition) => names.extend(function(module, definition)),
            Form::Class { name, methods, .. } => {
                let owner = match name.text.as_str() {
                    "Actor" => "actor",
                    "_List" => "items",
                    "_Text" => "words",
                    other => other,
                };
                names.extend(methods.iter().filter_map(|method| function(owner, method)));
            }
            // A variable's help is the text under it.
            Form::Assign { targets, .. }
                if let Term::Name(text) = &targets[0].term
                    && let Some(Form::Expression(Expression {
                        term: Term::Text(help), ..
                    })) = file.module.body.get(place + 1).map(|next| &next.form) =>
            {
                names.extend(name(module, text, Some(help), String::new(), format!("{text}: int")));
            }
            _ => {}
        }
    }
    names
}

fn parameters(file: &File, function: &Function, is_stub: bool) -> String {
    let shown = function.parameters.iter().filter(|it| is_stub || it.name.text != "self");
    let parameters = shown.map(|parameter| {
        let star = if parameter.takes_the_rest { "*" } else { "" };
        let default = parameter.default.as_ref().map(|it| source(file, it));
        let or_none = if default == Some("None") { " | None" } else { "" };
        let annotation = parameter.annotation.as_ref().filter(|_| is_stub);
        let annotation =
            annotation.map_or(String::new(), |it| format!(": {}{or_none}", source(file, it)));
        let default = default.map_or(String::new(), |it| {
            if is_stub { format!(" = {it}") } else { format!("={it}") }
        });
        format!("{star}{}{annotation}{default}", parameter.name.text)
    });
    parameters.collect::<Vec<_>>().join(", ")
}

fn source<'a>(file: &'a File, expression: &Expression) -> &'a str {
    &file.text[expression.span.range()]
}
