//! The parts of a script that can be changed without reading it, and where each stands.

use super::{
    calls::{Found, expressions},
    words::{COMMENT, QUOTED, code_of},
};
use crate::{
    Span,
    syntax::{
        self,
        tree::{Expression, Form, Module, Sign, Term},
    },
};

/// Text in quotes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Literal {
    /// With its quotes.
    pub span: Span,
    /// What it stands for.
    pub text: String,
}

/// A call of `knob` with plain numbers.
#[derive(Clone, Debug, PartialEq)]
pub struct Knob {
    /// The name that it is given to, or else its line.
    pub name: String,
    /// The comment on its line, or nothing.
    pub help: String,
    /// Its first number.
    pub span: Span,
    /// That number.
    pub value: f64,
    /// The least that it may be.
    pub low: f64,
    /// The most.
    pub high: f64,
    /// Whether any of the three is written with a point.
    pub is_fraction: bool,
}

/// A call of `picture`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Picture {
    /// The name that it is given to, or else its line.
    pub name: String,
    /// At least one.
    pub drawings: Vec<Literal>,
    /// Whether they all stand in the call itself, so that one can be added or taken out there.
    pub is_in_one_place: bool,
    /// The letters of a map that wear it.
    pub letters: Vec<char>,
}

/// A map in letters.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Level {
    /// The name that it is given to, or else its line.
    pub name: String,
    /// One text with all the rows, or one for each.
    pub parts: Vec<Literal>,
}

/// Notes that are played.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tune {
    /// The name that they are given to, or else their function or line.
    pub name: String,
    /// As they are written.
    pub notes: Literal,
}

/// All such parts, each kind in the order of the text.
#[derive(Clone, Debug, Default, PartialEq)]
#[expect(missing_docs, reason = "each is named after what it holds")]
pub struct Outline {
    pub docstring: Option<Literal>,
    pub title: Option<Literal>,
    pub author: Option<Literal>,
    pub screen: Option<Literal>,
    pub knobs: Vec<Knob>,
    pub pictures: Vec<Picture>,
    pub levels: Vec<Level>,
    pub tunes: Vec<Tune>,
    /// Every letter that is given a picture or looked for in a map.
    pub letters: Vec<char>,
}

/// `text` as a literal on one line.
pub fn quoted(text: &str) -> String {
    format!("\"{}\"", text.replace('\\', "\\\\").replace('"', "\\\"").replace('\n', "\\n"))
}

impl Outline {
    /// That of a [clean](syntax::clean) text, if it parses.
    pub fn of(text: &str) -> Option<Self> {
        let module = syntax::parse(text).ok()?;
        let found = expressions(&module.body, "");
        let script = Reader { text, code: code_of(text), module: &module, found };
        let heading = |name| script.assigned(name).and_then(literal);
        let mut outline = Self {
            docstring: script.docstring(),
            title: heading("TITLE"),
            author: heading("AUTHOR"),
            screen: heading("SCREEN"),
            knobs: script.found.iter().filter_map(|found| script.knob(found)).collect(),
            pictures: script.found.iter().filter_map(|found| script.picture(found)).collect(),
            tunes: script.tunes(),
            letters: script.letters().map(|it| it.0).collect(),
            levels: Vec::new(),
        };
        outline.levels = script.levels(&outline);
        number_twins(outline.knobs.iter_mut().map(|it| &mut it.name).collect());
        number_twins(outline.pictures.iter_mut().map(|it| &mut it.name).collect());
        number_twins(outline.levels.iter_mut().map(|it| &mut it.name).collect());
        number_twins(outline.tunes.iter_mut().map(|it| &mut it.name).collect());
        Some(outline)
    }
}

fn number_twins(mut names: Vec<&mut String>) {
    let plain: Vec<String> = names.iter().map(|name| name.to_string()).collect();
    for (place, name) in names.iter_mut().enumerate() {
        let count = |among: &[String]| among.iter().filter(|&it| *it == plain[place]).count();
        if count(&plain) > 1 {
            **name = format!("{name} {}", count(&plain[..=place]));
        }
    }
}

fn literal(expression: &Expression) -> Option<Literal> {
    let Term::Text(text) = &expression.term else { return None };
    Some(Literal { span: expression.span, text: text.clone() })
}

fn number(expression: &Expression) -> Option<(f64, bool)> {
    match &expression.term {
        Term::Whole(whole) => Some((*whole as f64, false)),
        Term::Fraction(parts) => Some((*parts as f64 / 10_000.0, true)),
        Term::Unary(Sign::Minus, inner) => number(inner).map(|(size, it)| (-size, it)),
        _ => None,
    }
}

struct Reader<'a> {
    text: &'a str,
    code: String,
    module: &'a Module,
    found: Vec<Found<'a>>,
}

impl<'a> Reader<'a> {
    fn assigned(&self, name: &str) -> Option<&'a Expression> {
        self.module.body.iter().rev().find_map(|statement| match &statement.form {
            Form::Assign { targets, value } if matches!(&targets[0].term, Term::Name(it) if it == name) => Some(value),
            _ => None,
        })
    }

    /// What a name is given, or else the expression itself.
    fn value(&self, expression: &'a Expression) -> &'a Expression {
        match &expression.term {
            Term::Name(name) => self.assigned(name).unwrap_or(expression),
            _ => expression,
        }
    }

    /// Each expression that `expression` may come to, by way of a name, a list or a choice.
    fn sources(&self, expression: &'a Expression) -> Vec<&'a Expression> {
        match &expression.term {
            Term::Choice { then, otherwise, .. } => {
                [self.sources(then), self.sources(otherwise)].concat()
            }
            Term::Index(list, _)
                if let Term::List(items) | Term::Tuple(items) = &self.value(list).term =>
            {
                items.iter().map(|item| self.value(item)).collect()
            }
            _ => vec![self.value(expression)],
        }
    }

    /// All that may be the first argument of one of `functions`.
    fn handed_to(&self, functions: &[&str]) -> Vec<Span> {
        let calls =
            self.found.iter().flat_map(|found| functions.iter().map(|it| found.arguments_to(it)));
        let firsts = calls.filter_map(|arguments| arguments?.first().copied());
        firsts.flat_map(|first| self.sources(first)).map(|source| source.span).collect()
    }

    fn name(&self, found: &Found) -> String {
        match found.name {
            "" => format!("Line {}", found.expression.span.place(self.text).line),
            name => name.into(),
        }
    }

    fn docstring(&self) -> Option<Literal> {
        let (text, start) = (self.module.docstring.clone()?, self.code.find(QUOTED)?);
        let end = self.code.len() - self.code[start..].trim_start_matches(QUOTED).len();
        Some(Literal { span: Span { start, end }, text })
    }

    fn knob(&self, found: &Found<'a>) -> Option<Knob> {
        let [first, low, high] = found.arguments_to("knob")?[..] else { return None };
        let numbers = [number(first)?, number(self.value(low))?, number(self.value(high))?];
        let ([value, low, high], end) = (numbers.map(|it| it.0), found.expression.span.end);
        let rest = self.code[end..].lines().next().unwrap_or_default();
        let comment =
            rest.find(COMMENT).map_or("", |at| &self.text[end + at + 1..end + rest.len()]);
        let (help, is_fraction) = (comment.trim().into(), numbers.iter().any(|it| it.1));
        let name = self.name(found);
        (low <= high).then_some(Knob {
            name,
            help,
            span: first.span,
            value,
            low,
            high,
            is_fraction,
        })
    }

    fn picture(&self, found: &Found<'a>) -> Option<Picture> {
        let arguments = found.arguments_to("picture").filter(|it| !it.is_empty())?;
        let wearers = self.letters().filter(|it| it.1 == Some(found.expression.span));
        Some(Picture {
            name: self.name(found),
            drawings: arguments.iter().map(|it| literal(self.value(it))).collect::<Option<_>>()?,
            is_in_one_place: arguments.iter().all(|it| literal(it).is_some()),
            letters: wearers.map(|it| it.0).collect(),
        })
    }

    /// Each with the place that makes its picture, if it is given one.
    fn letters(&self) -> impl Iterator<Item = (char, Option<Span>)> {
        self.found.iter().filter_map(|found| {
            let functions = ["tile", "spawn_tiles", "find_tiles", "count_tiles"];
            let arguments = functions.into_iter().find_map(|it| found.arguments_to(it))?;
            let letter = literal(self.value(arguments.first()?))?.text.parse().ok()?;
            Some((letter, arguments.get(1).map(|picture| self.value(picture).span)))
        })
    }

    fn tunes(&self) -> Vec<Tune> {
        let (played, repeated) = (self.handed_to(&["play"]), self.handed_to(&["music"]));
        let tune = |found: &Found| {
            let is_music = repeated.contains(&found.expression.span);
            let name = match (found.name, found.function) {
                _ if !is_music && !played.contains(&found.expression.span) => return None,
                ("", _) if is_music => "music".into(),
                ("", function) if !function.is_empty() => function.into(),
                _ => self.name(found),
            };
            Some(Tune { name, notes: literal(found.expression)? })
        };
        self.found.iter().filter_map(tune).collect()
    }

    /// A map can reach `show_map` by ways that nothing follows, so any other text of several rows counts.
    fn levels(&self, outline: &Outline) -> Vec<Level> {
        let shown = self.handed_to(&["show_map"]);
        let drawings = outline.pictures.iter().flat_map(|picture| &picture.drawings);
        let others = drawings.chain(outline.tunes.iter().map(|tune| &tune.notes)).map(|it| it.span);
        let taken: Vec<_> = others.chain(self.handed_to(&["print"])).collect();
        let level = |found: &Found| {
            let Expression { span, term } = found.expression;
            let parts = match term {
                Term::List(rows) | Term::Tuple(rows)
                    if shown.contains(span) && !rows.is_empty() =>
                {
                    let row = |row| literal(row).filter(|it| !it.text.contains('\n'));
                    rows.iter().map(row).collect::<Option<_>>()?
                }
                Term::Text(text) if !outline.letters.is_empty() && !taken.contains(span) => {
                    let is_map = text.trim().contains('\n') || shown.contains(span);
                    vec![literal(found.expression).filter(|_| is_map)?]
                }
                _ => return None,
            };
            Some(Level { name: self.name(found), parts })
        };
        self.found.iter().filter_map(level).collect()
    }
}
