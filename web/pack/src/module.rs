//! Rewrites a WebAssembly module so that it compresses better. It runs just as before.

use std::convert::Infallible;

use wasm_encoder::{
    CodeSection, FunctionSection, ImportSection, Module,
    reencode::{Error, Reencode},
};
use wasmparser::{CodeSectionReader, FunctionSectionReader, ImportSectionReader, Parser, Payload};

use crate::{Outcome, likeness};

/// Names each import by its place in `import_names`, and puts alike functions side by side.
pub fn rewrite(module: &[u8], import_names: &[String]) -> Outcome<Vec<u8>> {
    let (mut imports, mut bodies) = (Vec::new(), Vec::new());
    for payload in Parser::new(0).parse_all(module) {
        match payload? {
            Payload::ImportSection(section) => {
                for import in section.into_imports() {
                    let name = import?.name;
                    let place = import_names.iter().position(|known| known == name);
                    imports.push(place.ok_or(format!("the bindings lack {name}"))?);
                }
            }
            Payload::CodeSectionEntry(body) => bodies.push(body.as_bytes()),
            _ => {}
        }
    }
    let mut import_order: Vec<usize> = (0..imports.len()).collect();
    import_order.sort_by_key(|&old| imports[old]);
    let mut plan = Plan { imports, import_order, body_order: likeness::order(&bodies) };
    let mut rewritten = Module::new();
    plan.parse_core_module(&mut rewritten, Parser::new(0), module)?;
    Ok(rewritten.finish())
}

/// wasm-bindgen imports only functions, and those are numbered before the module's own.
struct Plan {
    /// Each one's place in the bindings.
    imports: Vec<usize>,
    /// The old places, in their new order.
    import_order: Vec<usize>,
    body_order: Vec<usize>,
}

impl Reencode for Plan {
    type Error = Infallible;

    fn function_index(&mut self, old: u32) -> Result<u32, Error> {
        let own = self.body_order.iter().map(|body| self.imports.len() + body);
        let new = self.import_order.iter().copied().chain(own).position(|at| at == old as usize);
        Ok(new.expect("a module names only its own functions") as u32)
    }

    fn parse_import_section(
        &mut self,
        out: &mut ImportSection,
        section: ImportSectionReader,
    ) -> Result<(), Error> {
        let imports = section.into_imports().collect::<Result<Vec<_>, _>>()?;
        for old in self.import_order.clone() {
            out.import("", &self.imports[old].to_string(), self.entity_type(imports[old].ty)?);
        }
        Ok(())
    }

    fn parse_function_section(
        &mut self,
        out: &mut FunctionSection,
        section: FunctionSectionReader,
    ) -> Result<(), Error> {
        let types = section.into_iter().collect::<Result<Vec<_>, _>>()?;
        self.body_order.iter().for_each(|&old| _ = out.function(types[old]));
        Ok(())
    }

    fn parse_code_section(
        &mut self,
        out: &mut CodeSection,
        section: CodeSectionReader,
    ) -> Result<(), Error> {
        let bodies = section.into_iter().collect::<Result<Vec<_>, _>>()?;
        let order = self.body_order.clone();
        order.into_iter().try_for_each(|old| self.parse_function_body(out, bodies[old].clone()))
    }
}
