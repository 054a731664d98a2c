//! Errors for a name that is not there, with the one that was most likely meant.

use std::{fs, io, path::Path};

use anyhow::{Error, anyhow};
use dotcade_share::document::closest;

use crate::input::{Kind, is_source};

/// For an argument that names nothing of the `wanted` kinds.
pub fn name(typed: &str, wanted: &[Kind]) -> Error {
    if typed.contains(['/', '\\']) {
        return file(Path::new(typed), io::ErrorKind::NotFound.into());
    }
    let kind = wanted.iter().map(|kind| kind.word()).collect::<Vec<_>>().join(" or ");
    if let Some(other) = Kind::BOTH.iter().find(|other| other.names().contains(&typed)) {
        return anyhow!("{typed} is a {}, and a {kind} goes here", other.word());
    }
    let names: Vec<_> = wanted.iter().flat_map(|kind| kind.names()).collect();
    let close = closest(&typed.to_lowercase(), names.iter().copied()).map(String::from);
    let advice = match neighbour(Path::new(typed), is_source).or(close) {
        Some(close) => format!("did you mean {close}?"),
        None if wanted == [Kind::Rig] => format!("the rigs are {}", names.join(", ")),
        None => "`dotcade list` names them all".into(),
    };
    anyhow!("there is no {kind} called {typed:?}; {advice}")
}

/// For a file that would not open.
pub fn file(path: &Path, error: io::Error) -> Error {
    let shown = path.display();
    if error.kind() != io::ErrorKind::NotFound {
        return anyhow!("cannot read {shown}: {error}");
    }
    match neighbour(path, Path::is_file) {
        Some(close) => anyhow!("there is no file called {shown}; did you mean {close}?"),
        None => anyhow!("cannot read {shown}: there is no such file"),
    }
}

/// The file in the same folder whose name is nearest. Endings are left out, as all would match.
fn neighbour(path: &Path, is_wanted: fn(&Path) -> bool) -> Option<String> {
    let stem = |path: &Path| Some(path.file_prefix()?.to_string_lossy().to_lowercase());
    let entries = fs::read_dir(Path::new(".").join(path.parent()?)).ok()?.flatten();
    let files = entries.map(|entry| path.with_file_name(entry.file_name()));
    let files: Vec<_> = files
        .filter(|file| is_wanted(file))
        .filter_map(|file| Some((stem(&file)?, file)))
        .collect();
    let close = closest(&stem(path)?, files.iter().map(|(stem, _)| stem.as_str()))?;
    let alike = files.iter().filter(|(stem, _)| stem == close).map(|(_, file)| file);
    Some(alike.max_by_key(|file| file.extension() == path.extension())?.display().to_string())
}
