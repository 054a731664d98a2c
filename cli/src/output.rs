//! Writes the files that the commands make.

use std::{fs, io::Write, path::Path};

use anyhow::{Context, Result, ensure};

use crate::input::is_toml;

/// For what can be made again. A slip of the Tab key must not put it in place of its own game.
pub fn replace(path: &Path, contents: impl AsRef<[u8]>) -> Result<()> {
    ensure!(!is_toml(path), "{} is a name for a game or a rig; choose another", path.display());
    fs::write(path, contents).with_context(|| format!("cannot write {}", path.display()))?;
    eprintln!("Wrote {}.", path.display());
    Ok(())
}

/// For what someone may have edited since: a file that is there already is left alone.
pub fn create(path: &Path, text: &str) -> Result<()> {
    fs::File::create_new(path)
        .and_then(|mut file| file.write_all(text.as_bytes()))
        .with_context(|| format!("cannot make {}; nothing was replaced", path.display()))?;
    eprintln!("Wrote {}.", path.display());
    Ok(())
}
