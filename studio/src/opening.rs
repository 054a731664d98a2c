//! Reads whatever someone was given: links, codes, embed snippets, a TOML file, a script or a saved page.

use dotcade_core::variant::Variant;
use dotcade_share::{
    built_in, file, game_list,
    link::{self, Content, LinkError},
    script::{self, Faulty},
};

use crate::{code::stand_in, sentence};

/// Several times the size of a saved page, which is the largest file of ours.
pub const MOST_BYTES: usize = 2_000_000;
/// What to say of more.
pub const TOO_LARGE: &str = "That is over 2 MB, which no Dotcade game is.";
/// A few classes' worth.
const MOST_LINKS: usize = 200;
/// Reading a code takes the square of its length.
const MOST_LINK_BYTES: usize = 100_000;

/// Something that opens.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Link {
    /// What follows the `#` of its address.
    pub code: String,
    /// At least one.
    pub games: Vec<Variant>,
    /// If it was a file, a sentence for each line that has no effect.
    pub remarks: Vec<String>,
    /// If it is a script with mistakes, that. Its one game is then only a sign that says so.
    pub faulty: Option<Faulty>,
}

impl Link {
    /// A script with mistakes opens too, in the editor, unless no link can hold it.
    fn to_faulty(faulty: Faulty) -> Found {
        let code = script::faulty_code(&faulty.text).map_err(|mistake| mistake.message)?;
        let games = vec![stand_in(&faulty)];
        Ok(Self { code, games, remarks: Vec::new(), faulty: Some(faulty) })
    }
}

/// Why something does not open.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Problem {
    /// In whole sentences.
    pub words: String,
}

impl From<String> for Problem {
    fn from(words: String) -> Self {
        Self { words }
    }
}

/// One of several links, or why it does not open.
pub type Found = Result<Link, Problem>;

/// What has opened.
pub(crate) enum Opened {
    /// From its text, and not from a link.
    Script(Link),
    /// At least one of them opens.
    Links(Vec<Found>),
}

/// What `text` holds, or else why nothing in it opens. A `file_name` tells if it is a script.
pub(crate) fn read(text: &str, file_name: &str) -> Result<Opened, Problem> {
    if text.len() > MOST_BYTES {
        return Err(String::from(TOO_LARGE).into());
    }
    if file_name.to_ascii_lowercase().ends_with(".py") {
        read_script(text)
    } else if text.lines().any(is_python) {
        // A message around a link can look like Python too.
        match read_script(text) {
            Ok(Opened::Script(script)) if script.faulty.is_none() => Ok(Opened::Script(script)),
            script => read_links(text).or(script),
        }
    } else {
        read_links(text)
    }
}

fn read_script(text: &str) -> Result<Opened, Problem> {
    if text.trim().is_empty() {
        return Err(String::from("That script is empty. Save it, and open it again.").into());
    }
    let link = match script::open(text) {
        Ok(game) => found(Content::Game(game)),
        Err(mistakes) => Link::to_faulty(Faulty { text: script::clean(text), mistakes }),
    };
    link.map(Opened::Script)
}

/// Whether it starts as lines of Python do, and those of TOML do not.
fn is_python(line: &str) -> bool {
    let line = line.trim_start();
    let value = line.split_once('=').map_or(line, |(_, value)| value.trim_start());
    let is_name = |it: &str| it.chars().all(|it| it.is_alphanumeric() || "_.".contains(it));
    let is_call = |it: &str| it.split_once('(').is_some_and(|it| !it.0.is_empty() && is_name(it.0));
    let starts = ["def ", "import ", "while True", "TITLE", "SCREEN"];
    starts.iter().any(|start| line.starts_with(start)) || is_call(line) || is_call(value)
}

fn read_links(text: &str) -> Result<Opened, Problem> {
    if text.trim().is_empty() {
        return Err(String::from("Paste a link or a code first.").into());
    }
    let quoted = |name| text.split(name).skip(1).filter_map(|rest| rest.split('"').next());
    let in_markup: Vec<_> = quoted(" data-start=\"").chain(quoted(" src=\"")).collect();
    let pieces = if !in_markup.is_empty() {
        in_markup
    } else if is_toml(text) {
        let opened = file::open(text).map_err(|error| sentence(&error))?;
        let remarks = opened.remarks.iter().map(|remark| sentence(remark)).collect();
        let link = Link { remarks, ..found(Content::Game(opened.variant))? };
        return Ok(Opened::Links(vec![Ok(link)]));
    } else if text.len() > MOST_LINK_BYTES {
        return Err(too_many());
    } else {
        split_links(text)
    };
    if pieces.len() > MOST_LINKS
        || pieces.iter().map(|it| it.len()).sum::<usize>() > MOST_LINK_BYTES
    {
        return Err(too_many());
    }
    let all: Vec<_> = pieces.into_iter().map(read_link).collect();
    match all.iter().find(|found| found.is_ok()).unwrap_or(&all[0]) {
        Ok(_) => Ok(Opened::Links(all)),
        Err(problem) => Err(problem.clone()),
    }
}

fn too_many() -> Problem {
    format!(
        "That is over {MOST_LINKS} links, or {MOST_LINK_BYTES} characters. Paste some at a time."
    )
    .into()
}

/// A link may hold `=` too, but only after one of these signs.
fn is_toml(text: &str) -> bool {
    let mut keys = text.lines().filter_map(|line| Some(line.split_once('=')?.0));
    keys.any(|key| !key.contains(['/', '?', '#', '&']))
}

/// Each piece runs up to the next link, since mail may have wrapped it over lines. There is at least one.
fn split_links(text: &str) -> Vec<&str> {
    const SHORTEST_CODE: usize = 8;
    let is_start = |word: &str| {
        let has_fragment = word.split_once('#').is_some_and(|(page, _)| page.contains('/'));
        // A bare name is more likely a word of the message.
        let is_code = || built_in::find(word).is_none() && link::read(word).is_ok();
        has_fragment || (word.len() >= SHORTEST_CODE && is_code())
    };
    let (mut starts, mut at) = (Vec::new(), 0);
    for word in text.split_inclusive(char::is_whitespace) {
        if starts.len() <= MOST_LINKS && is_start(word.trim_end()) {
            starts.push(at);
        }
        at += word.len();
    }
    if starts.is_empty() {
        starts.push(0);
    }
    starts.push(text.len());
    starts.windows(2).map(|ends| &text[ends[0]..ends[1]]).collect()
}

pub(crate) fn read_link(text: &str) -> Found {
    match link::read(text) {
        Ok(content) => found(content),
        Err(LinkError::Mistakes(faulty)) => Link::to_faulty(*faulty),
        Err(error) => Err(sentence(&error).into()),
    }
}

fn found(content: Content) -> Found {
    let (code, games) = match content {
        Content::Game(game) => (link::name_or_code(&game), vec![game]),
        Content::Cartridge(games) => (game_list::code(&games).map_err(|it| sentence(&it))?, games),
        Content::Replay(run) => (run.code().map_err(|it| sentence(&it))?, vec![run.variant]),
    };
    Ok(Link { code, games, remarks: Vec::new(), faulty: None })
}
