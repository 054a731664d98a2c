//! Operators, from the loosest to the tightest.

use super::parser::Parser;
use super::tree::{Comparison, Expression, Operator, Sign, Term};
use super::{Parsed, refuse};

/// Each with how tightly it binds.
const OPERATORS: [(&str, Operator, u8); 11] = [
    ("|", Operator::Or, 0),
    ("^", Operator::Xor, 1),
    ("&", Operator::And, 2),
    ("<<", Operator::ShiftLeft, 3),
    (">>", Operator::ShiftRight, 3),
    ("+", Operator::Add, 4),
    ("-", Operator::Subtract, 4),
    ("*", Operator::Multiply, 5),
    ("/", Operator::Divide, 5),
    ("//", Operator::FloorDivide, 5),
    ("%", Operator::Remainder, 5),
];

const COMPARISONS: [(&[&str], Comparison); 10] = [
    (&["=="], Comparison::Equal),
    (&["!="], Comparison::NotEqual),
    (&["<"], Comparison::Less),
    (&["<="], Comparison::LessOrEqual),
    (&[">"], Comparison::Greater),
    (&[">="], Comparison::GreaterOrEqual),
    (&["in"], Comparison::In),
    (&["not", "in"], Comparison::NotIn),
    (&["is", "not"], Comparison::IsNot),
    (&["is"], Comparison::Is),
];

const SIGNS: [(&str, Sign); 3] = [("-", Sign::Minus), ("+", Sign::Plus), ("~", Sign::Invert)];

/// The operator in a symbol such as `+=`.
pub fn updating(symbol: &str) -> Option<Operator> {
    match symbol.strip_suffix('=')? {
        "**" => Some(Operator::Power),
        bare => OPERATORS.into_iter().find(|(text, ..)| *text == bare).map(|(_, found, _)| found),
    }
}

impl Parser<'_> {
    /// One expression, or a tuple without brackets.
    pub fn expressions(&mut self) -> Parsed<Expression> {
        self.bare_tuple(Self::expression)
    }

    /// What `rule` reads, or a tuple of such if a comma follows.
    pub fn bare_tuple(&mut self, rule: fn(&mut Self) -> Parsed<Expression>) -> Parsed<Expression> {
        let start = self.peek().span;
        let first = rule(self)?;
        if !self.at(",") {
            return Ok(first);
        }
        let mut items = vec![first];
        while self.eat(",") && !self.at_end_of_tuple() {
            items.push(rule(self)?);
        }
        self.node(start, Term::Tuple(items))
    }

    fn at_end_of_tuple(&self) -> bool {
        self.peek().ends_line() || self.peek().is_any(&["=", ":", ";", "in"])
    }

    pub fn expression(&mut self) -> Parsed<Expression> {
        let start = self.peek().span;
        let then = self.disjunction()?;
        let keyword = self.peek().span;
        let Some(condition) = self.after("if", Self::disjunction)? else { return Ok(then) };
        if self.at("for") {
            let message = "To leave items out, put the `if` last: `[x for x in items if x > 0]`.";
            return refuse(keyword, message);
        }
        if !self.eat("else") {
            let message = "An `if` after a value needs an `else`, as in `1 if ready else 0`. \
                           Any other `if` starts a line.";
            return Err(self.stuck(keyword, message));
        }
        let otherwise = self.nested(Self::expression)?.into();
        self.node(start, Term::Choice { condition: condition.into(), then: then.into(), otherwise })
    }

    pub fn disjunction(&mut self) -> Parsed<Expression> {
        let start = self.peek().span;
        let mut left = self.conjunction()?;
        while let Some(right) = self.after("or", Self::conjunction)? {
            left = self.node(start, Term::Or(left.into(), right.into()))?;
        }
        Ok(left)
    }

    fn conjunction(&mut self) -> Parsed<Expression> {
        let start = self.peek().span;
        let mut left = self.negation()?;
        while let Some(right) = self.after("and", Self::negation)? {
            left = self.node(start, Term::And(left.into(), right.into()))?;
        }
        Ok(left)
    }

    fn negation(&mut self) -> Parsed<Expression> {
        let start = self.peek().span;
        if !self.eat("not") {
            return self.comparison();
        }
        let operand = self.nested(Self::negation)?;
        self.node(start, Term::Unary(Sign::Not, operand.into()))
    }

    fn comparison(&mut self) -> Parsed<Expression> {
        let start = self.peek().span;
        let first = self.arithmetic()?;
        let mut links = Vec::new();
        while let Some(comparison) = self.eat_comparison() {
            links.push((comparison, self.arithmetic()?));
        }
        if links.is_empty() {
            Ok(first)
        } else {
            self.node(start, Term::Compare(first.into(), links))
        }
    }

    fn eat_comparison(&mut self) -> Option<Comparison> {
        let (words, comparison) = COMPARISONS.into_iter().find(|(words, _)| {
            words.iter().zip(self.position..).all(|(word, index)| self.token(index).is(word))
        })?;
        self.position += words.len();
        Some(comparison)
    }

    /// Everything that binds more tightly than a comparison.
    pub fn arithmetic(&mut self) -> Parsed<Expression> {
        self.binary(0)
    }

    fn binary(&mut self, loosest: u8) -> Parsed<Expression> {
        let start = self.peek().span;
        let mut left = self.signed()?;
        while let Some((_, operator, binding)) =
            OPERATORS.into_iter().find(|&(text, _, binding)| binding >= loosest && self.at(text))
        {
            self.advance();
            let right = self.nested(|parser| parser.binary(binding + 1))?;
            left = self.node(start, Term::Binary(left.into(), operator, right.into()))?;
        }
        Ok(left)
    }

    fn signed(&mut self) -> Parsed<Expression> {
        let Some((_, sign)) = SIGNS.into_iter().find(|(text, _)| self.at(text)) else {
            return self.power();
        };
        let start = self.advance().span;
        let operand = self.nested(Self::signed)?;
        self.node(start, Term::Unary(sign, operand.into()))
    }

    /// `**` binds more tightly than a sign on its left, and less than one on its right.
    fn power(&mut self) -> Parsed<Expression> {
        let start = self.peek().span;
        let base = self.primary()?;
        if !self.eat("**") {
            return Ok(base);
        }
        let exponent = self.nested(Self::signed)?;
        self.node(start, Term::Binary(base.into(), Operator::Power, exponent.into()))
    }
}
