//! Compiles a game in Python to bytecode for the core's machine.
//!
//! [`syntax`] reads the text into a tree, `names` finds what each name means, `check` settles every
//! value's kind and makes a `plan`, and `generate` writes the bytes. The built-in names are a library
//! in Python, which is compiled with each game. Nothing here does I/O.

pub mod assist;
mod check;
mod constant;
mod generate;
mod heading;
pub mod inspect;
mod kind;
mod library;
mod mistake;
mod names;
mod plan;
pub mod reference;
mod stops;
pub mod syntax;

use dotcade_core::engines::script::program::{FIRST_SCREEN_SHIFT, Header};
pub use heading::Heading;
use inspect::Inspector;
pub use mistake::{Mistake, Place, Span};
pub use stops::{explain, stopped};

/// A script that has compiled.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Script {
    /// Its text, made [clean](syntax::clean).
    pub text: String,
    /// What it says of itself.
    pub heading: Heading,
    /// The body of a game for the core's script engine.
    pub program: Vec<u8>,
}

/// The mistakes, of which there is at least one, have their places in the [clean](syntax::clean) text.
pub fn compile(text: &str) -> Result<Script, Vec<Mistake>> {
    build(text).map(|(script, _)| script)
}

fn build(text: &str) -> Result<(Script, Inspector), Vec<Mistake>> {
    let text = syntax::clean(text);
    let module = syntax::parse(&text).map_err(|mistake| vec![mistake])?;
    let globals = names::Globals::of(&module)?;
    let heading = heading::read(&module).map_err(|mistake| vec![mistake])?;
    let (plan, facts) = check::check(&text, &module, &globals, &heading.screens)?;
    let first = (heading.screens[0] as u8) << FIRST_SCREEN_SHIFT;
    let screens = heading.screens.iter().fold(first, |bits, &screen| bits | 1 << screen as u8);
    let header = Header { screens, traits: facts.traits, keys: facts.keys, ..Header::default() };
    let (program, places) = generate::generate(&plan, header, facts.cover.as_ref())
        .map_err(|message| vec![Mistake::new(Span::default(), message)])?;
    let script = Script { text: text.clone(), heading, program: program.clone() };
    Ok((script, Inspector { text, program, plan, names: facts.names, places }))
}
