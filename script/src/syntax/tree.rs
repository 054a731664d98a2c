//! A script as the parser understands it.

use crate::Span;

/// Statements that run one after the other.
pub type Block = Vec<Statement>;

#[derive(Clone, Debug, PartialEq)]
pub struct Module {
    pub docstring: Option<String>,
    pub body: Block,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Name {
    pub text: String,
    pub span: Span,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Statement {
    /// Of one that has a block, only the part before the colon.
    pub span: Span,
    pub form: Form,
}

/// A target is a name, an attribute, an index, or a tuple or list of targets.
#[derive(Clone, Debug, PartialEq)]
pub enum Form {
    Expression(Expression),
    /// `a = b = value`
    Assign {
        targets: Vec<Expression>,
        value: Expression,
    },
    /// `target += value`, whose target is no tuple or list.
    Update {
        target: Expression,
        operator: Operator,
        value: Expression,
    },
    /// `del items[index]`
    Delete {
        items: Expression,
        index: Expression,
    },
    /// The `if` and each `elif`, and the `else`.
    If {
        branches: Vec<(Expression, Block)>,
        otherwise: Block,
    },
    While {
        condition: Expression,
        body: Block,
    },
    For {
        target: Expression,
        items: Expression,
        body: Block,
    },
    /// Only inside a loop, as is `Continue`.
    Break,
    Continue,
    Pass,
    /// Only inside a function.
    Return(Option<Expression>),
    /// Only directly in the module, as are the imports.
    Def(Function),
    /// Only the library has any.
    Class {
        name: Name,
        docstring: Option<String>,
        methods: Vec<Function>,
    },
    Global(Vec<Name>),
    /// `import a, b as c`
    Import(Vec<Alias>),
    /// `from module import a, b as c`, with no names for `*`.
    ImportFrom {
        module: Name,
        names: Vec<Alias>,
    },
}

#[derive(Clone, Debug, PartialEq)]
pub struct Alias {
    pub name: Name,
    /// What the script calls it, which is `name` unless it says `as`.
    pub known_as: Name,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Function {
    pub name: Name,
    /// The line above it that starts with `@`. Only the library has any.
    pub decorator: Option<Expression>,
    pub parameters: Vec<Parameter>,
    /// What follows `->`.
    pub result: Option<Expression>,
    pub docstring: Option<String>,
    /// Without the docstring.
    pub body: Block,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Parameter {
    pub name: Name,
    /// Whether a `*` stands before it. Only the library has any.
    pub takes_the_rest: bool,
    /// What follows a colon.
    pub annotation: Option<Expression>,
    pub default: Option<Expression>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Expression {
    /// No two lists, comprehensions or calls in a text have the same.
    pub span: Span,
    pub term: Term,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Term {
    None,
    Truth(bool),
    /// As written, with no sign, and not yet held to the machine's range. It stops at `i64::MAX`.
    Whole(i64),
    /// The same in ten-thousandths, rounded.
    Fraction(i64),
    /// With its escapes undone, and joined to any text right after it.
    Text(String),
    /// An f-string.
    Format(Vec<Piece>),
    /// `...`, which only the library has.
    Ellipsis,
    Name(String),
    Tuple(Vec<Expression>),
    List(Vec<Expression>),
    /// Its first clause is a `for`.
    Comprehension {
        item: Box<Expression>,
        clauses: Vec<Clause>,
    },
    Unary(Sign, Box<Expression>),
    Binary(Box<Expression>, Operator, Box<Expression>),
    And(Box<Expression>, Box<Expression>),
    Or(Box<Expression>, Box<Expression>),
    /// `first < second <= third`
    Compare(Box<Expression>, Vec<(Comparison, Expression)>),
    /// `then if condition else otherwise`
    Choice {
        condition: Box<Expression>,
        then: Box<Expression>,
        otherwise: Box<Expression>,
    },
    /// Those with a keyword come last.
    Call(Box<Expression>, Vec<Argument>),
    Attribute(Box<Expression>, Name),
    Index(Box<Expression>, Box<Expression>),
    /// `items[start:stop:step]`
    Slice(Box<Expression>, [Option<Box<Expression>>; 3]),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Argument {
    pub keyword: Option<Name>,
    pub value: Expression,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Clause {
    For { target: Expression, items: Expression },
    If(Expression),
}

/// A part of an f-string. `{x=}` is the text `x=` and then a value.
#[derive(Clone, Debug, PartialEq)]
pub enum Piece {
    Text(String),
    Value(Expression, Option<Layout>),
}

/// What follows the colon in `{score:>5}`, `{score:03d}` or `{seconds:.1f}`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Layout {
    pub fill: Option<char>,
    pub align: Option<Align>,
    /// Whether the width starts with a zero.
    pub pads_with_zeros: bool,
    pub width: u8,
    pub style: Style,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Align {
    Left,
    Centre,
    Right,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Style {
    Plain,
    /// `d`
    Whole,
    /// `.2f`, with up to four places.
    Places(u8),
    /// Of `{name=}`, which shows a text in quotes, as a list does. Nothing else in its layout is set.
    Quoted,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Sign {
    Minus,
    Plus,
    /// `~`
    Invert,
    Not,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Operator {
    Add,
    Subtract,
    Multiply,
    Divide,
    FloorDivide,
    Remainder,
    Power,
    ShiftLeft,
    ShiftRight,
    And,
    Or,
    Xor,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Comparison {
    Equal,
    NotEqual,
    Less,
    LessOrEqual,
    Greater,
    GreaterOrEqual,
    In,
    NotIn,
    Is,
    IsNot,
}
