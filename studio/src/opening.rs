//! Reads whatever someone was given: links, codes, embed snippets, a TOML file or a saved page.

use dotcade_core::variant::Variant;
use dotcade_share::{
    built_in, file, game_list,
    link::{self, Content},
};

use crate::sentence;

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
}

/// One of several links, or why it does not open.
pub type Found = Result<Link, String>;

/// All that `text` holds, of which something opens, or else why nothing does.
pub(crate) fn read(text: &str) -> Result<Vec<Found>, String> {
    if text.len() > MOST_BYTES {
        return Err(TOO_LARGE.into());
    }
    if text.trim().is_empty() {
        return Err("Paste a link or a code first.".into());
    }
    let quoted = |name| text.split(name).skip(1).filter_map(|rest| rest.split('"').next());
    let in_markup: Vec<_> = quoted(" data-start=\"").chain(quoted(" src=\"")).collect();
    let pieces = if !in_markup.is_empty() {
        in_markup
    } else if is_toml(text) {
        let opened = file::open(text).map_err(|error| sentence(&error))?;
        let remarks = opened.remarks.iter().map(|remark| sentence(remark)).collect();
        return Ok(vec![Ok(Link { remarks, ..found(Content::Game(opened.variant))? })]);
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
        Ok(_) => Ok(all),
        Err(problem) => Err(problem.clone()),
    }
}

fn too_many() -> String {
    format!(
        "That is over {MOST_LINKS} links, or {MOST_LINK_BYTES} characters. Paste some at a time."
    )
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
    found(link::read(text).map_err(|error| sentence(&error))?)
}

fn found(content: Content) -> Found {
    let (code, games) = match content {
        Content::Game(game) => (link::name_or_code(&game), vec![game]),
        Content::Cartridge(games) => (game_list::code(&games).map_err(|it| sentence(&it))?, games),
        Content::Replay(run) => (run.code().map_err(|it| sentence(&it))?, vec![run.variant]),
    };
    Ok(Link { code, games, remarks: Vec::new() })
}
