// Starts the saved page of a collection, which holds both of its modules, compressed.

/** @param {string} id */
const address = (id) => /** @type {HTMLLinkElement} */ (document.getElementById(id)).href;

/** @param {string} name */
async function run(name) {
  const { body } = await fetch(address(`${name}-code`));
  const bytes = new Response(body?.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
  const module = await import(address(`${name}-bindings`));
  await module.default({ module_or_path: await bytes });
}

await run("script-player");
await run("studio");
document.getElementById("not-started")?.remove();
