//! What to say when no rule can go on. Each message names the likeliest cause.

use super::habits::{BRACES, COMMENT, left_out};
use super::parser::{Dialect, Parser};
use super::token::{Kind, Token};
use crate::{Mistake, Span};

const TIMES: &str = "Write `*` here instead of `x`, to multiply.";

impl Parser<'_> {
    /// That mistake, unless the tokens here show a better known cause.
    pub fn stuck(&self, span: Span, message: impl Into<String>) -> Mistake {
        self.slip().or_else(|| self.space_in_name()).unwrap_or_else(|| Mistake::new(span, message))
    }

    pub fn expected(&self, wanted: &str) -> Mistake {
        let (next, previous) = (self.peek(), self.previous().text);
        if next.ends_line() {
            self.stuck(self.gap(), format!("Add {wanted} after `{previous}`."))
        } else if next.is("=") && self.previous().kind != Kind::Keyword {
            self.single_equals()
        } else {
            self.stuck(next.span, format!("Write {wanted} here, before `{}`.", next.text))
        }
    }

    /// A value should start here.
    pub fn no_value(&self) -> Mistake {
        let (next, previous) = (self.peek(), self.previous());
        let starts_statement = self.position == 0
            || previous.is(";")
            || matches!(previous.kind, Kind::Newline | Kind::Indent | Kind::Dedent);
        let message = match next.text {
            _ if let Some(mistake) = self.increment() => return mistake,
            _ if let Some(mistake) = self.slip() => return mistake,
            _ if next.kind == Kind::Keyword && self.peek_second().is("=") => {
                return self.keyword_as_name();
            }
            word if let Some(message) = left_out(word) => message.into(),
            "//" => COMMENT.into(),
            "{" if starts_statement || previous.is(":") => BRACES.into(),
            "{" => self.dict_or_set().into(),
            "*" | "**" if starts_statement || previous.is_any(&["(", "[", ",", "="]) => {
                format!("Scripts cannot unpack with `{}`. Write out each item.", next.text)
            }
            "=" if previous.is_any(&["=", "<", ">", "+", "-", "*", "/"]) => {
                let message = format!("Write `{}=` with no space in it.", previous.text);
                return Mistake::new(previous.span.to(next.span), message);
            }
            "<" | ">" | "<=" | ">=" | "==" | "!=" if previous.is_any(&["and", "or"]) => format!(
                "Say again what to compare after `{0}`, as in `x > 1 {0} x < 9`.",
                previous.text
            ),
            "not" => "Put brackets round this `not` and its value, as in `(not ready)`.".into(),
            text if starts_statement => {
                format!(
                    "A line cannot start with `{text}`. Remove it, or join this line to the one above."
                )
            }
            _ if next.ends_line() => return self.expected("a value"),
            text => {
                format!("A value is missing before this `{text}`. Add one, or remove the `{text}`.")
            }
        };
        Mistake::new(next.span, message)
    }

    fn dict_or_set(&self) -> &'static str {
        let mut inside = self.line_from(self.position).take_while(|token| !token.is("}"));
        if self.peek_second().is("}") || inside.any(|token| token.is(":")) {
            "Scripts do not have dicts. Use a list, or a name for each value."
        } else {
            "Scripts do not have sets. Write a list, with `[` and `]`."
        }
    }

    /// The line that starts with `keyword` should have its colon here.
    pub fn no_colon(&self, keyword: Token) -> Mistake {
        let next = self.peek();
        let (span, message) = match next.text {
            "{" => (next.span, BRACES),
            "//" => (next.span, COMMENT),
            ";" => (next.span, "Write `:` here instead of `;`."),
            "then" | "do" => {
                return Mistake::new(next.span, format!("Write `:` instead of `{}`.", next.text));
            }
            "if" if keyword.is("else") => {
                (keyword.span.to(next.span), "Python writes `elif` instead of `else if`.")
            }
            _ if keyword.is("else") && self.line_from(self.position).any(|token| token.is(":")) => {
                (keyword.span, "`else` takes no condition. Write `elif` to test another one.")
            }
            "=" if !keyword.is("def") => return self.single_equals(),
            "," if keyword.is_any(&["if", "elif", "while"]) => {
                (next.span, "Join two conditions with `and` or `or`, not with a comma.")
            }
            "not" => (next.span, "To test that two values differ, write `!=`."),
            _ if next.ends_line() => {
                let message = format!("Add `:` at the end of this `{}` line.", keyword.text);
                return Mistake::new(self.gap(), message);
            }
            _ if self.line_from(self.position).any(|token| token.is(":")) => {
                return self.leftover();
            }
            _ => {
                let message = format!("Add `:` here, before `{}`.", next.text);
                return self.slip().unwrap_or(Mistake::new(self.gap(), message));
            }
        };
        Mistake::new(span, message)
    }

    /// A comma or `bracket` should come here.
    pub fn unfinished_item(&self, bracket: &str) -> Mistake {
        let next = self.peek();
        let (span, message) = match next.text {
            _ if let Some(mistake) = self.slip() => return mistake,
            "for" if bracket == ")" => (
                next.span,
                "Scripts do not have generators. \
                 Add square brackets to make a list, as in `sum([x for x in items])`.",
            ),
            "for" => (next.span, "Put round brackets round the values before this `for`."),
            ";" => (next.span, "Write `,` here instead of `;`."),
            _ if self.is_at_times() => (next.span, TIMES),
            _ if self.is_stranger(self.previous()) && self.is_stranger(next) => (
                self.previous().span.to(next.span),
                "If this is text, put quotes round it. If not, a comma is missing.",
            ),
            _ if next.is_plain_value() => (self.gap(), "A comma is missing here. Add `,`."),
            _ => return self.expected(&format!("`,` or `{bracket}`")),
        };
        Mistake::new(span, message)
    }

    /// As in `n x 8`.
    fn is_at_times(&self) -> bool {
        self.peek().text == "x" && self.peek_second().is_plain_value()
    }

    /// Whether it is a word that is no parameter, stands nowhere else in the script, and is none of ours.
    fn is_stranger(&self, word: Token) -> bool {
        let all = (0..).map(|index| self.token(index)).take_while(|it| it.kind != Kind::End);
        let line = self.source[..word.span.start].rsplit('\n').next().unwrap_or_default();
        word.kind == Kind::Name
            && !line.starts_with("def ")
            && self.dialect == Dialect::Script
            && all.filter(|it| it.text == word.text).count() == 1
            && !crate::library::NAMES.contains_key(word.text)
    }

    /// The line should end here.
    pub fn leftover(&self) -> Mistake {
        let (next, text) = (self.peek(), self.peek().text);
        let message = match text {
            "{" => BRACES.into(),
            "//" => COMMENT.into(),
            _ if self.is_at_times() => TIMES.into(),
            "->" => "Python writes `.` instead of `->`.".into(),
            _ if next.is_plain_value() => format!(
                "Something is missing before `{text}`. \
                 Add a sign such as `+`, `=` or `,`, or start a new line."
            ),
            _ => format!("`{text}` cannot stand here. Remove it, or start a new line with it."),
        };
        self.stuck(next.span, message)
    }

    pub fn keyword_as_name(&self) -> Mistake {
        let Token { text, span, .. } = self.peek();
        Mistake::new(
            span,
            format!("Python keeps the word `{text}` for itself. Choose another name."),
        )
    }

    fn single_equals(&self) -> Mistake {
        Mistake::new(self.peek().span, "To compare two values, write `==`. One `=` sets a name.")
    }

    /// A slip that stops every rule alike.
    fn slip(&self) -> Option<Mistake> {
        self.comment_behind().or_else(|| self.flaw(self.peek())).or_else(|| self.quote_in_text())
    }

    /// `'it's'`
    fn quote_in_text(&self) -> Option<Mistake> {
        let (text, word, after) = (self.previous(), self.peek(), self.peek_second());
        if text.kind != Kind::Text || !word.is_word() || !text.touches(word) {
            return None;
        }
        let quote = &text.text[text.text.len() - 1..];
        let rest_of_line = self.source[after.span.start..].lines().next()?;
        let message = format!(
            "This `{quote}` ends the text too early. To keep it in the text, write `\\{quote}`."
        );
        let span = Span { start: text.span.end - 1, end: text.span.end };
        rest_of_line.contains(quote).then(|| Mistake::new(span, message))
    }

    fn space_in_name(&self) -> Option<Mistake> {
        let (first, second) = (self.previous(), self.peek());
        if self.position == 0 || first.kind != Kind::Name || second.kind != Kind::Name {
            return None;
        }
        let message = format!(
            "A name cannot have a space in it. Write `{}_{}`, or add the sign that is missing.",
            first.text, second.text
        );
        Some(Mistake::new(first.span.to(second.span), message))
    }
}
