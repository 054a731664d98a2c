//! Compiles `games/*.toml` to bytes, so that the page's player needs no TOML parser, and lists
//! the games in Python.

use std::{env, error::Error, fmt::Write, fs, io, path::Path};

use dotcade_core::{records::checksum, variant::Variant};
use dotcade_notation::drawing;

#[expect(dead_code, reason = "only reading is needed here")]
#[path = "src"]
mod shared {
    pub mod bitmap;
    pub mod displays;
    pub mod document;
    pub mod engines;
    pub mod format_1;
    pub mod validate;
    pub mod words;
    pub mod file {
        pub mod marks;
        pub use dotcade_notation::notes;
        pub mod pictures;
        pub mod read;
        pub mod remarks;
    }
}
use shared::{
    bitmap, displays, document, engines, file::read::read_over, format_1, validate, words,
};

fn main() -> Result<(), Box<dyn Error>> {
    let folder = Path::new("../games");
    println!("cargo::rerun-if-changed={}", folder.display());
    let defaults = fs::read_to_string(folder.join("defaults.toml"))?;
    let defaults =
        read_over(&defaults, &Variant::blank(), &[]).map_err(|error| error.to_string())?.variant;

    let files = files_in(folder)?;
    let names = files.iter().filter_map(|file| {
        let (number, name) = file.strip_suffix(".toml")?.split_once('-')?;
        Some((file, number, name))
    });

    let mut games: Vec<(&str, Variant)> = Vec::new();
    let (mut table, mut summaries) = (String::new(), Vec::new());
    for (file, number, name) in names {
        assert_eq!(number.parse(), Ok(games.len() + 1), "{file}: links count on an unbroken order");
        let text = fs::read_to_string(folder.join(file))?;
        let summary = text.lines().next().and_then(|line| line.strip_prefix("# "));
        summaries.push(
            summary.ok_or(format!("{file} must open with a line that sums it up"))?.to_owned(),
        );
        let bases: Vec<_> = games.iter().map(|(name, variant)| (*name, variant)).collect();
        let variant = read_over(&text, &defaults, &bases)
            .map_err(|error| format!("{file}: {error}"))?
            .variant;
        writeln!(table, "BuiltIn {{ name: {name:?}, variant: {} }},", as_rust(&variant))?;
        games.push((name, variant));
    }

    let out = env::var("OUT_DIR")?;
    fs::write(Path::new(&out).join("games.rs"), format!("[{table}]"))?;
    fs::write(Path::new(&out).join("summaries.rs"), format!("{summaries:?}"))?;
    fs::write(Path::new(&out).join("defaults.rs"), as_rust(&defaults))?;
    fs::write(Path::new(&out).join("scripts.rs"), sources(&folder.join("scripts"))?)?;
    fs::write(Path::new(&out).join("earlier.rs"), sources(&folder.join("earlier"))?)?;
    Ok(())
}

fn files_in(folder: &Path) -> io::Result<Vec<String>> {
    let names = fs::read_dir(folder)?.map(|entry| Ok(entry?.file_name().display().to_string()));
    let mut names = names.collect::<io::Result<Vec<_>>>()?;
    names.sort();
    Ok(names)
}

/// The Python files in `folder`, as an array of `Source`.
fn sources(folder: &Path) -> Result<String, Box<dyn Error>> {
    let mut table = String::new();
    for file in files_in(folder)? {
        let Some(name) = file.strip_suffix(".py") else { continue };
        // Git may have changed the ends of its lines.
        let text = fs::read_to_string(folder.join(&file))?.replace("\r\n", "\n");
        let checksum = checksum(text.as_bytes());
        writeln!(table, "Source {{ name: {name:?}, text: {text:?}, checksum: {checksum} }},")?;
    }
    Ok(format!("[{table}]"))
}

fn as_rust(variant: &Variant) -> String {
    format!(
        "Variant::built_in({}, {:?}, &{:?})",
        variant.head.engine,
        variant.head.title,
        variant.body()
    )
}
