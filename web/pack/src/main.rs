//! Trunk's last step. Bundles the code editor and the help, minifies the site's code, moves it into a folder named after its content, and
//! tells the page and the service worker that name. No cache can then pair files of two releases.

mod help;
mod minify;

use std::{
    env,
    error::Error,
    fs,
    hash::{DefaultHasher, Hash, Hasher},
    io,
    path::{Path, PathBuf},
    process::Command,
};

type Outcome<T = ()> = Result<T, Box<dyn Error>>;

fn main() -> Outcome {
    let site = PathBuf::from(env::var_os("TRUNK_STAGING_DIR").ok_or("Trunk runs this as a hook")?);
    let code = site.join("release");
    for path in entries(&code)? {
        if path.is_dir() {
            join_styles(&path)?;
        } else if name(&path).ends_with(".js") {
            fs::write(&path, minify::script(&fs::read_to_string(&path)?)?)?;
        }
    }
    bundle_editor(&code)?;
    fs::write(code.join("help.html"), help::markup(Path::new("docs"))?)?;
    drop_trunk_notes(&site.join("index.html"))?;
    if let Some(address) = env::var("DOTCADE_SITE").ok().filter(|it| !it.is_empty()) {
        // Most chats show a link's picture only if its address is whole.
        let picture = format!("\"{}/preview.png\"", address.trim_end_matches('/'));
        replace(&site.join("index.html"), "\"preview.png\"", &picture)?;
    }
    stamp(&site, &code)
}

/// CodeMirror comes from npm, and is never committed.
fn bundle_editor(code: &Path) -> Outcome {
    let mut esbuild = Command::new("node_modules/.bin/esbuild");
    esbuild.args([
        "web/editor/main.ts",
        "--bundle",
        "--minify",
        "--format=esm",
        "--log-level=warning",
    ]);
    let status = esbuild.arg(format!("--outfile={}", code.join("editor.js").display())).status();
    let advice =
        "the code editor was not built. It needs Node: run `npm ci` first, or use `./dev serve`";
    if status.is_ok_and(|status| status.success()) { Ok(()) } else { Err(advice.into()) }
}

/// Trunk leaves the first module's settings in the page when it adds no script for it.
fn drop_trunk_notes(page: &Path) -> Outcome {
    let text = fs::read_to_string(page)?;
    let kept = text.split_inclusive('\n').filter(|line| !line.contains("data-trunk"));
    Ok(fs::write(page, kept.collect::<String>())?)
}

/// Turns a folder of style sheets into one sheet of the folder's name.
fn join_styles(folder: &Path) -> Outcome {
    let sheets = entries(folder)?.into_iter().map(fs::read_to_string);
    let sheet = minify::styles(&sheets.collect::<io::Result<String>>()?)?;
    fs::write(folder.with_extension("css"), sheet)?;
    Ok(fs::remove_dir_all(folder)?)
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

/// Fails if the file lacks `old`, so that a change elsewhere stops the build, and not the page.
fn replace(path: &Path, old: &str, new: &str) -> Outcome {
    let text = fs::read_to_string(path)?;
    if !text.contains(old) {
        return Err(format!("{} has no {old} to replace", name(path)).into());
    }
    Ok(fs::write(path, text.replace(old, new))?)
}
