//! Lists the images in `firmware/images/`, so that one can be chosen before it is fetched.

use std::{env, error::Error, fmt::Write, fs, path::Path};

use dotcade_core::cartridge::Label;

fn main() -> Result<(), Box<dyn Error>> {
    let folder = Path::new("../firmware/images").canonicalize()?;
    println!("cargo::rerun-if-changed={}", folder.display());
    let mut paths = fs::read_dir(folder)?
        .map(|entry| Ok(entry?.path()))
        .collect::<Result<Vec<_>, std::io::Error>>()?;
    paths.retain(|path| path.extension().is_some_and(|extension| extension == "bin"));
    paths.sort();

    let (mut table, mut contents) = (String::new(), String::new());
    for path in paths {
        let (bytes, file) = (fs::read(&path)?, path.file_name().unwrap_or_default());
        let label = Label::of(&bytes).ok_or(format!("{} has no label", path.display()))?;
        let (size, checksum) = (bytes.len(), dotcade_core::records::checksum(&bytes));
        writeln!(
            table,
            "Prebuilt {{ file: {file:?}, size: {size}, checksum: {checksum}, label: {label:?} }},"
        )?;
        writeln!(contents, "include_bytes!({path:?}),")?;
    }
    let out = env::var("OUT_DIR")?;
    fs::write(Path::new(&out).join("images.rs"), format!("[{table}]"))?;
    fs::write(Path::new(&out).join("image_bytes.rs"), format!("[{contents}]"))?;
    Ok(())
}
