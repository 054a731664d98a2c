//! Reads whatever someone was given: a link, a code, an embed snippet, a TOML file, a script or a saved page.
//! Many games at once are the gallery's.

use dotcade_share::{
    collection, file, game_list,
    link::{self, Content, LinkError},
    script::{self, Faulty},
};

use crate::sentence;

/// Several times the size of a saved page, which is the largest file of one game.
pub const MOST_BYTES: usize = 2_000_000;
/// What to say of more.
pub const TOO_LARGE: &str = "That is over 2 MB, which no Dotcade game is.";

/// Something that opens.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Link {
    /// What follows the `#` of its address.
    pub code: String,
    /// If it was a file, a sentence for each line that has no effect.
    pub remarks: Vec<String>,
    /// If it is a script with mistakes, that.
    pub faulty: Option<Faulty>,
}

impl Link {
    /// A script with mistakes opens too, in the editor, unless no link can hold it.
    fn to_faulty(faulty: Faulty) -> Found {
        let code = script::faulty_code(&faulty.text).map_err(|mistake| mistake.message)?;
        Ok(Self { code, remarks: Vec::new(), faulty: Some(faulty) })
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

/// A link, or why it does not open.
pub type Found = Result<Link, Problem>;

/// What has opened.
pub(crate) enum Opened {
    /// From its text, and not from a link.
    Script(Link),
    /// From anything else.
    Link(Link),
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
    let in_markup = text.contains(" data-start=\"") || text.contains(" src=\"");
    let link = if is_toml(text) && !in_markup {
        let opened = file::open(text).map_err(|error| sentence(&error))?;
        let remarks = opened.remarks.iter().map(|remark| sentence(remark)).collect();
        Link { remarks, ..found(Content::Game(opened.variant))? }
    } else {
        collection::first_link(text).map_or_else(|| read_link(text), explained)?
    };
    Ok(Opened::Link(link))
}

/// A link may hold `=` too, but only after one of these signs.
fn is_toml(text: &str) -> bool {
    let mut keys = text.lines().filter_map(|line| Some(line.split_once('=')?.0));
    keys.any(|key| !key.contains(['/', '?', '#', '&']))
}

pub(crate) fn read_link(text: &str) -> Found {
    explained(link::read(text))
}

fn explained(content: Result<Content, LinkError>) -> Found {
    match content {
        Ok(content) => found(content),
        Err(LinkError::Mistakes(faulty)) => Link::to_faulty(*faulty),
        Err(error) => Err(sentence(&error).into()),
    }
}

fn found(content: Content) -> Found {
    let code = match content {
        Content::Game(game) => link::name_or_code(&game),
        Content::Cartridge(games) => game_list::code(&games).map_err(|it| sentence(&it))?,
        Content::Replay(run) => run.code().map_err(|it| sentence(&it))?,
    };
    Ok(Link { code, remarks: Vec::new(), faulty: None })
}
