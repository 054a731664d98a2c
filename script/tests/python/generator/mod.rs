//! Writes random programs that end, and in which each name keeps one kind of value.

mod expression;
mod function;
mod kind;
mod patterns;
mod statement;
mod template;

use dotcade_core::Random;
use function::Function;
use kind::Kind;

/// `brief` and `few` keep values from doubling in a loop, and `seen` shows the order of evaluation.
/// `littered` has the garbage collected in the middle of an expression.
const PRELUDE: &str = "\
def brief(words):
    return words if len(words) < 10 else words[-2]
def few(items):
    return items if len(items) < 5 else [items[-2]]
def seen(mark, value):
    print(mark, end=' ')
    return value
def littered(value):
    for turn in range(14):
        litter = [turn - 7] * (22 + turn)
    return value
";

pub fn program(seed: u32) -> String {
    Generator::new(seed).program()
}

#[derive(Clone)]
struct Variable {
    name: String,
    kind: Kind,
    is_writable: bool,
}

struct Generator {
    random: Random,
    /// Few, so that different parts of the program meet in the same names.
    kinds: Vec<Kind>,
    /// Whether it sometimes leaves out the tests that keep Python from raising.
    is_reckless: bool,
    /// Those in sight.
    variables: Vec<Variable>,
    functions: Vec<Function>,
    /// The one being written.
    function: Option<Function>,
    is_in_loop: bool,
    /// How often the code being written may run, for each run of its function.
    repeats: u32,
    /// How many steps the function being written may take so far.
    steps: u32,
    names_made: u32,
}

impl Generator {
    fn new(seed: u32) -> Self {
        let mut random = Random::new(seed);
        let mut kinds = vec![Kind::Number, Kind::Number, Kind::Number.list()];
        kinds.extend(Kind::random(&mut random, 2).with_parts());
        kinds.extend(Kind::random(&mut random, 1).with_parts());
        Self {
            is_reckless: random.below(5) == 0,
            random,
            kinds,
            variables: Vec::new(),
            functions: Vec::new(),
            function: None,
            is_in_loop: false,
            repeats: 1,
            steps: 0,
            names_made: 0,
        }
    }

    fn program(mut self) -> String {
        let mut text = PRELUDE.to_owned();
        for kind in self.kinds.clone() {
            text += &self.new_variable(&kind);
        }
        let twin = self.any_kind();
        text += &self.new_variable(&twin);
        for _ in 0..2 {
            text += &self.exchanger();
        }
        if self.one_in(4) {
            let kind = self.any_kind();
            text += &self.sometimes_assigned(&kind);
        }
        for _ in 0..self.below(4) {
            text += &self.definition();
        }
        self.steps = 0;
        for _ in 0..3 + self.below(6) {
            text += &self.statement(2);
        }
        text + &self.print_variables()
    }

    fn print_variables(&self) -> String {
        let names: Vec<_> = self.variables.iter().map(|variable| variable.name.as_str()).collect();
        format!("print({})\n", names.join(", "))
    }

    fn below(&mut self, limit: usize) -> usize {
        self.random.below(limit as u16).into()
    }

    fn one_in(&mut self, chances: usize) -> bool {
        self.below(chances) == 0
    }

    fn pick<T: Clone>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len())].clone()
    }

    fn takes_a_risk(&mut self) -> bool {
        self.is_reckless && self.one_in(10)
    }

    fn any_kind(&mut self) -> Kind {
        self.pick(&self.kinds.clone())
    }

    fn new_name(&mut self, stem: &str) -> String {
        self.names_made += 1;
        format!("{stem}{}", self.names_made)
    }

    /// Brings a name into sight, hiding any other that is spelt the same.
    fn declare(&mut self, name: &str, kind: &Kind, is_writable: bool) {
        self.variables.retain(|variable| variable.name != name);
        self.variables.push(Variable { name: name.into(), kind: kind.clone(), is_writable });
    }

    fn variable(&mut self, suits: impl Fn(&Variable) -> bool) -> Option<Variable> {
        let suitable: Vec<_> = self.variables.iter().filter(|&it| suits(it)).cloned().collect();
        (!suitable.is_empty()).then(|| self.pick(&suitable))
    }

    /// Writes code that may run up to `times` times.
    fn repeated<T>(&mut self, times: u32, write: impl FnOnce(&mut Self) -> T) -> T {
        self.repeats *= times;
        let written = write(self);
        self.repeats /= times;
        written
    }
}

fn indented(lines: &str) -> String {
    lines.lines().map(|line| format!("    {line}\n")).collect()
}

fn tuple(items: &[String]) -> String {
    format!("({}{})", items.join(", "), if items.len() == 1 { "," } else { "" })
}
