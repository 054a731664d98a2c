//! Statements and blocks. Each ends with a newline.

use std::mem::replace;

use super::{Generator, Kind, indented, patterns};

impl Generator {
    pub fn statement(&mut self, nesting: u8) -> String {
        loop {
            if let Some(statement) = self.try_statement(nesting) {
                return format!("{}\n", statement.trim_end());
            }
        }
    }

    fn try_statement(&mut self, nesting: u8) -> Option<String> {
        let kind = self.any_kind();
        let depth = 1 + self.below(2) as u8;
        if self.takes_a_risk() && self.one_in(3) {
            return self.fill(patterns::RISKY_STATEMENTS, &kind, 1);
        }
        match self.below(26) {
            0 | 1 if nesting > 0 => Some(self.choice(nesting - 1)),
            2..5 if nesting > 0 => Some(self.for_loop(nesting - 1)),
            5 if nesting > 0 => Some(self.while_loop(nesting - 1)),
            6 | 7 if self.is_in_loop => {
                self.fill(&["if $c:\n    break", "if $c:\n    continue"], &kind, 1)
            }
            8 if self.function.is_some() => {
                Some(format!("if {}:\n    {}", self.condition(1), self.return_statement(1)))
            }
            9 | 10 => {
                let value = self.expression(&kind, depth);
                Some(format!("{} = {value}", self.new_target(&kind)))
            }
            11 => self.call(|_| true, 1),
            12 | 13 => Some(format!("print({})", self.call(|_| true, 1)?)),
            14 => self.fill(patterns::NUMBER_STATEMENTS, &Kind::Number, depth),
            15 if matches!(kind, Kind::Text | Kind::List(_)) => {
                self.fill(patterns::GROWING_STATEMENTS, &kind, 1)
            }
            16 if matches!(kind, Kind::List(_)) => self.fill(&["$V = []"], &kind, 0),
            17 => Some(format!("print({})", self.fill(patterns::FORMATS, &kind, 0)?)),
            18 if self.one_in(2) => Some(self.sometimes_assigned(&kind)),
            _ => self.fill(patterns::STATEMENTS, &kind, depth),
        }
    }

    pub fn new_variable(&mut self, kind: &Kind) -> String {
        let (name, value) = (self.new_name("g"), self.literal(kind, 0));
        self.declare(&name, kind, true);
        format!("{name} = {value}\n")
    }

    /// A name that may have no value, which only the run can tell. A careful program asks first.
    pub fn sometimes_assigned(&mut self, kind: &Kind) -> String {
        let (flag, name) = (self.new_name("has"), self.new_name("v"));
        let (condition, value) = (self.condition(1), self.expression(kind, 1));
        if self.is_reckless {
            self.declare(&name, kind, true);
        }
        format!(
            "{flag} = seen(0, not {condition})\nif {flag}:\n    {name} = {value}\n\
             if {flag}:\n    print({name})\n"
        )
    }

    fn block(&mut self, nesting: u8) -> String {
        let known = self.variables.len();
        let lines: String = (0..=self.below(3)).map(|_| self.statement(nesting)).collect();
        self.variables.truncate(known);
        indented(&lines)
    }

    fn choice(&mut self, nesting: u8) -> String {
        let mut text = format!("if {}:\n{}", self.condition(2), self.block(nesting));
        if self.one_in(3) {
            text += &format!("elif {}:\n{}", self.condition(1), self.block(nesting));
        }
        if self.one_in(2) {
            text += &format!("else:\n{}", self.block(nesting));
        }
        text
    }

    fn for_loop(&mut self, nesting: u8) -> String {
        let known = self.variables.len();
        let (mut items, mut kind) = self.iterable(1, true);
        let mut change = String::new();
        if self.one_in(3)
            && let Some(list) = self.variable(|it| matches!(it.kind, Kind::List(_)))
            && let Kind::List(item) = list.kind
        {
            change = self.change_in_own_loop(&list.name, &item);
            (items, kind) = (list.name, *item);
        }
        let target = match self.variable(|it| it.kind == kind && it.is_writable) {
            Some(reused) if self.one_in(4) => reused.name,
            _ => self.new_target(&kind),
        };
        let body = self.loop_body(nesting);
        self.variables.truncate(known);
        format!("for {target} in {items}:\n    print({target})\n{}{body}", indented(&change))
    }

    fn change_in_own_loop(&mut self, list: &str, item: &Kind) -> String {
        let value = self.expression(item, 0);
        match self.below(4) {
            0 => format!("if len({list}) < 5:\n    {list}.append({value})"),
            1 => format!("if len({list}) < 5:\n    {list}.insert(0, {value})"),
            2 => format!("if {list}:\n    {list}.remove({list}[0])"),
            _ => format!("if {list}:\n    {list}[-1] = {value}"),
        }
    }

    fn while_loop(&mut self, nesting: u8) -> String {
        let (turn, turns) = (self.new_name("turn"), 1 + self.below(4));
        self.declare(&turn, &Kind::Number, false);
        let condition = self.repeated(5, |this| this.condition(1));
        let heading = match self.below(3) {
            0 => format!("while {turn} < {turns}:"),
            1 => format!("while {condition} and {turn} < {turns}:"),
            _ => format!("while True:\n    if {turn} == {turns}:\n        break"),
        };
        format!("{turn} = 0\n{heading}\n    {turn} += 1\n{}", self.loop_body(nesting))
    }

    fn loop_body(&mut self, nesting: u8) -> String {
        let was_in_loop = replace(&mut self.is_in_loop, true);
        let body = self.repeated(5, |this| this.block(nesting));
        self.is_in_loop = was_in_loop;
        body
    }
}
