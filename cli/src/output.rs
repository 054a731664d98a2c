//! Writes the files that the commands make: each whole or not at all, and never over someone's work.

use std::{
    fs::{self, File},
    io::{self, Write},
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, ensure};
use tempfile::NamedTempFile;

use crate::input;

/// A kind of file that can be made again.
pub struct Product {
    /// The ending of its name.
    extension: &'static str,
    /// How it starts.
    signature: &'static [u8],
}

pub const HEX: Product = Product { extension: "hex", signature: b":" };
pub const GIF: Product = Product { extension: "gif", signature: b"GIF8" };

impl Product {
    /// Writes over an earlier one of its kind. A slip of the Tab key must not cost any other file.
    pub fn write(&self, path: &Path, contents: impl AsRef<[u8]>, inputs: &[&Path]) -> Result<()> {
        let (shown, target) = (path.display(), path.canonicalize().unwrap_or_else(|_| path.into()));
        let is_input = |input: &&Path| same_file::is_same_file(input, path).unwrap_or(false);
        // Opening a pipe to compare it would wait for ever.
        ensure!(
            !(target.is_file() && inputs.iter().filter(|input| input.is_file()).any(is_input)),
            "{shown} is a file that this command reads; choose another name"
        );
        ensure!(
            !input::is_source(path) && !input::is_source(&target),
            "{shown} is a name for a game or a rig; choose another"
        );
        ensure!(
            !target.is_file() || self.may_replace(&target)?,
            "{shown} holds something other than a .{} file; choose another name, or delete it first",
            self.extension
        );
        replace(&target, contents.as_ref()).with_context(|| format!("cannot write {shown}"))?;
        eprintln!("Wrote {shown}.");
        Ok(())
    }

    fn may_replace(&self, path: &Path) -> Result<bool> {
        let start = input::bytes(path, self.signature.len())?;
        let has_its_name =
            path.extension().is_some_and(|it| it.eq_ignore_ascii_case(self.extension));
        Ok(start.is_empty()
            || start == self.signature
            || (has_its_name && !input::holds_work(path)))
    }
}

/// Whether `path` is `-`, which stands for standard output.
pub fn is_standard(path: &Path) -> bool {
    path.as_os_str() == "-"
}

fn replace(path: &Path, contents: &[u8]) -> io::Result<()> {
    let old = fs::metadata(path).ok();
    match &old {
        // Such as /dev/stdout.
        Some(old) if !old.is_file() => return fs::write(path, contents),
        Some(old) if old.permissions().readonly() => {
            return Err(io::ErrorKind::PermissionDenied.into());
        }
        _ => {}
    }
    let new = stage(path, contents)?;
    old.map(|old| new.as_file().set_permissions(old.permissions())).transpose()?;
    Ok(new.persist(path).map(drop)?)
}

/// A whole file beside `path`, which is deleted unless it is given its name.
fn stage(path: &Path, contents: &[u8]) -> io::Result<NamedTempFile> {
    let mut file =
        tempfile::Builder::new().make_in(folder_of(path), |path| File::create_new(path))?;
    file.as_file_mut().write_all(contents)?;
    file.as_file().sync_all()?;
    Ok(file)
}

fn folder_of(path: &Path) -> PathBuf {
    Path::new(".").join(path.parent().unwrap_or(path))
}

/// Fails if `path` is taken, so that a command can say so before its long work.
pub fn check_is_free(path: &Path) -> Result<()> {
    ensure!(
        path.symlink_metadata().is_err(),
        "{} is there already, and may be newer; choose another name, or move it away",
        path.display()
    );
    Ok(())
}

/// As [`check_is_free`], for a file whose folder must be there.
pub fn check_can_create(path: &Path) -> Result<()> {
    ensure!(folder_of(path).is_dir(), "there is no folder to put {} in", path.display());
    check_is_free(path)
}

/// For what someone may have edited since: makes all of `files` or none, and replaces nothing.
pub fn create(files: &[(PathBuf, String)]) -> Result<()> {
    let failure = |path: &Path| format!("cannot make {}; nothing was saved", path.display());
    let mut staged = Vec::new();
    for (path, text) in files {
        check_is_free(path)?;
        staged.push(stage(path, text.as_bytes()).with_context(|| failure(path))?);
    }
    for (done, (file, (path, _))) in staged.into_iter().zip(files).enumerate() {
        if let Err(error) = file.persist_noclobber(path) {
            files[..done].iter().for_each(|(made, _)| _ = fs::remove_file(made));
            return Err(error.error).context(failure(path));
        }
    }
    files.iter().for_each(|(path, _)| eprintln!("Wrote {}.", path.display()));
    Ok(())
}

/// As [`create`], in a `folder` that is made if need be, and is not left behind empty.
pub fn create_in(folder: &Path, files: impl Iterator<Item = (String, String)>) -> Result<()> {
    let new_folders: Vec<&Path> = folder.ancestors().take_while(|it| !it.exists()).collect();
    let files: Vec<_> = files.map(|(name, text)| (folder.join(name), text)).collect();
    fs::create_dir_all(folder)
        .with_context(|| format!("cannot make the folder {}", folder.display()))
        .and_then(|()| create(&files))
        .inspect_err(|_| new_folders.iter().for_each(|folder| _ = fs::remove_dir(folder)))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn files(names: &[&str]) -> impl Iterator<Item = (String, String)> {
        names.iter().map(|&name| (name.into(), "new".into()))
    }

    #[test]
    fn a_backup_that_fails_at_its_last_file_leaves_nothing() {
        let home = tempfile::tempdir().unwrap();
        for last in ["first", "absent/last"] {
            assert!(create_in(&home.path().join("new/backup"), files(&["first", last])).is_err());
            assert_eq!(fs::read_dir(&home).unwrap().count(), 0);
        }
        fs::write(home.path().join("last"), "old").unwrap();
        assert!(create_in(home.path(), files(&["first", "last"])).is_err());
        assert_eq!(fs::read_dir(&home).unwrap().count(), 1);
        assert_eq!(fs::read_to_string(home.path().join("last")).unwrap(), "old");
    }
}
