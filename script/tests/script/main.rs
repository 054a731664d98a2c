//! Scripts through the compiler and the machine. `python` holds the language to CPython's.

mod assist;
mod fractions;
mod inspect;
mod limits;
mod messages;
mod reference;
mod run;
mod stage;
mod stops;

use dotcade_script::compile;
use run::Outcome;

fn run_for(seconds: u32, text: &str) -> Outcome {
    let script = compile(text).unwrap_or_else(|mistakes| panic!("{}\n{text}", mistakes[0].message));
    run::run(&script, seconds)
}

/// What it prints in five seconds, which it must get through.
fn printed(text: &str) -> String {
    let Outcome { printed, mistake } = run_for(5, text);
    assert_eq!(mistake, None, "{text}");
    printed.trim_end().into()
}

/// Its first mistake, as `LINE:COLUMN message`.
fn refusal(text: &str) -> String {
    let Err(mistakes) = compile(text) else { panic!("it compiles:\n{text}") };
    let place = mistakes[0].span.place(text);
    format!("{}:{} {}", place.line, place.column, mistakes[0].message)
}
