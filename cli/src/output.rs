//! Writes the files that the commands make.

use std::{fs, io::Write, path::Path};

use anyhow::{Context, Result};

/// For what can be made again.
pub fn replace(path: &Path, contents: impl AsRef<[u8]>) -> Result<()> {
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
