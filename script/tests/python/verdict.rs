//! Runs a program on our machine, and compares that with CPython's run.

use dotcade_script::{Mistake, compile};

use crate::{cpython::Expected, run::run};

/// Of game time, which is far more than any of the programs needs.
const SECONDS: u32 = 60;

/// Words of the only messages that may stop a program that CPython carries on with.
const LIMITS: [&str; 3] = ["got too large", "memory is full", "too deep"];

pub enum Verdict {
    /// Both printed the same, and ran to the end.
    Ended,
    /// Both printed the same, and then found a mistake.
    Raised,
    /// Ours ran out of room, and had printed nothing else so far.
    AtLimit(String),
    Wrong(String),
}

pub fn judge(program: &str, expected: &Expected) -> Verdict {
    let describe = |mistake: &Mistake| {
        format!("line {}: {}", mistake.span.place(program).line, mistake.message)
    };
    let outcome = match compile(program) {
        Ok(script) => run(&script, SECONDS),
        Err(mistakes) => return Verdict::Wrong(format!("refused at {}", describe(&mistakes[0]))),
    };
    let (ours, theirs) = (&outcome.printed, &expected.printed);
    let is_limit = |mistake: &Mistake| LIMITS.iter().any(|words| mistake.message.contains(words));
    match (&outcome.mistake, &expected.raised) {
        (None, None) if ours == theirs => Verdict::Ended,
        (Some(mistake), _) if is_limit(mistake) && theirs.starts_with(ours) => {
            Verdict::AtLimit(describe(mistake))
        }
        (Some(_), Some(_)) if ours == theirs => Verdict::Raised,
        (mistake, raised) => Verdict::Wrong(format!(
            "we stopped with {:?}, and CPython with {raised:?}\nours:    {ours:?}\nCPython: {theirs:?}",
            mistake.as_ref().map(describe)
        )),
    }
}
