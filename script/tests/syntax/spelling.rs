//! Writes a tree out as Python again, with brackets round every operation to show its shape.

use dotcade_script::syntax::tree::*;

pub fn module(module: &Module) -> String {
    docstring(&module.docstring) + &block(&module.body)
}

fn docstring(docstring: &Option<String>) -> String {
    docstring.iter().map(|text| format!("{text:?}  # docstring\n")).collect()
}

fn block(statements: &[Statement]) -> String {
    statements.iter().map(|statement| form(&statement.form).trim_end().to_owned() + "\n").collect()
}

fn headed(heading: &str, body: &str) -> String {
    let lines: String = body.lines().map(|line| format!("    {line}\n")).collect();
    format!("{heading}:\n{lines}")
}

fn listed<T>(items: &[T], spell: impl Fn(&T) -> String) -> String {
    items.iter().map(spell).collect::<Vec<_>>().join(", ")
}

fn after(prefix: &str, optional: &Option<Expression>) -> String {
    optional.iter().map(|value| format!("{prefix}{}", spelt(value))).collect()
}

fn form(form: &Form) -> String {
    let alias = |alias: &Alias| format!("{} as {}", alias.name.text, alias.known_as.text);
    match form {
        Form::Expression(value) => spelt(value),
        Form::Assign { targets, value } => {
            targets.iter().chain([value]).map(spelt).collect::<Vec<_>>().join(" = ")
        }
        Form::Update { target, operator, value } => {
            format!("{} {}= {}", spelt(target), symbol(*operator), spelt(value))
        }
        Form::Delete { items, index } => format!("del {}[{}]", spelt(items), spelt(index)),
        Form::If { branches, otherwise } => {
            let branch =
                |(test, body): &(_, Block)| headed(&format!("if {}", spelt(test)), &block(body));
            let last = (!otherwise.is_empty()).then(|| headed("se", &block(otherwise)));
            branches.iter().map(branch).chain(last).collect::<Vec<_>>().join("el")
        }
        Form::While { condition, body } => {
            headed(&format!("while {}", spelt(condition)), &block(body))
        }
        Form::For { target, items, body } => {
            headed(&format!("for {} in {}", spelt(target), spelt(items)), &block(body))
        }
        Form::Break => "break".into(),
        Form::Continue => "continue".into(),
        Form::Pass => "pass".into(),
        Form::Return(value) => format!("return{}", after(" ", value)),
        Form::Def(definition) => function(definition),
        Form::Class { name, docstring: text, methods } => {
            let methods: String = methods.iter().map(function).collect();
            headed(&format!("class {}", name.text), &(docstring(text) + &methods))
        }
        Form::Global(names) => format!("global {}", listed(names, |name| name.text.clone())),
        Form::Import(modules) => format!("import {}", listed(modules, alias)),
        Form::ImportFrom { module, names } => {
            let names = if names.is_empty() { "*".into() } else { listed(names, alias) };
            format!("from {} import {names}", module.text)
        }
    }
}

fn function(function: &Function) -> String {
    let parameters = listed(&function.parameters, |parameter| {
        let star = if parameter.takes_the_rest { "*" } else { "" };
        let ending = after(": ", &parameter.annotation) + &after("=", &parameter.default);
        format!("{star}{}{ending}", parameter.name.text)
    });
    let decorator: String =
        function.decorator.iter().map(|it| format!("@{}\n", spelt(it))).collect();
    let result = after(" -> ", &function.result);
    let heading = format!("{decorator}def {}({parameters}){result}", function.name.text);
    headed(&heading, &(docstring(&function.docstring) + &block(&function.body)))
}

fn spelt(expression: &Expression) -> String {
    match &expression.term {
        Term::None => "None".into(),
        Term::Truth(truth) => if *truth { "True" } else { "False" }.into(),
        Term::Whole(value) => value.to_string(),
        Term::Fraction(value) => format!("{}.{:04}", value / 10_000, value % 10_000),
        Term::Text(text) => format!("{text:?}"),
        Term::Format(pieces) => format!("joined({})", listed(pieces, piece)),
        Term::Ellipsis => "...".into(),
        Term::Name(name) => name.clone(),
        Term::Tuple(items) if items.len() == 1 => format!("({},)", spelt(&items[0])),
        Term::Tuple(items) => format!("({})", listed(items, spelt)),
        Term::List(items) => format!("[{}]", listed(items, spelt)),
        Term::Comprehension { item, clauses } => {
            let clauses = clauses.iter().map(|clause| match clause {
                Clause::For { target, items } => {
                    format!(" for {} in {}", spelt(target), spelt(items))
                }
                Clause::If(condition) => format!(" if {}", spelt(condition)),
            });
            format!("[{}{}]", spelt(item), clauses.collect::<String>())
        }
        Term::Unary(sign, operand) => {
            format!("({}{})", ["-", "+", "~", "not "][*sign as usize], spelt(operand))
        }
        Term::Binary(left, operator, right) => {
            format!("({} {} {})", spelt(left), symbol(*operator), spelt(right))
        }
        Term::And(left, right) => format!("({} and {})", spelt(left), spelt(right)),
        Term::Or(left, right) => format!("({} or {})", spelt(left), spelt(right)),
        Term::Compare(first, links) => {
            let signs = ["==", "!=", "<", "<=", ">", ">=", "in", "not in", "is", "is not"];
            let links = links
                .iter()
                .map(|(sign, next)| format!(" {} {}", signs[*sign as usize], spelt(next)));
            format!("({}{})", spelt(first), links.collect::<String>())
        }
        Term::Choice { condition, then, otherwise } => {
            format!("({} if {} else {})", spelt(then), spelt(condition), spelt(otherwise))
        }
        Term::Call(function, arguments) => {
            let arguments = listed(arguments, |Argument { keyword, value }| match keyword {
                Some(keyword) => format!("{}={}", keyword.text, spelt(value)),
                None => spelt(value),
            });
            format!("{}({arguments})", spelt(function))
        }
        Term::Attribute(owner, name) => format!("{}.{}", spelt(owner), name.text),
        Term::Index(items, index) => format!("{}[{}]", spelt(items), spelt(index)),
        Term::Slice(items, bounds) => {
            let bounds =
                bounds.each_ref().map(|bound| bound.as_deref().map(spelt).unwrap_or_default());
            format!("{}[{}]", spelt(items), bounds.join(":"))
        }
    }
}

fn piece(piece: &Piece) -> String {
    match piece {
        Piece::Text(text) => format!("{text:?}"),
        Piece::Value(value, None) => format!("str({})", spelt(value)),
        Piece::Value(value, Some(Layout { fill, align, pads_with_zeros, width, style })) => {
            let mut layout: String = fill.iter().collect();
            layout.extend(align.map(|align| ["<", "^", ">"][align as usize]));
            layout.extend(pads_with_zeros.then_some('0'));
            layout.extend((*width > 0).then(|| width.to_string()));
            match style {
                Style::Quoted => return format!("repr({})", spelt(value)),
                Style::Plain => {}
                Style::Whole => layout.push('d'),
                Style::Places(places) => layout += &format!(".{places}f"),
            }
            format!("format({}, {layout:?})", spelt(value))
        }
    }
}

fn symbol(operator: Operator) -> &'static str {
    ["+", "-", "*", "/", "//", "%", "**", "<<", ">>", "&", "|", "^"][operator as usize]
}
