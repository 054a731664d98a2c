//! Trunk's last step. Shrinks the site's code, moves it into a folder named after its content, and
//! tells the page and the service worker that name. No cache can then pair files of two releases.

mod bindings;
mod likeness;
mod module;
mod text;

use std::{
    env,
    error::Error,
    fs,
    hash::{DefaultHasher, Hash, Hasher},
    io,
    path::{Path, PathBuf},
};

type Outcome<T = ()> = Result<T, Box<dyn Error>>;

fn main() -> Outcome {
    let site = PathBuf::from(env::var_os("TRUNK_STAGING_DIR").ok_or("Trunk runs this as a hook")?);
    let code = site.join("release");
    let mut bindings = String::new();
    for path in entries(&code)? {
        if path.is_dir() {
            join_styles(&path)?;
        } else if let Some(module) = name(&path).strip_suffix("_bg.wasm") {
            bindings += &format!("{module}: {},\n", shrink_module(&code, module)?);
        }
    }
    // In one file the bindings take one request, and all that they share compresses away.
    edit(&code.join("boot.js"), |boot| {
        Ok(text::without_comments(boot)
            .replace("BINDINGS = {}", &format!("BINDINGS = {{{bindings}}}")))
    })?;
    for file in ["index.html", "sw.js"] {
        edit(&site.join(file), |text| Ok(text::without_comments(text)))?;
    }
    stamp(&site, &code)
}

/// Turns a folder of style sheets into one sheet of the folder's name.
fn join_styles(folder: &Path) -> io::Result<()> {
    let sheets = entries(folder)?.into_iter().map(fs::read_to_string);
    let sheet = text::tight_styles(&sheets.collect::<io::Result<String>>()?);
    fs::write(folder.with_extension("css"), sheet)?;
    fs::remove_dir_all(folder)
}

/// Rewrites a module, and gives its bindings in place of their file.
fn shrink_module(code: &Path, module: &str) -> Outcome<String> {
    let file = |ending| code.join(format!("{module}{ending}"));
    let (script, imports) = bindings::trim(&fs::read_to_string(file(".js"))?, module)?;
    fs::write(file(".wasm"), module::rewrite(&fs::read(file("_bg.wasm"))?, &imports)?)?;
    [file(".js"), file("_bg.wasm")].iter().try_for_each(fs::remove_file)?;
    Ok(script)
}

fn stamp(site: &Path, code: &Path) -> Outcome {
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
    edit(&site.join("index.html"), |page| replaced(page, "\"release/", &format!("\"{release}/")))?;
    edit(&site.join("sw.js"), |worker| {
        let worker = replaced(worker, "\"release\"", &format!("{release:?}"))?;
        replaced(&worker, "[\"files\"]", &format!("{kept:?}"))
    })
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

fn edit(path: &Path, change: impl Fn(&str) -> Outcome<String>) -> Outcome {
    Ok(fs::write(path, change(&fs::read_to_string(path)?)?)?)
}

/// Fails if `text` lacks `old`, so that a change elsewhere stops the build, and not the page.
fn replaced(text: &str, old: &str, new: &str) -> Outcome<String> {
    if !text.contains(old) {
        return Err(format!("there is no {old:?} to replace").into());
    }
    Ok(text.replace(old, new))
}
