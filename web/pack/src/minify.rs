//! Minifies scripts and style sheets. Trunk's own minifier cannot read wasm-bindgen's JavaScript.

use lightningcss::stylesheet::{ParserOptions, PrinterOptions, StyleSheet};
use oxc::{
    allocator::Allocator,
    codegen::{Codegen, CodegenOptions},
    minifier::{Minifier, MinifierOptions},
    parser::Parser,
    span::SourceType,
};

use crate::Outcome;

pub fn script(source: &str) -> Outcome<String> {
    let allocator = Allocator::default();
    let mut parsed = Parser::new(&allocator, source, SourceType::mjs()).parse();
    if let Some(error) = parsed.diagnostics.first() {
        return Err(error.to_string().into());
    }
    let minified =
        Minifier::new(MinifierOptions::default()).minify(&allocator, &mut parsed.program);
    let printer = Codegen::new().with_options(CodegenOptions::minify());
    Ok(printer.with_scoping(minified.scoping).build(&parsed.program).code)
}

pub fn styles(source: &str) -> Outcome<String> {
    let sheet = StyleSheet::parse(source, ParserOptions::default()).map_err(|it| it.to_string())?;
    Ok(sheet.to_css(PrinterOptions { minify: true, ..PrinterOptions::default() })?.code)
}
