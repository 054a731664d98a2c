// A second thread, on which a copy of the studio runs errands. Each comes with the studio's module.

const bindings = "./studio.js";
/** @type {Promise<{ run_errand(errand: Uint8Array): void }> | undefined} */
let studio;

/** @param {WebAssembly.Module} module_or_path */
async function start(module_or_path) {
  const module = await import(bindings);
  await module.default({ module_or_path });
  return module;
}

addEventListener("message", ({ data: [module, errand] }) => {
  studio ??= start(module);
  studio.then(({ run_errand }) => run_errand(errand)).catch(reportError);
});
