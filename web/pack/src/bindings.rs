//! Trims the JavaScript that wasm-bindgen writes for a module.

use crate::{Outcome, replaced, text};

/// From here on it is a loader for every kind of host, whose job `boot.js` does.
const LOADER: &str = "async function __wbg_load(";
const RETURN: &str = "return { imports: __wbg_get_imports(), start: __wbg_finalize_init };\n";

/// The script as one function with its imports in an array, and the names that those had: each
/// ends in a hash, which does not compress.
pub fn trim(script: &str, module_name: &str) -> Outcome<(String, Vec<String>)> {
    let script = text::without_comments(script);
    let (script, _) = script.split_once(LOADER).ok_or("wasm-bindgen's loader has changed")?;
    let (mut kept, mut names) = (String::new(), Vec::new());
    for line in script.lines() {
        let import = line.split_once(": ").filter(|(name, _)| name.starts_with("__wb"));
        names.extend(import.map(|(name, _)| name.to_owned()));
        kept.extend([import.map_or(line, |(_, function)| function), "\n"]);
    }
    let start = "const import0 = {\n__proto__: null,\n";
    let end = format!("}};\nreturn {{\n__proto__: null,\n\"./{module_name}_bg.js\": import0,\n}};");
    let kept = replaced(&replaced(&kept, start, "return { \"\": [\n")?, &end, "] };")?;
    Ok((format!("function () {{\n{kept}{RETURN}}}"), names))
}
