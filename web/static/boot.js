// What WebAssembly cannot do for itself: be loaded, load more, and report its own death.

/** @param {string} selector */
const find = (selector) => /** @type {HTMLElement} */ (document.querySelector(selector));

/** @param {string} message */
function fail(message) {
  find("#failure p").textContent = message;
  find("#failure").hidden = false;
  document.body.dataset.failed = "";
}

/**
 * The build fills in wasm-bindgen's JavaScript for each binary of `web/Cargo.toml`.
 * @typedef {{ imports: WebAssembly.Imports, start(instance: WebAssembly.Instance): void }} Bindings
 */
const BINDINGS = {};
const { player, studio } = /** @type {Record<"player" | "studio", () => Bindings>} */ (BINDINGS);

/** @param {string} file */
const beside = (file) => new URL(file, import.meta.url).href;

/**
 * It takes the module as bytes, since not every host gives it the type that streaming needs.
 * @param {string} file
 * @param {Bindings} bindings
 */
async function run(file, { imports, start }) {
  const bytes = await (await fetch(beside(file))).arrayBuffer();
  start((await WebAssembly.instantiate(bytes, imports)).instance);
}

let hasStudio = false;

/** Starts the studio, once one of its panels is open. */
async function loadStudio() {
  if (hasStudio || !document.querySelector("#panels > [data-studio]:not([hidden])")) return;
  hasStudio = true;
  const sheet = { rel: "stylesheet", href: beside("panels.css") };
  document.head.append(Object.assign(document.createElement("link"), sheet));
  try {
    await run("studio.wasm", studio());
  } catch (error) {
    console.error(error);
    // The game plays on.
    const { content } = /** @type {HTMLTemplateElement} */ (find("#panel-failure"));
    for (const panel of document.querySelectorAll("[data-studio]"))
      panel.replaceChildren(content.cloneNode(true));
  }
}

document.addEventListener("click", ({ target }) => {
  if (target instanceof Element && target.closest("[data-reload]")) location.reload();
});
document.addEventListener("dotcade-change", loadStudio);

/** @param {unknown} error A panic ends as a trap. */
function notice(error) {
  if (error instanceof WebAssembly.RuntimeError) {
    fail("Dotcade ran into a bug and stopped. Your game is safe in the address bar.");
  }
}
addEventListener("error", (event) => notice(event.error));
addEventListener("unhandledrejection", (event) => notice(event.reason));

const query = new URLSearchParams(location.search);
if (query.has("embed")) document.body.dataset.embed = "";
try {
  await run("player.wasm", player());
  if (query.has("keypad")) {
    document.body.dataset.wantsKeypad = "";
    find("nav [data-show=connect]").click();
  }
  // Absent without HTTPS or localhost, and refused in some frames. Either way, play goes on.
  const isSavedFile = "start" in document.body.dataset;
  if (!isSavedFile) navigator.serviceWorker?.register("sw.js").catch(console.warn);
} catch (error) {
  console.error(error);
  fail("Dotcade could not start. Check your connection, and that this browser allows WebAssembly.");
}
