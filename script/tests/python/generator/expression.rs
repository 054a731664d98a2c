//! Values of a given kind. Each can stand anywhere without more brackets.

use super::{Generator, Kind, patterns, tuple};

impl Generator {
    pub fn expression(&mut self, kind: &Kind, depth: u8) -> String {
        self.steps += self.repeats;
        if depth > 0
            && !self.one_in(4)
            && let Some(compound) = self.compound(kind, depth - 1)
        {
            return compound;
        }
        match self.variable(|variable| variable.kind == *kind) {
            Some(variable) if !self.one_in(3) => variable.name,
            _ => self.literal(kind, 0),
        }
    }

    pub fn condition(&mut self, depth: u8) -> String {
        self.fill(patterns::CONDITIONS, &Kind::Truth, depth).expect("no condition needs a name")
    }

    fn compound(&mut self, kind: &Kind, depth: u8) -> Option<String> {
        if self.takes_a_risk() {
            let is_numeric = *kind == Kind::Number && !self.one_in(3);
            let risks = if is_numeric { patterns::RISKY_NUMBERS } else { patterns::RISKY_ANY };
            return self.fill(risks, kind, depth);
        }
        if self.one_in(3)
            && let Some(call) = self.call(|result| result == Some(kind), depth)
        {
            return Some(call);
        }
        let other = self.any_kind();
        match kind {
            _ if self.one_in(4) => self.fill(patterns::ANY, kind, depth),
            _ if self.one_in(5)
                && let Some(field) = self.field(kind) =>
            {
                Some(field)
            }
            Kind::Number if self.one_in(8) => self.fill(patterns::MEASURES, &other, depth),
            Kind::Number => self.fill(patterns::NUMBERS, kind, depth),
            Kind::Truth => self.fill(patterns::TRUTHS, &other, depth),
            Kind::Text if self.one_in(3) => {
                Some(format!("brief({})", self.fill(patterns::FORMATS, &other, depth)?))
            }
            Kind::Text => self.fill(patterns::TEXTS, kind, depth),
            Kind::List(item) if self.one_in(3) => Some(self.comprehension(item, depth)),
            Kind::List(item) if self.one_in(2) => self.fill(patterns::LISTS, item, depth),
            _ => Some(self.literal(kind, depth)),
        }
    }

    pub fn literal(&mut self, kind: &Kind, depth: u8) -> String {
        match kind {
            Kind::Number if self.takes_a_risk() && self.one_in(3) => {
                self.pick(patterns::FAR_EDGES).into()
            }
            Kind::Number if self.one_in(20) => self.pick(patterns::EDGES).into(),
            Kind::Number if self.one_in(3) => format!("(-{})", 1 + self.below(9)),
            Kind::Number => self.below(10).to_string(),
            Kind::Truth => self.pick(&["True", "False"]).into(),
            Kind::Text => self.pick(patterns::SIMPLE_TEXTS).into(),
            Kind::List(item) => {
                let longest = if item.with_parts().len() == 1 { 4 } else { 2 };
                let items: Vec<_> =
                    (0..=self.below(longest)).map(|_| self.expression(item, depth)).collect();
                format!("[{}]", items.join(", "))
            }
            Kind::Tuple(fields) => {
                tuple(&fields.iter().map(|field| self.expression(field, depth)).collect::<Vec<_>>())
            }
            Kind::Maybe(_) if self.one_in(3) => "None".into(),
            Kind::Maybe(inner) => self.expression(inner, depth),
        }
    }

    /// A part of a tuple that is in sight.
    fn field(&mut self, kind: &Kind) -> Option<String> {
        let owner =
            self.variable(|it| matches!(&it.kind, Kind::Tuple(all) if all.contains(kind)))?;
        let Kind::Tuple(fields) = owner.kind else { return None };
        let index = fields.iter().position(|field| field == kind)? as isize;
        Some(format!("{}[{}]", owner.name, index - self.pick(&[0, fields.len() as isize])))
    }

    fn comprehension(&mut self, item: &Kind, depth: u8) -> String {
        let outside = self.variables.clone();
        let (items, kind) = self.iterable(depth, true);
        // Its name is its own, even if another outside is spelt the same.
        let target = match self.variable(|variable| variable.is_writable) {
            Some(hidden) if self.one_in(3) => {
                self.declare(&hidden.name, &kind, true);
                hidden.name
            }
            _ => self.new_target(&kind),
        };
        let mut clauses = format!("for {target} in {items}");
        let comprehension = self.repeated(5, |this| {
            if this.one_in(3) {
                clauses += &format!(" if {}", this.condition(depth));
            }
            if this.one_in(6) {
                clauses += &format!(" for {} in range(2)", this.new_target(&Kind::Number));
            }
            format!("few([{} {clauses}])", this.expression(item, depth))
        });
        self.variables = outside;
        comprehension
    }

    /// Something to loop over, and the kind of its items.
    pub fn iterable(&mut self, depth: u8, may_enumerate: bool) -> (String, Kind) {
        let kind = self.any_kind();
        match self.below(8) {
            0 if may_enumerate => {
                let (items, item) = self.iterable(depth, false);
                let start = self.pick(&["", "", ", 1", ", start=-2"]);
                (format!("enumerate({items}{start})"), Kind::Tuple(vec![Kind::Number, item]))
            }
            1 => (self.expression(&Kind::Text, depth), Kind::Text),
            2 => (self.literal(&Kind::Tuple(vec![kind.clone(); 2]), depth), kind),
            3 | 4 if let Some(range) = self.fill(patterns::RANGES, &kind, depth) => {
                (range, Kind::Number)
            }
            _ => {
                let item = if let Kind::List(item) = kind { *item } else { kind };
                (self.expression(&item.list(), depth), item)
            }
        }
    }

    /// A new name for a value of that kind, or several that unpack it.
    pub fn new_target(&mut self, kind: &Kind) -> String {
        if let Kind::Tuple(fields) = kind
            && !self.one_in(3)
        {
            return tuple(&fields.iter().map(|field| self.new_target(field)).collect::<Vec<_>>());
        }
        let name = self.new_name("v");
        self.declare(&name, kind, true);
        name
    }
}
