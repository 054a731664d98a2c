//! Definitions and calls. A function calls only earlier ones, or itself with less `depth`.

use super::{Generator, Kind, indented};

/// Roughly the most that one place in a program may spend on calls.
const MAX_STEPS: u32 = 1500;

#[derive(Clone)]
struct Parameter {
    name: String,
    kind: Kind,
    has_default: bool,
}

#[derive(Clone)]
pub struct Function {
    name: String,
    /// Then its first parameter is `depth`, which is not in `parameters`.
    is_recursive: bool,
    parameters: Vec<Parameter>,
    result: Option<Kind>,
    steps: u32,
}

impl Generator {
    /// A function that sets a global, to change it in the middle of an expression that reads it.
    pub fn exchanger(&mut self) -> String {
        let global = self.variable(|_| true).expect("the globals come first");
        let (name, global, kind) = (self.new_name("exchange"), global.name, global.kind);
        let text = format!(
            "def {name}(new):\n    global {global}\n    old, {global} = {global}, new\n    return old\n"
        );
        let parameters =
            vec![Parameter { name: "new".into(), kind: kind.clone(), has_default: false }];
        let result = Some(kind);
        self.functions.push(Function { name, is_recursive: false, parameters, result, steps: 3 });
        text
    }

    pub fn definition(&mut self) -> String {
        let (name, is_recursive) = (self.new_name("f"), self.one_in(3));
        let result = (!self.one_in(5)).then(|| self.any_kind());
        let (parameters, mut heading) = self.parameters();
        if is_recursive {
            heading.insert(0, "depth".into());
        }
        let text = format!("def {name}({}):\n", heading.join(", "));
        let mut function = Function { name, is_recursive, parameters, result, steps: 0 };

        let globals = self.variables.clone();
        self.steps = 0;
        let body = self.body(&function);
        self.variables = globals;
        function.steps = self.steps * if is_recursive { 7 } else { 1 };
        self.functions.push(function);
        text + &indented(&body)
    }

    /// With each as it is written in the heading.
    fn parameters(&mut self) -> (Vec<Parameter>, Vec<String>) {
        let (count, required) = (self.below(4), self.below(4));
        let hidden = self.variable(|_| true).filter(|_| self.one_in(3));
        let parameter = |index| {
            let name = match &hidden {
                Some(global) if index == 0 => global.name.clone(),
                _ => self.new_name("p"),
            };
            let (kind, has_default) = (self.any_kind(), index >= required);
            let written = match has_default {
                true => format!("{name}={}", self.expression(&kind, 0)),
                false => name.clone(),
            };
            (Parameter { name, kind, has_default }, written)
        };
        (0..count).map(parameter).unzip()
    }

    fn body(&mut self, function: &Function) -> String {
        let mut text = String::new();
        for mut global in std::mem::take(&mut self.variables) {
            let is_hidden = function.parameters.iter().any(|it| it.name == global.name);
            global.is_writable = !is_hidden && self.one_in(2);
            if global.is_writable {
                text += &format!("global {}\n", global.name);
            }
            self.variables.push(global);
        }
        for parameter in &function.parameters {
            self.declare(&parameter.name, &parameter.kind, true);
        }
        self.function = Some(function.clone());
        if function.is_recursive {
            self.declare("depth", &Kind::Number, false);
            text += &format!("if depth <= 0:\n    {}", self.return_statement(0));
        }
        for _ in 0..self.below(3) {
            text += &self.statement(1);
        }
        if function.is_recursive {
            for _ in 0..=self.below(2) {
                let call = self.call_of(function, "depth - 1", 1);
                text += &match &function.result {
                    Some(kind) => format!("{} = {call}\n", self.new_target(kind)),
                    None => call + "\n",
                };
            }
        }
        text += &self.statement(1);
        let may_fall_off = matches!(function.result, None | Some(Kind::Maybe(_)));
        if !(may_fall_off && self.one_in(2)) {
            text += &self.return_statement(2);
        }
        self.function = None;
        text
    }

    pub fn return_statement(&mut self, depth: u8) -> String {
        match self.function.as_ref().and_then(|function| function.result.clone()) {
            Some(kind) => format!("return {}\n", self.expression(&kind, depth)),
            None => "return\n".into(),
        }
    }

    /// A call of a function whose result suits, if one is cheap enough here.
    pub fn call(&mut self, suits: impl Fn(Option<&Kind>) -> bool, depth: u8) -> Option<String> {
        let mut functions = self.functions.clone();
        functions.retain(|it| suits(it.result.as_ref()) && it.steps * self.repeats <= MAX_STEPS);
        let function = (!functions.is_empty()).then(|| self.pick(&functions))?;
        self.steps += function.steps * self.repeats;
        let levels = self.pick(&["1", "2"]);
        Some(self.call_of(&function, levels, depth))
    }

    fn call_of(&mut self, function: &Function, levels: &str, depth: u8) -> String {
        let (mut arguments, mut keywords) = (Vec::new(), Vec::new());
        arguments.extend(function.is_recursive.then(|| levels.to_owned()));
        let mut is_in_order = true;
        for Parameter { name, kind, has_default } in &function.parameters {
            let is_left_out = *has_default && self.one_in(2);
            is_in_order &= !is_left_out && !self.one_in(4);
            if is_in_order {
                arguments.push(self.expression(kind, depth));
            } else if !is_left_out {
                let place = self.below(keywords.len() + 1);
                keywords.insert(place, format!("{name}={}", self.expression(kind, depth)));
            }
        }
        format!("{}({})", function.name, [arguments, keywords].concat().join(", "))
    }
}
