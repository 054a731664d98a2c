//! Trunk's last step. Shrinks the site's code, moves it into a folder named after its content, and
//! tells the page and the service worker that name. No cache can then pair files of two releases.

mod shrink;

use std::{
    env, fs,
    hash::{DefaultHasher, Hash, Hasher},
    io,
    path::{Path, PathBuf},
};

fn main() -> io::Result<()> {
    let site = PathBuf::from(env::var_os("TRUNK_STAGING_DIR").expect("Trunk runs this as a hook"));
    let code = site.join("release");
    for path in entries(&code)? {
        if path.is_dir() {
            shrink::join_styles(&path)?;
        } else if name(&path).ends_with("_bg.wasm") {
            shrink::flatten_import_names(&path)?;
        }
    }
    for path in entries(&code)?.iter().filter(|path| !name(path).ends_with(".wasm")) {
        shrink::strip_comments(path)?;
    }
    shrink::strip_comments(&site.join("index.html"))?;
    stamp(&site, &code)
}

fn stamp(site: &Path, code: &Path) -> io::Result<()> {
    let (inner, mut outer) = (entries(code)?, entries(site)?);
    outer.retain(|path| path.is_file());
    let mut hasher = DefaultHasher::new();
    for path in inner.iter().chain(&outer) {
        fs::read(path)?.hash(&mut hasher);
    }
    let release = format!("release-{:016x}", hasher.finish());

    let inner = inner.iter().map(|path| format!("{release}/{}", name(path)));
    let outer = outer.iter().map(|path| name(path));
    let kept: Vec<_> =
        inner.chain(outer.filter(|it| it != "sw.js" && it != "index.html")).collect();

    fs::rename(code, site.join(&release))?;
    replace(&site.join("index.html"), "\"release/", &format!("\"{release}/"))?;
    replace(&site.join("sw.js"), "\"release\"", &format!("{release:?}"))?;
    replace(&site.join("sw.js"), "[\"files\"]", &format!("{kept:?}"))
}

fn entries(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let paths = fs::read_dir(folder)?.map(|entry| Ok(entry?.path()));
    let mut paths = paths.collect::<io::Result<Vec<_>>>()?;
    paths.sort();
    Ok(paths)
}

fn name(path: &Path) -> String {
    path.file_name().unwrap_or_default().display().to_string()
}

fn replace(path: &Path, placeholder: &str, text: &str) -> io::Result<()> {
    let old = fs::read_to_string(path)?;
    if !old.contains(placeholder) {
        return Err(io::Error::other(format!("{} lacks {placeholder}", path.display())));
    }
    fs::write(path, old.replace(placeholder, text))
}
