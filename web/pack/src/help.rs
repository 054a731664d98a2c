//! The page's help, made from the manual.

use std::{fs, path::Path};

use pulldown_cmark::{CodeBlockKind, Event, HeadingLevel, Options, Parser, Tag, TagEnd, html};

use crate::Outcome;

/// Each tab, its page of the manual, and which sections of that it has, if not all.
const TOPICS: [(&str, &str, &[&str]); 4] = [
    ("Python", "python.md", &[]),
    ("Names", "names.md", &[]),
    ("Editor", "editor.md", &[]),
    ("Board", "board.md", &["When the game does not work", "When the upload fails", "Rigs"]),
];

/// Markup with a `data-topic` for each tab.
pub fn markup(docs: &Path) -> Outcome<String> {
    let mut markup = String::new();
    for (topic, file, headings) in TOPICS {
        let page = fs::read_to_string(docs.join(file))?;
        let events: Vec<_> = Parser::new_ext(&page, Options::ENABLE_TABLES).collect();
        let all: Vec<_> = events.chunk_by(|_, next| !starts(next, HeadingLevel::H2)).collect();
        let section = |heading: &&str| {
            let found = all.iter().find(|section| section[1] == Event::Text((*heading).into()));
            found.copied().ok_or(format!("the help needs the section \"{heading}\" of {file}"))
        };
        let chosen = headings.iter().map(section).collect::<Result<Vec<_>, _>>()?;
        markup += &format!("<div data-topic=\"{topic}\">");
        for section in if headings.is_empty() { &all } else { &chosen } {
            add_section(&mut markup, section);
        }
        markup += "</div>";
    }
    Ok(markup)
}

fn starts(event: &Event, heading: HeadingLevel) -> bool {
    matches!(event, Event::Start(Tag::Heading { level, .. }) if *level == heading)
}

/// Each subsection folds away under its heading, so that a topic reads as a list.
fn add_section(markup: &mut String, section: &[Event]) {
    *markup += "<section>";
    for part in section.chunk_by(|_, next| !starts(next, HeadingLevel::H3)) {
        let tag = if starts(&part[0], HeadingLevel::H3) { "details" } else { "div" };
        *markup += &format!("<{tag}>");
        let mut closing = "";
        html::push_html(markup, part.iter().map(|event| for_page(event, &mut closing)));
        *markup += &format!("</{tag}>");
    }
    *markup += "</section>";
}

/// `closing` is kept from the start of a link or of some code to its end.
fn for_page<'a>(event: &Event<'a>, closing: &mut &'static str) -> Event<'a> {
    let markup = match event {
        Event::Start(Tag::Heading { level: HeadingLevel::H3, .. }) => "<summary>".into(),
        Event::End(TagEnd::Heading(HeadingLevel::H3)) => "</summary>".into(),
        Event::Start(Tag::Heading { .. }) => "<h2>".into(),
        Event::End(TagEnd::Heading(_)) => "</h2>".into(),
        Event::Start(Tag::CodeBlock(kind)) => {
            *closing = match *kind == CodeBlockKind::Fenced("python".into()) {
                true => "</pre><button data-run>Run</button></div>",
                false => "</pre></div>",
            };
            "<div class=\"example\"><pre>".into()
        }
        // The page's addresses are games, and the rest of the manual is not in it.
        Event::Start(Tag::Link { dest_url, .. }) => {
            let topic = TOPICS.iter().find(|(_, file, _)| dest_url.starts_with(file));
            *closing = if topic.is_some() { "</button>" } else { "" };
            topic.map(|it| format!("<button data-help=\"{}\">", it.0)).unwrap_or_default()
        }
        Event::End(TagEnd::Link | TagEnd::CodeBlock) => (*closing).into(),
        // A column without a name is no heading to a screen reader.
        Event::Start(Tag::TableCell) => "<td>".into(),
        Event::End(TagEnd::TableCell) => "</td>".into(),
        other => return other.clone(),
    };
    Event::InlineHtml(markup.into())
}
