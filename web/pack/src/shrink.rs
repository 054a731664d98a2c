//! What Trunk leaves undone: its minifier cannot read wasm-bindgen's JavaScript.

use std::{collections::HashMap, fs, io, path::Path};

use crate::{entries, name};

/// How each kind of comment starts and ends.
const NOISE: [(&str, &str); 4] =
    [("//", "\n"), ("/*", "*/"), ("<!--", "-->"), ("<link data-trunk", ">")];

/// Turns a folder of style sheets into one sheet of the folder's name.
pub fn join_styles(folder: &Path) -> io::Result<()> {
    let sheets = entries(folder)?.into_iter().map(fs::read_to_string);
    fs::write(folder.with_extension("css"), sheets.collect::<io::Result<String>>()?)?;
    fs::remove_dir_all(folder)
}

/// Drops indentation, comments that start a line, and Trunk's own instructions.
pub fn strip_comments(path: &Path) -> io::Result<()> {
    let (text, mut kept) = (fs::read_to_string(path)?, String::new());
    let mut rest = text.trim_start();
    while !rest.is_empty() {
        let noise = NOISE.iter().find(|(start, _)| rest.starts_with(start));
        let (piece, after) =
            rest.split_once(noise.map_or("\n", |(_, end)| end)).unwrap_or((rest, ""));
        if noise.is_none() {
            kept.extend([piece, "\n"]);
        }
        rest = after.trim_start();
    }
    fs::write(path, kept)
}

/// Each import's name ends in a hash, which does not compress, and stands in both the module and
/// its JavaScript. A count of the same length does as well, and moves no byte of the module.
pub fn flatten_import_names(module_path: &Path) -> io::Result<()> {
    const HASH: usize = 16;
    let script_path = module_path.with_file_name(name(module_path).replace("_bg.wasm", ".js"));
    let (mut module, old_script) = (fs::read(module_path)?, fs::read_to_string(&script_path)?);
    let mut script = old_script.clone();
    let mut namesakes = HashMap::new();
    for (import, _) in old_script.lines().filter_map(|line| line.trim().split_once(": function")) {
        let Some((stem, _)) = import.rsplit_once('_').filter(|(_, hash)| hash.len() == HASH) else {
            continue;
        };
        let count = namesakes.entry(stem).and_modify(|count| *count += 1).or_insert(0);
        let flat = format!("{stem}_{count:_>HASH$}");
        if let Some(at) = module.windows(import.len()).position(|bytes| bytes == import.as_bytes())
        {
            module[at..][..flat.len()].copy_from_slice(flat.as_bytes());
            script = script.replace(import, &flat);
        }
    }
    fs::write(module_path, module)?;
    fs::write(script_path, script)
}
